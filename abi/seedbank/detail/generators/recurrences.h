/* Any recurrence, by its number: each function has a case for each row of the catalogue. A number
 * that is no recurrence has no state, and gives zeros. */
#ifndef SEEDBANK_DETAIL_GENERATORS_RECURRENCES_H
#define SEEDBANK_DETAIL_GENERATORS_RECURRENCES_H

#include "../../catalogue/generators.h"
#include "mrg32k3a.h"
#include "xorwow.h"
#include "xoshiro128.h"

/* clang-format off */
#define SBK_STATE_WORDS_CASE(constant, number, name, kind, streams, order, summary) \
    if (generator == (constant)) return sbk_##name##_state_words();
#define SBK_SEED_CASE(constant, number, name, kind, streams, order, summary) \
    if (generator == (constant)) return sbk_##name##_seed(seed);
#define SBK_NEXT_CASE(constant, number, name, kind, streams, order, summary) \
    if (generator == (constant)) return sbk_##name##_next(state);
#define SBK_WORD_CASE(constant, number, name, kind, streams, order, summary) \
    if (generator == (constant)) return sbk_##name##_word(output);
#define SBK_UNIT_JUMP_CASE(constant, number, name, kind, streams, order, summary) \
    if (generator == (constant)) return sbk_##name##_unit_jump(words);
#define SBK_STREAM_JUMP_CASE(constant, number, name, kind, streams, order, summary) \
    if (generator == (constant)) return sbk_##name##_stream_jump();
#define SBK_EVALUATE_CASE(constant, number, name, kind, streams, order, summary) \
    if (generator == (constant)) sbk_##name##_evaluate(jump, v, is_state);
/* clang-format on */

SBK_INLINE int sbk_recurrence_words(uint32_t generator) {
    SBK_RECURRENCE_ROWS(SBK_STATE_WORDS_CASE)
    return 0;
}

SBK_INLINE sbk_recurrence sbk_recurrence_seed(uint32_t generator, uint64_t seed) {
    SBK_RECURRENCE_ROWS(SBK_SEED_CASE)
    sbk_recurrence none = {{0}};
    return none;
}

SBK_HOT uint32_t sbk_recurrence_next(uint32_t generator, sbk_recurrence *state) {
    SBK_RECURRENCE_ROWS(SBK_NEXT_CASE)
    return 0;
}

/* For the other generators, an output is a word. */
SBK_HOT uint32_t sbk_word_from_output(uint32_t generator, uint32_t output) {
    SBK_RECURRENCE_ROWS(SBK_WORD_CASE)
    return output;
}

SBK_INLINE sbk_jump sbk_jump_unit(uint32_t generator, uint32_t words) {
    SBK_RECURRENCE_ROWS(SBK_UNIT_JUMP_CASE)
    sbk_jump none = {{0}};
    return none;
}

SBK_INLINE sbk_jump sbk_jump_one_stream(uint32_t generator) {
    SBK_RECURRENCE_ROWS(SBK_STREAM_JUMP_CASE)
    sbk_jump none = {{0}};
    return none;
}

SBK_INLINE void sbk_jump_evaluate(uint32_t generator, sbk_jump jump, uint32_t *v, bool is_state) {
    SBK_RECURRENCE_ROWS(SBK_EVALUATE_CASE)
}

#endif
