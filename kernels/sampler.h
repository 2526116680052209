/* Distributions as the back ends see them. A sampler is a pure function from a fixed number of
 * words to one, two or three values. One that rejects is tried again with the next words. */
#ifndef SEEDBANK_KERNELS_SAMPLER_H
#define SEEDBANK_KERNELS_SAMPLER_H

#include <seedbank/random.h>

#define SBK_MAX_SAMPLE_WORDS 8
#define SBK_MAX_SAMPLE_VALUES 3

enum {
    SBK_REJECTS = 1,      /* gives one value, and may refuse its words */
    SBK_TAKES_OUTPUTS = 2 /* reads the generator's outputs, which for MRG32k3a are not its words */
};

#define SBK_STREAM_GENERATORS (SBK_RNG_GENERATORS | SBK_ONLY(SBK_MTGP32))
#define SBK_PHILOX_OR_XORWOW (SBK_ONLY(SBK_PHILOX) | SBK_ONLY(SBK_XORWOW))

/* X(name, bytes a value, words, values, flags, generators) */
#define SBK_SAMPLERS(X)                                                                            \
    X(bits_u32, 4, 1, 1, 0, SBK_STREAM_GENERATORS)                                                 \
    X(bits_u64, 8, 2, 1, 0, SBK_STREAM_GENERATORS)                                                 \
    X(uniform_f32, 4, 1, 1, 0, SBK_STREAM_GENERATORS)                                              \
    X(normal_f32, 4, 2, 2, 0, SBK_STREAM_GENERATORS)                                               \
    X(normal_icdf_f32, 4, 1, 1, 0, SBK_STREAM_GENERATORS)                                          \
    X(lognormal_f32, 4, 2, 2, 0, SBK_STREAM_GENERATORS)                                            \
    X(uniform_f64, 8, 2, 1, 0, SBK_STREAM_GENERATORS)                                              \
    X(normal_f64, 8, 4, 2, 0, SBK_STREAM_GENERATORS)                                               \
    X(normal_icdf_f64, 8, 2, 1, 0, SBK_STREAM_GENERATORS)                                          \
    X(lognormal_f64, 8, 4, 2, 0, SBK_STREAM_GENERATORS)                                            \
    X(below_u32, 4, 1, 1, SBK_REJECTS, SBK_STREAM_GENERATORS)                                      \
    X(below_u64, 8, 2, 1, SBK_REJECTS, SBK_STREAM_GENERATORS)                                      \
    X(exponential_f32, 4, 1, 1, 0, SBK_STREAM_GENERATORS)                                          \
    X(exponential_f64, 8, 2, 1, 0, SBK_STREAM_GENERATORS)                                          \
    X(gamma_f32, 4, 4, 1, SBK_REJECTS, SBK_STREAM_GENERATORS)                                      \
    X(gamma_f64, 8, 8, 1, SBK_REJECTS, SBK_STREAM_GENERATORS)                                      \
    X(count_u32, 4, 4, 1, SBK_REJECTS, SBK_STREAM_GENERATORS)                                      \
    X(count_u64, 8, 4, 1, SBK_REJECTS, SBK_STREAM_GENERATORS)                                      \
    X(direction_f32, 4, 2, 3, 0, SBK_STREAM_GENERATORS)                                            \
    X(direction_f64, 8, 4, 3, 0, SBK_STREAM_GENERATORS)                                            \
    X(table_u32, 4, 2, 1, 0, SBK_STREAM_GENERATORS)                                                \
    X(table_u64, 8, 2, 1, 0, SBK_STREAM_GENERATORS)                                                \
    X(curand_uniform_f32, 4, 1, 1, 0, SBK_PHILOX_OR_XORWOW | SBK_ONLY(SBK_MTGP32))                 \
    X(curand_normal_f32, 4, 2, 2, 0, SBK_PHILOX_OR_XORWOW)                                         \
    X(curand_lognormal_f32, 4, 2, 2, 0, SBK_PHILOX_OR_XORWOW)                                      \
    X(curand_uniform_f64, 8, 2, 1, 0, SBK_PHILOX_OR_XORWOW)                                        \
    X(curand_normal_f64, 8, 4, 2, 0, SBK_PHILOX_OR_XORWOW)                                         \
    X(curand_lognormal_f64, 8, 4, 2, 0, SBK_PHILOX_OR_XORWOW)                                      \
    X(curand_mrg_uniform_f32, 4, 1, 1, SBK_TAKES_OUTPUTS, SBK_ONLY(SBK_MRG32K3A))                  \
    X(curand_mrg_normal_f32, 4, 2, 2, SBK_TAKES_OUTPUTS, SBK_ONLY(SBK_MRG32K3A))                   \
    X(curand_mrg_lognormal_f32, 4, 2, 2, SBK_TAKES_OUTPUTS, SBK_ONLY(SBK_MRG32K3A))                \
    X(curand_mrg_uniform_f64, 8, 1, 1, SBK_TAKES_OUTPUTS, SBK_ONLY(SBK_MRG32K3A))                  \
    X(curand_mrg_normal_f64, 8, 2, 2, SBK_TAKES_OUTPUTS, SBK_ONLY(SBK_MRG32K3A))                   \
    X(curand_mrg_lognormal_f64, 8, 2, 2, SBK_TAKES_OUTPUTS, SBK_ONLY(SBK_MRG32K3A))                \
    X(curand_mtgp_normal_f32, 4, 1, 1, 0, SBK_ONLY(SBK_MTGP32))                                    \
    X(curand_mtgp_lognormal_f32, 4, 1, 1, 0, SBK_ONLY(SBK_MTGP32))                                 \
    X(curand_mtgp_uniform_f64, 8, 1, 1, 0, SBK_ONLY(SBK_MTGP32))                                   \
    X(curand_mtgp_normal_f64, 8, 1, 1, 0, SBK_ONLY(SBK_MTGP32))                                    \
    X(curand_mtgp_lognormal_f64, 8, 1, 1, 0, SBK_ONLY(SBK_MTGP32))

#define SBK_SAMPLER_ID(name, ...) SBK_SAMPLER_##name,
enum { SBK_SAMPLERS(SBK_SAMPLER_ID) SBK_SAMPLER_COUNT };
#undef SBK_SAMPLER_ID

typedef union sbk_sampler_parameters {
    uint64_t bound;
    sbk_range_f32 range_f32;
    sbk_range_f64 range_f64;
    struct {
        float mean, deviation;
    } normal_f32;
    struct {
        double mean, deviation;
    } normal_f64;
    float half_mean_f32; /* of an exponential */
    double half_mean_f64;
    sbk_gamma gamma;
    sbk_counts counts; /* Poisson or binomial */
    sbk_table_view table;
} sbk_sampler_parameters;

/* A sampler with its parameters prepared. */
typedef struct sbk_sampler {
    uint32_t id;
    uint32_t tag; /* 1 + 4 * kind + type, which checkpoints keep with an unfinished turn */
    uint32_t value_bytes, words, values, flags;
    sbk_sampler_parameters parameters;
} sbk_sampler;

/* Values are bit patterns, so that the code that stores them needs only their width. */
typedef struct sbk_sample {
    uint64_t value[SBK_MAX_SAMPLE_VALUES];
    bool rejected;
} sbk_sample;

/* A turn of fill is one sample, except that Philox's is whole blocks: four values, as in cuRAND,
 * or four directions. */
#define SBK_TURN_SAMPLES(generator, values, flags)                                                 \
    ((generator) != SBK_PHILOX || ((flags)&SBK_REJECTS) ? 1U : (values) == 2 ? 2U : 4U)

#endif
