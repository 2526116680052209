/* Attempts of lanes that each have parameters of their own. A distribution gets its forms from its
 * header: the compiler makes vectors of its plan and its attempt, and where it cannot, the loop is
 * still right. The few whose attempts branch have forms by hand. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_OWN_FORMS_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_OWN_FORMS_H

#include "kernels/backends/cpu/vector/branch_free.h"

#define OWN_SIGNATURE(name)                                                                        \
    static SBK_UNUSED verdicts each_##name(const sbk_cpu_columns *restrict columns,                \
                                           const uint32_t *restrict w, size_t lanes,               \
                                           uint64_t *restrict values)

/* `expression` is a candidate, from the lane's request `r` and its words `w`. */
#define OWN_FORM(name, word_count, expression)                                                     \
    SBK_INLINE candidate try_each_##name(const sbk_request r, const uint32_t *w SBK_UNUSED) {      \
        return expression;                                                                         \
    }                                                                                              \
    OWN_SIGNATURE(name) {                                                                          \
        JUDGE_STRAIGHT(word_count, sizeof *values,                                                 \
                       try_each_##name(sbk_cpu_lane_request(columns, lane), own))                  \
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
    OWN_FORM(name##_way, 1, ((candidate){0, (counts).mean - SBK_LEAST_REJECTION_MEAN}))            \
    OWN_FORM(name##_inverted, 2, try_inverted(counts, is_binomial, UNIFORM(0)))                    \
    OWN_FORM(name##_proposed, 4, try_proposed(counts, is_binomial, UNIFORM(0), UNIFORM(1)))        \
    OWN_SIGNATURE(name) {                                                                          \
        static sbk_cpu_each_form *const forms[] = {each_##name##_way, each_##name##_inverted,      \
                                                   each_##name##_proposed};                        \
        return each_count(forms, columns, w, lanes, values);                                       \
    }
COUNT_FORMS(poisson, sbk_plan_poisson(r.a), false)
COUNT_FORMS(binomial, sbk_outline_binomial(r.n, r.a), true)

SBK_INLINE candidate try_mixed_count(sbk_negative_binomial_plan plan, const uint32_t *w) {
    return try_negative_binomial(&plan, w);
}
OWN_FORM(mixed_count, 16, try_mixed_count(sbk_plan_negative_binomial_request(&r), w))

/* A plan would take two divisions, which these seldom need. */
SBK_INLINE candidate try_bounded(uint64_t bound, uint64_t offset, const uint32_t *w, bool is_wide) {
    uint64_t whole = 0;
    uint32_t narrow = 0;
    const bool is_fair = is_wide ? sbk_attempt_below_u64(bound, sbk_pair_at(w, 0), &whole)
                                 : sbk_attempt_below_u32(bound, w[0], &narrow);
    return (candidate){is_wide ? whole + offset : narrow + (uint32_t)offset, is_fair ? 1 : -1};
}

/* Lanes of the other method are left unsure. */
SBK_INLINE candidate try_noncentral(sbk_request r, const uint32_t *w, bool is_whole, bool is_wide) {
    const sbk_noncentral_chisquare_plan plan = sbk_plan_noncentral_chisquare_request(&r);
    candidate made = surely(is_whole ? sbk_try_with_whole_degree(&plan, w, is_wide)
                                     : sbk_try_with_part_degree(&plan, w, is_wide));
    made.margin = plan.has_whole_degree == is_whole ? made.margin : 0;
    return made;
}

SBK_INLINE verdicts each_by_either(sbk_cpu_each_form *first, sbk_cpu_each_form *second,
                                   const sbk_cpu_columns *columns, const uint32_t *w, size_t lanes,
                                   uint64_t *values) {
    const verdicts all = first(columns, w, lanes, values);
    if (all.unsure == 0) return all;
    uint64_t others[SBK_CPU_GROUP];
    const uint64_t refused = second(columns, w, lanes, others).refused;
    for (uint64_t left = all.unsure; left != 0; left &= left - 1)
        values[sbk_lowest_bit_u64(left)] = others[sbk_lowest_bit_u64(left)];
    return (verdicts){all.refused | refused, 0};
}

SBK_INLINE verdicts each_gamma(const gamma_plans *plans, const uint32_t *w, size_t lanes,
                               uint64_t *values, bool is_wide) {
    if (is_wide) return judge_gammas_f64(NULL, plans, w, lanes, values);
    uint32_t narrow[SBK_CPU_GROUP];
    const verdicts all = judge_gammas_f32(NULL, plans, w, lanes, narrow);
    for (size_t lane = 0; lane < lanes; lane++) values[lane] = narrow[lane];
    return all;
}

#define GAMMA_FORM(name, distribution, is_wide)                                                    \
    OWN_SIGNATURE(name) {                                                                          \
        gamma_plans plans;                                                                         \
        for (size_t lane = 0; lane < sbk_cpu_padded(lanes); lane++) {                              \
            const sbk_request r = sbk_cpu_lane_request(columns, lane);                             \
            const sbk_gamma plan = sbk_plan_##distribution##_request(&r);                          \
            plans.d[lane] = plan.d, plans.c[lane] = plan.c;                                        \
            plans.scale[lane] = plan.scale, plans.power[lane] = plan.power;                        \
        }                                                                                          \
        return each_gamma(&plans, w, lanes, values, is_wide);                                      \
    }

/* clang-format off */
#define FORMS_BY_HAND(width, is_wide) \
    OWN_FORM(bounded_##width, 2, try_bounded(r.n, 0, w, is_wide)) \
    OWN_FORM(between_##width, 2, \
             try_bounded((uint64_t)r.j - (uint64_t)r.i, (uint64_t)r.i, w, is_wide)) \
    OWN_FORM(whole_degree_##width, 8, try_noncentral(r, w, true, is_wide)) \
    OWN_FORM(part_degree_##width, 8, try_noncentral(r, w, false, is_wide)) \
    OWN_SIGNATURE(either_degree_##width) { \
        return each_by_either(each_whole_degree_##width, each_part_degree_##width, columns, w, \
                              lanes, values); \
    } \
    GAMMA_FORM(shape_##width, gamma, is_wide) \
    GAMMA_FORM(degrees_##width, chisquare, is_wide)
FORMS_BY_HAND(32, false)
FORMS_BY_HAND(64, true)
/* clang-format on */

/* It is only read at constant places, so the calls are direct. */
static sbk_cpu_each_form *const forms_by_hand[SBK_DISTRIBUTION_COUNT][2] = {
    [SBK_DIST_BELOW] = {each_bounded_32, each_bounded_64},
    [SBK_DIST_INTEGERS] = {each_between_32, each_between_64},
    [SBK_DIST_GAMMA] = {each_shape_32, each_shape_64},
    [SBK_DIST_CHISQUARE] = {each_degrees_32, each_degrees_64},
    [SBK_DIST_NONCENTRAL_CHISQUARE] = {each_either_degree_32, each_either_degree_64},
    [SBK_DIST_POISSON] = {each_poisson, each_poisson},
    [SBK_DIST_BINOMIAL] = {each_binomial, each_binomial},
    [SBK_DIST_NEGATIVE_BINOMIAL] = {each_mixed_count, each_mixed_count}};

/* The body of a form whose draws have several values, which are never rejected. */
#define SAMPLE_STRAIGHT(value_count, expression)                                                   \
    for (size_t first = 0; first < lanes; first += STRAIGHT_LANES) {                               \
        SBK_NO_UNROLL                                                                              \
        for (size_t i = 0; i < STRAIGHT_LANES; i++) {                                              \
            const size_t lane = first + i;                                                         \
            uint32_t own[4];                                                                       \
            take_lane_words(own, w, 4, lane);                                                      \
            const sbk_sample made = (expression);                                                  \
            UNROLLED(v, value_count) { values[v * SBK_CPU_GROUP + lane] = made.value[v]; }         \
        }                                                                                          \
    }                                                                                              \
    return (verdicts){0, 0};

/* The compiler drops the words that an attempt does not read. */
#define FORM_FROM_HEADER(form, name, lender, is_wide)                                              \
    SBK_INLINE sbk_sample try_##form(const sbk_request r, const uint32_t *w) {                     \
        const sbk_##name##_plan plan = sbk_plan_##name##_request(&r);                              \
        return sbk_try_##lender(&plan, w, is_wide);                                                \
    }                                                                                              \
    OWN_SIGNATURE(form) {                                                                          \
        if (forms_by_hand[SBK_NUMBER_OF_##name][is_wide])                                          \
            return forms_by_hand[SBK_NUMBER_OF_##name][is_wide](columns, w, lanes, values);        \
        if (SBK_DRAW_VALUES_OF_##name > 1) {                                                       \
            SAMPLE_STRAIGHT(SBK_DRAW_VALUES_OF_##name,                                             \
                            try_##form(sbk_cpu_lane_request(columns, lane), own))                  \
        }                                                                                          \
        JUDGE_STRAIGHT(SBK_MAX_SAMPLE_WORDS, sizeof *values,                                       \
                       surely(try_##form(sbk_cpu_lane_request(columns, lane), own)))               \
    }

/* X(name, lender) for each distribution that needs no table and goes by attempts, its own or its
 * lender's. */
/* clang-format off */
#define SBK_ATTEMPTS_OWN(X, name, ...) X(name, name)
#define SBK_ANY_WORDS_OWN(...)
#define SBK_LENT_OWN(X, name, lender, ...) OWN_BY_LENDER(X, name, lender, SBK_METHOD_OF_##lender)
#define OWN_BY_LENDER(...) OWN_BY_LENDERS_WAY(__VA_ARGS__)
#define OWN_BY_LENDERS_WAY(X, name, lender, way, ...) way##LOAN(X, name, lender)
#define SBK_ATTEMPTS_LOAN(X, name, lender) X(name, lender)
#define SBK_ANY_WORDS_LOAN(...)
#define OWN_BY_WAY(X, name, way, ...) way##OWN(X, name, __VA_ARGS__)
#define OWN_ROW(X, constant, number, name, ...) \
    SBK_WITH_COMMAS(OWN_BY_WAY, X, name, SBK_METHOD_OF_##name)
#define OWN_ROWS(X) SBK_ROW_LIST(OWN_ROW, SBK_ROW_LEFT_OUT, X)

#define DEFINE_OWN_FORMS(name, lender) \
    FORM_FROM_HEADER(name##_narrow, name, lender, false) \
    FORM_FROM_HEADER(name##_wide, name, lender, true)
OWN_ROWS(DEFINE_OWN_FORMS)
/* clang-format on */

/* Where there are no parameters, nothing can vary. */
#define COUNT_PARAMETER(...) 1
#define HAS_PARAMETERS(name)                                                                       \
    (sizeof(char[]){0, SBK_PARAMETERS_OF_##name(COUNT_PARAMETER, COUNT_PARAMETER)} > 1)
#define LIST_OWN_FORMS(name, lender)                                                               \
    [SBK_NUMBER_OF_##name] = {HAS_PARAMETERS(name) ? STRAIGHT(each_##name##_narrow) : NULL,        \
                              HAS_PARAMETERS(name) ? STRAIGHT(each_##name##_wide) : NULL},

#endif
