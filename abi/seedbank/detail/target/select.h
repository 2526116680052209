/* Picks the target: the one file that knows a compiler. No other header tests for one.
 *
 * A target defines all that host.h does, under the same names. Its floating-point operations are
 * single instructions that no optimiser can see into. Operators will not do: gcc fuses a multiply
 * into a later add, fast-math modes reassociate and approximate, and --use_fast_math gives even
 * CUDA's rounding intrinsics their flush-to-zero form. */
#ifndef SEEDBANK_DETAIL_TARGET_SELECT_H
#define SEEDBANK_DETAIL_TARGET_SELECT_H

#ifdef __CUDACC__
#include "cuda.h"
#else
#include "host.h"
#endif

#endif
