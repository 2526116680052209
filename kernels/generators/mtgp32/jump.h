/* Skip-ahead for MTGP32, by a team. It needs no table, so it serves any parameter set.
 *
 * If P is the characteristic polynomial, of degree d = 11213, and J = t^n mod P, then term n + k is
 * the sum of the terms i + k for which J has t^i. Polynomials here are bit strings, lowest power
 * first, and Q(u) = u^d P(1/u). */
#ifndef SEEDBANK_KERNELS_GENERATORS_MTGP32_JUMP_H
#define SEEDBANK_KERNELS_GENERATORS_MTGP32_JUMP_H

#include <seedbank/mtgp32.h>

#define SBK_MTGP32_DEGREE 11213U
#define SBK_MTGP32_POLYNOMIAL_WORDS 352U

/* A jump takes about as long as stepping over this many words. */
#define SBK_MTGP32_JUMP_COST (1U << 20)

/* A member of the team sums a run of neighbouring words in registers, over a share of the terms.
 * On a GPU a warp takes a share, and the odd run keeps its threads in separate memory banks. */
#if SBK_ON_GPU
enum { SBK_MTGP32_RUN = 11, SBK_MTGP32_SHARES = 8 };
#else
enum { SBK_MTGP32_RUN = 32, SBK_MTGP32_SHARES = 1 };
#endif
#define SBK_MTGP32_RUNS (SBK_MTGP32_POLYNOMIAL_WORDS / SBK_MTGP32_RUN)

/* The team's scratch memory. */
typedef struct sbk_mtgp32_scratch {
    uint32_t q[SBK_MTGP32_POLYNOMIAL_WORDS];
    union {
        struct {
            uint32_t terms[SBK_MTGP32_RING_WORDS];
            uint8_t coefficient[32 * SBK_MTGP32_POLYNOMIAL_WORDS];
        } minor;
        struct {
            uint32_t jump[SBK_MTGP32_POLYNOMIAL_WORDS], sum[SBK_MTGP32_POLYNOMIAL_WORDS];
            uint32_t wide[2 * SBK_MTGP32_POLYNOMIAL_WORDS];
        } power;
    };
} sbk_mtgp32_scratch;

/* Shares k = 0 to count - 1 among the ring's team. */
#define SBK_TEAM_FOR(k, count, ring)                                                               \
    for (uint32_t k = (ring)->rank; (k) < (count); (k) += (ring)->team)

SBK_INLINE void sbk_add_run(uint32_t *total, const uint32_t *run) {
    for (uint32_t k = 0; k < SBK_MTGP32_RUN; k++) {
#ifdef __CUDA_ARCH__
        atomicXor(&total[k], run[k]);
#else
        total[k] ^= run[k];
#endif
    }
}

SBK_INLINE uint32_t sbk_lowest_bit(uint32_t bits) {
#ifdef __CUDA_ARCH__
    return (uint32_t)__ffs((int)bits) - 1;
#else
    return (uint32_t)__builtin_ctz(bits);
#endif
}

/* The 32 bits from bit `shift` of two words. */
SBK_INLINE uint32_t sbk_bits_from(uint32_t low, uint32_t high, uint32_t shift) {
#ifdef __CUDA_ARCH__
    return __funnelshift_r(low, high, shift);
#else
    return low >> shift | high << 1 << (31 - shift);
#endif
}

/* Bit i of the low half goes to bit 2i. */
SBK_INLINE uint32_t sbk_spread_bits(uint32_t x) {
    x &= 0xFFFFU;
    x = (x | x << 8) & 0x00FF00FFU;
    x = (x | x << 4) & 0x0F0F0F0FU;
    x = (x | x << 2) & 0x33333333U;
    return (x | x << 1) & 0x55555555U;
}

/* With u for a delay of one term, the recurrence is M(u) x = 0 for a 32 by 32 matrix M, and
 * Q = det M. Each leading minor of M is the one before times a Schur complement, which the
 * recurrence itself applies: drive bit r of the terms with the last minor's coefficients, let the
 * lower bits follow, and what is left over in bit r is the next minor. */
SBK_INLINE void sbk_mtgp32_find_polynomial(const sbk_mtgp32_ring *ring, sbk_mtgp32_scratch *s) {
    uint8_t *coefficient = s->minor.coefficient;
    sbk_mtgp32_ring driven = *ring;
    driven.term = s->minor.terms;
    driven.mask = SBK_MTGP32_RING_WORDS - 1;
    SBK_TEAM_FOR(n, sizeof s->minor.coefficient, ring) coefficient[n] = n == 0;
    SBK_NO_UNROLL
    for (uint32_t r = 0; r < 32; r++) {
        SBK_TEAM_FOR(k, SBK_MTGP32_TERMS, ring) driven.term[k] = 0;
        sbk_team_sync();
        for (driven.oldest = 0; driven.oldest <= (r + 1) * SBK_MTGP32_TERMS;
             driven.oldest += SBK_MTGP32_ROUND) {
            SBK_TEAM_FOR(k, SBK_MTGP32_ROUND, ring) {
                uint32_t drive = coefficient[driven.oldest + k];
                uint32_t term = sbk_mtgp32_recur(&driven, k);
                *sbk_mtgp32_term(&driven, SBK_MTGP32_TERMS + k) =
                    (term & ((1U << r) - 1)) | drive << r;
                coefficient[driven.oldest + k] = (uint8_t)(drive ^ (term >> r & 1));
            }
            sbk_team_sync();
        }
    }
    SBK_TEAM_FOR(k, SBK_MTGP32_POLYNOMIAL_WORDS, ring) {
        uint32_t word = 0;
        for (uint32_t bit = 0; bit < 32; bit++) word |= (uint32_t)coefficient[32 * k + bit] << bit;
        s->q[k] = word;
    }
    sbk_team_sync();
}

/* Adds to bit i of `jump` the bits i + m of `wide` for which Q has u^m. Q is sparse, so this is far
 * cheaper than a product modulo P. */
SBK_INLINE void sbk_mtgp32_correlate(const sbk_mtgp32_ring *ring, sbk_mtgp32_scratch *s) {
    SBK_TEAM_FOR(part, SBK_MTGP32_RUNS * SBK_MTGP32_SHARES, ring) {
        uint32_t first = part % SBK_MTGP32_RUNS * SBK_MTGP32_RUN, sum[SBK_MTGP32_RUN] = {0};
        for (uint32_t word = part / SBK_MTGP32_RUNS; word < SBK_MTGP32_TERMS;
             word += SBK_MTGP32_SHARES) {
            const uint32_t *window = &s->power.wide[first + word];
            for (uint32_t bits = s->q[word]; bits != 0; bits &= bits - 1) {
                uint32_t shift = sbk_lowest_bit(bits);
                for (uint32_t k = 0; k < SBK_MTGP32_RUN; k++)
                    sum[k] ^= sbk_bits_from(window[k], window[k + 1], shift);
            }
        }
        sbk_add_run(&s->power.jump[first], sum);
    }
    sbk_team_sync();
}

/* Let R(n) be the coefficients n, n - 1, ... of the series 1/Q, d of them. Over GF(2),
 * 1/Q(u) = Q(u)/Q(u^2), so one correlation takes R(n) to R(2n) or R(2n + 1), as in Bostan and
 * Mori's method. A last one takes R(n) to J. */
SBK_INLINE void sbk_mtgp32_find_jump(const sbk_mtgp32_ring *ring, sbk_mtgp32_scratch *s,
                                     uint64_t words) {
    /* Q is 1 + O(u^256), which gives the first R for nothing. */
    int bit = 0;
    while (words >> bit >= SBK_MTGP32_ROUND) bit++;
    uint32_t start = (uint32_t)(words >> bit);
    SBK_TEAM_FOR(k, SBK_MTGP32_POLYNOMIAL_WORDS, ring) {
        s->power.jump[k] = k == start / 32 ? 1U << start % 32 : 0;
    }
    sbk_team_sync();
    SBK_NO_UNROLL
    for (; bit >= 0; bit--) {
        SBK_TEAM_FOR(k, SBK_MTGP32_POLYNOMIAL_WORDS, ring) {
            const uint32_t last = SBK_MTGP32_DEGREE / 32;
            uint32_t kept = k == last ? (1U << SBK_MTGP32_DEGREE % 32) - 1 : ~0U;
            uint32_t r = k > last ? 0 : s->power.jump[k] & kept, *wide = s->power.wide;
            s->power.jump[k] = 0;
            if (bit == 0) {
                wide[k] = r, wide[SBK_MTGP32_POLYNOMIAL_WORDS + k] = 0;
            } else {
                uint32_t is_odd = words >> (bit - 1) & 1;
                wide[k + k] = sbk_spread_bits(r) << is_odd;
                wide[k + k + 1] = sbk_spread_bits(r >> 16) << is_odd;
            }
        }
        sbk_team_sync();
        sbk_mtgp32_correlate(ring, s);
    }
}

SBK_INLINE void sbk_mtgp32_apply_jump(sbk_mtgp32_ring *ring, sbk_mtgp32_scratch *s) {
    const uint32_t round_words = SBK_MTGP32_ROUND / 32;
    SBK_TEAM_FOR(k, SBK_MTGP32_POLYNOMIAL_WORDS, ring) s->power.sum[k] = 0;
    SBK_NO_UNROLL
    for (uint32_t done = 0; done < SBK_MTGP32_POLYNOMIAL_WORDS; done += round_words) {
        sbk_mtgp32_advance(ring, SBK_MTGP32_ROUND);
        SBK_TEAM_FOR(k, SBK_MTGP32_ROUND + SBK_MTGP32_TERMS, ring) {
            s->power.wide[k] = *sbk_mtgp32_term(ring, k - SBK_MTGP32_ROUND);
        }
        sbk_team_sync();
        SBK_TEAM_FOR(part, SBK_MTGP32_RUNS * SBK_MTGP32_SHARES, ring) {
            uint32_t first = part % SBK_MTGP32_RUNS * SBK_MTGP32_RUN, sum[SBK_MTGP32_RUN] = {0};
            for (uint32_t word = part / SBK_MTGP32_RUNS; word < round_words;
                 word += SBK_MTGP32_SHARES) {
                for (uint32_t bits = s->power.jump[done + word]; bits != 0; bits &= bits - 1) {
                    const uint32_t *terms =
                        &s->power.wide[first + 32 * word + sbk_lowest_bit(bits)];
                    for (uint32_t k = 0; k < SBK_MTGP32_RUN; k++) sum[k] ^= terms[k];
                }
            }
            sbk_add_run(&s->power.sum[first], sum);
        }
    }
    sbk_team_sync();
    SBK_TEAM_FOR(k, SBK_MTGP32_TERMS, ring) * sbk_mtgp32_term(ring, k) = s->power.sum[k];
    sbk_team_sync();
}

SBK_INLINE void sbk_mtgp32_skip(sbk_mtgp32_ring *ring, sbk_mtgp32_scratch *scratch,
                                uint64_t words) {
    if (words >= SBK_MTGP32_JUMP_COST) {
        sbk_mtgp32_find_polynomial(ring, scratch);
        sbk_mtgp32_find_jump(ring, scratch, words);
        sbk_mtgp32_apply_jump(ring, scratch);
        return;
    }
    for (; words >= SBK_MTGP32_ROUND; words -= SBK_MTGP32_ROUND)
        sbk_mtgp32_advance(ring, SBK_MTGP32_ROUND);
    sbk_mtgp32_advance(ring, (uint32_t)words);
}

#endif
