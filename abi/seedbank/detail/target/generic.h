/* Any other C11 or C++11 compiler. Operands and results pass through volatile variables, which is
 * the only barrier that the standards give. */
#ifndef SEEDBANK_DETAIL_TARGET_GENERIC_H
#define SEEDBANK_DETAIL_TARGET_GENERIC_H

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/** Makes a function static and inline, for both the host and the target's device. */
#define SBK_INLINE static inline
#define SBK_OUT_OF_LINE static inline
#define SBK_MEMBER
#define SBK_UNROLL
#define SBK_NO_UNROLL
#define SBK_STOP(message) (fprintf(stderr, "%s\n", message), abort())

/* Methods 1 and 2 compute in a wider type, and so round twice. */
#if !defined(__FAST_MATH__) && !defined(_M_FP_FAST) && FLT_EVAL_METHOD >= 0 &&                     \
    FLT_EVAL_METHOD != 1 && FLT_EVAL_METHOD != 2

#define SBK_BINARY(op, width, r, a, b)                                                             \
    do {                                                                                           \
        volatile SBK_REAL_##width sbk_first = (a), sbk_second = (b);                               \
        sbk_first = sbk_first SBK_OPERATOR_##op sbk_second;                                        \
        (r) = sbk_first;                                                                           \
    } while (0)

#define SBK_SUFFIXED_32(name) name##f
#define SBK_SUFFIXED_64(name) name
#define SBK_ROOT(width, r, a) ((r) = SBK_SUFFIXED_##width(sqrt)(a))
#define SBK_FUSED(width, r, a, b, c) ((r) = SBK_SUFFIXED_##width(fma)(a, b, c))

#endif

#include "plain.h"

#endif
