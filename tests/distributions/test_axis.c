/* Turning to an axis is a rotation that takes +z there, at and near the poles too. */
#include "tests/support/support.h"

#include <float.h>
#include <math.h>
#include <seedbank/random.h>

static long double dot(sbk_f64x3 a, sbk_f64x3 b) {
    return (long double)a.x * b.x + (long double)a.y * b.y + (long double)a.z * b.z;
}

static void assert_near(long double found, long double expected) {
    assert_true(fabsl(found - expected) < 6 * DBL_EPSILON);
}

static void check_axis(sbk_f64x3 axis, double length) {
    const long double norm = sqrtl(dot(axis, axis));
    const sbk_f64x3 given = {axis.x * length, axis.y * length, axis.z * length};
    const sbk_f64x3 x = sbk_turn_to_axis_f64((sbk_f64x3){1, 0, 0}, given);
    const sbk_f64x3 y = sbk_turn_to_axis_f64((sbk_f64x3){0, 1, 0}, given);
    const sbk_f64x3 z = sbk_turn_to_axis_f64((sbk_f64x3){0, 0, 1}, given);
    assert_near(z.x, axis.x / norm), assert_near(z.y, axis.y / norm),
        assert_near(z.z, axis.z / norm);
    assert_near(dot(x, x), 1), assert_near(dot(y, y), 1), assert_near(dot(x, y), 0);
    assert_near(x.y * y.z - x.z * y.y, z.x), assert_near(x.z * y.x - x.x * y.z, z.y),
        assert_near(x.x * y.y - x.y * y.x, z.z);
}

static void any_axis_of_any_length_gives_a_right_handed_frame(void **state) {
    (void)state;
    const double parts[] = {0, -0.0, 1e-20, -1e-8, 0.3, -0.7, 1, -1},
                 lengths[] = {1, 0x1p-900, 0x1p1023};
    const size_t n = COUNT_OF(parts);
    for (size_t i = 0; i < n * n * n * COUNT_OF(lengths); i++) {
        const sbk_f64x3 axis = {parts[i % n], parts[i / n % n], parts[i / n / n % n]};
        if (dot(axis, axis) != 0) check_axis(axis, lengths[i / n / n / n]);
    }
}

static void a_long_walk_keeps_its_length_and_its_mean_cosine(void **state) {
    (void)state;
    enum { STEPS = 100000 };
    sbk_rng rng = sbk_init(SBK_PHILOX, 1, 0, 0);
    sbk_f32x3 heading = {0, 0, -1};
    double cosines = 0;
    for (int step = 0; step < STEPS; step++) {
        const sbk_f32x3 next = sbk_turn_to_axis_f32(sbk_henyey_greenstein_f32(&rng, 0.9F), heading);
        cosines += next.x * heading.x + next.y * heading.y + next.z * heading.z, heading = next;
        assert_true(fabsf(next.x * next.x + next.y * next.y + next.z * next.z - 1) <
                    6 * FLT_EPSILON);
    }
    /* The cosine's variance is (1 - g^2) / 3. */
    assert_true(fabs(cosines / STEPS - 0.9) < 5 * sqrt(0.19 / 3 / STEPS));
}

static void an_axis_with_no_direction_gives_nan(void **state) {
    (void)state;
    const sbk_f64x3 axes[] = {{0, 0, 0}, {NAN, 0, 1}, {1, INFINITY, 0}, {0, 1, -NAN}};
    for (size_t i = 0; i < COUNT_OF(axes); i++)
        assert_true(isnan(sbk_turn_to_axis_f64((sbk_f64x3){0, 0, 1}, axes[i]).z));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_axis_of_any_length_gives_a_right_handed_frame),
        cmocka_unit_test(a_long_walk_keeps_its_length_and_its_mean_cosine),
        cmocka_unit_test(an_axis_with_no_direction_gives_nan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
