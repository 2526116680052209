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
#endif

#endif
