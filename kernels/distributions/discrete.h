/* Words, integers below a bound, and values from a table. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_DISCRETE_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_DISCRETE_H

#include "kernels/distributions/family.h"

SBK_HAS_NO_PARAMETERS(bits)

SBK_SAMPLER(bits_u32, bits) { return sbk_one_value(w[0]); }
SBK_SAMPLER(bits_u64, bits) { return sbk_one_value(sbk_pair_at(w, 0)); }

/* An attempt is accepted from `least_low_half` up, which the inline call finds only if it must. */
typedef struct sbk_below_parameters {
    uint64_t bound, least_low_half;
} sbk_below_parameters;

SBK_PREPARE(below) {
    p->bound = r->n;
    p->least_low_half = (r->type == SBK_U32 ? 1ULL << 32 : 0 - r->n) % r->n;
    return sbk_check_integer_reach(r, r->n - 1, error);
}

SBK_SAMPLER(below_u32, below) {
    uint64_t product = w[0] * p->bound, value = product >> 32;
    return sbk_attempt((uint32_t)product >= (uint32_t)p->least_low_half, value, value);
}

SBK_SAMPLER(below_u64, below) {
    uint64_t words = sbk_pair_at(w, 0), value = sbk_high_product_u64(words, p->bound);
    return sbk_attempt(words * p->bound >= p->least_low_half, value, value);
}

typedef sbk_table_view sbk_table_parameters;

SBK_PREPARE(table) {
    *p = r->table;
    return sbk_check_integer_reach(r, r->greatest_in_table, error);
}

SBK_SAMPLER(table_u64, table) {
    return sbk_one_value(sbk_discrete_from_words(*p, sbk_pair_at(w, 0)));
}
SBK_SAMPLER(table_u32, table) { return sbk_sample_table_u64(p, w); }

/* clang-format off */
#define SBK_DISCRETE_SAMPLERS(X, ANY) \
    X(bits_u32, bits, SBK_U32, SBK_FOR_STREAMS | SBK_FOR_POINTS, 1, 1, SBK_FUSED_KERNELS) \
    X(bits_u64, bits, SBK_U64, SBK_FOR_STREAMS | SBK_FOR_POINTS, 2, 1, 0) \
    X(below_u32, below, SBK_U32, SBK_FOR_STREAMS, 1, 1, SBK_REJECTS) \
    X(below_u64, below, SBK_U64, SBK_FOR_STREAMS, 2, 1, SBK_REJECTS) \
    X(table_u32, table, SBK_U32, SBK_FOR_STREAMS, 2, 1, SBK_FUSED_KERNELS) \
    X(table_u64, table, SBK_U64, SBK_FOR_STREAMS, 2, 1, 0)
/* clang-format on */

#endif
