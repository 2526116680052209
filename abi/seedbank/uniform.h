/** @file
 * Uniform and triangular numbers, strictly inside (0, 1) or a range.
 *
 * Here and in the other distributions, a `_from_words` function is the pure form of a draw. It
 * takes two words as one uint64_t where it needs them, the first drawn as the low half. */
#ifndef SEEDBANK_UNIFORM_H
#define SEEDBANK_UNIFORM_H

#include "distributions/triangular.h"
#include "distributions/uniform.h"

#endif
