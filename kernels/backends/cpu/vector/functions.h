/* The inline header's elementary functions, restated operation for operation. They work in place on
 * VECTORS_AT_ONCE vectors. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_FUNCTIONS_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_FUNCTIONS_H

#include "kernels/backends/cpu/vector/types.h"

SBK_INLINE f32v affine_f32(f32v x, float factor, float addend) {
    return fma_f32(x, all_f32(factor), all_f32(addend));
}

SBK_INLINE f64v affine_f64(f64v x, double factor, double addend) {
    return fma_f64(x, all_f64(factor), all_f64(addend));
}

SBK_INLINE f32v flip_f32(f32v x, u32v sign) { return (f32v)((u32v)x ^ (sign & SBK_SIGN_F32)); }
SBK_INLINE f64v flip_f64(f64v x, u64v sign) { return (f64v)((u64v)x ^ (sign & SBK_SIGN_F64)); }

SBK_INLINE f32v one_to_two_f32(u32v word) {
    return (f32v)((word & SBK_FRACTION_F32) | SBK_ONE_F32);
}

SBK_INLINE f64v one_to_two_f64(u64v words) {
    return (f64v)((words & SBK_FRACTION_F64) | SBK_ONE_F64);
}

/* For x below 2^52. */
SBK_INLINE f64v f64_of_small(u64v x) { return (f64v)(x | (u64v)all_f64(0x1p52)) - 0x1p52; }

/* The halves are exact, so their sum rounds as one conversion would. */
SBK_INLINE f32v f32_of_unsigned(u32v x) {
    return fma_f32(f32_of_signed(x >> 16), all_f32(0x1p16F), f32_of_signed(x & 0xFFFF));
}

SBK_INLINE void horner_f32(f32v *sum, const f32v *x, const float *c, size_t terms) {
    EACH(i) { sum[i] = all_f32(c[terms - 1]); }
    UNROLLED(k, terms - 1) {
        EACH(i) { sum[i] = fma_f32(sum[i], x[i], all_f32(c[terms - 2 - k])); }
    }
}

SBK_INLINE void horner_f64(f64v *sum, const f64v *x, const double *c, size_t terms) {
    EACH(i) { sum[i] = all_f64(c[terms - 1]); }
    UNROLLED(k, terms - 1) {
        EACH(i) { sum[i] = fma_f64(sum[i], x[i], all_f64(c[terms - 2 - k])); }
    }
}

SBK_INLINE void minus_two_log_f32(f32v *x, int32_t shift) {
    const float c[] = {SBK_LOG_COEFFICIENTS_F32};
    u32v e_field[VECTORS_AT_ONCE];
    f32v f[VECTORS_AT_ONCE], sum[VECTORS_AT_ONCE];
    EACH(i) {
        e_field[i] = ((u32v)x[i] - SBK_ROOT_HALF_F32) & ~SBK_FRACTION_F32;
        f[i] = (f32v)((u32v)x[i] - e_field[i]) - 1;
    }
    horner_f32(sum, f, c, SBK_TERMS(c));
    EACH(i) {
        f32v e_scaled = f32_of_signed(e_field[i] + (uint32_t)(shift * 0x800000));
        x[i] = fma_f32(e_scaled, all_f32(-0x1p-22F * SBK_LN2_F32), f[i] * sum[i]);
    }
}

SBK_INLINE void minus_two_log_f64(f64v *x, int32_t shift) {
    const double c[] = {SBK_LOG_COEFFICIENTS_F64};
    f64v e[VECTORS_AT_ONCE], f[VECTORS_AT_ONCE], sum[VECTORS_AT_ONCE];
    EACH(i) {
        u64v biased = (u64v)x[i] + (SBK_ONE_F64 - SBK_ROOT_HALF_F64);
        f[i] = (f64v)((biased & SBK_FRACTION_F64) + SBK_ROOT_HALF_F64) - 1;
        e[i] = exponent_of((f64v)biased);
        if (shift != 0) e[i] += (double)shift;
    }
    horner_f64(sum, f, c, SBK_TERMS(c));
    EACH(i) { x[i] = fma_f64(e[i], all_f64(-2 * SBK_LN2_F64), f[i] * sum[i]); }
}

/* The first polynomial of the normal quantile, for x in (0, 1). It holds where y is below 12. */
SBK_INLINE void central_quantile_f32(f32v *x, f32v *y) {
    const float c[] = {SBK_QUANTILE_COEFFICIENTS_F32};
    f32v from_middle[VECTORS_AT_ONCE], sum[VECTORS_AT_ONCE];
    EACH(i) { y[i] = fma_f32(x[i] * 0x1p32F, -x[i], x[i] * 0x1p32F); }
    minus_two_log_f32(y, 2 - 32);
    EACH(i) { from_middle[i] = y[i] - 6; }
    horner_f32(sum, from_middle, c, SBK_TERMS(c));
    EACH(i) { x[i] = affine_f32(x[i], 2, -1) * sum[i]; }
}

SBK_INLINE void central_quantile_f64(f64v *x, f64v *y) {
    const double c[] = {SBK_QUANTILE_COEFFICIENTS_F64};
    f64v from_middle[VECTORS_AT_ONCE], sum[VECTORS_AT_ONCE];
    EACH(i) { y[i] = fma_f64(x[i] * 0x1p64, -x[i], x[i] * 0x1p64); }
    minus_two_log_f64(y, 2 - 64);
    EACH(i) { from_middle[i] = y[i] - 6; }
    horner_f64(sum, from_middle, c, SBK_TERMS(c));
    EACH(i) { x[i] = affine_f64(x[i], 2, -1) * sum[i]; }
}

/* Not for NaN. */
SBK_INLINE void exp_f32(f32v *x) {
    const float c[] = {SBK_EXP_COEFFICIENTS_F32};
    f32v rounded[VECTORS_AT_ONCE], rest[VECTORS_AT_ONCE];
    EACH(i) {
        f32v held = clamp_f32(x[i], all_f32(-105), all_f32(89));
        rounded[i] = affine_f32(held, 0x1.715476p+0F, SBK_ROUNDER_F32);
        f32v k = rounded[i] - SBK_ROUNDER_F32;
        rest[i] = fma_f32(k, all_f32(0x1.05c61p-29F), fma_f32(k, all_f32(-SBK_LN2_F32), held));
    }
    horner_f32(x, rest, c, SBK_TERMS(c));
    EACH(i) {
        u32v fields = ((u32v)rounded[i] + 2 * 127) & 0x1FF, half = fields >> 1;
        x[i] = x[i] * (f32v)(half << 23) * (f32v)((fields - half) << 23);
    }
}

SBK_INLINE void exp_f64(f64v *x) {
    const double c[] = {SBK_EXP_COEFFICIENTS_F64};
    f64v rounded[VECTORS_AT_ONCE], rest[VECTORS_AT_ONCE];
    EACH(i) {
        f64v held = clamp_f64(x[i], all_f64(-746), all_f64(710));
        rounded[i] = affine_f64(held, 0x1.71547652b82fep+0, SBK_ROUNDER_F64);
        f64v k = rounded[i] - SBK_ROUNDER_F64;
        rest[i] =
            fma_f64(k, all_f64(-0x1.abc9e3b39803fp-56), fma_f64(k, all_f64(-SBK_LN2_F64), held));
    }
    horner_f64(x, rest, c, SBK_TERMS(c));
    EACH(i) {
        u64v fields = ((u64v)rounded[i] + 2ULL * 1023) & 0xFFF, half = fields >> 1;
        x[i] = x[i] * (f64v)(half << 52) * (f64v)((fields - half) << 52);
    }
}

/* The sine and cosine of a small angle in x go to x and y, or to y and x where the top bit of
 * `swap` is set. */
SBK_INLINE void small_sincos_f32(f32v *x, f32v *y, const u32v *swap) {
    const float s[] = {SBK_SIN_COEFFICIENTS_F32}, c[] = {SBK_COS_COEFFICIENTS_F32};
    f32v square[VECTORS_AT_ONCE], sine[VECTORS_AT_ONCE], cosine[VECTORS_AT_ONCE];
    EACH(i) { square[i] = x[i] * x[i]; }
    horner_f32(sine, square, s, SBK_TERMS(s));
    EACH(i) { sine[i] = fma_f32(sine[i], square[i] * x[i], x[i]); }
    horner_f32(cosine, square, c, SBK_TERMS(c));
    EACH(i) {
        x[i] = choose_f32(swap[i], cosine[i], sine[i]);
        y[i] = choose_f32(swap[i], sine[i], cosine[i]);
    }
}

SBK_INLINE void small_sincos_f64(f64v *x, f64v *y, const u64v *swap) {
    const double s[] = {SBK_SIN_COEFFICIENTS_F64}, c[] = {SBK_COS_COEFFICIENTS_F64};
    f64v square[VECTORS_AT_ONCE], sine[VECTORS_AT_ONCE], cosine[VECTORS_AT_ONCE];
    EACH(i) { square[i] = x[i] * x[i]; }
    horner_f64(sine, square, s, SBK_TERMS(s));
    EACH(i) { sine[i] = fma_f64(sine[i], square[i] * x[i], x[i]); }
    horner_f64(cosine, square, c, SBK_TERMS(c));
    EACH(i) {
        x[i] = choose_f64(swap[i], cosine[i], sine[i]);
        y[i] = choose_f64(swap[i], sine[i], cosine[i]);
    }
}

/* The sine and cosine of x, within the range of sbk_sincos_f32, go to x and y. */
SBK_INLINE void sincos_f32(f32v *x, f32v *y) {
    u32v quarters[VECTORS_AT_ONCE], is_odd[VECTORS_AT_ONCE];
    EACH(i) {
        f32v rounded = affine_f32(x[i], 0x1.45f306p-1F, SBK_ROUNDER_F32);
        f32v k = rounded - SBK_ROUNDER_F32;
        x[i] = fma_f32(k, all_f32(0x1.777a5cp-25F), fma_f32(k, all_f32(-SBK_HALF_PI_F32), x[i]));
        x[i] = fma_f32(k, all_f32(0x1.ee59dap-50F), x[i]);
        quarters[i] = (u32v)rounded, is_odd[i] = quarters[i] << 31;
    }
    small_sincos_f32(x, y, is_odd);
    EACH(i) {
        x[i] = flip_f32(x[i], quarters[i] << 30);
        y[i] = flip_f32(y[i], (quarters[i] + 1) << 30);
    }
}

#endif
