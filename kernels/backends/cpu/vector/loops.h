/* The loops that turn rows of words into values and lay them out. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_LOOPS_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_LOOPS_H

#include "kernels/backends/cpu/vector/branch_free.h"

/* A row of SBK_SAMPLERS. It is a constant wherever these loops are used. */
typedef struct shape {
    size_t bytes, words, values;
    vector_form *form;
    attempt_form *judge;
} shape;

/* The forms that are written by hand. It is only read at constant places, so the calls are direct.
 */
static attempt_form *const attempt_forms[SBK_SAMPLER_COUNT] = {
    [SBK_SAMPLER_below_u32] = judge_below_u32,
    [SBK_SAMPLER_below_u64] = judge_below_u64,
    [SBK_SAMPLER_gamma_f32] = judge_gamma_f32,
    [SBK_SAMPLER_gamma_f64] = judge_gamma_f64,
    [SBK_SAMPLER_poisson_u32] = judge_counts_u32,
    [SBK_SAMPLER_poisson_u64] = judge_counts_u64,
    [SBK_SAMPLER_noncentral_chisquare_f32] = STRAIGHT(judge_noncentral_chisquare_f32),
    [SBK_SAMPLER_noncentral_chisquare_f64] = STRAIGHT(judge_noncentral_chisquare_f64),
    [SBK_SAMPLER_negative_binomial_u32] = STRAIGHT(judge_negative_binomial_u32),
    [SBK_SAMPLER_negative_binomial_u64] = STRAIGHT(judge_negative_binomial_u64)};

/* Stores vector `index` of several in a row. A store that misses the cache holds up all later ones,
 * so each line fetches another into the second level. */
SBK_INLINE void put(char *row, size_t index, u32v vector, ptrdiff_t ahead) {
    char *to = row + index * VECTOR_BYTES;
    if (index * VECTOR_BYTES % 64 == 0) __builtin_prefetch(to + ahead, 0, 2);
    store(to, vector);
}

/* Stores the `run` values of each lane together, for VECTORS_AT_ONCE vectors. */
SBK_INLINE void put_runs(char *to, u32v (*values)[VECTORS_AT_ONCE], size_t run, size_t bytes,
                         ptrdiff_t ahead) {
    EACH(i) {
        vector_pair pairs[2];
        if (run == 2) {
            pairs[0] = zip(values[0][i], values[1][i], bytes);
        } else {
            vector_pair even = zip(values[0][i], values[2][i], bytes);
            vector_pair odd = zip(values[1][i], values[3][i], bytes);
            pairs[0] = zip(even.first, odd.first, bytes);
            pairs[1] = zip(even.second, odd.second, bytes);
        }
        UNROLLED(k, run / 2) {
            put(to, i * run + 2 * k, pairs[k].first, ahead);
            put(to, i * run + 2 * k + 1, pairs[k].second, ahead);
        }
    }
}

/* For runs of one value, or of one pair. */
SBK_INLINE void sample_singly(shape s, const sbk_sampler_parameters *p, const uint32_t *words,
                              size_t lanes, sbk_cpu_target target) {
    size_t pitch = target.pitch * s.bytes;
    bool is_paired = s.values == 2 && target.run == 2;
    char *row = target.out;
    for (size_t j = 0; j < target.values; j += s.values, words += s.words * SBK_CPU_TILE) {
        for (size_t lane = 0; lane < lanes; lane += VECTORS_AT_ONCE * (VECTOR_BYTES / s.bytes)) {
            u32v values[2][VECTORS_AT_ONCE];
            s.form(p, words + lane, values);
            char *to = row + lane * s.bytes;
            if (is_paired) {
                put_runs(to + lane * s.bytes, values, 2, s.bytes, target.ahead);
                continue;
            }
            EACH(i) { put(to, i, values[0][i], target.ahead); }
            if (s.values == 2 && j + 1 < target.values) {
                EACH(i) { put(to + pitch, i, values[1][i], target.ahead); }
            }
        }
        row += is_paired ? pitch : s.values * pitch;
    }
}

/* For Philox's turns. */
SBK_INLINE void sample_in_fours(shape s, const sbk_sampler_parameters *p, const uint32_t *words,
                                size_t lanes, sbk_cpu_target target) {
    size_t samples = 4 / s.values, sample_pitch = s.words * SBK_CPU_TILE;
    char *row = target.out;
    for (size_t j = 0; j < target.values; j += 4, words += samples * sample_pitch) {
        for (size_t lane = 0; lane < lanes; lane += VECTORS_AT_ONCE * (VECTOR_BYTES / s.bytes)) {
            u32v values[4][VECTORS_AT_ONCE];
            SBK_NO_UNROLL
            for (size_t k = 0; k < samples; k++) {
                s.form(p, words + k * sample_pitch + lane, values + k * s.values);
            }
            put_runs(row + 4 * lane * s.bytes, values, 4, s.bytes, target.ahead);
        }
        row += target.pitch * s.bytes;
    }
}

SBK_INLINE void sample_vectors(shape s, const sbk_sampler_parameters *p, const uint32_t *words,
                               size_t lanes, sbk_cpu_target target) {
    if (target.run == 4) {
        sample_in_fours(s, p, words, lanes, target);
    } else {
        sample_singly(s, p, words, lanes, target);
    }
}

/* For draws of several values. */
SBK_INLINE void sample_draws(shape s, const sbk_sampler_parameters *p, const uint32_t *words,
                             size_t lanes, sbk_cpu_target target) {
    const size_t at_once = VECTORS_AT_ONCE * (VECTOR_BYTES / s.bytes);
    for (size_t j = 0; j < target.values; j += s.values, words += s.words * SBK_CPU_TILE) {
        const size_t wanted = sbk_cpu_min(s.values, target.values - j);
        char *to = (char *)target.out + (j / target.run * target.pitch + j % target.run) * s.bytes;
        for (size_t lane = 0; lane < lanes; lane += at_once, to += at_once * target.run * s.bytes) {
            u32v values[SBK_CPU_MOST_VALUES][VECTORS_AT_ONCE];
            s.form(p, words + lane, values);
            for (size_t v = 0; v < wanted; v++) {
                if (target.run == 1) {
                    EACH(i) { put(to + v * target.pitch * s.bytes, i, values[v][i], target.ahead); }
                    continue;
                }
                for (size_t i = 0; i < at_once; i++)
                    memcpy(to + (i * target.run + v) * s.bytes, (char *)values[v] + i * s.bytes,
                           s.bytes);
            }
        }
    }
}

typedef sbk_sample scalar_sampler(const sbk_sampler_parameters *p, const uint32_t *words);

SBK_INLINE void sample_scalars(shape s, scalar_sampler *one, const sbk_sampler_parameters *p,
                               const uint32_t *words, size_t lanes, sbk_cpu_target target) {
    for (uint32_t j = 0; j < target.values; j += (uint32_t)s.values) {
        size_t wanted = sbk_cpu_min(s.values, target.values - j);
        size_t value_step = (target.run == 1 ? target.pitch : 1) * s.bytes;
        char *to = (char *)target.out + (j / target.run * target.pitch + j % target.run) * s.bytes;
        for (size_t lane = 0; lane < lanes; lane++, to += target.run * s.bytes) {
            uint32_t w[SBK_MAX_SAMPLE_WORDS];
            take_lane_words(w, words, s.words, lane);
            sbk_sample sample = one(p, w);
            UNROLLED(v, s.values) {
                /* Both architectures are little-endian. */
                uint64_t value = sample.value[v];
                if (v == 0 || v < wanted) memcpy(to + v * value_step, &value, s.bytes);
            }
        }
        words += s.words * SBK_CPU_TILE;
    }
}

/* The scalar sampler decides what the vector form leaves, which is everything if there is none. */
SBK_INLINE uint64_t attempt_lanes(shape s, scalar_sampler *one, const sbk_sampler_parameters *p,
                                  const sbk_cpu_weights *weights, const uint32_t *words,
                                  size_t lanes, void *values) {
    verdicts all = {0, UINT64_MAX};
    if (s.judge) all = s.judge(p, weights, words, lanes, values);
    uint64_t unsure = all.unsure & sbk_cpu_first_lanes(lanes), refused = all.refused & ~unsure;
    for (; unsure != 0; unsure &= unsure - 1) {
        size_t lane = sbk_lowest_bit_u64(unsure);
        uint32_t w[SBK_MAX_SAMPLE_WORDS];
        take_lane_words(w, words, s.words, lane);
        sbk_sample sample = one(p, w);
        memcpy((char *)values + lane * s.bytes, sample.value, s.bytes);
        refused |= (uint64_t)sample.rejected << lane;
    }
    return refused;
}

#endif
