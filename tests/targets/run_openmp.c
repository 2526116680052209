#include "tests/numbers/answers.h"
#include "tests/targets/runner.h"

#include <omp.h>

static bool on_gpu;

const char *open_device(bool wants_gpu) {
    on_gpu = wants_gpu;
    int is_host = 1;
#pragma omp target if (on_gpu) map(from : is_host)
    is_host = omp_is_initial_device();
    if (is_host) return on_gpu ? NULL : "the host";
    return "an OpenMP device";
}

bool run_job(answer_job *job, size_t bytes) {
    char *all = (char *)job;
#pragma omp target teams distribute parallel for if (target : on_gpu) map(tofrom : all [0:bytes])
    for (uint32_t i = 0; i < ANSWER_STREAMS; i++) {
        sbk_mtgp32_memory memory;
        answer_column((answer_job *)all, i, &memory);
    }
    return true;
}
