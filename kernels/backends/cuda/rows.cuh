/* Moves a block's draws of many values between the array and shared memory, so that neighbouring
 * threads touch neighbouring addresses whichever way the array is laid out. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_ROWS_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_ROWS_CUH

#include "kernels/backends/cuda/launch.cuh"

namespace seedbank {

/* What every GPU has of shared memory for a block, less the rows and a little more. */
constexpr uint32_t most_tile_bytes = 43 << 10;

/* A draw, or a part of one. One that is not to be touched has no length. */
template <typename Value>
struct alignas(16) Row {
    Value *first;
    uint32_t length;
};

/* `width` values of each of 2^count_log2 rows. All of a block calls its functions. */
template <typename Value>
class Rows {
    const Row<Value> *rows; /* in shared memory */
    uint64_t stride;
    uint32_t count_log2, width, places;
    /* 2^32 / width where threads go along the rows, and 0 where they go across. */
    uint32_t inverse_width;

    struct Place {
        uint32_t row, value;
    };

    __device__ __forceinline__ Place place(uint32_t i) const {
        if (inverse_width == 0) return {i & ((1U << count_log2) - 1), i >> count_log2};
        const uint32_t row = __umulhi(i, inverse_width);
        return {row, i - row * width};
    }

  public:
    /* Several rows have fewer than 2^16 values in all. */
    __device__ __forceinline__ Rows(const Row<Value> *rows, const sbk_rounds &layout,
                                    uint32_t count_log2, uint32_t width)
        : rows(rows), stride(layout.is_fill ? 1 : layout.slots), count_log2(count_log2),
          width(width), places(width << count_log2),
          inverse_width(stride == 1 && count_log2 != 0 && width != 1 ? UINT32_MAX / width + 1 : 0) {
    }

    /* Calls put(row, v, the row's value first + v), which is 0 past a row's end. */
    template <uint32_t at_once, typename Put>
    __device__ __forceinline__ void read(uint32_t first, Put put) const {
        SBK_NO_UNROLL
        for (uint32_t start = threadIdx.x; start < places; start += at_once * block_threads) {
            Value values[at_once];
            SBK_UNROLL
            for (uint32_t n = 0; n < at_once; n++) {
                const Place p = place(min(start + n * block_threads, places - 1));
                const Row<Value> row = rows[p.row];
                values[n] = first + p.value < row.length
                                ? __ldcg(row.first + (first + p.value) * stride)
                                : 0;
            }
            SBK_UNROLL
            for (uint32_t n = 0; n < at_once; n++) {
                const Place p = place(start + n * block_threads);
                if (start + n * block_threads < places) put(p.row, p.value, values[n]);
            }
        }
    }

    /* Makes get(row, v) the row's value first + v, up to its end. */
    template <typename Get>
    __device__ __forceinline__ void write(uint32_t first, Get get) const {
#pragma unroll 4
        for (uint32_t i = threadIdx.x; i < places; i += block_threads) {
            const Place p = place(i);
            const Row<Value> row = rows[p.row];
            const Value value = get(p.row, p.value);
            if (first + p.value < row.length) __stcg(row.first + (first + p.value) * stride, value);
        }
    }
};

} // namespace seedbank

#endif
