/* Branch-free forms of the samplers that branch. Each makes the sampler's own proposal, and tests
 * it by another formula. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_BRANCH_FREE_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_BRANCH_FREE_H

#include "kernels/backends/cpu/vector/auto_vectorized.h"

/* One in 20000 goes further at the greatest mean that is inverted. */
#define INVERTED_COUNTS 24

/* As sbk_invert_count. A lane that has stopped keeps a u of at most 0, and so counts no more. */
SBK_INLINE double inverted_count(const sbk_counts *c, bool is_binomial, double u) {
    double mass = c->chance_of_zero, count = 0;
    SBK_UNROLL
    for (int k = 0; k < INVERTED_COUNTS; k++) {
        count += u > mass ? 1 : 0;
        u = (u - mass) * (k + 1);
        mass *= is_binomial ? (c->trials - k) * c->odds : c->mean;
    }
    return count;
}

/* The log of k's weight over `height`. A binomial's weight is over its mode's. */
SBK_INLINE double count_margin(const sbk_counts *c, bool is_binomial, double k, double height) {
    if (!is_binomial) {
        double excess = (c->mean - (k + 1)) * (1 / (k + 1));
        return k * sbk_log_bend(excess) - excess - sbk_stirling_rest(k + 1) +
               sbk_minus_two_log_f64(height * height * (k + 1) * (2 * SBK_PI_F64), 0) / 4;
    }
    double made = c->mode + 1, missed = c->trials - c->mode + 1, step = k - c->mode;
    return step * sbk_minus_log(made * (c->trials - c->mean) / (missed * c->mean)) +
           (sbk_stirling_rest(made) - sbk_factorial_bend(made, step)) +
           (sbk_stirling_rest(missed) - sbk_factorial_bend(missed, -step)) + sbk_minus_log(height);
}

/* These two are as sbk_judge_count, where a binomial is only outlined. */
SBK_INLINE candidate try_inverted(sbk_counts c, bool is_binomial, double u) {
    double k = inverted_count(&c, is_binomial, u);
    return (candidate){sbk_small_count(c.counts_failures ? c.trials - k : k), INVERTED_COUNTS - k};
}

SBK_INLINE candidate try_proposed(sbk_counts c, bool is_binomial, double u, double v) {
    double s = 0.5 - fabs(u - 0.5), a_over_s = c.a / s, whole = sbk_floor(c.mean);
    double step = sbk_fma_f64(sbk_fma_f64(a_over_s, 2, c.b), u - 0.5, (c.mean - whole) + c.shift);
    double size = sbk_floor(fabs(step) < 0x1p50 ? fabs(step) : 0x1p50);
    double proposal = whole + (step < 0 ? -1 - size : size);
    double k = sbk_clamp_f64(proposal, 0, is_binomial ? c.trials : 0x1p51);
    double margin = count_margin(&c, is_binomial, k, v * c.top * s / (a_over_s + c.b * s));
    margin = k != proposal ? -1 : margin;
    return (candidate){sbk_small_count(c.counts_failures ? c.trials - k : k), margin};
}

SBK_INLINE candidate try_negative_binomial(const sbk_negative_binomial_plan *p, const uint32_t *w) {
    sbk_counts counts;
    bool has_mean = sbk_try_mean(p, w, &counts);
    double u = sbk_uniform_at(w, 4, true);
    candidate inverted = try_inverted(counts, false, u),
              made = try_proposed(counts, false, u, sbk_uniform_at(w, 5, true));
    bool is_inverted = counts.mean < SBK_LEAST_REJECTION_MEAN;
    made = (candidate){is_inverted ? inverted.value : made.value,
                       is_inverted ? inverted.margin : made.margin};
    made.margin = has_mean ? made.margin : -1;
    return made;
}

#define NEGATIVE_BINOMIAL_FORM(name, bytes)                                                        \
    SBK_UNUSED ATTEMPT_FORM(name) {                                                                \
        const sbk_negative_binomial_plan plan = p->negative_binomial;                              \
        JUDGE_STRAIGHT(16, bytes, try_negative_binomial(&plan, own))                               \
    }
NEGATIVE_BINOMIAL_FORM(negative_binomial_u32, 4)
NEGATIVE_BINOMIAL_FORM(negative_binomial_u64, 8)

/* Each of its two methods has a loop of its own. */
#define NONCENTRAL_FORM(name, is_wide)                                                             \
    SBK_UNUSED ATTEMPT_FORM(name) {                                                                \
        const sbk_noncentral_chisquare_plan plan = p->noncentral_chisquare;                        \
        if (plan.has_whole_degree) {                                                               \
            JUDGE_STRAIGHT(4 << (is_wide), 4U << (is_wide),                                        \
                           surely(sbk_try_with_whole_degree(&plan, own, is_wide)))                 \
        }                                                                                          \
        JUDGE_STRAIGHT(4 << (is_wide), 4U << (is_wide),                                            \
                       surely(sbk_try_with_part_degree(&plan, own, is_wide)))                      \
    }
NONCENTRAL_FORM(noncentral_chisquare_f32, 0)
NONCENTRAL_FORM(noncentral_chisquare_f64, 1)

#endif
