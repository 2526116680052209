/* Any draw by the inline call that a user would make. The calls follow from the catalogue's rows:
 *
 *   sbk_NAME_f32(rng, parameters...) and _f64   a real, or a vector of 2 to 4
 *   sbk_NAME(rng, parameters...)                a count
 *
 * If the row gives 0 values, the call takes an array for them last. Define SBK_WORD_SOURCE first to
 * choose the words. OpenCL compiles this too, so it has no variadic macros. */
#ifndef SEEDBANK_TESTS_DISTRIBUTIONS_CALLS_H
#define SEEDBANK_TESTS_DISTRIBUTIONS_CALLS_H

#include "flat_case.h"

#include <seedbank/random.h>

/* The calls that have other names. real_draws.h has the two that give pairs. */
#define sbk_uniform sbk_between
#define sbk_normal scaled_normal
#define sbk_normal_icdf scaled_normal_icdf
#define sbk_histogram sbk_tabulated
#define sbk_piecewise_linear sbk_tabulated
#define sbk_table(rng, table) sbk_discrete(rng, table)
#define sbk_bits(rng) (is_wide ? sbk_bits_u64(rng) : sbk_bits_u32(rng))
#define sbk_below(rng, n) (is_wide ? sbk_below_u64(rng, n) : sbk_below_u32(rng, (uint32_t)(n)))
#define sbk_integers(rng, low, high)                                                               \
    (is_wide ? (uint64_t)sbk_integers_i64(rng, (int64_t)(low), (int64_t)(high))                    \
             : (uint32_t)sbk_integers_i32(rng, (int32_t)(low), (int32_t)(high)))

#define FIELD_a ROUNDED(q->a)
#define FIELD_b ROUNDED(q->b)
#define FIELD_c ROUNDED(q->c)
#define FIELD_d ROUNDED(q->d)
#define FIELD_n q->n
#define FIELD_i (uint64_t) q->i
#define FIELD_j (uint64_t) q->j
#define FIELD_table table
#define NEEDED(name, field, range) (FIELD_##field)
#define DEFAULTED(name, field, range, value) (FIELD_##field)

/* `stream` is the rng's name, and also a macro that puts a comma after it if a parameter follows.
 */
#define stream(first) stream, first
#define RESCAN(text) text
#define ARGUMENTS(PARAMETERS) RESCAN((stream PARAMETERS(NEEDED, DEFAULTED)))
#define ARGUMENTS_AND(PARAMETERS, last) RESCAN((stream PARAMETERS(NEEDED, DEFAULTED), last))
#define CALL_WITH(function, arguments) function arguments
#define ARRAY_LENGTH (uint32_t)(q->first != 0 ? q->first : q->n)

/* With all the real kinds in one function, an offloaded build by GCC 12 calls sqrtf and cannot
 * link. */
#define REAL_FUNCTION(constant, number, name, types, values, PARAMETERS, summary)                  \
    IF_REAL_##types(SBK_OUT_OF_LINE uint32_t WIDTH(call_##name)(                                   \
        const flat_case *q, sbk_table_view table, sbk_rng *stream, REAL *x) {                      \
        (void)q;                                                                                   \
        (void)table;                                                                               \
        REALS_##values(sbk_##name, PARAMETERS)                                                     \
    })
/* NOLINTBEGIN(bugprone-macro-parentheses): `constant` is a label. */
#define REAL_ROW(constant, number, name, types, values, PARAMETERS, summary)                       \
    IF_REAL_##types(case constant : return WIDTH(call_##name)(q, table, stream, x);)
#define COUNT_ROW(constant, number, name, types, values, PARAMETERS, summary)                      \
    IF_COUNT_##types(case constant : COUNTS_##values(sbk_##name, PARAMETERS))
/* NOLINTEND(bugprone-macro-parentheses) */
#define IF_REAL_SBK_REAL_TYPES(code) code
#define IF_REAL_SBK_INTEGER_TYPES(code)
#define IF_REAL_SBK_SIGNED_TYPES(code)
#define IF_COUNT_SBK_REAL_TYPES(code)
#define IF_COUNT_SBK_INTEGER_TYPES(code) code
#define IF_COUNT_SBK_SIGNED_TYPES(code) code

#define REALS_0(call, PARAMETERS)                                                                  \
    CALL_WITH(WIDTH(call), ARGUMENTS_AND(PARAMETERS, x));                                          \
    return ARRAY_LENGTH;
#define REALS_1(call, PARAMETERS) return WIDTH(put1)(x, WIDTH(call) ARGUMENTS(PARAMETERS));
#define REALS_2(call, PARAMETERS) return WIDTH(put2)(x, WIDTH(call) ARGUMENTS(PARAMETERS));
#define REALS_3(call, PARAMETERS) return WIDTH(put3)(x, WIDTH(call) ARGUMENTS(PARAMETERS));
#define REALS_4(call, PARAMETERS) return WIDTH(put4)(x, WIDTH(call) ARGUMENTS(PARAMETERS));
#define COUNTS_0(call, PARAMETERS)                                                                 \
    CALL_WITH(call, ARGUMENTS_AND(PARAMETERS, out));                                               \
    return ARRAY_LENGTH;
#define COUNTS_1(call, PARAMETERS)                                                                 \
    out[0] = CALL_WITH(call, ARGUMENTS(PARAMETERS));                                               \
    return 1;

#define REAL float
#define VECTOR(length) sbk_f32x##length
#define WIDTH(name) name##_f32
#define ROUNDED sbk_narrow
#include "real_draws.h"

#define REAL double
#define VECTOR(length) sbk_f64x##length
#define WIDTH(name) name##_f64
#define ROUNDED
#include "real_draws.h"

#define ROUNDED
SBK_OUT_OF_LINE uint32_t draw_counts(const flat_case *q, sbk_table_view table, sbk_rng *stream,
                                     uint64_t *out) {
    const bool is_wide = q->type == SBK_U64 || q->type == SBK_I64;
    switch (q->kind) {
        SBK_DISTRIBUTION_ROWS(COUNT_ROW)
    default:
        return 0;
    }
}
#undef ROUNDED

/* Writes the bit patterns of a draw or a pair, and returns how many there are. */
SBK_OUT_OF_LINE uint32_t draw_inline(const flat_case *q, sbk_table_view table, sbk_rng *rng,
                                     uint64_t *out) {
    if (q->type == SBK_F32) return draw_patterns_f32(q, table, rng, out);
    if (q->type == SBK_F64) return draw_patterns_f64(q, table, rng, out);
    return draw_counts(q, table, rng, out);
}

#undef stream

#endif
