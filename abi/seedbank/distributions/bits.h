/** @file
 * The stream's own words, from sbk_bits_u32 and sbk_bits_u64. A value of 64 bits has the first
 * of its two words as its low half.
 *
 *     P(k) = 2^-w,  k = 0, 1, ..., 2^w - 1,  for a width w of 32 or 64
 */
#ifndef SEEDBANK_DISTRIBUTIONS_BITS_H
#define SEEDBANK_DISTRIBUTIONS_BITS_H

#include "../detail/distributions/method.h"

#define SBK_PARAMETERS_OF_bits(NEEDS, MAY)
#define SBK_RULES_OF_bits(RULE, FITS)
#define SBK_METHOD_OF_bits SBK_BY_ATTEMPTS(1, 2, SBK_RISES)

#if SBK_HAS_DOUBLES

SBK_DEFINE_EMPTY_PLAN(bits)

SBK_INLINE sbk_sample sbk_try_bits(const sbk_bits_plan *p, const uint32_t *w, bool is_wide) {
    (void)p;
    return sbk_one_value(is_wide ? sbk_pair_at(w, 0) : w[0]);
}

#endif

#endif
