#include "kernels/backends/cpu/engines.h"
#include "kernels/generators/curand_struct.h"

static bool state_is_sound(const uint32_t *state) {
    return sbk_largest_word(state, SBK_XORWOW_BINARY_WORDS) != 0;
}

static bool struct_is_sound(const uint32_t *words) { return state_is_sound(words + 1); }

static const sbk_generator as_curand_struct = {
    .columns = 1,
    .column_words = SBK_CURAND_RECURRENCE_WORDS,
    .offset_turn_words = 1,
    .state_is_sound = struct_is_sound,
    .is_curand_struct = true,
};

const sbk_generator sbk_xorwow_generator = {
    .columns = SBK_XORWOW_BINARY_WORDS + 1,
    .column_words = 1,
    .offset_turn_words = 1,
    .warm_up = 256,
    .curand_use = SBK_FOR_CURAND_WORDS,
    .idle_byte = 1,
    .state_is_sound = state_is_sound,
    .cpu_engine = &sbk_cpu_rng_engine,
    .as_curand_struct = &as_curand_struct,
};
