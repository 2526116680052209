#include "kernels/generators/generator.h"

#define LIST_GENERATOR(constant, number, name, ...) [constant] = &sbk_##name##_generator,
static const sbk_generator *const generators[] = {SBK_GENERATOR_ROWS(LIST_GENERATOR)};

const sbk_generator *sbk_find_generator(uint32_t generator) {
    return generator < SBK_GENERATOR_COUNT ? generators[generator] : NULL;
}
