/* The kernels with one thread a stretch. They write whole turns only, and leave the bank alone. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_BULK_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_BULK_CUH

#include "kernels/backends/cuda/jump_tables.cuh"
#include "kernels/backends/cuda/turn.cuh"
#include "kernels/backends/cuda/walk.cuh"

namespace seedbank {

/* Where a lane's turn in one round of the bulk comes from and goes to. */
template <typename Turn>
struct BulkStart {
    uint64_t slot, stride, round_step;
    typename Turn::Value *out;

    __device__ __forceinline__ BulkStart(const Walk &walk, uint32_t lane, uint64_t round) {
        sbk_fill_plan plan = {};
        if (walk.control)
            plan = sbk_plan_fill(walk.control->fill, walk.tag, Turn::values, UINT32_MAX);
        slot = walk.slot_of(plan, lane);
        stride = walk.control ? 1 : walk.lanes;
        round_step = walk.lanes * Turn::values;
        out = static_cast<typename Turn::Value *>(walk.out) + plan.shift +
              (walk.lead_rounds + round) * round_step +
              uint64_t{lane} * (walk.control ? Turn::values : 1);
    }
};

/* A load and a skip in one, which leaves a short stretch less to set up. */
__device__ __forceinline__ sbk_rng load_ahead(const sbk_view &view, uint64_t slot, uint64_t words) {
    const sbk_origin &origin =
        *static_cast<const sbk_origin *>(__builtin_assume_aligned(view.origin, 16));
    sbk_rng rng = sbk_blank_rng(SBK_PHILOX, SBK_NO_SLOT);
    rng.state.philox = sbk_philox_resume(origin.seed, sbk_stream_id(view, slot), origin.offset,
                                         static_cast<const uint64_t *>(view.states)[slot] + words);
    return rng;
}

/* Two threads share a turn of 32 bytes, so that each of a warp's stores fills whole sectors. */
template <typename Sampler>
constexpr uint32_t philox_parts = Turn<SBK_PHILOX, Sampler>::bytes == 32 ? 2 : 1;

template <typename Sampler>
__global__ void __launch_bounds__(block_threads, 4)
    write_philox_bulk(Walk walk, Cut cut, sbk_sampler_parameters parameters) {
    let_next_kernel_start();
    using Whole = Turn<SBK_PHILOX, Sampler>;
    constexpr uint32_t parts = philox_parts<Sampler>;
    using Part = Turn<SBK_PHILOX, Sampler, Whole::samples / parts>;
    const uint32_t thread = blockIdx.x * block_threads + threadIdx.x, lanes = walk.lanes;
    const uint32_t part = thread % parts, lane = thread / parts % lanes,
                   stretch = thread / parts / lanes;
    const uint32_t strand = cut.weave > 1 ? stretch % cut.weave : 0, length = cut.stretch_rounds;
    const uint64_t round = uint64_t{stretch - strand} * length + strand;
    if (round >= walk.bulk_rounds) return;
    uint32_t turns = min(walk.bulk_rounds - round, uint64_t{length * cut.weave});
    if (cut.weave > 1) turns = (turns + cut.weave - 1) / cut.weave;

    BulkStart<Whole> start(walk, lane, round);
    if (sbk_is_vacant(walk.view, start.slot)) return;
    auto *out = start.out + part * Part::values * start.stride;
    const uint64_t step = start.round_step * cut.weave;
    const uint32_t gap = cut.weave * Whole::words - Part::words;
    sbk_rng rng = load_ahead(walk.view, start.slot,
                             (walk.lead_rounds + round) * Whole::words + part * Part::words);

    Part values;
    if (!PhiloxRun::covers(rng.state.philox, turns * cut.weave * (Whole::words / 4))) {
        SBK_NO_UNROLL
        for (; turns != 0; turns--, out += step) {
            values.draw(parameters, rng);
            values.store(out, start.stride, Part::can_pack(out, start.stride));
            if (gap != 0) sbk_skip(&rng, gap);
        }
    } else if (PhiloxRun run(rng.state.philox); Part::can_pack(out, start.stride)) {
        constexpr int unroll = Part::words == 4 && sizeof(typename Part::Value) == 4 ? 2 : 1;
#pragma unroll unroll
        for (; turns != 0; turns--, out += step) {
            values.draw(parameters, run, gap / 4);
            values.store(out, 1, true);
        }
    } else {
        SBK_NO_UNROLL
        for (; turns != 0; turns--, out += step) {
            values.draw(parameters, run, gap / 4);
            values.store(out, start.stride, false);
        }
    }
}

/* What a thread of a narrow bank stages at a time, and a warp, with padding against bank conflicts.
 */
constexpr uint32_t tile_bytes = 128, warp_tile_bytes = warp_threads * (tile_bytes + 16);

template <uint32_t generator, typename Sampler>
__global__ void __launch_bounds__(block_threads)
    write_recurrence_bulk(Walk walk, Cut cut, sbk_sampler_parameters parameters) {
    let_next_kernel_start();
    using Turn = seedbank::Turn<generator, Sampler>;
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
    sbk_rng rng = sbk_load(walk.view, generator, start.slot);
    skip_words<generator>(rng, round * Turn::words);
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
                                  member % lanes * (walk.control ? Turn::values : 1)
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

template <uint32_t generator, typename Sampler>
int write_bulk(const Walk &walk, const Cut &cut, const sbk_sampler_parameters &parameters,
               void *queue) {
    Shape shape = walk.lanes * cut.stretches;
    if constexpr (generator == SBK_PHILOX) {
        return launch(write_philox_bulk<Sampler>, shape.threads * philox_parts<Sampler>, queue,
                      walk, cut, parameters);
    } else {
        if (cut.warp_stretches != 0)
            shape = {divide_up(cut.stretches, cut.warp_stretches) * warp_threads,
                     block_threads / warp_threads * warp_tile_bytes};
        return launch(write_recurrence_bulk<generator, Sampler>, shape, queue, walk, cut,
                      parameters);
    }
}

} // namespace seedbank

#endif
