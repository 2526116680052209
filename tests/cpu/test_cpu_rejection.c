/* Rejection samplers on the path that the argument names, against the inline header. */
#include "tests/cpu/model.h"

#include <stdlib.h>
#include <string.h>

/* One stream, a few, part of a group, and tiles with a part left over. */
static const uint64_t shapes[] = {1, 5, 40, 700};

static void check_values(uint32_t generator, uint64_t slots, sbk_distribution distribution,
                         uint64_t values) {
    sbk_settings settings = test_settings(generator, SBK_MODE_PORTABLE, values, slots);
    model m = start_model(&settings, NULL, distribution);
    check_fill(&m, values, 1);
    end_model(&m);
}

/* Enough attempts that hundreds fall between the quick tests' bounds. */
static void gamma_decides_as_the_logarithms_do(void **state) {
    (void)state;
    const double gamma_shapes[] = {0.001, 0.3, 0.999, 1, 1.5, 2.5, 10, 1e3, 1e9, 1e30};
    for (size_t i = 0; i < COUNT_OF(gamma_shapes); i++) {
        for (uint32_t type = SBK_F32; type <= SBK_F64; type++) {
            check_values(SBK_XOSHIRO128, 512, sbk_dist(SBK_DIST_GAMMA, type, gamma_shapes[i], 3),
                         40000 + i);
        }
    }
    check_values(SBK_PHILOX, 1, sbk_dist(SBK_DIST_GAMMA, SBK_F64, 1e300, 1e-9), 1000);
}

/* Both methods, and means whose counts lie within the kept weights, across their edge and beyond.
 */
static void counts_are_the_inline_ones_for_any_mean(void **state) {
    (void)state;
    const double means[] = {0, 1e-9, 0.5, 9.999, 10, 14.3, 100, 511.5, 3e4, 1e6, 4e9, 1e12};
    for (size_t i = 0; i < COUNT_OF(means); i++) {
        uint32_t type = i % 2 && means[i] < 5e9 ? SBK_U32 : SBK_U64;
        check_values(SBK_PHILOX, 512, sbk_dist(SBK_DIST_POISSON, type, means[i], 0), 20000 + i);
    }
    const uint64_t trials[] = {0, 1, 19, 20, 100, 5000, UINT32_MAX, SBK_MAX_TRIALS};
    const double chances[] = {0, 1e-9, 0.001, 0.3, 0.5, 0.7, 0.999, 1};
    for (size_t i = 0; i < COUNT_OF(trials) * COUNT_OF(chances); i++) {
        uint64_t n = trials[i / COUNT_OF(chances)];
        uint32_t type = i % 3 && n <= UINT32_MAX ? SBK_U32 : SBK_U64;
        check_values(SBK_XORWOW, 300, sbk_dist_binomial(type, n, chances[i % COUNT_OF(chances)]),
                     4000 + i);
    }
}

static void any_bound_gives_the_inline_values(void **state) {
    (void)state;
    const uint64_t bounds[] = {1, 2, 1000, 1000003, 1U << 31, (1U << 31) + 1, UINT32_MAX};
    for (size_t i = 0; i < COUNT_OF(bounds) * COUNT_OF(shapes); i++) {
        check_values(SBK_PHILOX, shapes[i % COUNT_OF(shapes)],
                     sbk_dist_below(SBK_U32, bounds[i / COUNT_OF(shapes)]), 15000 + i);
    }
    sbk_settings settings = test_settings(SBK_XORWOW, SBK_MODE_PORTABLE, 1, 100);
    sbk_bank *bank = ready_bank(&settings, NULL), *twin = ready_bank(&settings, NULL);
    uint32_t *values = fill_to_host(bank, sbk_dist_below(SBK_U32, 1ULL << 32), 1000);
    uint32_t *words = fill_to_host(twin, sbk_dist_bits(SBK_U32), 1000);
    assert_memory_equal(values, words, 1000 * sizeof *words);
    free(values), free(words);
    api->destroy(bank), api->destroy(twin);
}

static void long_streams_and_threads_keep_their_order(void **state) {
    (void)state;
    FOR_EACH_RNG_GENERATOR(g) {
        check_values(g, 1, sbk_dist(SBK_DIST_POISSON, SBK_U32, 12, 0), 5000);
        check_values(g, 3, sbk_dist_below(SBK_U64, 5ULL << 61), 14000);
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 3, g % 2 ? 7 : 1000);
        settings.threads = 3;
        model m = start_model(&settings, NULL, sbk_dist_below(SBK_U32, 3U << 30));
        check_fill(&m, 400001, 0);
        end_model(&m);
    }
}

static void a_lone_philox_stream_goes_past_its_end(void **state) {
    (void)state;
    const uint64_t offsets[] = {3, (4ULL << 32) - 101, 0 - 100ULL, 0 - 1027ULL};
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 5, 1);
        settings.offset = offsets[i];
        model m = start_model(&settings, NULL, sbk_dist_below(SBK_U32, 3U << 30));
        check_fill(&m, 3000, 0);
        end_model(&m);
    }
}

/* Two slots in three are stuck. All that is left of XORWOW is then its counter, which climbs
 * through long runs of refusals, so its state shows how many attempts were made. */
static void check_stuck(uint32_t generator, uint64_t slots, sbk_distribution distribution) {
    sbk_settings settings = test_settings(generator, SBK_MODE_PORTABLE, 1, slots);
    model m = start_model(&settings, NULL, distribution);
    for (uint64_t slot = 0; slot < slots; slot++) {
        if (slot % 3 == 2) continue;
        sbk_recurrence stuck = {{0}};
        if (generator == SBK_XORWOW) stuck.word[SBK_XORWOW_COUNTER] = (uint32_t)slot * 0x9E3779B9U;
        m.rngs[slot].state.recurrence = stuck;
        use_words(&m, slot, 0);
    }
    check_draw(&m, generator != SBK_XORWOW ? (slots < 10 ? 20 : 2) : slots < 10 ? 3000 : 18, 0);
    check_fill(&m, slots + 17, 0);
    end_model(&m);
}

static void stuck_states_give_up_where_the_inline_calls_do(void **state) {
    (void)state;
    /* Each step of the counter adds so little to the low half that 500 or more in a row fail. */
    uint32_t bound = 1U << 31;
    while ((bound * SBK_XORWOW_COUNTER_STEP) >> 21 != 1) bound++;
    FOR_EACH_RECURRENCE(g) {
        for (size_t s = 0; s < COUNT_OF(shapes); s++) {
            uint64_t slots = shapes[s] < 300 ? shapes[s] : 420;
            check_stuck(g, slots, sbk_dist_below(SBK_U32, bound));
            check_stuck(g, slots, sbk_dist_below(SBK_U64, 0xA000000000000001U));
            check_stuck(g, slots, sbk_dist(SBK_DIST_POISSON, SBK_U32 + s % 2, 10, 0));
            check_stuck(g, slots, sbk_dist(SBK_DIST_GAMMA, SBK_F32 + s % 2, 1, 1));
        }
    }
}

/* Every third slot is sound. */
static sbk_bank *partly_stuck_bank(uint64_t slots) {
    sbk_settings settings = test_settings(SBK_XOSHIRO128, SBK_MODE_PORTABLE, 1, slots);
    sbk_bank *bank = ready_bank(&settings, NULL);
    sbk_view view = {.size = sizeof view};
    assert_ok(api->view(bank, SBK_VIEW_LAYOUT, SBK_ALL_RNG_GENERATORS, &view, &test_error));
    for (uint64_t slot = 0; slot < slots; slot++) {
        sbk_rng rng = sbk_load(view, view.generator, slot);
        if (slot % 3 != 2) rng.state.recurrence = (sbk_recurrence){{0}};
        sbk_store(view, &rng);
    }
    return bank;
}

/* The fills wrap round the bank, and end inside a round. */
static void lanes_with_their_own_parameters_give_up_as_the_others_do(void **state) {
    (void)state;
    double parameters[1000];
    for (size_t i = 0; i < COUNT_OF(parameters); i++) parameters[i] = 10;
    for (size_t i = 0; i < 2 * COUNT_OF(shapes); i++) {
        const uint64_t slots = shapes[i / 2], count = slots + slots / 3 + 1;
        sbk_distribution alike = i % 2 ? sbk_dist(SBK_DIST_POISSON, SBK_U32, 10, 0)
                                       : sbk_dist(SBK_DIST_GAMMA, SBK_F32, 10, 1);
        sbk_distribution own = alike;
        own.each[0] = sbk_each(parameters, SBK_F64);
        sbk_bank *bank = partly_stuck_bank(slots), *twin = partly_stuck_bank(slots);
        for (int call = 0; call < 2; call++) {
            uint32_t *values = fill_to_host(bank, own, count);
            uint32_t *expected = fill_to_host(twin, alike, count);
            assert_memory_equal(values, expected, count * sizeof *values);
            free(values), free(expected);
        }
        api->destroy(bank), api->destroy(twin);
    }
}

int main(int argc, char **argv) {
    start_path_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gamma_decides_as_the_logarithms_do),
        cmocka_unit_test(counts_are_the_inline_ones_for_any_mean),
        cmocka_unit_test(any_bound_gives_the_inline_values),
        cmocka_unit_test(long_streams_and_threads_keep_their_order),
        cmocka_unit_test(a_lone_philox_stream_goes_past_its_end),
        cmocka_unit_test(stuck_states_give_up_where_the_inline_calls_do),
        cmocka_unit_test(lanes_with_their_own_parameters_give_up_as_the_others_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
