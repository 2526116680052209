/* The path for AVX2 with FMA. */
#define VECTOR_BYTES 32
#define PHILOX_VECTORS 2
#define THIS_PATH sbk_cpu_avx2
#include "kernels/backends/cpu/vector/function_table.h"

#include <immintrin.h>

SBK_INLINE u64v multiply_low_words(u64v a, u64v b) {
    return (u64v)_mm256_mul_epu32((__m256i)a, (__m256i)b);
}

SBK_INLINE u64v lower_high_words(u64v a) {
    return (u64v)_mm256_shuffle_epi32((__m256i)a, _MM_SHUFFLE(2, 3, 0, 1));
}

SBK_INLINE u64v store_and_lower(u64v *place, u64v a) { return lower_high_words(*place = a); }

SBK_INLINE u32v pack_low_words(u64v a, u64v b) {
    __m256 halves = _mm256_shuffle_ps((__m256)a, (__m256)b, _MM_SHUFFLE(2, 0, 2, 0));
    return (u32v)_mm256_permute4x64_epi64((__m256i)halves, _MM_SHUFFLE(3, 1, 2, 0));
}

SBK_INLINE u32v join_low_words(u64v a, u64v b) {
    return (u32v)_mm256_blend_epi32((__m256i)a, (__m256i)(b << 32), 0xAA);
}

SBK_INLINE u32v join_high_words(u64v a, u64v b) {
    return (u32v)_mm256_blend_epi32((__m256i)(a >> 32), (__m256i)b, 0xAA);
}

SBK_INLINE u64v load_widened(const uint32_t *from) {
    return (u64v)_mm256_cvtepu32_epi64(_mm_loadu_si128((const __m128i *)from));
}

SBK_INLINE u64v load_joined(const uint32_t *low, const uint32_t *high) {
    return load_widened(low) | load_widened(high) << 32;
}

SBK_INLINE vector_pair zip(u32v a, u32v b, size_t bytes) {
    __m256i x = (__m256i)a, y = (__m256i)b;
    __m256i low = bytes == 4 ? _mm256_unpacklo_epi32(x, y) : _mm256_unpacklo_epi64(x, y);
    __m256i high = bytes == 4 ? _mm256_unpackhi_epi32(x, y) : _mm256_unpackhi_epi64(x, y);
    return (vector_pair){(u32v)_mm256_inserti128_si256(low, _mm256_castsi256_si128(high), 1),
                         (u32v)_mm256_permute2x128_si256(low, high, 0x31)};
}

SBK_INLINE u32v xor_three(u32v a, u32v b, u32v c) { return a ^ b ^ c; }

SBK_INLINE bool has_any_bit(u64v a, u64v bits) {
    return !_mm256_testz_si256((__m256i)a, (__m256i)bits);
}

SBK_INLINE f64v exponent_of(f64v x) {
    return (f64v)((u64v)x >> 52 | (u64v)all_f64(0x1p52)) - (0x1p52 + 1023);
}

SBK_INLINE uint64_t top_bits_32(u32v a) { return (uint32_t)_mm256_movemask_ps((__m256)a); }
SBK_INLINE uint64_t top_bits_64(u64v a) { return (uint32_t)_mm256_movemask_pd((__m256d)a); }

SBK_INLINE u32v pick_bytes(u32v table, u32v places) {
    return (u32v)_mm256_shuffle_epi8((__m256i)table, (__m256i)places);
}

SBK_INLINE u32v reverse_bits(u32v a) {
    const u32v nibbles = {REVERSED_NIBBLES, REVERSED_NIBBLES};
    a = pick_bytes(a, (u32v){REVERSED_BYTES, REVERSED_BYTES});
    return pick_bytes(nibbles << 4, a & 0x0F0F0F0F) | pick_bytes(nibbles, a >> 4 & 0x0F0F0F0F);
}

SBK_INLINE f64v look_up(const double *table, u64v places) {
    return _mm256_i64gather_pd(table, (__m256i)places, sizeof *table);
}

SBK_INLINE void store_where(u32v sign, void *to, u32v a) {
    _mm256_maskstore_epi32(to, (__m256i)sign, (__m256i)a);
}

SBK_INLINE f64v load_as_f64(const float *from) { return _mm256_cvtps_pd(_mm_loadu_ps(from)); }
SBK_INLINE void store_as_f32(float *to, f64v a) { _mm_storeu_ps(to, _mm256_cvtpd_ps(a)); }

SBK_INLINE f32v choose_f32(u32v sign, f32v if_set, f32v if_clear) {
    return _mm256_blendv_ps(if_clear, if_set, (f32v)sign);
}

SBK_INLINE f64v choose_f64(u64v sign, f64v if_set, f64v if_clear) {
    return _mm256_blendv_pd(if_clear, if_set, (f64v)sign);
}

SBK_INLINE f32v f32_of_signed(u32v x) { return _mm256_cvtepi32_ps((__m256i)x); }
SBK_INLINE i32v signed_of_f32(f32v x) { return (i32v)_mm256_cvttps_epi32(x); }

SBK_INLINE f32v fma_f32(f32v a, f32v b, f32v c) { return _mm256_fmadd_ps(a, b, c); }
SBK_INLINE f64v fma_f64(f64v a, f64v b, f64v c) { return _mm256_fmadd_pd(a, b, c); }
SBK_INLINE f32v sqrt_f32(f32v a) { return _mm256_sqrt_ps(a); }
SBK_INLINE f64v sqrt_f64(f64v a) { return _mm256_sqrt_pd(a); }

SBK_INLINE f64v after(const f64v *earlier, f64v x) { return (void)earlier, x; }

SBK_INLINE f32v clamp_f32(f32v x, f32v least, f32v most) {
    return _mm256_min_ps(most, _mm256_max_ps(least, x));
}

SBK_INLINE f64v clamp_f64(f64v x, f64v least, f64v most) {
    return _mm256_min_pd(most, _mm256_max_pd(least, x));
}
