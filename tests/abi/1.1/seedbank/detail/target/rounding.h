/* A float's correctly rounded quotient and root, from sbk_rough_div_f32 and sbk_rough_sqrt_f32.
 * Those may err by 8 ulp; OpenCL and SYCL allow them 3. */
#ifndef SEEDBANK_DETAIL_TARGET_ROUNDING_H
#define SEEDBANK_DETAIL_TARGET_ROUNDING_H

SBK_INLINE uint32_t sbk_bits_in(float value) {
    uint32_t pattern;
    SBK_RECAST(pattern, value);
    return pattern;
}

SBK_INLINE float sbk_float_in(uint32_t pattern) {
    float value;
    SBK_RECAST(value, pattern);
    return value;
}

/* A finite number other than 0 is its digits, from 2^23 to 2^24, times 2^(field - 150). */
typedef struct sbk_unpacked {
    uint32_t digits;
    int32_t field;
} sbk_unpacked;

SBK_INLINE bool sbk_can_unpack(float x) { return (sbk_bits_in(x) & 0x7FFFFFFFU) - 1 < 0x7F7FFFFFU; }

SBK_INLINE sbk_unpacked sbk_unpack(float x) {
    uint32_t size = sbk_bits_in(x) & 0x7FFFFFFFU, shift = sbk_leading_zeros_u32(size) - 8;
    sbk_unpacked normal = {(size & 0x7FFFFFU) | 0x800000U, (int32_t)(size >> 23)};
    if (normal.field != 0) return normal;
    sbk_unpacked subnormal = {size << shift, 1 - (int32_t)shift};
    return subnormal;
}

/* A Newton step leaves a neighbour of the true root. Tuckerman's test then chooses: r is nearest if
 * x lies above r times the float below, and not above r times the float after. */
SBK_INLINE float sbk_moderate_sqrt_f32(float x) {
    float root = sbk_rough_sqrt_f32(x);
    root =
        sbk_target_fma_f32(sbk_target_fma_f32(-root, root, x), sbk_rough_div_f32(0.5F, root), root);
    float below = sbk_float_in(sbk_bits_in(root) - 1), after = sbk_float_in(sbk_bits_in(root) + 1);
    if (sbk_target_fma_f32(-root, below, x) <= 0) return below;
    return sbk_target_fma_f32(-root, after, x) > 0 ? after : root;
}

SBK_INLINE float sbk_target_sqrt_f32(float x) {
    if (sbk_bits_in(x) >> 31 || !sbk_can_unpack(x)) return sbk_rough_sqrt_f32(x);
    sbk_unpacked parts = sbk_unpack(x);
    uint32_t raised = (uint32_t)(parts.field + 127);
    float from_one_to_four = sbk_float_in(parts.digits + ((126 + raised % 2) << 23));
    uint32_t root = sbk_bits_in(sbk_moderate_sqrt_f32(from_one_to_four));
    return sbk_float_in(root + ((raised / 2 - 127) << 23));
}

/* The rough quotient is so near that its remainder fits in 32 bits. */
SBK_INLINE float sbk_target_div_f32(float a, float b) {
    if (!sbk_can_unpack(a) || !sbk_can_unpack(b)) return sbk_rough_div_f32(a, b);
    sbk_unpacked top = sbk_unpack(a), bottom = sbk_unpack(b);
    if (top.digits < bottom.digits) top.digits *= 2, top.field--;
    uint32_t digits =
        (uint32_t)sbk_rough_div_f32((float)top.digits * 16777216.0F, (float)bottom.digits) - 64;
    uint32_t remainder = (top.digits << 24) - digits * bottom.digits;
    digits += remainder / bottom.digits;

    /* Of these 25 digits, a normal result drops one and a subnormal more. Ties go to even. */
    int32_t field = top.field - bottom.field + 127;
    uint32_t dropped = field > 0 ? 1 : field > -24 ? (uint32_t)(2 - field) : 26;
    uint32_t above_tie = (digits >> dropped & 1) | (uint32_t)(remainder % bottom.digits != 0);
    uint32_t rounded = (digits + (1U << (dropped - 1)) - 1 + above_tie) >> dropped;
    uint32_t size = field > 254 ? 0x7F800000U
                    : field > 0 ? rounded + ((uint32_t)(field - 1) << 23)
                                : rounded;
    return sbk_float_in(size | ((sbk_bits_in(a) ^ sbk_bits_in(b)) & 0x80000000U));
}

#endif
