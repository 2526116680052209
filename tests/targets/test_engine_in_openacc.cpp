// The C++ engines work in device code. The argument is cpu or gpu.
#include <openacc.h>
#include <seedbank_engines.hpp>

#include "tests/support/support.h"

namespace {

// The value that the standard requires of philox4x32, in [rand.predef].
void ten_thousandth_word_is_the_standards(void **) {
    uint32_t words[64];
#pragma acc parallel loop copyout(words)
    for (uint32_t i = 0; i < 64; i++) {
        sbk::philox4x32 engine;
        engine.discard(9999 - i);
        sbk::rng rng(*engine.get());
        for (uint32_t call = 0; call <= i; call++) words[i] = i % 2 ? engine() : rng();
    }
    for (uint32_t word : words) assert_int_equal(word, 1955073260);
}

} // namespace

int main(int argc, char **argv) {
    acc_device_t type = argc == 2 && argv[1][0] == 'g' ? acc_device_nvidia : acc_device_host;
    if (acc_get_num_devices(type) == 0) return TEST_SKIPPED;
    acc_set_device_type(type);
    const CMUnitTest tests[] = {cmocka_unit_test(ten_thousandth_word_is_the_standards)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
