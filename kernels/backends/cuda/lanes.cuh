/* The kernels with one thread a slot. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_LANES_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_LANES_CUH

#include "kernels/backends/cuda/jump_tables.cuh"
#include "kernels/backends/cuda/turn.cuh"
#include "kernels/backends/cuda/walk.cuh"

namespace seedbank {

template <uint32_t generator, typename Sampler>
struct Lane {
    using Turn = seedbank::Turn<generator, Sampler>;
    using Value = typename Turn::Value;

    const Walk &walk;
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

    __device__ __forceinline__ void run(const sbk_fill_plan &plan, uint64_t lane) {
        const bool is_fill = walk.control != nullptr;
        const uint64_t slot = walk.slot_of(plan, lane);
        const bool draws = (!is_fill || lane < plan.turns) && !sbk_is_vacant(walk.view, slot);
        if (draws) rng = sbk_load(walk.view, generator, slot);
        if (Turn::values > 1 && is_fill) hand_over(plan, lane, draws);
        if (!draws) return;

        const int64_t count = walk.count, step = (is_fill ? walk.view.slots : 1) * Turn::values;
        int64_t index = (is_fill ? lane : 0) * Turn::values + plan.shift;
        const bool packed = Turn::can_pack(out + index * stride, stride);
        uint32_t before_bulk = walk.bulk_rounds != 0 ? walk.lead_rounds : 0;
        SBK_NO_UNROLL
        for (; index < count; index += step) {
            if constexpr (generator == SBK_XORWOW && Turn::unroll > 1) {
                /* With few threads, only neighbouring turns can hide each other's latency. */
                while (before_bulk == 0 && index >= 0 && index + Turn::unroll * step < count) {
                    SBK_UNROLL
                    for (int i = 0; i < Turn::unroll; i++, index += step) whole_turn(index, packed);
                }
            }
            if (Turn::values == 1 || (index >= 0 && index + Turn::values <= count)) {
                whole_turn(index, packed);
            } else {
                bool keeps = is_fill && index + Turn::values > count;
                uint32_t samples =
                    is_fill ? Turn::samples : divide_up(count - index, Sampler::values);
                cut_turn(index, samples, keeps ? walk.control->unfinished : nullptr, false);
            }
            if (!(Sampler::flags & SBK_REJECTS) && before_bulk != 0 && --before_bulk == 0) {
                skip_words<generator>(rng, walk.bulk_rounds * Turn::words);
                index += walk.bulk_rounds * step;
            }
        }
        wait_for_previous_kernel(); /* the bulk may still be reading the bank */
        sbk_store(walk.view, &rng);
    }
};

template <uint32_t generator, typename Sampler>
__global__ void __launch_bounds__(block_threads)
    walk_lanes(Walk walk, sbk_sampler_parameters parameters) {
    using Lane = seedbank::Lane<generator, Sampler>;
    const uint64_t lane = thread_index();
    sbk_fill_plan plan = {};
    uint32_t ticket = UINT32_MAX;
    if (walk.control) {
        /* Each block reads where the fill stands and then takes a ticket, so the one with the last
         * ticket may move it on. It does that last, so as not to wait for the ticket. */
        __shared__ sbk_fill_position position;
        if (threadIdx.x == 0) position = walk.control->fill;
        __syncthreads();
        plan = sbk_plan_fill(position, walk.tag, Lane::Turn::values, walk.count);
        if (threadIdx.x == 0) ticket = atomicInc(&walk.control->readers, gridDim.x - 1);
    }
    if (lane < walk.lanes) {
        auto *out = static_cast<typename Lane::Value *>(walk.out) + (walk.control ? 0 : lane);
        Lane{walk, parameters, out, walk.control ? 1 : walk.view.slots, sbk_blank_rng(generator, 0)}
            .run(plan, lane);
    }
    wait_for_previous_kernel();
    if (ticket == gridDim.x - 1)
        walk.control->fill = sbk_position_after(plan, walk.tag, walk.view.slots);
}

/* A few values from each of many Philox slots. With so little to do in a thread, a lane's set-up
 * and registers would leave the memory idle. */
template <typename Sampler>
__global__ void __launch_bounds__(block_threads)
    draw_briefly(sbk_view view, void *array, uint32_t count, sbk_sampler_parameters parameters) {
    using Turn = seedbank::Turn<SBK_PHILOX, Sampler>;
    uint64_t slot = thread_index();
    if (slot >= view.slots || sbk_is_vacant(view, slot)) return;
    sbk_rng rng = sbk_load(view, SBK_PHILOX, slot);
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

} // namespace seedbank

#endif
