/* What the language offers, unless the target has said otherwise. */
#ifndef SEEDBANK_DETAIL_TARGET_LANGUAGE_H
#define SEEDBANK_DETAIL_TARGET_LANGUAGE_H

#ifndef SBK_HAS_C_LIBRARY
#define SBK_HAS_C_LIBRARY 1
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#elif !defined(SBK_GLOBAL)
/* These agree with what NVRTC's and hipRTC's own headers define. */
typedef signed int int32_t;
typedef unsigned int uint32_t;
typedef signed long long int64_t;
typedef unsigned long long uint64_t;
#endif

#if defined(NULL)
#elif defined(__cplusplus)
#define NULL nullptr
#else
#define NULL 0
#endif

#ifndef SBK_HAS_DOUBLES
/** 1, or 0 on a target without doubles. That has no calls in double, nor those in float that
 * compute in double. */
#define SBK_HAS_DOUBLES 1
#endif

/* Whether a function may hold a static table. */
#ifndef SBK_HAS_TABLES
#define SBK_HAS_TABLES 1
#endif

/* Qualifies a function's array of coefficients in double, and reads one of them. */
#ifndef SBK_SERIES
#define SBK_SERIES const
#define SBK_COEFFICIENT(place) (*(place))
#endif

/* Qualifies a pointer to a device's memory. */
#ifndef SBK_GLOBAL
#define SBK_GLOBAL
#endif

/* An unsigned literal of 64 bits. */
#ifndef SBK_WIDE
#define SBK_WIDE(digits) digits##ULL
#endif

/* Gives the variable `to` the bits of `from`. */
#ifndef SBK_RECAST
#define SBK_RECAST(to, from) memcpy(&(to), &(from), sizeof(to))
#endif

/* SBK_INLINE for the few functions that are forced inline even where the rest are not. */
#ifndef SBK_HOT
#define SBK_HOT SBK_INLINE
#endif

/* An expression that ends the program with a message. OpenCL and SYCL have none. */
#ifndef SBK_STOP
#define SBK_STOP(message) (void)0
#endif

/* Guards a step that would change nothing unless the condition holds. */
#ifndef SBK_MATTERS
#define SBK_MATTERS(condition) (condition)
#endif

#ifdef SBK_HAS_BUILTINS
#define SBK_LIKELY(condition) __builtin_expect(condition, 1)
#define SBK_ALIGNED(pointer, bytes) __builtin_assume_aligned(pointer, bytes)
#else
#define SBK_LIKELY(condition) (condition)
#define SBK_ALIGNED(pointer, bytes) (pointer)
#endif

/* clang-format off */
#define SBK_REAL_32 float
#define SBK_REAL_64 double
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define SBK_OPERATOR_add +
#define SBK_OPERATOR_sub -
#define SBK_OPERATOR_mul *
#define SBK_OPERATOR_div /
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

#endif
