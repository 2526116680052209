/* What the generators of SBK_KIND_RECURRENCE share: up to six words of state, of which those that
 * are not used stay 0, and a linear recurrence.
 *
 * If the recurrence is s' = A s and P is the characteristic polynomial of A, then P(A) = 0, so
 * A^n = J(A) with J = x^n mod P. A jump of any distance is thus a polynomial no larger than a
 * state, and the product of two jumps covers the sum of their distances.
 *
 * Each has a header that defines these, for the constant and the name in its row:
 *
 *   CONSTANT_BINARY_WORDS   how many of its first words are linear over GF(2): 0 to 5
 *   int            sbk_NAME_state_words(void)
 *   sbk_recurrence sbk_NAME_seed(uint64_t seed)       the start of stream 0
 *   uint32_t       sbk_NAME_next(sbk_recurrence *)    steps, and gives the generator's own output
 *   uint32_t       sbk_NAME_word(uint32_t output)     that output spread over all 32 bits
 *   sbk_jump       sbk_NAME_unit_jump(uint32_t words) the jump over no word, or over one
 *   sbk_jump       sbk_NAME_stream_jump(void)         from one stream to the next
 *   void           sbk_NAME_evaluate(sbk_jump, uint32_t *v, bool is_state)
 *
 * The last replaces v by J(A) v, where A steps a state or else multiplies a polynomial by x. */
#ifndef SEEDBANK_DETAIL_GENERATORS_RECURRENCE_H
#define SEEDBANK_DETAIL_GENERATORS_RECURRENCE_H

#include "../../base.h"

#define SBK_RECURRENCE_WORDS 6

typedef struct sbk_recurrence {
    uint32_t word[SBK_RECURRENCE_WORDS];
} sbk_recurrence;

typedef struct sbk_jump {
    uint32_t word[SBK_RECURRENCE_WORDS];
} sbk_jump;

/* Multiplies a polynomial over GF(2) by x, modulo x^(32 * words) plus the terms in `low_terms`. */
SBK_INLINE void sbk_binary_times_x(uint32_t *p, int words, const uint32_t *low_terms) {
    uint32_t overflow = 0U - (p[words - 1] >> 31);
    SBK_UNROLL
    for (int i = words - 1; i >= 0; i--) {
        p[i] = (p[i] << 1 | (i == 0 ? 0 : p[i - 1] >> 31)) ^ (overflow & low_terms[i]);
    }
}

/* The body of sbk_NAME_evaluate for `words` words that are linear over GF(2), where `step` is the
 * statement that applies A to v. Jumps hold their lowest coefficient first. */
#define SBK_EVALUATE_BINARY(words, jump, v, step)                                                  \
    do {                                                                                           \
        uint32_t sum[words] = {0};                                                                 \
        SBK_NO_UNROLL                                                                              \
        for (int part = 0; part < (words); part++) {                                               \
            SBK_UNROLL                                                                             \
            for (int bit = 0; bit < 32; bit++) {                                                   \
                uint32_t chosen = 0U - ((jump).word[0] >> bit & 1);                                \
                SBK_UNROLL                                                                         \
                for (int i = 0; i < (words); i++) sum[i] ^= (v)[i] & chosen;                       \
                step;                                                                              \
            }                                                                                      \
            SBK_UNROLL                                                                             \
            for (int i = 1; i < (words); i++) (jump).word[i - 1] = (jump).word[i];                 \
        }                                                                                          \
        SBK_UNROLL                                                                                 \
        for (int i = 0; i < (words); i++) (v)[i] = sum[i];                                         \
    } while (0)

#endif
