/* What becomes of each call: the bank serves it, NVIDIA's library takes over, or it is refused. */
#ifndef SEEDBANK_CURAND_GENERATOR_H
#define SEEDBANK_CURAND_GENERATOR_H

#include "state.h"

status create_generator(generator **created, int type, bool is_on_host);
void destroy_generator(generator *g);

/* These may hand the generator over. Only `generate` takes one that has been. */
status set_order(generator *g, int order);
status start_streams(generator *g);
status generate(generator *g, const request *r);

#endif
