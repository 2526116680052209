/* Long permutations and samples without replacement on the GPU, and shuffles.
 *
 * Ranks deal the integers into buckets by the top bits of their keys, in the result's own memory,
 * and a block then sorts each bucket. Where buckets are few, each block finds its own. Claims meet
 * in a hash table, where the earlier place keeps a member and the thread goes on for the later one.
 * Atomics decide only the order of the work, never its result. */
#include "kernels/backends/cuda/engines.cuh"
#include "kernels/backends/cuda/launch.cuh"

#include <algorithm>

namespace seedbank {
namespace {

/* A bucket has at most 2^11 integers on average, and more than its capacity with a chance of
 * 2^-300. */
constexpr uint32_t mean_bits = 11, bucket_capacity = 3072;

/* Up to 2^5 buckets, it costs less for each to work out every key than to deal them. */
constexpr uint32_t most_sifted_bits = 5;

/* Draws that need memory share it, and their launches, up to this many values. */
constexpr uint64_t batch_values = 1 << 22;

using Atomic64 = unsigned long long;
constexpr Atomic64 unclaimed = ~Atomic64{0};

struct Batch {
    sbk_selection selection;
    sbk_rounds rounds, key_rounds;
    uint64_t first_draw;
    uint32_t bits; /* of the buckets, or of the hash table */
    /* Ranks: a count for each bucket, and then room for the part of one that lies past the size.
     * Claims: a member and a claim for each place of the table. */
    char *scratch;
    uint64_t draw_bytes;
    uint32_t draw_blocks; /* in this launch */
};

/* The draw that a block works on. */
struct Draw {
    sbk_selection_key key;
    sbk_row row;
    char *scratch;
    uint32_t block;
    bool is_present;

    __device__ __forceinline__ explicit Draw(const Batch &b) {
        const uint32_t index = blockIdx.x / b.draw_blocks;
        const uint64_t draw = b.first_draw + index, round = draw / b.rounds.slots,
                       lane = draw - round * b.rounds.slots;
        is_present = sbk_get_key(sbk_row_of(&b.key_rounds, lane, round), &key);
        row = sbk_row_of(&b.rounds, lane, round);
        scratch = b.scratch + index * b.draw_bytes, block = blockIdx.x - index * b.draw_blocks;
    }

    __device__ __forceinline__ uint64_t thread() const {
        return uint64_t{block} * block_threads + threadIdx.x;
    }
    __device__ __forceinline__ uint32_t *counts() const {
        return reinterpret_cast<uint32_t *>(scratch);
    }
};

/* Replaces `count` numbers by the sums of those before each. All of a block calls it. */
__device__ __forceinline__ void sum_before(uint32_t *numbers, uint32_t count) {
    __shared__ uint32_t of_warp[block_threads / warp_threads];
    const uint32_t each = divide_up(count, block_threads), begin = min(threadIdx.x * each, count);
    const uint32_t end = min(begin + each, count), place = threadIdx.x % warp_threads;
    uint32_t own = 0;
    for (uint32_t i = begin; i < end; i++) own += numbers[i];
    uint32_t sum = own;
    for (uint32_t step = 1; step < warp_threads; step *= 2) {
        const uint32_t earlier = __shfl_up_sync(~0U, sum, step);
        if (place >= step) sum += earlier;
    }
    if (place == warp_threads - 1) of_warp[threadIdx.x / warp_threads] = sum;
    __syncthreads();
    sum -= own;
    for (uint32_t warp = 0; warp < threadIdx.x / warp_threads; warp++) sum += of_warp[warp];
    for (uint32_t i = begin; i < end; i++) own = numbers[i], numbers[i] = sum, sum += own;
    __syncthreads();
}

template <bool is_counting>
__global__ void __launch_bounds__(block_threads) deal(Batch b) {
    const Draw draw(b);
    const uint64_t first = 4 * draw.thread(), size = b.selection.size;
    if (!draw.is_present || first >= b.selection.population) return;
    const sbk_u32x4 block = sbk_philox_block(draw.key.key, draw.key.stream, draw.thread());
    const uint32_t words[] = {block.x, block.y, block.z, block.w};
    uint32_t places[4];
    SBK_UNROLL
    for (uint32_t i = 0; i < 4; i++) {
        if (first + i < b.selection.population)
            places[i] = atomicAdd(draw.counts() + (uint64_t{words[i]} << b.bits >> 32), 1);
    }
    SBK_UNROLL
    for (uint32_t i = 0; i < 4; i++) {
        if (is_counting || first + i >= b.selection.population) return;
        if (places[i] < size) {
            sbk_put_count(draw.row, places[i], first + i);
        } else if (places[i] - size < bucket_capacity) {
            draw.counts()[(1U << b.bits) + (places[i] - size)] = first + i;
        }
    }
}

__global__ void __launch_bounds__(block_threads) find_starts(Batch b) {
    sum_before(Draw(b).counts(), 1U << b.bits);
}

/* In shared memory. Its integers have the ranks from `begin` on, and each has its key's first word.
 */
struct Bucket {
    uint32_t begin, count;
    uint32_t words[bucket_capacity], integers[bucket_capacity];
};

/* Dealing has left each bucket's count at its end. */
__device__ __forceinline__ void take_dealt(const Batch &b, const Draw &draw, Bucket &bucket) {
    const uint64_t size = b.selection.size;
    const uint32_t begin = draw.block == 0 ? 0 : draw.counts()[draw.block - 1],
                   count =
                       begin < size ? min(draw.counts()[draw.block] - begin, bucket_capacity) : 0;
    if (threadIdx.x == 0) bucket.begin = begin, bucket.count = count;
#pragma unroll 4
    for (uint32_t at = threadIdx.x; at < count; at += block_threads) {
        const uint64_t place = uint64_t{begin} + at;
        bucket.integers[at] = place < size ? sbk_get_count(draw.row, place)
                                           : draw.counts()[(1U << b.bits) + (place - size)];
    }
    for (uint32_t at = threadIdx.x; at < count; at += block_threads)
        bucket.words[at] = sbk_rank_word(draw.key, bucket.integers[at], 0);
}

__device__ __forceinline__ void sift(const Batch &b, const Draw &draw, Bucket &bucket) {
    const uint32_t population = b.selection.population;
    if (threadIdx.x == 0) bucket.begin = bucket.count = 0;
    __syncthreads();
    uint32_t earlier = 0;
    SBK_NO_UNROLL
    for (uint32_t first = 4 * threadIdx.x; first < population; first += 4 * block_threads) {
        const sbk_u32x4 block = sbk_philox_block(draw.key.key, draw.key.stream, first / 4);
        const uint32_t words[] = {block.x, block.y, block.z, block.w};
        SBK_UNROLL
        for (uint32_t i = 0; i < 4; i++) {
            const uint32_t own = uint64_t{words[i]} << b.bits >> 32;
            earlier += first + i < population && own < draw.block;
            if (first + i >= population || own != draw.block) continue;
            const uint32_t at = atomicAdd(&bucket.count, 1);
            if (at < bucket_capacity) bucket.words[at] = words[i], bucket.integers[at] = first + i;
        }
    }
    if (earlier != 0) atomicAdd(&bucket.begin, earlier);
}

/* The next bits of the keys make parts of about one integer, and each integer finds its rank within
 * its part. */
__global__ void __launch_bounds__(block_threads, 4) sort_bucket(Batch b) {
    constexpr uint32_t parts = 1U << mean_bits, each = bucket_capacity / block_threads;
    __shared__ uint32_t starts[parts + 1];
    __shared__ Bucket bucket;
    const Draw draw(b);
    if (!draw.is_present) return;
    for (uint32_t part = threadIdx.x; part <= parts; part += block_threads) starts[part] = 0;
    b.bits <= most_sifted_bits ? sift(b, draw, bucket) : take_dealt(b, draw, bucket);
    __syncthreads();
    const uint64_t size = b.selection.size, begin = bucket.begin;
    if (begin >= size) return;
    const uint32_t count = min(bucket.count, bucket_capacity);
    const auto part_of = [&](uint32_t word) { return word << b.bits >> (32 - mean_bits); };
    uint32_t *words = bucket.words, *integers = bucket.integers;

    uint32_t integer[each], word[each], arrival[each];
    SBK_UNROLL
    for (uint32_t i = 0, at = threadIdx.x; i < each; i++, at += block_threads) {
        if (at >= count) continue;
        integer[i] = integers[at], word[i] = words[at];
        arrival[i] = atomicAdd(starts + part_of(word[i]), 1);
    }
    __syncthreads();
    sum_before(starts, parts + 1);
    SBK_UNROLL
    for (uint32_t i = 0, at = threadIdx.x; i < each; i++, at += block_threads) {
        if (at >= count) continue;
        const uint32_t place = starts[part_of(word[i])] + arrival[i];
        words[place] = word[i], integers[place] = integer[i];
    }
    __syncthreads();
    SBK_NO_UNROLL
    for (uint32_t at = threadIdx.x; at < count; at += block_threads) {
        const uint32_t own = words[at], first = starts[part_of(own)],
                       end = starts[part_of(own) + 1];
        uint32_t rank = first;
        for (uint32_t other = first; other < end; other++) {
            rank += words[other] != own ? words[other] < own
                                        : other != at && sbk_ranks_before(draw.key, integers[other],
                                                                          integers[at], 1);
        }
        if (begin + rank < size) sbk_put_count(draw.row, begin + rank, integers[at]);
    }
}

__global__ void __launch_bounds__(block_threads) make_claims(Batch b) {
    const Draw draw(b);
    if (!draw.is_present || draw.thread() >= b.selection.size) return;
    auto *table = reinterpret_cast<Atomic64 *>(draw.scratch);
    const uint64_t mask = (uint64_t{1} << b.bits) - 1;
    for (uint64_t claim = draw.thread() << 32;;) {
        const uint64_t member = sbk_propose_member(draw.key, b.selection.population, &claim);
        uint64_t at = member & mask;
        for (Atomic64 found; (found = atomicCAS(table + 2 * at, unclaimed, member)) != unclaimed &&
                             found != member;)
            at = (at + 1) & mask;
        const uint64_t rival = atomicMin(table + 2 * at + 1, claim);
        if (rival == unclaimed) return;
        claim = max(rival, claim) + 1;
    }
}

__global__ void __launch_bounds__(block_threads) put_claims(Batch b) {
    const Draw draw(b);
    const Atomic64 *entry = reinterpret_cast<Atomic64 *>(draw.scratch) + 2 * draw.thread();
    if (entry[0] != unclaimed) sbk_put_count(draw.row, entry[1] >> 32, entry[0]);
}

bool is_sifted(const Batch &b) {
    return sbk_goes_by_ranks(b.selection) && b.bits <= most_sifted_bits;
}

int write_batch(Batch b, uint64_t draws, void *queue) {
    const sbk_selection s = b.selection;
    int code = is_sifted(b)
                   ? 0
                   : cudaMemsetAsync(b.scratch, sbk_goes_by_ranks(s) ? 0 : 0xFF,
                                     draws * b.draw_bytes, static_cast<cudaStream_t>(queue));
    const auto run = [&](void (*kernel)(Batch), uint64_t draw_threads) {
        b.draw_blocks = divide_up(draw_threads, block_threads);
        if (code == 0) code = launch(kernel, draws * b.draw_blocks * block_threads, queue, b);
    };
    if (sbk_goes_by_ranks(s)) {
        const uint64_t dealers = divide_up(s.population, 4);
        if (!is_sifted(b)) run(deal<true>, dealers), run(find_starts, 1), run(deal<false>, dealers);
        run(sort_bucket, uint64_t{block_threads} << b.bits);
    } else {
        run(make_claims, s.size), run(put_claims, uint64_t{1} << b.bits);
    }
    return code;
}

} // namespace

int write_long_selection(const Rngs &rngs, const sbk_array_job &job, bool is_fill, void *queue) {
    const sbk_selection s = job.sampler.parameters.permutation;
    Batch b = {s, sbk_rounds_of(&rngs, &job, is_fill), {}, 0, 0, nullptr, 0, 0};
    b.bits = sbk_goes_by_ranks(s) ? std::max(sbk_bits_for(s.population), mean_bits) - mean_bits
                                  : sbk_bits_for(2 * s.size);
    b.draw_bytes =
        is_sifted(b) ? 0
        : sbk_goes_by_ranks(s)
            ? ((1U << b.bits) + std::min<uint64_t>(s.population - s.size, bucket_capacity)) *
                  sizeof(uint32_t)
            : 2 * sizeof(Atomic64) << b.bits;
    const uint64_t draws = b.rounds.draws,
                   batch_draws =
                       is_sifted(b) ? draws : std::min(draws, divide_up(batch_values, s.size));
    const uint64_t key_bytes = draws * SBK_KEY_VALUES * sizeof(uint64_t);

    void *memory = nullptr;
    int code = borrow(key_bytes + batch_draws * b.draw_bytes, &memory, queue);
    if (code != 0) return code;
    const sbk_array_job of_keys = sbk_job_for_keys(&job, static_cast<uint64_t *>(memory));
    b.key_rounds = sbk_rounds_of(&rngs, &of_keys, is_fill),
    b.scratch = static_cast<char *>(memory) + key_bytes;
    code = cudaMemsetAsync(memory, 0, key_bytes, static_cast<cudaStream_t>(queue));
    if (code == 0) code = write_slots(rngs, of_keys, is_fill, queue);
    for (; code == 0 && b.first_draw < draws; b.first_draw += batch_draws)
        code = write_batch(b, std::min(batch_draws, draws - b.first_draw), queue);
    const int given_back = give_back_later(memory, queue);
    return code != 0 ? code : given_back;
}

namespace {

template <typename Part>
__global__ void __launch_bounds__(block_threads)
    take_in_order(void *to, const void *from, const uint32_t *order, uint64_t count,
                  uint64_t item_parts) {
    const uint64_t part = thread_index(), item = item_parts == 1 ? part : part / item_parts;
    if (item >= count || order[0] == SBK_NO_ORDER) return;
    static_cast<Part *>(to)[part] =
        static_cast<const Part *>(from)[part + (order[item] - item) * item_parts];
}

__global__ void pass_vacant_slots(sbk_view view, sbk_control *control) {
    if (thread_index() == 0) sbk_pass_vacant_slots(view, &control->fill);
}

} // namespace

const sbk_engine long_selection_engine = {nullptr, nullptr, from_bank<write_long_selection, false>,
                                          from_bank<write_long_selection, true>, nullptr};

int shuffle(const sbk_storage *storage, const sbk_shuffle_job *job, void *queue) {
    const auto stream = static_cast<cudaStream_t>(queue);
    const uint64_t count = job->sampler.values, bytes = count * job->item_bytes;
    const uint64_t copy_bytes = divide_up(bytes, sizeof(uint32_t)) * sizeof(uint32_t);
    void *copy = nullptr;
    int code = borrow(copy_bytes + count * sizeof(uint32_t), &copy, queue);
    if (code != 0) return code;
    uint32_t *order = static_cast<uint32_t *>(copy) + copy_bytes / sizeof(uint32_t);
    const sbk_array_job of_order = {job->sampler, order, count, nullptr};
    const bool is_long = sbk_is_long_selection(job->sampler.parameters.permutation);
    const uint64_t alignment = reinterpret_cast<uintptr_t>(job->items) | job->item_bytes;
    const uint64_t part = alignment % 8 == 0 ? 8 : alignment % 4 == 0 ? 4 : 1;

    code = cudaMemsetAsync(order, 0xFF, sizeof *order, stream);
    if (code == 0 && storage->view.ids)
        code = launch(pass_vacant_slots, 1, queue, storage->view, storage->control);
    if (code == 0)
        code = (is_long ? long_selection_engine : slot_engine).fill(storage, &of_order, queue);
    if (code == 0) code = cudaMemcpyAsync(copy, job->items, bytes, cudaMemcpyDefault, stream);
    if (code == 0) {
        code = launch(part == 8   ? take_in_order<uint64_t>
                      : part == 4 ? take_in_order<uint32_t>
                                  : take_in_order<uint8_t>,
                      bytes / part, queue, job->items, static_cast<const void *>(copy),
                      static_cast<const uint32_t *>(order), count, job->item_bytes / part);
    }
    const int given_back = give_back_later(copy, queue);
    return code != 0 ? code : given_back;
}

} // namespace seedbank
