#include "kernels/backends/cpu/engines.h"

static bool state_is_sound(const uint32_t *state) {
    return sbk_largest_word(state, SBK_XORWOW_BINARY_WORDS) != 0;
}

const sbk_generator sbk_xorwow_generator = {
    .columns = SBK_XORWOW_BINARY_WORDS + 1,
    .column_words = 1,
    .offset_turn_words = 1,
    .warm_up = 256,
    .curand_use = SBK_FOR_CURAND_WORDS,
    .idle_byte = 1,
    .state_is_sound = state_is_sound,
    .cpu_engine = &sbk_cpu_rng_engine,
};
