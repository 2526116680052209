/* Whether the installed cuRAND's bits are ours. Its release alone cannot say, since normals on a
 * GPU follow the toolkits that built it and the plugin. So both make a sample. */
#ifndef SEEDBANK_CURAND_COMPARISON_H
#define SEEDBANK_CURAND_COMPARISON_H

#include "state.h"

/* For generators of this one's type, order and kind of device. The first answer takes a seeding of
 * NVIDIA's, and so cannot be had in a capture. False too if either library fails. */
bool agrees_with_nvidia(const generator *g);

#endif
