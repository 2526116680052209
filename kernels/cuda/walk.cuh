/* How a draw or a fill is shared among threads.
 *
 * Both are a grid of turns: a lane for each slot in the order visited, and a round for each pass
 * over the slots. A thread takes a stretch of one lane's rounds. When the slots alone cannot keep
 * the device busy a lane has many stretches, which start by jump-ahead and only read the bank; a
 * second kernel then moves it on. */
#ifndef SEEDBANK_KERNELS_CUDA_WALK_CUH
#define SEEDBANK_KERNELS_CUDA_WALK_CUH

#include "kernels/cuda/launch.cuh"

#include <algorithm>

namespace seedbank {

struct Walk {
    sbk_view view;
    sbk_control *control; /* NULL in a draw */
    void *out;
    uint64_t count;
    uint32_t tag, turn_values, turn_words;
    /* `weave` neighbouring stretches take rounds in rotation, so that a Philox bank with few slots
     * still stores whole cache lines. */
    uint32_t weave;
    uint64_t lanes, stretches;
    uint64_t stretch_rounds; /* the last stretches also take whatever remains */
    uint64_t sure_rounds;    /* that every lane has, wherever a fill turns out to start */
};

/* The host cannot know where a fill stands, so each block asks the device. */
__device__ __forceinline__ sbk_fill_plan read_plan(const Walk &walk, uint32_t turn_values) {
    __shared__ sbk_fill_position position;
    if (threadIdx.x == 0) position = walk.control->fill;
    __syncthreads();
    return sbk_plan_fill(position, walk.tag, turn_values, walk.count);
}

/* After read_plan. True in one thread of the last block to get here, which may move the fill on. */
__device__ __forceinline__ bool is_last_reader(const Walk &walk) {
    return threadIdx.x == 0 && atomicInc(&walk.control->readers, gridDim.x - 1) == gridDim.x - 1;
}

__device__ __forceinline__ uint64_t slot_of_lane(const Walk &walk, const sbk_fill_plan &plan,
                                                 uint64_t lane) {
    uint64_t slot = plan.first_slot + lane;
    return slot < walk.view.slots ? slot : slot - walk.view.slots;
}

/* Counts up from the sure rounds, because a 64-bit division costs more than a short stretch. */
__device__ __forceinline__ uint64_t rounds_of_lane(const Walk &walk, const sbk_fill_plan &plan,
                                                   uint64_t lane) {
    uint64_t rounds = walk.sure_rounds;
    SBK_NO_UNROLL
    for (uint64_t turn = rounds * walk.view.slots + lane; turn < plan.turns;
         turn += walk.view.slots)
        rounds++;
    return rounds;
}

inline uint64_t tune(const char *name, uint64_t value) {
    const char *text = getenv(name);
    return text ? strtoull(text, nullptr, 10) : value;
}

/* A Philox jump is an addition, so stretches are short and many, and memory is written in order. */
inline void cut_counter_stretches(Walk &walk, uint64_t resident_threads) {
    constexpr uint64_t fewest_rounds_to_cut = 8;
    if (walk.sure_rounds < fewest_rounds_to_cut) return;
    const uint64_t longest = tune("SBK_L", 32);
    if (walk.lanes >= resident_threads && walk.sure_rounds < 2 * longest) return;
    walk.weave =
        static_cast<uint32_t>(std::min(divide_up(block_threads, walk.lanes), walk.sure_rounds));
    walk.stretch_rounds =
        std::clamp(walk.sure_rounds * walk.lanes / resident_threads, uint64_t{1}, longest);
    walk.stretches = walk.weave * divide_up(walk.sure_rounds, walk.weave * walk.stretch_rounds);
}

/* A recurrence's jump costs some hundreds of words, so there are only enough to fill the device.
 * Their lengths are multiples of 256 words, which saves the jump for the lowest byte. */
inline void cut_recurrence_stretches(Walk &walk, uint64_t resident_threads) {
    constexpr uint64_t granule_words = 256, fewest_words_to_cut = 1024;
    if (walk.sure_rounds * walk.turn_words < fewest_words_to_cut) return;
    uint64_t wanted = resident_threads * tune("SBK_R", 4) / 8 / walk.lanes;
    if (wanted < 2) return;
    uint64_t granule = granule_words / walk.turn_words;
    walk.stretch_rounds = divide_up(walk.sure_rounds, wanted * granule) * granule;
    walk.stretches = divide_up(walk.sure_rounds, walk.stretch_rounds);
}

inline Walk plan_walk(const sbk_storage &storage, const sbk_array_job &job, bool is_fill) {
    const sbk_view &view = storage.view;
    const sbk_sampler &sampler = job.sampler;
    uint32_t samples = SBK_TURN_SAMPLES(view.generator, sampler.values, sampler.flags);
    Walk walk = {view,
                 is_fill ? storage.control : nullptr,
                 job.out,
                 job.count,
                 sampler.tag,
                 samples * sampler.values,
                 samples * sampler.words,
                 1,
                 view.slots,
                 1,
                 0,
                 0};
    uint64_t whole_turns = job.count / walk.turn_values;
    walk.sure_rounds = whole_turns;
    if (is_fill) {
        /* An unfinished turn gives less than one turn's values, and an offset drops less. */
        walk.lanes = std::min(view.slots, whole_turns + 2);
        walk.sure_rounds = whole_turns / view.slots;
    }

    uint64_t resident_threads = storage.device.processors * uint64_t{1024};
    if (sampler.flags & SBK_REJECTS) return walk;
    (view.generator == SBK_PHILOX ? cut_counter_stretches
                                  : cut_recurrence_stretches)(walk, resident_threads);
    return walk;
}

} // namespace seedbank

#endif
