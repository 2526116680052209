/* What one thread of a draw or a fill does. */
#ifndef SEEDBANK_KERNELS_CUDA_STRETCH_CUH
#define SEEDBANK_KERNELS_CUDA_STRETCH_CUH

#include "kernels/cuda/jump_tables.cuh"
#include "kernels/cuda/turn.cuh"
#include "kernels/cuda/walk.cuh"

namespace seedbank {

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

    __device__ __forceinline__ uint64_t turn_step() const {
        return walk.view.slots * walk.weave * Turn::values;
    }

    template <int unroll, typename Count, typename Draw>
    __device__ __forceinline__ void store_turns(Value *out, uint64_t stride, Count turns,
                                                Draw draw) {
        const uint64_t step = turn_step();
        const bool packed = Turn::can_pack(out, stride);
#pragma unroll unroll
        for (; turns != 0; turns--, out += step) {
            Turn turn;
            draw(turn);
            if (packed) {
                turn.store_packed(out);
            } else {
                turn.store_apart(out, stride);
            }
        }
    }

    __device__ __forceinline__ void plain_turns(Value *out, uint64_t stride, uint64_t turns) {
        /* Five steps bring XORWOW's words back to their registers, and three MRG32k3a's. */
        constexpr bool is_short = Turn::words <= 2 && !(Sampler::flags & SBK_REJECTS);
        constexpr int unroll = !is_short ? 1 : generator == SBK_XORWOW ? 5 : 3;
        store_turns<unroll>(out, stride, turns, [&](Turn &turn) {
            turn.draw(parameters, rng);
            pass_other_stretches();
        });
    }

    __device__ __forceinline__ void philox_turns(Value *out, uint64_t stride, uint64_t turns) {
        constexpr uint32_t turn_blocks = Turn::words / 4;
        sbk_philox &state = rng.state.philox;
        const uint64_t blocks = turns * walk.weave * turn_blocks;
        if (!PhiloxRun::covers(state, blocks)) return plain_turns(out, stride, turns);
        PhiloxRun run(state);
        const uint32_t gap = (walk.weave - 1) * turn_blocks;
        store_turns<1>(out, stride, static_cast<uint32_t>(turns),
                       [&](Turn &turn) { turn.draw(parameters, run, gap); });
        state.next_block += blocks;
    }

    /* In a narrow bank each thread would store to a cache line of its own. So, for as long as all
     * of a warp has turns enough, they go to shared memory in the array's order and leave together.
     */
    __device__ __forceinline__ void recurrence_turns(Value *out, uint64_t stride, uint64_t turns,
                                                     bool in_step) {
        extern __shared__ uint4 tiles[];
        constexpr uint32_t tile_turns = tile_bytes / Turn::bytes;
        const uint32_t lanes = static_cast<uint32_t>(walk.lanes),
                       thread = threadIdx.x % warp_threads;
        const uint32_t members = walk.warp_stretches * lanes,
                       mask = UINT32_MAX >> (warp_threads - members) % warp_threads;
        const uint32_t length = tile_turns * lanes * Turn::values,
                       pitch = length + Turn::store_bytes / sizeof(Value);
        Value *tile = reinterpret_cast<Value *>(tiles + threadIdx.x / warp_threads *
                                                            (warp_tile_bytes / sizeof(uint4)));
        /* A fill's lanes lie a turn apart, and a draw's side by side. */
        const uint32_t lane_step = walk.control ? Turn::values : 1;
        Value *own = members ? tile + thread / lanes * pitch + thread % lanes * lane_step : nullptr;

        for (;; turns -= tile_turns, out += length) {
            bool staged = members && __ballot_sync(mask, in_step && turns >= tile_turns) == mask;
            plain_turns(staged ? own : out, stride, staged ? tile_turns : turns);
            if (!staged) return;
            __syncwarp(mask);
            auto *to =
                reinterpret_cast<Value *>(__shfl_sync(mask, reinterpret_cast<uintptr_t>(out), 0));
            for (uint32_t s = 0; s < walk.warp_stretches;
                 s++, to += walk.stretch_rounds * turn_step()) {
                SBK_NO_UNROLL
                for (uint32_t i = thread; i < length; i += members) to[i] = tile[s * pitch + i];
            }
            __syncwarp(mask);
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

        if constexpr (Sampler::flags & SBK_REJECTS) {
            plain_turns(out + index * stride, stride, turns);
        } else if constexpr (generator == SBK_PHILOX) {
            philox_turns(out + index * stride, stride, turns);
        } else {
            recurrence_turns(out + index * stride, stride, turns, plan.shift >= 0 || round != 0);
        }
        if (end_is_cut) {
            uint32_t samples = is_fill ? Turn::samples : divide_up(draw_remainder, Sampler::values);
            cut_turn(out, stride, index + turns * index_step, samples, kept, false);
        }
        if (walk.stretches == 1) sbk_store(walk.view, &rng);
    }
};

} // namespace seedbank

#endif
