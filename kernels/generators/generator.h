/* What the code around the generators needs to know of each, beyond its row in the catalogue. A
 * generator's folder defines sbk_NAME_generator. */
#ifndef SEEDBANK_KERNELS_GENERATORS_GENERATOR_H
#define SEEDBANK_KERNELS_GENERATORS_GENERATOR_H

#include <seedbank/settings.h>

struct sbk_engine;

typedef struct sbk_generator {
    /* A state is `columns` pieces of `column_words` words. Piece c of slot i starts at word
     * c * pitch + i * column_words. */
    uint32_t columns, column_words;
    /* The last so many words of a state are its parameter set. */
    uint32_t parameter_words;
    /* Not 0 for a generator that has points of this width, and no streams or states. */
    uint32_t point_bits;
    /* How many values of fill_offset make a turn, and how many words. */
    uint32_t offset_turn_words;
    /* Words that portable mode drops, if the first ones show how the state was seeded. */
    uint32_t warm_up;
    /* Optional: a recurrence's jump takes about as long as making this many words, if that is far
     * less than over GF(2). */
    uint32_t jump_words;
    /* The SBK_FOR_CURAND_ use of the samplers that give cuRAND's values, or 0. */
    uint32_t curand_use;
    /* Every byte of a slot that has never held a stream, so that a loop over all slots can draw. */
    uint8_t idle_byte;
    /* Optional: whether this effective seed gives a state that never leaves zero. */
    bool (*seed_is_dead)(uint64_t seed);
    /* Optional: whether the generator can reach a state with these words, or give this output. */
    bool (*state_is_sound)(const uint32_t *state);
    bool (*output_is_sound)(uint32_t output);
    const struct sbk_engine *cpu_engine;
    /* Optional: this generator with cuRAND's struct for a state. That one says so, and has only
     * the fields that init, moves and checkpoints read. */
    const struct sbk_generator *as_curand_struct;
    bool is_curand_struct;
} sbk_generator;

#ifdef __cplusplus
extern "C" {
#endif

#define SBK_DECLARE_GENERATOR(constant, number, name, ...)                                         \
    extern const sbk_generator sbk_##name##_generator;
SBK_GENERATOR_ROWS(SBK_DECLARE_GENERATOR)

/* NULL if there is no such generator. */
const sbk_generator *sbk_find_generator(uint32_t generator);

#ifdef __cplusplus
}
#endif

SBK_INLINE uint32_t sbk_state_words(const sbk_generator *generator) {
    return generator->columns * generator->column_words;
}

static inline uint32_t sbk_largest_word(const uint32_t *words, uint32_t count) {
    uint32_t most = 0;
    for (uint32_t i = 0; i < count; i++) most = words[i] > most ? words[i] : most;
    return most;
}

#endif
