/* XORWOW and MRG32k3a across lanes: their steps and their jumps. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_RECURRENCES_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_RECURRENCES_H

#include "kernels/backends/cpu/vector/types.h"

#define XORWOW_DEGREE ((size_t)32 * SBK_XORWOW_LINEAR_WORDS)

SBK_INLINE void load_state(const sbk_cpu_lanes *lanes, size_t lane, u32v *x) {
    UNROLLED(i, SBK_RECURRENCE_WORDS) {
        x[i] = load((uint32_t *)lanes->states + i * lanes->pitch + lane);
    }
}

SBK_INLINE void store_state(const sbk_cpu_lanes *lanes, size_t lane, const u32v *x) {
    UNROLLED(i, SBK_RECURRENCE_WORDS) {
        store((uint32_t *)lanes->states + i * lanes->pitch + lane, x[i]);
    }
}

SBK_INLINE void xorwow_shift(u32v *x) {
    u32v oldest = x[0] ^ x[0] >> 2;
    u32v newest = (oldest ^ (oldest + oldest) ^ x[4]) ^ x[4] << 4;
    x[0] = x[1], x[1] = x[2], x[2] = x[3], x[3] = x[4], x[4] = newest;
}

SBK_INLINE u32v xorwow_next(u32v *x) {
    xorwow_shift(x);
    x[SBK_XORWOW_COUNTER] += SBK_XORWOW_COUNTER_STEP;
    return x[4] + x[SBK_XORWOW_COUNTER];
}

SBK_INLINE void xorwow_jump_each(u32v *x, const u32v *jump) {
    u32v sum[SBK_XORWOW_LINEAR_WORDS] = {{0}};
    for (int word = 0; word < SBK_XORWOW_LINEAR_WORDS; word++) {
        UNROLLED(bit, 32) {
            u32v chosen = (u32v)((i32v)(jump[word] << (31 - bit)) >> 31);
            UNROLLED(i, SBK_XORWOW_LINEAR_WORDS) { sum[i] ^= x[i] & chosen; }
            xorwow_shift(x);
        }
    }
    UNROLLED(i, SBK_XORWOW_LINEAR_WORDS) { x[i] = sum[i]; }
    x[SBK_XORWOW_COUNTER] += jump[SBK_XORWOW_COUNTER];
}

/* With one polynomial for all lanes, only its terms cost anything. The state after n steps is
 * words n to n + 4 of one sequence. */
static void xorwow_jump_all(const sbk_cpu_lanes *lanes, const sbk_jump *jump) {
    u32v sequence[XORWOW_DEGREE + SBK_XORWOW_LINEAR_WORDS];
    const u32v *terms[XORWOW_DEGREE];
    size_t term_count = 0;
    for (size_t power = 0; power < XORWOW_DEGREE; power++) {
        terms[term_count] = sequence + power;
        term_count += jump->word[power / 32] >> power % 32 & 1;
    }
    for (size_t lane = 0; lane < lanes->count; lane += LANES_32) {
        u32v x[SBK_RECURRENCE_WORDS];
        load_state(lanes, lane, x);
        for (size_t n = 0; n < sizeof sequence / sizeof *sequence; n += SBK_XORWOW_LINEAR_WORDS) {
            UNROLLED(i, SBK_XORWOW_LINEAR_WORDS) { sequence[n + i] = x[0], xorwow_shift(x); }
        }
        UNROLLED(i, SBK_XORWOW_LINEAR_WORDS) { x[i] = all_u32(0); }
        for (size_t term = 0; term < term_count; term++) {
            UNROLLED(i, SBK_XORWOW_LINEAR_WORDS) { x[i] ^= terms[term][i]; }
        }
        x[SBK_XORWOW_COUNTER] += jump->word[SBK_XORWOW_COUNTER];
        store_state(lanes, lane, x);
    }
}

/* A 64-bit number for each of LANES_32 lanes. */
typedef struct wide {
    u64v even, odd;
} wide;

SBK_INLINE wide wide_product(u32v a, u32v b) {
    return (wide){multiply_low_words((u64v)a, (u64v)b),
                  multiply_low_words(lower_high_words((u64v)a), lower_high_words((u64v)b))};
}

SBK_INLINE wide wide_multiple(u32v a, uint32_t factor) {
    return (wide){multiply_low_words((u64v)a, all_u64(factor)),
                  multiply_low_words(lower_high_words((u64v)a), all_u64(factor))};
}

SBK_INLINE wide wide_sum(wide a, wide b) { return (wide){a.even + b.even, a.odd + b.odd}; }
SBK_INLINE u32v low_words(wide x) { return join_low_words(x.even, x.odd); }
SBK_INLINE u32v high_words(wide x) { return join_high_words(x.even, x.odd); }

SBK_INLINE wide mrg_fold(wide x, uint32_t modulus) {
    return (wide){x.even - multiply_low_words(lower_high_words(x.even), all_u64(modulus)),
                  x.odd - multiply_low_words(lower_high_words(x.odd), all_u64(modulus))};
}

SBK_INLINE u32v mrg_finish(wide x, uint32_t modulus) {
    x = mrg_fold(x, modulus);
    /* Where this goes below zero, its high word is all ones. */
    x.even -= modulus, x.odd -= modulus;
    return low_words(x) + (high_words(x) & modulus);
}

/* The term that follows x[0], x[1] and x[2]. */
SBK_INLINE u32v mrg_term(const u32v *x, sbk_mrg_component c) {
    wide sum = wide_sum(c.last ? wide_multiple(x[2], c.last) : wide_multiple(x[1], c.middle),
                        wide_multiple(c.modulus - x[0], c.first));
    return mrg_finish(c.modulus == SBK_MRG_MODULUS_1 ? sum : mrg_fold(sum, c.modulus), c.modulus);
}

SBK_INLINE u32v mrg_next(u32v *x) {
    u32v one = mrg_term(x, sbk_mrg_component_of(0)), two = mrg_term(x + 3, sbk_mrg_component_of(1));
    x[0] = x[1], x[1] = x[2], x[2] = one;
    x[3] = x[4], x[4] = x[5], x[5] = two;
    return one - two + ((u32v)(one <= two) & SBK_MRG_MODULUS_1);
}

/* As sbk_mrg_word. The leading bit comes from a float's exponent; it is lost below 2^8, where
 * nothing is added anyway. */
SBK_INLINE u32v mrg_word(u32v output) {
    f32v leading_bit = (f32v)((u32v)f32_of_signed(output >> 8) & ~SBK_FRACTION_F32);
    u64v rounding = (u64v)signed_of_f32(leading_bit) << 7;
    wide excess =
        wide_sum(wide_multiple(output, 219154165U), (wide){rounding & UINT32_MAX, rounding >> 32});
    u32v word = output + (high_words(excess) >> 20);
    return word | (u32v)(word < output);
}

SBK_INLINE void mrg_jump(u32v *x, const u32v *jump) {
    UNROLLED(half, 2) {
        sbk_mrg_component c = sbk_mrg_component_of((int)half);
        u32v sequence[5] = {x[3 * half], x[3 * half + 1], x[3 * half + 2]};
        sequence[3] = mrg_term(sequence, c);
        sequence[4] = mrg_term(sequence + 1, c);
        UNROLLED(i, 3) {
            wide sum = {{0}, {0}};
            UNROLLED(power, 3) {
                wide product = wide_product(jump[3 * half + power], sequence[power + i]);
                sum = wide_sum(sum, mrg_fold(product, c.modulus));
            }
            x[3 * half + i] = mrg_finish(sum, c.modulus);
        }
    }
}

SBK_INLINE void generate_recurrence(uint32_t generator, const sbk_cpu_lanes *shared, uint32_t count,
                                    uint32_t flags, uint32_t *words) {
    const sbk_cpu_lanes lanes = *shared;
    for (size_t lane = 0; lane < lanes.count; lane += LANES_32) {
        u32v x[SBK_RECURRENCE_WORDS];
        load_state(&lanes, lane, x);
        for (size_t row = 0; row < count; row++) {
            u32v word = generator == SBK_XORWOW ? xorwow_next(x) : mrg_next(x);
            if (generator == SBK_MRG32K3A && !(flags & SBK_TAKES_OUTPUTS)) word = mrg_word(word);
            store(words + row * SBK_CPU_TILE + lane, word);
        }
        store_state(&lanes, lane, x);
    }
}

static void jump_each(const sbk_cpu_lanes *lanes, const sbk_cpu_jumps *jumps) {
    for (size_t lane = 0; lane < lanes->count; lane += LANES_32) {
        u32v x[SBK_RECURRENCE_WORDS], jump[SBK_RECURRENCE_WORDS];
        load_state(lanes, lane, x);
        UNROLLED(i, SBK_RECURRENCE_WORDS) { jump[i] = load(&jumps->row[i][lane]); }
        if (lanes->generator == SBK_XORWOW) {
            xorwow_jump_each(x, jump);
        } else {
            mrg_jump(x, jump);
        }
        store_state(lanes, lane, x);
    }
}

static void mrg_jump_all(const sbk_cpu_lanes *lanes, const sbk_jump *shared) {
    u32v x[SBK_RECURRENCE_WORDS], jump[SBK_RECURRENCE_WORDS];
    UNROLLED(i, SBK_RECURRENCE_WORDS) { jump[i] = all_u32(shared->word[i]); }
    for (size_t lane = 0; lane < lanes->count; lane += LANES_32) {
        load_state(lanes, lane, x);
        mrg_jump(x, jump);
        store_state(lanes, lane, x);
    }
}

#endif
