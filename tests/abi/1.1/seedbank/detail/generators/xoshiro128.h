/* xoshiro128++ (Blackman and Vigna, "Scrambled linear pseudorandom number generators", 2021): four
 * words that are linear over GF(2), with period 2^128 - 1, and an output that is not linear. */
#ifndef SEEDBANK_DETAIL_GENERATORS_XOSHIRO128_H
#define SEEDBANK_DETAIL_GENERATORS_XOSHIRO128_H

#include "recurrence.h"

#define SBK_XOSHIRO128_BINARY_WORDS 4

SBK_INLINE int sbk_xoshiro128_state_words(void) { return SBK_XOSHIRO128_BINARY_WORDS; }

/* Output n, from 1, of SplitMix64 (Steele, Lea and Flood, 2014). */
SBK_INLINE uint64_t sbk_splitmix64(uint64_t seed, uint64_t n) {
    uint64_t z = seed + n * 0x9E3779B97F4A7C15U;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27) * 0x94D049BB133111EBU;
    return z ^ z >> 31;
}

/* SplitMix64 repeats no output within its period, so no seed gives the state of all zeros. */
SBK_INLINE sbk_recurrence sbk_xoshiro128_seed(uint64_t seed) {
    uint64_t a = sbk_splitmix64(seed, 1), b = sbk_splitmix64(seed, 2);
    sbk_recurrence state = {{(uint32_t)a, (uint32_t)(a >> 32), (uint32_t)b, (uint32_t)(b >> 32)}};
    return state;
}

SBK_INLINE uint32_t sbk_xoshiro128_rotate(uint32_t x, int left) {
    return x << left | x >> (32 - left);
}

SBK_INLINE void sbk_xoshiro128_step(uint32_t *s) {
    uint32_t even = s[0] ^ s[2], odd = s[1] ^ s[3];
    s[0] ^= odd;
    s[2] = even ^ s[1] << 9;
    s[1] ^= even;
    s[3] = sbk_xoshiro128_rotate(odd, 11);
}

SBK_INLINE uint32_t sbk_xoshiro128_next(sbk_recurrence *state) {
    uint32_t *s = state->word;
    uint32_t output = s[0] + sbk_xoshiro128_rotate(s[0] + s[3], 7);
    sbk_xoshiro128_step(s);
    return output;
}

SBK_INLINE uint32_t sbk_xoshiro128_word(uint32_t output) { return output; }

SBK_INLINE sbk_jump sbk_xoshiro128_unit_jump(uint32_t words) {
    sbk_jump jump = {{1U << words}};
    return jump;
}

/* x^(2^64), modulo the characteristic polynomial. */
SBK_INLINE sbk_jump sbk_xoshiro128_stream_jump(void) {
    sbk_jump jump = {{0x8764000BU, 0xF542D2D3U, 0x6FA035C3U, 0x77F2DB5BU}};
    return jump;
}

SBK_INLINE void sbk_xoshiro128_evaluate(sbk_jump jump, uint32_t *v, bool is_state) {
    /* The characteristic polynomial is x^128 plus these. */
    const uint32_t low_terms[] = {0xDE18FC01U, 0x1B489DB6U, 0x006254B1U, 0x00FC65A2U};
    SBK_EVALUATE_BINARY(SBK_XOSHIRO128_BINARY_WORDS, jump, v,
                        is_state ? sbk_xoshiro128_step(v)
                                 : sbk_binary_times_x(v, SBK_XOSHIRO128_BINARY_WORDS, low_terms));
}

#endif
