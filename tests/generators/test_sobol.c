/* Sobol through the table: its points, its scramble and what it refuses. */
#include "tests/generators/points.h"

#include <math.h>

#define WORDS sbk_dist_bits(SBK_U32)

static sbk_bank *sobol_bank(uint32_t generator, uint32_t dimensions, uint64_t seed) {
    sbk_settings settings = sobol_settings(generator, dimensions, seed);
    return ready_bank(&settings, NULL);
}

static const struct {
    uint64_t dimension, index, plain, scrambled;
} answers[] = {
#include "tests/generators/sobol_answers.inc"
};

static void assert_point_is_known(sbk_bank *bank, uint64_t index, uint32_t type, bool is_owen) {
    void *point = points_to_host(bank, sbk_dist_bits(type), index, 1);
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        if (answers[i].index != index) continue;
        uint64_t expected = is_owen ? answers[i].scrambled : answers[i].plain;
        if (type == SBK_U64) {
            assert_int_equal(((uint64_t *)point)[answers[i].dimension], expected);
        } else {
            assert_int_equal(((uint32_t *)point)[answers[i].dimension], expected >> 32);
        }
    }
    free(point);
}

static void points_are_the_known_answers(void **state) {
    (void)state;
    FOR_EACH_SOBOL(g) {
        for (int is_owen = 0; is_owen < 2; is_owen++) {
            sbk_settings settings = sobol_settings(g, 21201, is_owen ? 2026 : 0);
            settings.run = is_owen ? 3 : 0;
            sbk_bank *bank = ready_bank(&settings, NULL);
            /* Every dimension has the indices of the first. */
            for (size_t i = 0; answers[i].dimension == 0; i++) {
                if (g == SBK_SOBOL32 && answers[i].index > UINT32_MAX) continue;
                assert_point_is_known(bank, answers[i].index, SBK_U32, is_owen);
                if (g == SBK_SOBOL64)
                    assert_point_is_known(bank, answers[i].index, SBK_U64, is_owen);
            }
            api->destroy(bank);
        }
    }
}

/* The first two dimensions form a (0, m, 2)-net, and a nested scramble keeps that. */
static void every_dyadic_box_holds_one_point(void **state) {
    (void)state;
    enum { M = 10, N = 1 << M };
    for (uint64_t seed = 0; seed < 4; seed++) {
        sbk_bank *bank = sobol_bank(SBK_SOBOL32, 2, seed);
        uint32_t *x = points_to_host(bank, WORDS, seed * 77 * N, N), *y = x + N;
        for (int k = 0; k <= M; k++) {
            bool is_taken[N] = {false};
            for (size_t i = 0; i < N; i++) {
                uint64_t box =
                    (uint64_t)x[i] >> (32 - k) << (M - k) | (uint64_t)y[i] >> (32 - M + k);
                assert_false(is_taken[box]);
                is_taken[box] = true;
            }
        }
        free(x);
        api->destroy(bank);
    }
}

/* Owen's scramble puts one point in each of n cells, independently and uniformly. The mean of x
 * then has variance 1 / (12 n^3), and is nearly normal. A digital shift gives 1 / (12 n^2), and a
 * linear scramble the right variance with a kurtosis in the hundreds. */
static void runs_have_the_errors_of_a_full_nested_scramble(void **state) {
    (void)state;
    enum { N = 256, DIMENSIONS = 40, RUNS = 250 };
    sbk_settings settings = sobol_settings(SBK_SOBOL32, DIMENSIONS, 1);
    sbk_bank *bank = create_bank(&settings, NULL);
    double sum = 0, squares = 0, fourths = 0, by_run = 0, by_dimension = 0, last[DIMENSIONS] = {0};
    for (; settings.run < RUNS; settings.run++) {
        assert_ok(api->init(bank, &settings, NULL, NULL, &test_error));
        double *u = points_to_host(bank, sbk_dist(SBK_DIST_UNIFORM, SBK_F64, 0, 1), 0, N);
        for (size_t d = 0; d < DIMENSIONS; d++) {
            double z = 0;
            for (size_t i = 0; i < N; i++) z += (u[d * N + i] - 0.5) * sqrt(12.0 * N);
            sum += z, squares += z * z, fourths += z * z * z * z;
            by_run += z * last[d], by_dimension += d ? z * last[d - 1] : 0;
            last[d] = z;
        }
        free(u);
    }
    double n = DIMENSIONS * RUNS, limit = 4 / sqrt(n);
    print_message("mean %.3f, variance %.3f, fourth moment %.3f\n", sum / n, squares / n,
                  fourths / n);
    assert_true(fabs(sum / n) < limit && fabs(by_run / n) < limit &&
                fabs(by_dimension / n) < limit);
    assert_true(fabs(squares / n - 1) < limit * sqrt(2));
    assert_true(fabs(fourths / n - 3) < limit * sqrt(96));
    api->destroy(bank);
}

static double cdf(sbk_distribution d, double x) {
    if (d.kind == SBK_DIST_UNIFORM) return (x - d.a) / (d.b - d.a);
    if (d.kind == SBK_DIST_TRIANGULAR) {
        return x < d.b ? pow(x - d.a, 2) / (d.c - d.a) / (d.b - d.a)
                       : 1 - pow(d.c - x, 2) / (d.c - d.a) / (d.c - d.b);
    }
    if (d.kind == SBK_DIST_EXPONENTIAL) return -expm1(-d.a * x);
    return erfc((d.a - (d.kind == SBK_DIST_LOGNORMAL ? log(x) : x)) / d.b / sqrt(2)) / 2;
}

static const uint32_t real_kinds[] = {SBK_DIST_UNIFORM,     SBK_DIST_NORMAL,
                                      SBK_DIST_NORMAL_ICDF, SBK_DIST_LOGNORMAL,
                                      SBK_DIST_EXPONENTIAL, SBK_DIST_TRIANGULAR};

static sbk_distribution real_distribution(uint32_t kind, bool is_wide) {
    if (kind == SBK_DIST_TRIANGULAR) return triangular(is_wide ? SBK_F64 : SBK_F32, -1, 0.5, 3);
    return sbk_dist(kind, is_wide ? SBK_F64 : SBK_F32, 0.5, kind == SBK_DIST_EXPONENTIAL ? 0 : 2);
}

static void values_invert_their_cdf_at_the_coordinate(void **state) {
    (void)state;
    enum { N = 1000 };
    for (uint32_t variant = 0; variant < 8; variant++) {
        sbk_settings settings = sobol_settings(SBK_SOBOL32 + variant % 2, 2, variant / 2 % 2);
        settings.mode = variant / 4;
        sbk_bank *bank = ready_bank(&settings, NULL);
        uint32_t *words = points_to_host(bank, WORDS, 0, N);
        for (size_t k = 0; k < 2 * COUNT_OF(real_kinds); k++) {
            sbk_distribution d = real_distribution(real_kinds[k / 2], k % 2);
            void *values = points_to_host(bank, d, 0, N);
            for (size_t i = 0; i < (size_t)2 * N; i++) {
                double x = real_at(values, d.type, i), error = cdf(d, x) - ldexp(words[i], -32);
                assert_true(isfinite(x) && fabs(error) < (k % 2 ? 0x1.1p-32 : 3e-7));
            }
            free(values);
        }
        free(words);
        api->destroy(bank);
    }
}

/* The whole comes from the CPU, so on a GPU this also compares the two. */
static void any_range_at_any_address_is_a_part_of_the_whole(void **state) {
    (void)state;
    enum { WHOLE = 40000, DIMENSIONS = 3 };
    static const uint64_t counts[] = {0, 1, 3, 1025, 8191, 8192, 16384, 16385, 33001};
    uint64_t chooser = 1;
    for (uint32_t variant = 0; variant < 8 * (1 + COUNT_OF(real_kinds)); variant++) {
        uint32_t g = SBK_SOBOL32 + variant % 2, k = variant / 4;
        sbk_distribution d = sbk_dist_bits(k % 2 && g == SBK_SOBOL64 ? SBK_U64 : SBK_U32);
        if (k >= 2) d = real_distribution(real_kinds[k / 2 - 1], k % 2);
        sbk_settings settings = sobol_settings(g, DIMENSIONS, variant / 2 % 2);
        sbk_bank *bank = ready_bank(&settings, NULL);
        settings.device = SBK_DEVICE_CPU;
        sbk_bank *on_cpu = ready_bank(&settings, NULL);
        /* For sobol64 the range crosses 2^32. */
        uint64_t start = g == SBK_SOBOL64 ? UINT32_MAX - 5000 : 0;
        size_t width = type_bytes(d.type);
        char *whole = points_to_host(on_cpu, d, start, WHOLE);
        for (size_t c = 0; c < COUNT_OF(counts); c++) {
            uint64_t count = counts[c], first = (c + k) % 3 ? next_case(&chooser) % 6000 : 0;
            char *part =
                points_within(bank, d, start + first, count, 16 + next_case(&chooser) % 32);
            for (size_t dimension = 0; dimension < DIMENSIONS; dimension++) {
                assert_memory_equal(part + dimension * count * width,
                                    whole + (dimension * WHOLE + first) * width, count * width);
            }
            free(part);
        }
        free(whole);
        api->destroy(on_cpu);
        api->destroy(bank);
    }
}

static void cpu_threads_give_the_same_bits(void **state) {
    (void)state;
    enum { DIMENSIONS = 5, COUNT = 200003 };
    sbk_settings settings = sobol_settings(SBK_SOBOL32, DIMENSIONS, 1);
    sbk_bank *plain = ready_bank(&settings, NULL);
    settings.device = SBK_DEVICE_CPU, settings.threads = 3;
    sbk_bank *threaded = ready_bank(&settings, NULL);
    assert_same_and_free(points_to_host(plain, WORDS, 9, COUNT),
                         points_to_host(threaded, WORDS, 9, COUNT),
                         sizeof(uint32_t) * DIMENSIONS * COUNT);
    api->destroy(plain);
    api->destroy(threaded);
}

static void offsets_move_the_first_point_and_a_clone_keeps_them(void **state) {
    (void)state;
    sbk_settings settings = sobol_settings(SBK_SOBOL64, 2, 5);
    sbk_bank *plain = ready_bank(&settings, NULL), *clone = NULL;
    settings.offset = 1000, settings.fill_offset = 30;
    sbk_bank *moved = ready_bank(&settings, NULL);
    assert_ok(api->clone(moved, &clone, NULL, &test_error));
    api->destroy(moved);
    assert_same_and_free(points_to_host(clone, WORDS, 4, 50),
                         points_to_host(plain, WORDS, 1034, 50), 400);
    api->destroy(clone);
    api->destroy(plain);
}

static void own_vectors_outlast_init_until_they_are_reset(void **state) {
    (void)state;
    /* With these vectors a coordinate is its index's Gray code. */
    uint64_t vectors[64], constant = 0xABCD000000000000U;
    for (int k = 0; k < 64; k++) vectors[k] = UINT64_C(1) << k;
    sbk_bank *bank = sobol_bank(SBK_SOBOL64, 1, 0);
    assert_ok(api->set_sobol_directions(bank, vectors, &constant, 1, 64, NULL, &test_error));
    assert_ok(api->init(bank, NULL, NULL, NULL, &test_error));
    uint64_t *x = points_to_host(bank, sbk_dist_bits(SBK_U64), 0, 100);
    for (uint64_t i = 0; i < 100; i++) assert_int_equal(x[i], i ^ i >> 1 ^ constant);
    free(x);

    assert_refused(api->set_sobol_directions(bank, vectors, NULL, 2, 64, NULL, &test_error),
                   SBK_ERROR_ARGUMENT, "2 dimensions of 64 bits, but the bank has 1 of 64");
    assert_refused(api->set_sobol_directions(bank, vectors, NULL, 1, 32, NULL, &test_error),
                   SBK_ERROR_ARGUMENT, "1 dimensions of 32 bits");
    assert_ok(api->set_sobol_directions(bank, NULL, NULL, 1, 64, NULL, &test_error));
    const uint32_t halves_and_quarters[] = {0, 0x80000000U, 0xC0000000U, 0x40000000U};
    uint32_t *words = points_to_host(bank, WORDS, 0, 4);
    assert_memory_equal(words, halves_and_quarters, sizeof halves_and_quarters);
    free(words);
    api->destroy(bank);
}

static void running_past_the_last_point_is_an_error(void **state) {
    (void)state;
    sbk_distribution d = WORDS;
    void *out = device_alloc(test_device, 64);
    FOR_EACH_SOBOL(g) {
        uint64_t last = g == SBK_SOBOL32 ? UINT32_MAX : UINT64_MAX;
        sbk_settings settings = sobol_settings(g, 1, 0);
        sbk_bank *bank = ready_bank(&settings, NULL);
        assert_ok(api->points(bank, &d, out, last - 3, 4, NULL, &test_error));
        assert_refused(api->points(bank, &d, out, last - 3, 5, NULL, &test_error),
                       SBK_ERROR_ARGUMENT, "past the last point");
        assert_refused(api->points(bank, &d, out, 2, UINT64_MAX, NULL, &test_error),
                       SBK_ERROR_ARGUMENT, "past the last point");
        settings.offset = last - 1, settings.fill_offset = 1;
        assert_ok(api->init(bank, &settings, NULL, NULL, &test_error));
        assert_refused(api->points(bank, &d, out, 1, 1, NULL, &test_error), SBK_ERROR_ARGUMENT,
                       "past the last point");
        settings.fill_offset = 2;
        assert_refused(api->init(bank, &settings, NULL, NULL, &test_error), SBK_ERROR_SETTINGS,
                       "past the last point");
        assert_ok(api->points(bank, &d, out, 0, 1, NULL, &test_error));
        api->destroy(bank);
    }
    device_free(test_device, out);
}

static void what_cannot_apply_is_refused_with_the_reason(void **state) {
    (void)state;
    sbk_settings settings = sobol_settings(SBK_SOBOL32, 1, 0);
    sbk_bank *bank = create_bank(&settings, NULL);
    void *out = device_alloc(test_device, 64);
    sbk_distribution d = WORDS;
    sbk_error *e = &test_error;
    assert_refused(api->points(bank, &d, out, 0, 1, NULL, e), SBK_ERROR_UNINITIALISED, "init");
    sbk_stream_ids ids = sbk_strided_ids(0, 0, 1);
    assert_refused(api->init(bank, NULL, &ids, NULL, e), SBK_ERROR_UNSUPPORTED, "pass no ids");
    assert_ok(api->init(bank, NULL, NULL, NULL, e));

    const sbk_status no = SBK_ERROR_UNSUPPORTED;
    assert_refused(api->draw(bank, &d, out, 1, NULL, e), no, "draw needs streams");
    assert_refused(api->fill(bank, &d, out, 1, NULL, e), no, "fill needs streams");
    assert_refused(api->skip(bank, 1, NULL, e), no, "skip needs streams");
    assert_refused(api->gather(bank, NULL, 1, out, 0, NULL, e), no, "gather needs streams");
    assert_refused(api->scatter(bank, NULL, 1, out, 0, NULL, e), no, "scatter needs streams");
    assert_refused(api->points(bank, &d, NULL, 0, 1, NULL, e), SBK_ERROR_ARGUMENT, "out is NULL");
    assert_refused(api->points(bank, NULL, out, 0, 1, NULL, e), SBK_ERROR_ARGUMENT, "NULL");
    const struct {
        sbk_distribution d;
        const char *reason;
    } unfit[] = {{sbk_dist(SBK_DIST_GAMMA, SBK_F32, 2, 1), "rejection"},
                 {sbk_dist(SBK_DIST_POISSON, SBK_U32, 2, 0), "rejection"},
                 {sbk_dist_below(SBK_U32, 6), "rejection"},
                 {sbk_dist(SBK_DIST_DIRECTION, SBK_F32, 0, 0), "one coordinate"},
                 {sbk_dist_bits(SBK_U64), "use sobol64"}};
    for (size_t i = 0; i < COUNT_OF(unfit); i++)
        assert_refused(api->points(bank, &unfit[i].d, out, 0, 1, NULL, e), no, unfit[i].reason);
    api->destroy(bank);

    settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 1);
    bank = ready_bank(&settings, NULL);
    assert_refused(api->points(bank, &d, out, 0, 1, NULL, e), no, "holds philox streams");
    assert_refused(api->set_sobol_directions(bank, NULL, NULL, 1, 32, NULL, e), no, "philox");
    api->destroy(bank);
    device_free(test_device, out);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_are_the_known_answers),
        cmocka_unit_test(every_dyadic_box_holds_one_point),
        cmocka_unit_test(runs_have_the_errors_of_a_full_nested_scramble),
        cmocka_unit_test(values_invert_their_cdf_at_the_coordinate),
        cmocka_unit_test(any_range_at_any_address_is_a_part_of_the_whole),
        cmocka_unit_test(cpu_threads_give_the_same_bits),
        cmocka_unit_test(offsets_move_the_first_point_and_a_clone_keeps_them),
        cmocka_unit_test(own_vectors_outlast_init_until_they_are_reset),
        cmocka_unit_test(running_past_the_last_point_is_an_error),
        cmocka_unit_test(what_cannot_apply_is_refused_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
