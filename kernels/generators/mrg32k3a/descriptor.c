#include "kernels/backends/cpu/engines.h"
#include "kernels/generators/curand_struct.h"

static bool state_is_sound(const uint32_t *state) {
    uint32_t first = sbk_largest_word(state, 3), second = sbk_largest_word(state + 3, 3);
    return first != 0 && first < SBK_MRG_MODULUS_1 && second != 0 && second < SBK_MRG_MODULUS_2;
}

static bool seed_is_dead(uint64_t seed) { return !state_is_sound(sbk_mrg32k3a_seed(seed).word); }

static bool output_is_sound(uint32_t output) { return output != 0 && output <= SBK_MRG_MODULUS_1; }

static const sbk_generator as_curand_struct = {
    .columns = 1,
    .column_words = SBK_CURAND_RECURRENCE_WORDS,
    .offset_turn_words = 1,
    .state_is_sound = state_is_sound,
    .is_curand_struct = true,
};

const sbk_generator sbk_mrg32k3a_generator = {
    .columns = 6,
    .column_words = 1,
    .offset_turn_words = 1,
    .jump_words = 8,
    .curand_use = SBK_FOR_CURAND_OUTPUTS,
    .idle_byte = 1,
    .seed_is_dead = seed_is_dead,
    .state_is_sound = state_is_sound,
    .output_is_sound = output_is_sound,
    .cpu_engine = &sbk_cpu_rng_engine,
    .as_curand_struct = &as_curand_struct,
};
