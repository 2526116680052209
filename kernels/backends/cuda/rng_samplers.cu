/* Draw and fill on the GPU with the samplers that are functions of an rng: a thread for each slot,
 * and a kernel for each sampler. */
#include "kernels/distributions/word_source.h"

#include "kernels/backends/cuda/engines.cuh"
#include "kernels/backends/cuda/walk.cuh"

namespace seedbank {
namespace {

template <typename Sampler>
__global__ void __launch_bounds__(block_threads) walk_slots(Walk walk, sbk_sampler sampler) {
    const FillStep step(walk, sampler.values, sampler.values);
    const uint64_t lane = thread_index(), slots = walk.view.slots,
                   slot = walk.slot_of(step.plan, lane);
    const uint64_t draws = walk.count / sampler.values * (walk.control ? 1 : slots);
    if (lane < min(slots, draws) && !sbk_is_vacant(walk.view, slot)) {
        auto *out = static_cast<typename Sampler::Value *>(walk.out) +
                    lane * (walk.control ? sampler.values : 1);
        sbk_word_source source = sbk_open_words(walk.view, slot);
        for (uint64_t draw = lane; draw < draws; draw += slots, out += slots * sampler.values)
            Sampler::sample(sampler.parameters, &source.rng, out, walk.control ? 1 : slots);
        sbk_close_words(walk.view, &source);
    }
    step.finish(walk);
}

#define SBK_RNG_SAMPLER_TYPE(name, distribution, type)                                             \
    struct name##_sampler {                                                                        \
        using Value = sbk_value_##type;                                                            \
        static __device__ __forceinline__ void sample(const sbk_sampler_parameters &parameters,    \
                                                      sbk_rng *rng, Value *out, uint64_t stride) { \
            sbk_sample_##name(&parameters.distribution, rng, out, stride);                         \
        }                                                                                          \
    };
SBK_SAMPLERS(SBK_PASS_OVER, SBK_RNG_SAMPLER_TYPE)

template <bool is_fill>
int write(const sbk_storage *storage, const sbk_array_job *job, void *queue) {
    const Walk walk = plan_walk(*storage, *job, is_fill, job->sampler.values);
    void (*kernel)(Walk, sbk_sampler) = nullptr;
#define SBK_RNG_SAMPLER_CASE(name, ...)                                                            \
    if (job->sampler.id == SBK_SAMPLER_##name) kernel = walk_slots<name##_sampler>;
    SBK_SAMPLERS(SBK_PASS_OVER, SBK_RNG_SAMPLER_CASE)
    return launch(kernel, walk.lanes, queue, walk, job->sampler);
}

} // namespace

const sbk_engine rng_sampler_engine = {nullptr, nullptr, write<false>, write<true>, nullptr};

} // namespace seedbank
