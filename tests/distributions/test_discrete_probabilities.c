/* The conditions under which the discrete samplers are exact, to digits that no sample can show. */
#include "tests/support/support.h"

#include <seedbank/random.h>

#include <float.h>
#include <gsl/gsl_randist.h>
#include <stdlib.h>

/* The chances are mpmath's, from exp(k log(mean) - mean - loggamma(k + 1)) at 60 digits. */
static void poisson_chances_keep_their_digits_at_any_mean(void **state) {
    (void)state;
    const struct {
        double k, mean, chance;
    } cases[] = {
        {0, 10, 4.5399929762484854e-05},
        {15, 3.5, 3.3457259704399e-06},
        {16, 3.5, 7.318775560337283e-07},
        {60, 14.05, 6.89552177645336e-20},
        {3500, 3999, 5.1012719318019103e-17},
        {1000000000000, 1000000000000.0, 3.9894228040139945e-07},
        {1000007000000, 999999999999.5, 9.135178676615468e-18},
        {999997000000, 1000000000000.0, 4.431835116392402e-09},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        double chance = sbk_count_weight(cases[i].k, cases[i].mean, 0);
        assert_true(fabs(chance / cases[i].chance - 1) < 1e-13);
    }
}

static void binomial_weights_are_in_proportion_to_gsls_chances(void **state) {
    (void)state;
    for (unsigned k = 0; k <= 200; k++) {
        double ours = sbk_count_weight(k, 50, 200) / sbk_count_weight(50, 50, 200);
        double gsl = gsl_ran_binomial_pdf(k, 0.25, 200) / gsl_ran_binomial_pdf(50, 0.25, 200);
        assert_true(fabs(ours / gsl - 1) < 1e-11);
    }
}

/* The |u| that proposes x. */
static double proposer_of(const sbk_counts *c, double x) {
    double distance = fabs(x - c->mean - c->shift), half_sum = 2 * c->a + c->b / 2 + distance;
    return distance / (half_sum + sqrt(half_sum * half_sum - 2 * c->b * distance));
}

/* The chance of acceptance rises with |u|, so the ends of each count's cell bound it. */
static bool lies_between_squeeze_and_hat(const sbk_counts *c) {
    double deviation = (c->b - 1) / 2.53, stride = ceil(deviation / 16);
    for (int i = -100; i <= 100; i++) {
        double k = floor(c->mean) + i * stride;
        if (k < 0 || (c->trials != 0 && k > c->trials)) continue;
        double weight = sbk_count_weight(k, c->mean, c->trials) / c->top;
        double left = proposer_of(c, k), right = proposer_of(c, k + 1);
        double outer = 0.5 - fmax(left, right);
        double inner = k == floor(c->mean + c->shift) ? 0.5 : 0.5 - fmin(left, right);
        if (weight * (c->a / (outer * outer) + c->b) > 1) return false;
        if (inner >= 0.07 && weight * (c->a / (inner * inner) + c->b) < c->squeeze) return false;
    }
    return true;
}

static void counts_lie_between_squeeze_and_hat(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 5000; i++) {
        double mean = i < 4000 ? 10 + i * 0.0125 : 60 * pow(1e12 / 60, (i - 4000) / 1000.0);
        sbk_counts poisson = sbk_prepare_poisson(mean);
        assert_true(lies_between_squeeze_and_hat(&poisson));
        double p = (double)(1 + next_case(&seed) % 500) / 1000;
        sbk_counts binomial = sbk_prepare_binomial((uint64_t)(mean / p) + 1, p);
        assert_true(lies_between_squeeze_and_hat(&binomial));
    }
}

static void the_published_poisson_hat_and_squeeze_would_fail(void **state) {
    (void)state;
    sbk_counts hat = sbk_prepare_poisson(14.05), squeeze = sbk_prepare_poisson(30.86);
    hat.top = 1.1239 + 1.1328 / (hat.b - 3.4);
    squeeze.top = 1.1239 + 1.1328 / (squeeze.b - 3.4);
    squeeze.squeeze = 0.9277 - 3.6224 / (squeeze.b - 2);
    assert_false(lies_between_squeeze_and_hat(&hat));
    assert_false(lies_between_squeeze_and_hat(&squeeze));
}

/* With 5 * 2^29 as the bound, each run of 8 words covers 5 values. */
static void every_value_below_a_bound_has_equally_many_words(void **state) {
    (void)state;
    uint64_t next_short = 0, next_long = 0;
    for (uint32_t word = 0; word < 8000; word++) {
        uint32_t value;
        uint64_t long_value;
        if (sbk_attempt_below_u32(5ULL << 29, word, &value)) assert_int_equal(value, next_short++);
        if (sbk_attempt_below_u64(5ULL << 61, word, &long_value))
            assert_int_equal(long_value, next_long++);
    }
    assert_true(next_short == 5000 && next_long == 5000);
}

/* Counts the pairs of words that give each value. */
static void assert_table_has_weights(sbk_bank *bank, const double *weights, size_t count) {
    sbk_table *table = NULL;
    sbk_table_view view;
    assert_ok(api->create_table(bank, weights, count, &table, &test_error));
    assert_ok(api->table_view(table, SBK_VIEW_LAYOUT, &view, &test_error));
    size_t size = view.mask + 1ULL;
    long double *chance = host_alloc(size * sizeof *chance), total = 0;
    for (size_t i = 0; i < size; i++) {
        uint64_t threshold = view.entries[i] & ~(uint64_t)view.mask;
        long double kept = threshold * 0x1p-64L;
        chance[sbk_discrete_from_words(view, threshold | i)] += (1 - kept) / size;
        if (threshold) chance[sbk_discrete_from_words(view, (threshold - size) | i)] += kept / size;
        if (i < count) total += weights[i];
    }
    long double relative = 0x1p-52L + count * 0x1p-63L;
    for (size_t i = 0; i < size; i++) {
        long double exact = i < count ? weights[i] / total : 0;
        assert_true(exact == 0 ? chance[i] == 0
                               : fabsl(chance[i] - exact) <= exact * relative + 0x1p-62L);
    }
    free(chance);
    api->destroy_table(table);
}

static void tables_give_each_value_its_share_of_the_words(void **state) {
    (void)state;
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 1);
    sbk_bank *bank = create_bank(&settings, NULL);
    assert_table_has_weights(bank, (double[]){7}, 1);
    assert_table_has_weights(bank, (double[]){0, 0, 3, 0}, 4);
    assert_table_has_weights(bank, (double[]){1, 1, 1, 1}, 4);
    assert_table_has_weights(bank, (double[]){DBL_MAX, DBL_MAX, 1}, 3);
    assert_table_has_weights(bank, (double[]){DBL_TRUE_MIN, 0, 2 * DBL_TRUE_MIN}, 3);
    assert_table_has_weights(bank, (double[]){1e-18, 1}, 2);
    static double one_among_specks[1 << 16];
    for (size_t i = 0; i < COUNT_OF(one_among_specks); i++)
        one_among_specks[i] = i + 1 < COUNT_OF(one_among_specks) ? 1e-19 : 1;
    assert_table_has_weights(bank, one_among_specks, COUNT_OF(one_among_specks));
    uint64_t seed = 2;
    for (int round = 0; round < 300; round++) {
        double weights[300];
        for (int i = 0; i <= round; i++) {
            weights[i] = pow((double)(next_case(&seed) % 50 + (i == 0)), 1 + round % 12);
        }
        assert_table_has_weights(bank, weights, (size_t)round + 1);
    }
    api->destroy(bank);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(poisson_chances_keep_their_digits_at_any_mean),
        cmocka_unit_test(binomial_weights_are_in_proportion_to_gsls_chances),
        cmocka_unit_test(counts_lie_between_squeeze_and_hat),
        cmocka_unit_test(the_published_poisson_hat_and_squeeze_would_fail),
        cmocka_unit_test(every_value_below_a_bound_has_equally_many_words),
        cmocka_unit_test(tables_give_each_value_its_share_of_the_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
