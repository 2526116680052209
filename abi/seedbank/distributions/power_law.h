/** @file
 * A power law between two bounds, such as a spectrum of energies or of masses. `low` may be 0 if
 * the index is below 1, and `high` infinite if it is above 1.
 *
 *     f(x) is in proportion to x^-index,  low < x < high
 *
 * Method: the inverse CDF. log x is an exponential of the rate |index - 1|, which starts at the
 * bound where it is densest and stops at the other. So nothing cancels at or near an index of 1. */
#ifndef SEEDBANK_DISTRIBUTIONS_POWER_LAW_H
#define SEEDBANK_DISTRIBUTIONS_POWER_LAW_H

#include "../detail/distributions/bounded_exponential.h"
#include "../detail/distributions/inputs.h"

#define SBK_PARAMETERS_OF_power_law(NEEDS, MAY)                                                    \
    NEEDS(index, a, SBK_FROM(-SBK_MOST_SHAPE, SBK_MOST_SHAPE)),                                    \
        NEEDS(low, b, SBK_FROM(0, SBK_MOST_SHAPE)), NEEDS(high, c, SBK_AT_LEAST(SBK_LEAST_SHAPE))
#define SBK_RULES_OF_power_law(RULE, FITS)                                                         \
    RULE(sbk_order_of(the_low) < sbk_order_of(the_high), "low must be below high")                 \
    RULE(the_index < 1 || the_low >= SBK_LEAST_SHAPE,                                              \
         "from an index of 1 up, low must be at least 1e-100")                                     \
    RULE(the_index > 1 || sbk_is_within(the_high, SBK_MOST_SHAPE),                                 \
         "up to an index of 1, high must be at most 1e100")                                        \
    FITS(sbk_has_number_between(the_low, the_high, the_type == SBK_F64) ? SBK_FITS                 \
                                                                        : SBK_NO_NUMBER_BETWEEN)
#define SBK_METHOD_OF_power_law SBK_BY_ATTEMPTS(1, 2, SBK_RISES | SBK_BRANCH_FREE)

#if SBK_HAS_DOUBLES

SBK_INLINE bool sbk_has_number_between(double low, double high, bool is_wide) {
    return sbk_order_of(sbk_number_above(low, is_wide)) < sbk_order_of(high);
}

typedef struct sbk_power_law_plan {
    sbk_bounded_exponential logarithm;
    double low, high;
    bool starts_high;
} sbk_power_law_plan;

/* log(high / low). Any length that no word can reach will do for an endless one. */
SBK_INLINE double sbk_log_width(double low, double high) {
    if (low == 0 || sbk_pattern_of_f64(high) == SBK_INFINITY_F64) return SBK_MOST_SHAPE;
    if (high > sbk_mul_f64(low, 2)) return sbk_sub_f64(sbk_log_f64(high), sbk_log_f64(low));
    return sbk_log_near_f64(sbk_div_f64(high, low), sbk_div_f64(sbk_sub_f64(high, low), low));
}

SBK_INLINE sbk_power_law_plan sbk_plan_power_law(double exponent, double low, double high) {
    sbk_power_law_plan plan = {
        sbk_plan_bounded_exponential(fabs(sbk_sub_f64(exponent, 1)), sbk_log_width(low, high)), low,
        high, exponent < 1};
    return plan;
}

SBK_INLINE sbk_sample sbk_try_power_law(const sbk_power_law_plan *p, const uint32_t *w,
                                        bool is_wide) {
    double u = sbk_uniform_at(w, 0, is_wide);
    double t =
        sbk_invert_bounded_exponential(&p->logarithm, p->starts_high ? sbk_sub_f64(1, u) : u);
    double x = sbk_held_positive(
        sbk_times_exp(p->starts_high ? p->high : p->low, p->starts_high ? -t : t), is_wide);
    return sbk_one_real(
        sbk_clamp_f64(x, sbk_number_above(p->low, is_wide), -sbk_number_above(-p->high, is_wide)),
        is_wide);
}

SBK_DEFINE_DRAW(power_law)

/** A value strictly between `low` and `high`, with a density in proportion to x^-exponent. */
SBK_INLINE float sbk_power_law_f32(sbk_rng *rng, float exponent, float low, float high) {
    if (!sbk_has_number_between(sbk_widen(low), sbk_widen(high), false))
        return sbk_f32_of_pattern(SBK_NAN_F32);
    return sbk_f32_of_sample(
        sbk_draw_power_law(rng, sbk_widen(exponent), sbk_widen(low), sbk_widen(high), false));
}

SBK_INLINE double sbk_power_law_f64(sbk_rng *rng, double exponent, double low, double high) {
    if (!sbk_has_number_between(low, high, true)) return SBK_NOT_A_NUMBER;
    return sbk_f64_of_sample(sbk_draw_power_law(rng, exponent, low, high, true));
}

#endif

#endif
