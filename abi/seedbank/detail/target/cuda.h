/* CUDA, under nvcc and NVRTC. plain.h says what each name means. The operations are PTX, since
 * --use_fast_math gives even the rounding intrinsics their flush-to-zero form. */
#ifndef SEEDBANK_DETAIL_TARGET_CUDA_H
#define SEEDBANK_DETAIL_TARGET_CUDA_H

#define SBK_INLINE static __host__ __device__ __forceinline__ __attribute__((__unused__))
#define SBK_OUT_OF_LINE static inline __host__ __device__ __noinline__
#define SBK_MEMBER __host__ __device__ __forceinline__

#ifndef __CUDA_ARCH__

#define SBK_UNROLL
#define SBK_NO_UNROLL
#include "host.h"

#else

/* Without the trap, ptxas takes it that an assertion may return. */
#ifdef __CUDACC_RTC__
#define SBK_HAS_C_LIBRARY 0
#define SBK_STOP(message)                                                                          \
    (__assertfail(message, __FILE__, __LINE__, __func__, 1), __trap(), __builtin_unreachable())
#else
#define SBK_STOP(message)                                                                          \
    (__assert_fail(message, __FILE__, __LINE__, __func__), __trap(), __builtin_unreachable())
#endif
/* A literal double takes two instructions to load, and one from constant memory takes one. A user's
 * kernels keep that memory for themselves. */
#ifdef SBK_IN_PLUGIN
#define SBK_SERIES static __constant__
#define SBK_COEFFICIENT sbk_read_coefficient
#endif
#define SBK_HAS_BUILTINS
#include "block.h"

#define SBK_UNROLL _Pragma("unroll")
#define SBK_NO_UNROLL _Pragma("unroll 1")

/* clang-format off */
#define SBK_PTX_32 ".rn.f32"
#define SBK_PTX_64 ".rn.f64"
#define SBK_IN_32 "f"
#define SBK_IN_64 "d"
#define SBK_BINARY(op, width, r, a, b) \
    asm(#op SBK_PTX_##width " %0, %1, %2;" \
        : "=" SBK_IN_##width(r) : SBK_IN_##width(a), SBK_IN_##width(b))
#define SBK_ROOT(width, r, a) \
    asm("sqrt" SBK_PTX_##width " %0, %1;" : "=" SBK_IN_##width(r) : SBK_IN_##width(a))
#define SBK_FUSED(width, r, a, b, c) \
    asm("fma" SBK_PTX_##width " %0, %1, %2, %3;" \
        : "=" SBK_IN_##width(r) : SBK_IN_##width(a), SBK_IN_##width(b), SBK_IN_##width(c))
/* clang-format on */

SBK_INLINE float sbk_target_neg_f32(float a) {
    asm("neg.f32 %0, %0;" : "+f"(a));
    return a;
}

SBK_INLINE float sbk_target_abs_f32(float a) {
    asm("abs.f32 %0, %0;" : "+f"(a));
    return a;
}

#ifdef SBK_IN_PLUGIN

/* In C++, the compiler would make it a literal again. */
SBK_INLINE double sbk_read_coefficient(const double *place) {
    double coefficient;
    asm("ld.const.f64 %0, [%1];" : "=d"(coefficient) : "l"(__cvta_generic_to_constant(place)));
    return coefficient;
}

/* The plugin never flushes to zero, so the compiler may cancel these against each other. */
SBK_INLINE double sbk_target_widen(float a) { return a; }
SBK_INLINE float sbk_target_narrow(double a) { return (float)a; }

#else

SBK_INLINE double sbk_target_widen(float a) {
    double wide;
    asm("cvt.f64.f32 %0, %1;" : "=d"(wide) : "f"(a));
    return wide;
}

SBK_INLINE float sbk_target_narrow(double a) {
    float narrow;
    asm("cvt.rn.f32.f64 %0, %1;" : "=f"(narrow) : "d"(a));
    return narrow;
}

#endif

/* It saves the branch to a slow path. One Newton step from the hardware's estimate rounds correctly
 * in this range; a test tries every such float. */
SBK_INLINE float sbk_moderate_sqrt_f32(float x) {
    float inverse, root, excess;
    asm("rsqrt.approx.ftz.f32 %0, %1;" : "=f"(inverse) : "f"(x));
    SBK_BINARY(mul, 32, root, x, inverse);
    SBK_FUSED(32, excess, sbk_target_neg_f32(root), root, x);
    SBK_BINARY(mul, 32, inverse, inverse, 0.5F);
    SBK_FUSED(32, root, excess, inverse, root);
    return root;
}

/* The hardware's logarithm, whose bits no other target has. It errs by at most 2^-22 from 1/2 to 2,
 * and by 2 ulp elsewhere. */
#define SBK_HAS_ROUGH_LOG
SBK_INLINE float sbk_rough_log2_f32(float x) {
    asm("lg2.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x;
}

SBK_INLINE float sbk_clamp_f32(float x, float least, float most) {
    asm("max.f32 %0, %0, %1;" : "+f"(x) : "f"(least));
    asm("min.f32 %0, %0, %1;" : "+f"(x) : "f"(most));
    return x;
}

SBK_INLINE uint32_t sbk_pattern_one_to_two(uint32_t word) {
    /* One instruction, where the compiler would take two. */
    asm("lop3.b32 %0, %0, 0x007FFFFF, 0x3F800000, 0xEA;" : "+r"(word));
    return word;
}

SBK_INLINE uint64_t sbk_pattern_of_top_bits(uint64_t words) {
    /* Two instructions, where the compiler would take three. */
    asm("{.reg .b32 l, h; mov.b64 {l, h}, %0; shf.r.wrap.b32 l, l, h, 12;"
        "shf.r.wrap.b32 h, h, 0x3FF, 12; mov.b64 %0, {l, h};}"
        : "+l"(words));
    return words;
}

SBK_INLINE void sbk_multiply_wide(uint32_t a, uint32_t b, uint32_t *low, uint32_t *high) {
    /* Left to itself, the compiler widens the neighbouring xors to 64 bits. */
    asm("{.reg .b64 p; mul.wide.u32 p, %2, %3; mov.b64 {%0, %1}, p;}"
        : "=r"(*low), "=r"(*high)
        : "r"(a), "r"(b));
}

SBK_INLINE uint64_t sbk_high_product_u64(uint64_t a, uint64_t b) { return __umul64hi(a, b); }
SBK_INLINE uint32_t sbk_leading_zeros_u32(uint32_t bits) { return __clz(bits); }
SBK_INLINE uint32_t sbk_lowest_bit_u64(uint64_t bits) { return __ffsll((long long)bits) - 1; }
SBK_INLINE uint32_t sbk_reverse_u32(uint32_t x) { return __brev(x); }
SBK_INLINE uint64_t sbk_read_constant_u64(const uint64_t *place) { return __ldg(place); }

/* The toolkit's own functions are here, and cuRAND's bits come only from those. */
#define SBK_HAS_CUDA_MATH

#endif

#endif
