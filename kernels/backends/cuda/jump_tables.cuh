/* Table-driven jumps: one polynomial for each byte of the distance that is not zero. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_JUMP_TABLES_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_JUMP_TABLES_CUH

#include <seedbank/rng.h>

#include <type_traits>

namespace seedbank {

enum class Unit { words, streams };

/* Entry 256 * place + digit jumps digit * 256^place units. */
static __device__ __forceinline__ const sbk_jump *jump_table(uint32_t generator, Unit unit) {
#include "jump_tables.inc"
    return nullptr;
}

/* Moves a state, or lengthens a jump. */
template <Unit unit, typename Words>
__device__ __forceinline__ Words jump_by_table(uint32_t generator, Words start, uint64_t distance) {
    constexpr bool is_state = std::is_same_v<Words, sbk_recurrence>;
    for (const sbk_jump *row = jump_table(generator, unit); distance != 0;
         distance >>= 8, row += 256) {
        if (distance & 255) sbk_jump_evaluate(generator, row[distance & 255], start.word, is_state);
    }
    return start;
}

/* The same as a real call, because every array kernel has one and spends little time in it. */
template <uint32_t generator, Unit unit, typename Words>
static __device__ __noinline__ Words jumped(Words start, uint64_t distance) {
    return jump_by_table<unit>(generator, start, distance);
}

} // namespace seedbank

#endif
