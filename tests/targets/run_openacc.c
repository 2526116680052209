#include "tests/numbers/answers.h"
#include "tests/targets/runner.h"

#include <openacc.h>

const char *open_device(bool wants_gpu) {
    acc_device_t type = wants_gpu ? acc_device_nvidia : acc_device_host;
    if (acc_get_num_devices(type) == 0) return NULL;
    acc_set_device_type(type);
    return acc_get_property_string(0, type, acc_property_name);
}

bool run_job(answer_job *job, size_t bytes) {
    (void)bytes; /* clang-tidy does not read the pragma */
    char *all = (char *)job;
#pragma acc parallel loop gang copy(all [0:bytes])
    for (uint32_t i = 0; i < ANSWER_STREAMS; i++) {
        sbk_mtgp32_memory memory;
        answer_column((answer_job *)all, i, &memory);
    }
    return true;
}
