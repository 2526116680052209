/* Draw and fill with one kernel a sampler, which serves every generator of sbk_rng.
 *
 * A thread writes a stretch of one lane, the array's ends included. If it has the lane to itself
 * and no turn can stay unfinished, it also moves its slot on. Otherwise a second kernel does that,
 * which needs no sampler. */
#include "kernels/backends/cuda/engines.cuh"
#include "kernels/backends/cuda/jump_tables.cuh"
#include "kernels/backends/cuda/samplers.cuh"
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

__device__ __noinline__ sbk_recurrence jump_any(uint32_t generator, sbk_recurrence state,
                                                uint64_t words) {
    constexpr uint64_t words_worth_a_jump = 64;
    if (words >= words_worth_a_jump) return jump_by_table<Unit::words>(generator, state, words);
    SBK_NO_UNROLL
    for (; words != 0; words--) sbk_recurrence_next(generator, &state);
    return state;
}

__device__ __forceinline__ void skip_any(sbk_rng &rng, uint64_t words) {
    if (words == 0) return;
    if (sbk_is_counter(rng.generator)) {
        sbk_skip(&rng, words);
    } else {
        rng.state.recurrence = jump_any(rng.generator, rng.state.recurrence, words);
    }
}

/* The generator is looked up once for all of a sample's words. They come from `kept` if that is
 * not NULL. */
template <typename Sampler>
__device__ __forceinline__ void next_input(sbk_rng &rng, const uint32_t *kept, uint32_t *input) {
#define SBK_INPUT_CASE(constant, ...)                                                              \
    if (rng.generator == constant) {                                                               \
        if (!kept) next_outputs<constant, Sampler::words>(rng, input);                             \
        SBK_UNROLL                                                                                 \
        for (uint32_t i = 0; i < Sampler::words; i++)                                              \
            input[i] = input_of<Sampler>(constant, kept ? kept[i] : input[i]);                     \
        return;                                                                                    \
    }
    SBK_RNG_ROWS(SBK_INPUT_CASE)
#undef SBK_INPUT_CASE
    __builtin_unreachable();
}

template <typename Sampler>
struct Stretch {
    using Value = typename Sampler::Value;
    /* A counter's turn, which is held until it can leave in stores of 16 bytes. */
    static constexpr uint32_t held_values =
        SBK_TURN_SAMPLES(true, Sampler::rejects, Sampler::draws) * Sampler::values;
    static constexpr uint32_t packet_values = sizeof(uint4) / sizeof(Value);

    const Call &call;
    Value *out; /* value `index` of the lane goes to out[index * stride], from 0 up to `end` */
    uint64_t stride;
    int64_t end;
    const uint32_t *kept;
    sbk_rng rng;

    __device__ __forceinline__ sbk_sample next_sample() {
        sbk_sample sample;
        int attempts = 0;
        do {
            uint32_t input[Sampler::words];
            next_input<Sampler>(rng, Sampler::rejects ? nullptr : kept, input);
            sample = Sampler::sample(call.sampler.parameters, input);
        } while (Sampler::rejects && sample.rejected && ++attempts < SBK_MAX_ATTEMPTS);
        if (kept) kept += Sampler::words;
        return sample;
    }

    __device__ __forceinline__ void write_turn(int64_t index) {
        const uint32_t samples = Sampler::rejects ? 1 : call.turn_samples;
        Value held[held_values] = {}, *place = out + index * stride;
        const bool packs = !Sampler::rejects && samples > 1 && stride == 1 && index >= 0 &&
                           index + held_values <= end &&
                           reinterpret_cast<uintptr_t>(place) % sizeof(uint4) == 0;
        SBK_NO_UNROLL
        for (uint32_t s = 0; s < samples && index < end; s++, index += Sampler::values) {
            sbk_sample sample = next_sample();
            SBK_UNROLL
            for (uint32_t v = 0; v < held_values; v++) {
                uint32_t later = v + Sampler::values;
                held[v] = later < held_values
                              ? held[later]
                              : static_cast<Value>(sample.value[later - held_values]);
            }
            if (packs) continue;
            SBK_UNROLL
            for (uint32_t v = 0; v < Sampler::values; v++, place += stride) {
                if (index + v >= 0 && index + v < end) *place = static_cast<Value>(sample.value[v]);
            }
        }
        SBK_UNROLL
        for (uint32_t first = 0; packs && first + packet_values <= held_values;
             first += packet_values) {
            uint4 packet;
            memcpy(&packet, held + first, sizeof packet);
            *reinterpret_cast<uint4 *>(place + first) = packet;
        }
    }

    /* The thread after the last stretch gives the rest of the turn that the bank keeps. */
    __device__ __forceinline__ void run(const sbk_fill_plan &plan) {
        const Walk &walk = call.walk;
        const Cut &cut = call.cut;
        const uint64_t thread = thread_index(), workers = walk.lanes * cut.stretches;
        const uint32_t turn_values = call.turn_samples * Sampler::values,
                       turn_words = call.turn_samples * Sampler::words;
        const uint64_t round_values = (walk.control ? walk.view.slots : 1) * turn_values;
        uint64_t turns = cut.stretch_rounds;
        int64_t index;
        if (thread < workers) {
            const uint32_t stretch = cut.stretches > 1 ? thread / walk.lanes : 0,
                           strand = stretch % cut.weave;
            const uint64_t lane = thread - stretch * walk.lanes, slot = walk.slot_of(plan, lane);
            const uint64_t round = (stretch - strand) * cut.stretch_rounds + strand;
            index = round * round_values + (walk.control ? lane * turn_values : 0) + plan.shift;
            if (index >= end || sbk_is_vacant(walk.view, slot)) return;
            if (!walk.control) out += lane;
            rng = sbk_load(walk.view, walk.view.generator, slot);
            if (!Sampler::rejects) skip_any(rng, round * turn_words);
        } else {
            if (thread != workers || plan.head == 0 || walk.control->unfinished_count == 0) return;
            kept = walk.control->unfinished;
            index = -int64_t{plan.head_start}, end = plan.head, turns = 1;
        }
        SBK_NO_UNROLL
        for (; turns != 0 && index < end; turns--, index += round_values * cut.weave) {
            write_turn(index);
            if (!Sampler::rejects && cut.weave > 1)
                sbk_philox_skip(&rng.state.philox, (cut.weave - 1) * turn_words);
        }
        if (call.is_alone) sbk_store(walk.view, &rng);
    }
};

template <typename Sampler>
__global__ void __launch_bounds__(block_threads) write_stretches(Call call) {
    const Walk &walk = call.walk;
    const FillStep step(walk, Sampler::draw_values, call.turn_samples * Sampler::values,
                        call.is_alone);
    Stretch<Sampler>{call,
                     static_cast<typename Sampler::Value *>(walk.out),
                     walk.control ? 1 : walk.view.slots,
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
    const uint64_t samples = walk.control
                                 ? (plan.turns + slots - 1 - lane) / slots * call.turn_samples
                                 : divide_up(walk.count, call.sampler.values);
    if (samples == 0) return;
    const bool is_vacant = sbk_is_vacant(walk.view, slot);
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

int write_shared(const sbk_storage *storage, const sbk_array_job *job, bool is_fill, void *queue) {
    const sbk_sampler &sampler = job->sampler;
    const uint32_t turn_samples = sbk_turn_samples(storage->view.generator, &sampler);
    const uint32_t turn_values = turn_samples * sampler.values;
    const Walk walk = plan_walk(*storage, *job, is_fill, turn_values);
    const uint64_t rounds = is_fill ? divide_up(job->count / turn_values + 2, walk.view.slots)
                                    : divide_up(job->count, turn_values);

    Cut cut = sampler.rejects
                  ? Cut{}
                  : cut_rounds(*storage, walk, rounds, turn_samples * sampler.words, false);
    if (cut.stretches == 0) cut = {rounds, 1, 1, 0};
    const Call call = {walk, cut, sampler, turn_samples,
                       cut.stretches == 1 && (!is_fill || turn_values == 1)};

    constexpr uint32_t uses = SBK_FOR_STREAMS | SBK_FOR_CURAND_WORDS | SBK_FOR_CURAND_OUTPUTS;
    int code = with_sampler<uses>(sampler.id, [&](auto type) {
        return launch(write_stretches<decltype(type)>, walk.lanes * cut.stretches + 1, queue, call);
    });
    return code != 0 || call.is_alone ? code : launch(move_lanes, walk.lanes, queue, call);
}

} // namespace seedbank
