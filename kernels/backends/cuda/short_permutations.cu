/* Permutations by swaps. A thread makes each in shared memory, a byte to a place, and its whole
 * block then writes them. */
#include "kernels/backends/cuda/any_generator.cuh"
#include "kernels/backends/cuda/rows.cuh"
#include "kernels/backends/cuda/vectors.cuh"

namespace seedbank {
namespace {

static_assert(SBK_SHORT_SELECTION <= 256, "a place fits in a byte");

/* An odd number of words from one draw to the next spreads them over the banks. */
__host__ __device__ constexpr uint32_t pitch_of(uint32_t size) { return ((size + 3) / 4 | 1) * 4; }

/* As sbk_put_short_selection. Each place takes a word at least, so four that are left can take
 * theirs at once, and a warp enciphers in step wherever its slots stand. */
__device__ __forceinline__ void make_order(sbk_rng &rng, uint8_t *order, uint32_t size) {
    uint32_t place = 1, attempts = 0, words[4];
    const auto attempt = [&](uint32_t word) {
        uint32_t other;
        if (!sbk_attempt_below_u32(place + 1, word, &other) && ++attempts != SBK_MAX_ATTEMPTS)
            return;
        order[place] = order[other], order[other] = place;
        place++, attempts = 0;
    };
    order[0] = 0;
    SBK_NO_UNROLL
    while (place + 4 <= size) {
        next_input<bits_u32_sampler, 4>(rng, nullptr, words);
        SBK_UNROLL
        for (uint32_t word : words) attempt(word);
    }
    SBK_NO_UNROLL
    while (place < size) next_input<bits_u32_sampler>(rng, nullptr, words), attempt(words[0]);
}

template <typename Value>
__global__ void __launch_bounds__(block_threads, 4) write_orders(Draws draws, uint32_t lanes_log2) {
    __shared__ Row<Value> rows[block_threads];
    extern __shared__ uint8_t orders[];
    const Walk &walk = draws.walk;
    const FillStep step(walk, 1, 1);
    const uint32_t size = draws.rounds.values, pitch = pitch_of(size);
    const uint64_t lane = (uint64_t{blockIdx.x} << lanes_log2) + threadIdx.x,
                   slot = walk.slot_of(step.plan, lane),
                   rounds = threadIdx.x >> lanes_log2 == 0 ? draws.rounds_from(lane, slot) : 0;
    const Rows<Value> block_rows(rows, draws.rounds, lanes_log2, size);
    sbk_rng rng = rounds != 0 ? walk.load(walk.view.generator, slot)
                              : sbk_blank_rng(walk.view.generator, SBK_NO_SLOT);
    SBK_NO_UNROLL
    for (uint64_t round = 0; __syncthreads_or(round < rounds); round++) {
        rows[threadIdx.x] = {draws.start_of<Value>(lane, round), round < rounds ? size : 0};
        if (round < rounds) make_order(rng, orders + threadIdx.x * pitch, size);
        __syncthreads();
        block_rows.write(0, [&](uint32_t row, uint32_t v) { return orders[row * pitch + v]; });
    }
    walk.store(rng);
    step.finish(walk);
}

} // namespace

int write_short_permutations(const Rngs &rngs, const sbk_array_job &job, bool is_fill,
                             void *queue) {
    const Draws draws(rngs, job, is_fill);
    const uint32_t pitch = pitch_of(draws.rounds.values);
    const uint64_t lanes = draws.walk.lanes;
    /* A block takes fewer lanes if they would not fit, or would leave processors idle. */
    uint32_t lanes_log2 = __builtin_ctz(block_threads);
    while (lanes_log2 != 0 &&
           (pitch << lanes_log2 > most_tile_bytes || lanes >> lanes_log2 < rngs.device.processors))
        lanes_log2--;
    const Shape shape(divide_up(lanes, 1U << lanes_log2) * block_threads, pitch << lanes_log2);
    return launch(draws.rounds.value_bytes == sizeof(uint32_t) ? write_orders<uint32_t>
                                                               : write_orders<uint64_t>,
                  shape, queue, draws, lanes_log2);
}

} // namespace seedbank
