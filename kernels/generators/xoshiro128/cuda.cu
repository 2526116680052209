#include "kernels/backends/cuda/recurrence.cuh"

namespace seedbank {

const sbk_engine xoshiro128_engine =
    Recurrence<SBK_XOSHIRO128, SBK_FOR_STREAMS, 1, SBK_XOSHIRO128_BINARY_WORDS>::engine();

} // namespace seedbank
