/** @file
 * A tile names the ids of a box within a global grid. A site's id is its index in row-major order,
 * so a site has the same keyed rng in every box that holds it, halos included. */
#ifndef SEEDBANK_TILE_H
#define SEEDBANK_TILE_H

#include "detail/misuse.h"

/** The most dimensions that a grid may have. */
#define SBK_MAX_TILE_DIMENSIONS 6

/** A box within a grid of at most 2^64 sites. The last dimension runs fastest, as in C's arrays. */
typedef struct sbk_tile {
    uint32_t dimensions; /**< How many elements of each array count, from 1 up. */
    uint32_t reserved;   /**< Must be 0. */
    uint64_t shape[SBK_MAX_TILE_DIMENSIONS]; /**< The grid's length in each dimension. */
    /** The box's first site. Coordinates outside the grid wrap round, so a halo may start at -1. */
    int64_t start[SBK_MAX_TILE_DIMENSIONS];
    uint64_t size[SBK_MAX_TILE_DIMENSIONS]; /**< The box's length in each dimension. */
} sbk_tile;

/** The tile of three arrays that each have `dimensions` elements. */
SBK_INLINE sbk_tile sbk_tile_of(uint32_t dimensions, const uint64_t *shape, const int64_t *start,
                                const uint64_t *size) {
    sbk_tile tile = {dimensions, 0, {0}, {0}, {0}};
    for (uint32_t d = 0; d < dimensions && d < SBK_MAX_TILE_DIMENSIONS; d++)
        tile.shape[d] = shape[d], tile.start[d] = start[d], tile.size[d] = size[d];
    return tile;
}

/** How many sites the box has. */
SBK_INLINE uint64_t sbk_tile_sites(const sbk_tile *tile) {
    uint64_t sites = 1;
    for (uint32_t d = 0; d < tile->dimensions && d < SBK_MAX_TILE_DIMENSIONS; d++)
        sites *= tile->size[d];
    return sites;
}

/** The id, for sbk_keyed, of the site at `place` in the box's own row-major order. A place
 * outside the box stops the program, and so does a tile that lacks its dimensions or its shape. */
SBK_INLINE uint64_t sbk_tile_id(const sbk_tile *tile, uint64_t place) {
    if (!SBK_INSIST(tile->dimensions - 1 < SBK_MAX_TILE_DIMENSIONS,
                    "a tile's `dimensions` must be from 1 to 6") ||
        !SBK_INSIST(place < sbk_tile_sites(tile),
                    "a place is outside the tile; test it against sbk_tile_sites"))
        return 0;
    uint64_t id = 0, stride = 1;
    for (uint32_t d = tile->dimensions; d-- != 0;
         place /= tile->size[d], stride *= tile->shape[d]) {
        const uint64_t length = tile->shape[d], start = (uint64_t)tile->start[d];
        if (!SBK_INSIST(length != 0, "a tile's `shape` has a length of 0")) return 0;
        const uint64_t to_end = tile->start[d] < 0 ? ~start % length + 1 : length - start % length;
        const uint64_t along = place % tile->size[d] % length;
        id += stride * (along < to_end ? length - to_end + along : along - to_end);
    }
    return id;
}

#endif
