/* Gammas from Philox, where a thread for each lane keeps the device busy. Their attempts are cheap
 * enough that a team's bookkeeping, and the choice of generator, would show. A thread makes a run
 * of values in shared memory, and its warp then writes them in step. */
#include "kernels/backends/cuda/engines.cuh"
#include "kernels/backends/cuda/samplers.cuh"
#include "kernels/backends/cuda/vectors.cuh"

namespace seedbank {
namespace {

constexpr uint32_t threads = 128, run_bytes = 256;

template <typename Sampler>
__global__ void __launch_bounds__(threads, 4)
    write_runs(Draws draws, sbk_sampler_parameters parameters) {
    using Value = typename Sampler::Value;
    constexpr uint32_t run = run_bytes / sizeof(Value);
    __shared__ Value runs[run * threads];
    const Walk &walk = draws.walk;
    const FillStep step(walk, 1, 1);
    const uint64_t lane = uint64_t{blockIdx.x} * threads + threadIdx.x,
                   slot = walk.slot_of(step.plan, lane);
    uint64_t left = draws.rounds_from(lane, slot);
    sbk_rng rng = left != 0 ? walk.load(SBK_PHILOX, slot) : sbk_blank_rng(SBK_PHILOX, SBK_NO_SLOT);
    Value *out = draws.start_of<Value>(lane, 0);
    SBK_NO_UNROLL
    while (__any_sync(~0U, left != 0)) {
        const uint32_t count = min(left, uint64_t{run});
        left -= count;
        /* Philox is never stuck, so attempts need no limit. */
        SBK_NO_UNROLL
        for (uint32_t at = threadIdx.x; at < count * threads;) {
            uint32_t words[Sampler::words];
            next_outputs<SBK_PHILOX, Sampler::words>(rng, words);
            const sbk_sample sample = Sampler::sample(parameters, words);
            if (!sample.rejected) runs[at] = static_cast<Value>(sample.value[0]), at += threads;
        }
        __syncwarp();
#pragma unroll 16
        for (uint32_t i = 0; i < count; i++, out += walk.view.slots)
            __stcs(out, runs[i * threads + threadIdx.x]);
    }
    walk.store(rng);
    step.finish(walk);
}

} // namespace

int write_gammas(const Rngs &rngs, const sbk_array_job &job, bool is_fill, void *queue) {
    const bool is_narrow = job.sampler.id == SBK_SAMPLER_gamma_f32;
    if (!sbk_is_counter(rngs.view.generator) ||
        (!is_narrow && job.sampler.id != SBK_SAMPLER_gamma_f64))
        return no_such_sampler;
    const Draws draws(rngs, job, is_fill);
    if (draws.walk.lanes < 3 * threads * rngs.device.processors || draws.whole_rounds < 8)
        return no_such_sampler;
    Shape shape(draws.walk.lanes);
    shape.block = threads;
    return launch(is_narrow ? write_runs<gamma_f32_sampler> : write_runs<gamma_f64_sampler>, shape,
                  queue, draws, job.sampler.parameters);
}

} // namespace seedbank
