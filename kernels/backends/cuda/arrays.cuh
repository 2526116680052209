/* Draw and fill on the GPU, for the generators of sbk_rng. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_ARRAYS_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_ARRAYS_CUH

#include "kernels/backends/cuda/bulk.cuh"
#include "kernels/backends/cuda/engines.cuh"
#include "kernels/backends/cuda/lanes.cuh"

namespace seedbank {

template <uint32_t generator, bool is_fill>
int write(const sbk_storage *storage, const sbk_array_job *job, void *queue) {
    Walk walk;
    const Cut cut = plan_walk(walk, *storage, *job, is_fill);
    const sbk_sampler_parameters &parameters = job->sampler.parameters;
    return with_sampler<generator>(job->sampler.id, [&](auto type) {
        using Sampler = decltype(type);
        if constexpr (!(Sampler::flags & SBK_REJECTS)) {
            if constexpr (generator == SBK_PHILOX && !is_fill) {
                if (job->count <= fewest_bulk_rounds * Turn<generator, Sampler>::values) {
                    return launch(draw_briefly<Sampler>, walk.lanes, queue, walk.view, job->out,
                                  static_cast<uint32_t>(job->count), parameters);
                }
            }
            int code =
                cut.stretches ? write_bulk<generator, Sampler>(walk, cut, parameters, queue) : 0;
            if (code != 0) return code;
        }
        Shape shape = walk.lanes;
        shape.starts_early = cut.stretches != 0 && is_hopper(storage->device);
        return launch(walk_lanes<generator, Sampler>, shape, queue, walk, parameters);
    });
}

template <uint32_t generator>
constexpr sbk_engine rng_engine() {
    return {init_bank, skip_bank, write<generator, false>, write<generator, true>, nullptr};
}

} // namespace seedbank

#endif
