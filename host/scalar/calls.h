/* The inline call of each row of the catalogue, as one statement. It draws from `rng`, which is
 * also called `rng_and`, with the parameters in `p`, and writes to `x`. A count has 64 bits if
 * `is_wide`.
 *
 * SBK_DISTRIBUTION_ROWS(F32_CASE) gives the includer's CASE(constant, statement) for each row that
 * has floats, and F64_CASE and COUNT_CASE likewise. All is macros, so that a statement can be made
 * into text for a GPU's compiler. */
#ifndef SEEDBANK_HOST_CALLS_H
#define SEEDBANK_HOST_CALLS_H

#include <seedbank/random.h>

/* Where a call does not take the catalogue's name or parameters, these stand in for it. */
#define sbk_uniform_f32 sbk_between_f32
#define sbk_uniform_f64 sbk_between_f64
#define sbk_histogram_f32 sbk_tabulated_f32
#define sbk_histogram_f64 sbk_tabulated_f64
#define sbk_piecewise_linear_f32 sbk_tabulated_f32
#define sbk_piecewise_linear_f64 sbk_tabulated_f64
#define sbk_normal_f32(rng, ...) sbk_fma_f32(sbk_normal_f32(rng), p.b, p.a)
#define sbk_normal_f64(rng, ...) sbk_fma_f64(sbk_normal_f64(rng), p.b, p.a)
#define sbk_normal_icdf_f32(rng, ...) sbk_fma_f32(sbk_normal_icdf_f32(rng), p.b, p.a)
#define sbk_normal_icdf_f64(rng, ...) sbk_fma_f64(sbk_normal_icdf_f64(rng), p.b, p.a)
#define sbk_table sbk_discrete
#define sbk_bernoulli(rng, a) (sbk_takes_bernoulli(a) ? sbk_bernoulli(rng, a) : SBK_NO_COUNT)
#define sbk_bits(rng, ...) (is_wide ? sbk_bits_u64(rng) : sbk_bits_u32(rng))
#define sbk_below(rng, ...) (is_wide ? sbk_below_u64(rng, p.n) : NARROW_BELOW(rng, p.n))
#define sbk_integers(rng, ...)                                                                     \
    (uint64_t)(is_wide ? sbk_integers_i64(rng, (int64_t)p.i, (int64_t)p.j)                         \
                       : NARROW_INTEGERS(rng, (int64_t)p.i, (int64_t)p.j))

/* As in arrays, a range may take in every 32-bit integer. */
#define NARROW_BELOW(rng, bound)                                                                   \
    ((bound) <= UINT32_MAX     ? sbk_below_u32(rng, (uint32_t)(bound))                             \
     : (bound)-1 == UINT32_MAX ? sbk_bits_u32(rng)                                                 \
                               : SBK_NO_COUNT)
#define NARROW_INTEGERS(rng, low, high)                                                            \
    ((low) >= (high) || (low) < INT32_MIN || (high)-1 > INT32_MAX                                  \
         ? -1                                                                                      \
         : (low) + (int64_t)NARROW_BELOW(rng, (uint64_t)((high) - (low))))

/* A row's result types and values a draw choose its case. */
#define FIELD(name, field, ...) p.field
#define REAL_1(name, parameters, T) *x = sbk_##name##_##T(rng, parameters(FIELD, FIELD))
#define REAL_0(name, parameters, T) sbk_##name##_##T(rng, parameters(FIELD, FIELD), x)
/* A comma follows the rng only if a parameter does, since only then is `rng_and` a macro. */
#define BRACKETED(name, field, ...) (p.field)
#define rng_and(first) rng, first
#define RESCANNED(text) text
#define WITH_RNG(function, parameters)                                                             \
    function RESCANNED((rng_and parameters(BRACKETED, BRACKETED)))
#define VECTOR(call, type)                                                                         \
    {                                                                                              \
        const type made = call;                                                                    \
        memcpy(x, &made, sizeof made);                                                             \
    }
#define REAL_2(name, parameters, T) VECTOR(WITH_RNG(sbk_##name##_##T, parameters), sbk_##T##x2)
#define REAL_3(name, parameters, T) VECTOR(WITH_RNG(sbk_##name##_##T, parameters), sbk_##T##x3)
#define REAL_4(name, parameters, T) VECTOR(WITH_RNG(sbk_##name##_##T, parameters), sbk_##T##x4)
#define COUNT_1(name, parameters) *x = sbk_##name(rng, parameters(FIELD, FIELD))
#define COUNT_0(name, parameters) sbk_##name(rng, parameters(FIELD, FIELD), x)

#define IF_REAL_SBK_REAL_TYPES CASE
#define IF_REAL_SBK_INTEGER_TYPES NOTHING
#define IF_REAL_SBK_SIGNED_TYPES NOTHING
#define IF_COUNT_SBK_REAL_TYPES NOTHING
#define IF_COUNT_SBK_INTEGER_TYPES CASE
#define IF_COUNT_SBK_SIGNED_TYPES CASE
#define NOTHING(...)
#define F32_CASE(constant, number, name, types, values, parameters, summary)                       \
    IF_REAL_##types(constant, REAL_##values(name, parameters, f32))
#define F64_CASE(constant, number, name, types, values, parameters, summary)                       \
    IF_REAL_##types(constant, REAL_##values(name, parameters, f64))
#define COUNT_CASE(constant, number, name, types, values, parameters, summary)                     \
    IF_COUNT_##types(constant, COUNT_##values(name, parameters))

#endif
