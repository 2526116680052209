#include "kernels/generators/mtgp32/engines.h"

#include <seedbank/mtgp32.h>

#define WORDS(bytes) ((uint32_t)((bytes) / sizeof(uint32_t)))

static bool state_is_sound(const uint32_t *words) {
    const sbk_mtgp32_state *state = (const sbk_mtgp32_state *)words;
    return (state->term[0] & ~SBK_MTGP32_OLDEST_BITS) == 0 &&
           sbk_largest_word(state->term, SBK_MTGP32_TERMS) != 0 && state->readers == 0 &&
           sbk_mtgp32_parameters_are_usable(&state->parameters) && state->is_custom <= 1;
}

const sbk_generator sbk_mtgp32_generator = {
    .columns = 1,
    .column_words = WORDS(sizeof(sbk_mtgp32_state)),
    .parameter_words = WORDS(sizeof(sbk_mtgp32_state) - offsetof(sbk_mtgp32_state, parameters)),
    .offset_turn_words = SBK_MTGP32_ROUND,
    .curand_use = SBK_FOR_CURAND_SINGLE_WORDS,
    .state_is_sound = state_is_sound,
    .cpu_engine = &sbk_cpu_mtgp32_engine,
};
