/* Draw and fill on the GPU, for the generators of sbk_rng. */
#ifndef SEEDBANK_KERNELS_CUDA_ARRAYS_CUH
#define SEEDBANK_KERNELS_CUDA_ARRAYS_CUH

#include "kernels/cuda/engines.cuh"
#include "kernels/cuda/jump_tables.cuh"
#include "kernels/cuda/turn.cuh"
#include "kernels/cuda/walk.cuh"

namespace seedbank {

/* What one thread does. */
template <uint32_t generator, typename Sampler>
struct Stretch {
    using Turn = seedbank::Turn<generator, Sampler>;
    using Value = typename Turn::Value;
    static constexpr bool may_be_cut = Turn::values > 1;

    const Walk &walk;
    const sbk_sampler_parameters &parameters;
    sbk_rng rng;

    /* The first `samples` of a turn that an end of the array cuts, where value `index` of the call
     * goes to out[index * stride]. It replays the outputs in `kept`, or else draws new ones and
     * keeps them there unless that is NULL. */
    __device__ __forceinline__ void cut_turn(Value *out, uint64_t stride, uint64_t index,
                                             uint32_t samples, uint32_t *kept, bool replay) {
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

    __device__ __forceinline__ void pass_other_stretches() {
        if (generator == SBK_PHILOX && walk.weave > 1)
            sbk_skip(&rng, (walk.weave - 1) * Turn::words);
    }

    __device__ __forceinline__ void whole_turns(Value *out, uint64_t stride, uint64_t turns) {
        /* Five steps bring XORWOW's words back to their registers. */
        constexpr int unroll =
            generator == SBK_XORWOW && Turn::words <= 2 && !(Sampler::flags & SBK_REJECTS) ? 5 : 1;
        uint64_t step = walk.view.slots * walk.weave * Turn::values;
        bool packed = stride == 1 && reinterpret_cast<uintptr_t>(out) % Turn::store_bytes == 0;
#pragma unroll unroll
        for (; turns != 0; turns--, out += step) {
            Turn turn(rng, parameters);
            if (Turn::values == 1 || packed) {
                turn.store_packed(out);
            } else {
                turn.store_apart(out, stride);
            }
            pass_other_stretches();
        }
    }

    __device__ __forceinline__ void run(const sbk_fill_plan &plan, uint64_t lane,
                                        uint64_t stretch) {
        const bool is_fill = walk.control != nullptr;
        const uint64_t slots = walk.view.slots;
        const uint32_t weave = generator == SBK_PHILOX ? walk.weave : 1;
        const uint32_t draw_remainder =
            static_cast<uint32_t>(walk.count - walk.sure_rounds * Turn::values);

        /* This thread takes `turns` of the lane's rounds: `round`, round + weave, and so on. */
        uint64_t lane_rounds =
            is_fill ? rounds_of_lane(walk, plan, lane) : walk.sure_rounds + (draw_remainder != 0);
        uint64_t strand = weave > 1 ? stretch % weave : 0;
        uint64_t round = (stretch - strand) * walk.stretch_rounds + strand;
        uint64_t turns = round < lane_rounds ? lane_rounds - round : 0;
        if (weave > 1) turns = divide_up(turns, weave);
        if (stretch + weave < walk.stretches) turns = min(turns, walk.stretch_rounds);
        uint64_t last_round = round + (turns - 1) * weave;
        bool ends_array = turns != 0 && (is_fill ? last_round * slots + lane + 1 == plan.turns
                                                 : last_round + 1 == lane_rounds);

        uint64_t slot = slot_of_lane(walk, plan, lane);
        bool draws = turns != 0 && !sbk_is_vacant(walk.view, slot);
        if (draws) {
            rng = sbk_load(walk.view, generator, slot);
            if (round != 0) skip_words<generator>(rng, round * Turn::words);
        }

        Value *out = static_cast<Value *>(walk.out) + (is_fill ? 0 : lane);
        uint64_t stride = is_fill ? 1 : slots;
        uint64_t index = (is_fill ? round * slots + lane : round) * Turn::values + plan.shift;
        uint64_t index_step = (is_fill ? slots : 1) * weave * Turn::values;
        uint32_t *kept = is_fill ? walk.control->unfinished : nullptr;
        bool end_is_cut =
            may_be_cut && ends_array && (is_fill ? plan.used_after : draw_remainder) != 0;
        turns -= end_is_cut;

        if (may_be_cut && is_fill) {
            /* The thread that may keep a new unfinished turn reads the old one, so they cannot
             * race. */
            bool is_first = lane == 0 && stretch == 0;
            bool replays = plan.head != 0 && (plan.turns ? ends_array : is_first) &&
                           walk.control->unfinished_count != 0;
            bool start_is_cut = plan.shift < 0 && is_first && draws && turns != 0;
            if (replays || start_is_cut) {
                cut_turn(out, 1, replays ? -uint64_t{plan.head_start} : index, Turn::samples,
                         replays ? kept : nullptr, replays);
            }
            if (start_is_cut) {
                pass_other_stretches();
                index += index_step, turns--;
            }
            if (end_is_cut) walk.control->unfinished_count = draws ? Turn::words : 0;
        }
        if (!draws) return;

        whole_turns(out + index * stride, stride, turns);
        if (end_is_cut) {
            uint32_t samples = is_fill ? Turn::samples : divide_up(draw_remainder, Sampler::values);
            cut_turn(out, stride, index + turns * index_step, samples, kept, false);
        }
        if (walk.stretches == 1) sbk_store(walk.view, &rng);
    }
};

template <uint32_t generator, typename Sampler>
__global__ void __launch_bounds__(block_threads)
    write_array(Walk walk, sbk_sampler_parameters parameters) {
    sbk_fill_plan plan = {};
    if (walk.control) {
        plan = read_plan(walk, Turn<generator, Sampler>::values);
        if (walk.stretches == 1 && is_last_reader(walk))
            walk.control->fill = sbk_position_after(plan, walk.tag, walk.view.slots);
    }
    uint64_t stretch = walk.stretches > 1 ? thread_index() / walk.lanes : 0;
    uint64_t lane = thread_index() - stretch * walk.lanes;
    if (lane >= walk.lanes || stretch >= walk.stretches) return;
    Stretch<generator, Sampler>{walk, parameters, sbk_blank_rng(generator, 0)}.run(plan, lane,
                                                                                   stretch);
}

/* Moves the bank past what the stretches wrote. A draw has taken `words` from every slot. */
template <uint32_t generator>
__global__ void move_past(Walk walk, uint64_t words) {
    uint64_t slot = thread_index();
    bool is_lane = slot < walk.lanes;
    if (walk.control) {
        sbk_fill_plan plan = read_plan(walk, walk.turn_values);
        if (is_last_reader(walk))
            walk.control->fill = sbk_position_after(plan, walk.tag, walk.view.slots);
        words = rounds_of_lane(walk, plan, slot) * walk.turn_words;
        slot = slot_of_lane(walk, plan, slot);
    }
    if (!is_lane) return;
    if constexpr (generator == SBK_PHILOX) {
        static_cast<uint64_t *>(walk.view.states)[slot] += words;
    } else {
        sbk_rng rng = sbk_load(walk.view, generator, slot);
        skip_words<generator>(rng, words);
        sbk_store(walk.view, &rng);
    }
}

template <uint32_t generator, bool is_fill>
int write(const sbk_storage *storage, const sbk_array_job *job, void *queue) {
    const sbk_sampler &sampler = job->sampler;
    Walk walk = plan_walk(*storage, *job, is_fill);
    int code = with_sampler<generator>(sampler.id, [&](auto type) {
        return launch(write_array<generator, decltype(type)>, walk.lanes * walk.stretches, queue,
                      walk, sampler.parameters);
    });
    if (code != 0 || walk.stretches == 1) return code;
    return launch(move_past<generator>, walk.lanes, queue, walk,
                  divide_up(job->count, sampler.values) * sampler.words);
}

template <uint32_t generator>
constexpr sbk_engine rng_engine() {
    return {init_bank, skip_bank, write<generator, false>, write<generator, true>, nullptr};
}

} // namespace seedbank

#endif
