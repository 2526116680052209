/* One known answer's values by inline calls. Every target and set of flags builds this text. */
#ifndef SEEDBANK_TESTS_ANSWERS_H
#define SEEDBANK_TESTS_ANSWERS_H

#include "question.h"

#include <seedbank/detail/generators/rng_state.h>

SBK_INLINE sbk_u32x4 next_words(sbk_rng *rng, int count);
#define SBK_WORD_SOURCE next_words

#include <seedbank/mtgp32.h>
#include <seedbank/random.h>
#include <seedbank/sobol.h>

/* Gives every sampler the words of any generator. The rng comes first, so it leads to the rest. */
typedef struct source {
    sbk_rng rng;
    sbk_view bank;
    sbk_mtgp32 block;
    uint64_t point;
    uint32_t dimension;
} source;

SBK_INLINE bool has_points(sbk_view bank) {
    return SBK_ONLY(bank.generator) & SBK_SOBOL_GENERATORS;
}

/* With every generator inlined at every draw, a build would take several times as long. GCC 12
 * crashes if an offloaded function returns the words as a struct. */
SBK_OUT_OF_LINE void take_words(source *s, uint32_t *w, int count) {
    if (s->bank.generator == SBK_MTGP32) {
        sbk_mtgp32_words(&s->block, w, (uint32_t)count);
    } else if (!has_points(s->bank)) {
        sbk_u32x4 words = sbk_next_words(&s->rng, count);
        w[0] = words.x, w[1] = words.y, w[2] = words.z, w[3] = words.w;
    } else if (count == 1) {
        w[0] = sbk_sobol_bits_u32(s->bank, s->point, s->dimension);
    } else {
        uint64_t bits = sbk_sobol_bits_u64(s->bank, s->point, s->dimension);
        w[0] = (uint32_t)bits, w[1] = (uint32_t)(bits >> 32);
    }
}

SBK_INLINE sbk_u32x4 next_words(sbk_rng *rng, int count) {
    uint32_t w[4] = {0, 0, 0, 0};
    take_words((source *)rng, w, count);
    sbk_u32x4 words = {w[0], w[1], w[2], w[3]};
    return words;
}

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
#define UNUSED_BITS 1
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
#define UNUSED_BITS 12
#define OF_PATTERN sbk_f64_of_pattern
#define INFINITE_PATTERN SBK_INFINITY_F64
#define ROUNDED
#define NEGATED(x) (-(x))
#include "real_answers.h"

SBK_OUT_OF_LINE reply ask(const question *q, sbk_table_view table, source *s) {
    sbk_rng *rng = &s->rng;
    bool wide = q->type == SBK_U64;
    if (q->type == SBK_F32) return has_points(s->bank) ? ask_point_f32(q, s) : ask_f32(q, rng);
    if (q->type == SBK_F64) return has_points(s->bank) ? ask_point_f64(q, s) : ask_f64(q, rng);
    switch (q->kind) {
    case SBK_DIST_BITS:
        return one_integer(wide ? sbk_bits_u64(rng) : sbk_bits_u32(rng));
    case SBK_DIST_BELOW:
        return one_integer(wide ? sbk_below_u64(rng, q->n) : sbk_below_u32(rng, (uint32_t)q->n));
    case SBK_DIST_POISSON:
        return one_integer(sbk_poisson(rng, q->a));
    case SBK_DIST_BINOMIAL:
        return one_integer(sbk_binomial(rng, q->n, q->a));
    default:
        return one_integer(sbk_discrete(rng, table));
    }
}

/* Odd streams start here by jump-ahead, and even ones where init left them. */
SBK_INLINE void take_slot(source *s, uint32_t slot, sbk_mtgp32_memory *memory) {
    if (s->bank.generator == SBK_MTGP32) {
        s->block = sbk_mtgp32_load(s->bank, slot, memory);
    } else if (!has_points(s->bank)) {
        s->rng = s->point == 0 && slot % 2 ? sbk_occupy(s->bank, s->bank.generator, slot, slot)
                                           : sbk_load(s->bank, s->bank.generator, slot);
    }
}

/* Writes column i of draw's layout, and stores the state after each value. The caller is a CPU
 * thread, a work-item, or a block of one thread. */
SBK_INLINE void answer_column(SBK_GLOBAL answer_job *job, uint32_t i, sbk_mtgp32_memory *memory) {
    question q = job->q;
    SBK_GLOBAL uint64_t *out = job->values + i, *rest = (SBK_GLOBAL uint64_t *)(job + 1);
    sbk_table_view table = sbk_table_view_at(rest + q.bank_words, (uint32_t)q.mask, q.first);
    source s;
    s.bank = sbk_view_at(rest), s.dimension = i;
    s.rng = sbk_blank_rng(s.bank.generator, SBK_NO_SLOT);
    s.block.ring = sbk_mtgp32_ring_in(memory->terms, SBK_MTGP32_RING_WORDS), s.block.slot = i;
    SBK_NO_UNROLL
    for (s.point = 0; s.point < ANSWER_VALUES;) {
        take_slot(&s, i, memory);
        reply r = ask(&q, table, &s);
        out[s.point++ * ANSWER_STREAMS] = r.x;
        if (r.count > 1) out[s.point++ * ANSWER_STREAMS] = r.y;
        if (r.count > 2) out[s.point++ * ANSWER_STREAMS] = r.z;
        if (s.bank.generator == SBK_MTGP32) sbk_mtgp32_store(s.bank, &s.block);
        sbk_store(s.bank, &s.rng);
    }
}

#endif
