/* Picks the target: the one file that knows a compiler. No other header tests for one.
 *
 * A target defines SBK_INLINE, SBK_OUT_OF_LINE, SBK_MEMBER, SBK_UNROLL and SBK_NO_UNROLL, and all
 * that plain.h does. If the compiler's flags allow exact arithmetic, it also defines
 *
 *   SBK_BINARY(op, width, r, a, b), SBK_ROOT(width, r, a), SBK_FUSED(width, r, a, b, c)
 *
 * which set r. `op` is add, sub, mul or div, and `width` is 32 or 64. Bare operators will not do:
 * compilers fuse a multiply into a later add, reassociate, and approximate. */
#ifndef SEEDBANK_DETAIL_TARGET_SELECT_H
#define SEEDBANK_DETAIL_TARGET_SELECT_H

#if defined(__OPENCL_C_VERSION__) || defined(__OPENCL_VERSION__) || defined(__OPENCL_CPP_VERSION__)
#include "opencl.h"
#elif defined(__HIP__)
#include "hip.h"
#elif defined(__CUDACC__)
#include "cuda.h"
#elif defined(__SYCL_DEVICE_ONLY__) || defined(__SPIR__) || defined(__NVPTX__) ||                  \
    defined(__AMDGCN__)
#include "sycl.h"
#elif (defined(SBK_OFFLOAD) || defined(_OPENACC)) && defined(__GNUC__) && !defined(__clang__) &&   \
    !defined(__NVCOMPILER)
#include "offload.h"
#elif defined(SBK_BARE_OPERATORS)
#include "bare.h"
#elif defined(__GNUC__) && (defined(__x86_64__) || defined(__aarch64__)) && !defined(SBK_GENERIC)
#include "host.h"
#else
#include "generic.h"
#endif

#endif
