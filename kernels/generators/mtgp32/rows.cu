/* Draw from many MTGP32 slots on the GPU. A slot's values lie a row apart, and a store that covers
 * part of a 32-byte sector is slow. So a block takes eight neighbouring slots: each warp runs one
 * ring, and then every eight threads in a row take one sample from each. */
#include "kernels/backends/cuda/launch.cuh"
#include "kernels/backends/cuda/samplers.cuh"
#include "kernels/generators/mtgp32/engines.h"

#include <seedbank/mtgp32.h>

namespace seedbank {
namespace {

constexpr uint32_t team = 32, neighbours = block_threads / team;

/* The padding spreads the rings over the banks of shared memory. */
struct PaddedMemory : sbk_mtgp32_memory {
    uint32_t padding[team / neighbours];
};

/* sbk_mtgp32_advance by a round, with a thread's loads ahead of its stores so that they overlap. */
__device__ __forceinline__ void advance_round(sbk_mtgp32_ring &ring) {
    uint32_t terms[SBK_MTGP32_ROUND / team];
    SBK_UNROLL
    for (uint32_t i = 0; i < SBK_MTGP32_ROUND / team; i++)
        terms[i] = sbk_mtgp32_recur(&ring, ring.rank + i * team);
    SBK_UNROLL
    for (uint32_t i = 0; i < SBK_MTGP32_ROUND / team; i++)
        *sbk_mtgp32_term(&ring, SBK_MTGP32_TERMS + ring.rank + i * team) = terms[i];
    ring.oldest += SBK_MTGP32_ROUND;
    __syncthreads();
}

template <typename Sampler>
__global__ void __launch_bounds__(block_threads) draw_rows(sbk_view view, sbk_array_job job) {
    using Value = typename Sampler::Value;
    __shared__ PaddedMemory memory[neighbours];
    const uint32_t made = threadIdx.x / team, taken = threadIdx.x % neighbours;
    const uint64_t first = blockIdx.x * uint64_t{neighbours};
    auto draws = [&](uint32_t i) {
        return first + i < view.slots && !sbk_is_vacant(view, first + i);
    };
    auto state = [&](uint32_t i) { return sbk_mtgp32_slot(view, min(first + i, view.slots - 1)); };

    sbk_mtgp32_ring maker = sbk_mtgp32_ring_in(memory[made].terms, SBK_MTGP32_RING_WORDS);
    maker.rank = threadIdx.x % team, maker.team = team;
    sbk_mtgp32_read(&maker, &memory[made].tables, state(made));
    sbk_mtgp32_ring taker = maker;
    taker.term = memory[taken].terms, taker.tables = &memory[taken].tables;
    taker.position = sbk_mtgp32_position(state(taken));

    const uint64_t words = divide_up(job.count, Sampler::values) * Sampler::words;
    const uint64_t end = draws(taken) ? job.count * view.slots : 0;
    const uint32_t own_sample = threadIdx.x / neighbours;
    uint64_t place = own_sample * Sampler::values * view.slots + first + taken;
    for (uint64_t done = 0; done < words; done += SBK_MTGP32_ROUND) {
        advance_round(maker);
        taker.oldest = maker.oldest;
#pragma unroll 2
        for (uint32_t k = 0; k < SBK_MTGP32_ROUND; k += team * Sampler::words) {
            uint32_t input[Sampler::words];
            SBK_UNROLL
            for (uint32_t i = 0; i < Sampler::words; i++)
                input[i] = sbk_mtgp32_passed(&taker, SBK_MTGP32_ROUND,
                                             k + own_sample * Sampler::words + i);
            sbk_sample sample = Sampler::sample(job.sampler.parameters, input);
            SBK_UNROLL
            for (uint32_t v = 0; v < Sampler::values; v++) {
                uint64_t at = place + v * view.slots;
                if (at < end)
                    static_cast<Value *>(job.out)[at] = static_cast<Value>(sample.value[v]);
            }
            place += team * Sampler::values * view.slots;
        }
    }
    maker.oldest -= static_cast<uint32_t>(0 - words) % SBK_MTGP32_ROUND;
    /* With nothing to store, a warp still has to reach the barrier. */
    if (!draws(made)) maker.rank = SBK_MTGP32_TERMS;
    sbk_mtgp32_write(&maker, state(made));
}

} // namespace

int draw_mtgp32_rows(const sbk_storage *storage, const sbk_array_job *job, void *queue,
                     decltype(sbk_engine::draw) otherwise) {
    int code = with_sampler<mtgp32_uses, SBK_FUSED_KERNELS>(job->sampler.id, [&](auto sampler) {
        return launch(draw_rows<decltype(sampler)>, storage->view.slots * team, queue,
                      storage->view, *job);
    });
    return code == no_such_sampler ? otherwise(storage, job, queue) : code;
}

} // namespace seedbank
