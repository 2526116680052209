/* Table-driven jumps: one polynomial for each byte of the distance that is not zero. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_JUMP_TABLES_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_JUMP_TABLES_CUH

#include "jump_tables.inc"

#include <seedbank/rng.h>

#include <type_traits>

namespace seedbank {

enum class Unit { words, streams };

/* Entry 256 * place + digit jumps digit * 256^place units. */
template <uint32_t generator, Unit unit>
__device__ __forceinline__ const sbk_jump *jump_table() {
    if constexpr (generator == SBK_XORWOW && unit == Unit::words) {
        static const sbk_jump table[8 * 256] = XORWOW_WORD_JUMPS;
        return table;
    } else if constexpr (generator == SBK_XORWOW) {
        static const sbk_jump table[8 * 256] = XORWOW_STREAM_JUMPS;
        return table;
    } else if constexpr (unit == Unit::words) {
        static const sbk_jump table[8 * 256] = MRG32K3A_WORD_JUMPS;
        return table;
    } else {
        static const sbk_jump table[8 * 256] = MRG32K3A_STREAM_JUMPS;
        return table;
    }
}

/* Moves a state, or lengthens a jump. It is a real call, because every array kernel has one and
 * spends little time in it. */
template <uint32_t generator, Unit unit, typename Words>
static __device__ __noinline__ Words jumped(Words start, uint64_t distance) {
    constexpr bool is_state = std::is_same_v<Words, sbk_recurrence>;
    for (const sbk_jump *row = jump_table<generator, unit>(); distance != 0;
         distance >>= 8, row += 256) {
        if (distance & 255) sbk_jump_evaluate(generator, row[distance & 255], start.word, is_state);
    }
    return start;
}

template <uint32_t generator>
__device__ __forceinline__ void skip_words(sbk_rng &rng, uint64_t words) {
    if constexpr (generator == SBK_PHILOX) {
        sbk_skip(&rng, words);
    } else {
        rng.state.recurrence = jumped<generator, Unit::words>(rng.state.recurrence, words);
    }
}

} // namespace seedbank

#endif
