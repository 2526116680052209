/* The fused kernel with one thread, or one team, a slot. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_LANES_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_LANES_CUH

#include "kernels/backends/cuda/turn.cuh"
#include "kernels/backends/cuda/walk.cuh"

namespace seedbank {

template <typename Generator, typename Sampler, typename Source>
struct Lane {
    static constexpr uint32_t generator = Generator::number;
    using Turn = seedbank::Turn<Generator, Sampler>;
    using Value = typename Turn::Value;

    const WalkOver<Source> &walk;
    const sbk_sampler_parameters &parameters;
    Value *out; /* value `index` of the call goes to out[index * stride] */
    uint64_t stride;
    sbk_rng rng;

    __device__ __forceinline__ void whole_turn(uint64_t index, bool packed) {
        Turn turn;
        turn.draw(parameters, rng);
        turn.store(out + index * stride, stride, packed);
    }

    /* The first `samples` of a turn that an end of the array cuts. It replays the outputs in
     * `kept`, or else draws new ones and keeps them there unless that is NULL. */
    __device__ __forceinline__ void cut_turn(uint64_t index, uint32_t samples, uint32_t *kept,
                                             bool replay) {
        SBK_NO_UNROLL
        for (uint32_t s = 0; s < samples; s++) {
            uint32_t outputs[Sampler::words];
            if (!replay) next_outputs<generator, Sampler::words>(rng, outputs);
            SBK_UNROLL
            for (uint32_t i = 0; i < Sampler::words; i++) {
                if (replay) outputs[i] = kept[s * Sampler::words + i];
                if (!replay && kept) kept[s * Sampler::words + i] = outputs[i];
            }
            sbk_sample sample = Turn::sample(parameters, outputs);
            SBK_UNROLL
            for (uint32_t v = 0; v < Sampler::values; v++, index++) {
                /* An index before the start has wrapped round, and so fails this test too. */
                if (index < walk.count) out[index * stride] = static_cast<Value>(sample.value[v]);
            }
        }
    }

    /* The thread that may keep a new unfinished turn finishes the old one, so the two cannot race.
     */
    __device__ __forceinline__ void hand_over(const sbk_fill_plan &plan, uint64_t lane,
                                              bool draws) {
        if (plan.head == 0 && plan.used_after == 0) return;
        if (lane != (plan.turns ? (plan.turns - 1) % walk.view.slots : 0)) return;
        sbk_control *control = walk.control;
        if (plan.head != 0 && control->unfinished_count != 0)
            cut_turn(-uint64_t{plan.head_start}, Turn::samples, control->unfinished, true);
        if (plan.turns != 0) control->unfinished_count = draws ? Turn::words : 0;
    }

    __device__ __forceinline__ void run(const sbk_fill_plan &plan, uint64_t lane, uint32_t member) {
        const bool is_fill = walk.is_fill;
        const uint64_t slot = walk.slot_of(plan, lane);
        const bool draws =
            lane < walk.lanes && (!is_fill || lane < plan.turns) && !walk.is_vacant(slot);
        if (draws) rng = walk.load(generator, slot);

        const int64_t count = walk.count, step = (is_fill ? walk.view.slots : 1) * Turn::values;
        int64_t index = (is_fill ? lane : 0) * Turn::values + plan.shift, end = count;
        if (!is_counter<generator> && walk.team_log2 != 0) {
            __syncthreads(); /* all have read the state that one will store */
            index += member * walk.member_rounds * step;
            if (member != 0 && index >= count) return;
            if (member + 1 != 1U << walk.team_log2)
                end = min(index + walk.member_rounds * step, count);
            if (draws) Generator::skip(rng, member * walk.member_rounds * Turn::words);
        }
        if (Turn::values > 1 && walk.control && end == count) hand_over(plan, lane, draws);
        if (!draws) return;

        const bool packed = Turn::can_pack(out + index * stride, stride);
        uint32_t before_bulk = walk.bulk_rounds != 0 ? walk.lead_rounds : 0;
        SBK_NO_UNROLL
        for (; index < end; index += step) {
            if constexpr (Generator::binary_words != 0 && Turn::unroll > 1) {
                /* With few threads and steps this short, only neighbouring turns can hide each
                 * other's latency. */
                while (before_bulk == 0 && index >= 0 && index + Turn::unroll * step < end) {
                    SBK_UNROLL
                    for (int i = 0; i < Turn::unroll; i++, index += step) whole_turn(index, packed);
                }
            }
            if (Turn::values == 1 || (index >= 0 && index + Turn::values <= count)) {
                whole_turn(index, packed);
            } else {
                bool keeps = walk.control && index + Turn::values > count;
                uint32_t samples =
                    is_fill ? Turn::samples : divide_up(count - index, Sampler::values);
                cut_turn(index, samples, keeps ? walk.control->unfinished : nullptr, false);
            }
            if (before_bulk != 0 && --before_bulk == 0) {
                Generator::skip(rng, walk.bulk_rounds * Turn::words);
                index += walk.bulk_rounds * step;
            }
        }
        wait_for_previous_kernel(); /* the bulk may still be reading the bank */
        if (end == count) walk.store(rng);
    }
};

/* A short fill lasts as long as one thread takes over its instructions and loads, so the usual kind
 * has a way of its own. It gives up, having done nothing, if the fill stands inside a turn. */
template <typename Generator, typename Sampler>
__device__ __forceinline__ bool fill_plainly(const BankWalk &walk,
                                             const sbk_sampler_parameters &parameters) {
    using Turn = seedbank::Turn<Generator, Sampler>;
    sbk_view view = walk.view;
    view.ids = nullptr;
    const uint32_t slots = view.slots, turns = static_cast<uint32_t>(walk.count) / Turn::values;
    const sbk_fill_position position = walk.control->fill;
    const uint32_t first = position.next_slot;
    const uint32_t team_log2 = is_counter<Generator::number> ? 0 : walk.team_log2;
    const uint32_t width = blockDim.x >> team_log2;
    const uint32_t thread = blockIdx.x * width + (threadIdx.x & (width - 1));
    uint32_t turn = thread;
    sbk_rng rng;
    if (turns >= slots) {
        /* Every slot takes part, so its state need not wait for the position. */
        rng = sbk_load(view, Generator::number, min(thread, slots - 1));
        turn = thread >= slots ? turns : thread - first + (thread < first ? slots : 0);
    } else {
        const uint32_t slot = first + min(thread, turns);
        rng = sbk_load(view, Generator::number, slot < slots ? slot : slot - slots);
    }
    if (position.used != 0) return false;

    uint32_t ticket = UINT32_MAX;
    if (walk.slots_passed != 0 || team_log2 != 0)
        __syncthreads(); /* all have read what will move */
    if (walk.slots_passed != 0 && threadIdx.x == 0)
        ticket = atomicInc(&walk.control->readers, gridDim.x - 1);
    uint32_t end = turns;
    if (team_log2 != 0) {
        const uint32_t member = (threadIdx.x << team_log2) / block_threads;
        turn += member * walk.member_rounds * slots;
        if (member + 1 != 1U << team_log2) end = min(turn + walk.member_rounds * slots, turns);
        Generator::skip(rng, member * walk.member_rounds * Turn::words);
    }
    if (turn < end) {
        auto *out = static_cast<typename Turn::Value *>(walk.out);
        const auto write = [&] {
            Turn values;
            values.draw(parameters, rng);
            values.store(out + turn * Turn::values, 1, true);
            turn += slots;
        };
        while (Turn::unroll > 1 && turn + (Turn::unroll - 1) * slots < end) {
            SBK_UNROLL
            for (int i = 0; i < Turn::unroll; i++) write();
        }
        SBK_NO_UNROLL
        while (turn < end) write();
        if (end == turns) sbk_store(view, &rng);
    }
    if (ticket == gridDim.x - 1) {
        const uint32_t next = first + walk.slots_passed;
        walk.control->fill.next_slot = next < slots ? next : next - slots;
    }
    return true;
}

template <typename Generator, typename Sampler, typename Source>
__global__ void __launch_bounds__(block_threads)
    walk_lanes(WalkOver<Source> walk, sbk_sampler_parameters parameters) {
    using Lane = seedbank::Lane<Generator, Sampler, Source>;
    if constexpr (std::is_same_v<Source, BankRngs>) {
        if (__builtin_expect(walk.is_plain && fill_plainly<Generator, Sampler>(walk, parameters),
                             1))
            return;
    }
    const uint32_t width = blockDim.x >> walk.team_log2;
    const uint64_t lane = uint64_t{blockIdx.x} * width + (threadIdx.x & (width - 1));
    const FillStep step(walk, Sampler::draw_values, Lane::Turn::values);
    auto *out = static_cast<typename Lane::Value *>(walk.out) + (walk.is_fill ? 0 : lane);
    Lane{walk, parameters, out, walk.is_fill ? 1 : walk.view.slots,
         sbk_blank_rng(Generator::number, 0)}
        .run(step.plan, lane, (threadIdx.x << walk.team_log2) / block_threads);
    wait_for_previous_kernel();
    step.finish(walk);
}

} // namespace seedbank

#endif
