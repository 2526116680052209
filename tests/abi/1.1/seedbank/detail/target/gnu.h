/* The qualifiers of GCC, Clang and their kin. */
#ifndef SEEDBANK_DETAIL_TARGET_GNU_H
#define SEEDBANK_DETAIL_TARGET_GNU_H

#define SBK_HAS_BUILTINS

/* Inlining is forced so that a constant generator folds and an rng stays in registers. A target
 * that builds on this one may have chosen its own qualifiers. */
#ifndef SBK_INLINE
#define SBK_INLINE static inline __attribute__((__always_inline__, __unused__))
#define SBK_OUT_OF_LINE static __attribute__((__noinline__, __unused__))
#define SBK_MEMBER
#endif

#if defined(SBK_UNROLL)
#elif defined(__clang__)
#define SBK_UNROLL _Pragma("unroll")
#define SBK_NO_UNROLL _Pragma("unroll 1")
#else
#define SBK_UNROLL _Pragma("GCC unroll 32")
#define SBK_NO_UNROLL _Pragma("GCC unroll 1")
#endif

#endif
