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

constexpr uint32_t warp_threads = 32;

/* What a thread stages at a time, and what a warp does, with padding against bank conflicts. */
constexpr uint32_t tile_bytes = 128, warp_tile_bytes = warp_threads * (tile_bytes + 16);

/* Below this, the second kernel costs more than stretches save. */
constexpr uint64_t fewest_rounds_to_cut = 8;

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
    uint32_t warp_stretches; /* not 0 if each warp takes this many whole, to store them together */
};

/* The host cannot know where a fill stands, so each block asks the device. */
__device__ __forceinline__ sbk_fill_plan read_plan(const Walk &walk, uint32_t turn_values) {
    __shared__ sbk_fill_position position;
    if (threadIdx.x == 0) position = walk.control->fill;
    __syncthreads();
    return sbk_plan_fill(position, walk.tag, turn_values, walk.count);
}

/* After read_plan, so the block with the last ticket knows that all have read the position. These
 * are two steps so that a block can work while its ticket is on the way. */
__device__ __forceinline__ uint32_t take_ticket(const Walk &walk) {
    return threadIdx.x == 0 ? atomicInc(&walk.control->readers, gridDim.x - 1) : UINT32_MAX;
}

__device__ __forceinline__ void move_fill_if_last(const Walk &walk, const sbk_fill_plan &plan,
                                                  uint32_t ticket) {
    if (ticket == gridDim.x - 1)
        walk.control->fill = sbk_position_after(plan, walk.tag, walk.view.slots);
}

/* A thread with nothing to do gets a stretch past the last. */
struct Place {
    uint64_t lane, stretch;
};

__device__ __forceinline__ Place place_of_thread(const Walk &walk) {
    if (walk.stretches == 1) return {thread_index(), thread_index() >= walk.lanes};
    /* Lanes are cut only when they are few, and into fewer than 2^32 pieces. */
    uint32_t thread = static_cast<uint32_t>(thread_index()),
             lanes = static_cast<uint32_t>(walk.lanes);
    if (walk.warp_stretches != 0) {
        uint32_t members = walk.warp_stretches * lanes;
        if (thread % warp_threads >= members) return {0, walk.stretches};
        thread = thread / warp_threads * members + thread % warp_threads;
    }
    return {thread % lanes, thread / lanes};
}

inline Shape shape_of(const Walk &walk) {
    if (walk.warp_stretches == 0) return walk.lanes * walk.stretches;
    return {divide_up(walk.stretches, walk.warp_stretches) * warp_threads,
            block_threads / warp_threads * warp_tile_bytes};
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
inline void cut_counter_stretches(Walk &walk, uint64_t resident_threads, bool is_costly) {
    const uint64_t longest =
        walk.turn_words > 4 || is_costly ? tune("SBK_M", 64) : tune("SBK_L", 16);
    bool fills_device = walk.lanes >= resident_threads / 4;
    if (walk.sure_rounds < (fills_device ? tune("SBK_C", 128) : fewest_rounds_to_cut)) return;
    uint64_t turns = walk.sure_rounds * walk.lanes;
    walk.weave =
        static_cast<uint32_t>(std::min(divide_up(block_threads, walk.lanes), walk.sure_rounds));
    /* Several waves of blocks, so that the last one's idle places matter little. */
    walk.stretch_rounds =
        std::clamp(turns / resident_threads / (fills_device ? 4 : 1), uint64_t{1}, longest);
    walk.stretch_rounds = std::max(walk.stretch_rounds, turns >> 29);
    walk.stretches = walk.weave * divide_up(walk.sure_rounds, walk.weave * walk.stretch_rounds);
}

/* A recurrence's jump costs some hundreds of words, so there are only enough to fill the device.
 * Their lengths are multiples of 256 words, which saves the jump for the lowest byte. */
inline void cut_recurrence_stretches(Walk &walk, uint64_t resident_threads) {
    constexpr uint64_t granule_words = 256, fewest_words_to_cut = 1024;
    if (walk.sure_rounds * walk.turn_words < fewest_words_to_cut) return;
    uint64_t wanted = resident_threads * tune("SBK_R", 8) / 8 / walk.lanes;
    if (wanted < 2) return;
    uint64_t granule = granule_words / walk.turn_words;
    walk.stretch_rounds = divide_up(walk.sure_rounds, wanted * granule) * granule;
    walk.stretches = divide_up(walk.sure_rounds, walk.stretch_rounds);
    if (walk.lanes < 8) walk.warp_stretches = static_cast<uint32_t>(warp_threads / walk.lanes);
}

inline Walk plan_walk(const sbk_storage &storage, const sbk_array_job &job, bool is_fill) {
    const sbk_view &view = storage.view;
    const sbk_sampler &sampler = job.sampler;
    uint32_t samples = SBK_TURN_SAMPLES(view.generator, sampler.values, sampler.flags);
    Walk walk = {};
    walk.view = view, walk.control = is_fill ? storage.control : nullptr;
    walk.out = job.out, walk.count = job.count, walk.tag = sampler.tag;
    walk.turn_values = samples * sampler.values, walk.turn_words = samples * sampler.words;
    walk.lanes = view.slots, walk.stretches = walk.weave = 1;
    uint64_t whole_turns = job.count / walk.turn_values;
    walk.sure_rounds = whole_turns;
    if (is_fill) {
        /* An unfinished turn gives less than one turn's values, and an offset drops less. */
        walk.lanes = std::min(view.slots, whole_turns + 2);
        walk.sure_rounds = whole_turns / view.slots;
    }

    uint64_t resident_threads = storage.device.processors * uint64_t{1024};
    if (sampler.flags & SBK_REJECTS) return walk;
    if (view.generator == SBK_PHILOX) {
        cut_counter_stretches(walk, resident_threads, sampler.values > 1);
    } else {
        cut_recurrence_stretches(walk, resident_threads);
    }
    return walk;
}

} // namespace seedbank

#endif
