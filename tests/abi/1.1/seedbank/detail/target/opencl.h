/* OpenCL C 1.2 and later. */
#ifndef SEEDBANK_DETAIL_TARGET_OPENCL_H
#define SEEDBANK_DETAIL_TARGET_OPENCL_H

#define SBK_INLINE static inline __attribute__((__always_inline__, __unused__))
#define SBK_OUT_OF_LINE static __attribute__((__noinline__, __unused__))
#define SBK_MEMBER
#define SBK_UNROLL _Pragma("unroll")
#define SBK_NO_UNROLL _Pragma("unroll 1")

#define SBK_HAS_C_LIBRARY 0
#define SBK_HAS_TABLES 0
/** Qualifies a pointer to a device's memory in OpenCL, and is empty elsewhere. */
#define SBK_GLOBAL __global
#define SBK_WIDE(digits) digits##UL
#define SBK_LEADING_ZEROS clz

typedef int int32_t;
typedef uint uint32_t;
typedef long int64_t;
typedef ulong uint64_t;

#define SBK_RECAST(to, from)                                                                       \
    for (size_t sbk_byte = 0; sbk_byte < sizeof(to); sbk_byte++)                                   \
    ((uchar *)&(to))[sbk_byte] = ((const uchar *)&(from))[sbk_byte]

#if defined(cl_khr_fp64) || defined(__opencl_c_fp64)
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
typedef char sbk_cannot_survive_single_precision_constants[sizeof 1.0 == 8 ? 1 : -1];
#else
#define SBK_HAS_DOUBLES 0
#endif

#define SBK_AS_WRITTEN _Pragma("OPENCL FP_CONTRACT OFF")
#define SBK_HIDE(variable) (void)0
#define SBK_LIBRARY_32(name) name
#define SBK_LIBRARY_64(name) name

#include "plain.h"
#if !defined(__FAST_RELAXED_MATH__) && !__FINITE_MATH_ONLY__
#include "operators.h"
#endif

#endif
