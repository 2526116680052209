/* Branch-free forms of the samplers that branch, for lanes whose parameters differ. Each makes the
 * sampler's own proposal, and tests it by another formula. */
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

/* As sbk_attempt_gamma_f32 and _f64. */
SBK_INLINE candidate try_gamma(double shape, double scale, const uint32_t *w, bool is_wide) {
    sbk_gamma gamma = sbk_plan_gamma(shape, scale);
    double z = sbk_normals_at(w, 0, is_wide).x;
    double value = sbk_gamma_value(&gamma, sbk_mul_f64(gamma.c, z), sbk_uniform_at(w, 3, is_wide));
    value = sbk_held_positive(value, is_wide);
    return (candidate){is_wide ? sbk_pattern_of_f64(value) : sbk_pattern_of_f32(sbk_narrow(value)),
                       sbk_propose_gamma(&gamma, z).y +
                           sbk_minus_log(sbk_uniform_at(w, 2, is_wide))};
}

SBK_INLINE candidate try_hypergeometric(const sbk_request *r, const uint32_t *w) {
    const sbk_hypergeometric_plan plan = sbk_plan_hypergeometric_request(r);
    return surely(sbk_sample_hypergeometric_u64(&plan, w));
}

/* `expression` has the lane's request as r. */
#define EACH_FORM(name, word_count, expression)                                                    \
    SBK_INLINE candidate try_each_##name(const sbk_cpu_columns *columns, size_t lane,              \
                                         const uint32_t *w) {                                      \
        sbk_request r;                                                                             \
        sbk_cpu_take_lane(&r, columns, lane);                                                      \
        return expression;                                                                         \
    }                                                                                              \
    static SBK_UNUSED verdicts each_##name(const sbk_cpu_columns *restrict columns,                \
                                           const uint32_t *restrict w, size_t lanes,               \
                                           uint64_t *restrict values) {                            \
        JUDGE_STRAIGHT(word_count, sizeof *values, try_each_##name(columns, lane, own))            \
    }

/* Few lanes of a group may be inverted, so those are packed together for a pass of their own. */
static SBK_UNUSED verdicts each_count(sbk_cpu_each_form *const forms[3],
                                      const sbk_cpu_columns *columns, const uint32_t *w,
                                      size_t lanes, uint64_t *values) {
    const uint64_t inverted =
        forms[0](columns, w, lanes, values).refused & sbk_cpu_first_lanes(lanes);
    if (inverted == sbk_cpu_first_lanes(lanes)) return forms[1](columns, w, lanes, values);
    verdicts all = forms[2](columns, w, lanes, values);
    if (inverted == 0) return all;

    sbk_cpu_columns packed;
    uint32_t words[2][SBK_CPU_TILE];
    uint64_t made[SBK_CPU_GROUP];
    size_t count = 0;
    for (uint64_t left = inverted; left != 0 || count % STRAIGHT_LANES != 0;
         left &= left - 1, count++) {
        size_t lane = left != 0 ? sbk_lowest_bit_u64(left) : 0;
        packed.real[0][count] = columns->real[0][lane],
        packed.integer[0][count] = columns->integer[0][lane];
        words[0][count] = w[lane], words[1][count] = w[SBK_CPU_TILE + lane];
    }
    uint64_t unsure = forms[1](&packed, words[0], count, made).unsure;
    all.refused &= ~inverted, all.unsure &= ~inverted, count = 0;
    for (uint64_t left = inverted; left != 0; left &= left - 1, unsure >>= 1) {
        values[sbk_lowest_bit_u64(left)] = made[count++];
        all.unsure |= (unsure & 1) << sbk_lowest_bit_u64(left);
    }
    return all;
}

/* The first of the three forms refuses the lanes that are inverted. */
#define UNIFORM(input) sbk_uniform_at(w, input, true)
#define COUNT_FORMS(name, counts, is_binomial)                                                     \
    EACH_FORM(name##_way, 1, ((void)w, (candidate){0, (counts).mean - SBK_LEAST_REJECTION_MEAN}))  \
    EACH_FORM(name##_inverted, 2, try_inverted(counts, is_binomial, UNIFORM(0)))                   \
    EACH_FORM(name##_proposed, 4, try_proposed(counts, is_binomial, UNIFORM(0), UNIFORM(1)))       \
    static SBK_UNUSED verdicts each_##name(const sbk_cpu_columns *columns, const uint32_t *w,      \
                                           size_t lanes, uint64_t *values) {                       \
        static sbk_cpu_each_form *const forms[] = {each_##name##_way, each_##name##_inverted,      \
                                                   each_##name##_proposed};                        \
        return each_count(forms, columns, w, lanes, values);                                       \
    }
COUNT_FORMS(poisson, sbk_plan_poisson(r.a), false)
COUNT_FORMS(binomial, sbk_outline_binomial(r.n, r.a), true)
EACH_FORM(hypergeometric, 4, try_hypergeometric(&r, w))
EACH_FORM(gamma_f32, 4, try_gamma(r.a, r.b, w, false))
EACH_FORM(gamma_f64, 8, try_gamma(r.a, r.b, w, true))

#define STRAIGHT(form) (MAKES_VECTORS ? (form) : NULL)
#define EACH_FORMS                                                                                 \
    [SBK_DIST_POISSON] = {STRAIGHT(each_poisson), STRAIGHT(each_poisson)},                         \
    [SBK_DIST_BINOMIAL] = {STRAIGHT(each_binomial), STRAIGHT(each_binomial)},                      \
    [SBK_DIST_HYPERGEOMETRIC] = {STRAIGHT(each_hypergeometric), STRAIGHT(each_hypergeometric)},    \
    [SBK_DIST_GAMMA] = {STRAIGHT(each_gamma_f32), STRAIGHT(each_gamma_f64)}

#endif
