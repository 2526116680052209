#include "kernels/backends/cuda/recurrence.cuh"

namespace seedbank {

constexpr uint32_t uses = SBK_FOR_STREAMS | SBK_FOR_CURAND_WORDS, cycle = 5,
                   binary_words = SBK_XORWOW_BINARY_WORDS;
const sbk_engine xorwow_engine = Recurrence<SBK_XORWOW, uses, cycle, binary_words>::engine();

} // namespace seedbank
