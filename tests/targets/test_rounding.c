/* rounding.h makes correct quotients and roots of rough ones, such as a GPU's. */
#include "tests/support/support.h"

#include <seedbank/exact.h>

static int error_in_ulp;

/* Finite results other than 0 are moved by that error. */
static float roughened(float exact) {
    if (!isnormal(exact)) return exact;
    return sbk_f32_of_pattern(sbk_pattern_of_f32(exact) + (uint32_t)error_in_ulp);
}

static float sbk_rough_div_f32(float a, float b) { return roughened(a / b); }
static float sbk_rough_sqrt_f32(float x) { return roughened(sqrtf(x)); }
#define sbk_target_fma_f32 fmaf
#define sbk_moderate_sqrt_f32 rounded_moderate_sqrt
#include <seedbank/detail/target/rounding.h>

static void assert_same(float ours, float expected) {
    if (isnan(ours) && isnan(expected)) return;
    assert_int_equal(sbk_pattern_of_f32(ours), sbk_pattern_of_f32(expected));
}

static void every_root_from_one_to_four_is_correct(void **state) {
    (void)state;
    for (error_in_ulp = -8; error_in_ulp <= 8; error_in_ulp += 4) {
        for (uint32_t pattern = sbk_pattern_of_f32(1); pattern < sbk_pattern_of_f32(4); pattern++) {
            float x = sbk_f32_of_pattern(pattern);
            if (sbk_target_sqrt_f32(x) != sqrtf(x)) fail_msg("the root of %a", x);
        }
    }
}

/* Few digits make exact quotients and ties likely, and the masks make zeros and subnormals so. */
static float any_float(uint64_t *seed) {
    static const uint32_t masks[] = {~0U, ~0U, 0xFFF00000U, 0xFF800000U, 0x80FFFFFFU, 0x8000000FU};
    uint64_t bits = next_case(seed);
    return sbk_f32_of_pattern((uint32_t)bits & masks[(bits >> 32) % COUNT_OF(masks)]);
}

static void quotients_and_roots_of_any_floats_are_correct(void **state) {
    (void)state;
    uint64_t seed = 15;
    for (int i = 0; i < 1 << 22; i++) {
        error_in_ulp = i % 17 - 8;
        float a = any_float(&seed), b = any_float(&seed);
        assert_same(sbk_target_div_f32(a, b), a / b);
        assert_same(sbk_target_sqrt_f32(a), sqrtf(a));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_root_from_one_to_four_is_correct),
        cmocka_unit_test(quotients_and_roots_of_any_floats_are_correct),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
