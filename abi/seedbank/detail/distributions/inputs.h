/* An attempt's words as uniforms and normals, for the methods that compute both widths in
 * double. An input is one word for a float, and two for anything else. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_INPUTS_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_INPUTS_H

#include "../../distributions/normal.h"
#include "../../distributions/uniform.h"

#if SBK_HAS_DOUBLES

#define SBK_PI_F64 (2 * SBK_HALF_PI_F64)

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

#endif

#endif
