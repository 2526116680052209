/* Draw and fill with the samplers that never reject. Each kernel serves every generator of sbk_rng.
 *
 * A thread writes a stretch of one lane, the array's ends included. If it has the lane to itself
 * and no turn can stay unfinished, it also moves its slot on. Otherwise a second kernel does that,
 * which needs no sampler. */
#include "kernels/backends/cuda/any_generator.cuh"
#include "kernels/backends/cuda/engines.cuh"
#include "kernels/backends/cuda/walk.cuh"

namespace seedbank {
namespace {

struct Call {
    Walk walk;
    Cut cut;
    sbk_sampler sampler;
    uint32_t turn_samples;
    bool is_alone; /* there is no second kernel */
};

/* Goes in groups of four draws, to spread the cost of serving any generator. A group is one turn of
 * a counter, and several of a recurrence. */
template <typename Sampler>
struct Stretch {
    using Value = typename Sampler::Value;
    static constexpr uint32_t group = SBK_TURN_SAMPLES(true, false, Sampler::draws);
    static constexpr uint32_t words = Sampler::words, values = Sampler::values;

    const Call &call;
    Value *out; /* value `index` of the lane goes to out[index * stride], from 0 up to `end` */
    uint64_t stride, sample_step;
    int64_t end;
    const uint32_t *kept;
    sbk_rng rng;

    __device__ __forceinline__ void store_whole(Value *place, const Value *made,
                                                bool packed) const {
        if (packed) {
            SBK_UNROLL
            for (uint32_t first = 0; first < group * values;
                 first += sizeof(uint4) / sizeof(Value)) {
                uint4 packet;
                memcpy(&packet, made + first, sizeof packet);
                /* Several packets of a thread share sectors, which the cache must put together. */
                if constexpr (group * values * sizeof(Value) == sizeof packet) {
                    __stcs(reinterpret_cast<uint4 *>(place + first), packet);
                } else {
                    *reinterpret_cast<uint4 *>(place + first) = packet;
                }
            }
            return;
        }
        SBK_UNROLL
        for (uint32_t i = 0; i < group * values; i++)
            place[(i / values * sample_step + i % values) * stride] = made[i];
    }

    /* Groups that lie inside the stretch and the array. Returns how many samples are left. */
    __device__ __forceinline__ uint64_t write_groups(int64_t &index, uint64_t samples,
                                                     uint64_t group_step) {
        const int64_t last = end - static_cast<int64_t>((group - 1) * sample_step + values);
        if (index > last) return samples;
        uint32_t groups = min(samples / group, uint64_t{UINT32_MAX});
        if (groups * group_step > static_cast<uint64_t>(last - index))
            groups = min(uint64_t{groups}, (last - index) / group_step + 1);
        Value *place = out + index * stride;
        const uint64_t place_step = group_step * stride;
        const bool packed =
            stride == 1 && sample_step == values &&
            (reinterpret_cast<uintptr_t>(place) | place_step * sizeof(Value)) % sizeof(uint4) == 0;
        samples -= uint64_t{groups} * group, index += groups * group_step;
        SBK_NO_UNROLL
        for (; groups != 0; groups--, place += place_step) {
            uint32_t input[group * words];
            Value made[group * values];
            next_input<Sampler, group>(rng, nullptr, input);
            Sampler::choose(call.sampler.id, [&](auto own) {
                SBK_UNROLL
                for (uint32_t s = 0; s < group; s++) {
                    const sbk_sample sample =
                        own.sample(call.sampler.parameters, input + s * words);
                    SBK_UNROLL
                    for (uint32_t v = 0; v < values; v++) made[s * values + v] = sample.value[v];
                }
            });
            store_whole(place, made, packed);
            pass_other_stretches();
        }
        return samples;
    }

    /* Up to a group that either end cuts. */
    __device__ __forceinline__ void write_cut(int64_t index, uint32_t samples) {
        SBK_NO_UNROLL
        for (; samples != 0 && index < end; samples--, index += sample_step) {
            uint32_t input[words];
            next_input<Sampler>(rng, kept, input);
            if (kept) kept += words;
            const sbk_sample sample = Sampler::sample(call.sampler, input);
            SBK_UNROLL
            for (uint32_t v = 0; v < values; v++) {
                if (index + v >= 0 && index + v < end) out[(index + v) * stride] = sample.value[v];
            }
        }
    }

    __device__ __forceinline__ void pass_other_stretches() {
        if (call.cut.interleave > 1)
            sbk_philox_skip(&rng.state.philox, (call.cut.interleave - 1) * group * words);
    }

    /* The thread after the last stretch gives the rest of the turn that the bank keeps. */
    __device__ __forceinline__ void run(const sbk_fill_plan &plan) {
        const Walk &walk = call.walk;
        const Cut &cut = call.cut;
        const uint64_t thread = thread_index(), workers = walk.lanes * cut.stretches;
        const uint32_t turn_values = call.turn_samples * values;
        const uint64_t round_values = (walk.is_fill ? walk.view.slots : 1) * turn_values;
        sample_step = call.turn_samples == 1 ? round_values : values;
        const uint64_t group_step =
            call.turn_samples == 1 ? group * round_values : round_values * cut.interleave;
        uint64_t samples = cut.stretch_rounds * call.turn_samples;
        int64_t index;
        if (thread < workers) {
            const uint32_t stretch = cut.stretches > 1 ? thread / walk.lanes : 0;
            const uint32_t rank = cut.interleave > 1 ? stretch % cut.interleave : 0;
            const uint64_t lane = thread - stretch * walk.lanes, slot = walk.slot_of(plan, lane);
            const uint64_t round = (stretch - rank) * cut.stretch_rounds + rank;
            index = round * round_values + (walk.is_fill ? lane * turn_values : 0) + plan.shift;
            if (index >= end || walk.is_vacant(slot)) return;
            if (!walk.is_fill) out += lane;
            rng = walk.load(walk.view.generator, slot);
            skip_any(rng, round * call.turn_samples * words);
        } else {
            if (thread != workers || plan.head == 0 || walk.control->unfinished_count == 0) return;
            kept = walk.control->unfinished;
            index = -int64_t{plan.head_start}, end = plan.head, samples = call.turn_samples;
        }
        SBK_NO_UNROLL
        while (samples != 0 && index < end) {
            if (index >= 0) samples = write_groups(index, samples, group_step);
            const uint32_t cut_samples = min(samples, uint64_t{group});
            write_cut(index, cut_samples);
            pass_other_stretches();
            samples -= cut_samples, index += group_step;
        }
        if (call.is_alone) walk.store(rng);
    }
};

template <typename Sampler>
__global__ void __launch_bounds__(block_threads, 4) write_stretches(Call call) {
    const Walk &walk = call.walk;
    const FillStep step(walk, Sampler::draw_values, call.turn_samples * Sampler::values,
                        call.is_alone);
    Stretch<Sampler>{call,
                     static_cast<typename Sampler::Value *>(walk.out),
                     walk.is_fill ? 1 : walk.view.slots,
                     0,
                     static_cast<int64_t>(walk.count),
                     nullptr,
                     sbk_blank_rng(walk.view.generator, SBK_NO_SLOT)}
        .run(step.plan);
    step.finish(walk);
}

__device__ __forceinline__ void move_lane(const Call &call, const sbk_fill_plan &plan,
                                          uint64_t lane) {
    const Walk &walk = call.walk;
    const uint64_t slots = walk.view.slots, slot = walk.slot_of(plan, lane);
    const uint64_t samples = walk.is_fill
                                 ? (plan.turns + slots - 1 - lane) / slots * call.turn_samples
                                 : divide_up(walk.count, call.sampler.values);
    if (samples == 0) return;
    const bool is_vacant = walk.is_vacant(slot);
    const bool keeps = plan.used_after != 0 && lane == (plan.turns - 1) % slots;
    const uint32_t kept_words = keeps && !is_vacant ? call.turn_samples * call.sampler.words : 0;
    if (keeps) walk.control->unfinished_count = kept_words;
    if (is_vacant) return;

    sbk_rng rng = sbk_load(walk.view, walk.view.generator, slot);
    skip_any(rng, samples * call.sampler.words - kept_words);
    SBK_NO_UNROLL
    for (uint32_t i = 0; i < kept_words; i++) walk.control->unfinished[i] = sbk_output(&rng);
    sbk_store(walk.view, &rng);
}

__global__ void __launch_bounds__(block_threads) move_lanes(Call call) {
    const FillStep step(call.walk, call.sampler.draw_values,
                        call.turn_samples * call.sampler.values);
    if (thread_index() < call.walk.lanes) move_lane(call, step.plan, thread_index());
    step.finish(call.walk);
}

} // namespace

int write_shared(const Rngs &rngs, const sbk_array_job &job, bool is_fill, void *queue) {
    const sbk_sampler &sampler = job.sampler;
    const uint32_t turn_samples = sbk_turn_samples(rngs.view.generator, &sampler);
    const uint32_t turn_values = turn_samples * sampler.values;
    const Walk walk = plan_walk(rngs, job, is_fill, turn_values);
    const uint64_t rounds = is_fill ? divide_up(job.count / turn_values + 2, walk.view.slots)
                                    : divide_up(job.count, turn_values);

    Cut cut = cut_rounds(walk, rounds, turn_samples * sampler.words, false);
    if (cut.stretches == 0) cut = {rounds, 1, 1, 0};
    const Call call = {walk, cut, sampler, turn_samples,
                       rngs.is_keyed || (cut.stretches == 1 && (!is_fill || turn_values == 1))};

    int code =
        with_sampler<rng_uses, 0, SBK_REJECTS | SBK_FUSED_KERNELS>(sampler.id, [&](auto type) {
            return launch(write_stretches<KernelOf<decltype(type)>>, walk.lanes * cut.stretches + 1,
                          queue, call);
        });
    return code != 0 || call.is_alone ? code : launch(move_lanes, walk.lanes, queue, call);
}

} // namespace seedbank
