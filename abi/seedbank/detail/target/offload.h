/* OpenMP target and OpenACC regions under GCC, which reads the text once for the host and every
 * device, so that it can hold no one's instructions.
 *
 * NVIDIA's assembler fuses the sums and products that GCC writes, so each is an fma with a
 * constant. Empty assembly hides that constant, and the operands of a quotient, from fast-math. */
#ifndef SEEDBANK_DETAIL_TARGET_OFFLOAD_H
#define SEEDBANK_DETAIL_TARGET_OFFLOAD_H

#ifdef _OPENACC
/* OpenACC sends a device only what is marked, so not the tables that GCC makes of a chain of ifs.
 */
#define SBK_MEMBER                                                                                 \
    inline __attribute__((__always_inline__, __optimize__("no-tree-switch-conversion")))
#define SBK_INLINE static SBK_MEMBER __attribute__((__unused__))
#define SBK_OUT_OF_LINE _Pragma("acc routine seq") static __attribute__((__noinline__))
#endif

#include "gnu.h"

#define SBK_STOP(message) __builtin_trap()

/* A device would need each table declared to it. */
#define SBK_HAS_TABLES 0

#define SBK_DEFINE_OPERATIONS(real, width, fused, root, size)                                      \
    SBK_INLINE real sbk_hidden_f##width(real a) {                                                  \
        __asm__("" : "+r"(a));                                                                     \
        return a;                                                                                  \
    }                                                                                              \
    SBK_INLINE real sbk_target_fma_f##width(real a, real b, real c) {                              \
        return sbk_hidden_f##width(fused(a, b, c));                                                \
    }                                                                                              \
    SBK_INLINE real sbk_target_add_f##width(real a, real b) {                                      \
        return sbk_target_fma_f##width(a, sbk_hidden_f##width(1), b);                              \
    }                                                                                              \
    SBK_INLINE real sbk_target_sub_f##width(real a, real b) {                                      \
        return sbk_target_fma_f##width(b, sbk_hidden_f##width(-1), a);                             \
    }                                                                                              \
    SBK_INLINE real sbk_target_mul_f##width(real a, real b) {                                      \
        return sbk_target_fma_f##width(a, b, -sbk_hidden_f##width(0));                             \
    }                                                                                              \
    SBK_INLINE real sbk_target_div_f##width(real a, real b) {                                      \
        __asm__("" : "+r"(a), "+r"(b));                                                            \
        return sbk_hidden_f##width(a / b);                                                         \
    }                                                                                              \
    /* The root of a magnitude cannot set errno, and so needs no C library on the device. GCC sees \
     * that only while no two roots share a magnitude. */                                          \
    SBK_INLINE real sbk_target_sqrt_f##width(real a) {                                             \
        __asm__ __volatile__("" : "+r"(a));                                                        \
        real magnitude = size(a);                                                                  \
        real result = sbk_hidden_f##width(root(magnitude));                                        \
        if (a > 0) return result;                                                                  \
        return a == 0 ? a : sbk_target_div_f##width(0, 0);                                         \
    }
SBK_DEFINE_OPERATIONS(float, 32, __builtin_fmaf, __builtin_sqrtf, __builtin_fabsf)
SBK_DEFINE_OPERATIONS(double, 64, __builtin_fma, __builtin_sqrt, __builtin_fabs)

#define SBK_BINARY(op, width, r, a, b) ((r) = sbk_target_##op##_f##width(a, b))
#define SBK_ROOT(width, r, a) ((r) = sbk_target_sqrt_f##width(a))
#define SBK_FUSED(width, r, a, b, c) ((r) = sbk_target_fma_f##width(a, b, c))

#include "plain.h"

#endif
