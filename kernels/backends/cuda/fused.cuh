/* Draw and fill with kernels that are compiled for one generator and one sampler. A Generator has
 *
 *   number                       its constant
 *   uses                         which of the samplers with SBK_FUSED_KERNELS it is compiled with
 *   cycle                        the steps that bring its words back to their registers
 *   binary_words                 the words of its state that are linear over GF(2), if any
 *   skip(rng, words)
 *   write_bulk<Sampler>(walk, cut, parameters, queue)
 *
 * The bulk's kernel has a thread for each stretch, writes whole turns only, and leaves the bank
 * alone. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_FUSED_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_FUSED_CUH

#include "kernels/backends/cuda/engines.cuh"
#include "kernels/backends/cuda/lanes.cuh"

namespace seedbank {

constexpr uint32_t small_block = 2 * warp_threads;

/* Where a lane's turn in one round of the bulk comes from and goes to. */
template <typename Turn>
struct BulkStart {
    uint64_t slot, stride, round_step;
    typename Turn::Value *out;

    template <typename Source>
    __device__ __forceinline__ BulkStart(const WalkOver<Source> &walk, uint32_t lane,
                                         uint64_t round) {
        sbk_fill_plan plan = {};
        if (walk.control)
            plan = sbk_plan_fill(walk.control->fill, walk.tag, Turn::draw_values, Turn::values,
                                 UINT32_MAX);
        slot = walk.slot_of(plan, lane);
        stride = walk.is_fill ? 1 : walk.lanes;
        round_step = walk.lanes * Turn::values;
        out = static_cast<typename Turn::Value *>(walk.out) + plan.shift +
              (walk.lead_rounds + round) * round_step +
              uint64_t{lane} * (walk.is_fill ? Turn::values : 1);
    }
};

/* Teams store a sector at a time, which is fast only while the array fits in the cache. */
template <typename Generator>
bool suits_teams(const Walk &walk, const Cut &cut, uint64_t bytes) {
    constexpr uint64_t most_bytes = 16 << 20;
    return !is_counter<Generator::number> && cut.stretches <= block_threads / lanes_a_sector &&
           bytes * (walk.is_fill ? 1 : walk.lanes) <= most_bytes;
}

/* Its numbers must fit 32 bits, with room for a few rounds more. */
template <typename Turn>
bool is_plain_fill(const Walk &walk) {
    return walk.control && !walk.view.ids && walk.bulk_rounds == 0 &&
           (walk.count | walk.view.slots) >> 28 == 0 && walk.count % Turn::values == 0 &&
           reinterpret_cast<uintptr_t>(walk.out) % Turn::store_bytes == 0;
}

template <typename Generator, typename Sampler>
int write_fused(const Rngs &rngs, const sbk_array_job &job, bool is_fill, void *queue) {
    using Turn = seedbank::Turn<Generator, Sampler>;
    Walk walk = plan_walk(rngs, job, is_fill, Turn::values);
    uint64_t turns = job.count / Turn::values;
    uint64_t whole_rounds = is_fill && turns != 0 ? (turns - 1) / walk.view.slots : turns;
    Shape shape = walk.lanes;
    if (whole_rounds > fewest_bulk_rounds) {
        /* A narrow bank's bulk should start on a sector too. */
        if (!is_counter<Generator::number> && walk.lanes < lanes_a_sector)
            walk.lead_rounds = lanes_a_sector;
        constexpr bool is_cheap =
            Sampler::values == 1 && 4 * Sampler::words == sizeof(typename Turn::Value);
        const Cut cut = cut_rounds(walk, whole_rounds - walk.lead_rounds, Turn::words, is_cheap);
        if (cut.stretches != 0 && suits_teams<Generator>(walk, cut, turns * Turn::bytes)) {
            walk.team_log2 = 31 - __builtin_clz(2 * cut.stretches - 1);
            walk.member_rounds = cut.stretch_rounds;
            shape = walk.lanes << walk.team_log2;
        } else if (cut.stretches != 0) {
            walk.bulk_rounds = whole_rounds - walk.lead_rounds;
            int code =
                Generator::template write_bulk<Sampler>(walk, cut, job.sampler.parameters, queue);
            if (code != 0) return code;
            shape.starts_early = is_hopper(rngs.device);
        }
    }
    /* Few lanes, in small blocks, reach more multiprocessors. */
    if (walk.team_log2 == 0 && walk.lanes <= rngs.device.processors * small_block)
        shape.block = small_block;
    const sbk_sampler_parameters &parameters = job.sampler.parameters;
    if constexpr (is_counter<Generator::number> && (Sampler::uses & SBK_FOR_STREAMS) != 0) {
        if (rngs.is_keyed)
            return launch(walk_lanes<Generator, Sampler, Rngs>, shape, queue, walk, parameters);
    }
    walk.is_plain = is_plain_fill<Turn>(walk), walk.slots_passed = turns % walk.view.slots;
    return launch(walk_lanes<Generator, Sampler, BankRngs>, shape, queue, over_bank(walk),
                  parameters);
}

template <typename Generator>
int write(const Rngs &rngs, const sbk_array_job &job, bool is_fill, void *queue) {
    if (job.sampler.rejects) return write_rejecting(rngs, job, is_fill, queue);
    int code = with_sampler<Generator::uses, SBK_FUSED_KERNELS>(job.sampler.id, [&](auto sampler) {
        return write_fused<Generator, decltype(sampler)>(rngs, job, is_fill, queue);
    });
    return code == no_such_sampler ? write_shared(rngs, job, is_fill, queue) : code;
}

} // namespace seedbank

#endif
