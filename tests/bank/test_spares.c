/* Single normals with a spare, beside the plugin's arrays and the pair forms. */
#include "tests/bank/cases.h"

#include <seedbank/random.h>

#include <stdlib.h>
#include <string.h>

#define VALUES 101
#define MU 0.25F
#define SIGMA 1.5F

typedef struct walker {
    sbk_rng rng;
    sbk_spare_f32 narrow;
    sbk_spare_f64 wide;
} walker;

static double single_value(walker *w, uint32_t kind, uint32_t type) {
    if (kind == SBK_DIST_NORMAL) {
        return type == SBK_F32 ? sbk_normal_with_spare_f32(&w->rng, &w->narrow)
                               : sbk_normal_with_spare_f64(&w->rng, &w->wide);
    }
    return type == SBK_F32 ? sbk_lognormal_with_spare_f32(&w->rng, &w->narrow, MU, SIGMA)
                           : sbk_lognormal_with_spare_f64(&w->rng, &w->wide, MU, SIGMA);
}

static void assert_singles_equal_a_draw(uint32_t generator, sbk_distribution distribution) {
    sbk_settings settings = test_settings(generator, SBK_MODE_PORTABLE, 7, 1);
    sbk_bank *bank = ready_bank(&settings, NULL);
    void *drawn = draw_to_host(bank, distribution, VALUES);
    api->destroy(bank);

    settings.device = SBK_DEVICE_CPU;
    bank = ready_bank(&settings, NULL);
    sbk_view view;
    assert_ok(api->view(bank, SBK_VIEW_LAYOUT, SBK_ALL_RNG_GENERATORS, &view, &test_error));
    walker w = {sbk_load(view, generator, 0), SBK_NO_SPARE, SBK_NO_SPARE};
    for (int i = 0; i < VALUES; i++) {
        double expected = distribution.type == SBK_F32 ? ((float *)drawn)[i] : ((double *)drawn)[i];
        assert_true(single_value(&w, distribution.kind, distribution.type) == expected);
    }
    free(drawn);
    api->destroy(bank);
}

static void single_values_are_those_of_a_draw(void **state) {
    (void)state;
    FOR_EACH_RNG_GENERATOR(g) {
        assert_singles_equal_a_draw(g, sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1));
        assert_singles_equal_a_draw(g, sbk_dist(SBK_DIST_NORMAL, SBK_F64, 0, 1));
        assert_singles_equal_a_draw(g, sbk_dist(SBK_DIST_LOGNORMAL, SBK_F32, MU, SIGMA));
        assert_singles_equal_a_draw(g, sbk_dist(SBK_DIST_LOGNORMAL, SBK_F64, MU, SIGMA));
    }
}

static void a_spare_waits_through_other_draws_and_takes_its_callers_parameters(void **state) {
    (void)state;
    sbk_rng single = sbk_init(SBK_PHILOX, 1, 2, 3), paired = single;
    sbk_spare_f64 spare = SBK_NO_SPARE;
    sbk_f64x2 z = sbk_normal2_f64(&paired);
    assert_true(sbk_normal_with_spare_f64(&single, &spare) == z.x);
    assert_int_equal(sbk_bits_u32(&single), sbk_bits_u32(&paired));
    assert_true(sbk_lognormal_with_spare_f64(&single, &spare, 0, 2) == sbk_exp_f64(2 * z.y));
    assert_memory_equal(&single, &paired, sizeof single);
}

static void curands_normals_and_lognormals_drop_each_others_spare(void **state) {
    (void)state;
    sbk_rng single = sbk_init(SBK_XORWOW, 1, 2, 3), paired = single;
    sbk_spare_f32 spare = SBK_NO_SPARE;
    assert_true(sbk_curand_normal_f32(&single, &spare) == sbk_curand_normal2_f32(&paired).x);
    sbk_f32x2 pair = sbk_curand_lognormal2_f32(&paired, MU, SIGMA);
    assert_true(sbk_curand_lognormal_f32(&single, &spare, MU, SIGMA) == pair.x);
    assert_true(sbk_curand_lognormal_f32(&single, &spare, 0, 1) == pair.y);
    pair = sbk_curand_lognormal2_f32(&paired, MU, SIGMA);
    assert_true(sbk_curand_lognormal_f32(&single, &spare, MU, SIGMA) == pair.x);
    pair = sbk_curand_normal2_f32(&paired);
    assert_true(sbk_curand_normal_f32(&single, &spare) == pair.x);
    assert_true(sbk_curand_normal_f32(&single, &spare) == pair.y);
}

/* Users keep these bytes in their own files. */
static void a_spares_bytes_keep_their_meaning(void **state) {
    (void)state;
    const uint32_t zeros[4] = {0}, narrow[] = {0x40200000, 1}, wide[] = {0, 0x40040000, 2, 0};
    walker w = {sbk_init(SBK_PHILOX, 0, 0, 0), SBK_NO_SPARE, SBK_NO_SPARE};
    assert_int_equal(sizeof w.narrow, sizeof narrow);
    assert_int_equal(sizeof w.wide, sizeof wide);
    assert_memory_equal(&w.narrow, zeros, sizeof narrow);
    assert_memory_equal(&w.wide, zeros, sizeof wide);
    memcpy(&w.narrow, narrow, sizeof narrow);
    memcpy(&w.wide, wide, sizeof wide);
    assert_true(sbk_normal_with_spare_f32(&w.rng, &w.narrow) == 2.5F);
    assert_true(sbk_curand_lognormal_f64(&w.rng, &w.wide, 0, 1) == 2.5);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(single_values_are_those_of_a_draw),
        cmocka_unit_test(a_spare_waits_through_other_draws_and_takes_its_callers_parameters),
        cmocka_unit_test(curands_normals_and_lognormals_drop_each_others_spare),
        cmocka_unit_test(a_spares_bytes_keep_their_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
