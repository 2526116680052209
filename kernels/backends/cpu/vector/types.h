/* Vectors of VECTOR_BYTES, and the primitives that each instruction set defines on them. The other
 * files here are written in those and in the compiler's vector operators. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_TYPES_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_TYPES_H

#include "kernels/backends/cpu/instruction_set.h"

#include <string.h>

typedef uint32_t u32v __attribute__((vector_size(VECTOR_BYTES)));
typedef int32_t i32v __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t u64v __attribute__((vector_size(VECTOR_BYTES)));
typedef float f32v __attribute__((vector_size(VECTOR_BYTES)));
typedef double f64v __attribute__((vector_size(VECTOR_BYTES)));

#define LANES_32 (sizeof(u32v) / sizeof(uint32_t))
#define LANES_64 (sizeof(u64v) / sizeof(uint64_t))

typedef struct vector_pair {
    u32v first, second;
} vector_pair;

/* A loop that is always unrolled, so that arrays of vectors stay in registers. */
#define UNROLLED(i, count)                                                                         \
    SBK_UNROLL                                                                                     \
    for (size_t i = 0; (i) < (count); (i)++)

/* Samplers work on several vectors, since one polynomial would leave the multipliers waiting. */
#define VECTORS_AT_ONCE 4
#define EACH(i) UNROLLED(i, VECTORS_AT_ONCE)

_Static_assert(SBK_CPU_GROUP % (VECTORS_AT_ONCE * LANES_32) == 0, "samplers must divide a group");

/* Tables of 16 bytes for reverse_bits: each four bits backwards, and the places of each word's
 * bytes backwards. */
#define REVERSED_NIBBLES 0x0C040800, 0x0E060A02, 0x0D050901, 0x0F070B03
#define REVERSED_BYTES 0x00010203, 0x04050607, 0x08090A0B, 0x0C0D0E0F

/* The whole products of the low words. */
SBK_INLINE u64v multiply_low_words(u64v a, u64v b);
/* Brings the high words down, and leaves anything in their place. */
SBK_INLINE u64v lower_high_words(u64v a);
/* The same, and leaves a in `place`. */
SBK_INLINE u64v store_and_lower(u64v *place, u64v a);
/* The low words of a and then those of b. */
SBK_INLINE u32v pack_low_words(u64v a, u64v b);
/* In each element, one word of a and then the same word of b. */
SBK_INLINE u32v join_low_words(u64v a, u64v b);
SBK_INLINE u32v join_high_words(u64v a, u64v b);
/* LANES_64 words from each row, joined. */
SBK_INLINE u64v load_joined(const uint32_t *low, const uint32_t *high);
/* a[0], b[0], a[1], b[1] and so on, for elements of 4 or 8 bytes. */
SBK_INLINE vector_pair zip(u32v a, u32v b, size_t bytes);
SBK_INLINE u32v xor_three(u32v a, u32v b, u32v c);
SBK_INLINE bool has_any_bit(u64v a, u64v bits);
/* Of a positive normal number. */
SBK_INLINE f64v exponent_of(f64v x);
/* The top bit of each element, with the first as bit 0. */
SBK_INLINE uint64_t top_bits_32(u32v a);
SBK_INLINE uint64_t top_bits_64(u64v a);
/* Within each word. */
SBK_INLINE u32v reverse_bits(u32v a);
SBK_INLINE f64v look_up(const double *table, u64v places);
/* Stores the words whose top bit is set in `sign`, and does not touch the others' places. */
SBK_INLINE void store_where(u32v sign, void *to, u32v a);
/* LANES_64 floats, as casts would convert them. */
SBK_INLINE f64v load_as_f64(const float *from);
SBK_INLINE void store_as_f32(float *to, f64v a);

/* Chooses by the top bit of each element of `sign`. */
SBK_INLINE f32v choose_f32(u32v sign, f32v if_set, f32v if_clear);
SBK_INLINE f64v choose_f64(u64v sign, f64v if_set, f64v if_clear);

/* Gives x, with a hint not to use it before the VECTORS_AT_ONCE earlier ones are computed. */
SBK_INLINE f64v after(const f64v *earlier, f64v x);

/* As casts from and to int32_t. */
SBK_INLINE f32v f32_of_signed(u32v x);
SBK_INLINE i32v signed_of_f32(f32v x);

/* As their scalar namesakes. */
SBK_INLINE f32v fma_f32(f32v a, f32v b, f32v c);
SBK_INLINE f64v fma_f64(f64v a, f64v b, f64v c);
SBK_INLINE f32v sqrt_f32(f32v a);
SBK_INLINE f64v sqrt_f64(f64v a);
SBK_INLINE f32v clamp_f32(f32v x, f32v least, f32v most);
SBK_INLINE f64v clamp_f64(f64v x, f64v least, f64v most);

SBK_INLINE u32v load(const void *from) {
    u32v vector;
    memcpy(&vector, from, sizeof vector);
    return vector;
}

SBK_INLINE void store(void *to, u32v vector) { memcpy(to, &vector, sizeof vector); }

SBK_INLINE u32v lane_numbers(void) {
    static const uint32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return load(numbers);
}

SBK_INLINE u32v all_u32(uint32_t x) { return (u32v){0} + x; }
SBK_INLINE u64v all_u64(uint64_t x) { return (u64v){0} + x; }
SBK_INLINE f32v all_f32(float x) { return (f32v)all_u32(sbk_pattern_of_f32(x)); }
SBK_INLINE f64v all_f64(double x) { return (f64v)all_u64(sbk_pattern_of_f64(x)); }

#endif
