/* Init and skip of MTGP32 on the GPU, a block for each slot. */
#include "kernels/backends/cuda/launch.cuh"
#include "kernels/generators/mtgp32/engines.h"
#include "kernels/generators/mtgp32/positions.h"

namespace seedbank {
namespace {

__device__ const sbk_mtgp32_parameters standard_sets[SBK_MTGP32_STANDARD_SETS] = {
#include "kernels/generators/mtgp32/standard_sets.inc"
};

__global__ void __launch_bounds__(block_threads)
    start_slots(sbk_view view, sbk_control *control, sbk_init_job job) {
    __shared__ sbk_mtgp32_workspace workspace;
    if (thread_index() == 0) sbk_start_control(control, &job);
    if (blockIdx.x < view.slots)
        sbk_mtgp32_start_slot(view, &job, blockIdx.x, standard_sets, &workspace);
}

__global__ void __launch_bounds__(block_threads) skip_slots(sbk_view view, uint64_t words) {
    __shared__ sbk_mtgp32_workspace workspace;
    sbk_mtgp32_skip_slot(view, blockIdx.x, words, &workspace);
}

} // namespace

int init_mtgp32(const sbk_storage *storage, const sbk_init_job *job, void *queue) {
    return launch(start_slots, storage->view.slots * block_threads, queue, storage->view,
                  storage->control, *job);
}

int skip_mtgp32(const sbk_storage *storage, uint64_t words, void *queue) {
    return launch(skip_slots, storage->view.slots * block_threads, queue, storage->view, words);
}

} // namespace seedbank
