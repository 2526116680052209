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

#ifdef __FMA__
#define SBK_FUSED(width, r, a, b, c) \
    __asm__("vfmadd213" SBK_X86_##width " {%3, %2, %0|%0, %2, %3}" \
            : "=x"(r) : "0"(a), "x"(b), "x"(c))
#else
/* The C library's. It is called through a volatile pointer, because under fast-math clang would
 * split a direct call into a multiply and an add. */
#define SBK_FUSED(width, r, a, b, c) \
    do { \
        typedef __typeof__(r) sbk_real; \
        static sbk_real (*const volatile sbk_fused)(sbk_real, sbk_real, sbk_real) = \
            SBK_LIBRARY_FMA_##width; \
        (r) = sbk_fused(a, b, c); \
    } while (0)
#define SBK_LIBRARY_FMA_32 fmaf
#define SBK_LIBRARY_FMA_64 fma
#endif
/* clang-format on */

#endif
