/* What the methods that compute both widths in double are written in. A method NAME has
 *
 *   sbk_NAME_plan   its parameters, worked out once for many draws
 *   sbk_try_NAME    one attempt from a fixed number of inputs, which always writes a value and says
 *                   whether that is accepted
 *
 * An input is one word for a float and two for anything else. An attempt has no loop and little
 * that branches, so that a CPU can make many side by side. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_METHOD_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_METHOD_H

#include "../../normal.h"
#include "../../uniform.h"
#include "../math/near_one.h"
#include "../math/whole.h"
#include "limits.h"

#if SBK_HAS_DOUBLES

#define SBK_PI_F64 (2 * SBK_HALF_PI_F64)
#define SBK_NOT_A_NUMBER sbk_f64_of_pattern(SBK_NAN_F64)

SBK_INLINE uint64_t sbk_pair_at(const uint32_t *w, int pair) {
    return sbk_join_words(w[pair + pair], w[pair + pair + 1]);
}

/* The midpoint of one of 2^32 or 2^52 equal cells. */
SBK_INLINE double sbk_uniform_at(const uint32_t *w, int input, bool is_wide) {
    if (is_wide) return sbk_uniform_from_words_f64(sbk_pair_at(w, input));
    return sbk_fma_f64((int32_t)(w[input] ^ SBK_SIGN_F32), SBK_POW2_M32_F64,
                       0.5 + SBK_POW2_M33_F64);
}

/* From this input and the next. */
SBK_INLINE sbk_f64x2 sbk_normals_at(const uint32_t *w, int input, bool is_wide) {
    if (is_wide)
        return sbk_normal2_from_words_f64(sbk_pair_at(w, input), sbk_pair_at(w, input + 1));
    sbk_f32x2 z = sbk_normal2_from_words_f32(w[input], w[input + 1]);
    sbk_f64x2 wide = {sbk_widen(z.x), sbk_widen(z.y)};
    return wide;
}

/* 2, 4, 8 or 16 of them. */
SBK_INLINE void sbk_take_words(sbk_rng *rng, uint32_t *w, int count) {
    if (count == 2) {
        sbk_u32x2 pair = sbk_bits2_u32(rng);
        w[0] = pair.x, w[1] = pair.y;
    }
    SBK_UNROLL
    for (int i = 0; i + 4 <= count; i += 4) {
        sbk_u32x4 block = sbk_bits4_u32(rng);
        w[i] = block.x, w[i + 1] = block.y, w[i + 2] = block.z, w[i + 3] = block.w;
    }
}

/* Defines sbk_draw_NAME, which makes attempts until one is accepted. */
#define SBK_DEFINE_DRAW(name, type, inputs, on_giving_up)                                          \
    SBK_INLINE type sbk_draw_##name(sbk_rng *rng, sbk_##name##_plan plan, bool is_wide) {          \
        SBK_NO_UNROLL                                                                              \
        for (int attempt = 0; attempt < SBK_MAX_ATTEMPTS; attempt++) {                             \
            uint32_t w[2 * (inputs)];                                                              \
            type value;                                                                            \
            sbk_take_words(rng, w, is_wide ? 2 * (inputs) : (inputs));                             \
            if (sbk_try_##name(&plan, w, is_wide, &value)) return value;                           \
        }                                                                                          \
        return on_giving_up;                                                                       \
    }
#define SBK_DEFINE_REAL_DRAW(name, inputs) SBK_DEFINE_DRAW(name, double, inputs, SBK_NOT_A_NUMBER)
#define SBK_DEFINE_COUNT_DRAW(name, inputs) SBK_DEFINE_DRAW(name, uint64_t, inputs, SBK_NO_COUNT)

#endif

#endif
