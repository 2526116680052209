/* Graph capture, as the driver sees it. */
#ifndef SEEDBANK_CURAND_CAPTURE_H
#define SEEDBANK_CURAND_CAPTURE_H

#include <stdbool.h>

bool is_capturing(void *stream);

#endif
