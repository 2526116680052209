/* Any draw by the inline call that a user would make. Define SBK_WORD_SOURCE first to choose its
 * words. */
#ifndef SEEDBANK_TESTS_CALLS_H
#define SEEDBANK_TESTS_CALLS_H

#include "question.h"

#include <seedbank/random.h>

#define REAL float
#define PAIR sbk_f32x2
#define TRIPLE sbk_f32x3
#define QUADRUPLE sbk_f32x4
#define WIDTH(name) name##_f32
#define BITS uint32_t
#define NEXT_BITS sbk_bits_u32
#define OF_PATTERN sbk_f32_of_pattern
#define INFINITE_PATTERN SBK_INFINITY_F32
#define ROUNDED sbk_narrow
#define NEGATED sbk_neg_f32
#include "real_calls.h"

#define REAL double
#define PAIR sbk_f64x2
#define TRIPLE sbk_f64x3
#define QUADRUPLE sbk_f64x4
#define WIDTH(name) name##_f64
#define BITS uint64_t
#define NEXT_BITS sbk_bits_u64
#define OF_PATTERN sbk_f64_of_pattern
#define INFINITE_PATTERN SBK_INFINITY_F64
#define ROUNDED
#define NEGATED(x) (-(x))
#include "real_calls.h"

SBK_OUT_OF_LINE uint64_t ask_count(const question *q, sbk_table_view table, sbk_rng *rng) {
    bool wide = q->type == SBK_U64 || q->type == SBK_I64;
    switch (q->kind) {
    case SBK_DIST_BITS:
        return wide ? sbk_bits_u64(rng) : sbk_bits_u32(rng);
    case SBK_DIST_BELOW:
        return wide ? sbk_below_u64(rng, q->n) : sbk_below_u32(rng, (uint32_t)q->n);
    case SBK_DIST_INTEGERS:
        return wide ? (uint64_t)sbk_integers_i64(rng, q->i, q->j)
                    : (uint32_t)sbk_integers_i32(rng, (int32_t)q->i, (int32_t)q->j);
    case SBK_DIST_POISSON:
        return sbk_poisson(rng, q->a);
    case SBK_DIST_BINOMIAL:
        return sbk_binomial(rng, q->n, q->a);
    case SBK_DIST_GEOMETRIC:
        return sbk_geometric(rng, q->a);
    case SBK_DIST_NEGATIVE_BINOMIAL:
        return sbk_negative_binomial(rng, q->a, q->b);
    case SBK_DIST_HYPERGEOMETRIC:
        return sbk_hypergeometric(rng, (uint64_t)q->i, (uint64_t)q->j, q->n);
    case SBK_DIST_LOGSERIES:
        return sbk_logseries(rng, q->a);
    case SBK_DIST_ZIPF:
        return sbk_zipf(rng, q->a);
    default:
        return sbk_discrete(rng, table);
    }
}

/* Writes the bit patterns of a draw or a pair, and returns how many there are. */
SBK_OUT_OF_LINE uint32_t ask(const question *q, sbk_table_view table, sbk_rng *rng, uint64_t *out) {
    if (q->type == SBK_F32) return ask_f32(q, table, rng, out);
    if (q->type == SBK_F64) return ask_f64(q, table, rng, out);
    if (q->kind == SBK_DIST_PERMUTATION)
        return sbk_permutation(rng, q->n, out) ? (uint32_t)q->n : 0;
    if (q->kind == SBK_DIST_WITHOUT_REPLACEMENT)
        return sbk_without_replacement(rng, (uint64_t)q->i, q->n, out) ? (uint32_t)q->n : 0;
    if (q->kind == SBK_DIST_MULTINOMIAL) {
        sbk_multinomial(rng, q->n, table, out);
    } else if (q->kind == SBK_DIST_MULTIVARIATE_HYPERGEOMETRIC) {
        sbk_multivariate_hypergeometric(rng, q->n, table, out);
    } else {
        out[0] = ask_count(q, table, rng);
        return 1;
    }
    return (uint32_t)sbk_table_values(table);
}

#endif
