/* The elementary functions against the C library at a higher precision. With --long, floats are
 * tried at every input and doubles at up to 2^24 for each function. */
#include "tests/numbers/parallel.h"
#include "tests/support/support.h"

#include <seedbank/random.h>

#include <float.h>
#include <stdio.h>

#define ROOT_TWO 1.41421356237309504880168872420969808L
#define ROOT_TWO_PI 2.50662827463100050241576528481104525L

static bool is_long;

/* Errors are in units of the last place of the exact value. */
static double float_error(float value, double exact) {
    if (isinf(value)) return value == (float)exact ? 0 : INFINITY;
    double binade = sbk_f64_of_pattern(sbk_pattern_of_f64(exact) & SBK_INFINITY_F64);
    return fabs(value - exact) / (binade < FLT_MIN ? FLT_MIN : binade) * 0x1p23;
}

static double double_error(double value, long double exact) {
    if (isinf(value)) return value == (double)exact ? 0 : INFINITY;
    int exponent = fabsl(exact) < DBL_MIN ? DBL_MIN_EXP - 1 : ilogbl(exact);
    return (double)ldexpl(fabsl(value - exact), 52 - exponent);
}

static double worse(double a, double b) { return a > b || isnan(a) ? a : b; }

static double log_f32(double x) { return float_error(sbk_log_f32((float)x), log(x)); }
static double log_f64(double x) { return double_error(sbk_log_f64(x), logl(x)); }
static double exp_f64(double x) { return double_error(sbk_exp_f64(x), expl(x)); }

static double exp_f32(double x) {
    return float_error(sbk_exp_f32((float)x), x > 200 ? DBL_MAX : x < -200 ? 0 : exp(x));
}

static double sincos_f32(double x) {
    sbk_f32x2 result = sbk_sincos_f32((float)x);
    return worse(float_error(result.x, sin(x)), float_error(result.y, cos(x)));
}

static double sincos_f64(double x) {
    sbk_f64x2 result = sbk_sincos_f64(x);
    return worse(double_error(result.x, sinl(x)), double_error(result.y, cosl(x)));
}

/* One Newton step on the library's CDF makes a good quantile exact. It leaves a bad one bad. */
static double quantile_f32(double p) {
    float value = sbk_normal_quantile_f32((float)p);
    double z = value, t = z / (double)ROOT_TWO;
    double miss = p < 0.25   ? erfc(-t) / 2 - p
                  : p > 0.75 ? 1 - p - erfc(t) / 2
                             : erf(t) / 2 - (p - 0.5);
    return float_error(value, z - miss * (double)ROOT_TWO_PI * exp(t * t));
}

static double quantile_f64(double p) {
    double z = sbk_normal_quantile_f64(p);
    long double t = z / ROOT_TWO;
    long double miss = p < 0.25   ? erfcl(-t) / 2 - p
                       : p > 0.75 ? 1 - p - erfcl(t) / 2
                                  : erfl(t) / 2 - (p - 0.5);
    return double_error(z, z - miss * ROOT_TWO_PI * expl(t * t));
}

static double radius_f32(double u) {
    return float_error(sbk_moderate_sqrt_f32(sbk_minus_two_log_f32((float)u, 0)),
                       sqrt(-2 * log(u)));
}

typedef struct sweep {
    const char *name;
    double (*error_at)(double x);
    double least, most; /* of the magnitude */
    bool is_float, has_sign;
    double bound;
    double worst[PARTS], worst_input[PARTS];
} sweep;

static void try_input(sweep *s, unsigned part, double x, double *worst) {
    for (int side = 0; side <= s->has_sign; side++) {
        double input = side ? -x : x, error = s->error_at(input);
        if (!(error <= *worst)) {
            *worst = s->worst[part] = isnan(error) ? INFINITY : error;
            s->worst_input[part] = input;
        }
    }
}

static void sweep_floats(void *context, unsigned part) {
    sweep *s = context;
    uint32_t stride = is_long ? 1 : 2003, last = sbk_pattern_of_f32((float)s->most);
    double worst = 0;
    for (uint32_t i = sbk_pattern_of_f32((float)s->least) + part * stride; i < last;
         i += PARTS * stride) {
        try_input(s, part, sbk_f32_of_pattern(i), &worst);
    }
    try_input(s, part, s->most, &worst);
}

/* Inputs are uniform in their pattern, uniform below a power of two, close to 1, and next to
 * multiples of pi/2. */
static void sweep_doubles(void *context, unsigned part) {
    sweep *s = context;
    uint64_t state = part, first = sbk_pattern_of_f64(s->least);
    double worst = 0;
    try_input(s, part, s->least, &worst);
    try_input(s, part, s->most, &worst);
    for (int i = 0; i < (is_long ? 1 << 17 : 1 << 9); i++) {
        double u = ldexp((double)(next_case(&state) >> 11), -53);
        double inputs[] = {
            sbk_f64_of_pattern(first + next_case(&state) % (sbk_pattern_of_f64(s->most) - first)),
            fmin(s->most, 1024) * ldexp(u, -(i % 16)),
            1 + ldexp(u - 0.5, -(i % 53)),
            (double)(floorl(ldexp(u, i % 32)) * acosl(0)),
        };
        for (size_t k = 0; k < COUNT_OF(inputs); k++) {
            if (inputs[k] >= s->least && inputs[k] <= s->most)
                try_input(s, part, inputs[k], &worst);
        }
    }
}

static void functions_keep_their_error_bounds(void **state) {
    (void)state;
    static sweep sweeps[] = {
        {"log f32", log_f32, FLT_TRUE_MIN, FLT_MAX, true, false, 2, {0}, {0}},
        {"exp f32", exp_f32, 0, FLT_MAX, true, true, 0.9, {0}, {0}},
        {"sincos f32", sincos_f32, 0, 0x1p15, true, true, 1.7, {0}, {0}},
        {"quantile f32", quantile_f32, FLT_TRUE_MIN, 1 - 0x1p-24, true, false, 3.1, {0}, {0}},
        {"radius f32", radius_f32, 0x1p-33, 1 - 0x1p-24, true, false, 1.5, {0}, {0}},
        {"log f64", log_f64, DBL_TRUE_MIN, DBL_MAX, false, false, 2, {0}, {0}},
        {"exp f64", exp_f64, 0, DBL_MAX, false, true, 1.1, {0}, {0}},
        {"sincos f64", sincos_f64, 0, 0x1p32, false, true, 1.8, {0}, {0}},
        {"quantile f64", quantile_f64, DBL_TRUE_MIN, 1 - 0x1p-53, false, false, 3.2, {0}, {0}},
    };
    int failures = 0;
    for (sweep *s = sweeps; s < sweeps + COUNT_OF(sweeps); s++) {
        run_parts(s->is_float ? sweep_floats : sweep_doubles, s);
        unsigned worst = 0;
        for (unsigned i = 0; i < PARTS; i++) worst = s->worst[i] > s->worst[worst] ? i : worst;
        printf("%-13s %.3f ulp at %a\n", s->name, s->worst[worst], s->worst_input[worst]);
        failures += s->worst[worst] > s->bound;
    }
    assert_int_equal(failures, 0);
}

/* Floats stand in the middle of 2^23 equal arcs of a quarter turn, and doubles at the start of
 * 2^52. */
static void points_on_the_circle_lie_at_their_angles(void **state) {
    (void)state;
    for (uint32_t arc = 0; arc < 1 << 23; arc += is_long ? 1 : 101) {
        double angle = ((arc + 0.5) * 0x1p-23 - 0.5) * acos(0);
        sbk_f32x2 plain = sbk_on_circle_f32(1, arc),
                  swapped = sbk_on_circle_f32(-1, arc | 1U << 31);
        assert_true(hypot(plain.x - sin(angle), plain.y - cos(angle)) < 0x1.8p-23);
        assert_true(plain.x != 0 && swapped.x == -plain.y && swapped.y == -plain.x);

        uint64_t fine_arc = arc * 0x20000001ULL;
        long double fine_angle = (fine_arc * 0x1p-52L - 0.5L) * acosl(0);
        sbk_f64x2 fine = sbk_on_circle_f64(1, fine_arc);
        assert_true(hypotl(fine.x - sinl(fine_angle), fine.y - cosl(fine_angle)) < 0x1.8p-52L);
    }
}

#define assert_both_widths(function, x, holds)                                                     \
    for (int wide = 0; wide < 2; wide++) {                                                         \
        double y = wide ? function##_f64(x) : function##_f32(x);                                   \
        assert_true(holds);                                                                        \
    }

static void edges_give_the_documented_values(void **state) {
    (void)state;
    assert_both_widths(sbk_log, 1, y == 0 && !signbit(y));
    assert_both_widths(sbk_log, 0, y == -INFINITY);
    assert_both_widths(sbk_log, -0.0F, y == -INFINITY);
    assert_both_widths(sbk_log, INFINITY, y == INFINITY);
    assert_both_widths(sbk_log, -1, isnan(y));
    assert_both_widths(sbk_log, NAN, isnan(y));
    assert_both_widths(sbk_exp, 0, y == 1);
    assert_both_widths(sbk_exp, INFINITY, y == INFINITY);
    assert_both_widths(sbk_exp, -INFINITY, y == 0);
    assert_both_widths(sbk_exp, -NAN, isnan(y));
    assert_both_widths(sbk_normal_quantile, 0.5F, y == 0);
    assert_both_widths(sbk_normal_quantile, 0, y == -INFINITY);
    assert_both_widths(sbk_normal_quantile, 1, y == INFINITY);
    assert_both_widths(sbk_normal_quantile, 2, isnan(y));
    assert_both_widths(sbk_normal_quantile, -1, isnan(y));
    assert_both_widths(sbk_normal_quantile, NAN, isnan(y));
    assert_true(sbk_sincos_f32(0).x == 0 && sbk_sincos_f32(0).y == 1);
    assert_true(sbk_sincos_f64(0).x == 0 && sbk_sincos_f64(0).y == 1);
    assert_true(isnan(sbk_sincos_f32(-40000).x) && isnan(sbk_sincos_f32(NAN).y));
    assert_true(isnan(sbk_sincos_f64(5e9).x) && isnan(sbk_sincos_f64(INFINITY).y));
}

int main(int argc, char **argv) {
    is_long = wants_long_run(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(functions_keep_their_error_bounds),
        cmocka_unit_test(points_on_the_circle_lie_at_their_angles),
        cmocka_unit_test(edges_give_the_documented_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
