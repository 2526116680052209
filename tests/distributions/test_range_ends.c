/* Inline calls at every mix of the ends of their parameters' ranges, on the words that chance would
 * never give. */
#include <seedbank/detail/generators/rng_state.h>

static sbk_u32x4 extreme_words(sbk_rng *rng, int count);
#define SBK_WORD_SOURCE extreme_words

#include "tests/distributions/calls.h"
#include "tests/support/examples.h"

#include <fenv.h>
#include <float.h>

static uint64_t seed = 1, words_taken;
static bool is_ordinary;

/* Whole inputs are often extreme, and some are ordinary, so that attempts are accepted in the end.
 */
static sbk_u32x4 extreme_words(sbk_rng *rng, int count) {
    static const uint64_t pairs[] = {0,
                                     1,
                                     UINT32_MAX,
                                     INT64_MAX,
                                     1ULL << 63,
                                     UINT64_MAX,
                                     0x8000000080000000,
                                     0x7FFFFFFF7FFFFFFF,
                                     0x0008000000400000};
    (void)rng, words_taken += (uint64_t)count;
    uint64_t w[2];
    for (int i = 0; i < 2; i++) {
        uint64_t choice = next_case(&seed) % 16;
        w[i] = choice < COUNT_OF(pairs) && !is_ordinary ? pairs[choice] : next_case(&seed);
    }
    return (sbk_u32x4){(uint32_t)w[0], (uint32_t)(w[0] >> 32), (uint32_t)w[1],
                       (uint32_t)(w[1] >> 32)};
}

static double value_of(uint32_t type, uint64_t pattern) {
    return type == SBK_F32   ? sbk_f32_of_pattern((uint32_t)pattern)
           : type == SBK_F64 ? sbk_f64_of_pattern(pattern)
                             : (double)(int64_t)pattern;
}

/* What two bounds cannot say. */
static bool is_in_support(sbk_distribution d, double x) {
    if (!is_within_bounds(d, x)) return false;
    if (d.kind == SBK_DIST_GEOMETRIC && d.a == 1) return x == 1;
    if (d.kind == SBK_DIST_LOGSERIES && d.a == 0) return x == 1;
    if (d.kind == SBK_DIST_HYPERGEOMETRIC)
        return x >= (double)d.n - (double)d.j && x <= (double)d.i;
    if (d.kind == SBK_DIST_HISTOGRAM) return x <= 0 || x >= 0.5; /* its empty bin */
    return true;
}

/* What the plugin takes gives values in range, and what it refuses draws nothing and says so. */
static void check_parameters(sbk_bank *bank, sbk_distribution d) {
    const bool is_taken = api->fill(bank, &d, NULL, 0, NULL, NULL) == SBK_OK;
    if (!is_taken && d.kind == SBK_DIST_BERNOULLI) return; /* it stops, as test_misuse.c shows */
    const flat_case q = flatten(d);
    sbk_rng rng = sbk_init(SBK_PHILOX, 0, 0, 0);
    words_taken = 0;
    for (int i = 0; i < (is_taken ? 300 : 1); i++) {
        uint64_t values[MOST_DRAW_VALUES];
        for (uint32_t v = draw_inline(&q, view_of(d.table), &rng, values); v-- != 0;) {
            double x = value_of(d.type, values[v]);
            if (is_taken ? is_in_support(d, x)
                         : (isnan(x) || values[v] == SBK_NO_COUNT) && words_taken == 0)
                continue;
            fail_msg("%s(%g, %g, %g, %g) in type %u gives %g", info_of(d.kind).name, d.a, d.b, d.c,
                     d.d, d.type, x);
        }
    }
}

/* Tries every mix of values for the parameters from `index` on. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void check_ends_from(sbk_bank *bank, sbk_distribution d, uint32_t index) {
    if (index == info_of(d.kind).parameter_count - (d.table != NULL)) {
        check_parameters(bank, d);
        return;
    }
    const sbk_parameter_info p = parameter_of(d.kind, index);
    const double reals[] = {p.least,
                            nextafter(p.least, -INFINITY),
                            nextafter(p.least, INFINITY),
                            p.most,
                            nextafter(p.most, INFINITY),
                            NAN,
                            -1,
                            FLT_TRUE_MIN,
                            1e-3,
                            1,
                            FLT_MAX};
    const int64_t integers[] = {
        -1, 0, 1, 2, 55, 56, SBK_MAX_TRIALS, SBK_MAX_TRIALS + 1, 2 * SBK_MAX_TRIALS};
    for (size_t i = 0; i < (p.field < SBK_FIELD_N ? COUNT_OF(reals) : COUNT_OF(integers)); i++) {
        double real = d.type == SBK_F32 ? (float)reals[i] : reals[i];
        memcpy(field_of(&d, p.field), p.field < SBK_FIELD_N ? (const void *)&real : &integers[i],
               sizeof real);
        check_ends_from(bank, d, index + 1);
    }
}

typedef void example_check(sbk_bank *bank, sbk_distribution d);

/* The first distributions have rules and tests of their own, as do orders. */
static void check_examples(example_check *check) {
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 1);
    sbk_bank *bank = ready_bank(&settings, NULL);
    sbk_distribution d;
    for (size_t index = 0; example_at(index, &d); index++) {
        bool is_order = d.kind == SBK_DIST_PERMUTATION || d.kind == SBK_DIST_WITHOUT_REPLACEMENT;
        if ((d.kind < SBK_DIST_INTEGERS && d.kind != SBK_DIST_BETA) || is_order ||
            d.type == SBK_U32 || d.type == SBK_I32)
            continue;
        sbk_table *table = example_table(bank, d.kind);
        d.table = table;
        check(bank, d);
        api->destroy_table(table);
    }
    api->destroy(bank);
}

static void check_all_ends(sbk_bank *bank, sbk_distribution d) { check_ends_from(bank, d, 0); }

static void every_end_gives_values_in_range_or_is_refused(void **state) {
    (void)state;
    check_examples(check_all_ends);
}

static void check_flags(sbk_bank *bank, sbk_distribution d) {
    (void)bank;
    const flat_case q = flatten(d);
    sbk_rng rng = sbk_init(SBK_PHILOX, 0, 0, 0);
    uint64_t values[MOST_DRAW_VALUES];
    /* One of its shapes is so small that a share may underflow. */
    const int barred = FE_ALL_EXCEPT & ~FE_INEXACT &
                       ~(d.kind == SBK_DIST_DIRICHLET ? FE_UNDERFLOW | FE_OVERFLOW : 0);
    feclearexcept(FE_ALL_EXCEPT);
    for (int i = 0; i < 20000; i++)
        is_ordinary = i % 2, draw_inline(&q, view_of(d.table), &rng, values);
    is_ordinary = false;
    if (fetestexcept(barred))
        fail_msg("%s in type %u raises %#x", info_of(d.kind).name, d.type, fetestexcept(barred));
}

static void ordinary_parameters_raise_no_flag_but_inexact(void **state) {
    (void)state;
    check_examples(check_flags);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_end_gives_values_in_range_or_is_refused),
        cmocka_unit_test(ordinary_parameters_raise_no_flag_but_inexact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
