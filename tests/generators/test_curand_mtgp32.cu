/* With mode = curand, MTGP32 has cuRAND's parameter sets and gives its device API's values. */
#include <curand_kernel.h>
#include <curand_mtgp32_host.h>

#include "tests/bank/cases.h"

#include <seedbank/curand.h>
#include <seedbank/mtgp32.h>

constexpr uint32_t sets = SBK_MTGP32_STANDARD_SETS;
constexpr uint64_t seed = 0x123456789ABCDEF0;

static sbk_bank *curand_bank(uint64_t streams) {
    sbk_settings settings = test_settings(SBK_MTGP32, SBK_MODE_CURAND, seed, streams);
    return ready_bank(&settings, nullptr);
}

static sbk_mtgp32_parameters from_curand(const mtgp32_params_fast_t &p) {
    return {uint32_t(p.pos),
            uint32_t(p.sh1),
            uint32_t(p.sh2),
            {p.tbl[1], p.tbl[2], p.tbl[4], p.tbl[8]},
            {p.tmp_tbl[1], p.tmp_tbl[2], p.tmp_tbl[4], p.tmp_tbl[8]}};
}

static void stream_ids_take_curands_sets_in_rotation(void **) {
    sbk_mtgp32_parameters ours[2 * sets];
    sbk_bank *bank = curand_bank(2 * sets);
    assert_ok(api->get_mtgp32_parameters(bank, ours, 2 * sets, nullptr, &test_error));
    for (uint32_t id = 0; id < 2 * sets; id++) {
        sbk_mtgp32_parameters theirs = from_curand(mtgp32dc_params_fast_11213[id % sets]);
        assert_memory_equal(&ours[id], &theirs, sizeof theirs);
    }
    api->destroy(bank);
}

__global__ void count_differences(sbk_view bank, curandStateMtgp32_t *peers, uint32_t *count) {
    __shared__ sbk_mtgp32_memory memory;
    sbk_mtgp32 rng = sbk_mtgp32_load(bank, blockIdx.x, &memory);
    curandStateMtgp32_t *peer = &peers[blockIdx.x];
    auto next = [&] { return sbk_mtgp32_bits_u32(&rng); };
    uint32_t own = 0;
    for (int i = 0; i < 10; i++) {
        own += next() != curand(peer);
        own += sbk_curand_uniform_from_word_f32(next()) != curand_uniform(peer);
        own += sbk_curand_uniform_from_word_f64(next()) != curand_uniform_double(peer);
        own += sbk_curand_normal_from_word_f32(next()) != curand_normal(peer);
        own += sbk_curand_normal_from_word_f64(next()) != curand_normal_double(peer);
    }
    sbk_mtgp32_store(bank, &rng);
    atomicAdd(&count[0], own);
    atomicAdd(&count[1], 1);
}

static void assert_equals_device_api(sbk_bank *bank, mtgp32_params_fast_t *parameters) {
    auto *tables = static_cast<mtgp32_kernel_params_t *>(
        device_alloc(test_device, sizeof(mtgp32_kernel_params_t)));
    auto *peers = static_cast<curandStateMtgp32_t *>(
        device_alloc(test_device, sets * sizeof(curandStateMtgp32_t)));
    assert_false(curandMakeMTGP32Constants(parameters, tables));
    assert_false(curandMakeMTGP32KernelState(peers, parameters, tables, sets, seed));
    sbk_view view;
    assert_ok(api->view(bank, SBK_VIEW_LAYOUT, SBK_ONLY(SBK_MTGP32), &view, &test_error));
    const uint32_t block_sizes[] = {256, 1, 33, 255};
    for (uint32_t threads : block_sizes) {
        uint32_t counts[2] = {0, 0};
        auto *on_gpu = static_cast<uint32_t *>(device_clone(test_device, counts, sizeof counts));
        count_differences<<<sets, threads>>>(view, peers, on_gpu);
        device_copy(test_device, counts, on_gpu, sizeof counts);
        assert_int_equal(counts[0], 0);
        assert_int_equal(counts[1], sets * threads);
        device_free(test_device, on_gpu);
    }
    device_free(test_device, peers);
    device_free(test_device, tables);
}

static void kernels_equal_the_device_api_with_standard_and_own_sets(void **) {
    sbk_bank *bank = curand_bank(sets);
    assert_equals_device_api(bank, mtgp32dc_params_fast_11213);

    static mtgp32_params_fast_t reversed[sets];
    sbk_mtgp32_parameters own[sets];
    for (uint32_t i = 0; i < sets; i++)
        own[i] = from_curand(reversed[i] = mtgp32dc_params_fast_11213[sets - 1 - i]);
    assert_ok(api->set_mtgp32_parameters(bank, own, sets, nullptr, &test_error));
    assert_ok(api->init(bank, nullptr, nullptr, nullptr, &test_error));
    assert_equals_device_api(bank, reversed);
    api->destroy(bank);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const CMUnitTest tests[] = {
        cmocka_unit_test(stream_ids_take_curands_sets_in_rotation),
    };
    const CMUnitTest on_gpu[] = {
        cmocka_unit_test(kernels_equal_the_device_api_with_standard_and_own_sets)};
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    if (test_device == SBK_DEVICE_CUDA)
        failures += cmocka_run_group_tests(on_gpu, nullptr, nullptr);
    return failures;
}
