/* What sbk_tile_id gives, with the divisions worked out beforehand on the host. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_TILE_IDS_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_TILE_IDS_CUH

#include <seedbank/tile.h>

#include <cuda_runtime.h>

namespace seedbank {

class TileIds {
    struct Axis {
        uint64_t size, inverse; /* the box's length, and (2^64 - 1) / size */
        uint64_t length;        /* the grid's */
        uint64_t to_end;        /* from the box's first site to the grid's end */
        uint64_t stride;        /* from one site's id to the next */
    };

    Axis axes[SBK_MAX_TILE_DIMENSIONS]; /* the fastest first */
    uint32_t dimensions;

    /* The product with the inverse is the quotient, or one less. */
    template <typename Word>
    static __device__ __forceinline__ Word take_coordinate(const Axis &axis, Word &place) {
        const Word size = axis.size, length = axis.length, to_end = axis.to_end;
        const Word quotient = sizeof(Word) == sizeof(uint32_t) ? __umulhi(place, axis.inverse >> 32)
                                                               : __umul64hi(place, axis.inverse);
        Word along = place - quotient * size;
        place = quotient;
        if (along >= size) along -= size, place++;
        Word coordinate = along - to_end + (along < to_end ? length : 0);
        /* Only a box that is longer than its grid wraps twice. */
        if (__builtin_expect(coordinate >= length, 0)) coordinate %= length;
        return coordinate;
    }

  public:
    bool is_narrow; /* the count of sites and every length fit 32 bits */

    TileIds() = default;

    explicit TileIds(const sbk_tile &tile)
        : axes(), dimensions(tile.dimensions), is_narrow(sbk_tile_sites(&tile) <= UINT32_MAX) {
        uint64_t stride = 1;
        for (uint32_t d = dimensions; d-- != 0; stride *= tile.shape[d]) {
            const uint64_t length = tile.shape[d], start = tile.start[d];
            const uint64_t to_end =
                tile.start[d] < 0 ? ~start % length + 1 : length - start % length;
            axes[dimensions - 1 - d] = {tile.size[d], UINT64_MAX / tile.size[d], length, to_end,
                                        stride};
            is_narrow &= length <= UINT32_MAX;
        }
    }

    /* Short, since most kernels ask once for many values. */
    __device__ __forceinline__ uint64_t at(uint64_t place) const {
        uint64_t id = 0;
        SBK_NO_UNROLL
        for (uint32_t d = 0; d < dimensions; d++)
            id += axes[d].stride * take_coordinate(axes[d], place);
        return id;
    }

    /* Fast, for a narrow tile. */
    __device__ __forceinline__ uint64_t at_narrow(uint32_t place) const {
        uint64_t id = take_coordinate(axes[0], place);
        SBK_UNROLL
        for (uint32_t d = 1; d < SBK_MAX_TILE_DIMENSIONS; d++) {
            if (d == dimensions) break;
            id += axes[d].stride * take_coordinate(axes[d], place);
        }
        return id;
    }
};

} // namespace seedbank

#endif
