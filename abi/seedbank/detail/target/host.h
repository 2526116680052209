/* GCC, Clang and their kin on x86-64 and AArch64, and the host's half of a CUDA or HIP compilation.
 * The operations are single instructions that no optimiser can see into. */
#ifndef SEEDBANK_DETAIL_TARGET_HOST_H
#define SEEDBANK_DETAIL_TARGET_HOST_H

/* A compiler judges best what to inline in a simulator's code, but for the way from an rng to its
 * next words: there a constant generator must fold. The plugin's vector loops need all of it. */
#if !defined(SBK_INLINE) && !defined(SBK_IN_PLUGIN)
#define SBK_INLINE static inline __attribute__((__unused__))
#define SBK_HOT static inline __attribute__((__always_inline__, __unused__))
#define SBK_OUT_OF_LINE static __attribute__((__noinline__, __unused__))
#define SBK_MEMBER
#endif

#include "gnu.h"

#include <stdio.h>

#define SBK_STOP(message) (fprintf(stderr, "%s\n", message), __builtin_abort())

#if defined(__x86_64__)
#include "x86_64.h"
#elif defined(__aarch64__)
#include "aarch64.h"
#endif

#define SBK_HAS_INT128
#include "plain.h"

#endif
