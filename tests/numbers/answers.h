/* One known answer's values by inline calls. Every target and set of flags builds this text. */
#ifndef SEEDBANK_TESTS_ANSWERS_H
#define SEEDBANK_TESTS_ANSWERS_H

#include "answer_job.h"

#include <seedbank/detail/generators/rng_state.h>

SBK_INLINE sbk_u32x4 next_words(sbk_rng *rng, int count);
#define SBK_WORD_SOURCE next_words

#include "../distributions/calls.h"

#define REAL float
#define WIDTH(name) name##_f32
#define PAIR sbk_f32x2
#define BITS uint32_t
#define NEXT_BITS sbk_bits_u32
#define OF_PATTERN sbk_f32_of_pattern
#define INFINITE_PATTERN SBK_INFINITY_F32
#define ROUNDED sbk_narrow
#define NEGATED sbk_neg_f32
#include "real_calls.h"

#define REAL double
#define WIDTH(name) name##_f64
#define PAIR sbk_f64x2
#define BITS uint64_t
#define NEXT_BITS sbk_bits_u64
#define OF_PATTERN sbk_f64_of_pattern
#define INFINITE_PATTERN SBK_INFINITY_F64
#define ROUNDED
#define NEGATED(x) (-(x))
#include "real_calls.h"

#include <seedbank/mtgp32.h>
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

/* Points take each distribution by a rising function of their bits. */
#define DEFINE_DRAW_POINT(suffix, real, rounded, next_bits, unused_bits)                           \
    SBK_OUT_OF_LINE uint32_t draw_point_##suffix(const flat_case *q, sbk_table_view table,         \
                                                 source *s, uint64_t *out) {                       \
        real a = rounded(q->a), b = rounded(q->b), x;                                              \
        if (q->kind == SBK_DIST_EXPONENTIAL) {                                                     \
            x = sbk_exponential_from_words_##suffix(a, ~next_bits(&s->rng) >> (unused_bits));      \
        } else if (q->kind == SBK_DIST_UNIFORM && q->b == 1) {                                     \
            x = sbk_sobol_uniform_##suffix(s->bank, s->point, s->dimension);                       \
        } else if (q->kind == SBK_DIST_NORMAL || q->kind == SBK_DIST_LOGNORMAL) {                  \
            x = sbk_fma_##suffix(sbk_sobol_normal_##suffix(s->bank, s->point, s->dimension), b,    \
                                 a);                                                               \
            if (q->kind == SBK_DIST_LOGNORMAL) x = sbk_exp_##suffix(x);                            \
        } else {                                                                                   \
            return draw_patterns_##suffix(q, table, &s->rng, out);                                 \
        }                                                                                          \
        out[0] = sbk_pattern_of_##suffix(x);                                                       \
        return 1;                                                                                  \
    }
DEFINE_DRAW_POINT(f32, float, sbk_narrow, sbk_bits_u32, 1)
DEFINE_DRAW_POINT(f64, double, (double), sbk_bits_u64, 12)

/* The stream gives a key, a step and the ids. The rng that they make lies in no source, so its
 * words are taken from its state. */
SBK_OUT_OF_LINE uint32_t first_keyed_words(uint32_t kind, sbk_rng *stream, uint64_t *out) {
    const sbk_key key = {sbk_bits_u64(stream)};
    const uint64_t step = sbk_bits_u64(stream) % SBK_KEYED_STEPS, id = sbk_bits_u64(stream);
    sbk_rng rng = sbk_keyed(key, id, step);
    if (kind == ANSWER_PAIR) rng = sbk_keyed_pair(key, id, sbk_bits_u64(stream), step);
    const sbk_u32x4 words = sbk_philox_advance(&rng.state.philox);
    out[0] = sbk_join_words(words.x, words.y), out[1] = sbk_join_words(words.z, words.w);
    return 2;
}

SBK_INLINE uint32_t draw_from(const flat_case *q, sbk_table_view table, source *s, uint64_t *out) {
    if (q->kind >= ANSWER_KEYED) return first_keyed_words(q->kind, &s->rng, out);
    if (q->kind >= SBK_DISTRIBUTION_COUNT)
        return q->type == SBK_F32 ? call_function_f32(q, &s->rng, out)
                                  : call_function_f64(q, &s->rng, out);
    if (has_points(s->bank) && q->type == SBK_F32) return draw_point_f32(q, table, s, out);
    if (has_points(s->bank) && q->type == SBK_F64) return draw_point_f64(q, table, s, out);
    return draw_inline(q, table, &s->rng, out);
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
    flat_case q = job->q;
    SBK_GLOBAL uint64_t *out = job->values + i, *rest = (SBK_GLOBAL uint64_t *)(job + 1);
    sbk_table_view table = sbk_table_view_at(rest + job->bank_words, (uint32_t)q.mask, q.first);
    source s;
    s.bank = sbk_view_at(rest), s.dimension = i;
    s.rng = sbk_blank_rng(s.bank.generator, SBK_NO_SLOT);
    s.block.ring = sbk_mtgp32_ring_in(memory->terms, SBK_MTGP32_RING_WORDS), s.block.slot = i;
    SBK_NO_UNROLL
    for (s.point = 0; s.point < ANSWER_VALUES;) {
        take_slot(&s, i, memory);
        uint64_t values[MOST_DRAW_VALUES];
        uint32_t count = draw_from(&q, table, &s, values);
        for (uint32_t v = 0; v < count && s.point < ANSWER_VALUES; v++)
            out[s.point++ * ANSWER_STREAMS] = values[v];
        if (s.bank.generator == SBK_MTGP32) sbk_mtgp32_store(s.bank, &s.block);
        sbk_store(s.bank, &s.rng);
    }
}

#endif
