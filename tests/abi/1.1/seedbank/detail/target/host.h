/* GCC, Clang and their kin on x86-64 and AArch64, and the host's half of a CUDA or HIP compilation.
 * The operations are single instructions that no optimiser can see into. */
#ifndef SEEDBANK_DETAIL_TARGET_HOST_H
#define SEEDBANK_DETAIL_TARGET_HOST_H

#include "gnu.h"

#if defined(__x86_64__)
#include "x86_64.h"
#elif defined(__aarch64__)
#include "aarch64.h"
#endif

#define SBK_HAS_INT128
#include "plain.h"

#endif
