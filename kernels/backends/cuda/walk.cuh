/* How a draw or a fill is shared among threads.
 *
 * Both are a grid of turns: a lane for each slot in the order visited, and a round for each pass
 * over the slots. One thread walks each lane, deals with the array's two ends and moves its slot
 * on. When that would leave the device idle, an earlier kernel writes the bulk: whole rounds, cut
 * into stretches that start by jump-ahead and only read the bank. A short call cannot afford two
 * kernels, so there a team of threads in one block shares each lane. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_WALK_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_WALK_CUH

#include "kernels/backends/cuda/launch.cuh"
#include "kernels/backends/cuda/rngs.cuh"

#include <algorithm>

namespace seedbank {

/* Below this many rounds, a second kernel costs more than it saves. */
constexpr uint64_t fewest_bulk_rounds = 8;

/* With fewer lanes than this, a round may not fill a 32-byte sector. */
constexpr uint32_t lanes_a_sector = 8;

struct Course {
    bool is_fill;
    void *out;
    uint64_t count, lanes, bulk_rounds;
    uint32_t lead_rounds; /* before the bulk, since the array may start inside a turn */
    uint32_t tag;
    /* A lane's team has 2^team_log2 members. Each takes so many rounds, and the last the rest. */
    uint32_t team_log2, member_rounds;
    /* A fill of whole turns from a bank with no vacant slots, in one kernel, moves the fill
     * on by so many slots. */
    bool is_plain;
    uint32_t slots_passed;
};

/* Its `control` is NULL unless this is a fill from a bank. */
template <typename Source>
struct WalkOver : Source, Course {
    __device__ __forceinline__ uint64_t slot_of(const sbk_fill_plan &plan, uint64_t lane) const {
        uint64_t slot = plan.first_slot + lane;
        return slot < this->view.slots ? slot : slot - this->view.slots;
    }
};

using Walk = WalkOver<Rngs>;
using BankWalk = WalkOver<BankRngs>;

inline BankWalk over_bank(const Walk &walk) { return {{walk.view, walk.control}, walk}; }

/* A kernel's view of a fill. Each block reads where the fill stands and then, if this kernel moves
 * the bank, takes a ticket. The one with the last ticket moves the fill on; it does that last, so
 * as not to wait for the ticket. In a draw there is nothing to do, and the plan is all zeros. */
struct FillStep {
    sbk_fill_plan plan = {};
    uint32_t ticket = UINT32_MAX;

    template <typename Source>
    __device__ __forceinline__ FillStep(const WalkOver<Source> &walk, uint32_t draw_values,
                                        uint32_t turn_values, bool moves_bank = true) {
        if (!walk.is_fill) return;
        if (!walk.control) {
            plan = sbk_plan_fill({}, walk.tag, draw_values, turn_values, walk.count);
            return;
        }
        __shared__ sbk_fill_position position;
        if (threadIdx.x == 0) position = walk.control->fill;
        __syncthreads();
        plan = sbk_plan_fill(position, walk.tag, draw_values, turn_values, walk.count);
        if (moves_bank && threadIdx.x == 0)
            ticket = atomicInc(&walk.control->readers, gridDim.x - 1);
    }

    template <typename Source>
    __device__ __forceinline__ void finish(const WalkOver<Source> &walk) const {
        if (ticket == gridDim.x - 1)
            walk.control->fill = sbk_position_after(plan, walk.tag, walk.view.slots);
    }
};

struct Cut {
    uint64_t stretch_rounds;
    uint32_t stretches;
    /* Counters: this many neighbouring stretches take rounds in rotation, so that a bank with few
     * slots still stores whole cache lines. */
    uint32_t interleave;
    /* Recurrences: if not 0, each warp takes this many whole stretches, to store them together. */
    uint32_t warp_stretches;
};

/* A counter's jump is an addition, so stretches are many and memory is written nearly in order.
 * Cheap samplers wait for memory and want them shortest; the others want to spread their set-up. */
inline Cut cut_counter(uint64_t rounds, uint64_t lanes, uint64_t resident_threads, bool is_cheap) {
    bool fills_device = lanes >= resident_threads / 4;
    if (rounds < (fills_device ? 4 * fewest_bulk_rounds : fewest_bulk_rounds)) return {};
    const uint64_t longest = is_cheap ? 12 : 64, waves = fills_device ? 4 : 1;
    uint64_t turns = rounds * lanes;
    uint64_t length =
        std::max(std::clamp(turns / resident_threads / waves, uint64_t{1}, longest), turns >> 29);
    uint64_t interleave = std::min(divide_up(block_threads, lanes), rounds);
    return {length, static_cast<uint32_t>(interleave * divide_up(rounds, interleave * length)),
            static_cast<uint32_t>(interleave), 0};
}

/* A recurrence's jump costs about `jump_words`, so there are only enough to fill the device.
 * Lengths are multiples of that: where it is 256, they save the jump for the lowest byte. */
inline Cut cut_recurrence(uint64_t rounds, uint64_t lanes, uint64_t resident_threads,
                          uint32_t turn_words, uint32_t jump_words) {
    /* Where the lanes alone nearly fill the device, several waves spread them evenly. */
    const uint64_t waves = 4 * lanes > resident_threads ? 8 : 1;
    const uint64_t wanted = std::min(waves * resident_threads / lanes,
                                     divide_up(rounds * turn_words, waves * jump_words));
    if (wanted < 4) return {};
    const uint64_t granule = std::max(jump_words / turn_words, lanes_a_sector);
    const uint64_t length = divide_up(rounds, wanted * granule) * granule;
    return {length, static_cast<uint32_t>(divide_up(rounds, length)), 1,
            lanes < lanes_a_sector ? static_cast<uint32_t>(warp_threads / lanes) : 0};
}

/* With no bulk. */
inline Walk plan_walk(const Rngs &rngs, const sbk_array_job &job, bool is_fill,
                      uint32_t turn_values) {
    const sbk_view &view = rngs.view;
    /* The host cannot know where a fill stands, but that shifts it by less than a turn. */
    uint64_t lanes = is_fill ? std::min(view.slots, job.count / turn_values + 2) : view.slots;
    Walk walk = {rngs, {is_fill, job.out, job.count, lanes, 0, 1, job.sampler.tag, 0, 0, false, 0}};
    if (!is_fill) walk.control = nullptr;
    return walk;
}

/* Gives no stretches if they would not pay. */
inline Cut cut_rounds(const Walk &walk, uint64_t rounds, uint32_t turn_words, bool is_cheap) {
    const uint64_t resident_threads = walk.device.processors * uint64_t{1024};
    const uint32_t jump_words = walk.generator->jump_words, binary_jump_words = 256;
    return sbk_is_counter(walk.view.generator)
               ? cut_counter(rounds, walk.lanes, resident_threads, is_cheap)
               : cut_recurrence(rounds, walk.lanes, resident_threads, turn_words,
                                jump_words ? jump_words : binary_jump_words);
}

} // namespace seedbank

#endif
