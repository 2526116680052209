#include "kernels/backends/cuda/recurrence.cuh"

namespace seedbank {

constexpr uint32_t uses = SBK_FOR_STREAMS | SBK_FOR_CURAND_OUTPUTS, cycle = 3,
                   binary_words = SBK_MRG32K3A_BINARY_WORDS;
const sbk_engine mrg32k3a_engine = Recurrence<SBK_MRG32K3A, uses, cycle, binary_words>::engine();

} // namespace seedbank
