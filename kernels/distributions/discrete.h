/* Words, integers in a range, and values from a table. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_DISCRETE_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_DISCRETE_H

#include "kernels/distributions/family.h"

SBK_HAS_NO_PARAMETERS(bits)

SBK_SAMPLER(bits_u32, bits) { return sbk_one_value(w[0]); }
SBK_SAMPLER(bits_u64, bits) { return sbk_one_value(sbk_pair_at(w, 0)); }

/* An attempt is accepted from `least_low_half` up, which the inline call finds only if it must. */
typedef struct sbk_below_parameters {
    uint64_t bound, least_low_half, offset;
} sbk_below_parameters, sbk_integers_parameters;

SBK_INLINE sbk_below_parameters sbk_plan_below(const sbk_request *r, uint64_t bound,
                                               uint64_t offset) {
    sbk_below_parameters p = {
        bound, (SBK_TYPE_BYTES(r->type) == 4 ? 1ULL << 32 : 0 - bound) % bound, offset};
    return p;
}

SBK_CHECK(below) { return sbk_check_integer_reach(r, r->n - 1); }
SBK_PREPARE(below) { *p = sbk_plan_below(r, r->n, 0); }

SBK_CHECK(integers) {
    if (r->i >= r->j) return sbk_require(false, "low must be below high");
    return sbk_require_room(r->type == SBK_I64 || (r->i >= INT32_MIN && r->j - 1 <= INT32_MAX),
                            "values may overflow");
}

SBK_PREPARE(integers) { *p = sbk_plan_below(r, (uint64_t)r->j - (uint64_t)r->i, (uint64_t)r->i); }

SBK_SAMPLER(below_u32, below) {
    uint64_t product = w[0] * p->bound;
    uint32_t value = (uint32_t)(product >> 32) + (uint32_t)p->offset;
    return sbk_attempt((uint32_t)product >= (uint32_t)p->least_low_half, value, value);
}

SBK_SAMPLER(below_u64, below) {
    uint64_t words = sbk_pair_at(w, 0), value = sbk_high_product_u64(words, p->bound) + p->offset;
    return sbk_attempt(words * p->bound >= p->least_low_half, value, value);
}

typedef sbk_table_view sbk_table_parameters;

SBK_CHECK(table) { return sbk_check_integer_reach(r, r->greatest_in_table); }
SBK_PREPARE(table) { *p = r->table; }

SBK_SAMPLER(table_u64, table) {
    return sbk_one_value(sbk_discrete_from_words(*p, sbk_pair_at(w, 0)));
}
SBK_SAMPLER(table_u32, table) { return sbk_sample_table_u64(p, w); }

/* clang-format off */
#define SBK_DISCRETE_SAMPLERS(X, ANY, SAME) \
    X(bits_u32, bits, SBK_U32, SBK_FOR_STREAMS | SBK_FOR_POINTS, 1, 1, SBK_FUSED_KERNELS) \
    X(bits_u64, bits, SBK_U64, SBK_FOR_STREAMS | SBK_FOR_POINTS, 2, 1, SBK_OWN_KERNEL) \
    X(below_u32, below, SBK_U32, SBK_FOR_STREAMS, 1, 1, SBK_REJECTS | SBK_OWN_KERNEL) \
    X(below_u64, below, SBK_U64, SBK_FOR_STREAMS, 2, 1, SBK_REJECTS | SBK_OWN_KERNEL) \
    SBK_SAME_COUNTS(SAME, below, integers, SBK_FOR_STREAMS) \
    X(table_u32, table, SBK_U32, SBK_FOR_STREAMS, 2, 1, SBK_FUSED_KERNELS) \
    X(table_u64, table, SBK_U64, SBK_FOR_STREAMS, 2, 1, SBK_OWN_KERNEL)
/* clang-format on */

#endif
