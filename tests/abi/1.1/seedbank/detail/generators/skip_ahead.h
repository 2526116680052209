/* Moves a recurrence on by one tabulated jump for each digit of the distance in base 4. */
#ifndef SEEDBANK_DETAIL_GENERATORS_SKIP_AHEAD_H
#define SEEDBANK_DETAIL_GENERATORS_SKIP_AHEAD_H

#include "jump.h"

#if SBK_HAS_TABLES
#include "jump_powers.h"
#else
#define sbk_word_jump_powers(generator) NULL
#define sbk_stream_jump_powers(generator) NULL
#endif

/* Passes over `distance` times the jump `unit`, whose table is `powers`. With no table, squaring
 * finds the jump. Each thread passes over its own zero digits, so a warp takes as long as its
 * busiest thread. */
SBK_INLINE sbk_recurrence sbk_skip_ahead(uint32_t generator, sbk_recurrence state, sbk_jump unit,
                                         const sbk_jump *powers, uint64_t distance) {
    SBK_NO_UNROLL
    while (distance != 0) {
        sbk_jump jump;
        if (powers) {
            uint32_t place = sbk_lowest_bit_u64(distance) / 2;
            uint32_t digit = (uint32_t)(distance >> 2 * place) & 3;
            jump = powers[3 * place + digit - 1];
            distance ^= (uint64_t)digit << 2 * place;
        } else {
            jump = sbk_jump_repeat(generator, unit, distance);
            distance = 0;
        }
        sbk_jump_apply(generator, jump, &state);
    }
    return state;
}

SBK_INLINE sbk_recurrence sbk_skip_words(uint32_t generator, sbk_recurrence state, uint64_t words) {
    return sbk_skip_ahead(generator, state, sbk_jump_unit(generator, 1),
                          sbk_word_jump_powers(generator), words);
}

SBK_INLINE sbk_recurrence sbk_skip_streams(uint32_t generator, sbk_recurrence state,
                                           uint64_t streams) {
    return sbk_skip_ahead(generator, state, sbk_jump_one_stream(generator),
                          sbk_stream_jump_powers(generator), streams);
}

#endif
