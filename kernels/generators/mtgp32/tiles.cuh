/* Transposes an array in place, a tile at a time. */
#ifndef SEEDBANK_KERNELS_GENERATORS_MTGP32_TILES_CUH
#define SEEDBANK_KERNELS_GENERATORS_MTGP32_TILES_CUH

#include "kernels/backends/cuda/launch.cuh"

#include <cuda_pipeline.h>

namespace seedbank {

inline bool fits_tile(uint64_t rows, uint64_t columns, uint32_t value_bytes) {
    return rows * columns * value_bytes <= 32 << 10;
}

/* Calls visit(i, i / length, i % length) for this thread's share of i, with no division in the
 * loop. */
template <typename Visit>
__device__ __forceinline__ void for_each_place(uint32_t count, uint32_t length, Visit visit) {
    const uint32_t whole_step = block_threads / length, part_step = block_threads % length;
    uint32_t whole = threadIdx.x / length, part = threadIdx.x % length;
#pragma unroll 4
    for (uint32_t i = threadIdx.x; i < count; i += block_threads) {
        visit(i, whole, part);
        whole += whole_step, part += part_step;
        if (part >= length) part -= length, whole++;
    }
}

template <typename Value>
__global__ void __launch_bounds__(block_threads)
    transpose_tile(Value *array, uint32_t rows, uint32_t columns) {
    extern __shared__ uint64_t tile_memory[];
    Value *held = reinterpret_cast<Value *>(tile_memory);
    const uint32_t count = rows * columns, pitch = rows | 1; /* odd, against bank conflicts */
    Value *tile = array + uint64_t{blockIdx.x} * count;
    for_each_place(count, rows, [&](uint32_t i, uint32_t column, uint32_t row) {
        __pipeline_memcpy_async(&held[column * pitch + row], &tile[i], sizeof(Value));
    });
    __pipeline_commit();
    __pipeline_wait_prior(0);
    __syncthreads();
    for_each_place(count, columns, [&](uint32_t i, uint32_t row, uint32_t column) {
        tile[i] = held[column * pitch + row];
    });
}

/* Each tile comes column by column, and leaves row by row. */
inline int transpose_tiles(void *array, uint64_t tiles, uint32_t rows, uint32_t columns,
                           uint32_t value_bytes, void *queue) {
    const Shape shape = {tiles * block_threads, (rows | 1) * columns * value_bytes};
    return value_bytes == 4 ? launch(transpose_tile<uint32_t>, shape, queue,
                                     static_cast<uint32_t *>(array), rows, columns)
                            : launch(transpose_tile<uint64_t>, shape, queue,
                                     static_cast<uint64_t *>(array), rows, columns);
}

} // namespace seedbank

#endif
