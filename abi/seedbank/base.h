/* Types and macros that let one text compile as C11, C++, CUDA and under NVRTC. */
#ifndef SEEDBANK_BASE_H
#define SEEDBANK_BASE_H

#ifdef __CUDACC_RTC__
/* NVRTC has no standard headers. These agree with libcu++'s definitions. */
typedef signed int int32_t;
typedef unsigned int uint32_t;
typedef signed long long int64_t;
typedef unsigned long long uint64_t;
#ifndef NULL
#define NULL nullptr
#endif
#else
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#endif

/* Inlining is forced so that a constant generator folds and an rng stays in registers. */
#ifdef __CUDACC__
#define SBK_INLINE static __host__ __device__ __forceinline__
#else
#define SBK_INLINE static inline __attribute__((__always_inline__, __unused__))
#endif

#if defined(__CUDA_ARCH__) || (defined(__clang__) && !defined(__CUDACC__))
#define SBK_UNROLL _Pragma("unroll")
#define SBK_NO_UNROLL _Pragma("unroll 1")
#elif defined(__CUDACC__)
#define SBK_UNROLL
#define SBK_NO_UNROLL
#else
#define SBK_UNROLL _Pragma("GCC unroll 32")
#define SBK_NO_UNROLL _Pragma("GCC unroll 1")
#endif

/* clang-format off */
typedef struct sbk_u32x2 { uint32_t x, y; } sbk_u32x2;
typedef struct sbk_u32x4 { uint32_t x, y, z, w; } sbk_u32x4;
typedef struct sbk_f32x2 { float x, y; } sbk_f32x2;
typedef struct sbk_f32x3 { float x, y, z; } sbk_f32x3;
typedef struct sbk_f32x4 { float x, y, z, w; } sbk_f32x4;
typedef struct sbk_f64x2 { double x, y; } sbk_f64x2;
typedef struct sbk_f64x3 { double x, y, z; } sbk_f64x3;
/* clang-format on */

/* Two words as one number. The word drawn first is always the low half. */
SBK_INLINE uint64_t sbk_join_words(uint32_t low, uint32_t high) {
    return (uint64_t)high << 32 | low;
}

#endif
