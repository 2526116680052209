/* Draw and fill of MTGP32 on the GPU. A block takes a stretch of one lane. When the slots alone
 * cannot keep the device busy a lane has several stretches, which start by jump-ahead. */
#include "kernels/backends/cuda/engines.cuh"
#include "kernels/backends/cuda/launch.cuh"
#include "kernels/backends/cuda/samplers.cuh"
#include "kernels/generators/mtgp32/engines.h"
#include "kernels/generators/mtgp32/jump.h"
#include "kernels/generators/mtgp32/lane.h"
#include "kernels/generators/mtgp32/tiles.cuh"

#include <algorithm>

namespace seedbank {
namespace {

static_assert(block_threads == SBK_MTGP32_ROUND, "a thread makes one term of each round");

/* Rounds must follow each other but samples need not, so four rounds are made at a time. */
constexpr uint32_t batch_words = 4 * SBK_MTGP32_ROUND, ring_words = 2 * batch_words;

struct Call {
    sbk_view view;
    sbk_control *control; /* NULL in a draw */
    sbk_array_job job;
    uint32_t lanes, stretches;
    /* The first stretch has no jump to make, and so takes `lead_words` more. The last one takes
     * whatever remains. */
    uint64_t lead_words, stretch_words;
    uint32_t tile_rows; /* if not 0, a draw writes transposed tiles of so many rows */

    __device__ uint64_t start_of(uint32_t stretch) const {
        return stretch == 0 ? 0 : lead_words + stretch * stretch_words;
    }
};

/* Words `begin` to `end` of a lane, from the ring or else from a `kept` turn. */
struct Stretch {
    sbk_mtgp32_lane lane;
    uint64_t begin, end;
    const uint32_t *kept;
    uint32_t turn_words; /* a power of two, up to a round */
};

template <typename Sampler>
__device__ __forceinline__ void write_all(const sbk_array_job &job, const Stretch &stretch,
                                          sbk_mtgp32_ring &ring) {
    using Value = typename Sampler::Value;
    constexpr uint32_t words = Sampler::words;
    static_assert(batch_words % (block_threads * words) == 0, "a batch is whole samples");
    const sbk_mtgp32_lane &lane = stretch.lane;
    const uint32_t turn_log2 = __ffs(stretch.turn_words) - 1;
    const uint64_t block_step = (block_threads * words >> turn_log2) * lane.turn_step;
    uint64_t place =
        lane.first + ((stretch.begin + ring.rank * words) >> turn_log2) * lane.turn_step +
        (ring.rank & (stretch.turn_words / words - 1)) * Sampler::values * lane.value_step;
    SBK_NO_UNROLL
    for (uint64_t done = stretch.begin; done < stretch.end; done += batch_words) {
        /* The ring makes a whole batch and then steps back. Surplus values lie past the end. */
        uint32_t input[batch_words / block_threads];
        auto word_of = [&](uint32_t i) {
            return (ring.rank + i / words * block_threads) * words + i % words;
        };
        if (stretch.kept) {
            SBK_UNROLL
            for (uint32_t i = 0; i < batch_words / block_threads; i++)
                input[i] = stretch.kept[word_of(i) % SBK_MTGP32_ROUND];
        } else {
            SBK_UNROLL
            for (uint32_t k = 0; k < batch_words; k += SBK_MTGP32_ROUND)
                sbk_mtgp32_advance(&ring, SBK_MTGP32_ROUND);
            SBK_UNROLL
            for (uint32_t i = 0; i < batch_words / block_threads; i++)
                input[i] = sbk_mtgp32_passed(&ring, batch_words, word_of(i));
        }
        SBK_UNROLL
        for (uint32_t i = 0; i < batch_words / block_threads; i += words) {
            sbk_sample sample = Sampler::sample(job.sampler, input + i);
            SBK_UNROLL
            for (uint32_t v = 0; v < Sampler::values; v++) {
                uint64_t at = place + v * lane.value_step;
                if (at < lane.end)
                    static_cast<Value *>(job.out)[at] = static_cast<Value>(sample.value[v]);
            }
            place += block_step;
        }
    }
    if (!stretch.kept) ring.oldest -= static_cast<uint32_t>(0 - stretch.end) % batch_words;
}

/* The threads that are `chosen`: how many come before this one, and how many there are. */
__device__ __forceinline__ sbk_u32x2 count_chosen(bool chosen) {
    __shared__ uint32_t of_warp[block_threads / warp_threads];
    uint32_t warp = threadIdx.x / warp_threads, place = threadIdx.x % warp_threads;
    uint32_t votes = __ballot_sync(~0U, chosen);
    if (place == 0) of_warp[warp] = __popc(votes);
    __syncthreads();
    sbk_u32x2 counts = {static_cast<uint32_t>(__popc(votes & ((1U << place) - 1))), 0};
    SBK_UNROLL
    for (uint32_t other = 0; other < block_threads / warp_threads; other++) {
        counts.x += other < warp ? of_warp[other] : 0;
        counts.y += of_warp[other];
    }
    return counts;
}

/* Attempts run side by side, and the ring then steps back to just after the last one needed. */
template <typename Sampler>
__device__ __forceinline__ void write_accepted(const sbk_array_job &job,
                                               const sbk_mtgp32_lane &lane, sbk_mtgp32_ring &ring,
                                               uint32_t &last_attempt) {
    using Value = typename Sampler::Value;
    constexpr uint32_t words = Sampler::words;
    constexpr uint32_t attempts = words <= 4 ? block_threads : batch_words / words;
    uint64_t turn = 0;
    SBK_NO_UNROLL
    for (uint32_t wasted = 0; turn < lane.amount;) {
        if (wasted >= SBK_MTGP32_PATIENCE) return;
        SBK_NO_UNROLL
        for (uint32_t k = 0; k < attempts * words; k += SBK_MTGP32_ROUND)
            sbk_mtgp32_advance(&ring, SBK_MTGP32_ROUND);
        sbk_sample sample = {{}, true};
        if (ring.rank < attempts) {
            uint32_t input[words];
            SBK_UNROLL
            for (uint32_t i = 0; i < words; i++)
                input[i] = sbk_mtgp32_passed(&ring, attempts * words, ring.rank * words + i);
            sample = Sampler::sample(job.sampler, input);
        }
        sbk_u32x2 accepted = count_chosen(!sample.rejected);
        uint64_t own_turn = turn + accepted.x;
        if (!sample.rejected && own_turn < lane.amount) {
            static_cast<Value *>(job.out)[lane.first + own_turn * lane.turn_step] =
                static_cast<Value>(sample.value[0]);
            if (own_turn + 1 == lane.amount) last_attempt = ring.rank;
        }
        turn += accepted.y;
        wasted = accepted.y != 0 ? 0 : wasted + attempts * words;
    }
    __syncthreads();
    ring.oldest -= (attempts - 1 - last_attempt) * words;
}

/* Reaches the samplers that share a kernel through a real call, so that this kernel stays small. */
template <typename Shape>
struct Distant : Shape {
    struct Input {
        uint32_t word[Shape::words];
    };

    static __device__ __noinline__ sbk_sample call(const sbk_sampler *sampler, Input input) {
        return Shape::sample(*sampler, input.word);
    }

    static __device__ __forceinline__ sbk_sample sample(const sbk_sampler &sampler,
                                                        const uint32_t *words) {
        Input input;
        memcpy(&input, words, sizeof input);
        return call(&sampler, input);
    }
};

template <typename Sampler>
__device__ __forceinline__ void write_with(const sbk_array_job &job, const Stretch &stretch,
                                           sbk_mtgp32_ring &ring, uint32_t &last_attempt) {
    if constexpr (Sampler::rejects) {
        write_accepted<Sampler>(job, stretch.lane, ring, last_attempt);
    } else {
        write_all<Sampler>(job, stretch, ring);
    }
}

/* For the shapes from `words` up. */
template <typename Value, bool rejects, uint32_t words = 1>
__device__ __forceinline__ void write_alike(const sbk_array_job &job, const Stretch &stretch,
                                            sbk_mtgp32_ring &ring, uint32_t &last_attempt) {
    if (job.sampler.words == words) {
        write_with<Distant<Alike<Value, words, rejects>>>(job, stretch, ring, last_attempt);
    } else if constexpr (words < (rejects ? SBK_MAX_SAMPLE_WORDS : 4)) {
        write_alike<Value, rejects, 2 * words>(job, stretch, ring, last_attempt);
    }
}

/* One kernel serves every sampler, so that the jump is compiled once. */
__device__ __forceinline__ void write_stretch(const sbk_array_job &job, const Stretch &stretch,
                                              sbk_mtgp32_ring &ring) {
    __shared__ uint32_t last_attempt;
#define SBK_WRITE_CASE(name, ...)                                                                  \
    if constexpr (name##_sampler::uses & mtgp32_uses && !shares_kernel<name##_sampler>) {          \
        if (job.sampler.id == SBK_SAMPLER_##name)                                                  \
            return write_with<name##_sampler>(job, stretch, ring, last_attempt);                   \
    }
    SBK_SAMPLERS(SBK_WRITE_CASE, SBK_PASS_OVER, SBK_PASS_OVER)
#undef SBK_WRITE_CASE
    /* A real call cannot be given the address of a kernel's argument. */
    __shared__ sbk_array_job copy;
    __syncthreads();
    if (threadIdx.x == 0) copy = job;
    __syncthreads();
    if (job.sampler.value_bytes == sizeof(uint32_t)) {
        job.sampler.rejects ? write_alike<uint32_t, true, 2>(copy, stretch, ring, last_attempt)
                            : write_alike<uint32_t, false>(copy, stretch, ring, last_attempt);
    } else {
        job.sampler.rejects ? write_alike<uint64_t, true, 2>(copy, stretch, ring, last_attempt)
                            : write_alike<uint64_t, false>(copy, stretch, ring, last_attempt);
    }
}

/* The host cannot know where a fill stands, so each block asks the device. The last one to have
 * asked moves the fill on. */
__device__ __forceinline__ sbk_fill_plan take_plan(const Call &call) {
    __shared__ sbk_fill_plan plan;
    if (threadIdx.x == 0) {
        const sbk_sampler &sampler = call.job.sampler;
        plan = sbk_plan_fill(call.control->fill, sampler.tag, sampler.draw_values,
                             sbk_mtgp32_turn_values(&sampler), call.job.count);
        __threadfence();
        if (atomicInc(&call.control->readers, gridDim.x - 1) == gridDim.x - 1)
            call.control->fill = sbk_position_after(plan, sampler.tag, call.view.slots);
    }
    __syncthreads();
    return plan;
}

/* Blocks take a lane's stretches in the order in which they have read its state. The last stretch
 * can therefore store the new state without waiting for anyone. */
__device__ __forceinline__ uint32_t take_stretch(const Call &call, sbk_mtgp32_state *state) {
    __shared__ uint32_t stretch;
    if (call.stretches == 1) return 0;
    if (threadIdx.x == 0) {
        __threadfence();
        stretch = min(atomicInc(&state->readers, call.stretches - 1), call.stretches - 1);
    }
    __syncthreads();
    return stretch;
}

__global__ void __launch_bounds__(block_threads, 2) write_array(Call call) {
    __shared__ uint32_t terms[ring_words];
    __shared__ sbk_mtgp32_tables tables;
    __shared__ sbk_mtgp32_scratch scratch;
    sbk_control *control = call.control;
    const uint32_t index = blockIdx.x % call.lanes;
    const sbk_fill_plan plan = control ? take_plan(call) : sbk_fill_plan{};
    sbk_mtgp32_lane lane = control ? sbk_mtgp32_fill_lane(&call.job, plan, call.view.slots, index)
                                   : sbk_mtgp32_draw_lane(&call.job, call.view.slots, index);
    if (const uint32_t rows = call.tile_rows; rows != 0)
        lane.first *= rows, lane.turn_step = rows * call.view.slots, lane.value_step = 1;

    sbk_mtgp32_state *state = sbk_mtgp32_slot(call.view, lane.slot);
    sbk_mtgp32_ring ring = sbk_mtgp32_ring_in(terms, ring_words);
    ring.rank = threadIdx.x % block_threads, ring.team = block_threads;
    sbk_mtgp32_read(&ring, &tables, state);
    const uint32_t stretch = take_stretch(call, state);
    const bool is_last = stretch + 1 == call.stretches;
    const bool draws = lane.amount != 0 && !sbk_is_vacant(call.view, lane.slot);
    if (draws && stretch != 0) sbk_mtgp32_skip(&ring, &scratch, call.start_of(stretch));

    /* The block that may keep a new unfinished turn reads the old one, so they cannot race. */
    const bool owns_unfinished = is_last && (plan.turns != 0 ? lane.ends_fill : index == 0);
    const bool replays = plan.head != 0 && owns_unfinished && control->unfinished_count != 0;
    const sbk_sampler &sampler = call.job.sampler;
    const uint32_t turn_words =
        call.tile_rows != 0 ? call.tile_rows / sampler.values * sampler.words : SBK_MTGP32_ROUND;
    SBK_NO_UNROLL
    for (int pass = replays ? 0 : 1; pass < (draws ? 2 : 1); pass++) {
        Stretch part = {lane, call.start_of(stretch),
                        is_last ? lane.amount : call.start_of(stretch + 1), nullptr, turn_words};
        if (pass == 0)
            part = {sbk_mtgp32_head_lane(plan), 0, SBK_MTGP32_ROUND, control->unfinished,
                    turn_words};
        write_stretch(call.job, part, ring);
    }
    __syncthreads();
    if (is_last && lane.ends_fill && plan.used_after != 0) {
        if (draws)
            control->unfinished[ring.rank] = sbk_mtgp32_passed(&ring, SBK_MTGP32_ROUND, ring.rank);
        if (ring.rank == 0) control->unfinished_count = draws ? SBK_MTGP32_ROUND : 0;
    }
    if (is_last && draws) sbk_mtgp32_write(&ring, state);
}

/* `sure_turns` is what every lane has, wherever a fill turns out to start. */
void cut_stretches(Call &call, uint64_t sure_turns, uint32_t processors) {
    const uint64_t lead_words = SBK_MTGP32_JUMP_COST / 2, blocks_per_processor = 2;
    uint64_t words = sure_turns * SBK_MTGP32_ROUND;
    uint64_t stretches =
        std::min(blocks_per_processor * processors / call.lanes, words / (lead_words / 8));
    if (words < 2 * lead_words || stretches < 2) return;
    call.stretches = static_cast<uint32_t>(stretches);
    call.lead_words = lead_words;
    call.stretch_words = (words - lead_words) / stretches / batch_words * batch_words;
}

int write(const sbk_storage *storage, const sbk_array_job *job, bool is_fill, uint32_t tile_rows,
          void *queue) {
    const uint64_t slots = storage->view.slots;
    uint64_t whole_turns = job->count / sbk_mtgp32_turn_values(&job->sampler);
    /* An unfinished turn gives less than one turn's values, and an offset drops less. */
    const uint32_t lanes = is_fill ? std::min(slots, whole_turns + 2) : slots;
    Call call = {storage->view, is_fill ? storage->control : nullptr, *job, lanes, 1, 0, 0,
                 tile_rows};
    if (!job->sampler.rejects)
        cut_stretches(call, is_fill ? whole_turns / slots : whole_turns,
                      storage->device.processors);
    return launch(write_array, uint64_t{lanes} * call.stretches * block_threads, queue, call);
}

int fill(const sbk_storage *storage, const sbk_array_job *job, void *queue) {
    return write(storage, job, true, 0, queue);
}

int draw_in_place(const sbk_storage *storage, const sbk_array_job *job, void *queue) {
    return write(storage, job, false, 0, queue);
}

/* A slot's values lie a row apart, and a store that covers part of a 32-byte sector is slow. A long
 * draw from few slots therefore writes tiles column by column, and then transposes them. */
int draw(const sbk_storage *storage, const sbk_array_job *job, void *queue) {
    constexpr uint64_t fewest_tiles = 16, fewest_slots_for_rows = 64;
    const sbk_view &view = storage->view;
    const sbk_sampler &sampler = job->sampler;
    uint32_t tile_rows = sbk_mtgp32_turn_values(&sampler);
    while (tile_rows % 2 == 0 && !fits_tile(tile_rows, view.slots, sampler.value_bytes))
        tile_rows /= 2;
    const uint64_t tiles = job->count / tile_rows;
    /* Transposing would move what a vacant slot's places hold. */
    if (view.ids || view.slots == 1 || tile_rows * sampler.value_bytes < 32 ||
        tiles < fewest_tiles) {
        return view.slots < fewest_slots_for_rows
                   ? draw_in_place(storage, job, queue)
                   : draw_mtgp32_rows(storage, job, queue, draw_in_place);
    }
    sbk_array_job part = *job;
    part.count = tiles * tile_rows;
    int code = write(storage, &part, false, tile_rows, queue);
    if (code == 0)
        code = transpose_tiles(job->out, tiles, tile_rows, view.slots, sampler.value_bytes, queue);
    part.out = static_cast<char *>(job->out) + part.count * view.slots * sampler.value_bytes;
    part.count = job->count - part.count;
    return code != 0 || part.count == 0 ? code : draw_in_place(storage, &part, queue);
}

} // namespace

const sbk_engine mtgp32_engine = {init_mtgp32, skip_mtgp32, draw, fill, nullptr};

} // namespace seedbank
