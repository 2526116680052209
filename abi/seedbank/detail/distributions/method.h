/* What a distribution's header is written in. It states three facts, from which follow its
 * inline checks and loop, the plugin's checks and kernels, and the bindings:
 *
 *     SBK_PARAMETERS_OF_NAME(NEEDS, MAY)   NEEDS(name, field, range) for each parameter, and after
 *                                          those any MAY(name, field, range, default)
 *     SBK_RULES_OF_NAME(RULE, FITS)        any RULE(condition, "what must hold") among them, and
 *                                          FITS(a verdict of fit.h); x is called the_x there
 *     SBK_METHOD_OF_NAME                   SBK_BY_ATTEMPTS, SBK_BY_RNG or SBK_SAME_AS, below
 *
 * It also has a type sbk_NAME_plan, and a function sbk_plan_NAME that works one out from the
 * parameters. The macros here only ever paste NAME, which may be a simulator's macro. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_METHOD_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_METHOD_H

#include "../../rng.h"
#include "../math/near_one.h"
#include "../math/whole.h"
#include "fit.h"
#include "sample.h"

/* sbk_sample sbk_try_NAME(const sbk_NAME_plan *p, const uint32_t *w, bool is_wide) makes one
 * attempt from so many words, for a result of 32 and of 64 bits. */
#define SBK_BY_ATTEMPTS(narrow_words, wide_words, traits)                                          \
    SBK_ATTEMPTS_, narrow_words, wide_words, traits
/* void sbk_put_NAME(sbk_rng *rng, const sbk_NAME_plan *p, sbk_row row) takes any number of words.
 */
#define SBK_BY_RNG SBK_ANY_WORDS_, 0, 0, 0
/* The plan is one of another distribution's, whose method then serves. */
#define SBK_SAME_AS(lender) SBK_LENT_, lender, sbk_repeat_##lender, 0

/* The traits of an attempt. Its words are 1, 2 or 4, and with SBK_REJECTS also 8 or 16. */
enum {
    SBK_REJECTS = 1, /* it may be rejected, and gives one value */
    SBK_RISES = 2,   /* its value rises with its one input, so Sobol points can serve as words */
    SBK_BRANCH_FREE = 4, /* one value, with no loop or table, so a CPU can make many side by side */
    SBK_IN_PAIRS = 8     /* it gives two draws */
};

/* NOLINTBEGIN(bugprone-macro-parentheses, bugprone-branch-clone) */
#define SBK_APPLY(macro, arguments) macro arguments

#define SBK_NEEDS_FLOAT(name, field, range) float the_##name
#define SBK_MAY_FLOAT(name, field, range, value) float the_##name
#define SBK_NEEDS_FLOAT_TESTED(name, field, range) holds = holds && SBK_FLOAT_IS_##range(the_##name)
#define SBK_MAY_FLOAT_TESTED(name, field, range, value)                                            \
    holds = holds && SBK_FLOAT_IS_##range(the_##name)

/* Defines sbk_takes_NAME_f32(parameters), for a distribution that computes its floats in float. */
#define SBK_DEFINE_CHECK_F32(name)                                                                 \
    SBK_INLINE bool sbk_takes_##name##_f32(                                                        \
        SBK_PARAMETERS_OF_##name(SBK_NEEDS_FLOAT, SBK_MAY_FLOAT)) {                                \
        bool holds = true;                                                                         \
        SBK_PARAMETERS_OF_##name(SBK_NEEDS_FLOAT_TESTED, SBK_MAY_FLOAT_TESTED);                    \
        return holds;                                                                              \
    }

#define SBK_TYPE_IN_a double
#define SBK_TYPE_IN_b double
#define SBK_TYPE_IN_c double
#define SBK_TYPE_IN_d double
#define SBK_TYPE_IN_n uint64_t
#define SBK_TYPE_IN_i int64_t
#define SBK_TYPE_IN_j int64_t
#define SBK_TYPE_IN_table sbk_table_view

#define SBK_NEEDS_DECLARED(name, field, range) SBK_TYPE_IN_##field the_##name
#define SBK_MAY_DECLARED(name, field, range, value) SBK_TYPE_IN_##field the_##name
#define SBK_NEEDS_PASSED(name, field, range) the_##name
#define SBK_MAY_PASSED(name, field, range, value) the_##name
#define SBK_NEEDS_TESTED(name, field, range)                                                       \
    holds = holds && sbk_is_in_range((double)the_##name, range)
#define SBK_MAY_TESTED(name, field, range, value)                                                  \
    holds = holds && sbk_is_in_range((double)the_##name, range)
#define SBK_RULE_TESTED(condition, need) &&(condition)
#define SBK_FIT_UNASKED(verdict)

#define SBK_CHECK_FROM(takes, parameters, rules)                                                   \
    SBK_INLINE bool takes(parameters(SBK_NEEDS_DECLARED, SBK_MAY_DECLARED)) {                      \
        bool holds = true;                                                                         \
        parameters(SBK_NEEDS_TESTED, SBK_MAY_TESTED);                                              \
        return holds rules(SBK_RULE_TESTED, SBK_FIT_UNASKED);                                      \
    }

#define SBK_ATTEMPTS_REPEAT(narrow_words, wide_words, repeat, plan, try_once)                      \
    SBK_INLINE sbk_sample repeat(sbk_rng *rng, const plan *p, bool is_wide) {                      \
        SBK_NO_UNROLL                                                                              \
        for (int attempt = 0; attempt < SBK_MAX_ATTEMPTS; attempt++) {                             \
            uint32_t w[wide_words] = {0};                                                          \
            sbk_take_words(rng, w, is_wide ? wide_words : narrow_words);                           \
            sbk_sample sample = try_once(p, w, is_wide);                                           \
            if (!sample.rejected) return sample;                                                   \
        }                                                                                          \
        return sbk_no_sample();                                                                    \
    }
#define SBK_LENT_REPEAT(lender, lenders_repeat, repeat, plan, try_once)                            \
    SBK_INLINE sbk_sample repeat(sbk_rng *rng, const plan *p, bool is_wide) {                      \
        return lenders_repeat(rng, p, is_wide);                                                    \
    }
#define SBK_REPEAT_FROM(way, x, y, traits, repeat, plan, try_once)                                 \
    way##REPEAT(x, y, repeat, plan, try_once)

/* Defines sbk_takes_NAME(parameters): whether they are in range, and keep the rules. */
#define SBK_DEFINE_CHECK(name)                                                                     \
    SBK_CHECK_FROM(sbk_takes_##name, SBK_PARAMETERS_OF_##name, SBK_RULES_OF_##name)

/* Defines sbk_repeat_NAME(rng, &plan, is_wide), which makes attempts until one is accepted. */
#define SBK_DEFINE_REPEAT(name)                                                                    \
    SBK_APPLY(SBK_REPEAT_FROM,                                                                     \
              (SBK_METHOD_OF_##name, sbk_repeat_##name, sbk_##name##_plan, sbk_try_##name))

/* Defines both, and from them sbk_draw_NAME(rng, parameters, is_wide). */
#define SBK_DEFINE_DRAW(name)                                                                      \
    SBK_CHECK_FROM(sbk_takes_##name, SBK_PARAMETERS_OF_##name, SBK_RULES_OF_##name)                \
    SBK_APPLY(SBK_REPEAT_FROM,                                                                     \
              (SBK_METHOD_OF_##name, sbk_repeat_##name, sbk_##name##_plan, sbk_try_##name))        \
    SBK_INLINE sbk_sample sbk_draw_##name(                                                         \
        sbk_rng *rng, SBK_PARAMETERS_OF_##name(SBK_NEEDS_DECLARED, SBK_MAY_DECLARED),              \
        bool is_wide) {                                                                            \
        if (!sbk_takes_##name(SBK_PARAMETERS_OF_##name(SBK_NEEDS_PASSED, SBK_MAY_PASSED)))         \
            return sbk_no_sample();                                                                \
        const sbk_##name##_plan plan =                                                             \
            sbk_plan_##name(SBK_PARAMETERS_OF_##name(SBK_NEEDS_PASSED, SBK_MAY_PASSED));           \
        return sbk_repeat_##name(rng, &plan, is_wide);                                             \
    }

/* The plan of a distribution that has no parameters. */
#define SBK_DEFINE_EMPTY_PLAN(name)                                                                \
    typedef char sbk_##name##_plan;                                                                \
    SBK_INLINE sbk_##name##_plan sbk_plan_##name(void) { return 0; }
/* NOLINTEND(bugprone-macro-parentheses, bugprone-branch-clone) */

SBK_INLINE uint64_t sbk_pair_at(const uint32_t *w, int pair) {
    return sbk_join_words(w[pair + pair], w[pair + pair + 1]);
}

SBK_INLINE sbk_u32x4 sbk_four_words(const uint32_t *w) {
    sbk_u32x4 words = {w[0], w[1], w[2], w[3]};
    return words;
}

/* 1, 2, 4, 8 or 16 of them. */
SBK_INLINE void sbk_take_words(sbk_rng *rng, uint32_t *w, int count) {
    if (count == 1) w[0] = sbk_bits_u32(rng);
    if (count == 2) {
        sbk_u32x2 pair = sbk_bits2_u32(rng);
        w[0] = pair.x, w[1] = pair.y;
    }
    SBK_UNROLL
    for (int i = 0; i < 16; i += 4) {
        if (i + 4 > count) continue;
        sbk_u32x4 block = sbk_bits4_u32(rng);
        w[i] = block.x, w[i + 1] = block.y, w[i + 2] = block.z, w[i + 3] = block.w;
    }
}

#endif
