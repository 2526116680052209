/* Init and skip on the GPU, for the generators of sbk_rng. */
#include "kernels/backends/cuda/engines.cuh"
#include "kernels/backends/cuda/jump_tables.cuh"
#include "kernels/backends/cuda/launch.cuh"
#include "kernels/backends/start.h"

namespace seedbank {
namespace {

struct Start {
    sbk_view view;
    sbk_control *control;
    sbk_init_job job;
    sbk_recurrence first; /* the state of stream first_id */
    uint64_t block_slots; /* each block takes this many neighbours, a row of threads at a time */

    __device__ uint64_t begin() const { return blockIdx.x * block_slots; }
    __device__ uint64_t end() const { return min(begin() + block_slots, view.slots); }
    __device__ void write_control() const {
        if (thread_index() == 0) sbk_start_control(control, &job);
    }
};

int launch_start(void (*kernel)(Start), const sbk_storage &storage, const sbk_init_job &job,
                 sbk_recurrence first, uint64_t rows, void *queue) {
    Start start = {storage.view, storage.control, job, first, rows * block_threads};
    return launch(kernel, divide_up(storage.view.slots, start.block_slots) * block_threads, queue,
                  start);
}

/* A thread's own struct would fill only part of each sector, so a warp's go out together. */
template <uint32_t count>
__device__ void store_struct(const Start &start, uint64_t slot, const uint32_t (&words)[count]) {
    constexpr uint32_t pairs = count / 2;
    __shared__ uint2 staged[block_threads * pairs];
    const uint32_t member = threadIdx.x % warp_threads;
    const uint32_t members = min(start.end() - (slot - member), uint64_t{warp_threads});
    const uint32_t mask = UINT32_MAX >> (warp_threads - members);
    uint2 *tile = staged + (threadIdx.x - member) * pairs;
    uint2 *out = static_cast<uint2 *>(start.view.states) + (slot - member) * pairs;
    SBK_UNROLL
    for (uint32_t i = 0; i < pairs; i++)
        tile[member * pairs + i] = {words[2 * i], words[2 * i + 1]};
    __syncwarp(mask);
    SBK_UNROLL
    for (uint32_t i = 0; i < pairs; i++) out[member + i * members] = tile[member + i * members];
    __syncwarp(mask);
}

template <uint32_t generator, bool as_struct>
__device__ void store_first(const Start &start, uint64_t slot, sbk_recurrence state) {
    if constexpr (as_struct) {
        uint32_t words[SBK_CURAND_RECURRENCE_WORDS];
        sbk_recurrence_as_curand(generator, state, words);
        store_struct(start, slot, words);
    } else {
        sbk_start_slot(start.view, generator, &start.job, slot, state);
    }
}

__global__ void start_counter_structs(Start start) {
    start.write_control();
    for (uint64_t slot = start.begin() + threadIdx.x; slot < start.end(); slot += block_threads) {
        uint32_t words[SBK_CURAND_COUNTER_WORDS];
        sbk_start_counter_struct(start.view, &start.job, slot, words);
        store_struct(start, slot, words);
    }
}

__global__ void start_counters(Start start) {
    start.write_control();
    for (uint64_t slot = start.begin() + threadIdx.x; slot < start.end(); slot += block_threads) {
        if (start.view.ids) sbk_start_id(start.view, &start.job, slot);
        static_cast<uint64_t *>(start.view.states)[slot] = sbk_start_position(&start.job, slot);
    }
}

template <uint32_t generator, bool as_struct>
__global__ void start_listed(Start start) {
    start.write_control();
    for (uint64_t slot = start.begin() + threadIdx.x; slot < start.end(); slot += block_threads) {
        uint64_t id = sbk_start_id(start.view, &start.job, slot);
        sbk_recurrence state =
            jumped<generator, Unit::streams>(start.first, id == SBK_VACANT ? 0 : id);
        store_first<generator, as_struct>(start, slot, state);
    }
}

/* Evenly spaced ids need one long jump a thread. Every later row is the same short stride away. */
template <uint32_t generator, bool as_struct>
__global__ void start_strided(Start start) {
    start.write_control();
    uint64_t id_stride = start.job.origin.id_stride;
    uint64_t slot = start.begin() + threadIdx.x;
    sbk_recurrence state = jumped<generator, Unit::streams>(start.first, slot * id_stride);
    sbk_jump row =
        jumped<generator, Unit::streams>(sbk_jump_unit(generator, 0), block_threads * id_stride);
    for (; slot < start.end(); slot += block_threads) {
        store_first<generator, as_struct>(start, slot, state);
        sbk_jump_apply(generator, row, &state);
    }
}

/* The stride as a matrix over GF(2), looked up five bits at a time. That gives 32 entries, one in
 * each bank of shared memory, so a warp's look-ups never conflict. */
template <uint32_t words>
struct StrideMatrix {
    static constexpr uint32_t bits = 32 * words;
    static constexpr uint32_t group_bits = 5, groups = divide_up(bits, group_bits),
                              entries = 1 << group_bits;
    uint32_t image[groups][words][entries];

    __device__ void tabulate(const sbk_recurrence *image_of_bit) {
        for (uint32_t cell = threadIdx.x; cell < groups * words * entries; cell += block_threads) {
            uint32_t entry = cell % entries, word = cell / entries % words,
                     group = cell / entries / words;
            uint32_t sum = 0;
            SBK_UNROLL
            for (uint32_t bit = 0; bit < group_bits; bit++) {
                uint32_t place = group * group_bits + bit;
                if (entry >> bit & 1 && place < bits) sum ^= image_of_bit[place].word[word];
            }
            image[group][word][entry] = sum;
        }
    }

    /* A counter in a further word stays: streams lie a multiple of 2^32 words apart. */
    __device__ void apply(sbk_recurrence &state) const {
        uint32_t sum[words] = {};
        SBK_UNROLL
        for (uint32_t group = 0; group < groups; group++) {
            uint32_t low = group * group_bits / 32, shift = group * group_bits % 32;
            uint32_t entry = __funnelshift_r(state.word[low], state.word[low + 1], shift) % entries;
            SBK_UNROLL
            for (uint32_t word = 0; word < words; word++) sum[word] ^= image[group][word][entry];
        }
        SBK_UNROLL
        for (uint32_t word = 0; word < words; word++) state.word[word] = sum[word];
    }
};

template <uint32_t generator, uint32_t words, bool as_struct>
__global__ void __launch_bounds__(block_threads, 2) start_strided_binary(Start start) {
    constexpr uint32_t bits = StrideMatrix<words>::bits;
    __shared__ StrideMatrix<words> row;
    __shared__ sbk_recurrence
        shared[bits + 1]; /* the image of each bit, then the block's first state */
    start.write_control();
    uint64_t id_stride = start.job.origin.id_stride;

    if (threadIdx.x <= bits) {
        bool is_bit = threadIdx.x < bits;
        sbk_recurrence state = start.first;
        SBK_UNROLL
        for (uint32_t word = 0; word < words; word++) {
            if (is_bit) state.word[word] = threadIdx.x / 32 == word ? 1U << threadIdx.x % 32 : 0;
        }
        shared[threadIdx.x] = jumped<generator, Unit::streams>(
            state, (is_bit ? block_threads : start.begin()) * id_stride);
    }
    __syncthreads();
    row.tabulate(shared);
    sbk_recurrence state = jumped<generator, Unit::streams>(shared[bits], threadIdx.x * id_stride);
    __syncthreads();

    for (uint64_t slot = start.begin() + threadIdx.x; slot < start.end(); slot += block_threads) {
        store_first<generator, as_struct>(start, slot, state);
        row.apply(state);
    }
}

template <uint32_t generator>
__global__ void jump_slots(sbk_view view, sbk_jump jump) {
    if (thread_index() >= view.slots) return;
    sbk_rng rng = sbk_load(view, generator, thread_index());
    sbk_jump_apply(generator, jump, &rng.state.recurrence);
    sbk_store(view, &rng);
}

__global__ void add_to_positions(sbk_view view, uint64_t words) {
    if (thread_index() < view.slots) static_cast<uint64_t *>(view.states)[thread_index()] += words;
}

template <uint32_t generator, uint32_t binary_words, bool as_struct>
int init_recurrence(const sbk_storage &storage, const sbk_init_job &job, void *queue) {
    const sbk_recurrence first = sbk_start_recurrence(generator, &job);
    if (storage.view.ids)
        return launch_start(start_listed<generator, as_struct>, storage, job, first, 1, queue);

    /* Just enough blocks to keep the device busy, since each pays for a long jump. */
    uint64_t blocks = storage.device.processors * (binary_words != 0 ? 2 : 4);
    uint64_t rows = storage.view.slots / (blocks * block_threads) + 1;
    if constexpr (binary_words != 0) {
        return launch_start(start_strided_binary<generator, binary_words, as_struct>, storage, job,
                            first, rows, queue);
    } else {
        return launch_start(start_strided<generator, as_struct>, storage, job, first, rows, queue);
    }
}

} // namespace

int init_bank(const sbk_storage *storage, const sbk_init_job *job, void *queue) {
    const bool as_struct = storage->generator->is_curand_struct;
#define SBK_INIT_CASE(constant, number, name, kind, streams, curand_streams, ...)                  \
    if (storage->view.generator == constant)                                                       \
        return (as_struct                                                                          \
                    ? init_recurrence<constant, constant##_BINARY_WORDS, curand_streams != 0>      \
                    : init_recurrence<constant, constant##_BINARY_WORDS, false>)(*storage, *job,   \
                                                                                 queue);
    SBK_RECURRENCE_ROWS(SBK_INIT_CASE)
    return launch_start(as_struct ? start_counter_structs : start_counters, *storage, *job, {}, 4,
                        queue);
}

int skip_bank(const sbk_storage *storage, uint64_t words, void *queue) {
    const sbk_view &view = storage->view;
#define SBK_SKIP_CASE(constant, ...)                                                               \
    if (view.generator == constant)                                                                \
        return launch(jump_slots<constant>, view.slots, queue, view,                               \
                      sbk_jump_words(constant, words));
    SBK_RECURRENCE_ROWS(SBK_SKIP_CASE)
    return launch(add_to_positions, view.slots, queue, view, words);
}

} // namespace seedbank
