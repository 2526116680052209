/* One sample of a shared case, by the inline call that a user would make. */
#ifndef SEEDBANK_TESTS_BANK_INLINE_SAMPLE_H
#define SEEDBANK_TESTS_BANK_INLINE_SAMPLE_H

#include "tests/bank/cases.h"

#include <seedbank/random.h>

#include <string.h>

#define GIVE(type, expression)                                                                     \
    do {                                                                                           \
        type result = (expression);                                                                \
        memcpy(out, &result, sizeof result);                                                       \
        return;                                                                                    \
    } while (0)

#define INLINE_REAL(suffix, real)                                                                  \
    static inline void inline_##suffix(sbk_rng *rng, array_case c, void *out) {                    \
        real a = (real)c.distribution.a, b = (real)c.distribution.b;                               \
        uint32_t kind = c.distribution.kind;                                                       \
        if (kind == SBK_DIST_UNIFORM)                                                              \
            GIVE(real, a == 0 ? sbk_uniform_##suffix(rng) : sbk_between_##suffix(rng, a, b));      \
        if (kind == SBK_DIST_NORMAL)                                                               \
            GIVE(sbk_##suffix##x2, sbk_scale_pair_##suffix(sbk_normal2_##suffix(rng), a, b));      \
        if (kind == SBK_DIST_NORMAL_ICDF)                                                          \
            GIVE(real, sbk_fma_##suffix(sbk_normal_icdf_##suffix(rng), b, a));                     \
        if (kind == SBK_DIST_LOGNORMAL)                                                            \
            GIVE(sbk_##suffix##x2, sbk_lognormal2_##suffix(rng, a, b));                            \
        if (kind == SBK_DIST_EXPONENTIAL) GIVE(real, sbk_exponential_##suffix(rng, a));            \
        if (kind == SBK_DIST_GAMMA) GIVE(real, sbk_gamma_##suffix(rng, a, b));                     \
        if (kind == SBK_DIST_BETA) GIVE(real, sbk_beta_##suffix(rng, a, b));                       \
        if (kind == SBK_DIST_TRIANGULAR)                                                           \
            GIVE(real, sbk_triangular_##suffix(rng, a, b, (real)c.distribution.c));                \
        if (kind == SBK_DIST_STUDENT_T) GIVE(real, sbk_student_t_##suffix(rng, a));                \
        if (kind == SBK_DIST_DISC) GIVE(sbk_##suffix##x2, sbk_disc_##suffix(rng));                 \
        if (kind == SBK_DIST_BALL) GIVE(sbk_##suffix##x3, sbk_ball_##suffix(rng));                 \
        GIVE(sbk_##suffix##x3, sbk_direction_##suffix(rng));                                       \
    }
INLINE_REAL(f32, float)
INLINE_REAL(f64, double)

static inline uint64_t inline_integer(sbk_rng *rng, sbk_distribution d, sbk_table_view table) {
    bool wide = d.type == SBK_U64;
    if (d.kind == SBK_DIST_BITS) return wide ? sbk_bits_u64(rng) : sbk_bits_u32(rng);
    if (d.kind == SBK_DIST_BELOW)
        return wide ? sbk_below_u64(rng, d.n) : sbk_below_u32(rng, (uint32_t)d.n);
    if (d.kind == SBK_DIST_POISSON) return sbk_poisson(rng, d.a);
    return d.kind == SBK_DIST_BINOMIAL ? sbk_binomial(rng, d.n, d.a) : sbk_discrete(rng, table);
}

static inline void inline_sample(sbk_rng *rng, array_case c, sbk_table_view table, void *out) {
    uint32_t type = c.distribution.type;
    if (type == SBK_U32) GIVE(uint32_t, (uint32_t)inline_integer(rng, c.distribution, table));
    if (type == SBK_U64) GIVE(uint64_t, inline_integer(rng, c.distribution, table));
    (type == SBK_F32 ? inline_f32 : inline_f64)(rng, c, out);
}

#endif
