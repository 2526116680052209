/* A trial succeeds for just those words that spell a number below its probability. */
#include <seedbank/detail/generators/rng_state.h>

static sbk_u32x4 scripted_words(sbk_rng *rng, int count);
#define SBK_WORD_SOURCE scripted_words

#include "tests/support/support.h"

#include <float.h>
#include <math.h>
#include <seedbank/random.h>
#include <string.h>

enum { MOST_WORDS = 34 };

static uint32_t script[MOST_WORDS];
static size_t taken;

static sbk_u32x4 scripted_words(sbk_rng *rng, int count) {
    (void)rng, assert_int_equal(count, 1), assert_true(taken < MOST_WORDS);
    return (sbk_u32x4){script[taken++], 0, 0, 0};
}

/* The binary digits of a number below 1. */
static void spell(double x) {
    int exponent;
    const uint64_t digits = (uint64_t)ldexp(frexp(x, &exponent), 53);
    memset(script, 0, sizeof script), taken = 0;
    for (int bit = 0, place = 52 - exponent; bit < 53; bit++, place--) {
        if (digits >> bit & 1) script[place / 32] |= 0x80000000U >> place % 32;
    }
}

static void spell_just_below(double x) {
    spell(x);
    for (size_t i = MOST_WORDS; i-- != 0 && script[i]-- == 0;) {
    }
}

static void the_boundary_is_the_probability_itself(void **state) {
    (void)state;
    uint64_t seed = 1;
    const double ends[] = {5e-8, 0.5, 0x1p-32, 1 - DBL_EPSILON / 2, DBL_MIN, DBL_TRUE_MIN};
    for (size_t i = 0; i < 2000; i++) {
        const double p = i < COUNT_OF(ends)
                             ? ends[i]
                             : sbk_f64_of_pattern(1 + next_case(&seed) % (SBK_ONE_F64 - 1));
        spell(p), assert_int_equal(sbk_bernoulli(NULL, p), 0);
        spell_just_below(p), assert_int_equal(sbk_bernoulli(NULL, p), 1);
    }
    spell(0), assert_int_equal(sbk_bernoulli(NULL, 0), 0);
    spell_just_below(0), assert_int_equal(sbk_bernoulli(NULL, 1), 1);
}

static void metropolis_accepts_with_the_ratio(void **state) {
    (void)state;
    const double logs[] = {-1e-9, -0.5, -17, -100, -700};
    for (size_t i = 0; i < COUNT_OF(logs); i++) {
        spell(exp(logs[i]) * (1 - 1e-14)), assert_true(sbk_metropolis(NULL, logs[i]));
        spell(exp(logs[i]) * (1 + 1e-14)), assert_false(sbk_metropolis(NULL, logs[i]));
    }
    const double sure[] = {0, -0.0, 3, DBL_MAX, INFINITY}, never[] = {-800, -INFINITY, NAN, -NAN};
    for (size_t i = 0; i < COUNT_OF(sure); i++)
        spell_just_below(0), assert_true(sbk_metropolis(NULL, sure[i])), assert_int_equal(taken, 1);
    for (size_t i = 0; i < COUNT_OF(never); i++)
        spell(0), assert_false(sbk_metropolis(NULL, never[i])), assert_int_equal(taken, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_boundary_is_the_probability_itself),
        cmocka_unit_test(metropolis_accepts_with_the_ratio),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
