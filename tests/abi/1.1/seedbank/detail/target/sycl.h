/* The device's half of a SYCL compilation, or of an OpenMP one under Clang. */
#ifndef SEEDBANK_DETAIL_TARGET_SYCL_H
#define SEEDBANK_DETAIL_TARGET_SYCL_H

#include "gnu.h"

#include <math.h>

#define SBK_HAS_TABLES 0
#define SBK_RECAST(to, from) __builtin_memcpy(&(to), &(from), sizeof(to))

/* Intel's compiler reorders and takes reciprocals by default. Older ones cannot be told not to. */
#if __clang_major__ >= 18
#define SBK_AS_WRITTEN _Pragma("clang fp contract(off) reassociate(off) reciprocal(off)")
#else
#define SBK_AS_WRITTEN _Pragma("clang fp contract(off) reassociate(off)")
#endif
#define SBK_HIDE(variable) (void)0
#define SBK_LIBRARY_32(name) name##f
#define SBK_LIBRARY_64(name) name

#include "plain.h"
#if !defined(__FAST_MATH__) && !__FINITE_MATH_ONLY__
#include "operators.h"

/* It also ignores the signs of zeros, and so drops a constant 0 that is added to make -0 into +0.
 */
#undef SBK_FUSED
#define SBK_FUSED(width, r, a, b, c)                                                               \
    do {                                                                                           \
        uint##width##_t addend, sum;                                                               \
        SBK_RECAST(addend, c);                                                                     \
        (r) = sbk_target_fma_f##width(a, b, c);                                                    \
        SBK_RECAST(sum, r);                                                                        \
        if (__builtin_constant_p(addend) && addend == 0 && sum << 1 == 0) sum = 0;                 \
        SBK_RECAST(r, sum);                                                                        \
    } while (0)
#endif

#endif
