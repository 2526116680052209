/* Counts past 2^32, which take about 55 GB. ctest runs them on a GPU only, since free host memory
 * cannot be told inside a container. */
#include "tests/bank/cases.h"

#include <seedbank/rng.h>

#include <stdlib.h>

#define PAST_32_BITS ((UINT64_C(1) << 32) + 100003)

static uint32_t *out;
static const uint64_t places[] = {0, (UINT64_C(1) << 31) - 2, (UINT64_C(1) << 32) - 2,
                                  PAST_32_BITS - 4};

static void long_fills_agree_with_the_fill_offset(void **state) {
    (void)state;
    sbk_distribution bits = sbk_dist_bits(SBK_U32);
    FOR_EACH_GENERATOR(g) {
        sbk_settings settings = test_settings(g, CURAND_MODE_IF_ANY(g), 1, 0);
        sbk_bank *bank = ready_bank(&settings, NULL);
        assert_ok(api->fill(bank, &bits, out, PAST_32_BITS, NULL, &test_error));
        settings.device = SBK_DEVICE_CPU;
        for (size_t p = 0; p < COUNT_OF(places); p++) {
            uint32_t *found = host_alloc(4 * sizeof *found);
            device_copy(test_device, found, out + places[p], 4 * sizeof *found);
            settings.fill_offset = places[p];
            sbk_bank *jumped = ready_bank(&settings, NULL);
            assert_same_and_free(found, fill_to_host(jumped, bits, 4), 4 * sizeof *found);
            if (p + 1 == COUNT_OF(places))
                assert_same_and_free(fill_to_host(bank, bits, 99999),
                                     fill_to_host(jumped, bits, 99999), 99999 * sizeof *found);
            api->destroy(jumped);
        }
        api->destroy(bank);
    }
}

static void assert_draw_is(uint32_t generator, uint64_t slots) {
    sbk_distribution bits = sbk_dist_bits(SBK_U32);
    sbk_settings settings = test_settings(generator, CURAND_MODE_IF_ANY(generator), 2, slots);
    sbk_bank *bank = ready_bank(&settings, NULL);
    uint64_t seed = bank_info(bank).effective_seed, count = PAST_32_BITS / slots;
    for (uint64_t call = 0; call < 2; call++) {
        assert_ok(api->draw(bank, &bits, out, count, NULL, &test_error));
        for (size_t p = 0; p < COUNT_OF(places); p++) {
            uint32_t found = 0;
            uint64_t place = places[p] + 3;
            device_copy(test_device, &found, out + place, sizeof found);
            sbk_rng rng = sbk_init(generator, seed, place % slots, call * count + place / slots);
            assert_int_equal(found, sbk_bits_u32(&rng));
        }
    }
    api->destroy(bank);
}

static void long_draws_from_one_stream_agree_with_skip_ahead(void **state) {
    (void)state;
    FOR_EACH_RNG_GENERATOR(g) assert_draw_is(g, 1);
}

static void a_philox_bank_may_have_more_than_2_to_the_32_slots(void **state) {
    (void)state;
    assert_draw_is(SBK_PHILOX, PAST_32_BITS);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    if (test_device == SBK_DEVICE_CUDA && device_free_bytes() < PAST_32_BITS * 13) {
        print_message("skipped: the GPU has too little free memory\n");
        return TEST_SKIPPED;
    }
    out = device_alloc(test_device, PAST_32_BITS * sizeof *out);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_fills_agree_with_the_fill_offset),
        cmocka_unit_test(long_draws_from_one_stream_agree_with_skip_ahead),
        cmocka_unit_test(a_philox_bank_may_have_more_than_2_to_the_32_slots),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    device_free(test_device, out);
    return failures;
}
