/* Arrays of parameters: their strides and types, and bad elements. */
#include "tests/bank/cases.h"
#include "tests/support/examples.h"

#include <seedbank/random.h>

#include <stdlib.h>

enum { SLOTS = 40, ROWS = 3, DRAWS = SLOTS * ROWS };

static sbk_bank *new_bank(void) {
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, SLOTS);
    return ready_bank(&settings, NULL);
}

static uint64_t bad_draws_of(sbk_bank *bank) {
    uint64_t count = 99;
    assert_ok(api->count_bad_draws(bank, &count, NULL, &test_error));
    return count;
}

/* A binomial that always succeeds gives its trials back. */
static void strides_choose_each_draws_element(void **state) {
    (void)state;
    const int64_t strides[][2] = {{1, 0}, {0, 0}, {0, 1}, {1, SLOTS}, {ROWS, 1}, {-1, 2}, {2, -3}};
    int32_t numbers[4 * DRAWS];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) numbers[i] = (int32_t)i;
    int32_t *on_device = device_clone(test_device, numbers, sizeof numbers);
    sbk_bank *bank = new_bank();
    for (size_t s = 0; s < COUNT_OF(strides); s++) {
        sbk_distribution d = sbk_dist_binomial(SBK_I32, 0, 1);
        d.each[0] =
            (sbk_parameter_array){on_device + DRAWS, strides[s][0], strides[s][1], SBK_I32, 0};
        int32_t *drawn = draw_to_host(bank, d, ROWS);
        d.each[0].row_stride = 0;
        int32_t *filled = fill_to_host(bank, d, DRAWS - 1);
        for (int64_t k = 0; k < DRAWS - 1; k++) {
            assert_int_equal(drawn[k],
                             DRAWS + k % SLOTS * strides[s][0] + k / SLOTS * strides[s][1]);
            assert_int_equal(filled[k], DRAWS + k * strides[s][0]);
        }
        free(drawn), free(filled);
    }
    device_free(test_device, on_device), api->destroy(bank);
}

static void an_element_of_any_type_gives_what_a_fixed_parameter_does(void **state) {
    (void)state;
    const void *const sevens[] = {&(uint32_t){7}, &(uint64_t){7}, &(float){7},
                                  &(double){7},   &(int32_t){7},  &(int64_t){7}};
    for (uint32_t type = SBK_U32; type <= SBK_I64; type++) {
        sbk_bank *fixed = new_bank(), *varying = new_bank();
        sbk_distribution d = sbk_dist(SBK_DIST_GAMMA, SBK_F32, 0.1, 7),
                         each = sbk_dist(SBK_DIST_GAMMA, SBK_F32, 0.1, NAN);
        void *seven = device_clone(test_device, sevens[type], type_bytes(type));
        each.each[1] = (sbk_parameter_array){seven, 0, 0, type, 0};
        assert_same_and_free(draw_to_host(fixed, d, ROWS), draw_to_host(varying, each, ROWS),
                             DRAWS * sizeof(float));
        assert_same_and_free(fill_to_host(fixed, d, 55), fill_to_host(varying, each, 55),
                             55 * sizeof(float));
        device_free(test_device, seven), api->destroy(fixed), api->destroy(varying);
    }
}

static void means_and_shapes_give_the_same_in_any_type(void **state) {
    (void)state;
    enum { COUNT = 300 * SLOTS + 7 };
    static float singles[COUNT];
    static double doubles[COUNT];
    static int32_t integers[COUNT];
    for (int32_t i = 0; i < COUNT; i++) doubles[i] = singles[i] = (float)(integers[i] = 1 + i % 23);
    const uint32_t types[] = {SBK_I32, SBK_F32, SBK_F64};
    void *arrays[] = {device_clone(test_device, integers, sizeof integers),
                      device_clone(test_device, singles, sizeof singles),
                      device_clone(test_device, doubles, sizeof doubles)};
    for (uint32_t type = SBK_U32; type <= SBK_F64; type++) {
        sbk_distribution d = type < SBK_F32 ? sbk_dist(SBK_DIST_POISSON, type, 0, 0)
                                            : sbk_dist(SBK_DIST_GAMMA, type, 0, 3),
                         whole = d;
        whole.each[0] = sbk_each(arrays[0], SBK_I32);
        for (size_t k = 1; k < COUNT_OF(types); k++) {
            sbk_bank *one = new_bank(), *other = new_bank();
            d.each[0] = sbk_each(arrays[k], types[k]);
            assert_same_and_free(fill_to_host(one, whole, COUNT), fill_to_host(other, d, COUNT),
                                 COUNT * type_bytes(type));
            assert_same_and_free(draw_to_host(one, whole, ROWS), draw_to_host(other, d, ROWS),
                                 DRAWS * type_bytes(type));
            api->destroy(one), api->destroy(other);
        }
    }
    for (size_t k = 0; k < COUNT_OF(types); k++) device_free(test_device, arrays[k]);
}

static void an_array_with_no_data_is_refused(void **state) {
    (void)state;
    sbk_bank *bank = new_bank();
    sbk_distribution d = sbk_dist(SBK_DIST_POISSON, SBK_U32, 0, 0);
    d.each[0] = sbk_each(NULL, SBK_F32);
    assert_refused(api->fill(bank, &d, NULL, 0, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "data of each[0] is NULL");
    d.each[0] = (sbk_parameter_array){0}, d.each[3].reserved = 1;
    assert_refused(api->fill(bank, &d, NULL, 0, NULL, &test_error), SBK_ERROR_ARGUMENT, "each[3]");
    api->destroy(bank);
}

static void values_may_replace_their_own_parameters(void **state) {
    (void)state;
    double shapes[DRAWS], replaced[DRAWS];
    for (size_t i = 0; i < DRAWS; i++) shapes[i] = 1 + (double)i / 100;
    sbk_bank *apart = new_bank(), *in_place = new_bank();
    double *array = device_clone(test_device, shapes, sizeof shapes);
    sbk_distribution d = sbk_dist(SBK_DIST_VONMISES, SBK_F64, 0, 0);
    d.each[1] = sbk_each(array, SBK_F64);
    double *expected = fill_to_host(apart, d, DRAWS);
    assert_ok(api->fill(in_place, &d, array, DRAWS, NULL, &test_error));
    device_copy(test_device, replaced, array, sizeof replaced);
    assert_memory_equal(replaced, expected, sizeof replaced);
    free(expected), device_free(test_device, array), api->destroy(apart), api->destroy(in_place);
}

typedef struct bad_case {
    sbk_distribution d;
    uint32_t parameter, type;
    uint64_t sound, bad; /* patterns */
    const char *words;
} bad_case;

/* On a GPU, the bad draw is marked and takes no words, so its slot's next is what it would have
 * been. */
static void check_bad_element(bad_case c) {
    enum { BAD = SLOTS + 3 };
    const size_t width = type_bytes(c.d.type), values = draw_values_of(c.d);
    uint64_t elements[DRAWS];
    for (size_t i = 0; i < DRAWS; i++) elements[i] = c.sound;
    uint64_t *array = device_clone(test_device, elements, sizeof elements);
    c.d.size = sizeof c.d, c.d.each[c.parameter] = sbk_each(array, c.type);
    sbk_bank *bank = new_bank(), *twin = new_bank();
    char *expected = fill_to_host(twin, c.d, DRAWS * values), *found;
    device_copy(test_device, array + BAD, &c.bad, sizeof c.bad);
    if (test_device == SBK_DEVICE_CPU) {
        found = host_alloc(DRAWS * values * width);
        assert_refused(api->fill(bank, &c.d, found, DRAWS * values, NULL, &test_error),
                       SBK_ERROR_ARGUMENT, c.words);
        assert_non_null(strstr(test_error.message, "at index 43 of"));
        for (size_t i = 0; i < DRAWS * values * width; i++) assert_int_equal(found[i], 0);
        free(found), array[BAD] = c.sound;
    } else {
        const size_t bytes = values * width;
        uint64_t mark = c.d.type == SBK_F32   ? SBK_NAN_F32
                        : c.d.type == SBK_F64 ? SBK_NAN_F64
                                              : SBK_NO_COUNT;
        memcpy(expected + (BAD + SLOTS) * bytes, expected + BAD * bytes, bytes);
        for (size_t v = 0; v < values; v++)
            memcpy(expected + BAD * bytes + v * width, &mark, width);
    }
    assert_same_and_free(fill_to_host(bank, c.d, DRAWS * values), expected, DRAWS * values * width);
    assert_int_equal(bad_draws_of(bank), test_device == SBK_DEVICE_CUDA);
    assert_int_equal(bad_draws_of(twin), 0);
    device_free(test_device, array), api->destroy(bank), api->destroy(twin);
}

#define REALS(sound, bad) SBK_F64, sbk_pattern_of_f64(sound), sbk_pattern_of_f64(bad)

static void a_bad_element_is_named_or_marked(void **state) {
    (void)state;
    sbk_bank *bank = new_bank();
    sbk_table *urn = example_table(bank, SBK_DIST_MULTIVARIATE_HYPERGEOMETRIC);
    const bad_case cases[] = {
        {{.kind = SBK_DIST_POISSON, .type = SBK_U32}, 0, REALS(30, -1), "mean is -1"},
        {{.kind = SBK_DIST_POISSON, .type = SBK_I32}, 0, REALS(3, 3e9), "i32 is too narrow"},
        {{.kind = SBK_DIST_POISSON, .type = SBK_U64}, 0, REALS(30, NAN), "mean is nan"},
        {{.kind = SBK_DIST_GAMMA, .type = SBK_F32, .b = 1}, 0, REALS(2, 0), "shape is 0"},
        {{.kind = SBK_DIST_GAMMA, .type = SBK_F32, .a = 1}, 1, REALS(2, 1e39), "f32 is too narrow"},
        {{.kind = SBK_DIST_RAYLEIGH, .type = SBK_F32}, 0, REALS(2, 1e-50), "f32 is too narrow"},
        {{.kind = SBK_DIST_NORMAL, .type = SBK_F64}, 1, REALS(2, INFINITY), "deviation is inf"},
        {{.kind = SBK_DIST_UNIFORM, .type = SBK_F64, .a = 1},
         1,
         REALS(2, 0.5),
         "low must be below high"},
        {{.kind = SBK_DIST_BELOW, .type = SBK_U64}, 0, SBK_I64, 5, UINT64_MAX, "bound is -1"},
        {{.kind = SBK_DIST_INTEGERS, .type = SBK_I64}, 1, SBK_U64, 5, 1ULL << 63, "below 2^63"},
        {{.kind = SBK_DIST_HYPERGEOMETRIC, .type = SBK_U32, .i = 3, .j = 4},
         2,
         SBK_U64,
         5,
         8,
         "at most good + bad"},
        {{.kind = SBK_DIST_MULTIVARIATE_HYPERGEOMETRIC, .type = SBK_I64, .table = urn},
         0,
         SBK_I64,
         9,
         56,
         "sum of the colours"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) check_bad_element(cases[i]);
    api->destroy_table(urn), api->destroy(bank);
}

static void arrays_that_cannot_be_read_are_refused(void **state) {
    (void)state;
    sbk_bank *bank = new_bank();
    char *memory = device_alloc(test_device, DRAWS * sizeof(double));
    const struct {
        uint32_t kind, parameter;
        sbk_parameter_array array;
        const char *words;
    } cases[] = {
        {SBK_DIST_POISSON, 1, {memory, 1, 0, SBK_F64, 0}, "no parameter there"},
        {SBK_DIST_PERMUTATION, 0, {memory, 1, 0, SBK_U64, 0}, "no parameter there"},
        {SBK_DIST_BELOW, 0, {memory, 1, 0, SBK_F64, 0}, "must hold integers"},
        {SBK_DIST_POISSON, 0, {memory, 1, 0, 6, 0}, "six types"},
        {SBK_DIST_POISSON, 0, {memory, 1, 0, SBK_F64, 1}, "reserved"},
        {SBK_DIST_POISSON, 0, {memory + 4, 1, 0, SBK_F64, 0}, "not aligned"},
        {SBK_DIST_POISSON, 0, {memory, 1, 1, SBK_F64, 0}, "a fill has no rows"},
        {SBK_DIST_POISSON, 0, {memory, INT64_MIN, 0, SBK_F64, 0}, "overflow"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sbk_distribution d = sbk_dist(cases[i].kind, SBK_U64, 0, 0);
        d.each[cases[i].parameter] = cases[i].array;
        assert_refused(api->fill(bank, &d, memory, DRAWS, NULL, &test_error), SBK_ERROR_ARGUMENT,
                       cases[i].words);
    }
    sbk_settings settings = test_settings(SBK_SOBOL32, SBK_MODE_PORTABLE, 0, 0);
    sbk_bank *sobol = ready_bank(&settings, NULL);
    sbk_distribution d = sbk_dist(SBK_DIST_RAYLEIGH, SBK_F64, 1, 0);
    d.each[0] = sbk_each(&d.a, SBK_F64);
    assert_refused(api->points(sobol, &d, memory, 0, 1, NULL, &test_error), SBK_ERROR_UNSUPPORTED,
                   "only draw and fill");
    if (test_device == SBK_DEVICE_CUDA)
        assert_refused(api->fill(bank, &d, memory, 1, NULL, &test_error), SBK_ERROR_ARGUMENT,
                       "scale is in host memory");
    device_free(test_device, memory), api->destroy(bank), api->destroy(sobol);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strides_choose_each_draws_element),
        cmocka_unit_test(an_element_of_any_type_gives_what_a_fixed_parameter_does),
        cmocka_unit_test(means_and_shapes_give_the_same_in_any_type),
        cmocka_unit_test(an_array_with_no_data_is_refused),
        cmocka_unit_test(values_may_replace_their_own_parameters),
        cmocka_unit_test(a_bad_element_is_named_or_marked),
        cmocka_unit_test(arrays_that_cannot_be_read_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
