/* The exact operations of x86-64, in both assembler dialects. */
#ifndef SEEDBANK_DETAIL_TARGET_X86_64_H
#define SEEDBANK_DETAIL_TARGET_X86_64_H

/* clang-format off */
#define SBK_X86_32 "ss"
#define SBK_X86_64 "sd"

#ifdef __AVX__
#define SBK_BINARY(op, width, r, a, b) \
    __asm__("v" #op SBK_X86_##width " {%2, %1, %0|%0, %1, %2}" : "=x"(r) : "x"(a), "x"(b))
#else
#define SBK_BINARY(op, width, r, a, b) \
    __asm__(#op SBK_X86_##width " {%2, %0|%0, %2}" : "=x"(r) : "0"(a), "x"(b))
#endif

#define SBK_ROOT(width, r, a) SBK_BINARY(sqrt, width, r, a, a)

#define SBK_X86_FMA(width, r, a, b, c) \
    "vfmadd213" SBK_X86_##width " {%3, %2, %0|%0, %2, %3}" : "=x"(r) : "0"(a), "x"(b), "x"(c)

#ifdef __FMA__
#define SBK_FUSED(width, r, a, b, c) __asm__(SBK_X86_FMA(width, r, a, b, c))
#else
/* A bit that the compiler's runtime sets at start-up. The user may define it instead. */
#ifndef SBK_X86_HAS_FMA
#define SBK_X86_HAS_FMA __builtin_cpu_supports("fma")
#endif

/* The instruction is volatile so that it cannot move ahead of its test. The C library's function is
 * called through a volatile pointer, because under fast-math clang would split a direct call into a
 * multiply and an add. */
#define SBK_FUSED(width, r, a, b, c) \
    do { \
        typedef __typeof__(r) sbk_real; \
        static sbk_real (*const volatile sbk_fused)(sbk_real, sbk_real, sbk_real) = \
            SBK_LIBRARY_FMA_##width; \
        if (__builtin_expect(SBK_X86_HAS_FMA != 0, 1)) { \
            __asm__ __volatile__(SBK_X86_FMA(width, r, a, b, c)); \
        } else { \
            (r) = sbk_fused(a, b, c); \
        } \
    } while (0)
#define SBK_LIBRARY_FMA_32 fmaf
#define SBK_LIBRARY_FMA_64 fma
#endif
/* clang-format on */

#endif
