/* Inline calls on the words and parameters that chance would never try. */
#include <seedbank/detail/generators/rng_state.h>

static sbk_u32x4 scripted_words(sbk_rng *rng, int count);
#define SBK_WORD_SOURCE scripted_words

#include "kernels/distributions/sampler.h"
#include "tests/support/support.h"

#include <fenv.h>
#include <float.h>

static const uint32_t extreme_words[] = {0, 1, 0x400000, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF};

/* While this is not NULL, inline calls take extreme words, in the order that it seeds. */
static uint64_t *script;

/* While this is set, the words that a ball's radius takes are all ones. */
static int words_in_a_direction;

static sbk_u32x4 scripted_words(sbk_rng *rng, int count) {
    if (count < words_in_a_direction) return (sbk_u32x4){UINT32_MAX, UINT32_MAX, 0, 0};
    if (!script) return sbk_next_words(rng, count);
    uint32_t w[4];
    for (int i = 0; i < 4; i++) w[i] = extreme_words[next_case(script) % COUNT_OF(extreme_words)];
    return (sbk_u32x4){w[0], w[1], w[2], w[3]};
}

typedef sbk_sample sampler_fn(const sbk_sampler_parameters *p, const uint32_t *w);

typedef struct row {
    sampler_fn *sample;
    int bytes, words, values;
} row;

#define SAMPLE(name, distribution, ...)                                                            \
    static sbk_sample sample_##name(const sbk_sampler_parameters *p, const uint32_t *w) {          \
        return sbk_sample_##name(&p->distribution, w);                                             \
    }
SBK_SAMPLERS(SAMPLE, SBK_PASS_OVER, SBK_PASS_OVER)

#define ROW(name, distribution, type, uses, words, draws, flags)                                   \
    [SBK_SAMPLER_##name] = {sample_##name, SBK_TYPE_BYTES(type), words,                            \
                            (draws)*SBK_DRAW_VALUES_OF_##distribution},
static const row rows[] = {SBK_SAMPLERS(ROW, SBK_PASS_OVER, SBK_PASS_OVER)};

typedef struct interval {
    double least, most;
} interval;

/* Of the values that any mix of extreme words gives. */
static interval reach_of(int sampler, sbk_sampler_parameters p, bool is_real) {
    const row *r = &rows[sampler];
    interval reach = {INFINITY, -INFINITY};
    size_t choices = COUNT_OF(extreme_words), mixes = (size_t)pow((double)choices, r->words);
    for (size_t mix = 0; mix<mixes; mix += r->words> 4 ? 37 : 1) {
        uint32_t w[SBK_MAX_SAMPLE_WORDS];
        for (size_t i = 0, rest = mix; i < COUNT_OF(w); i++, rest /= choices)
            w[i] = extreme_words[rest % choices];
        sbk_sample sample = r->sample(&p, w);
        for (int i = 0; i < r->values && !sample.rejected; i++) {
            double x = !is_real        ? (double)sample.value[i]
                       : r->bytes == 4 ? sbk_f32_of_pattern((uint32_t)sample.value[i])
                                       : sbk_f64_of_pattern(sample.value[i]);
            assert_true(isfinite(x));
            reach = (interval){fmin(reach.least, x), fmax(reach.most, x)};
        }
    }
    assert_true(reach.least <= reach.most);
    return reach;
}

#define REAL_REACH(name, ...)                                                                      \
    reach_of(SBK_SAMPLER_##name, (sbk_sampler_parameters){__VA_ARGS__}, true)
#define INTEGER_REACH(name, ...)                                                                   \
    reach_of(SBK_SAMPLER_##name, (sbk_sampler_parameters){__VA_ARGS__}, false)

static bool within(interval reach, double least, double most) {
    return reach.least >= least && reach.most <= most;
}

static void uniforms_stay_strictly_inside(void **state) {
    (void)state;
    assert_true(sbk_uniform_from_words_f32(0) == 0x1p-24F);
    assert_true(sbk_uniform_from_words_f32(UINT32_MAX) == 1 - 0x1p-24F);
    assert_true(sbk_uniform_from_words_f64(0) == 0x1p-53);
    assert_true(sbk_uniform_from_words_f64(UINT64_MAX) == 1 - 0x1p-53);
    const float ends[][2] = {{0, 1},   {-1, 0},        {1e6F, 1e6F + 1},
                             {-5, -3}, {0, 0x1p-140F}, {-1e38F, 1e38F}};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        float low = ends[i][0], high = ends[i][1];
        interval single =
            REAL_REACH(uniform_f32, .uniform.narrow = sbk_prepare_range_f32(low, high));
        interval wide = REAL_REACH(uniform_f64, .uniform.wide = sbk_prepare_range_f64(low, high));
        assert_true(single.least > low && single.most < high && wide.least > low &&
                    wide.most < high);
    }
}

/* The plugin's checks of a type's range rest on these bounds. */
static void tails_reach_as_far_as_documented(void **state) {
    (void)state;
    interval z = REAL_REACH(normal_f32, .normal.narrow.deviation = 1);
    assert_true(within(z, -6.77, 6.77) && z.most > 6.76);
    assert_true(sqrt(sbk_square_radius_f64(0)) > 8.57);
    assert_true(within(REAL_REACH(normal_f64, .normal.wide = {0, 1}), -8.58, 8.58));
    z = REAL_REACH(normal_icdf_f32, .normal.narrow.deviation = 1);
    assert_true(z.least == -z.most && z.most > 6.33 && z.most < 6.34);
    z = REAL_REACH(normal_icdf_f64, .normal.wide = {0, 1});
    assert_true(z.least == -z.most && z.most > 8.29 && z.most < 8.30);
    assert_true(within(REAL_REACH(curand_normal_f32, .normal.narrow.deviation = 1), -6.77, 6.77));
    assert_true(within(REAL_REACH(curand_normal_f64, .normal.wide = {0, 1}), -8.66, 8.66));
    assert_true(
        within(REAL_REACH(curand_word_normal_f32, .normal.narrow.deviation = 1), -6.34, 6.34));
    assert_true(within(REAL_REACH(curand_word_normal_f64, .normal.wide = {0, 1}), -6.34, 6.34));
    assert_true(within(REAL_REACH(exponential_f32, .exponential.narrow = 0.5F), 0x1p-24, 22.9));
    assert_true(within(REAL_REACH(exponential_f64, .exponential.wide = 0.5), 0x1p-53, 36.8));
}

static void extreme_words_give_finite_values_in_range(void **state) {
    (void)state;
    assert_true(within(REAL_REACH(lognormal_f32, .normal.narrow.deviation = 12), FLT_MIN, FLT_MAX));
    assert_true(within(REAL_REACH(lognormal_f64, .normal.wide = {0, 80}), DBL_MIN, DBL_MAX));
    assert_true(within(REAL_REACH(direction_f32, 0), -1, 1));
    assert_true(within(REAL_REACH(direction_f64, 0), -1, 1));
    const double shapes[] = {DBL_TRUE_MIN, 1e-3, 0.999, 1, 1e30};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        sbk_gamma gamma = sbk_prepare_gamma(shapes[i], 1);
        assert_true(within(REAL_REACH(gamma_f32, .gamma = gamma), FLT_MIN, FLT_MAX));
        assert_true(within(REAL_REACH(gamma_f64, .gamma = gamma), DBL_MIN, DBL_MAX));
    }
    assert_true(within(INTEGER_REACH(below_u32, .below.bound = 1), 0, 0));
    assert_true(INTEGER_REACH(below_u32, .below.bound = 1ULL << 32).most == UINT32_MAX);
    assert_true(INTEGER_REACH(below_u64, .below.bound = 1000).most == 999);
    const double means[] = {0, 1e-300, 9.99, 10, 4e9, 1e12};
    for (size_t i = 0; i < COUNT_OF(means); i++) {
        interval k = INTEGER_REACH(poisson_u64, .poisson = sbk_prepare_poisson(means[i]));
        assert_true(within(k, 0, means[i] + 10 * sqrt(means[i]) + (means[i] > 1 ? 20 : 0)));
    }
    const uint64_t trials[] = {0, 1, 19, 20, 1000, SBK_MAX_TRIALS};
    const double chances[] = {0, 1e-300, 0.01, 0.5, 1 - 0x1p-53, 1};
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        for (size_t j = 0; j < COUNT_OF(chances); j++) {
            double n = (double)trials[i], p = chances[j];
            interval k = INTEGER_REACH(poisson_u64, .binomial = sbk_prepare_binomial(trials[i], p));
            assert_true(within(k, p == 1 ? n : 0, p == 0 ? 0 : n));
        }
    }
}

static void triangulars_stay_strictly_inside(void **state) {
    (void)state;
    const float ends[][2] = {{0, 1},         {-1, 0},         {1e6F, 1e6F + 1},
                             {0, 0x1p-140F}, {0, 0x1.1p-64F}, {-1e38F, 1e38F}};
    for (size_t i = 0; i < 3 * COUNT_OF(ends); i++) {
        float left = ends[i / 3][0], right = ends[i / 3][1];
        float mode = i % 3 == 0 ? left : i % 3 == 1 ? right : (left + right) / 2;
        interval single =
            REAL_REACH(triangular_f32, .triangular.narrow = sbk_triangle_of_f32(left, mode, right));
        interval wide =
            REAL_REACH(triangular_f64, .triangular.wide = sbk_triangle_of_f64(left, mode, right));
        assert_true(single.least > left && single.most < right);
        assert_true(wide.least > left && wide.most < right);
    }
}

/* The textbook's inverse CDF on (0, 3). Where that would cancel, it is by the C library's expm1. */
static long double triangular_quantile(long double mode, long double p) {
    if (p <= mode / 3) return sqrtl(3 * mode * p);
    return -3 * expm1l((log1pl(-p) + log1pl(-mode / 3)) / 2);
}

static void a_triangulars_distance_from_either_end_is_within_4_ulp(void **state) {
    (void)state;
    const float modes[] = {0, 1e-20F, 1e-5F, 0.7F, 1.5F, 2.9F, 3};
    uint64_t seed = 1;
    for (size_t i = 0; i < 200000; i++) {
        float mode = modes[i % COUNT_OF(modes)];
        uint64_t words = next_case(&seed) >> (i % 2 ? 1 : 1 + next_case(&seed) % 63);
        uint32_t word = (uint32_t)(words >> 32);
        float single = sbk_triangular_from_words_f32(0, mode, 3, word);
        double wide = sbk_triangular_from_words_f64(0, mode, 3, words);
        long double due = triangular_quantile(mode, ldexpl(word + 0.5L, -32));
        assert_true(fabsl(single - due) < ldexpl(4 * FLT_EPSILON, ilogbl(due)));
        due = triangular_quantile(mode, ldexpl((long double)(words >> 11) + 0.5L, -53));
        assert_true(fabsl(wide - due) < ldexpl(4 * DBL_EPSILON, ilogbl(due)));
        assert_true(sbk_triangular_from_words_f32(-3, -mode, 0, ~word) == -single);
        assert_true(sbk_triangular_from_words_f64(-3, -mode, 0, ~words) == -wide);
    }
}

static void what_is_no_triangle_gives_nan_and_draws_nothing(void **state) {
    (void)state;
    const float bad[][3] = {{0, 2, 1},
                            {0, -1e-30F, 1},
                            {-1, 1e-30F, 0},
                            {1, 0.5F, 0},
                            {1, 1, 1},
                            {0, 0, 0},
                            {NAN, 0, 1},
                            {0, NAN, 1},
                            {0, 0, NAN},
                            {-INFINITY, 0, 1},
                            {0, INFINITY, INFINITY}};
    sbk_rng rng = sbk_init(SBK_PHILOX, 1, 2, 0), before = rng;
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_true(isnan(sbk_triangular_f32(&rng, bad[i][0], bad[i][1], bad[i][2])));
        assert_true(isnan(sbk_triangular_f64(&rng, bad[i][0], bad[i][1], bad[i][2])));
    }
    assert_true(isnan(sbk_triangular_f32(&rng, 1, 1, 1 + FLT_EPSILON)));
    assert_true(isnan(sbk_triangular_f64(&rng, -DBL_MAX, 0, DBL_MAX)));
    assert_int_equal(sbk_bits_u64(&rng), sbk_bits_u64(&before));
}

/* Extreme words, and then any direction at the greatest radius. */
static void a_balls_points_stay_inside_after_rounding(void **state) {
    (void)state;
    sbk_rng rng = sbk_init(SBK_PHILOX, 1, 2, 0);
    uint64_t seed = 1;
    interval reach = {INFINITY, 0};
    for (int i = 0; i < 200000; i++) {
        script = i % 2 ? &seed : NULL;
        words_in_a_direction = script ? 0 : 2;
        sbk_f32x3 a = sbk_ball_f32(&rng);
        words_in_a_direction *= 2;
        sbk_f64x3 b = sbk_ball_f64(&rng);
        double squares[] = {a.x * a.x + a.y * a.y + a.z * a.z, b.x * b.x + b.y * b.y + b.z * b.z};
        for (int k = 0; k < 2; k++) {
            reach.least = fmin(reach.least, squares[k]);
            reach.most = isnan(squares[k]) ? INFINITY : fmax(reach.most, squares[k]);
        }
    }
    script = NULL, words_in_a_direction = 0;
    assert_true(reach.least > 0 && reach.most < 1 && reach.most > 1 - 0x1p-48);
}

static void bad_parameters_give_marked_values_and_draw_nothing(void **state) {
    (void)state;
    sbk_rng rng = sbk_init(SBK_PHILOX, 1, 2, 0), before = rng;
    const float bad[] = {-1, NAN, -NAN, INFINITY, -INFINITY};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_true(isnan(sbk_gamma_f32(&rng, bad[i], 1)) && isnan(sbk_gamma_f32(&rng, 1, bad[i])));
        assert_true(isnan(sbk_gamma_f64(&rng, bad[i], 1)) && isnan(sbk_gamma_f64(&rng, 1, bad[i])));
        assert_true(isnan(sbk_beta_f32(&rng, bad[i], 1)) && isnan(sbk_beta_f32(&rng, 1, bad[i])));
        assert_true(isnan(sbk_beta_f64(&rng, bad[i], 1)) && isnan(sbk_beta_f64(&rng, 1, bad[i])));
        assert_int_equal(sbk_poisson(&rng, bad[i]), SBK_NO_COUNT);
        assert_int_equal(sbk_binomial(&rng, 10, bad[i]), SBK_NO_COUNT);
    }
    assert_true(isnan(sbk_gamma_f64(&rng, 0, 1)) && isnan(sbk_beta_f64(&rng, 1, 0)));
    assert_int_equal(sbk_poisson(&rng, 1.1e12), SBK_NO_COUNT);
    assert_int_equal(sbk_binomial(&rng, SBK_MAX_TRIALS + 1, 0.5), SBK_NO_COUNT);
    assert_int_equal(sbk_bits_u64(&rng), sbk_bits_u64(&before));
    assert_int_equal(sbk_below_u32(&rng, 0), 0);
    assert_int_equal(sbk_below_u64(&rng, 0), 0);
    assert_int_equal(sbk_poisson(&rng, -0.0), 0);
    assert_true(sbk_between_f32(&rng, 2, 2) == nextafterf(2, 0));
    assert_true(isnan(sbk_between_f32(&rng, 3, 2)) && isnan(sbk_between_f64(&rng, 1, -1)));
    assert_true(isnan(sbk_exponential_f32(&rng, -1)) && isnan(sbk_exponential_f64(&rng, -2)));
    assert_true(sbk_exponential_f64(&rng, 0) == INFINITY);
    assert_true(isnan(sbk_between_f64(&rng, -DBL_MAX, DBL_MAX)));
}

static void single_and_fourfold_normals_are_made_of_pairs(void **state) {
    (void)state;
    FOR_EACH_RNG_GENERATOR(generator) {
        sbk_rng rng = sbk_init(generator, 1, 2, 3), pairs = rng;
        sbk_f32x4 four = sbk_normal4_f32(&rng);
        sbk_f32x2 first = sbk_normal2_f32(&pairs), second = sbk_normal2_f32(&pairs);
        assert_true(four.x == first.x && four.y == first.y && four.z == second.x &&
                    four.w == second.y);
        assert_true(sbk_lognormal_f32(&rng, 1, 2) == sbk_lognormal2_f32(&pairs, 1, 2).x);
        assert_true(sbk_lognormal_f64(&rng, 1, 2) == sbk_lognormal2_f64(&pairs, 1, 2).x);
        assert_int_equal(sbk_bits_u32(&rng), sbk_bits_u32(&pairs));
    }
}

/* Arrays add their mean, which turns a -0 into +0. */
static void a_normal_of_zero_has_no_sign(void **state) {
    (void)state;
    assert_int_equal(sbk_pattern_of_f32(sbk_normal_icdf_from_words_f32(0x80000000)), 0);
    assert_int_equal(sbk_pattern_of_f32(sbk_normal_icdf_from_words_f32(0x7FFFFFFF)), 0);
    const uint64_t no_angle = UINT64_C(1) << 51;
    assert_int_equal(sbk_pattern_of_f64(sbk_normal2_from_words_f64(SBK_SIGN_F64, no_angle).x), 0);
}

static void ordinary_draws_raise_no_flag_but_inexact(void **state) {
    (void)state;
    volatile double zero = 0, sum = 0;
    sbk_rng rng = sbk_init(SBK_PHILOX, 1, 2, 3);
    fesetenv(FE_DFL_ENV);
    for (int i = 0; i < 20000; i++) {
        sum += sbk_between_f32(&rng, (float)zero, 1) + sbk_between_f32(&rng, -1, (float)zero);
        sum += sbk_between_f64(&rng, zero, 1) + sbk_between_f64(&rng, -1, zero);
        sum += sbk_lognormal_f32(&rng, 0, 1) + sbk_lognormal_f64(&rng, 0, 1);
        sum += sbk_normal_icdf_f32(&rng) + sbk_normal_icdf_f64(&rng);
        sum += sbk_gamma_f32(&rng, 0.5F, 1) + sbk_gamma_f64(&rng, 2.5, 1);
        sum += sbk_beta_f32(&rng, 0.5F, 0.5F) + sbk_beta_f64(&rng, 0.5, 2.5);
        sum += sbk_beta_f32(&rng, 2, 3) + sbk_beta_f64(&rng, 2, 0.001);
        sum += sbk_triangular_f32(&rng, (float)zero, (float)zero, 1) +
               sbk_triangular_f32(&rng, -1, 2, 3);
        sum += sbk_triangular_f64(&rng, -1, zero, zero) + sbk_triangular_f64(&rng, zero, 2, 3);
        sum += sbk_ball_f32(&rng).x + sbk_ball_f64(&rng).x;
        sum += sbk_direction_f32(&rng).x + sbk_direction_f64(&rng).x;
        sum += (double)(sbk_poisson(&rng, 64) + sbk_poisson(&rng, 1e9) + sbk_poisson(&rng, 2));
        sum += (double)(sbk_binomial(&rng, 5000, 0.3) + sbk_binomial(&rng, SBK_MAX_TRIALS, 1e-13));
    }
    assert_int_equal(fetestexcept(FE_ALL_EXCEPT & ~FE_INEXACT), 0);
#ifdef __x86_64__
    const unsigned denormal_flag = 2;
    assert_int_equal(__builtin_ia32_stmxcsr() & denormal_flag, 0);
#endif
    assert_true(isfinite(sum));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(uniforms_stay_strictly_inside),
        cmocka_unit_test(tails_reach_as_far_as_documented),
        cmocka_unit_test(extreme_words_give_finite_values_in_range),
        cmocka_unit_test(triangulars_stay_strictly_inside),
        cmocka_unit_test(a_triangulars_distance_from_either_end_is_within_4_ulp),
        cmocka_unit_test(what_is_no_triangle_gives_nan_and_draws_nothing),
        cmocka_unit_test(a_balls_points_stay_inside_after_rounding),
        cmocka_unit_test(bad_parameters_give_marked_values_and_draw_nothing),
        cmocka_unit_test(a_normal_of_zero_has_no_sign),
        cmocka_unit_test(ordinary_draws_raise_no_flag_but_inexact),
        cmocka_unit_test(single_and_fourfold_normals_are_made_of_pairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
