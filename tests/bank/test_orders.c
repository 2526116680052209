/* Long permutations and samples, and shuffles. */
#include "tests/bank/cases.h"
#include "tests/support/examples.h"

#include <seedbank/random.h>

#include <stdlib.h>

static sbk_distribution selection(uint32_t type, uint64_t population, uint64_t size) {
    sbk_distribution d = sbk_dist(SBK_DIST_WITHOUT_REPLACEMENT, type, 0, 0);
    d.i = (int64_t)population, d.n = size;
    return d;
}

static sbk_bank *new_bank(uint32_t device, uint64_t slots) {
    sbk_settings settings = test_settings(SBK_XOSHIRO128, SBK_MODE_PORTABLE, 1, slots);
    settings.device = device;
    return ready_bank(&settings, NULL);
}

static sbk_rng first_rng(void) {
    sbk_bank *bank = new_bank(SBK_DEVICE_CPU, 1);
    sbk_view view = {.size = sizeof view};
    assert_ok(api->view(bank, SBK_VIEW_LAYOUT, SBK_ALL_RNG_GENERATORS, &view, &test_error));
    sbk_rng rng = sbk_load(view, view.generator, 0);
    api->destroy(bank);
    return rng;
}

static void arrays_give_the_inline_calls_at_each_methods_edges(void **state) {
    (void)state;
    const uint64_t cases[][2] = {{1, 1},           {2, 1},       {256, 256},   {256, 255},
                                 {257, 128},       {257, 129},   {514, 257},   {2048, 2048},
                                 {2049, 2049},     {9000, 4501}, {9000, 4500}, {9000, 8999},
                                 {INT64_MAX, 3000}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint64_t size = cases[i][1], *expected = host_alloc(2 * size * sizeof *expected);
        sbk_rng rng = first_rng();
        for (size_t k = 0; k < 2; k++)
            assert_true(sbk_without_replacement(&rng, cases[i][0], size, expected + k * size));
        sbk_bank *bank = new_bank(test_device, 1);
        assert_same_and_free(fill_to_host(bank, selection(SBK_U64, cases[i][0], size), 2 * size),
                             expected, 2 * size * sizeof *expected);
        api->destroy(bank);
    }
}

/* Among 2^20 integers, about 128 pairs have keys that open with the same word. */
static void a_long_permutation_is_in_the_order_of_its_keys(void **state) {
    (void)state;
    const uint64_t size = (1 << 20) + 3;
    sbk_bank *bank = new_bank(test_device, 1);
    uint32_t *order = fill_to_host(bank, selection(SBK_U32, size, size), size), ties = 0;
    sbk_rng rng = first_rng(), keys = sbk_branch(&rng), deeper = keys;
    sbk_skip(&deeper, 1ULL << 32);
    uint64_t *key = host_alloc(size * sizeof *key);
    for (size_t i = 0; i < size; i++)
        key[i] = sbk_join_words(sbk_bits_u32(&deeper), sbk_bits_u32(&keys));
    bool is_in_order = order[0] < size;
    for (size_t i = 1; i < size && is_in_order; i++) {
        is_in_order = order[i] < size && key[order[i - 1]] < key[order[i]];
        ties += is_in_order && key[order[i - 1]] >> 32 == key[order[i]] >> 32;
    }
    assert_true(is_in_order && ties > 64);
    free(key), free(order), api->destroy(bank);
}

/* On a GPU, these take several batches. */
static void many_long_draws_are_the_cpus(void **state) {
    (void)state;
    const uint64_t slots = 7, size = test_device == SBK_DEVICE_CPU ? 3000 : 700000;
    for (uint64_t population = size; population < 3 * size; population += size * 2 / 3) {
        sbk_bank *bank = new_bank(test_device, slots), *cpu = new_bank(SBK_DEVICE_CPU, slots);
        uint32_t *rows = draw_to_host(bank, selection(SBK_U32, population, size), 2 * size);
        uint64_t *flat = fill_to_host(cpu, selection(SBK_U64, population, size), 2 * size * slots),
                 wrong = 0;
        for (size_t i = 0; i < 2 * size * slots; i++)
            wrong +=
                flat[i] != rows[(i / size / slots * size + i % size) * slots + i / size % slots];
        assert_int_equal(wrong, 0);
        free(rows), free(flat), api->destroy(bank), api->destroy(cpu);
    }
}

static void a_shuffle_follows_a_permutation(void **state) {
    (void)state;
    const size_t counts[] = {1, 2, 256, 257, 5000}, sizes[] = {1, 3, 4, 8, 12, 40};
    sbk_bank *bank = new_bank(test_device, 3), *twin = new_bank(test_device, 3);
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT_OF(counts) * COUNT_OF(sizes); i++) {
        const size_t count = counts[i % COUNT_OF(counts)], bytes = sizes[i / COUNT_OF(counts)],
                     start = i % 3 == 0;
        char *items = host_alloc(count * bytes + 1), *after = host_alloc(count * bytes);
        for (size_t k = 0; k <= count * bytes; k++) items[k] = (char)next_case(&seed);
        char *on_device = device_clone(test_device, items, count * bytes + 1);
        assert_ok(api->shuffle(bank, on_device + start, count, bytes, NULL, &test_error));
        device_copy(test_device, after, on_device + start, count * bytes);
        uint32_t *order = fill_to_host(twin, selection(SBK_U32, count, count), count);
        for (size_t k = 0; k < count; k++)
            assert_memory_equal(after + k * bytes, items + start + order[k] * bytes, bytes);
        free(order), free(items), free(after), device_free(test_device, on_device);
    }
    assert_ok(api->shuffle(bank, NULL, 0, 0, NULL, &test_error));
    assert_refused(api->shuffle(bank, NULL, 5, 1, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "items is NULL");
    assert_refused(api->shuffle(bank, &seed, 5, 0, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "item_bytes");
    assert_refused(api->shuffle(bank, &seed, SBK_MAX_SELECTION + 1, 1, NULL, &test_error),
                   SBK_ERROR_ARGUMENT, "from 1 to 2147483648");
    assert_same_streams(bank, twin);
    api->destroy(bank), api->destroy(twin);
}

static void the_inline_shuffle_follows_a_short_permutation(void **state) {
    (void)state;
    uint16_t items[256];
    uint64_t order[256];
    for (size_t i = 0; i < COUNT_OF(items); i++) items[i] = (uint16_t)(200 * i);
    sbk_rng rng = first_rng(), twin = rng;
    sbk_shuffle(&rng, items, COUNT_OF(items), sizeof *items);
    assert_true(sbk_permutation(&twin, COUNT_OF(order), order));
    for (size_t i = 0; i < COUNT_OF(items); i++) assert_int_equal(items[i], 200 * order[i]);
    assert_false(sbk_permutation(&rng, 0, order) || sbk_without_replacement(&rng, 3, 4, order));
    assert_int_equal(sbk_bits_u64(&rng), sbk_bits_u64(&twin));
}

static void a_shuffle_passes_over_vacant_slots(void **state) {
    (void)state;
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 1);
    sbk_stream_ids all = sbk_explicit_ids(2, (uint64_t[]){7, 9}),
                   some =
                       sbk_explicit_ids(5, (uint64_t[]){SBK_VACANT, 7, SBK_VACANT, 9, SBK_VACANT});
    sbk_bank *dense = ready_bank(&settings, &all), *sparse = ready_bank(&settings, &some);
    sbk_distribution order = sbk_dist(SBK_DIST_PERMUTATION, SBK_U32, 0, 0);
    for (order.n = 20; order.n < 1000; order.n *= 3) {
        uint32_t items[1000], *expected = fill_to_host(dense, order, order.n);
        for (uint32_t i = 0; i < COUNT_OF(items); i++) items[i] = i;
        void *on_device = device_clone(test_device, items, sizeof items);
        assert_ok(api->shuffle(sparse, on_device, order.n, sizeof *items, NULL, &test_error));
        device_copy(test_device, items, on_device, sizeof items);
        assert_memory_equal(items, expected, order.n * sizeof *items);
        device_free(test_device, on_device), free(expected);
    }
    api->destroy(dense), api->destroy(sparse);
}

static void a_bank_with_no_stream_shuffles_nothing(void **state) {
    (void)state;
    uint32_t items[1000], after[COUNT_OF(items)];
    for (uint32_t i = 0; i < COUNT_OF(items); i++) items[i] = i;
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 1);
    sbk_stream_ids ids = sbk_explicit_ids(1, &(uint64_t){SBK_VACANT});
    sbk_bank *bank = ready_bank(&settings, &ids);
    void *on_device = device_clone(test_device, items, sizeof items);
    for (size_t count = 10; count <= COUNT_OF(items); count *= 100)
        assert_ok(api->shuffle(bank, on_device, count, sizeof *items, NULL, &test_error));
    device_copy(test_device, after, on_device, sizeof after);
    assert_memory_equal(after, items, sizeof items);
    device_free(test_device, on_device), api->destroy(bank);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrays_give_the_inline_calls_at_each_methods_edges),
        cmocka_unit_test(a_long_permutation_is_in_the_order_of_its_keys),
        cmocka_unit_test(many_long_draws_are_the_cpus),
        cmocka_unit_test(a_shuffle_follows_a_permutation),
        cmocka_unit_test(the_inline_shuffle_follows_a_short_permutation),
        cmocka_unit_test(a_shuffle_passes_over_vacant_slots),
        cmocka_unit_test(a_bank_with_no_stream_shuffles_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
