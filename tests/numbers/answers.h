/* One known answer's values by inline calls. Every compiler and set of flags builds this text. */
#ifndef SEEDBANK_TESTS_ANSWERS_H
#define SEEDBANK_TESTS_ANSWERS_H

#include <seedbank/mtgp32.h>
#include <seedbank/random.h>
#include <seedbank/sobol.h>

#define ANSWER_STREAMS 131
#define ANSWER_VALUES 12

/* Cases that only inline calls have follow the distributions. */
enum {
    ANSWER_LOG = SBK_DISTRIBUTION_COUNT,
    ANSWER_EXP,
    ANSWER_SINCOS,
    ANSWER_QUANTILE,
    ANSWER_ARITHMETIC,
    ANSWER_NEIGHBOURS
};

typedef struct question {
    sbk_distribution d;
    sbk_table_view table;
    sbk_view bank;
} question;

/* The bit patterns of one to three values. */
typedef struct reply {
    int count;
    uint64_t x, y, z;
} reply;

SBK_INLINE reply reply_of(int count, uint64_t x, uint64_t y, uint64_t z) {
    reply r = {count, x, y, z};
    return r;
}

SBK_INLINE reply one_integer(uint64_t x) { return reply_of(1, x, 0, 0); }

#define REAL float
#define PAIR sbk_f32x2
#define TRIPLE sbk_f32x3
#define WIDTH(name) name##_f32
#define BITS uint32_t
#define NEXT_BITS sbk_bits_u32
#define NEXT_BLOCK_BITS sbk_mtgp32_bits_u32
#define OF_PATTERN sbk_f32_of_pattern
#define INFINITE_PATTERN SBK_INFINITY_F32
#define ROUNDED sbk_narrow
#define NEGATED sbk_neg_f32
#include "real_answers.h"

#define REAL double
#define PAIR sbk_f64x2
#define TRIPLE sbk_f64x3
#define WIDTH(name) name##_f64
#define BITS uint64_t
#define NEXT_BITS sbk_bits_u64
#define NEXT_BLOCK_BITS sbk_mtgp32_bits_u64
#define OF_PATTERN sbk_f64_of_pattern
#define INFINITE_PATTERN SBK_INFINITY_F64
#define ROUNDED
#define NEGATED(x) (-(x))
#include "real_answers.h"

SBK_OUT_OF_LINE reply ask(const question *q, sbk_rng *rng) {
    const sbk_distribution *d = &q->d;
    bool wide = d->type == SBK_U64;
    if (d->type == SBK_F32) return ask_f32(d, rng);
    if (d->type == SBK_F64) return ask_f64(d, rng);
    switch (d->kind) {
    case SBK_DIST_BITS:
        return one_integer(wide ? sbk_bits_u64(rng) : sbk_bits_u32(rng));
    case SBK_DIST_BELOW:
        return one_integer(wide ? sbk_below_u64(rng, d->n) : sbk_below_u32(rng, (uint32_t)d->n));
    case SBK_DIST_POISSON:
        return one_integer(sbk_poisson(rng, d->a));
    case SBK_DIST_BINOMIAL:
        return one_integer(sbk_binomial(rng, d->n, d->a));
    default:
        return one_integer(sbk_discrete(rng, q->table));
    }
}

SBK_INLINE reply ask_block(const sbk_distribution *d, sbk_mtgp32 *rng) {
    if (d->type == SBK_F32) return ask_block_f32(d, rng);
    if (d->type == SBK_F64) return ask_block_f64(d, rng);
    return one_integer(d->type == SBK_U64 ? sbk_mtgp32_bits_u64(rng) : sbk_mtgp32_bits_u32(rng));
}

SBK_INLINE reply ask_point(const question *q, uint64_t index, uint32_t dimension) {
    if (q->d.type == SBK_F32) return ask_point_f32(q, index, dimension);
    if (q->d.type == SBK_F64) return ask_point_f64(q, index, dimension);
    return one_integer(q->d.type == SBK_U64 ? sbk_sobol_bits_u64(q->bank, index, dimension)
                                            : sbk_sobol_bits_u32(q->bank, index, dimension));
}

/* Writes a reply from row j of a column of draw's layout on, and returns the next row. */
SBK_INLINE uint64_t put(reply r, uint64_t *column, uint64_t j) {
    column[j++ * ANSWER_STREAMS] = r.x;
    if (r.count > 1) column[j++ * ANSWER_STREAMS] = r.y;
    if (r.count > 2) column[j++ * ANSWER_STREAMS] = r.z;
    return j;
}

/* The caller is a CPU thread, or a block of one thread. */
SBK_INLINE void answer_column(const question *q, const sbk_rng *rngs, uint32_t i,
                              sbk_mtgp32_memory *memory, uint64_t *out) {
    uint64_t j = 0;
    if (q->bank.generator == SBK_MTGP32) {
        sbk_mtgp32 rng = sbk_mtgp32_load(q->bank, i, memory);
        SBK_NO_UNROLL
        while (j < ANSWER_VALUES) j = put(ask_block(&q->d, &rng), out + i, j);
    } else if (SBK_ONLY(q->bank.generator) & SBK_SOBOL_GENERATORS) {
        SBK_NO_UNROLL
        while (j < ANSWER_VALUES) j = put(ask_point(q, j, i), out + i, j);
    } else {
        sbk_rng rng = rngs[i];
        SBK_NO_UNROLL
        while (j < ANSWER_VALUES) j = put(ask(q, &rng), out + i, j);
    }
}

#endif
