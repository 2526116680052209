/** @file
 * Uniform numbers, strictly inside (0, 1) or a range.
 *
 *     f(x) = 1 / (high - low),  low < x < high
 *
 * Method: the midpoint of one of 2^23 equal cells for a float, and of 2^52 for a double. */
#ifndef SEEDBANK_DISTRIBUTIONS_UNIFORM_H
#define SEEDBANK_DISTRIBUTIONS_UNIFORM_H

#include "../detail/distributions/method.h"
#include "../detail/distributions/range.h"

#define SBK_PARAMETERS_OF_uniform(NEEDS, MAY)                                                      \
    MAY(low, a, SBK_FINITE, 0), MAY(high, b, SBK_FINITE, 1)
#define SBK_RULES_OF_uniform(RULE, FITS)                                                           \
    RULE(sbk_may_be_ends(the_type, the_low, the_high), "low must be below high")                   \
    FITS(sbk_fit_of_ends(the_type, the_low, the_high))
#define SBK_METHOD_OF_uniform SBK_BY_ATTEMPTS(1, 2, SBK_RISES)

/** The midpoint of one of 2^23 or 2^52 equal cells, chosen by the top bits. */
SBK_INLINE float sbk_uniform_from_words_f32(uint32_t word) {
    return sbk_sub_f32(sbk_f32_of_pattern(word >> 9 | SBK_ONE_F32), SBK_BELOW_ONE_F32);
}

/** A uniform strictly inside (0, 1), from one word in float and two in double. */
SBK_HOT float sbk_uniform_f32(sbk_rng *rng) {
    return sbk_uniform_from_words_f32(sbk_bits_u32(rng));
}

/** What sbk_between_f32 or sbk_between_f64 makes of these words. */
SBK_INLINE float sbk_between_from_words_f32(float low, float high, uint32_t word) {
    sbk_range_f32 range = sbk_prepare_range_f32(low, high);
    if (sbk_pattern_of_f32(range.width) >= SBK_INFINITY_F32) return sbk_f32_of_pattern(SBK_NAN_F32);
    return sbk_onto_range_f32(range, sbk_uniform_from_words_f32(word));
}

/** A uniform strictly between finite `low` and `high`. If no number is, the result is the one just
 * below `high`. Ends in the wrong order, or whose difference overflows, give NaN. */
SBK_INLINE float sbk_between_f32(sbk_rng *rng, float low, float high) {
    return sbk_between_from_words_f32(low, high, sbk_bits_u32(rng));
}

#if SBK_HAS_DOUBLES

SBK_INLINE double sbk_uniform_from_words_f64(uint64_t words) {
    return sbk_sub_f64(sbk_f64_of_pattern(sbk_pattern_of_top_bits(words)), SBK_BELOW_ONE_F64);
}

SBK_HOT double sbk_uniform_f64(sbk_rng *rng) {
    return sbk_uniform_from_words_f64(sbk_bits_u64(rng));
}

SBK_INLINE double sbk_between_from_words_f64(double low, double high, uint64_t words) {
    sbk_range_f64 range = sbk_prepare_range_f64(low, high);
    if (sbk_pattern_of_f64(range.width) >= SBK_INFINITY_F64) return sbk_f64_of_pattern(SBK_NAN_F64);
    return sbk_onto_range_f64(range, sbk_uniform_from_words_f64(words));
}

SBK_INLINE double sbk_between_f64(sbk_rng *rng, double low, double high) {
    return sbk_between_from_words_f64(low, high, sbk_bits_u64(rng));
}

/* Ends that are equal as floats may have differed before they were rounded. */
SBK_INLINE bool sbk_may_be_ends(uint32_t type, double low, double high) {
    return low < high || (low == high && type == SBK_F32);
}

SBK_INLINE int sbk_fit_of_ends(uint32_t type, double low, double high) {
    if (high - low > sbk_limits_of(type).most) return SBK_WIDTH_OVERFLOWS;
    double least = type == SBK_F32
                       ? sbk_widen(sbk_least_above_f32(sbk_narrow(low), sbk_narrow(high)))
                       : sbk_least_above_f64(low, high);
    return least < high ? SBK_FITS : SBK_NO_NUMBER_BETWEEN;
}

typedef struct sbk_uniform_plan {
    sbk_range_f32 narrow;
    sbk_range_f64 wide;
} sbk_uniform_plan;

SBK_INLINE sbk_uniform_plan sbk_plan_uniform(double low, double high) {
    sbk_uniform_plan plan = {sbk_prepare_range_f32(sbk_narrow(low), sbk_narrow(high)),
                             sbk_prepare_range_f64(low, high)};
    return plan;
}

SBK_INLINE sbk_sample sbk_try_uniform(const sbk_uniform_plan *p, const uint32_t *w, bool is_wide) {
    if (is_wide)
        return sbk_one_f64(
            sbk_onto_range_f64(p->wide, sbk_uniform_from_words_f64(sbk_pair_at(w, 0))));
    return sbk_one_f32(sbk_onto_range_f32(p->narrow, sbk_uniform_from_words_f32(w[0])));
}

#endif

#endif
