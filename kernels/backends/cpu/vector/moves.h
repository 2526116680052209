/* The loops that only move words: into rows, and out to slots that are not vacant. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_MOVES_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_MOVES_H

#include "kernels/backends/cpu/vector/types.h"

/* The compiler turns each constant width into shuffles. */
SBK_INLINE void split_width(const uint32_t *restrict words, size_t width, size_t samples,
                            sbk_cpu_words *restrict rows) {
    for (size_t i = 0; i < samples; i++) {
        UNROLLED(k, width) { rows->row[k][i] = words[i * width + k]; }
    }
    if (samples % SBK_CPU_GROUP == 0) return;
    for (size_t k = 0; k < width; k++) {
        memset(&rows->row[k][samples], 0, (0 - samples) % SBK_CPU_GROUP * sizeof *words);
    }
}

static void split_samples(const uint32_t *words, uint32_t width, uint32_t samples,
                          sbk_cpu_words *rows) {
    switch (width) {
    case 1:
        split_width(words, 1, samples, rows);
        break;
    case 2:
        split_width(words, 2, samples, rows);
        break;
    case 4:
        split_width(words, 4, samples, rows);
        break;
    case 8:
        split_width(words, 8, samples, rows);
        break;
    default:
        split_width(words, SBK_MAX_SAMPLE_WORDS, samples, rows);
    }
}

static uint64_t find_vacant(const uint64_t *ids) {
    uint64_t vacant = 0;
    UNROLLED(v, SBK_CPU_GROUP / LANES_64) {
        /* Only all ones loses its top bit when 1 is added. */
        u64v id = (u64v)load(ids + v * LANES_64);
        vacant |= top_bits_64(id & ~(id + 1)) << v * LANES_64;
    }
    return vacant;
}

static void put_rows(const void *from, uint64_t lanes, uint32_t lane_bytes, uint32_t rows, void *to,
                     uint64_t pitch_bytes) {
    const size_t row_bytes = (size_t)SBK_CPU_GROUP * lane_bytes, half_bytes = row_bytes / 2;
    /* Each word's lane, in fixed point, picks its bit from one half of the set. */
    const uint32_t per_word = (1U << 20) / (lane_bytes / 4) + 1;
    for (size_t half = 0; lanes != 0; half += half_bytes, lanes >>= 32) {
        u32v lane = lane_numbers() * per_word, bits = all_u32((uint32_t)lanes);
        for (size_t at = half; at < half + half_bytes; at += VECTOR_BYTES) {
            u32v is_wanted = bits << (31 - (lane >> 20));
            lane += (uint32_t)LANES_32 * per_word;
            for (size_t row = 0; row < rows; row++) {
                store_where(is_wanted, (char *)to + row * pitch_bytes + at,
                            load((const char *)from + row * row_bytes + at));
            }
        }
    }
}

#endif
