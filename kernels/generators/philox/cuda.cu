/* Philox's fused kernels on the GPU. */
#include "kernels/backends/cuda/bad_step.cuh"
#include "kernels/backends/cuda/fused.cuh"
#include "kernels/generators/philox/run.cuh"

#include <algorithm>

namespace seedbank {
namespace {

struct Philox {
    static constexpr uint32_t number = SBK_PHILOX, uses = SBK_FOR_STREAMS | SBK_FOR_CURAND_WORDS;
    static constexpr uint32_t cycle = 1, binary_words = 0;

    static __device__ __forceinline__ void skip(sbk_rng &rng, uint64_t words) {
        sbk_skip(&rng, words);
    }

    template <typename Sampler>
    static int write_bulk(const Walk &walk, const Cut &cut,
                          const sbk_sampler_parameters &parameters, void *queue);
};

/* A load and a skip of whole blocks in one, which leaves a short stretch less to set up. */
__device__ __forceinline__ sbk_rng load_ahead(const Rngs &rngs, uint64_t slot, uint64_t words) {
    if (rngs.is_keyed) {
        sbk_rng rng = rngs.load_keyed(slot);
        rng.state.philox.next_block += words / 4;
        return rng;
    }
    const sbk_view &view = rngs.view;
    const sbk_origin &origin =
        *static_cast<const sbk_origin *>(__builtin_assume_aligned(view.origin, 16));
    sbk_rng rng = sbk_blank_rng(SBK_PHILOX, SBK_NO_SLOT);
    rng.state.philox = sbk_philox_resume(origin.seed, sbk_stream_id(view, slot), origin.offset,
                                         static_cast<const uint64_t *>(view.states)[slot] + words);
    return rng;
}

/* Two threads share a turn of 32 bytes, so that each of a warp's stores fills whole sectors. */
template <typename Sampler>
constexpr uint32_t philox_parts = Turn<Philox, Sampler>::bytes == 32 ? 2 : 1;

/* After a fill of odd length, or in an array that starts so, a warp's 16-byte pieces lie `skew`
 * words past their alignment. Each thread then stores the end of its neighbour's piece with the
 * start of its own, and the first thread the warp's two loose ends. */
template <typename Part>
__device__ __forceinline__ void store_skewed(const Part &values, void *out, uint32_t skew) {
    uint32_t *aligned = static_cast<uint32_t *>(out) - skew;
    uint4 piece;
    memcpy(&piece, values.value, sizeof piece);
    const uint32_t member = threadIdx.x % warp_threads;
    if (skew & 1) piece = {piece.w, piece.x, piece.y, piece.z};
    if (skew & 2) piece = {piece.z, piece.w, piece.x, piece.y};
    piece.x = __shfl_sync(~0U, piece.x, member - 1);
    piece.y = __shfl_sync(~0U, piece.y, member - (skew > 1));
    piece.z = __shfl_sync(~0U, piece.z, member - (skew > 2));
    if (member != 0) {
        __stcs(reinterpret_cast<uint4 *>(aligned), piece);
        return;
    }
    constexpr uint32_t past_warp = 4 * warp_threads;
    __stcs(aligned + past_warp, piece.x);
    __stcs(aligned + 1 + (skew > 1 ? past_warp : 0), piece.y);
    __stcs(aligned + 2 + (skew > 2 ? past_warp : 0), piece.z);
    __stcs(aligned + 3, piece.w);
}

template <typename Sampler>
__global__ void __launch_bounds__(block_threads, 4)
    write_philox_bulk(Walk walk, Cut cut, sbk_sampler_parameters parameters) {
    let_next_kernel_start();
    using Whole = Turn<Philox, Sampler>;
    constexpr uint32_t parts = philox_parts<Sampler>;
    using Part = Turn<Philox, Sampler, Whole::samples / parts>;
    const uint32_t thread = blockIdx.x * block_threads + threadIdx.x, lanes = walk.lanes;
    const uint32_t part = thread % parts, lane = thread / parts % lanes,
                   stretch = thread / parts / lanes;
    const uint32_t rank = cut.interleave > 1 ? stretch % cut.interleave : 0,
                   length = cut.stretch_rounds;
    const uint64_t round = uint64_t{stretch - rank} * length + rank;
    if (round >= walk.bulk_rounds) return;
    uint32_t turns = min(walk.bulk_rounds - round, uint64_t{length * cut.interleave});
    if (cut.interleave > 1) turns = (turns + cut.interleave - 1) / cut.interleave;

    BulkStart<Whole> start(walk, lane, round);
    if (walk.is_vacant(start.slot)) return;
    auto *out = start.out + part * Part::values * start.stride;
    const uint64_t step = start.round_step * cut.interleave;
    const uint32_t gap = cut.interleave * Whole::words - Part::words;
    sbk_rng rng = load_ahead(walk, start.slot,
                             (walk.lead_rounds + round) * Whole::words + part * Part::words);

    Part values;
    static_assert(Part::bytes == sizeof(uint4), "a thread's part of a fused turn is one store");
    static_assert(parts == 1 || Part::words == 4, "two threads share a turn block by block");
    /* A warp takes one way, or it would pay for each that any of its threads took. */
    const bool is_run =
        PhiloxRun::covers(rng.state.philox, turns * cut.interleave * (Whole::words / 4));
    const bool is_at_blocks = __all_sync(~0U, is_run && rng.state.philox.waiting == 0);
    const bool warp_adjoins = walk.is_fill && !walk.view.ids && lanes % warp_threads == 0;
    const uint32_t skew =
        warp_adjoins ? reinterpret_cast<uintptr_t>(out) % sizeof(uint4) / sizeof(uint32_t) : 0;
    if (is_at_blocks && skew != 0) {
        PhiloxRun run(rng.state.philox);
        SBK_NO_UNROLL
        for (; turns != 0; turns--, out += step) {
            values.draw(parameters, run, gap / 4);
            store_skewed(values, out, skew);
        }
    } else if (!is_at_blocks && cut.interleave == 1 && __all_sync(~0U, is_run)) {
        ShiftedRun<parts> run(rng.state.philox);
        const bool packed = Part::can_pack(out, start.stride);
        SBK_NO_UNROLL
        for (; turns != 0; turns--, out += step) {
            values.draw(parameters, run, 0);
            if (__builtin_expect(packed, 1)) {
                values.store(out, 1, true);
            } else if (skew != 0) {
                store_skewed(values, out, skew);
            } else {
                values.store(out, start.stride, false);
            }
        }
    } else if (!is_at_blocks) {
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

template <typename Sampler>
int Philox::write_bulk(const Walk &walk, const Cut &cut, const sbk_sampler_parameters &parameters,
                       void *queue) {
    return launch(write_philox_bulk<Sampler>, walk.lanes * cut.stretches * philox_parts<Sampler>,
                  queue, walk, cut, parameters);
}

/* A few values from each of many Philox slots. With so little to do in a thread, a lane's set-up
 * and registers would leave the memory idle. */
template <typename Sampler, bool is_keyed>
__global__ void __launch_bounds__(block_threads)
    draw_briefly(Rngs rngs, Marks marks, void *array, uint32_t count,
                 sbk_sampler_parameters parameters) {
    using Turn = seedbank::Turn<Philox, Sampler>;
    const sbk_view &view = rngs.view;
    uint64_t slot = thread_index();
    if (is_keyed && mark_if_bad_step(rngs, marks)) return;
    if (slot >= view.slots || sbk_is_vacant(view, slot)) return;
    sbk_rng rng = is_keyed ? rngs.load_keyed(slot) : sbk_load(view, SBK_PHILOX, slot);
    if (!is_keyed)
        static_cast<uint64_t *>(view.states)[slot] +=
            (count + Sampler::values - 1) / Sampler::values * Sampler::words;
    auto *out = static_cast<typename Turn::Value *>(array) + slot;
    SBK_NO_UNROLL
    for (uint32_t row = 0; row < count; row += Turn::values) {
        Turn turn;
        turn.draw(parameters, rng);
        SBK_UNROLL
        for (uint32_t v = 0; v < Turn::values; v++, out += view.slots) {
            if (row + v < count) Turn::put(out, turn.value[v]);
        }
    }
}

/* One turn, or only its first sample, from each keyed rng. They share a key and stand at a
 * block's start, which saves much of the cipher's set-up. A thread hops from slot to slot along the
 * axis where ids stay evenly spaced for longest. */
template <typename Sampler, uint32_t samples>
__global__ void __launch_bounds__(block_threads)
    draw_once_by_id(Rngs rngs, Marks marks, TileIds::Hop hop, uint32_t ids_a_thread, void *array,
                    uint32_t count, sbk_sampler_parameters parameters) {
    using Turn = seedbank::Turn<Philox, Sampler, samples>;
    const uint64_t slots = rngs.view.slots, step = rngs.keyed_step();
    const uint32_t thread = thread_index(), member = thread % hop.places;
    const uint64_t start = uint64_t{thread - member} * ids_a_thread + member;
    if (mark_if_bad_step(rngs, marks) || start >= slots) return;
    uint32_t slot = start;
    uint64_t id = 0;
    auto *out = static_cast<typename Turn::Value *>(array) + slot;
    uint32_t left = min((static_cast<uint32_t>(slots) - 1 - slot) / hop.places + 1, ids_a_thread);
    /* So many of the thread's next ids follow by the hop. */
    uint32_t in_step = 0;
    SBK_NO_UNROLL
    for (; left != 0; left--, slot += hop.places, out += hop.places) {
        if (in_step != 0) {
            in_step--, id += hop.ids;
        } else if (rngs.view.ids) {
            if ((id = rngs.view.ids[slot]) == SBK_VACANT) continue;
        } else if (rngs.id_kind == SBK_IDS_TILE) {
            const TileIds::Site site = rngs.tile.at(slot, hop.axis);
            id = site.id, in_step = static_cast<uint32_t>(site.in_a_row - 1) / hop.sites;
        } else {
            id = rngs.first_id + slot * rngs.id_stride, in_step = left;
        }
        sbk_rng rng = sbk_keyed(rngs.key, id, step);
        Turn turn;
        turn.draw(parameters, rng);
        Turn::put(out, turn.value[0]);
        SBK_UNROLL
        for (uint32_t v = 1; v < Turn::values; v++) {
            if (v < count) Turn::put(out + v * slots, turn.value[v]);
        }
    }
}

template <typename Sampler>
int launch_brief_draw(const Rngs &rngs, const sbk_array_job &job, const Marks &marks, void *queue) {
    const uint64_t slots = rngs.view.slots;
    const uint32_t count = job.count;
    auto kernel = draw_briefly<Sampler, false>;
    if constexpr (Sampler::uses & SBK_FOR_STREAMS) {
        using Whole = Turn<Philox, Sampler>;
        /* Enough to share a thread's set-up, but not so many that the device is left idle. */
        const uint32_t ids_a_thread =
            std::clamp<uint64_t>(slots / (4 * block_threads * rngs.device.processors), 1, 32);
        const bool is_tile = rngs.id_kind == SBK_IDS_TILE;
        const bool has_cheap_ids = is_tile ? rngs.tile.is_narrow : !rngs.pairs;
        if (rngs.is_keyed && has_cheap_ids && count <= Whole::values && slots <= INT32_MAX) {
            const TileIds::Hop hop = is_tile ? rngs.tile.longest_hop(warp_threads)
                                             : TileIds::Hop{0, warp_threads, warp_threads,
                                                            warp_threads * rngs.id_stride};
            return launch(count <= Sampler::values ? draw_once_by_id<Sampler, 1>
                                                   : draw_once_by_id<Sampler, Whole::samples>,
                          divide_up(slots, uint64_t{ids_a_thread} * hop.places) * hop.places, queue,
                          rngs, marks, hop, ids_a_thread, job.out, count, job.sampler.parameters);
        }
        if (rngs.is_keyed) kernel = draw_briefly<Sampler, true>;
    }
    return launch(kernel, slots, queue, rngs, marks, job.out, count, job.sampler.parameters);
}

} // namespace

int draw_philox_briefly(const Rngs &rngs, const sbk_array_job &job, const Marks &marks,
                        void *queue) {
    return with_sampler<Philox::uses, SBK_FUSED_KERNELS>(job.sampler.id, [&](auto sampler) {
        using Sampler = decltype(sampler);
        if (job.count > fewest_bulk_rounds * Turn<Philox, Sampler>::values) return no_such_sampler;
        return launch_brief_draw<Sampler>(rngs, job, marks, queue);
    });
}

int write_philox(const Rngs &rngs, const sbk_array_job &job, bool is_fill, void *queue) {
    const int code = is_fill ? no_such_sampler : draw_philox_briefly(rngs, job, {}, queue);
    return code == no_such_sampler ? write<Philox>(rngs, job, is_fill, queue) : code;
}

const sbk_engine philox_engine = {init_bank, skip_bank, from_bank<write_philox, false>,
                                  from_bank<write_philox, true>, nullptr};

} // namespace seedbank
