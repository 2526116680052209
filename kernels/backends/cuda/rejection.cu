/* Draw and fill with the rejection samplers. Each kernel serves every generator of sbk_rng.
 *
 * An attempt takes a fixed number of words, so a stream's attempts can be made side by side. A team
 * of threads takes each lane: one thread if the slots alone fill the device, and up to a block. In
 * a round each member makes a run of attempts, and packs what is accepted into its column of shared
 * memory. The team then writes those columns in order, and leaps to its next runs. */
#include "kernels/backends/cuda/any_generator.cuh"
#include "kernels/backends/cuda/engines.cuh"
#include "kernels/backends/cuda/walk.cuh"

namespace seedbank {
namespace {

constexpr uint32_t column_bytes = 128, resident_blocks = 4;

struct Call {
    Walk walk;
    sbk_sampler sampler;
    /* Every lane gives `rows` values, and the first `longer_lanes` one more. */
    uint64_t rows, longer_lanes;
    /* A block has 2^width_log2 neighbouring lanes, so that its stores cover whole sectors. */
    uint32_t width_log2;
};

template <typename Sampler>
struct Member {
    using Value = typename Sampler::Value;
    static constexpr uint32_t run = column_bytes / sizeof(Value), words = Sampler::words;
    static constexpr uint32_t group = words < 4 ? 4 / words : 1;

    struct Columns {
        Value accepted[run][block_threads];
        uint32_t count[block_threads];
    };

    const Call &call;
    Columns &columns;
    const uint32_t width = 1U << call.width_log2, team = block_threads >> call.width_log2;
    const uint32_t rank = threadIdx.x >> call.width_log2, first_column = threadIdx.x & (width - 1);
    const uint64_t lane = uint64_t{blockIdx.x} * width + first_column;
    sbk_rng rng = sbk_blank_rng(call.walk.view.generator, SBK_NO_SLOT);

    /* Makes attempts until the run ends or `most` are accepted. Bit i says whether attempt i was.
     * Short attempts go four words at a time, so that a warp enciphers in step wherever in their
     * blocks its slots stand. The last such group may thus go too far. */
    __device__ __forceinline__ uint32_t attempt_run(uint32_t most, bool gives_up) {
        uint32_t outcomes = 0, count = 0;
        SBK_NO_UNROLL
        for (uint32_t first = 0; first < run && count < most; first += group) {
            uint32_t input[group * words];
            next_input<Sampler, group>(rng, nullptr, input);
            SBK_UNROLL
            for (uint32_t i = 0; i < group; i++) {
                const sbk_sample sample = Sampler::sample(call.sampler, input + i * words);
                columns.accepted[count][threadIdx.x] = static_cast<Value>(sample.value[0]);
                if (!sample.rejected || gives_up) outcomes |= 1U << (first + i), count++;
            }
        }
        columns.count[threadIdx.x] = count;
        return outcomes;
    }

    /* Writes the round's first `count` values to the rows from `first_row` on. Lanes drift apart,
     * so a row's own number chooses who writes it and when, which keeps neighbours together. */
    __device__ __forceinline__ void write_round(uint64_t first_row, uint32_t count) const {
        const uint64_t slots = call.walk.view.slots;
        const uint32_t span = team * run, steps = min(call.rows + 1, uint64_t{run});
        Value *out = static_cast<Value *>(call.walk.out) + first_row * slots + lane;
        uint32_t k = (rank * run - static_cast<uint32_t>(first_row)) & (span - 1);
        if (team == 1) {
#pragma unroll 4
            for (uint32_t step = 0; step < steps; step++, k = (k + 1) % run) {
                if (k < count) out[k * slots] = columns.accepted[k][threadIdx.x];
            }
            return;
        }
        uint32_t column = first_column - width, end = 0, boundary = k;
        const Value *from = nullptr;
        Value *to = nullptr;
#pragma unroll 4
        for (uint32_t step = 0; step < run; step++, k++, from += block_threads, to += slots) {
            if (k == boundary) {
                if (k == span) k = end = 0, column = first_column - width;
                uint32_t begin = end;
                while (k < count && k >= end) begin = end, end += columns.count[column += width];
                boundary = k < count ? min(end, count) : span;
                from = &columns.accepted[0][0] + (k - begin) * block_threads + column;
                to = out + k * slots;
            }
            if (k < count) *to = *from;
        }
    }

    /* Leaves the slot after the attempt that gave its last value: attempt `attempts` - 1 of the run
     * that began at `start`, `earlier` attempts into the call. */
    __device__ __forceinline__ void store(const sbk_recurrence &start, uint64_t earlier,
                                          uint32_t attempts) {
        if (sbk_is_counter(rng.generator)) {
            call.walk.advance_counter(rng.slot, (earlier + attempts) * words);
            return;
        }
        if (team > 1 || attempts % group != 0)
            rng.state.recurrence = jump_any(rng.generator, start, attempts * words);
        call.walk.store(rng);
    }

    __device__ __forceinline__ void walk_lane(uint64_t slot) {
        const sbk_view &view = call.walk.view;
        const bool draws = lane < call.walk.lanes && !call.walk.is_vacant(slot);
        const uint64_t rows = draws ? call.rows + (lane < call.longer_lanes) : 0;
        if (rows != 0) {
            rng = call.walk.load(view.generator, slot);
            skip_any(rng, rank * run * words);
        }
        uint64_t row = 0, earlier = rank * run;
        for (uint32_t fruitless = 0;; earlier += team * run) {
            const uint32_t wanted = min(rows - row, uint64_t{UINT32_MAX});
            const sbk_recurrence start = rng.state.recurrence;
            uint32_t outcomes = attempt_run(wanted, fruitless >= SBK_MAX_ATTEMPTS);
            uint32_t before = 0, total = __popc(outcomes);
            if (team > 1) {
                __syncthreads();
                total = 0;
                for (uint32_t member = 0; member < team; member++) {
                    if (member == rank) before = total;
                    total += columns.count[member * width + first_column];
                }
            }
            const uint32_t count = min(total, wanted);
            write_round(row, count);
            row += count;
            fruitless = total != 0 ? 0 : fruitless + team * run;

            if (before < wanted && wanted - before <= __popc(outcomes)) {
                for (uint32_t passed = before + 1; passed < wanted; passed++)
                    outcomes &= outcomes - 1;
                store(start, earlier, __ffs(outcomes));
            }
            if (team == 1 ? !__any_sync(~0U, row < rows) : !__syncthreads_or(row < rows)) return;
            if (team == 1 || row == rows) continue;
            /* A recurrence leaps from its run's start, as a power of two is one entry of the table.
             */
            if (sbk_is_counter(rng.generator)) {
                sbk_philox_skip(&rng.state.philox, (team - 1) * run * words);
            } else {
                rng.state.recurrence = jump_any(rng.generator, start, team * run * words);
            }
        }
    }
};

template <typename Sampler>
__global__ void __launch_bounds__(block_threads, resident_blocks) write_accepted(Call call) {
    __shared__ typename Member<Sampler>::Columns columns;
    const FillStep step(call.walk, 1, 1);
    Member<Sampler> member = {call, columns};
    member.walk_lane(call.walk.slot_of(step.plan, member.lane));
    step.finish(call.walk);
}

/* For short attempts, which cost less than their way through shared memory would. A thread writes
 * each group as it comes, and makes up for its refusals singly. */
template <typename Sampler>
__global__ void __launch_bounds__(block_threads, resident_blocks) write_directly(Call call) {
    using Value = typename Sampler::Value;
    /* Two blocks at once, since few warps are there to hide the latency of one. */
    constexpr uint32_t words = Sampler::words, group = 8 / words;
    const sbk_view &view = call.walk.view;
    const FillStep step(call.walk, 1, 1);
    const uint64_t lane = thread_index(), slot = call.walk.slot_of(step.plan, lane);
    if (lane < call.walk.lanes && !call.walk.is_vacant(slot)) {
        sbk_rng rng = call.walk.load(view.generator, slot);
        Value *out = static_cast<Value *>(call.walk.out) + lane;
        uint32_t input[group * words];
        const auto put = [&](const sbk_sample &sample) {
            __stcs(out, static_cast<Value>(sample.value[0])), out += view.slots;
        };
        SBK_NO_UNROLL
        for (uint64_t rows = call.rows + (lane < call.longer_lanes); rows != 0;) {
            uint32_t owed = min(rows, uint64_t{group});
            rows -= owed;
            if (owed == group) {
                next_input<Sampler, group>(rng, nullptr, input);
                sbk_sample samples[group];
                bool is_whole = true;
                SBK_UNROLL
                for (uint32_t i = 0; i < group; i++) {
                    samples[i] = Sampler::sample(call.sampler, input + i * words);
                    is_whole &= !samples[i].rejected;
                }
                if (__builtin_expect(is_whole, 1)) {
                    SBK_UNROLL
                    for (uint32_t i = 0; i < group; i++) put(samples[i]);
                    continue;
                }
                SBK_UNROLL
                for (uint32_t i = 0; i < group; i++) {
                    if (!samples[i].rejected) put(samples[i]), owed--;
                }
            }
            SBK_NO_UNROLL
            for (uint32_t attempts = 1; owed != 0; attempts++) {
                next_input<Sampler>(rng, nullptr, input);
                const sbk_sample sample = Sampler::sample(call.sampler, input);
                if (!sample.rejected || attempts == SBK_MAX_ATTEMPTS)
                    put(sample), owed--, attempts = 0;
            }
        }
        call.walk.store(rng);
    }
    step.finish(call.walk);
}

} // namespace

int write_rejecting(const Rngs &rngs, const sbk_array_job &job, bool is_fill, void *queue) {
    if (const int code = write_gammas(rngs, job, is_fill, queue); code != no_such_sampler)
        return code;
    const uint64_t slots = rngs.view.slots, run = column_bytes / job.sampler.value_bytes;
    Call call = {plan_walk(rngs, job, is_fill, 1), job.sampler,
                 is_fill ? job.count / slots : job.count, is_fill ? job.count % slots : 0,
                 __builtin_ctz(block_threads)};

    /* Teams grow while every member has a whole run to make and the device has room. A recurrence's
     * leaps are repaid only by a larger one. */
    const uint64_t room = uint64_t{rngs.device.processors} * resident_blocks * block_threads;
    const uint64_t most =
        std::min({room / call.walk.lanes, call.rows / run, uint64_t{block_threads}});
    uint32_t team = 1;
    for (; (most >= 4 || sbk_is_counter(rngs.view.generator)) && 2 * team <= most; team *= 2)
        call.width_log2--;

    return with_sampler<rng_uses, SBK_REJECTS>(job.sampler.id, [&](auto type) {
        using Sampler = KernelOf<decltype(type)>;
        if constexpr (Sampler::words < 4 && !shares_kernel<decltype(type)>) {
            if (team <= 2) return launch(write_directly<Sampler>, call.walk.lanes, queue, call);
        }
        return launch(write_accepted<Sampler>, call.walk.lanes * team, queue, call);
    });
}

} // namespace seedbank
