/* The engine of any recurrence, and the kernel for its bulk. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_RECURRENCE_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_RECURRENCE_CUH

#include "kernels/backends/cuda/fused.cuh"
#include "kernels/backends/cuda/jump_tables.cuh"

namespace seedbank {

/* What a thread of a narrow bank stages at a time, and a warp, with padding against bank conflicts.
 */
constexpr uint32_t tile_bytes = 128, warp_tile_bytes = warp_threads * (tile_bytes + 16);

template <typename Generator, typename Sampler>
__global__ void __launch_bounds__(block_threads)
    write_recurrence_bulk(BankWalk walk, Cut cut, sbk_sampler_parameters parameters) {
    let_next_kernel_start();
    using Turn = seedbank::Turn<Generator, Sampler>;
    using Value = typename Turn::Value;
    const uint32_t lanes = walk.lanes, members = cut.warp_stretches * lanes,
                   member = threadIdx.x % warp_threads;
    uint32_t thread = blockIdx.x * block_threads + threadIdx.x;
    if (members != 0 && member >= members) return;
    if (members != 0) thread = thread / warp_threads * members + member;
    const uint64_t round = thread / lanes * cut.stretch_rounds;
    if (round >= walk.bulk_rounds) return;
    uint64_t turns = min(walk.bulk_rounds - round, cut.stretch_rounds);

    BulkStart<Turn> start(walk, thread % lanes, round);
    if (sbk_is_vacant(walk.view, start.slot)) return;
    sbk_rng rng = sbk_load(walk.view, Generator::number, start.slot);
    Generator::skip(rng, round * Turn::words);
    SBK_NO_UNROLL
    for (uint32_t lead = 0; lead < walk.lead_rounds * Turn::words; lead++) sbk_output(&rng);

    /* In a narrow bank each thread would store to a cache line of its own. So, for as long as all
     * of a warp has turns enough, they go to shared memory in the array's order and leave together.
     */
    extern __shared__ uint4 tiles[];
    constexpr uint32_t tile_turns = tile_bytes / Turn::bytes;
    const uint32_t mask = UINT32_MAX >> (warp_threads - members) % warp_threads;
    const uint32_t length = tile_turns * lanes * Turn::values,
                   pitch = length + Turn::store_bytes / sizeof(Value);
    Value *tile = reinterpret_cast<Value *>(tiles + threadIdx.x / warp_threads *
                                                        (warp_tile_bytes / sizeof(uint4)));

    for (;; turns -= tile_turns, start.out += length) {
        const bool staged = members != 0 && __ballot_sync(mask, turns >= tile_turns) == mask;
        Value *out = staged ? tile + member / lanes * pitch +
                                  member % lanes * (walk.is_fill ? Turn::values : 1)
                            : start.out;
        const bool packed = Turn::can_pack(out, start.stride);
#pragma unroll Turn::unroll
        for (uint64_t left = staged ? tile_turns : turns; left != 0;
             left--, out += start.round_step) {
            Turn turn;
            turn.draw(parameters, rng);
            turn.store(out, start.stride, packed);
        }
        if (!staged) return;

        __syncwarp(mask);
        auto *to =
            reinterpret_cast<Value *>(__shfl_sync(mask, reinterpret_cast<uintptr_t>(start.out), 0));
        for (uint32_t s = 0; s < cut.warp_stretches;
             s++, to += cut.stretch_rounds * start.round_step) {
            SBK_NO_UNROLL
            for (uint32_t i = member; i < length; i += members) to[i] = tile[s * pitch + i];
        }
        __syncwarp(mask);
    }
}

/* fused.cuh says what the parameters mean. */
template <uint32_t constant, uint32_t sampler_uses, int step_cycle, uint32_t linear_words>
struct Recurrence {
    static constexpr uint32_t number = constant, uses = sampler_uses, binary_words = linear_words;
    static constexpr int cycle = step_cycle;

    static __device__ __forceinline__ void skip(sbk_rng &rng, uint64_t words) {
        rng.state.recurrence = jumped<number, Unit::words>(rng.state.recurrence, words);
    }

    template <typename Sampler>
    static int write_bulk(const Walk &walk, const Cut &cut,
                          const sbk_sampler_parameters &parameters, void *queue) {
        Shape shape = walk.lanes * cut.stretches;
        if (cut.warp_stretches != 0)
            shape = {divide_up(cut.stretches, cut.warp_stretches) * warp_threads,
                     block_threads / warp_threads * warp_tile_bytes};
        return launch(write_recurrence_bulk<Recurrence, Sampler>, shape, queue, over_bank(walk),
                      cut, parameters);
    }

    static constexpr sbk_engine engine() {
        return {init_bank, skip_bank, from_bank<write<Recurrence>, false>,
                from_bank<write<Recurrence>, true>, nullptr};
    }
};

} // namespace seedbank

#endif
