/* What a family of distributions is written in. For each of its rows in the catalogue, a family has
 *
 *   sbk_NAME_parameters   a type for the parameters, prepared once for a call
 *   SBK_PREPARE(NAME)     which fills that in, and refuses what the catalogue's ranges cannot
 *   samplers              one for each result type, and more where cuRAND or Sobol needs another
 *
 * and it lists the samplers in a macro of rows, SBK_FAMILY_SAMPLERS(X, ANY):
 *
 *   X(sampler, NAME, type, uses, words, draws, flags) is an SBK_SAMPLER: a pure function from 1, 2
 *   or 4 words to one draw or a pair of them. With SBK_REJECTS it is an attempt at one value, and
 *   may also take 8 or 16 words. These get the vector and parallel paths.
 *
 *   ANY(sampler, NAME, type) is an SBK_RNG_SAMPLER: a function of an rng, which may call any inline
 *   distribution and take any number of words. A thread runs it for each slot. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_FAMILY_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_FAMILY_H

#include <seedbank/detail/text/error.h>
#include <seedbank/random.h>

#include <float.h>

#define SBK_MAX_SAMPLE_WORDS 16
#define SBK_MAX_SAMPLE_VALUES 4

/* A sampler's uses. In curand mode a bank takes the sampler for its generator's way, if there is
 * one, and otherwise the portable one. */
enum {
    SBK_FOR_STREAMS = 1,
    SBK_FOR_POINTS = 2, /* a rising function of one coordinate, given as one word or two */
    SBK_FOR_CURAND_WORDS = 4,
    SBK_FOR_CURAND_OUTPUTS = 8,       /* reads the generator's outputs, not its words */
    SBK_FOR_CURAND_SINGLE_WORDS = 16, /* one word a value, even for a double */
    SBK_FOR_CURAND_POINTS_32 = 32,
    SBK_FOR_CURAND_POINTS_64 = 64,
    /* Those that make a float, and a double, from a single word. */
    SBK_FOR_CURAND_WORD_F64 = SBK_FOR_CURAND_SINGLE_WORDS | SBK_FOR_CURAND_POINTS_32,
    SBK_FOR_CURAND_WORD_F32 = SBK_FOR_CURAND_WORD_F64 | SBK_FOR_CURAND_POINTS_64,
    SBK_FOR_ANY_POINTS = SBK_FOR_POINTS | SBK_FOR_CURAND_POINTS_32 | SBK_FOR_CURAND_POINTS_64
};

/* Its flags. */
enum {
    SBK_REJECTS = 1,
    /* It is compiled into kernels of its own for each generator on a GPU. That is faster, but costs
     * more to build than all the others' shared kernel. */
    SBK_FUSED_KERNELS = 2
};

/* Values are bit patterns, so that the code that stores them needs only their width. A rejected
 * sample holds what is written if the sampler has to give up. */
typedef struct sbk_sample {
    uint64_t value[SBK_MAX_SAMPLE_VALUES];
    bool rejected;
} sbk_sample;

/* A call's parameters, each within its range. For SBK_F32 they are rounded to floats, which is how
 * an inline call gets them. */
typedef struct sbk_request {
    const char *name;
    uint32_t type;
    bool as_curand;
    double a, b, c, d;
    uint64_t n;
    sbk_table_view table;
    uint64_t greatest_in_table;
} sbk_request;

typedef uint32_t sbk_value_SBK_U32;
typedef uint64_t sbk_value_SBK_U64;
typedef float sbk_value_SBK_F32;
typedef double sbk_value_SBK_F64;

#define SBK_UNUSED __attribute__((unused))

#define SBK_PREPARE(distribution)                                                                  \
    static inline sbk_status sbk_prepare_##distribution##_parameters(                              \
        const sbk_request *r SBK_UNUSED, sbk_##distribution##_parameters *p SBK_UNUSED,            \
        sbk_error *error SBK_UNUSED)

#define SBK_HAS_NO_PARAMETERS(distribution)                                                        \
    typedef char sbk_##distribution##_parameters;                                                  \
    SBK_PREPARE(distribution) { return SBK_OK; }

#define SBK_SAMPLER(name, distribution)                                                            \
    SBK_INLINE sbk_sample sbk_sample_##name(const sbk_##distribution##_parameters *p SBK_UNUSED,   \
                                            const uint32_t *w)

/* Value v of the draw goes to out[v * stride]. */
#define SBK_RNG_SAMPLER(name, distribution, type)                                                  \
    SBK_INLINE void sbk_sample_##name(const sbk_##distribution##_parameters *p SBK_UNUSED,         \
                                      sbk_rng *rng, sbk_value_##type *out,                         \
                                      uint64_t stride SBK_UNUSED)

SBK_INLINE uint64_t sbk_pair_at(const uint32_t *w, size_t pair) {
    return sbk_join_words(w[2 * pair], w[2 * pair + 1]);
}

SBK_INLINE sbk_u32x4 sbk_four_words(const uint32_t *w) {
    sbk_u32x4 words = {w[0], w[1], w[2], w[3]};
    return words;
}

SBK_INLINE sbk_sample sbk_values(uint64_t x, uint64_t y, uint64_t z) {
    sbk_sample sample = {{x, y, z, 0}, false};
    return sample;
}

SBK_INLINE sbk_sample sbk_one_value(uint64_t value) { return sbk_values(value, 0, 0); }
SBK_INLINE sbk_sample sbk_one_f32(float value) { return sbk_one_value(sbk_pattern_of_f32(value)); }
SBK_INLINE sbk_sample sbk_one_f64(double value) { return sbk_one_value(sbk_pattern_of_f64(value)); }

SBK_INLINE sbk_sample sbk_two_f32(sbk_f32x2 pair) {
    return sbk_values(sbk_pattern_of_f32(pair.x), sbk_pattern_of_f32(pair.y), 0);
}

SBK_INLINE sbk_sample sbk_two_f64(sbk_f64x2 pair) {
    return sbk_values(sbk_pattern_of_f64(pair.x), sbk_pattern_of_f64(pair.y), 0);
}

SBK_INLINE sbk_sample sbk_attempt(bool accepted, uint64_t value, uint64_t on_giving_up) {
    sbk_sample sample = {{accepted ? value : on_giving_up, 0, 0, 0}, !accepted};
    return sample;
}

/* A type is too narrow if any words at all could give a value that it cannot hold. */
typedef struct sbk_real_type {
    const char *name, *remedy;
    double least, most; /* positive normal numbers */
    double least_exponential, most_exponential, most_normal;
} sbk_real_type;

static inline const sbk_real_type *sbk_type_of(const sbk_request *r) {
    static const sbk_real_type f32 = {"f32", "use f64", FLT_MIN, FLT_MAX, 0x1p-24, 22.9, 6.77};
    static const sbk_real_type f64 = {"f64", "use other units", DBL_MIN, DBL_MAX, 0x1p-53, 36.8,
                                      8.66};
    return r->type == SBK_F32 ? &f32 : &f64;
}

static inline sbk_status sbk_too_narrow(const sbk_request *r, const char *fault, sbk_error *error) {
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "%s is too narrow for this %s distribution: %s; %s",
                    sbk_type_of(r)->name, r->name, fault, sbk_type_of(r)->remedy);
}

/* For a distribution of positive values. */
static inline sbk_status sbk_check_reach(const sbk_request *r, double least, double most,
                                         sbk_error *error) {
    if (most > sbk_type_of(r)->most) return sbk_too_narrow(r, "values may overflow", error);
    if (least < sbk_type_of(r)->least) return sbk_too_narrow(r, "values may underflow", error);
    return SBK_OK;
}

static inline sbk_status sbk_check_integer_reach(const sbk_request *r, unsigned long long greatest,
                                                 sbk_error *error) {
    if (r->type == SBK_U64 || greatest <= UINT32_MAX) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                    "u32 is too narrow for this %s distribution: values may reach %llu; use u64",
                    r->name, greatest);
}

#endif
