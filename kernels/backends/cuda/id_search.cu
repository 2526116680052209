#include "kernels/backends/cuda/id_search.cuh"

#include "kernels/backends/cuda/engines.cuh"
#include "kernels/backends/cuda/launch.cuh"

namespace seedbank {
namespace {

__device__ unsigned long long *for_atomics(uint64_t *place) {
    return reinterpret_cast<unsigned long long *>(place);
}

/* With no list, the values are 0, 1, 2, ... */
__global__ void add_to_set(uint64_t *set, uint64_t places, const uint64_t *list, uint64_t count) {
    if (thread_index() >= count) return;
    const uint64_t value = list ? list[thread_index()] : thread_index();
    uint64_t *place = sbk_place_in_set(set, places, value);
    for (;;) {
        const uint64_t found = atomicCAS(for_atomics(place), SBK_VACANT, value);
        if (found == SBK_VACANT || found == value) return;
        if (++place == set + places) place = set;
    }
}

__global__ void search_slots(sbk_view view, sbk_id_search search, uint64_t *first) {
    if (thread_index() < view.slots && sbk_keeps_sought_id(search, view.ids, thread_index()))
        atomicMin(for_atomics(first), thread_index());
}

} // namespace

int find_id(const sbk_storage *storage, sbk_arrivals arrivals, uint64_t *slot, void *queue) {
    const auto stream = static_cast<cudaStream_t>(queue);
    const uint64_t count = arrivals.count, places = sbk_places_for(count);
    void *memory = nullptr;
    int code = borrow((2 * places + 1 + count) * sizeof *slot, &memory, queue);
    if (code != 0) return code;
    const sbk_id_search search = {static_cast<uint64_t *>(memory), places};
    uint64_t *first = search.sets + 2 * places, *staged = first + 1;
    const auto add = [=](uint64_t *set, const uint64_t *list) -> int {
        const int copied =
            list ? cudaMemcpyAsync(staged, list, count * sizeof *list, cudaMemcpyDefault, stream)
                 : 0;
        const uint64_t *values = list ? staged : nullptr;
        return copied != 0 ? copied : launch(add_to_set, count, queue, set, places, values, count);
    };
    code = cudaMemsetAsync(memory, 0xFF, (2 * places + 1) * sizeof *slot, stream);
    if (code == 0) code = add(search.sets, arrivals.ids);
    if (code == 0) code = add(search.sets + places, arrivals.slots);
    if (code == 0)
        code = launch(search_slots, storage->view.slots, queue, storage->view, search, first);
    if (code == 0) code = cudaMemcpyAsync(slot, first, sizeof *slot, cudaMemcpyDefault, stream);
    const int returned = give_back_later(memory, queue);
    return code != 0 ? code : returned != 0 ? returned : cudaStreamSynchronize(stream);
}

int load_id_search() {
    cudaFuncAttributes attributes;
    const int code = cudaFuncGetAttributes(&attributes, add_to_set);
    return code != 0 ? code : cudaFuncGetAttributes(&attributes, search_slots);
}

} // namespace seedbank
