/* Joe and Kuo's direction numbers for 21201 dimensions. NOTICE has their licence. */
#ifndef SEEDBANK_KERNELS_GENERATORS_SOBOL_DIRECTIONS_H
#define SEEDBANK_KERNELS_GENERATORS_SOBOL_DIRECTIONS_H

#include <seedbank/base.h>

/* Start from {0}. */
typedef struct sbk_direction_reader {
    uint32_t bit;
} sbk_direction_reader;

/* Writes the first `count` direction vectors of the next dimension. */
void sbk_read_directions(sbk_direction_reader *reader, uint64_t *direction, uint32_t count);

#endif
