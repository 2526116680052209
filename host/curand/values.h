/* Serving a request from the bank, in cuRAND's order. */
#ifndef SEEDBANK_CURAND_VALUES_H
#define SEEDBANK_CURAND_VALUES_H

#include "state.h"

/* Writes the start of the request, or all of it, and cuts its count to that. */
sbk_status write_part(generator *g, request *r);

#endif
