/* Draws of many values that have kernels of their own. They serve every generator of sbk_rng. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_VECTORS_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_VECTORS_CUH

#include "kernels/backends/cuda/whole_draws.cuh"

namespace seedbank {

/* A call, and where each lane starts and how far it goes. */
struct Draws : WholeDraws {
    using WholeDraws::WholeDraws;

    uint64_t most_rounds() const { return whole_rounds + (longer_lanes != 0); }

    /* None for a vacant slot, or past the last lane. */
    __device__ __forceinline__ uint64_t rounds_from(uint64_t lane, uint64_t slot) const {
        return lane < walk.lanes && !walk.is_vacant(slot) ? rounds_of(lane) : 0;
    }

    template <typename Value>
    __device__ __forceinline__ Value *start_of(uint64_t lane, uint64_t round) const {
        return static_cast<Value *>(sbk_row_of(&rounds, lane, round).out);
    }
};

Writer write_shaped_normals, write_balls, write_rotations, write_shares, write_short_permutations;

/* A path's threads can each jump to their own part of a counter's stream, which saves writing its
 * normals first. */
inline bool makes_own_normals(const Draws &draws, const sbk_shaping &shaping) {
    return shaping.is_bridge && sbk_is_counter(draws.walk.view.generator);
}

/* Turns the standard normals that the draws hold, or else its own, into their values. The bank has
 * not moved yet. */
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
