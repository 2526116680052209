/* What a family of distributions is written in. For each of its rows in the catalogue, a family has
 *
 *   sbk_NAME_parameters   a type for the parameters, once they are prepared
 *   SBK_CHECK(NAME)       which refuses what the catalogue's ranges cannot
 *   SBK_PREPARE(NAME)     which fills in the parameters: once for a call, or for each draw
 *   samplers              one for each width, and more where cuRAND or Sobol needs another
 *
 * and it lists the samplers in a macro of rows, SBK_FAMILY_SAMPLERS(X, ANY, SAME):
 *
 *   X(sampler, NAME, type, uses, words, draws, flags) is an SBK_SAMPLER: a pure function from 1, 2
 *   or 4 words to one draw or a pair of them. With SBK_REJECTS it is an attempt at one value, and
 *   may also take 8 or 16 words. These get the vector and parallel paths.
 *
 *   ANY(NAME) is an SBK_RNG_SAMPLER: a function of an rng for both widths, which may call any
 *   inline distribution and take any number of words. A thread runs it for each slot.
 *
 *   SAME(sampler, NAME, type, uses) lends a sampler to a distribution whose parameters have its
 *   type, and costs nothing to build. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_FAMILY_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_FAMILY_H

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
    /* It is compiled into kernels of its own for each generator on a GPU. That is fastest, but
     * costs most to build. */
    SBK_FUSED_KERNELS = 2,
    /* It gives one value, with no loop or table, so a CPU's compiler can make vectors of it. */
    SBK_STRAIGHT = 4,
    /* On a GPU it has a kernel to itself, for all generators. Without this, a sampler of one value
     * shares one with all that take as many words and give as many bytes. */
    SBK_OWN_KERNEL = 8
};

/* Values are bit patterns, so that the code that stores them needs only their width. A rejected
 * sample holds what is written if the sampler has to give up. */
typedef struct sbk_sample {
    uint64_t value[SBK_MAX_SAMPLE_VALUES];
    bool rejected;
} sbk_sample;

/* A draw's parameters, each within its range. For SBK_F32 they are rounded to floats, which is how
 * an inline call gets them. */
typedef struct sbk_request {
    uint32_t kind, type;
    bool as_curand;
    double a, b, c, d;
    uint64_t n;
    int64_t i, j;
    sbk_table_view table;
    uint64_t greatest_in_table;
} sbk_request;

/* No text means no fault. It follows "but" in a message, unless a wider type would mend it. */
typedef struct sbk_fault {
    const char *text;
    bool is_of_type;
} sbk_fault;

#define SBK_UNUSED __attribute__((unused))

/* Samplers know integers only by their width. */
#define SBK_SAMPLER_TYPE_OF(type) ((type)&3U)
#define SBK_EITHER_WIDTH 4
#define SBK_TYPE_BYTES(type) ((type)&1 ? 8U : 4U)

#define SBK_CHECK(distribution)                                                                    \
    SBK_INLINE sbk_fault sbk_check_##distribution##_request(const sbk_request *r SBK_UNUSED)

#define SBK_PREPARE(distribution)                                                                  \
    SBK_INLINE void sbk_prepare_##distribution##_parameters(                                       \
        const sbk_request *r SBK_UNUSED, sbk_##distribution##_parameters *p SBK_UNUSED)

/* All three for a distribution whose ranges say everything, and whose parameters are one value. */
#define SBK_PLANNED(distribution, type, value)                                                     \
    typedef type sbk_##distribution##_parameters;                                                  \
    SBK_CHECK(distribution) { return sbk_require(true, NULL); }                                    \
    SBK_PREPARE(distribution) { *p = (value); }

#define SBK_HAS_NO_PARAMETERS(distribution) SBK_PLANNED(distribution, char, 0)

#define SBK_SAMPLER(name, distribution)                                                            \
    SBK_INLINE sbk_sample sbk_sample_##name(const sbk_##distribution##_parameters *p SBK_UNUSED,   \
                                            const uint32_t *w)

#define SBK_RNG_SAMPLER(distribution)                                                              \
    SBK_INLINE void sbk_sample_##distribution(const sbk_##distribution##_parameters *p SBK_UNUSED, \
                                              sbk_rng *rng, sbk_row row)

/* The samplers of both widths from a method's sbk_try_ function. */
#define SBK_REAL_METHOD(distribution, method)                                                      \
    SBK_SAMPLER(distribution##_f32, distribution) {                                                \
        double value;                                                                              \
        bool accepted = sbk_try_##method(p, w, false, &value);                                     \
        return sbk_attempt(accepted, sbk_pattern_of_f32(sbk_narrow_finite(value)), SBK_NAN_F32);   \
    }                                                                                              \
    SBK_SAMPLER(distribution##_f64, distribution) {                                                \
        double value;                                                                              \
        bool accepted = sbk_try_##method(p, w, true, &value);                                      \
        return sbk_attempt(accepted, sbk_pattern_of_f64(value), SBK_NAN_F64);                      \
    }

#define SBK_COUNT_METHOD(distribution, method)                                                     \
    SBK_SAMPLER(distribution##_u64, distribution) {                                                \
        uint64_t value;                                                                            \
        bool accepted = sbk_try_##method(p, w, true, &value);                                      \
        return sbk_attempt(accepted, value, SBK_NO_COUNT);                                         \
    }                                                                                              \
    SBK_SAMPLER(distribution##_u32, distribution) { return sbk_sample_##distribution##_u64(p, w); }

/* The rows of both widths. A double takes twice a float's words, and all counts take the same. */
#define SBK_REAL_ROWS(X, name, uses, words, flags)                                                 \
    X(name##_f32, name, SBK_F32, uses, words, 1, flags)                                            \
    X(name##_f64, name, SBK_F64, uses, 2 * (words), 1, flags)
#define SBK_COUNT_ROWS(X, name, uses, words, flags)                                                \
    X(name##_u32, name, SBK_U32, uses, words, 1, flags)                                            \
    X(name##_u64, name, SBK_U64, uses, words, 1, flags)
#define SBK_SAME_REALS(SAME, lender, name, uses)                                                   \
    SAME(lender##_f32, name, SBK_F32, uses) SAME(lender##_f64, name, SBK_F64, uses)
#define SBK_SAME_COUNTS(SAME, lender, name, uses)                                                  \
    SAME(lender##_u32, name, SBK_U32, uses) SAME(lender##_u64, name, SBK_U64, uses)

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

SBK_INLINE sbk_fault sbk_require(bool holds, const char *need) {
    sbk_fault fault = {holds ? NULL : need, false};
    return fault;
}

/* A type is too narrow if any words at all could give a value that it cannot hold. */
SBK_INLINE sbk_fault sbk_require_room(bool fits, const char *otherwise) {
    sbk_fault fault = {fits ? NULL : otherwise, true};
    return fault;
}

typedef struct sbk_real_type {
    double least, most; /* positive normal numbers */
    double least_exponential, most_exponential, most_normal;
} sbk_real_type;

SBK_INLINE sbk_real_type sbk_type_of(const sbk_request *r) {
    sbk_real_type f32 = {FLT_MIN, FLT_MAX, 0x1p-24, 22.9, 6.77};
    sbk_real_type f64 = {DBL_MIN, DBL_MAX, 0x1p-53, 36.8, 8.66};
    return r->type == SBK_F32 ? f32 : f64;
}

/* For a distribution of positive values. */
SBK_INLINE sbk_fault sbk_check_reach(const sbk_request *r, double least, double most) {
    if (most > sbk_type_of(r).most) return sbk_require_room(false, "values may overflow");
    return sbk_require_room(!(least < sbk_type_of(r).least), "values may underflow");
}

SBK_INLINE sbk_fault sbk_check_integer_reach(const sbk_request *r, uint64_t greatest) {
    uint64_t most = SBK_TYPE_BYTES(r->type) == 4 ? UINT32_MAX : UINT64_MAX;
    return sbk_require_room(greatest <= most >> (SBK_SIGNED_TYPES >> r->type & 1),
                            "values may overflow");
}

#endif
