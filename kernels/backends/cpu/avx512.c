/* The path for AVX-512 F, BW and DQ. */
#define VECTOR_BYTES 64
#define PHILOX_VECTORS 8
#define THIS_PATH sbk_cpu_avx512
#include "kernels/backends/cpu/vector/function_table.h"

#include <immintrin.h>

SBK_INLINE u32v pick_words(u32v a, u32v b, u32v indices) {
    return (u32v)_mm512_permutex2var_epi32((__m512i)a, (__m512i)indices, (__m512i)b);
}

SBK_INLINE u64v multiply_low_words(u64v a, u64v b) {
    return (u64v)_mm512_mul_epu32((__m512i)a, (__m512i)b);
}

SBK_INLINE u64v lower_high_words(u64v a) {
    return (u64v)_mm512_shuffle_epi32((__m512i)a, _MM_PERM_CDAB);
}

/* This load shuffles without an arithmetic port. Compilers would turn it back into a shuffle. */
SBK_INLINE u64v store_and_lower(u64v *place, u64v a) {
    __asm__("vmovdqa64 %1, %0" : "=m"(*place) : "v"(a));
    __asm__("vmovshdup %1, %0" : "=v"(a) : "m"(*place));
    return a;
}

SBK_INLINE u32v pack_low_words(u64v a, u64v b) {
    return pick_words((u32v)a, (u32v)b,
                      (u32v){0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30});
}

SBK_INLINE u32v join_low_words(u64v a, u64v b) {
    return (u32v)_mm512_mask_shuffle_epi32((__m512i)a, 0xAAAA, (__m512i)b, _MM_PERM_CDAB);
}

SBK_INLINE u32v join_high_words(u64v a, u64v b) {
    return (u32v)_mm512_mask_shuffle_epi32((__m512i)b, 0x5555, (__m512i)a, _MM_PERM_CDAB);
}

SBK_INLINE u32v load_half(const uint32_t *from) {
    return (u32v)_mm512_castsi256_si512(_mm256_loadu_si256((const __m256i *)from));
}

SBK_INLINE u64v load_joined(const uint32_t *low, const uint32_t *high) {
    return (u64v)zip(load_half(low), load_half(high), sizeof *low).first;
}

SBK_INLINE vector_pair zip(u32v a, u32v b, size_t bytes) {
    u32v words = {0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23};
    u32v pairs = {0, 1, 16, 17, 2, 3, 18, 19, 4, 5, 20, 21, 6, 7, 22, 23};
    u32v indices = bytes == 4 ? words : pairs;
    return (vector_pair){pick_words(a, b, indices), pick_words(a, b, indices + 8)};
}

SBK_INLINE u32v xor_three(u32v a, u32v b, u32v c) {
    return (u32v)_mm512_ternarylogic_epi32((__m512i)a, (__m512i)b, (__m512i)c, 0x96);
}

SBK_INLINE bool has_any_bit(u64v a, u64v bits) {
    return _mm512_test_epi64_mask((__m512i)a, (__m512i)bits) != 0;
}

SBK_INLINE f64v exponent_of(f64v x) { return _mm512_getexp_pd(x); }

SBK_INLINE uint64_t top_bits_32(u32v a) { return _mm512_movepi32_mask((__m512i)a); }
SBK_INLINE uint64_t top_bits_64(u64v a) { return _mm512_movepi64_mask((__m512i)a); }

SBK_INLINE u32v pick_bytes(u32v table, u32v places) {
    return (u32v)_mm512_shuffle_epi8((__m512i)table, (__m512i)places);
}

SBK_INLINE u32v reverse_bits(u32v a) {
    const u32v nibbles = {REVERSED_NIBBLES, REVERSED_NIBBLES, REVERSED_NIBBLES, REVERSED_NIBBLES};
    a = pick_bytes(a, (u32v){REVERSED_BYTES, REVERSED_BYTES, REVERSED_BYTES, REVERSED_BYTES});
    return pick_bytes(nibbles << 4, a & 0x0F0F0F0F) | pick_bytes(nibbles, a >> 4 & 0x0F0F0F0F);
}

SBK_INLINE f64v look_up(const double *table, u64v places) {
    return _mm512_i64gather_pd((__m512i)places, table, sizeof *table);
}

SBK_INLINE void store_where(u32v sign, void *to, u32v a) {
    _mm512_mask_storeu_epi32(to, _mm512_movepi32_mask((__m512i)sign), (__m512i)a);
}

SBK_INLINE f64v load_as_f64(const float *from) { return _mm512_cvtps_pd(_mm256_loadu_ps(from)); }
SBK_INLINE void store_as_f32(float *to, f64v a) { _mm256_storeu_ps(to, _mm512_cvtpd_ps(a)); }

SBK_INLINE f32v choose_f32(u32v sign, f32v if_set, f32v if_clear) {
    return _mm512_mask_blend_ps(_mm512_movepi32_mask((__m512i)sign), if_clear, if_set);
}

SBK_INLINE f64v choose_f64(u64v sign, f64v if_set, f64v if_clear) {
    return _mm512_mask_blend_pd(_mm512_movepi64_mask((__m512i)sign), if_clear, if_set);
}

SBK_INLINE f32v f32_of_signed(u32v x) { return _mm512_cvtepi32_ps((__m512i)x); }
SBK_INLINE i32v signed_of_f32(f32v x) { return (i32v)_mm512_cvttps_epi32(x); }

SBK_INLINE f32v fma_f32(f32v a, f32v b, f32v c) { return _mm512_fmadd_ps(a, b, c); }
SBK_INLINE f64v fma_f64(f64v a, f64v b, f64v c) { return _mm512_fmadd_pd(a, b, c); }
SBK_INLINE f32v sqrt_f32(f32v a) { return _mm512_sqrt_ps(a); }
SBK_INLINE f64v sqrt_f64(f64v a) { return _mm512_sqrt_pd(a); }

SBK_INLINE f64v after(const f64v *earlier, f64v x) {
    __asm__ volatile(""
                     : "+v"(x)
                     : "v"(earlier[0]), "v"(earlier[1]), "v"(earlier[2]), "v"(earlier[3]));
    return x;
}

SBK_INLINE f32v clamp_f32(f32v x, f32v least, f32v most) {
    return _mm512_min_ps(most, _mm512_max_ps(least, x));
}

SBK_INLINE f64v clamp_f64(f64v x, f64v least, f64v most) {
    return _mm512_min_pd(most, _mm512_max_pd(least, x));
}
