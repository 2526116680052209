/* Philox blocks whose counters differ only in the lowest word. A wide multiply costs a GPU about
 * four ordinary instructions, and such a run needs 18 a block, not 20: two of the first four never
 * change. */
#ifndef SEEDBANK_KERNELS_GENERATORS_PHILOX_RUN_CUH
#define SEEDBANK_KERNELS_GENERATORS_PHILOX_RUN_CUH

#include <seedbank/detail/generators/philox.h>

namespace seedbank {

class PhiloxRun {
    uint64_t key, first_p;
    sbk_u32x4 counter;
    sbk_u32x2 first_q, second_p;

    __device__ __forceinline__ sbk_u32x4 first_round() const {
        sbk_u32x2 p = {static_cast<uint32_t>(first_p), static_cast<uint32_t>(first_p >> 32)};
        return sbk_philox_mix(counter, p, first_q, key, 0);
    }

  public:
    /* Whether the next `blocks` blocks of this state make a run. */
    static __device__ __forceinline__ bool covers(const sbk_philox &state, uint64_t blocks) {
        return state.waiting == 0 && blocks <= ~static_cast<uint32_t>(state.next_block);
    }

    __device__ __forceinline__ explicit PhiloxRun(const sbk_philox &state)
        : key(state.key), first_p((state.next_block & UINT32_MAX) * SBK_PHILOX_MULTIPLIER_0) {
        counter.y = static_cast<uint32_t>(state.next_block >> 32);
        counter.w = static_cast<uint32_t>(state.stream >> 32);
        first_q = sbk_wide_product(static_cast<uint32_t>(state.stream), SBK_PHILOX_MULTIPLIER_1);
        second_p = sbk_wide_product(first_round().x, SBK_PHILOX_MULTIPLIER_0);
    }

    /* Gives a block, and moves `step` blocks on. */
    __device__ __forceinline__ sbk_u32x4 next(uint32_t step) {
        sbk_u32x4 c = first_round();
        first_p += uint64_t{step} * SBK_PHILOX_MULTIPLIER_0;
        c = sbk_philox_mix(c, second_p, sbk_wide_product(c.z, SBK_PHILOX_MULTIPLIER_1), key, 1);
        return sbk_philox_rounds(c, key, 2);
    }
};

} // namespace seedbank

#endif
