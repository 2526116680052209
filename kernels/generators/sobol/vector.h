/* One dimension of a Sobol sequence, with neighbouring points in the lanes of a CPU's vectors. */
#ifndef SEEDBANK_KERNELS_GENERATORS_SOBOL_VECTOR_H
#define SEEDBANK_KERNELS_GENERATORS_SOBOL_VECTOR_H

#include "kernels/backends/cpu/vector/types.h"

/* The word `shift` bits up in each point's sum, plus the constant. A sum is linear in its index.
 * The index's low bits stay with a lane, and the others have two values within a vector.
 * Reversing is linear too, so only the steps between vectors need it. */
SBK_INLINE void sobol_sums(const sbk_sobol_dimension *d, uint64_t index, size_t count, int shift,
                           bool reversed, uint32_t *row) {
    const size_t low_bits = (size_t)__builtin_ctz(LANES_32);
    u32v from_start = lane_numbers() + (uint32_t)(index % LANES_32);
    u32v has_carried = -(from_start >> low_bits), low = from_start % LANES_32;
    u32v gray = low ^ low >> 1;
    index -= index % LANES_32;
    uint64_t first = sbk_sobol_sum(d->direction, index) ^ d->scramble.shift;
    u32v sums = all_u32((uint32_t)(first >> shift));
    UNROLLED(bit, low_bits) { sums ^= -(gray >> bit & 1) & (uint32_t)(d->direction[bit] >> shift); }
    uint32_t steps[SBK_CPU_TILE / LANES_32] = {0};
    for (size_t v = 0; v < count / LANES_32; v++) {
        index += LANES_32;
        uint64_t step =
            d->direction[low_bits - 1] ^ d->direction[sbk_lowest_bit_u64(index | 1ULL << 63)];
        steps[v] = (uint32_t)(step >> shift);
    }
    if (reversed) {
        sums = reverse_bits(sums);
        for (size_t v = 0; v < SBK_CPU_TILE / LANES_32; v += LANES_32)
            store(steps + v, reverse_bits(load(steps + v)));
    }
    for (size_t v = 0; v < count / LANES_32; v++) {
        store(row + v * LANES_32, sums ^ (steps[v] & has_carried));
        sums ^= steps[v];
    }
}

/* These two take their digits reversed. */
SBK_INLINE void owen_scramble_u32(sbk_sobol_scramble scramble, size_t count, uint32_t *row) {
    /* A pass for each round, since six products in a row would leave the multiplier waiting. */
    UNROLLED(round, SBK_OWEN_ROUNDS) {
        for (size_t first = 0; first < count; first += VECTORS_AT_ONCE * LANES_32) {
            EACH(i) {
                u32v x = load(row + first + i * LANES_32);
                x = x * (uint32_t)scramble.factor[round] + (uint32_t)scramble.addend[round];
                x ^= x * (uint32_t)SBK_OWEN_MIXER;
                store(row + first + i * LANES_32,
                      round + 1 == SBK_OWEN_ROUNDS ? reverse_bits(x) : x);
            }
        }
    }
}

SBK_INLINE void owen_scramble_u64(sbk_sobol_scramble scramble, size_t count, uint32_t *low,
                                  uint32_t *high) {
    for (size_t first = 0; first < count; first += LANES_32) {
        u64v x[2];
        UNROLLED(i, 2) {
            size_t at = first + i * LANES_64;
            x[i] = load_joined(high + at, low + at);
            UNROLLED(round, SBK_OWEN_ROUNDS) {
                x[i] = x[i] * scramble.factor[round] + scramble.addend[round];
                x[i] ^= x[i] * SBK_OWEN_MIXER;
            }
        }
        store(high + first, reverse_bits(pack_low_words(x[0], x[1])));
        store(low + first, reverse_bits(pack_low_words(x[0] >> 32, x[1] >> 32)));
    }
}

/* No digit of a scrambled coordinate depends on a later one, so 32 of them need only one word. */
static void sobol_coordinates(const sbk_sobol_dimension *d, uint64_t index, uint32_t count,
                              uint32_t words, sbk_cpu_words *rows) {
    uint32_t *low = rows->row[0], *high = rows->row[words - 1];
    size_t padded = ((size_t)count + SBK_CPU_GROUP - 1) / SBK_CPU_GROUP * SBK_CPU_GROUP;
    sobol_sums(d, index, padded, 32, d->scramble.is_owen, high);
    if (words == 2 && d->scramble.bits == 64) {
        sobol_sums(d, index, padded, 0, d->scramble.is_owen, low);
        if (d->scramble.is_owen) owen_scramble_u64(d->scramble, count, low, high);
        return;
    }
    if (d->scramble.is_owen) owen_scramble_u32(d->scramble, count, high);
    for (size_t i = 0; words == 2 && i < padded; i += LANES_32) store(low + i, all_u32(1U << 31));
}

#endif
