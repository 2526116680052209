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
    /* Whether the next `blocks` blocks of this state make a run. They follow any words that wait.
     */
    static __device__ __forceinline__ bool covers(const sbk_philox &state, uint64_t blocks) {
        return blocks <= ~static_cast<uint32_t>(state.next_block);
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

/* A run that gives a stream's words in fours from any place, where a warp's streams may each stand
 * at another word of a block. `sharers` neighbouring threads, one or two, take fours in turn. */
template <uint32_t sharers>
class ShiftedRun {
    PhiloxRun run;
    uint32_t waiting;
    uint3 earlier; /* the end of the block before the next */

  public:
    /* The state has just been put at its place, so its queue ends with its block's last word. */
    __device__ __forceinline__ explicit ShiftedRun(const sbk_philox &state)
        : run(state),
          waiting(state.waiting), earlier{state.queue[0],
                                          waiting == 3 ? state.queue[1] : state.queue[0],
                                          state.queue[2]} {}

    __device__ __forceinline__ sbk_u32x4 next(uint32_t) {
        const sbk_u32x4 b = run.next(sharers);
        uint3 before = earlier;
        earlier = {b.y, b.z, b.w};
        if (sharers == 2) {
            earlier = {__shfl_xor_sync(~0U, b.y, 1), __shfl_xor_sync(~0U, b.z, 1),
                       __shfl_xor_sync(~0U, b.w, 1)};
            if (threadIdx.x & 1) before = earlier;
        }
        const bool by_two = waiting & 2, by_one = waiting & 1;
        const uint32_t w[] = {by_two ? before.x : before.z, by_two ? before.y : b.x,
                              by_two ? before.z : b.y, by_two ? b.x : b.z, by_two ? b.y : b.w};
        return {by_one ? w[0] : w[1], by_one ? w[1] : w[2], by_one ? w[2] : w[3],
                by_one ? w[3] : w[4]};
    }
};

} // namespace seedbank

#endif
