/* Estimates in float change no attempt. Their errors are measured against the C library in long
 * double. Then, for each proposal, bisection finds where release 1.0 starts to refuse, and attempts
 * are compared at every scale of distance from there. `--long` tries 100 times as many. */
#include "tests/distributions/attempts.h"
#include "tests/support/support.h"

#include <fenv.h>

#define FAULTS (FE_ALL_EXCEPT & ~FE_INEXACT)

static int proposals = 10000;

/* Even in its logarithm. */
static double next_scale(uint64_t *seed, double least, double most) {
    return least * pow(most / least, (double)(next_case(seed) >> 11) * 0x1p-53);
}

static double next_sign(uint64_t *seed) { return next_case(seed) >> 63 ? -1 : 1; }

/* `room_to_spare` is how many times the error must fit into its bound. */
static void assert_within_bound(sbk_estimate estimate, long double margin, int room_to_spare) {
    assert_true(fabsl(estimate.margin - margin) * room_to_spare < estimate.error);
}

static void poisson_estimates_keep_their_bound(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 40 * proposals; i++) {
        double mean = next_scale(&seed, SBK_LEAST_REJECTION_MEAN, i % 2 ? 1e3 : 1e12);
        sbk_counts c = sbk_prepare_poisson(mean);
        double s = next_scale(&seed, SBK_ESTIMATE_LEAST_UNIFORM, 0.5);
        double height = c.top * next_scale(&seed, SBK_ESTIMATE_LEAST_UNIFORM, 1);
        double k = floor(mean + c.shift + next_sign(&seed) * (2 * c.a / s + c.b) * (0.5 - s));
        if (k < 1) continue;
        sbk_estimate estimate = sbk_estimate_poisson((float)k, (float)(mean - k), (float)c.a,
                                                     (float)c.b, (float)s, (float)height);
        long double log_chance = k * logl(mean) - mean - lgammal(k + 1);
        long double margin = 2 * (log_chance + logl((c.a / (s * s) + c.b) / height));
        if (k > 7 * mean) {
            assert_true(estimate.margin < -40 && margin < -40);
        } else {
            /* Where the series have converged, what is left is rounding. */
            bool has_converged = k >= 16 && mean < 1e11 && fabs(mean - k) < mean / 4;
            assert_within_bound(estimate, margin, has_converged ? 4 : 1);
        }
    }
}

static void gamma_estimates_keep_their_bound(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 40 * proposals; i++) {
        double d = next_scale(&seed, 2.0 / 3, SBK_ESTIMATE_MOST_SHAPE);
        double u = next_scale(&seed, i % 2 ? 0.5 : 0x1p-53, 1);
        double t = next_sign(&seed) * next_scale(&seed, 1e-3, 8.6) / (3 * sqrt(d));
        if (t <= -1) t = next_scale(&seed, 0x1p-53, 0.5) - 1;
        long double wide = t, bracket = log1pl(wide) - wide * (1 - wide * (0.5L - wide / 3));
        assert_within_bound(sbk_estimate_gamma((float)d, (float)(1 + t), (float)u),
                            6 * bracket * d - 2 * logl(u), 8);
    }
}

static void assert_agree_around_the_boundary(attempt_function *today, attempt_function *released,
                                             double parameter, sbk_u32x4 proposal) {
    uint64_t boundary = 0;
    for (uint64_t bit = 1ULL << 63; bit >= 1U << 12; bit >>= 1) {
        if (released(parameter, proposal, boundary | bit) != REFUSED) boundary |= bit;
    }
    for (uint64_t distance = 1ULL << 62; distance >= 1U << 11; distance >>= 3) {
        const uint64_t test_uniforms[] = {boundary - distance, boundary + distance};
        for (size_t i = 0; i < COUNT_OF(test_uniforms); i++) {
            uint64_t expected = released(parameter, proposal, test_uniforms[i]);
            if (fetestexcept(FAULTS)) feclearexcept(FAULTS);
            assert_int_equal(today(parameter, proposal, test_uniforms[i]), expected);
            assert_int_equal(fetestexcept(FAULTS), 0);
        }
    }
}

/* Half of the words lie near 0 or 2^32, which give the tails. */
static uint32_t next_word(uint64_t *seed) {
    uint64_t bits = next_case(seed);
    uint32_t word = (uint32_t)(bits >> 32) >> (bits & 1 ? bits / 4 % 20 : 0);
    return bits & 2 ? ~word : word;
}

static void assert_agree(attempt_function *today, attempt_function *released, double least,
                         double most) {
    uint64_t seed = 1;
    for (int i = 0; i < proposals; i++) {
        double parameter = next_scale(&seed, least, most);
        uint32_t w[4];
        for (size_t j = 0; j < COUNT_OF(w); j++) w[j] = next_word(&seed);
        assert_agree_around_the_boundary(today, released, i % 8 ? parameter : ceil(parameter),
                                         (sbk_u32x4){w[0], w[1], w[2], w[3]});
    }
}

static void poisson_attempts_are_those_of_the_first_release(void **state) {
    (void)state;
    assert_agree(attempt_poisson, released_poisson, 1, 10);
    assert_agree(attempt_poisson, released_poisson, 10, 100);
    assert_agree(attempt_poisson, released_poisson, 100, SBK_MAX_POISSON_MEAN);
}

static void gamma_attempts_are_those_of_the_first_release(void **state) {
    (void)state;
    assert_agree(attempt_gamma_f32, released_gamma_f32, 0.5, 1e7);
    assert_agree(attempt_gamma_f64, released_gamma_f64, 0.5, 1e7);
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "--long") == 0) proposals *= 100;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(poisson_estimates_keep_their_bound),
        cmocka_unit_test(gamma_estimates_keep_their_bound),
        cmocka_unit_test(poisson_attempts_are_those_of_the_first_release),
        cmocka_unit_test(gamma_attempts_are_those_of_the_first_release),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
