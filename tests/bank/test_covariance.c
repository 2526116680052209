/* Covariances as people have them: rounded, singular, in mixed units, and large. */
#include "tests/bank/cases.h"
#include "tests/support/examples.h"

#include <seedbank/random.h>

#include <stdio.h>
#include <stdlib.h>

static sbk_bank *new_bank(uint32_t device) {
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 1);
    settings.device = device;
    return ready_bank(&settings, NULL);
}

static sbk_status prepare(sbk_bank *bank, const double *covariance, size_t count,
                          sbk_table **table) {
    double *mean = host_alloc(count * sizeof *mean);
    sbk_status status = api->prepare_table(bank, SBK_DIST_MULTIVARIATE_NORMAL, mean, count,
                                           covariance, count * count, table, &test_error);
    free(mean);
    return status;
}

/* A view of a copy on the host, whose entries the caller frees. */
static sbk_table_view prepared_view(const double *covariance, size_t count) {
    sbk_bank *bank = new_bank(test_device);
    sbk_table *table = NULL;
    assert_ok(prepare(bank, covariance, count, &table));
    const sbk_table_view view = view_of(table);
    const size_t bytes = (view.mask + (size_t)1) * sizeof *view.entries;
    uint64_t *entries = host_alloc(bytes);
    device_copy(test_device, entries, view.entries, bytes);
    api->destroy_table(table), api->destroy(bank);
    return sbk_table_view_at(entries, view.mask, view.first);
}

/* The table turns unit vectors into the columns of a factor. Its square has each variance, with 0
 * for a negative one, and each correlation to within `tolerance`. */
static void assert_taken(const double *covariance, size_t count, double tolerance) {
    const sbk_table_view view = prepared_view(covariance, count);
    double *columns = host_alloc(count * count * sizeof *columns);
    for (size_t k = 0; k < count; k++)
        columns[k * count + k] = 1, sbk_correlate_f64(view, columns + k * count);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j <= i; j++) {
            double sum = 0, scale = sqrt(fmax(covariance[i * (count + 1)], 0) *
                                         fmax(covariance[j * (count + 1)], 0));
            for (size_t k = 0; k < count; k++)
                sum += columns[k * count + i] * columns[k * count + j];
            double wanted = scale > 0 ? covariance[i * count + j] : 0;
            assert_true(fabs(sum - wanted) <= (i == j ? 1e-6 : tolerance) * scale);
        }
    }
    free(columns), free((void *)view.entries);
}

static double next_real(uint64_t *seed) { return (double)(int64_t)next_case(seed) * 0x1p-63; }

/* In units from 2^-30 to 2^30. Its sums are exact, so it is the same on every host. */
static double *of_rank(size_t count, size_t rank, uint64_t seed) {
    double *factor = host_alloc(count * rank * sizeof *factor),
           *covariance = host_alloc(count * count * sizeof *covariance);
    for (size_t i = 0; i < count; i++) {
        int unit = (int)(next_case(&seed) % 61) - 30;
        for (size_t k = 0; k < rank; k++)
            factor[i * rank + k] = ldexp(round(1e5 * next_real(&seed)), unit);
    }
    for (size_t i = 0; i < count * count; i++) {
        for (size_t k = 0; k < rank; k++)
            covariance[i] += factor[i / count * rank + k] * factor[i % count * rank + k];
    }
    free(factor);
    return covariance;
}

static double *printed(double *covariance, size_t count) {
    for (size_t i = 0; i < count * count; i++) {
        char text[32];
        snprintf(text, sizeof text, "%.3e", covariance[i]);
        covariance[i] = strtod(text, NULL);
    }
    return covariance;
}

static void four_digits_keep_each_deviation_at_any_rank(void **state) {
    (void)state;
    const size_t counts[] = {2, 3, 5, 12, 33, 70, 150};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        const size_t count = counts[i], ranks[] = {1, 2, count / 2, count - 1};
        for (size_t round = 0; round < 4 * (1 + 100 / count); round++) {
            double *covariance = printed(of_rank(count, ranks[round % 4], round), count);
            assert_taken(covariance, count, 2e-3);
            free(covariance);
        }
    }
}

static void four_digits_of_a_smooth_kernel_are_taken(void **state) {
    (void)state;
    const size_t count = 200;
    double *covariance = host_alloc(count * count * sizeof *covariance);
    for (int length = 5; length <= 500; length *= 10) {
        for (size_t i = 0; i < count; i++) {
            for (size_t j = 0; j < count; j++)
                covariance[i * count + j] = 1.1 * exp(-pow(((double)i - (double)j) / length, 2));
        }
        assert_taken(printed(covariance, count), count, 3e-3);
    }
    free(covariance);
}

static void triangles_that_were_rounded_apart_are_taken(void **state) {
    (void)state;
    assert_taken((const double[]){1.1, 1.001, 1.002, 1.1}, 2, 5e-4);
}

/* As after a Kalman update that observes the last value exactly. */
static void a_cancelled_variance_is_zero_and_leaves_the_others_alone(void **state) {
    (void)state;
    assert_taken((const double[]){1e8, 5e-6, 0, 5e-6, 1e-18, 0, 0, 0, -9e-16}, 3, 1e-14);
    assert_taken((const double[]){4, 1, 2e-16, 1, 9, -4e-16, 0, 1e-16, 0}, 3, 1e-14);
}

static void more_than_rounding_is_refused_in_any_units(void **state) {
    (void)state;
    const double cases[][9] = {
        {1e8, 0, 0, 0, 1e-18, 2e-18, 0, 2e-18, 1e-18},
        {1e8, 0, 0, 0, 0.01, 0, 0, 0, -1},
        {1, 0, 0, 0, 1, 1.01, 0, 1.01, 1},
        {1e8, -0.51, -0.51e-5, -0.51, 1e-8, -0.51e-13, -0.51e-5, -0.51e-13, 1e-18}};
    sbk_bank *bank = new_bank(test_device);
    sbk_table *table = NULL;
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(prepare(bank, cases[i], 3, &table), SBK_ERROR_ARGUMENT, "semidefinite");

    /* Each correlation is small, but the sum of the values would have a variance of -80. */
    const size_t count = 400;
    double *weak = host_alloc(count * count * sizeof *weak);
    for (size_t i = 0; i < count * count; i++) weak[i] = i % (count + 1) ? -0.003 : 1;
    assert_refused(prepare(bank, weak, count, &table), SBK_ERROR_ARGUMENT, "semidefinite");
    assert_null(table);
    free(weak), api->destroy(bank);
}

static uint64_t hash_of_table(double *covariance, size_t count) {
    const sbk_table_view view = prepared_view(covariance, count);
    uint64_t hash = 0;
    for (size_t i = 0; i <= view.mask; i++)
        hash = (hash ^ hash >> 32 ^ view.entries[i]) * 0x100000001B3;
    free(covariance), free((void *)view.entries);
    return hash;
}

static void sound_matrices_keep_the_tables_of_release_1_1(void **state) {
    (void)state;
    assert_int_equal(hash_of_table(of_rank(150, 160, 1), 150), 0x96A8B7347F8ECC69);
    assert_int_equal(hash_of_table(of_rank(1100, 40, 2), 1100), 0x6CD3C4B203C7FB8E);
}

/* These hashes only hold the bits still. The tests above judge the values. */
static void repairs_have_the_same_bits_everywhere(void **state) {
    (void)state;
    assert_int_equal(hash_of_table(printed(of_rank(150, 3, 3), 150), 150), 0x132F3C7DD69EC46F);
    assert_int_equal(hash_of_table(printed(of_rank(150, 140, 4), 150), 150), 0xDC8D80CB127E1244);
}

/* The values are multiples of two normals in turn, so every other one has the same ratio. */
static void thousands_of_values_are_drawn_and_too_many_are_refused_unread(void **state) {
    (void)state;
    const size_t count = 4096, draws = 3;
    double *covariance = host_alloc(count * count * sizeof *covariance);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = i % 2; j < count; j += 2)
            covariance[i * count + j] = (double)((i + 1) * (j + 1));
    }
    sbk_bank *bank = new_bank(test_device);
    sbk_table *table = NULL;
    assert_refused(prepare(bank, NULL, SBK_MAX_CORRELATED + 1, &table), SBK_ERROR_ARGUMENT,
                   "mean must be 1 to");
    assert_ok(prepare(bank, covariance, count, &table));
    sbk_distribution normal = sbk_dist_table(SBK_F64, table);
    normal.kind = SBK_DIST_MULTIVARIATE_NORMAL;
    double *values = fill_to_host(bank, normal, draws * count);
    for (const double *x = values; x < values + draws * count; x += count) {
        assert_true(fabs(x[0]) < 6 && fabs(x[1] / 2) < 6 && x[0] != x[1] / 2);
        for (size_t i = 2; i < count; i++)
            assert_true(fabs(x[i] / (double)(i + 1) - x[i % 2] / (double)(i % 2 + 1)) < 1e-12);
    }
    free(values), free(covariance), api->destroy_table(table), api->destroy(bank);
}

int main(int argc, char **argv) {
    start_tests_on_path(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_digits_keep_each_deviation_at_any_rank),
        cmocka_unit_test(four_digits_of_a_smooth_kernel_are_taken),
        cmocka_unit_test(triangles_that_were_rounded_apart_are_taken),
        cmocka_unit_test(a_cancelled_variance_is_zero_and_leaves_the_others_alone),
        cmocka_unit_test(more_than_rounding_is_refused_in_any_units),
        cmocka_unit_test(sound_matrices_keep_the_tables_of_release_1_1),
        cmocka_unit_test(repairs_have_the_same_bits_everywhere),
        cmocka_unit_test(thousands_of_values_are_drawn_and_too_many_are_refused_unread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
