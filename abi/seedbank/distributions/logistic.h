/** @file
 * The logistic distribution.
 *
 *     F(x) = 1 / (1 + exp(-(x - loc) / scale))
 *
 * Method: the inverse CDF, from the nearer end. */
#ifndef SEEDBANK_DISTRIBUTIONS_LOGISTIC_H
#define SEEDBANK_DISTRIBUTIONS_LOGISTIC_H

#include "../detail/distributions/inversion.h"

#define SBK_PARAMETERS_OF_logistic(NEEDS, MAY)                                                     \
    MAY(loc, a, SBK_FINITE, 0), MAY(scale, b, SBK_NOT_NEGATIVE, 1)
#define SBK_RULES_OF_logistic(RULE, FITS)
#define SBK_METHOD_OF_logistic SBK_BY_ATTEMPTS(1, 2, SBK_RISES | SBK_BRANCH_FREE)

SBK_INLINE float sbk_invert_logistic_f32(float loc, float scale, uint32_t word) {
    float p = sbk_tail_f32(word), excess = sbk_div_f32(sbk_fma_f32(p, -2, 1), p);
    float size = sbk_log_near_f32(sbk_add_f32(1, excess), excess);
    return sbk_placed_f32(loc, scale, sbk_flip_f32(size, ~word));
}

SBK_DEFINE_CHECK_F32(logistic)

/** A logistic value, for a finite `loc` and a scale from 0 up. */
SBK_INLINE float sbk_logistic_f32(sbk_rng *rng, float loc, float scale) {
    if (!sbk_takes_logistic_f32(loc, scale)) return sbk_f32_of_pattern(SBK_NAN_F32);
    return sbk_invert_logistic_f32(loc, scale, sbk_bits_u32(rng));
}

#if SBK_HAS_DOUBLES

SBK_INLINE double sbk_invert_logistic_f64(double loc, double scale, uint64_t words) {
    double p = sbk_tail_f64(words), excess = sbk_div_f64(sbk_fma_f64(p, -2, 1), p);
    double size = sbk_log_near_f64(sbk_add_f64(1, excess), excess);
    return sbk_placed_f64(loc, scale, sbk_flip_f64(size, ~words));
}

SBK_DEFINE_CHECK(logistic)

SBK_INLINE double sbk_logistic_f64(sbk_rng *rng, double loc, double scale) {
    if (!sbk_takes_logistic(loc, scale)) return SBK_NOT_A_NUMBER;
    return sbk_invert_logistic_f64(loc, scale, sbk_bits_u64(rng));
}

typedef sbk_both_widths sbk_logistic_plan;

SBK_INLINE sbk_logistic_plan sbk_plan_logistic(double loc, double scale) {
    return sbk_in_both_widths(loc, scale);
}

SBK_INLINE sbk_sample sbk_try_logistic(const sbk_logistic_plan *p, const uint32_t *w,
                                       bool is_wide) {
    if (is_wide)
        return sbk_one_f64(sbk_invert_logistic_f64(p->wide.x, p->wide.y, sbk_pair_at(w, 0)));
    return sbk_one_f32(sbk_invert_logistic_f32(p->narrow.x, p->narrow.y, w[0]));
}

#endif

#endif
