/* The loops that are compiled once for each instruction set, whose table is a CPU path. They work
 * on lanes: up to a tile of states side by side, which lie in a bank or in a copy. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_INSTRUCTION_SET_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_INSTRUCTION_SET_H

#include "kernels/backends/backend.h"
#include "kernels/backends/cpu/kept_blocks.h"
#include "kernels/backends/cpu/weights.h"

#include <seedbank/mtgp32.h>
#include <seedbank/sobol.h>

#define SBK_CPU_TILE 256

/* The loops may read and write lanes up to the next multiple of this. */
#define SBK_CPU_GROUP 64

/* The most words that a lane gives at once, which is also the longest turn. */
#define SBK_CPU_BATCH 16

/* The most words that one stream gives at once. */
#define SBK_CPU_STREAM_WORDS 2048

/* The most values in a sample. */
#define SBK_CPU_MOST_VALUES 3

/* Laid out as a bank is. */
typedef struct sbk_cpu_lanes {
    uint32_t generator, count;
    void *states;
    uint64_t pitch;
    const uint64_t *ids;
    sbk_origin origin;
    const uint64_t *keys; /* if not NULL, Philox's for each lane, in place of the seed */
    sbk_cpu_kept kept;    /* only for lanes on their way to `generate` */
} sbk_cpu_lanes;

/* Row j has word j of every lane. Philox needs room for a block more. */
typedef struct sbk_cpu_words {
    _Alignas(64) uint32_t row[SBK_CPU_BATCH + 4][SBK_CPU_TILE];
} sbk_cpu_words;

/* Rows of a group's values. A word gives at most 8 bytes, so this holds a batch. */
typedef union sbk_cpu_values {
    _Alignas(64) uint64_t wide[SBK_CPU_BATCH * SBK_CPU_GROUP];
    uint32_t narrow[2 * SBK_CPU_BATCH * SBK_CPU_GROUP];
} sbk_cpu_values;

/* A jump for each lane of a group. */
typedef struct sbk_cpu_jumps {
    _Alignas(64) uint32_t row[SBK_RECURRENCE_WORDS][SBK_CPU_GROUP];
} sbk_cpu_jumps;

/* A lane's values lie in runs: one value for draw, and a turn for fill. Value j of lane i goes to
 * element j / run * pitch + i * run + j % run. */
typedef struct sbk_cpu_target {
    void *out;
    uint64_t pitch;
    uint32_t run, values;
    ptrdiff_t ahead; /* bytes from each place to one that is written soon, and worth fetching */
} sbk_cpu_target;

/* The forms of a sampler. `many` and `attempt` take lane 0's first word in sbk_cpu_words. Those
 * that reject have `attempt`, which serves up to a group and returns a bit for each lane that it
 * refuses, and the others `many`. A function of an rng has `from_rng` alone, whose rng is an
 * sbk_word_source. */
typedef struct sbk_cpu_sampler {
    sbk_sample (*one)(const sbk_sampler_parameters *parameters, const uint32_t *words);
    void (*many)(const sbk_sampler_parameters *parameters, const uint32_t *words, uint32_t lanes,
                 const sbk_cpu_target *target);
    uint64_t (*attempt)(const sbk_sampler_parameters *parameters, const sbk_cpu_weights *weights,
                        const uint32_t *words, uint32_t lanes, void *values);
    void (*from_rng)(const sbk_sampler_parameters *parameters, sbk_rng *rng, sbk_row row);
} sbk_cpu_sampler;

/* The fields of a request, for each lane of a group. They are good up to sbk_cpu_padded(lanes). */
typedef struct sbk_cpu_columns {
    _Alignas(64) double real[SBK_REAL_FIELDS][SBK_CPU_GROUP];
    uint64_t integer[SBK_NUMBER_FIELDS - SBK_REAL_FIELDS][SBK_CPU_GROUP];
} sbk_cpu_columns;

SBK_INLINE void sbk_cpu_take_lane(sbk_request *r, const sbk_cpu_columns *c, size_t lane) {
    r->a = c->real[0][lane], r->b = c->real[1][lane], r->c = c->real[2][lane],
    r->d = c->real[3][lane];
    r->n = c->integer[0][lane], r->i = (int64_t)c->integer[1][lane],
    r->j = (int64_t)c->integer[2][lane];
}

/* For a plan, which reads nothing else. */
SBK_INLINE sbk_request sbk_cpu_lane_request(const sbk_cpu_columns *c, size_t lane) {
    sbk_request r = {0};
    sbk_cpu_take_lane(&r, c, lane);
    return r;
}

/* Whole steps of the widest form. */
SBK_INLINE size_t sbk_cpu_padded(size_t lanes) { return (lanes + 31) / 32 * 32; }

/* A bit for each lane. An unsure one may be either in `refused`. */
typedef struct sbk_cpu_verdicts {
    uint64_t refused, unsure;
} sbk_cpu_verdicts;

/* An attempt of each lane of a group with its own parameters. It writes bit patterns, in a
 * row of a group for each value of a draw. */
typedef sbk_cpu_verdicts sbk_cpu_each_form(const sbk_cpu_columns *columns, const uint32_t *words,
                                           size_t lanes, uint64_t *values);

typedef struct sbk_cpu_path {
    /* Takes the next `count` words of each lane, or its outputs. */
    void (*generate)(const sbk_cpu_lanes *lanes, uint32_t count, bool as_outputs,
                     sbk_cpu_words *words);
    /* The short way to fill from Philox: up to `turns` turns, one from each lane in order or all
     * from a lone lane. It stops where lanes are out of step, and returns how many it wrote. */
    uint64_t (*take_turns)(const sbk_cpu_lanes *lanes, uint64_t turns, const sbk_sampler *sampler,
                           void *out);
    /* The short way from a recurrence: rows of float uniforms on (0, 1), for any number of groups.
     */
    void (*unit_uniforms)(const sbk_cpu_lanes *lanes, uint32_t rows, float *out, uint64_t pitch);
    void (*skip_counters)(const sbk_cpu_lanes *lanes, uint64_t words);
    /* The key and the id of sbk_keyed_pair, for each two ids of a list. */
    void (*name_pairs)(sbk_key key, const uint64_t *list, size_t pairs, uint64_t *keys,
                       uint64_t *ids);
    /* These two move recurrences: all lanes alike, and up to a group each by its own jump. */
    void (*jump_all)(const sbk_cpu_lanes *lanes, const sbk_jump *jump);
    void (*jump_each)(const sbk_cpu_lanes *lanes, const sbk_cpu_jumps *jumps);
    /* The next words of one stream, and anything up to the end of a group of them. */
    void (*mtgp32_words)(sbk_mtgp32_state *state, uint32_t count, uint32_t *words);
    /* Up to a tile of points from `index` on, as one word each or two. */
    void (*sobol_coordinates)(const sbk_sobol_dimension *dimension, uint64_t index, uint32_t count,
                              uint32_t words, sbk_cpu_words *rows);
    /* Gives a lane to each of up to a tile of samples, whose `width` words follow one another. */
    void (*split_samples)(const uint32_t *words, uint32_t width, uint32_t samples,
                          sbk_cpu_words *rows);
    /* A bit for each vacant one of a group's ids. */
    uint64_t (*find_vacant)(const uint64_t *ids);
    /* Copies a set of lanes from rows of a group that adjoin, and touches no other place. */
    void (*put_rows)(const void *from, uint64_t lanes, uint32_t lane_bytes, uint32_t rows, void *to,
                     uint64_t pitch_bytes);
    /* For draws that start `step` bytes apart. */
    void (*shape_normals)(const sbk_shaping *shaping, sbk_row row, size_t draws, size_t step);
    /* Takes weights[k * pitch] * rows[k * pitch + i] off row[i], by an fma for each k in turn. */
    void (*subtract_products)(double *row, size_t count, const double *weights, const double *rows,
                              size_t terms, size_t pitch);
    /* Whether all lanes have parameters in range, which keep the rules. It may round them. */
    bool (*are_sound)(sbk_cpu_columns *columns, size_t lanes, const sbk_arguments *arguments);
    sbk_cpu_sampler samplers[SBK_SAMPLER_COUNT];
    /* By kind and by whether the type is wide. Any may be NULL. */
    sbk_cpu_each_form *each_forms[SBK_DISTRIBUTION_COUNT][2];
} sbk_cpu_path;

extern const sbk_cpu_path sbk_cpu_portable, sbk_cpu_avx2, sbk_cpu_avx512;

/* The widest path that this CPU has, or the one that SEEDBANK_CPU_PATH names if it has that. */
const sbk_cpu_path *sbk_cpu_chosen_path(void);

static inline uint64_t sbk_cpu_min(uint64_t a, uint64_t b) { return a < b ? a : b; }

/* It costs so little that generators make it themselves, with no rows of words between. */
static inline bool sbk_cpu_is_unit_uniform(const sbk_sampler *sampler) {
    return sampler->id == SBK_SAMPLER_uniform_f32 &&
           sbk_is_unit_range_f32(&sampler->parameters.uniform);
}

/* A bit for each of the first lanes of a group, from one to all. */
static inline uint64_t sbk_cpu_first_lanes(uint64_t count) {
    return UINT64_MAX >> (SBK_CPU_GROUP - count);
}

#endif
