/* Chances, hats and inverse CDFs, to digits that sampling cannot show. */
#include "tests/support/support.h"

#include <seedbank/random.h>

#include <float.h>

static uint64_t seed = 1;

/* From 1 to `most`, even in its logarithm. */
static double next_size(double most) {
    return pow(most, (double)(next_case(&seed) >> 11) * 0x1p-53);
}

static void assert_close(long double found, long double due, long double tolerance) {
    if (!(fabsl(found - due) <= tolerance * fabsl(due)))
        fail_msg("%.20Lg is not %.20Lg", found, due);
}

static void functions_near_one_keep_their_digits(void **state) {
    (void)state;
    for (int i = 0; i < 100000; i++) {
        double x = (i % 2 ? -0.999 : 80) / next_size(1e12);
        float single = (float)x;
        assert_close(sbk_log_near_f64(1 + x, x), log1pl(x), 3 * DBL_EPSILON);
        assert_close(sbk_log_near_f32(1 + single, single), log1pl(single), 3 * FLT_EPSILON);
        assert_close(sbk_exp_and_excess(x).y, expm1l(x), 4 * DBL_EPSILON);
        assert_close(sbk_exp_excess_f32(fabsf(single)), expm1l(fabsf(single)), 3 * FLT_EPSILON);
        if (fabs(x) > 0.01) assert_close(sbk_log_bend(x), log1pl(x) - x, 16 * DBL_EPSILON);
    }
    for (int n = 1; n < 200; n++) {
        long double due = lgammal(n) - (n - 0.5L) * logl(n) + n - logl(8 * atanl(1)) / 2;
        assert_true(fabsl(sbk_stirling_rest(n) - due) < 3e-16);
    }
}

/* The textbook's inverse CDFs, at a chance p of lying below, where q = 1 - p. */
#define ASSERT_QUANTILES(suffix, words, epsilon)                                                   \
    do {                                                                                           \
        long double e = p < 0.5 ? -log1pl(-p) : -logl(q),                                          \
                    falling = p < 0.5 ? -logl(p) : -log1pl(-q);                                    \
        long double side = p < 0.5 ? -1 : 1, tail = fminl(p, q);                                   \
        assert_close(sbk_invert_rayleigh_##suffix(1, words), sqrtl(2 * e), 3 * (epsilon));         \
        assert_close(sbk_invert_weibull_##suffix(2, words), sqrtl(e), 24 * (epsilon));             \
        assert_close(sbk_invert_pareto_##suffix(8, words), expm1l(e / 8), 12 * (epsilon));         \
        assert_close(sbk_invert_power_##suffix(8, words), expl(-falling / 8), 8 * (epsilon));      \
        assert_close(sbk_invert_gumbel_##suffix(10, 1, words), 10 - logl(falling), 3 * (epsilon)); \
        if (tail > 0.4) break;                                                                     \
        assert_close(sbk_invert_laplace_##suffix(0, 1, words), -side *logl(2 * tail),              \
                     5 * (epsilon));                                                               \
        assert_close(sbk_invert_logistic_##suffix(0, 1, words), logl(p / q), 5 * (epsilon));       \
        assert_close(sbk_invert_cauchy_##suffix(0, 1, words), side / tanl(4 * atanl(1) * tail),    \
                     5 * (epsilon));                                                               \
    } while (0)

static void inverse_cdfs_keep_their_digits_in_both_tails(void **state) {
    (void)state;
    for (int i = 0; i < 100000; i++) {
        uint64_t words = next_case(&seed) >> next_case(&seed) % 64;
        if (i % 2) words = ~words;
        long double p = ldexpl((words >> 11) + 0.5L, -53), q = 1 - p;
        ASSERT_QUANTILES(f64, words, DBL_EPSILON);
        p = ldexpl((words >> 32) + 0.5L, -32), q = 1 - p;
        ASSERT_QUANTILES(f32, (uint32_t)(words >> 32), FLT_EPSILON);
    }
}

/* Walks from the mode by the ratios of neighbouring chances, and returns the sum of those it
 * passes. */
static long double check_urn_side(const sbk_hypergeometric_plan *p, long double good,
                                  long double bad, long double sample, int way) {
    const double edge = way > 0 ? p->flat_start + p->flat_width - 1 : -p->flat_start;
    long double k = p->origin, chance = 1, sum = 0;
    for (int step = 1; chance > 1e-30; step++) {
        chance *= way * p->direction > 0
                      ? (good - k) * (sample - k) / ((k + 1) * (bad - sample + k + 1))
                      : k * (bad - sample + k) / ((good - k + 1) * (sample - k + 1));
        k += way * p->direction, sum += chance;
        assert_int_equal(chance == 0, way * step < p->least || way * step > p->most);
        if (chance == 0) break;
        assert_close(expl(sbk_urn_log_chance(p, way * step)), chance, 1e-12);
        assert_true(chance <= (1 + 1e-14) * exp(-fmax(step - edge, 0) *
                                                (way > 0 ? p->decay_above : p->decay_below)));
    }
    return sum;
}

static void check_urn(uint64_t good, uint64_t bad, uint64_t sample) {
    sbk_hypergeometric_plan p = sbk_plan_hypergeometric((int64_t)good, (int64_t)bad, sample);
    long double sum =
        1 + check_urn_side(&p, good, bad, sample, 1) + check_urn_side(&p, good, bad, sample, -1);
    /* So that 256 attempts all fail with a chance below 2^-128. */
    assert_true(sum / (p.flat_width + p.area_below + p.area_above) > 0.3);
}

static void an_urns_chances_are_exact_and_under_its_hat(void **state) {
    (void)state;
    for (uint64_t good = 0; good < 24; good++) {
        for (uint64_t bad = 0; bad < 24; bad++) {
            for (uint64_t sample = 0; sample <= good + bad; sample++) check_urn(good, bad, sample);
        }
    }
    for (int i = 0; i < 3000; i++) {
        uint64_t few = (uint64_t)next_size(1e5), many = (uint64_t)next_size(1e15),
                 part = (uint64_t)next_size((double)(few + many));
        check_urn(i % 2 ? few : many, i % 2 ? many : few, i % 4 < 2 ? part : few + many - part);
        if (many > few) check_urn(many, (uint64_t)next_size(1e15), few);
    }
}

static void no_poisson_hat_is_above_the_mixtures(void **state) {
    (void)state;
    for (int i = 0; i < 1000; i++)
        assert_true(sbk_prepare_poisson(i ? 10 * next_size(1e11) : 10).top <
                    SBK_GREATEST_POISSON_TOP);
}

static void no_gamma_passes_the_mixtures_bound(void **state) {
    (void)state;
    for (int i = 0; i < 1000; i++) {
        double shape = 1e-6 * next_size(1e18);
        sbk_gamma gamma = sbk_plan_proposal(shape, 1);
        assert_true(sbk_propose_gamma(&gamma, 8.58).x < sbk_most_mixed_mean(shape, 0.5));
    }
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(functions_near_one_keep_their_digits),
        cmocka_unit_test(inverse_cdfs_keep_their_digits_in_both_tails),
        cmocka_unit_test(an_urns_chances_are_exact_and_under_its_hat),
        cmocka_unit_test(no_poisson_hat_is_above_the_mixtures),
        cmocka_unit_test(no_gamma_passes_the_mixtures_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
