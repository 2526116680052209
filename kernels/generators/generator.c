#include "kernels/generators/generator.h"

_Static_assert(0 SBK_COUNTER_ROWS(SBK_ROW_COUNTED) == 1,
               "the code for counters is Philox's own, so another counter would give only zeros");

#define LIST_GENERATOR(constant, number, name, ...) [constant] = &sbk_##name##_generator,
static const sbk_generator *const generators[] = {SBK_GENERATOR_ROWS(LIST_GENERATOR)};

const sbk_generator *sbk_find_generator(uint32_t generator) {
    return generator < SBK_GENERATOR_COUNT ? generators[generator] : NULL;
}
