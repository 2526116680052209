/* A kernel that loads another generator than the bank's fails as an assertion does, also where
 * assertions are off. That ends the CUDA context, so this program has one test. */
#include "tests/support/support.h"

#include <seedbank/random.h>

#include <algorithm>
#include <vector>

namespace {

__global__ void step(sbk_view bank) {
    sbk_rng rng = sbk_load(bank, SBK_XORWOW, threadIdx.x);
    sbk_bits_u32(&rng);
    sbk_store(bank, &rng);
}

void it_stops_and_writes_nothing(void **) {
    /* Pinned memory can still be read once the context has failed. */
    constexpr size_t bytes = 1 << 16;
    char *memory;
    assert_int_equal(cudaMallocHost(&memory, bytes), cudaSuccess);
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 2);
    settings.device = SBK_DEVICE_CPU;
    sbk_bank_options options = sbk_default_bank_options(SBK_DEVICE_CPU);
    options.memory = memory, options.memory_bytes = bytes;
    sbk_bank *bank;
    sbk_view view = {};
    view.size = sizeof view;
    assert_ok(api->create(&settings, &options, &bank, &test_error));
    assert_ok(api->init(bank, nullptr, nullptr, nullptr, &test_error));
    assert_ok(api->view(bank, SBK_VIEW_LAYOUT, SBK_ALL_RNG_GENERATORS, &view, &test_error));
    const std::vector<char> before(memory, memory + bytes);

    step<<<1, 2>>>(view);
    assert_int_equal(cudaDeviceSynchronize(), cudaErrorAssert);
    assert_true(std::equal(before.begin(), before.end(), memory));
    api->destroy(bank);
}

} // namespace

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const CMUnitTest tests[] = {cmocka_unit_test(it_stops_and_writes_nothing)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
