/* MTGP32 and Sobol, whose vectors run along one sequence, on the path that the argument names. */
#include "tests/cpu/model.h"
#include "tests/generators/points.h"

#include <seedbank/mtgp32.h>
#include <seedbank/sobol.h>

#define SLOTS 3

static sbk_view view_of(sbk_bank *bank) {
    sbk_view view = {.size = sizeof view};
    assert_ok(api->view(bank, SBK_VIEW_LAYOUT, UINT32_MAX, &view, &test_error));
    return view;
}

static bool attempt_inline(sbk_distribution d, sbk_mtgp32 *rng, uint64_t *value) {
    uint32_t w[8] = {0}, narrow = 0;
    bool accepted = true;
    sbk_mtgp32_words(rng, w, d.kind == SBK_DIST_GAMMA ? 8 : d.kind == SBK_DIST_POISSON ? 4 : 1);
    sbk_u32x4 first = {w[0], w[1], w[2], w[3]}, second = {w[4], w[5], w[6], w[7]};
    if (d.kind == SBK_DIST_GAMMA) {
        sbk_gamma gamma = sbk_prepare_gamma(d.a, d.b);
        double x;
        accepted = sbk_attempt_gamma_f64(&gamma, first, second, &x);
        *value = sbk_pattern_of_f64(x);
    } else if (d.kind == SBK_DIST_POISSON) {
        sbk_counts counts = sbk_prepare_poisson(d.a);
        accepted = sbk_attempt_count(&counts, first, value);
    } else if (d.kind == SBK_DIST_BELOW) {
        accepted = sbk_attempt_below_u32(d.n, w[0], &narrow);
        *value = narrow;
    } else {
        *value = w[0];
    }
    return accepted;
}

static void check_mtgp32_draw(sbk_bank *bank, sbk_bank *twin, sbk_distribution d, uint64_t count) {
    char *values = draw_to_host(bank, d, count);
    size_t bytes = type_bytes(d.type);
    for (uint64_t slot = 0; slot < SLOTS; slot++) {
        sbk_mtgp32_memory memory;
        sbk_mtgp32 rng = sbk_mtgp32_load(view_of(twin), slot, &memory);
        for (uint64_t row = 0, expected; row < count; row++) {
            while (!attempt_inline(d, &rng, &expected)) continue;
            assert_memory_equal(values + (row * SLOTS + slot) * bytes, &expected, bytes);
        }
        sbk_mtgp32_store(view_of(twin), &rng);
    }
    assert_memory_equal(view_of(bank).states, view_of(twin).states,
                        SLOTS * sizeof(sbk_mtgp32_state));
    free(values);
}

static void mtgp32_gives_the_inline_values(void **state) {
    (void)state;
    const sbk_distribution cases[] = {sbk_dist_bits(SBK_U32), sbk_dist_below(SBK_U32, 3U << 30),
                                      sbk_dist(SBK_DIST_POISSON, SBK_U64, 40, 0),
                                      sbk_dist(SBK_DIST_GAMMA, SBK_F64, 0.75, 2)};
    const uint64_t counts[] = {1, 17, 256, 2500};
    sbk_settings settings = test_settings(SBK_MTGP32, SBK_MODE_PORTABLE, 9, SLOTS);
    sbk_bank *bank = ready_bank(&settings, NULL), *twin = ready_bank(&settings, NULL);
    for (size_t i = 0; i < COUNT_OF(cases) * COUNT_OF(counts); i++) {
        check_mtgp32_draw(bank, twin, cases[i % COUNT_OF(cases)], counts[i / COUNT_OF(cases)]);
    }
    api->destroy(bank), api->destroy(twin);
}

static void a_stuck_mtgp32_slot_leaves_its_places_alone(void **state) {
    (void)state;
    const uint64_t count = 3000;
    sbk_settings settings = test_settings(SBK_MTGP32, SBK_MODE_PORTABLE, 9, 2);
    sbk_bank *bank = ready_bank(&settings, NULL);
    sbk_mtgp32_state *stuck = sbk_mtgp32_slot(view_of(bank), 0);
    memset(stuck->term, 0, sizeof stuck->term);
    uint32_t *values = draw_to_host(bank, sbk_dist_below(SBK_U32, 1000), count);
    for (size_t row = 0; row < count; row++) {
        assert_int_equal(values[2 * row], 0x01010101U * UNWRITTEN);
        assert_in_range(values[2 * row + 1], 0, 999);
    }
    free(values);
    api->destroy(bank);
}

static void check_points(sbk_bank *bank, uint64_t first, uint64_t count) {
    sbk_view view = view_of(bank);
    uint32_t *narrow = points_to_host(bank, sbk_dist_bits(SBK_U32), first, count);
    bool is_wide = view.generator == SBK_SOBOL64;
    uint64_t *wide = points_to_host(
        bank, is_wide ? sbk_dist_bits(SBK_U64) : sbk_dist(SBK_DIST_UNIFORM, SBK_F64, 0, 1), first,
        count);
    for (uint32_t d = 0; d < sbk_sobol_dimensions(view); d++) {
        for (uint64_t i = 0; i < count; i++) {
            assert_int_equal(narrow[d * count + i], sbk_sobol_bits_u32(view, first + i, d));
            assert_int_equal(wide[d * count + i],
                             is_wide
                                 ? sbk_sobol_bits_u64(view, first + i, d)
                                 : sbk_pattern_of_f64(sbk_sobol_uniform_f64(view, first + i, d)));
        }
    }
    free(narrow), free(wide);
}

static void sobol_points_are_the_inline_ones_from_any_index(void **state) {
    (void)state;
    uint64_t chooser = 1;
    FOR_EACH_SOBOL(g) {
        uint64_t last = g == SBK_SOBOL32 ? UINT32_MAX : UINT64_MAX;
        for (uint64_t seed = 0; seed <= 1; seed++) {
            sbk_settings settings = sobol_settings(g, 5, seed);
            sbk_bank *bank = ready_bank(&settings, NULL);
            for (uint64_t first = 0; first <= 17; first++)
                check_points(bank, first, 1 + first * 37);
            check_points(bank, next_case(&chooser) % (last / 2), 1000);
            check_points(bank, last / 2 - 100, 300);
            check_points(bank, last - 298, 299);
            api->destroy(bank);
        }
    }
}

int main(int argc, char **argv) {
    start_path_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mtgp32_gives_the_inline_values),
        cmocka_unit_test(a_stuck_mtgp32_slot_leaves_its_places_alone),
        cmocka_unit_test(sobol_points_are_the_inline_ones_from_any_index),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
