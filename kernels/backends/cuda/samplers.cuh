/* The rows of SBK_SAMPLERS as types, so that a kernel is compiled for each. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_SAMPLERS_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_SAMPLERS_CUH

#include "kernels/sample.h"

#include <cuda_runtime.h>
#include <type_traits>

namespace seedbank {

#define SBK_SAMPLER_TYPE(name, value_bytes, word_count, value_count, flag_bits, generator_mask)    \
    struct name##_sampler {                                                                        \
        using Value = std::conditional_t<value_bytes == 4, uint32_t, uint64_t>;                    \
        static constexpr uint32_t words = word_count, values = value_count;                        \
        static constexpr uint32_t flags = flag_bits, generators = generator_mask;                  \
        static __device__ __forceinline__ sbk_sample                                               \
        sample(const sbk_sampler_parameters &parameters, const uint32_t *input) {                  \
            return sbk_sample_##name(&parameters, input);                                          \
        }                                                                                          \
    };
SBK_SAMPLERS(SBK_SAMPLER_TYPE)
#undef SBK_SAMPLER_TYPE

/* Calls `work` with a value of the sampler's type, which must serve the generator. */
template <uint32_t generator, typename Work>
int with_sampler(uint32_t id, Work work) {
#define SBK_SAMPLER_CASE(name, ...)                                                                \
    if constexpr ((name##_sampler::generators & SBK_ONLY(generator)) != 0) {                       \
        if (id == SBK_SAMPLER_##name) return work(name##_sampler{});                               \
    }
    SBK_SAMPLERS(SBK_SAMPLER_CASE)
#undef SBK_SAMPLER_CASE
    return cudaErrorNotSupported;
}

} // namespace seedbank

#endif
