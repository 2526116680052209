/* A radix sort from the highest digit. A long list is split in place, by American flag sort
 * (McIlroy, Bostic and McIlroy, 1993). One that fits the cache goes through a copy, with a digit so
 * wide that little is left to do. */
#include "plugin/checkpoint/sort.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS, FEW = 48, MOST_COPIED = 1 << 17 };

typedef struct scratch {
    uint32_t next[MOST_COPIED];
    sbk_placed_id copy[MOST_COPIED];
} scratch;

static void sort_few(sbk_placed_id *list, uint64_t count) {
    for (uint64_t i = 1; i < count; i++) {
        sbk_placed_id held = list[i];
        uint64_t hole = i;
        for (; hole > 0 && list[hole - 1].id > held.id; hole--) list[hole] = list[hole - 1];
        list[hole] = held;
    }
}

/* These two group the list by the digit at `shift`. */
static __attribute__((noinline)) void distribute(sbk_placed_id *list, uint64_t count, int shift) {
    uint64_t next[DIGITS], end[DIGITS] = {0};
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

static void distribute_by_copy(sbk_placed_id *list, uint64_t count, int shift, uint64_t digits,
                               scratch *room) {
    memset(room->next, 0, digits * sizeof *room->next);
    memcpy(room->copy, list, count * sizeof *list);
    for (uint64_t i = 0; i < count; i++) room->next[list[i].id >> shift & (digits - 1)]++;
    for (uint32_t digit = 0, sum = 0; digit < digits; digit++) {
        uint32_t size = room->next[digit];
        room->next[digit] = sum, sum += size;
    }
    for (uint64_t i = 0; i < count; i++) {
        list[room->next[room->copy[i].id >> shift & (digits - 1)]++] = room->copy[i];
    }
}

static int bit_width(uint64_t x) { return 64 - __builtin_clzll(x); }

/* NOLINTNEXTLINE(misc-no-recursion): each level uses up six bits or more. */
static void sort(sbk_placed_id *list, uint64_t count, scratch *room) {
    uint64_t varying = 0;
    bool is_sorted = true;
    for (uint64_t i = 1; i < count; i++) {
        varying |= list[i].id ^ list[0].id;
        is_sorted &= list[i - 1].id <= list[i].id;
    }
    if (is_sorted) return;

    bool is_copied = room && count <= MOST_COPIED;
    int bits = is_copied ? bit_width(count - 1) : DIGIT_BITS;
    int shift = bit_width(varying) > bits ? bit_width(varying) - bits : 0;
    if (is_copied) {
        distribute_by_copy(list, count, shift, 1U << bits, room);
    } else {
        distribute(list, count, shift);
    }
    if (shift == 0) return;

    /* Groups of few wait until a large one ends their run, and are then sorted together. */
    uint64_t waiting = 0;
    for (uint64_t start = 0; start + FEW < count;) {
        uint64_t digit = list[start].id >> shift, end = start + FEW;
        if (list[end].id >> shift != digit) {
            start++;
            continue;
        }
        while (end < count && list[end].id >> shift == digit) end++;
        sort_few(list + waiting, start - waiting);
        sort(list + start, end - start, room);
        waiting = start = end;
    }
    sort_few(list + waiting, count - waiting);
}

void sbk_sort_by_id(sbk_placed_id *list, uint64_t count) {
    if (count <= FEW) {
        sort_few(list, count);
        return;
    }
    scratch *room = malloc(sizeof *room); /* without it, the sort is only slower */
    sort(list, count, room);
    free(room);
}
