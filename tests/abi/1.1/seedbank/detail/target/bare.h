/* The plugin's CPU paths. Their build forbids all that would change a bit, so the operations can be
 * the language's own, which the compiler turns into vectors. */
#ifndef SEEDBANK_DETAIL_TARGET_BARE_H
#define SEEDBANK_DETAIL_TARGET_BARE_H

/* GCC makes no vectors of a loop that skips steps by its parameters. */
#define SBK_MATTERS(condition) true

#include "gnu.h"
#include "language.h"

#define SBK_BARE_32(name) __builtin_##name##f
#define SBK_BARE_64(name) __builtin_##name

#define SBK_BINARY(op, width, r, a, b) ((r) = (a)SBK_OPERATOR_##op(b))
#define SBK_ROOT(width, r, a) ((r) = SBK_BARE_##width(sqrt)(a))
#define SBK_FUSED(width, r, a, b, c) ((r) = SBK_BARE_##width(fma)(a, b, c))

#define SBK_HAS_INT128
#include "plain.h"

#endif
