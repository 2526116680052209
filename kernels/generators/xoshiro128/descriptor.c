#include "kernels/backends/cpu/engines.h"
#include "kernels/generators/generator.h"

/* The one cycle holds every state but that of all zeros. */
static bool state_is_sound(const uint32_t *state) {
    return sbk_largest_word(state, SBK_XOSHIRO128_BINARY_WORDS) != 0;
}

const sbk_generator sbk_xoshiro128_generator = {
    .columns = SBK_XOSHIRO128_BINARY_WORDS,
    .column_words = 1,
    .offset_turn_words = 1,
    .idle_byte = 1,
    .state_is_sound = state_is_sound,
    .cpu_engine = &sbk_cpu_rng_engine,
};
