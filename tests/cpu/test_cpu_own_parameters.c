/* Arrays of parameters on the path that the argument names, against the inline header. Lanes side
 * by side fall on both sides of the places where a method changes. */
#include "tests/cpu/model.h"

#include <math.h>
#include <stdlib.h>

enum { SLOTS = 700, ROWS = 5, DRAWS = SLOTS * ROWS };

static double reals[DRAWS];
static uint64_t bounds[DRAWS];

/* The pattern of draw k, by the inline call. */
typedef uint64_t inline_call(sbk_rng *rng, size_t k);

static sbk_settings settings_of(uint32_t generator) {
    return test_settings(generator, SBK_MODE_PORTABLE, 5, SLOTS);
}

static void check_draws(uint32_t generator, sbk_distribution d, inline_call *call) {
    const sbk_settings settings = settings_of(generator);
    model m = start_model(&settings, NULL, sbk_dist_bits(SBK_U32));
    void *found = fill_to_host(m.bank, d, DRAWS);
    for (size_t k = 0; k < DRAWS; k++) {
        const uint64_t value =
            type_bytes(d.type) == 8 ? ((uint64_t *)found)[k] : ((uint32_t *)found)[k];
        assert_int_equal(value, call(&m.rngs[k % SLOTS], k));
    }
    for (uint64_t slot = 0; slot < SLOTS; slot++) check_slot(m.view, slot, m.rngs[slot]);
    free(found), end_model(&m);
}

static uint64_t gamma_f32(sbk_rng *rng, size_t k) {
    return sbk_pattern_of_f32(sbk_gamma_f32(rng, (float)reals[k], 3));
}

static uint64_t gamma_f64(sbk_rng *rng, size_t k) {
    return sbk_pattern_of_f64(sbk_gamma_f64(rng, reals[k], 3));
}

static uint64_t chisquare_f64(sbk_rng *rng, size_t k) {
    return sbk_pattern_of_f64(sbk_chisquare_f64(rng, reals[k]));
}

static uint64_t noncentral_f32(sbk_rng *rng, size_t k) {
    return sbk_pattern_of_f32(sbk_noncentral_chisquare_f32(rng, (float)reals[k], 3));
}

static uint64_t noncentral_f64(sbk_rng *rng, size_t k) {
    return sbk_pattern_of_f64(sbk_noncentral_chisquare_f64(rng, reals[k], 3));
}

static uint64_t beta_f64(sbk_rng *rng, size_t k) {
    return sbk_pattern_of_f64(sbk_beta_f64(rng, reals[k], 3));
}

static uint64_t negative_binomial(sbk_rng *rng, size_t k) {
    return sbk_negative_binomial(rng, reals[k], 0.25);
}

static void shapes_lie_on_both_sides_of_one(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (size_t k = 0; k < DRAWS; k++) reals[k] = exp2((double)(next_case(&seed) % 81) / 4 - 10);
    const struct {
        uint32_t kind, type;
        double b;
        inline_call *call;
    } cases[] = {{SBK_DIST_GAMMA, SBK_F32, 3, gamma_f32},
                 {SBK_DIST_GAMMA, SBK_F64, 3, gamma_f64},
                 {SBK_DIST_CHISQUARE, SBK_F64, 0, chisquare_f64},
                 {SBK_DIST_NONCENTRAL_CHISQUARE, SBK_F32, 3, noncentral_f32},
                 {SBK_DIST_NONCENTRAL_CHISQUARE, SBK_F64, 3, noncentral_f64},
                 {SBK_DIST_BETA, SBK_F64, 3, beta_f64},
                 {SBK_DIST_NEGATIVE_BINOMIAL, SBK_U64, 0.25, negative_binomial}};
    for (size_t c = 0; c < COUNT_OF(cases); c++) {
        sbk_distribution d = sbk_dist(cases[c].kind, cases[c].type, 0, cases[c].b);
        d.each[0] = sbk_each(reals, SBK_F64);
        check_draws(SBK_PHILOX, d, cases[c].call);
    }
}

static uint64_t below_u64(sbk_rng *rng, size_t k) { return sbk_below_u64(rng, bounds[k]); }

static uint64_t below_u32(sbk_rng *rng, size_t k) {
    return bounds[k] >> 32 ? sbk_bits_u32(rng) : sbk_below_u32(rng, (uint32_t)bounds[k]);
}

static void bounds_of_any_size_lie_side_by_side(void **state) {
    (void)state;
    uint64_t seed = 2;
    sbk_distribution d = sbk_dist_below(SBK_U64, 0);
    d.each[0] = sbk_each(bounds, SBK_U64);
    for (size_t k = 0; k < DRAWS; k++) bounds[k] = next_case(&seed) >> (k % 2 ? 0 : k % 64) | 1;
    check_draws(SBK_PHILOX, d, below_u64);
    for (size_t k = 0; k < DRAWS; k++) bounds[k] = k % 9 ? (uint32_t)bounds[k] : UINT64_C(1) << 32;
    d.type = SBK_U32;
    check_draws(SBK_PHILOX, d, below_u32);
}

static uint64_t trial(sbk_rng *rng, size_t k) { return sbk_bernoulli(rng, reals[k]); }

/* A third of the chances start with the word that they meet, and half of those end there. */
static void a_tied_trial_takes_another_word(void **state) {
    (void)state;
    FOR_EACH_RNG_GENERATOR(g) {
        const sbk_settings settings = settings_of(g);
        model m = start_model(&settings, NULL, sbk_dist_bits(SBK_U32));
        for (size_t k = 0; k < DRAWS; k++) {
            sbk_rng ahead = m.rngs[k % SLOTS];
            const double word = sbk_bits_u32(&ahead);
            reals[k] = k % 3 ? (double)(k % 11) / 10 : (word + (double)(k % 2) / 2) * 0x1p-32;
            trial(&m.rngs[k % SLOTS], k);
        }
        end_model(&m);
        sbk_distribution d = sbk_dist(SBK_DIST_BERNOULLI, SBK_U32, 0, 0);
        d.each[0] = sbk_each(reals, SBK_F64);
        check_draws(g, d, trial);
    }
}

int main(int argc, char **argv) {
    start_path_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_lie_on_both_sides_of_one),
        cmocka_unit_test(bounds_of_any_size_lie_side_by_side),
        cmocka_unit_test(a_tied_trial_takes_another_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
