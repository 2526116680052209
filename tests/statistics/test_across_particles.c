/* One draw from each of many streams, as a timestep makes. Batteries read along streams, and miss a
 * relation between a stream's words that is the same for every particle. */
#include "tests/support/support.h"

#include <math.h>
#include <stdlib.h>

enum { STREAMS = 1 << 21, BINS = 64, UNIFORMS = 8 };

/* Some hundreds of scores are taken, so chance passes this about once in 10^4 sets of seeds. */
static const double limit_in_sigmas = 5.2;

static float *first_draws(uint32_t generator, uint64_t seed, sbk_distribution d, uint64_t count) {
    const sbk_settings settings = test_settings(generator, SBK_MODE_PORTABLE, seed, STREAMS);
    sbk_bank *bank = ready_bank(&settings, NULL);
    float *values = host_alloc(count * STREAMS * sizeof *values);
    assert_ok(api->draw(bank, &d, values, count, NULL, &test_error));
    api->destroy(bank);
    return values;
}

/* The integral of exp(cos x) over a bin, by the midpoint rule. */
static double weight_of(int bin) {
    enum { STEPS = 100 };
    double sum = 0;
    for (int i = 0; i < STEPS; i++)
        sum += exp(cos(((bin + (i + 0.5) / STEPS) / BINS * 2 - 1) * M_PI));
    return sum;
}

/* Chi-squared, made a normal score by Wilson and Hilferty's cube root. */
static double angle_score(uint32_t generator, uint64_t seed) {
    float *angles = first_draws(generator, seed, sbk_dist(SBK_DIST_VONMISES, SBK_F32, 0, 1), 1);
    double counts[BINS] = {0}, total = 0, chi_squared = 0;
    for (size_t i = 0; i < STREAMS; i++) {
        assert_true(fabs((double)angles[i]) < M_PI);
        counts[(int)((angles[i] / M_PI + 1) / 2 * BINS)]++;
    }
    free(angles);
    for (int bin = 0; bin < BINS; bin++) total += weight_of(bin);
    for (int bin = 0; bin < BINS; bin++) {
        const double expected = STREAMS * weight_of(bin) / total;
        chi_squared += (counts[bin] - expected) * (counts[bin] - expected) / expected;
    }
    print_message("generator %u: chi-squared %.0f\n", generator, chi_squared);
    const double variance = 2.0 / (9 * (BINS - 1));
    return fabs(cbrt(chi_squared / (BINS - 1)) - 1 + variance) / sqrt(variance);
}

static double triple_correlation(const float *a, const float *b, const float *c) {
    double sum = 0;
    for (size_t i = 0; i < STREAMS; i++) sum += (a[i] - 0.5) * (b[i] - 0.5) * (c[i] - 0.5);
    return sum / STREAMS * pow(12, 1.5);
}

static double worst_triple_score(uint32_t generator, uint64_t seed) {
    float *u = first_draws(generator, seed, sbk_dist(SBK_DIST_UNIFORM, SBK_F32, 0, 1), UNIFORMS);
    double worst = 0;
    for (size_t a = 0; a < UNIFORMS; a++) {
        for (size_t b = 0; b < a; b++) {
            for (size_t c = 0; c < b; c++) {
                const double found =
                    triple_correlation(u + a * STREAMS, u + b * STREAMS, u + c * STREAMS);
                worst = fmax(worst, fabs(found));
            }
        }
    }
    free(u);
    print_message("generator %u: worst triple correlation %.4f\n", generator, worst);
    return worst * sqrt(STREAMS);
}

static void philox_and_xoshiro_pass(void **state) {
    (void)state;
    const uint32_t generators[] = {SBK_PHILOX, SBK_XOSHIRO128};
    for (size_t i = 0; i < COUNT_OF(generators); i++) {
        assert_true(angle_score(generators[i], 2) < limit_in_sigmas);
        assert_true(worst_triple_score(generators[i], 42) < limit_in_sigmas);
    }
}

static void both_scores_see_xorwows_shared_counter(void **state) {
    (void)state;
    assert_true(angle_score(SBK_XORWOW, 2) > 2 * limit_in_sigmas);
    assert_true(worst_triple_score(SBK_XORWOW, 42) > 2 * limit_in_sigmas);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(philox_and_xoshiro_pass),
        cmocka_unit_test(both_scores_see_xorwows_shared_counter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
