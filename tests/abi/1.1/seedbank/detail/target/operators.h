/* The operations of OpenCL, HIP and SYCL, which are the language's operators but for a float's
 * quotient and root. The target defines:
 *
 *   SBK_AS_WRITTEN          what opens a block in which nothing is fused or reordered
 *   SBK_HIDE(variable)      a barrier to the optimiser, if it has one
 *   SBK_LIBRARY_32(name), SBK_LIBRARY_64(name)      its fma and sqrt */
#ifndef SEEDBANK_DETAIL_TARGET_OPERATORS_H
#define SEEDBANK_DETAIL_TARGET_OPERATORS_H

#include "plain.h"

#define SBK_DEFINE_BINARY(name, op, width)                                                         \
    SBK_INLINE SBK_REAL_##width name##_f##width(SBK_REAL_##width a, SBK_REAL_##width b) {          \
        SBK_AS_WRITTEN                                                                             \
        SBK_HIDE(a);                                                                               \
        SBK_HIDE(b);                                                                               \
        a = a SBK_OPERATOR_##op b;                                                                 \
        SBK_HIDE(a);                                                                               \
        return a;                                                                                  \
    }

#define SBK_DEFINE_OPERATIONS(real, width, quotient, root)                                         \
    SBK_DEFINE_BINARY(sbk_target_add, add, width)                                                  \
    SBK_DEFINE_BINARY(sbk_target_sub, sub, width)                                                  \
    SBK_DEFINE_BINARY(sbk_target_mul, mul, width)                                                  \
    SBK_DEFINE_BINARY(quotient, div, width)                                                        \
    SBK_INLINE real sbk_target_fma_f##width(real a, real b, real c) {                              \
        SBK_AS_WRITTEN                                                                             \
        return SBK_LIBRARY_##width(fma)(a, b, c);                                                  \
    }                                                                                              \
    SBK_INLINE real root##_f##width(real a) {                                                      \
        SBK_AS_WRITTEN                                                                             \
        return SBK_LIBRARY_##width(sqrt)(a);                                                       \
    }

SBK_DEFINE_OPERATIONS(float, 32, sbk_rough_div, sbk_rough_sqrt)
#include "rounding.h"

#if SBK_HAS_DOUBLES
SBK_DEFINE_OPERATIONS(double, 64, sbk_target_div, sbk_target_sqrt)

SBK_INLINE float sbk_target_narrow(double a) {
    SBK_AS_WRITTEN
    return (float)a;
}
#endif

#define SBK_BINARY(op, width, r, a, b) ((r) = sbk_target_##op##_f##width(a, b))
#define SBK_ROOT(width, r, a) ((r) = sbk_target_sqrt_f##width(a))
#define SBK_FUSED(width, r, a, b, c) ((r) = sbk_target_fma_f##width(a, b, c))

#endif
