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

  public:
    /* A site's id, and how many sites from it on along an axis have evenly spaced ids. */
    struct Site {
        uint64_t id, in_a_row;
    };

    /* From a site to the one `sites` further along an axis, which is `places` further in the box.
     */
    struct Hop {
        uint32_t axis, sites, places;
        uint64_t ids;
    };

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

    /* For a narrow tile: the hop over at least so many places that can be repeated most often. */
    Hop longest_hop(uint32_t least_places) const {
        Hop best = {};
        uint64_t places = 1;
        for (uint32_t d = 0; d < dimensions; places *= axes[d++].size) {
            const uint32_t sites = (least_places + places - 1) / places;
            if (d == 0 || axes[d].size / sites > 2 * (axes[best.axis].size / best.sites))
                best = {d, sites, static_cast<uint32_t>(sites * places), sites * axes[d].stride};
        }
        return best;
    }

    /* A narrow tile may have a Word of 32 bits. */
    template <typename Word>
    __device__ __forceinline__ Site at(Word place, uint32_t row_axis = 0) const {
        constexpr bool is_short = sizeof(Word) == sizeof(uint32_t);
        constexpr int unrolled = is_short ? SBK_MAX_TILE_DIMENSIONS : 1;
        Site site = {0, 0};
#pragma unroll unrolled
        for (uint32_t d = 0; d < SBK_MAX_TILE_DIMENSIONS; d++) {
            const Axis &axis = axes[d];
            const Word size = axis.size, length = axis.length, to_end = axis.to_end;
            /* The product with the inverse is the quotient, or one less. */
            const Word quotient =
                is_short ? __umulhi(place, axis.inverse >> 32) : __umul64hi(place, axis.inverse);
            Word along = place - quotient * size;
            place = quotient;
            if (along >= size) along -= size, place++;
            Word coordinate = along - to_end + (along < to_end ? length : 0);
            /* Only a box that is longer than its grid wraps twice. */
            if (__builtin_expect(coordinate >= length, 0)) coordinate %= length;
            site.id += axis.stride * coordinate;
            if (d == row_axis) site.in_a_row = min(size - along, length - coordinate);
            if (d + 1 == dimensions) break;
        }
        return site;
    }
};

} // namespace seedbank

#endif
