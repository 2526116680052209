/* The 2^64 values of two words are shared out in integers, so a table is the same on every host,
 * and a weight of 0 is never drawn. */
#include "plugin/distributions/alias.h"

#include <seedbank/exact.h>

#include <stdlib.h>

/* Sets shares that sum to 2^64 by carrying each division's remainder on. Returns `count`, or else
 * the index that takes them all, whose share would not fit. */
static uint64_t share_out(const double *weights, uint64_t count, double greatest,
                          uint64_t *shares) {
    __uint128_t total = 0, carried = 0;
    for (uint64_t i = 0; i < count; i++) {
        shares[i] = (uint64_t)sbk_mul_f64(sbk_div_f64(weights[i], greatest), 0x1p63);
        total += shares[i];
    }
    for (uint64_t i = 0; i < count && total != 0; i++) {
        carried += (__uint128_t)shares[i] << 64;
        __uint128_t share = carried / total;
        if (share > UINT64_MAX) return i;
        shares[i] = (uint64_t)share;
        carried -= share * total;
    }
    return count;
}

/* Tops up each entry that is short of its capacity from a donor that has enough. The shares sum
 * exactly, so there is always one. A donor that falls short behind the sweep is topped up at once.
 */
static void pair_off(uint64_t *shares, uint32_t bits, uint64_t *entries) {
    uint64_t size = 1ULL << bits, capacity = 1ULL << (64 - bits), donor = 0;
    for (uint64_t i = 0; i < size; i++) {
        for (uint64_t taker = i; taker <= i && shares[taker] < capacity; taker = donor) {
            while (donor < size - 1 && shares[donor] < capacity) donor++;
            entries[taker] = shares[taker] << bits | donor;
            shares[donor] -= capacity - shares[taker];
        }
    }
}

uint64_t *sbk_build_alias_table(const double *weights, uint64_t count, double greatest,
                                uint32_t bits) {
    uint64_t size = 1ULL << bits;
    uint64_t *shares = calloc(size, sizeof *shares);
    uint64_t *entries = shares ? malloc(size * sizeof *entries) : NULL;
    if (entries) {
        uint64_t sole = share_out(weights, count, greatest, shares);
        for (uint64_t i = 0; i < size; i++) entries[i] = sole < count ? sole : i;
        if (sole == count) pair_off(shares, bits, entries);
    }
    free(shares);
    return entries;
}
