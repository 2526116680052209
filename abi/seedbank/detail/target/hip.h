/* HIP, under Clang and hipRTC. Through nvcc it is CUDA. */
#ifndef SEEDBANK_DETAIL_TARGET_HIP_H
#define SEEDBANK_DETAIL_TARGET_HIP_H

#ifdef __HIPCC_RTC__
#define SBK_HAS_C_LIBRARY 0
#else
#include <hip/hip_runtime.h>
#endif

#define SBK_MEMBER __host__ __device__ inline __attribute__((__always_inline__))
#define SBK_INLINE static SBK_MEMBER __attribute__((__unused__))
#define SBK_OUT_OF_LINE static __host__ __device__ __attribute__((noinline, __unused__))
#define SBK_RECAST(to, from) __builtin_memcpy(&(to), &(from), sizeof(to))

#ifndef __HIP_DEVICE_COMPILE__
#include "host.h"
#else

#define SBK_STOP(message) __builtin_trap()

#include "gnu.h"

#include "block.h"
#include "plain.h"

/* -ffp-contract=fast overrules the pragma, but not the assembly. */
#define SBK_AS_WRITTEN _Pragma("clang fp contract(off)")
#ifdef __AMDGCN__
#define SBK_HIDE(variable) __asm__("" : "+v"(variable))
#else
#define SBK_HIDE(variable) (void)0
#endif

/* Not Clang's builtins: before version 17, that of a double's root is an estimate. */
#define SBK_LIBRARY_32(name) name##f
#define SBK_LIBRARY_64(name) name

#if !defined(__FAST_MATH__) && !__FINITE_MATH_ONLY__
#include "operators.h"
#endif

#endif

#endif
