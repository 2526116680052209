/* Draws of many values that have kernels of their own. They serve every generator of sbk_rng. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_VECTORS_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_VECTORS_CUH

#include "kernels/backends/cuda/walk.cuh"

namespace seedbank {

/* A call whose every turn is one whole draw. */
struct Draws {
    Walk walk; /* its count is of draws */
    sbk_rounds rounds;
    uint64_t whole_rounds, longer_lanes;

    Draws(const Rngs &rngs, const sbk_array_job &job, bool is_fill)
        : walk(plan_walk(rngs, job, is_fill, 1)), rounds(sbk_rounds_of(&rngs, &job, is_fill)),
          whole_rounds(rounds.draws / rounds.slots), longer_lanes(rounds.draws % rounds.slots) {
        walk.count = rounds.draws, walk.tag = 0, walk.lanes = std::min(rounds.slots, rounds.draws);
    }

    uint64_t most_rounds() const { return whole_rounds + (longer_lanes != 0); }

    /* None for a vacant slot, or past the last lane. */
    __device__ __forceinline__ uint64_t rounds_of(uint64_t lane, uint64_t slot) const {
        return lane < walk.lanes && !walk.is_vacant(slot) ? whole_rounds + (lane < longer_lanes)
                                                          : 0;
    }

    template <typename Value>
    __device__ __forceinline__ Value *start_of(uint64_t lane, uint64_t round) const {
        return static_cast<Value *>(sbk_row_of(&rounds, lane, round).out);
    }
};

Writer write_shaped_normals, write_balls, write_rotations, write_shares, write_short_permutations;

/* Turns the standard normals that the draws hold into their values. The bank has not moved yet. */
int shape_normals(const Draws &draws, const sbk_shaping &shaping, void *queue);

/* The same for Sobol points, as the `points` of slot_engine. */
int shape_points(const sbk_storage *storage, const sbk_points_job *job, void *queue);

/* NULL if the job has no such kernel. */
inline Writer *writer_of_vectors(const Rngs &rngs, const sbk_array_job &job) {
    if (job.arguments || !(SBK_ONLY(rngs.view.generator) & SBK_ALL_RNG_GENERATORS)) return nullptr;
    const sbk_selection &s = job.sampler.parameters.permutation;
    switch (job.sampler.id) {
    case SBK_SAMPLER_multivariate_normal:
        return write_shaped_normals;
    case SBK_SAMPLER_ball:
        return write_balls;
    case SBK_SAMPLER_rotation:
        return write_rotations;
    case SBK_SAMPLER_dirichlet:
        return job.sampler.draw_values > 1 ? write_shares : nullptr;
    case SBK_SAMPLER_permutation:
        return s.size == s.population && !sbk_is_long_selection(s) ? write_short_permutations
                                                                   : nullptr;
    default:
        return nullptr;
    }
}

} // namespace seedbank

#endif
