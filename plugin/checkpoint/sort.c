/* American flag sort (McIlroy, Bostic and McIlroy, 1993): a radix sort from the highest digit. */
#include "plugin/checkpoint/sort.h"

#include <stdbool.h>

enum { DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS, FEW = 48 };

static void sort_few(sbk_placed_id *list, uint64_t count) {
    for (uint64_t i = 1; i < count; i++) {
        sbk_placed_id held = list[i];
        uint64_t hole = i;
        for (; hole > 0 && list[hole - 1].id > held.id; hole--) list[hole] = list[hole - 1];
        list[hole] = held;
    }
}

/* Groups the list by the digit at `shift`, and writes where each group ends. */
static void distribute(sbk_placed_id *list, uint64_t count, int shift, uint64_t *end) {
    uint64_t next[DIGITS];
    for (uint64_t i = 0; i < count; i++) end[(list[i].id >> shift) % DIGITS]++;
    for (uint64_t digit = 0, sum = 0; digit < DIGITS; digit++) {
        next[digit] = sum;
        end[digit] = sum += end[digit];
    }
    /* Every swap settles one entry. Sweeps, unlike cycles, let the cache misses overlap. */
    for (uint64_t settled = 0; settled < count;) {
        for (int digit = 0; digit < DIGITS; digit++) {
            for (uint64_t i = next[digit]; i < end[digit]; i++, settled++) {
                sbk_placed_id held = list[i];
                uint64_t home = next[(held.id >> shift) % DIGITS]++;
                list[i] = list[home];
                list[home] = held;
            }
        }
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): each level uses up a digit, so there are at most nine. */
void sbk_sort_by_id(sbk_placed_id *list, uint64_t count) {
    if (count <= FEW) {
        sort_few(list, count);
        return;
    }
    uint64_t varying = 0;
    bool is_sorted = true;
    for (uint64_t i = 1; i < count; i++) {
        varying |= list[i].id ^ list[0].id;
        is_sorted &= list[i - 1].id <= list[i].id;
    }
    if (is_sorted) return;

    int width = 64 - __builtin_clzll(varying);
    uint64_t end[DIGITS] = {0};
    distribute(list, count, width > DIGIT_BITS ? width - DIGIT_BITS : 0, end);
    for (uint64_t digit = 0, start = 0; digit < DIGITS; start = end[digit++]) {
        sbk_sort_by_id(list + start, end[digit] - start);
    }
}
