/* Draws of many values against the inline calls, at the sizes where a GPU changes how its threads
 * share the work. */
#include "tests/bank/cases.h"

#include <seedbank/random.h>

#include <stdlib.h>
#include <string.h>

#define MOST_SLOTS 60001

/* A distribution, with its table on the device under test and on the host. */
typedef struct vectors {
    sbk_distribution d;
    size_t values;
    sbk_table *on_device, *on_host;
    sbk_table_view table;
} vectors;

static sbk_bank *host_bank, *device_bank;

static vectors without_table(uint32_t kind, size_t values) {
    vectors v = {.d = sbk_dist(kind, SBK_F32, 0, 0), .values = values};
    if (kind == SBK_DIST_PERMUTATION) v.d.n = values;
    return v;
}

/* It frees the lists. */
static vectors with_table(uint32_t kind, size_t values, double *first, double *second) {
    vectors v = without_table(kind, values);
    const size_t seconds = second ? values * values : 0;
    assert_ok(api->prepare_table(device_bank, kind, first, values, second, seconds, &v.on_device,
                                 &test_error));
    assert_ok(api->prepare_table(host_bank, kind, first, values, second, seconds, &v.on_host,
                                 &test_error));
    assert_ok(api->table_view(v.on_host, SBK_VIEW_LAYOUT, &v.table, &test_error));
    v.d.table = v.on_device;
    free(first), free(second);
    return v;
}

static void destroy(vectors v) { api->destroy_table(v.on_device), api->destroy_table(v.on_host); }

static double *numbers_between(size_t count, double low, double high) {
    double *numbers = host_alloc(count * sizeof *numbers);
    uint64_t seed = count;
    for (size_t i = 0; i < count; i++)
        numbers[i] = low + (high - low) * (double)(next_case(&seed) >> 11) * 0x1p-53;
    return numbers;
}

/* Two common causes, and `own` variance in each value. That makes the pivots come in no order. */
static vectors correlated(size_t values, double own) {
    double *causes = numbers_between(2 * values, -1, 1),
           *matrix = host_alloc(values * values * sizeof *matrix);
    for (size_t i = 0; i < values; i++) {
        for (size_t j = 0; j < values; j++)
            matrix[i * values + j] = causes[2 * i] * causes[2 * j] +
                                     causes[2 * i + 1] * causes[2 * j + 1] + (i == j ? own : 0);
    }
    free(causes);
    return with_table(SBK_DIST_MULTIVARIATE_NORMAL, values, numbers_between(values, -3, 3), matrix);
}

static vectors paths(size_t values) {
    double *times = numbers_between(values, 0.1, 1);
    if (values % 2 == 0) times[0] = 0;
    for (size_t i = 1; i < values; i++) times[i] += times[i - 1];
    return with_table(SBK_DIST_BROWNIAN, values, times, NULL);
}

#define COPY_OUT(type, call)                                                                       \
    {                                                                                              \
        const type made = call;                                                                    \
        memcpy(out, &made, sizeof made);                                                           \
    }

/* `out` has room for 64 bits a value. */
static void draw_inline(const vectors *v, sbk_rng *rng, void *out) {
    const bool is_wide = type_bytes(v->d.type) == sizeof(double);
    switch (v->d.kind) {
    case SBK_DIST_MULTIVARIATE_NORMAL:
        is_wide ? sbk_multivariate_normal_f64(rng, v->table, out)
                : sbk_multivariate_normal_f32(rng, v->table, out);
        break;
    case SBK_DIST_BROWNIAN:
        is_wide ? sbk_brownian_f64(rng, v->table, out) : sbk_brownian_f32(rng, v->table, out);
        break;
    case SBK_DIST_DIRICHLET:
        is_wide ? sbk_dirichlet_f64(rng, v->table, out) : sbk_dirichlet_f32(rng, v->table, out);
        break;
    case SBK_DIST_GAMMA:
        if (is_wide) COPY_OUT(double, sbk_gamma_f64(rng, v->d.a, v->d.b))
        if (!is_wide) COPY_OUT(float, sbk_gamma_f32(rng, (float)v->d.a, (float)v->d.b))
        break;
    case SBK_DIST_BALL:
        if (is_wide) COPY_OUT(sbk_f64x3, sbk_ball_f64(rng))
        if (!is_wide) COPY_OUT(sbk_f32x3, sbk_ball_f32(rng))
        break;
    case SBK_DIST_ROTATION:
        if (is_wide) COPY_OUT(sbk_f64x4, sbk_rotation_f64(rng))
        if (!is_wide) COPY_OUT(sbk_f32x4, sbk_rotation_f32(rng))
        break;
    default:
        assert_true(sbk_without_replacement(rng, v->d.i != 0 ? (uint64_t)v->d.i : v->values,
                                            v->values, out));
        for (size_t i = 0; !is_wide && i < v->values; i++) {
            const uint32_t narrow = (uint32_t)((uint64_t *)out)[i];
            memcpy((char *)out + i * sizeof narrow, &narrow, sizeof narrow);
        }
    }
}

/* The rngs that a call should draw from. */
typedef struct model {
    size_t slots, next_slot;
    uint64_t ids[MOST_SLOTS];
    sbk_rng rngs[MOST_SLOTS];
} model;

static model m;

static void name_slots(size_t slots, bool has_vacancies) {
    m.slots = slots, m.next_slot = 0;
    for (size_t i = 0; i < slots; i++) m.ids[i] = has_vacancies && i % 3 == 1 ? SBK_VACANT : 7 * i;
}

/* `draws` is in all for a fill, and from each slot otherwise. It frees what was found. */
static void assert_as_inline(const vectors *v, size_t draws, bool is_fill, char *found) {
    const size_t width = type_bytes(v->d.type), turns = is_fill ? draws : draws * m.slots;
    char *expected = host_alloc(v->values * sizeof(uint64_t));
    for (size_t turn = 0; turn < turns; turn++) {
        const size_t slot = (turn + (is_fill ? m.next_slot : 0)) % m.slots;
        memset(expected, UNWRITTEN, v->values * width);
        if (m.ids[slot] != SBK_VACANT) draw_inline(v, &m.rngs[slot], expected);
        for (size_t i = 0; i < v->values; i++) {
            const size_t place =
                is_fill ? turn * v->values + i : (turn / m.slots * v->values + i) * m.slots + slot;
            if (memcmp(found + place * width, expected + i * width, width) != 0)
                fail_msg("kind %u, type %u: value %zu of %zu differs in turn %zu of a %s from %zu "
                         "slots of generator %u",
                         v->d.kind, v->d.type, i, v->values, turn, is_fill ? "fill" : "draw",
                         m.slots, m.rngs[slot].generator);
        }
    }
    if (is_fill) m.next_slot = (m.next_slot + draws) % m.slots;
    free(expected), free(found);
}

static void check_call(sbk_bank *bank, const vectors *v, size_t draws, bool is_fill) {
    assert_as_inline(v, draws, is_fill,
                     write_to_host(bank, v->d, draws * v->values, is_fill, draws % 4));
}

/* A word from each slot shows where it stands, and leaves Philox inside a block. */
static void check_next_words(sbk_bank *bank) {
    uint32_t *words = draw_to_host(bank, sbk_dist_bits(SBK_U32), 1);
    for (size_t slot = 0; slot < m.slots; slot++) {
        if (m.ids[slot] != SBK_VACANT) assert_int_equal(words[slot], sbk_bits_u32(&m.rngs[slot]));
    }
    free(words);
}

static void check_bank(const vectors *v, uint32_t generator, size_t rounds, bool is_listed) {
    sbk_settings settings = test_settings(generator, SBK_MODE_PORTABLE, 11, m.slots);
    const sbk_stream_ids ids =
        is_listed ? sbk_explicit_ids(m.slots, m.ids) : sbk_strided_ids(m.slots, 0, 7);
    sbk_bank *bank = ready_bank(&settings, &ids);
    settings.device = SBK_DEVICE_CPU;
    sbk_bank *twin = ready_bank(&settings, &ids);
    sbk_view view;
    assert_ok(api->view(twin, SBK_VIEW_LAYOUT, SBK_ALL_RNG_GENERATORS, &view, &test_error));
    for (size_t slot = 0; slot < m.slots; slot++) m.rngs[slot] = sbk_load(view, generator, slot);

    check_call(bank, v, m.slots * 2 / 3 + 1, true);
    check_next_words(bank);
    check_call(bank, v, rounds * m.slots - m.slots / 2, true);
    check_call(bank, v, rounds, false);
    check_call(bank, v, 1, true);
    check_next_words(bank);
    api->destroy(bank), api->destroy(twin);
}

static void check_keyed(const vectors *v, size_t rounds, bool is_fill) {
    const sbk_key key = {0x0123456789ABCDEF};
    const size_t step = 5, draws = is_fill ? rounds * m.slots - m.slots / 2 : rounds,
                 bytes = rounds * m.slots * v->values * type_bytes(v->d.type);
    char *found = memset(host_alloc(bytes), UNWRITTEN, bytes);
    void *out = device_clone(test_device, found, bytes),
         *list = device_clone(test_device, m.ids, m.slots * sizeof *m.ids);
    const sbk_stream_ids ids = sbk_explicit_ids(m.slots, list);
    assert_ok((is_fill ? api->fill_keyed : api->draw_keyed)(
        device_bank, &key, &ids, step, &v->d, out, draws * v->values, NULL, &test_error));
    device_copy(test_device, found, out, bytes);
    device_free(test_device, out), device_free(test_device, list);
    m.next_slot = 0;
    for (size_t slot = 0; slot < m.slots; slot++) m.rngs[slot] = sbk_keyed(key, m.ids[slot], step);
    assert_as_inline(v, draws, is_fill, found);
}

/* In both widths. The recurrences take turns, and so do the vacancies. */
static void check(vectors v, size_t slots, size_t rounds) {
    static uint32_t turn;
    const uint32_t generators[] = {SBK_XOSHIRO128, SBK_XORWOW, SBK_MRG32K3A};
    const bool is_count = v.d.n != 0;
    for (int is_wide = 0; is_wide < 2; is_wide++, turn++) {
        v.d.type = is_count ? (is_wide ? SBK_U64 : SBK_I32) : (is_wide ? SBK_F64 : SBK_F32);
        const bool has_vacancies = turn / 2 % 2 == turn % 2;
        name_slots(slots, has_vacancies);
        check_bank(&v, SBK_PHILOX, rounds, has_vacancies);
        name_slots(slots, !has_vacancies);
        check_bank(&v, generators[turn % COUNT_OF(generators)], rounds, !has_vacancies);
        check_keyed(&v, rounds, turn % 3 == 0);
    }
}

/* From one long stream, from a few, and from more than a block of threads has. */
static void check_each_shape(vectors v) {
    check(v, 1, 2 + 2000 / v.values), check(v, 5, 2 + 1100 / v.values);
    if (v.values < 70) check(v, 301, 2);
    destroy(v);
}

static void points_in_a_ball_and_rotations_are_the_inline_calls(void **state) {
    (void)state;
    check_each_shape(without_table(SBK_DIST_BALL, 3));
    check_each_shape(without_table(SBK_DIST_ROTATION, 4));
}

static void multivariate_normals_are_the_inline_calls(void **state) {
    (void)state;
    const size_t sizes[] = {1, 2, 3, 6, 16, 17, 35, 64, 65, 128, 129, 257, 531};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) check_each_shape(correlated(sizes[i], 0.1));
    check_each_shape(correlated(21, 0));
}

static void brownian_paths_are_the_inline_calls(void **state) {
    (void)state;
    const size_t sizes[] = {1, 2, 3, 7, 32, 33, 46, 256, 1001, 4400, 7400};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) check_each_shape(paths(sizes[i]));
}

static vectors shares(size_t values) {
    return with_table(SBK_DIST_DIRICHLET, values, numbers_between(values, 0.01, 2), NULL);
}

static void dirichlet_shares_are_the_inline_calls(void **state) {
    (void)state;
    const size_t sizes[] = {1, 2, 3, 9, 33, 515};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) check_each_shape(shares(sizes[i]));
}

static void permutations_are_the_inline_calls(void **state) {
    (void)state;
    const size_t sizes[] = {1, 2, 4, 5, 37, 255, 256, 257, 1024};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        check_each_shape(without_table(SBK_DIST_PERMUTATION, sizes[i]));
    check(without_table(SBK_DIST_PERMUTATION, 2049), 2, 1);
    vectors most = without_table(SBK_DIST_WITHOUT_REPLACEMENT, 2100);
    most.d.n = most.values, most.d.i = 4099;
    check(most, 2, 1);
    if (test_device == SBK_DEVICE_CUDA) check(without_table(SBK_DIST_PERMUTATION, 32767), 1, 1);
}

/* A GPU's tiles and teams follow the size of the call, where the CPU has nothing new to show. */
static void many_draws_and_long_ones_are_the_inline_calls(void **state) {
    (void)state;
    const vectors many[] = {correlated(5, 1),
                            correlated(133, 1),
                            paths(9),
                            paths(70),
                            shares(4),
                            without_table(SBK_DIST_PERMUTATION, 9),
                            without_table(SBK_DIST_PERMUTATION, 200)};
    for (size_t i = 0; i < COUNT_OF(many); i++)
        check(many[i], 9001, many[i].values < 10 ? 5 : 1), destroy(many[i]);
    const vectors longest = correlated(4500, 0);
    check(longest, 2, 1), destroy(longest);
}

/* These have a kernel of their own where a thread for each slot fills the GPU. */
static void gammas_from_many_slots_are_the_inline_calls(void **state) {
    (void)state;
    const vectors gammas = {.d = sbk_dist(SBK_DIST_GAMMA, SBK_F32, 0.75, 2), .values = 1};
    check(gammas, MOST_SLOTS, 34);
}

static void check_points(vectors v, size_t count) {
    sbk_settings settings = test_settings(SBK_SOBOL32, SBK_MODE_PORTABLE, 0, 0);
    settings.dimensions = (uint32_t)v.values;
    sbk_bank *bank = ready_bank(&settings, NULL);
    const size_t all = count * v.values;
    double *normals = host_alloc(all * sizeof(double)), *found = host_alloc(all * sizeof(double)),
           *point = host_alloc(v.values * sizeof(double)),
           *out = device_alloc(test_device, all * sizeof(double));
    const sbk_distribution normal = sbk_dist(SBK_DIST_NORMAL, SBK_F64, 0, 1);
    v.d.type = SBK_F64;
    assert_ok(api->points(bank, &normal, out, 3, count, NULL, &test_error));
    device_copy(test_device, normals, out, all * sizeof(double));
    assert_ok(api->points(bank, &v.d, out, 3, count, NULL, &test_error));
    device_copy(test_device, found, out, all * sizeof(double));
    for (size_t p = 0; p < count; p++) {
        for (size_t i = 0; i < v.values; i++) point[i] = normals[i * count + p];
        (v.d.kind == SBK_DIST_BROWNIAN ? sbk_bridge_f64 : sbk_correlate_f64)(v.table, point);
        for (size_t i = 0; i < v.values; i++)
            assert_memory_equal(&found[i * count + p], &point[i], sizeof(double));
    }
    free(normals), free(found), free(point), device_free(test_device, out);
    api->destroy(bank), destroy(v);
}

static void sobol_points_are_shaped_as_by_the_inline_calls(void **state) {
    (void)state;
    check_points(correlated(7, 1), 1), check_points(correlated(50, 1), 333);
    check_points(correlated(300, 1), 35);
    check_points(paths(100), 1001), check_points(paths(6001), 3);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 1);
    device_bank = ready_bank(&settings, NULL);
    settings.device = SBK_DEVICE_CPU;
    host_bank = ready_bank(&settings, NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_in_a_ball_and_rotations_are_the_inline_calls),
        cmocka_unit_test(multivariate_normals_are_the_inline_calls),
        cmocka_unit_test(brownian_paths_are_the_inline_calls),
        cmocka_unit_test(dirichlet_shares_are_the_inline_calls),
        cmocka_unit_test(permutations_are_the_inline_calls),
        cmocka_unit_test(sobol_points_are_shaped_as_by_the_inline_calls),
    };
    const struct CMUnitTest on_gpu[] = {
        cmocka_unit_test(many_draws_and_long_ones_are_the_inline_calls),
        cmocka_unit_test(gammas_from_many_slots_are_the_inline_calls),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    if (test_device == SBK_DEVICE_CUDA) failures += cmocka_run_group_tests(on_gpu, NULL, NULL);
    api->destroy(device_bank), api->destroy(host_bank);
    return failures;
}
