/* Giving a generator to NVIDIA's library in the middle of its sequence. A seed and an offset cannot
 * say where streams stand once calls have been mixed, so that library makes the same calls again,
 * into memory that is thrown away. */
#ifndef SEEDBANK_CURAND_HAND_OVER_H
#define SEEDBANK_CURAND_HAND_OVER_H

#include "state.h"

/* Makes `theirs`, or else says what stands in the way. */
const char *hand_over(generator *g, const char *cause);

#endif
