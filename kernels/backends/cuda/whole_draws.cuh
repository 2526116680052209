/* A call whose every turn is one whole draw: of a function of an rng, or with parameters of its
 * own. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_WHOLE_DRAWS_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_WHOLE_DRAWS_CUH

#include "kernels/backends/cuda/walk.cuh"

namespace seedbank {

struct WholeDraws {
    Walk walk; /* its count is of draws */
    sbk_rounds rounds;
    uint64_t whole_rounds, longer_lanes;
    sbk_arguments arguments = {};

    WholeDraws(const Rngs &rngs, const sbk_array_job &job, bool is_fill)
        : walk(plan_walk(rngs, job, is_fill, 1)), rounds(sbk_rounds_of(&rngs, &job, is_fill)),
          whole_rounds(rounds.draws / rounds.slots), longer_lanes(rounds.draws % rounds.slots) {
        walk.count = rounds.draws, walk.tag = 0, walk.lanes = std::min(rounds.slots, rounds.draws);
        if (job.arguments) arguments = *job.arguments;
    }

    __device__ __forceinline__ uint64_t rounds_of(uint64_t lane) const {
        return whole_rounds + (lane < longer_lanes);
    }
};

/* From an sbk_rng, by the distribution's own kernel. They give no_such_sampler if it has none. */
int write_each_in_teams(const WholeDraws &draws, void *queue);
int write_each_rejecting(const WholeDraws &draws, void *queue);

} // namespace seedbank

#endif
