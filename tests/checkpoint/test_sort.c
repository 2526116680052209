/* The sort of ids, beside the C library's, at sizes on both sides of each change of method. */
#include "plugin/checkpoint/sort.h"
#include "tests/support/support.h"

#include <stdlib.h>

static int compare(const void *a, const void *b) {
    uint64_t x = *(const uint64_t *)a, y = *(const uint64_t *)b;
    return (x > y) - (x < y);
}

/* Even, dense with repeats, in clusters of every size, and by rank in the high bits. */
static uint64_t next_id(int pattern, uint64_t count, uint64_t *seed) {
    uint64_t x = next_case(seed);
    const uint64_t ids[] = {x, x % count, x >> (x >> 20) % 64, x % 1000 << 40 | x >> 54};
    return ids[pattern];
}

static void assert_sorts(int pattern, uint64_t count) {
    uint64_t seed = 1, *ids = host_alloc(count * sizeof *ids);
    sbk_placed_id *list = host_alloc(count * sizeof *list);
    for (uint64_t i = 0; i < count; i++) {
        ids[i] = next_id(pattern, count, &seed);
        list[i] = (sbk_placed_id){ids[i], i};
    }
    sbk_sort_by_id(list, count);
    for (uint64_t i = 0; i < count; i++) assert_int_equal(list[i].id, ids[list[i].slot]);
    qsort(ids, count, sizeof *ids, compare);
    for (uint64_t i = 0; i < count; i++) assert_int_equal(list[i].id, ids[i]);
    free(ids), free(list);
}

static void ids_of_any_spread_come_out_in_order_with_their_slots(void **state) {
    (void)state;
    const uint64_t counts[] = {1, 48, 49, 1000, 1 << 17, (1 << 17) + 1, 300000};
    for (int pattern = 0; pattern < 4; pattern++) {
        for (size_t i = 0; i < COUNT_OF(counts); i++) assert_sorts(pattern, counts[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ids_of_any_spread_come_out_in_order_with_their_slots)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
