/* A step on the device may be past the limit, and then every value gets the mark of a bad draw. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_BAD_STEP_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_BAD_STEP_CUH

#include "kernels/backends/cuda/launch.cuh"
#include "kernels/backends/cuda/rngs.cuh"

namespace seedbank {

struct Marks {
    sbk_row out;
    uint64_t values, mark;
    uint32_t draw_values, turn_values; /* the second is 0 in a draw */
    uint64_t *bad_draws;
};

/* Every thread of a grid of any size calls it. It says whether the step is bad. */
__device__ __forceinline__ bool mark_if_bad_step(const Rngs &rngs, const Marks &marks) {
    if (!rngs.has_bad_step()) return false;
    const uint64_t slots = rngs.view.slots, threads = uint64_t{gridDim.x} * block_threads;
    unsigned long long draws = 0;
    SBK_NO_UNROLL
    for (uint64_t i = thread_index(); i < marks.values; i += threads) {
        const uint64_t turn = marks.turn_values != 0 ? i / marks.turn_values : i;
        if (sbk_is_vacant(rngs.view, turn % slots)) continue;
        sbk_put_count(marks.out, i, marks.mark);
        draws += (marks.turn_values != 0 ? i : i / slots) % marks.draw_values == 0;
    }
    if (draws != 0) atomicAdd(reinterpret_cast<unsigned long long *>(marks.bad_draws), draws);
    return true;
}

/* A draw of a few values a slot, or no_such_sampler. It is about as short as a launch, so its
 * kernel makes any marks itself. */
int draw_philox_briefly(const Rngs &rngs, const sbk_array_job &job, const Marks &marks,
                        void *queue);

} // namespace seedbank

#endif
