#include "kernels/generator.h"

#include <seedbank/detail/generators/mrg32k3a.h>
#include <seedbank/detail/generators/xorwow.h>
#include <seedbank/mtgp32.h>

#define WORDS(bytes) ((uint32_t)((bytes) / sizeof(uint32_t)))

static uint32_t largest(const uint32_t *words, uint32_t count) {
    uint32_t most = 0;
    for (uint32_t i = 0; i < count; i++) most = words[i] > most ? words[i] : most;
    return most;
}

static bool xorwow_is_sound(const uint32_t *state) {
    return largest(state, SBK_XORWOW_LINEAR_WORDS) != 0;
}

static bool mrg_is_sound(const uint32_t *state) {
    uint32_t first = largest(state, 3), second = largest(state + 3, 3);
    return first != 0 && first < SBK_MRG_MODULUS_1 && second != 0 && second < SBK_MRG_MODULUS_2;
}

static bool mrg_seed_is_dead(uint64_t seed) {
    sbk_recurrence state = sbk_mrg_seed(seed);
    return largest(state.word, 3) == 0 || largest(state.word + 3, 3) == 0;
}

static bool mtgp32_is_sound(const uint32_t *words) {
    const sbk_mtgp32_state *state = (const sbk_mtgp32_state *)words;
    return (state->term[0] & ~SBK_MTGP32_OLDEST_BITS) == 0 &&
           largest(state->term, SBK_MTGP32_TERMS) != 0 && state->readers == 0 &&
           sbk_mtgp32_parameters_are_usable(&state->parameters) && state->is_custom <= 1;
}

static const sbk_generator generators[SBK_GENERATOR_COUNT] = {
    [SBK_PHILOX] = {.columns = 1, .column_words = 2, .offset_turn_words = 4},
    [SBK_XORWOW] = {.columns = SBK_RECURRENCE_WORDS,
                    .column_words = 1,
                    .offset_turn_words = 1,
                    .warm_up = 256,
                    .state_is_sound = xorwow_is_sound},
    [SBK_MRG32K3A] = {.columns = SBK_RECURRENCE_WORDS,
                      .column_words = 1,
                      .offset_turn_words = 1,
                      .seed_is_dead = mrg_seed_is_dead,
                      .state_is_sound = mrg_is_sound},
    [SBK_MTGP32] = {.columns = 1,
                    .column_words = WORDS(sizeof(sbk_mtgp32_state)),
                    .parameter_words =
                        WORDS(sizeof(sbk_mtgp32_state) - offsetof(sbk_mtgp32_state, parameters)),
                    .offset_turn_words = SBK_MTGP32_ROUND,
                    .state_is_sound = mtgp32_is_sound},
    [SBK_SOBOL32] = {.point_bits = 32},
    [SBK_SOBOL64] = {.point_bits = 64},
};

const sbk_generator *sbk_find_generator(uint32_t generator) {
    return generator < SBK_GENERATOR_COUNT ? &generators[generator] : NULL;
}
