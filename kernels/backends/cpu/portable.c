/* The path for any CPU, which the compiler turns into NEON or SSE2 as far as it can. */
#define VECTOR_BYTES 16
#define PHILOX_VECTORS 2
#define THIS_PATH sbk_cpu_portable
#include "kernels/backends/cpu/vector/function_table.h"

#ifdef __ARM_NEON
#include <arm_neon.h>

/* The one primitive that compilers leave scalar there. */
SBK_INLINE u64v multiply_low_words(u64v a, u64v b) {
    return (u64v)vmull_u32(vmovn_u64((uint64x2_t)a), vmovn_u64((uint64x2_t)b));
}
#else
SBK_INLINE u64v multiply_low_words(u64v a, u64v b) {
    return (u64v){(uint64_t)(uint32_t)a[0] * (uint32_t)b[0],
                  (uint64_t)(uint32_t)a[1] * (uint32_t)b[1]};
}
#endif

SBK_INLINE u64v lower_high_words(u64v a) { return a >> 32; }

SBK_INLINE u64v store_and_lower(u64v *place, u64v a) { return lower_high_words(*place = a); }

SBK_INLINE u32v pack_low_words(u64v a, u64v b) {
    return (u32v){(uint32_t)a[0], (uint32_t)a[1], (uint32_t)b[0], (uint32_t)b[1]};
}

SBK_INLINE u32v join_low_words(u64v a, u64v b) { return (u32v)((a & UINT32_MAX) | b << 32); }

SBK_INLINE u32v join_high_words(u64v a, u64v b) { return join_low_words(a >> 32, b >> 32); }

SBK_INLINE u64v load_joined(const uint32_t *low, const uint32_t *high) {
    return (u64v)(u32v){low[0], high[0], low[1], high[1]};
}

SBK_INLINE vector_pair zip(u32v a, u32v b, size_t bytes) {
    if (bytes == 4) return (vector_pair){{a[0], b[0], a[1], b[1]}, {a[2], b[2], a[3], b[3]}};
    return (vector_pair){{a[0], a[1], b[0], b[1]}, {a[2], a[3], b[2], b[3]}};
}

SBK_INLINE u32v xor_three(u32v a, u32v b, u32v c) { return a ^ b ^ c; }

SBK_INLINE bool has_any_bit(u64v a, u64v bits) { return (a[0] & bits[0]) || (a[1] & bits[1]); }

SBK_INLINE f64v exponent_of(f64v x) {
    return (f64v)((u64v)x >> 52 | (u64v)all_f64(0x1p52)) - (0x1p52 + 1023);
}

SBK_INLINE uint64_t top_bits_32(u32v a) {
    a = (u32v)((i32v)a >> 31) & (u32v){1, 2, 4, 8};
    uint64_t halves = ((u64v)a)[0] | ((u64v)a)[1];
    return (uint32_t)halves | halves >> 32;
}

SBK_INLINE uint64_t top_bits_64(u64v a) { return a[0] >> 63 | a[1] >> 63 << 1; }

SBK_INLINE u32v reverse_bits(u32v a) {
    const uint32_t masks[] = {0x55555555, 0x33333333, 0x0F0F0F0F, 0x00FF00FF, 0x0000FFFF};
    UNROLLED(i, 5) { a = (a & masks[i]) << (1U << i) | (a >> (1U << i) & masks[i]); }
    return a;
}

SBK_INLINE f64v look_up(const double *table, u64v places) {
    return (f64v){table[places[0]], table[places[1]]};
}

/* The other words go to a spare place, since a branch would be hard to predict. */
SBK_INLINE void store_where(u32v sign, void *to, u32v a) {
    uint32_t spare[LANES_32];
    char *const places[] = {(char *)spare, to};
    UNROLLED(i, LANES_32) {
        uint32_t word = a[i];
        memcpy(places[sign[i] >> 31] + i * sizeof word, &word, sizeof word);
    }
}

SBK_INLINE f64v load_as_f64(const float *from) { return (f64v){from[0], from[1]}; }
SBK_INLINE void store_as_f32(float *to, f64v a) { to[0] = (float)a[0], to[1] = (float)a[1]; }

SBK_INLINE u32v blend(u32v mask, u32v if_set, u32v if_clear) {
    return (mask & if_set) | (~mask & if_clear);
}

SBK_INLINE f32v choose_f32(u32v sign, f32v if_set, f32v if_clear) {
    return (f32v)blend(-(sign >> 31), (u32v)if_set, (u32v)if_clear);
}

SBK_INLINE f64v choose_f64(u64v sign, f64v if_set, f64v if_clear) {
    return (f64v)blend((u32v)(-(sign >> 63)), (u32v)if_set, (u32v)if_clear);
}

#if defined(__x86_64__) && !defined(__FMA__)
/* Each fma is a library call here, and inlining them all would quadruple the code. */
#define FUSED static __attribute__((noinline))
#else
#define FUSED SBK_INLINE
#endif

FUSED f32v fused_f32(f32v a, f32v b, f32v c) {
    return (f32v){fmaf(a[0], b[0], c[0]), fmaf(a[1], b[1], c[1]), fmaf(a[2], b[2], c[2]),
                  fmaf(a[3], b[3], c[3])};
}

FUSED f64v fused_f64(f64v a, f64v b, f64v c) {
    return (f64v){fma(a[0], b[0], c[0]), fma(a[1], b[1], c[1])};
}

SBK_INLINE f32v fma_f32(f32v a, f32v b, f32v c) { return fused_f32(a, b, c); }
SBK_INLINE f64v fma_f64(f64v a, f64v b, f64v c) { return fused_f64(a, b, c); }

SBK_INLINE f32v f32_of_signed(u32v x) {
    i32v a = (i32v)x;
    return (f32v){(float)a[0], (float)a[1], (float)a[2], (float)a[3]};
}

SBK_INLINE i32v signed_of_f32(f32v x) {
    return (i32v){(int32_t)x[0], (int32_t)x[1], (int32_t)x[2], (int32_t)x[3]};
}

SBK_INLINE f32v sqrt_f32(f32v a) {
    return (f32v){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])};
}

SBK_INLINE f64v sqrt_f64(f64v a) { return (f64v){sqrt(a[0]), sqrt(a[1])}; }

SBK_INLINE f64v after(const f64v *earlier, f64v x) { return (void)earlier, x; }

SBK_INLINE f32v clamp_f32(f32v x, f32v least, f32v most) {
    x = (f32v)blend((u32v)(x < least), (u32v)least, (u32v)x);
    return (f32v)blend((u32v)(x > most), (u32v)most, (u32v)x);
}

SBK_INLINE f64v clamp_f64(f64v x, f64v least, f64v most) {
    x = (f64v)blend((u32v)(x < least), (u32v)least, (u32v)x);
    return (f64v)blend((u32v)(x > most), (u32v)most, (u32v)x);
}
