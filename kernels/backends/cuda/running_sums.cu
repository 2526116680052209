/* A categorical table from weights on the GPU. Each block takes one part of them, in three kernels:
 * for the greatest weight, for the part's sum, and for the running sums. */
#include "kernels/backends/cuda/engines.cuh"
#include "kernels/backends/cuda/launch.cuh"

namespace seedbank {
namespace {

struct Plus {
    __device__ uint64_t operator()(uint64_t a, uint64_t b) const { return a + b; }
};

struct Greater {
    __device__ uint64_t operator()(uint64_t a, uint64_t b) const { return max(a, b); }
};

struct Scan {
    uint64_t so_far, whole; /* the first takes in this thread's own value */
};

template <typename Join>
__device__ Scan scan_block(uint64_t value, Join join) {
    constexpr uint32_t warps = block_threads / warp_threads;
    __shared__ uint64_t of_warps[warps];
    const uint32_t lane = threadIdx.x % warp_threads, warp = threadIdx.x / warp_threads;
    for (uint32_t distance = 1; distance < warp_threads; distance *= 2) {
        const uint64_t earlier = __shfl_up_sync(~0U, value, distance);
        if (lane >= distance) value = join(value, earlier);
    }
    __syncthreads();
    if (lane == warp_threads - 1) of_warps[warp] = value;
    __syncthreads();
    Scan scan = {value, 0};
    for (uint32_t other = 0; other < warps; other++) {
        scan.whole = join(scan.whole, of_warps[other]);
        if (other < warp) scan.so_far = join(scan.so_far, of_warps[other]);
    }
    return scan;
}

template <typename Join>
__device__ uint64_t join_list(const uint64_t *list, uint32_t count, Join join) {
    uint64_t own = 0;
    for (uint32_t i = threadIdx.x; i < count; i += block_threads) own = join(own, list[i]);
    return scan_block(own, join).whole;
}

/* The block's weights, and the lists that have an entry for each block. */
struct Part {
    uint64_t begin, end;
    uint64_t *greatest, *high, *low;

    __device__ explicit Part(const sbk_sums_job &job)
        : begin(job.count * blockIdx.x / gridDim.x), end(job.count * (blockIdx.x + 1) / gridDim.x),
          greatest(job.entries + job.count), high(greatest + gridDim.x), low(high + gridDim.x) {}

    __device__ sbk_weight_sum sum_of_first(uint32_t parts) const {
        return {join_list(high, parts, Plus{}), join_list(low, parts, Plus{})};
    }
};

__global__ void __launch_bounds__(block_threads) find_greatest(sbk_sums_job job) {
    const Part part(job);
    uint64_t own = 0;
    for (uint64_t i = part.begin + threadIdx.x; i < part.end; i += block_threads)
        own = max(own, sbk_weight_at(job.weights, i, job.is_wide));
    own = scan_block(own, Greater{}).whole;
    if (threadIdx.x == 0) part.greatest[blockIdx.x] = own;
}

__global__ void __launch_bounds__(block_threads) sum_parts(sbk_sums_job job) {
    const Part part(job);
    const uint64_t greatest = join_list(part.greatest, gridDim.x, Greater{});
    sbk_weight_sum sum = {0, 0};
    for (uint64_t i = part.begin + threadIdx.x; i < part.end; i += block_threads)
        sum = sbk_add_weight(sum, sbk_weight_at(job.weights, i, job.is_wide), greatest);
    sum = {scan_block(sum.high, Plus{}).whole, scan_block(sum.low, Plus{}).whole};
    if (threadIdx.x == 0) part.high[blockIdx.x] = sum.high, part.low[blockIdx.x] = sum.low;
}

__global__ void __launch_bounds__(block_threads) write_sums(sbk_sums_job job) {
    const Part part(job);
    const uint64_t greatest = join_list(part.greatest, gridDim.x, Greater{});
    const bool is_sound = sbk_are_sound_weights(greatest);
    if (!is_sound && thread_index() == 0)
        atomicAdd(reinterpret_cast<unsigned long long *>(job.bad_draws), 1);
    const sbk_weight_sum total = part.sum_of_first(gridDim.x);
    sbk_weight_sum before = part.sum_of_first(blockIdx.x);
    for (uint64_t start = part.begin; start < part.end; start += block_threads) {
        const uint64_t i = start + threadIdx.x;
        const sbk_weight_sum own = sbk_add_weight(
            {0, 0}, i < part.end ? sbk_weight_at(job.weights, i, job.is_wide) : 0, greatest);
        const Scan high = scan_block(own.high, Plus{}), low = scan_block(own.low, Plus{});
        const uint64_t sum =
            sbk_running_sum({before.high + high.so_far, before.low + low.so_far}, total);
        if (i < part.end) job.entries[i] = is_sound ? sum : 0;
        before.high += high.whole, before.low += low.whole;
    }
}

} // namespace

int put_running_sums(const sbk_sums_job *job, void *queue) {
    const uint64_t threads = sbk_parts_of_weights(job->count) * block_threads;
    int code = launch(find_greatest, threads, queue, *job);
    if (code == 0) code = launch(sum_parts, threads, queue, *job);
    return code != 0 ? code : launch(write_sums, threads, queue, *job);
}

} // namespace seedbank
