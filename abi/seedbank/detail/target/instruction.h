/* Single floating-point instructions that no optimiser can see into. Operators will not do: gcc
 * fuses a multiply into a later add, fast-math modes reassociate and approximate, and
 * --use_fast_math gives even CUDA's rounding intrinsics their flush-to-zero form.
 *
 * Each macro sets r. `op` is add, sub, mul or div; `width` is F32 or F64. */
#ifndef SEEDBANK_DETAIL_TARGET_INSTRUCTION_H
#define SEEDBANK_DETAIL_TARGET_INSTRUCTION_H

#include "../../base.h"

#ifndef __CUDACC_RTC__
#include <math.h>
#include <string.h>
#endif

/* clang-format off */
#if defined(__CUDA_ARCH__)

#define SBK_PTX_F32 ".rn.f32"
#define SBK_PTX_F64 ".rn.f64"
#define SBK_IN_F32 "f"
#define SBK_IN_F64 "d"
#define SBK_BINARY(op, width, r, a, b) \
    asm(#op SBK_PTX_##width " %0, %1, %2;" \
        : "=" SBK_IN_##width(r) : SBK_IN_##width(a), SBK_IN_##width(b))
#define SBK_ROOT(width, r, a) \
    asm("sqrt" SBK_PTX_##width " %0, %1;" : "=" SBK_IN_##width(r) : SBK_IN_##width(a))
#define SBK_FUSED(width, r, a, b, c) \
    asm("fma" SBK_PTX_##width " %0, %1, %2, %3;" \
        : "=" SBK_IN_##width(r) : SBK_IN_##width(a), SBK_IN_##width(b), SBK_IN_##width(c))

#elif defined(__x86_64__)

#define SBK_X86_F32 "ss"
#define SBK_X86_F64 "sd"
#ifdef __AVX__
#define SBK_BINARY(op, width, r, a, b) \
    __asm__("v" #op SBK_X86_##width " {%2, %1, %0|%0, %1, %2}" : "=x"(r) : "x"(a), "x"(b))
#else
#define SBK_BINARY(op, width, r, a, b) \
    __asm__(#op SBK_X86_##width " {%2, %0|%0, %2}" : "=x"(r) : "0"(a), "x"(b))
#endif
#define SBK_ROOT(width, r, a) SBK_BINARY(sqrt, width, r, a, a)
#ifdef __FMA__
#define SBK_FUSED(width, r, a, b, c) \
    __asm__("vfmadd213" SBK_X86_##width " {%3, %2, %0|%0, %2, %3}" \
            : "=x"(r) : "0"(a), "x"(b), "x"(c))
#endif

#elif defined(__aarch64__)

#define SBK_ARM_F32 "%s"
#define SBK_ARM_F64 "%d"
#define SBK_BINARY(op, width, r, a, b) \
    __asm__("f" #op " " SBK_ARM_##width "0, " SBK_ARM_##width "1, " SBK_ARM_##width "2" \
            : "=w"(r) : "w"(a), "w"(b))
#define SBK_ROOT(width, r, a) \
    __asm__("fsqrt " SBK_ARM_##width "0, " SBK_ARM_##width "1" : "=w"(r) : "w"(a))
#define SBK_FUSED(width, r, a, b, c) \
    __asm__("fmadd " SBK_ARM_##width "0, " SBK_ARM_##width "1, " SBK_ARM_##width "2, " \
            SBK_ARM_##width "3" : "=w"(r) : "w"(a), "w"(b), "w"(c))

#else
#error "Seedbank's exact arithmetic is written for CUDA, x86-64 and AArch64"
#endif
/* clang-format on */

#ifndef SBK_FUSED
/* Without -mfma, the C library's. It is called through a volatile pointer, because under fast-math
 * clang would split a direct call into a multiply and an add. */
#define SBK_FUSED(width, r, a, b, c)                                                               \
    do {                                                                                           \
        typedef __typeof__(r) sbk_real;                                                            \
        static sbk_real (*const volatile fused)(sbk_real, sbk_real, sbk_real) =                    \
            SBK_LIBRARY_FMA_##width;                                                               \
        (r) = fused(a, b, c);                                                                      \
    } while (0)
#define SBK_LIBRARY_FMA_F32 fmaf
#define SBK_LIBRARY_FMA_F64 fma
#endif

#endif
