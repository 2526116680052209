/* Where a kernel gets each slot's rng, and puts it back: a bank, or a key. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_RNGS_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_RNGS_CUH

#include "kernels/backends/backend.h"
#include "kernels/backends/cuda/tile_ids.cuh"

namespace seedbank {

/* A bank's alone. A small call is quicker without the arguments that keys need. */
struct BankRngs {
    sbk_view view;
    sbk_control *control;

    __device__ __forceinline__ bool is_vacant(uint64_t slot) const {
        return sbk_is_vacant(view, slot);
    }

    __device__ __forceinline__ sbk_rng load(uint32_t generator, uint64_t slot) const {
        return sbk_load(view, generator, slot);
    }

    __device__ __forceinline__ void store(const sbk_rng &rng) const { sbk_store(view, &rng); }
};

/* Keyed rngs look like a new Philox bank that has no states and no control block. So their fill
 * starts at slot 0, and nothing is stored. */
struct Rngs : sbk_storage {
    bool is_keyed = false;
    uint32_t id_kind = 0;
    sbk_key key = {};
    uint64_t step = 0, first_id = 0, id_stride = 0;
    const uint64_t *step_on_device = nullptr, *pairs = nullptr;
    TileIds tile = {};

    Rngs(const sbk_storage &bank) : sbk_storage(bank) {}
    Rngs(sbk_device device, const sbk_keyed_rngs &keyed);

    __device__ __forceinline__ bool has_bad_step() const {
        return step_on_device && *step_on_device >= SBK_KEYED_ARRAY_STEPS;
    }

    /* At a bad step no slot draws, and write_keyed marks the array. */
    __device__ __forceinline__ bool is_vacant(uint64_t slot) const {
        return sbk_is_vacant(view, slot) || has_bad_step();
    }

    __device__ __forceinline__ uint64_t keyed_step() const {
        return step_on_device ? *step_on_device : step;
    }

    __device__ __forceinline__ sbk_rng load_keyed(uint64_t slot) const {
        const uint64_t at = keyed_step();
        if (id_kind == SBK_IDS_STRIDED) return sbk_keyed(key, first_id + slot * id_stride, at);
        if (pairs) return sbk_keyed_pair(key, pairs[2 * slot], pairs[2 * slot + 1], at);
        return sbk_keyed(key, view.ids ? view.ids[slot] : tile.at(slot).id, at);
    }

    /* Of a slot that is not vacant. `generator` is the view's, as a constant if that is known. */
    __device__ __forceinline__ sbk_rng load(uint32_t generator, uint64_t slot) const {
        return sbk_is_counter(generator) && is_keyed ? load_keyed(slot)
                                                     : sbk_load(view, generator, slot);
    }

    __device__ __forceinline__ void store(const sbk_rng &rng) const { sbk_store(view, &rng); }

    /* Moves a Philox slot on, with no rng. */
    __device__ __forceinline__ void advance_counter(uint64_t slot, uint64_t words) const {
        if (!is_keyed) static_cast<uint64_t *>(view.states)[slot] += words;
    }
};

/* Writes a draw or a fill. It enqueues. */
using Writer = int(const Rngs &rngs, const sbk_array_job &job, bool is_fill, void *queue);

/* A writer as an engine's draw or fill. */
template <Writer writer, bool is_fill>
int from_bank(const sbk_storage *storage, const sbk_array_job *job, void *queue) {
    return writer(*storage, *job, is_fill, queue);
}

} // namespace seedbank

#endif
