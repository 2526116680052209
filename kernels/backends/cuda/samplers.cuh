/* The rows of SBK_SAMPLERS as types, so that a kernel can be compiled for each. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_SAMPLERS_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_SAMPLERS_CUH

#include "kernels/distributions/sampler.h"

#include <cuda_runtime.h>
#include <type_traits>

namespace seedbank {

/* A sampler's flags are its attempt's traits, and these. Without either, a sampler of one value
 * shares a kernel with all that take as many words and give as many bytes. */
enum {
    SBK_FUSED_KERNELS = 256, /* one for each generator: the fastest, and the dearest to build */
    SBK_OWN_KERNEL = 512     /* one for all generators */
};

constexpr uint32_t kernels_of(uint32_t sampler) {
    switch (sampler) {
    case SBK_SAMPLER_bits_u32:
    case SBK_SAMPLER_table_u32:
    case SBK_SAMPLER_uniform_f32:
    case SBK_SAMPLER_uniform_f64:
    case SBK_SAMPLER_normal_f32:
    case SBK_SAMPLER_normal_f64:
    case SBK_SAMPLER_lognormal_f32:
    case SBK_SAMPLER_curand_uniform_f32:
    case SBK_SAMPLER_curand_uniform_f64:
    case SBK_SAMPLER_curand_mrg_uniform_f32:
    case SBK_SAMPLER_curand_mrg_uniform_f64:
    case SBK_SAMPLER_curand_normal_f32:
    case SBK_SAMPLER_curand_normal_f64:
    case SBK_SAMPLER_curand_mrg_normal_f32:
    case SBK_SAMPLER_curand_mrg_normal_f64:
    case SBK_SAMPLER_curand_word_normal_f32:
        return SBK_FUSED_KERNELS;
    case SBK_SAMPLER_bits_u64:
    case SBK_SAMPLER_table_u64:
    case SBK_SAMPLER_below_u32:
    case SBK_SAMPLER_below_u64:
    case SBK_SAMPLER_normal_icdf_f32:
    case SBK_SAMPLER_normal_icdf_f64:
    case SBK_SAMPLER_exponential_f32:
    case SBK_SAMPLER_exponential_f64:
    case SBK_SAMPLER_gamma_f32:
    case SBK_SAMPLER_gamma_f64:
    case SBK_SAMPLER_poisson_u32:
    case SBK_SAMPLER_poisson_u64:
        return SBK_OWN_KERNEL;
    default:
        return 0;
    }
}

#define SBK_SAMPLER_TYPE(name, distribution, type, use_bits, word_count, draw_count, traits)       \
    struct name##_sampler {                                                                        \
        using Value = std::conditional_t<SBK_TYPE_BYTES(type) == 4, uint32_t, uint64_t>;           \
        static constexpr uint32_t uses = use_bits,                                                 \
                                  flags = traits | kernels_of(SBK_SAMPLER_##name);                 \
        static constexpr uint32_t words = word_count, draws = draw_count;                          \
        static constexpr uint32_t draw_values = SBK_DRAW_VALUES_OF_##distribution,                 \
                                  values = draws * draw_values;                                    \
        static constexpr bool rejects = flags & SBK_REJECTS;                                       \
        static constexpr bool takes_outputs = uses == SBK_FOR_CURAND_OUTPUTS;                      \
        static __device__ __forceinline__ sbk_sample                                               \
        sample(const sbk_sampler_parameters &parameters, const uint32_t *input) {                  \
            return sbk_sample_##name(&parameters.distribution, input);                             \
        }                                                                                          \
        static __device__ __forceinline__ sbk_sample sample(const sbk_sampler &sampler,            \
                                                            const uint32_t *input) {               \
            return sample(sampler.parameters, input);                                              \
        }                                                                                          \
        template <typename Work>                                                                   \
        static __device__ __forceinline__ void choose(uint32_t, Work work) {                       \
            work(name##_sampler{});                                                                \
        }                                                                                          \
    };
SBK_SAMPLERS(SBK_SAMPLER_TYPE, SBK_PASS_OVER, SBK_PASS_OVER)
#undef SBK_SAMPLER_TYPE

template <typename Sampler>
constexpr bool shares_kernel = Sampler::values == 1 && Sampler::uses &SBK_FOR_STREAMS &&
                               !(Sampler::flags & (SBK_FUSED_KERNELS | SBK_OWN_KERNEL));

/* Stands for all the samplers of one shape that share a kernel. */
template <typename ValueType, uint32_t word_count, bool does_reject>
struct Alike {
    using Value = ValueType;
    static constexpr uint32_t words = word_count, draws = 1, draw_values = 1, values = 1;
    static constexpr bool rejects = does_reject, takes_outputs = false;

    template <typename Sampler>
    static constexpr bool has =
        shares_kernel<Sampler> &&std::is_same_v<Value, typename Sampler::Value> &&Sampler::words ==
        words &&Sampler::rejects == rejects;

    /* Calls `work` with a value of the sampler's own type. */
    template <typename Work>
    static __device__ __forceinline__ void choose(uint32_t id, Work work) {
#define SBK_ALIKE_CASE(name, ...)                                                                  \
    case SBK_SAMPLER_##name:                                                                       \
        if constexpr (has<name##_sampler>) return work(name##_sampler{});                          \
        break;
        switch (id) { SBK_SAMPLERS(SBK_ALIKE_CASE, SBK_PASS_OVER, SBK_PASS_OVER) }
#undef SBK_ALIKE_CASE
        __builtin_unreachable();
    }

    static __device__ __forceinline__ sbk_sample sample(const sbk_sampler &sampler,
                                                        const uint32_t *input) {
        sbk_sample made;
        choose(sampler.id, [&](auto own) { made = own.sample(sampler.parameters, input); });
        return made;
    }
};

template <typename Sampler>
using KernelOf =
    std::conditional_t<shares_kernel<Sampler>,
                       Alike<typename Sampler::Value, Sampler::words, Sampler::rejects>, Sampler>;

constexpr int no_such_sampler = -1;

/* Calls `work` with a value of the sampler's type, if that has one of `uses`, all of `flags` and
 * none of `barred`. */
template <uint32_t uses, uint32_t flags = 0, uint32_t barred = 0, typename Work>
int with_sampler(uint32_t id, Work work) {
#define SBK_SAMPLER_CASE(name, ...)                                                                \
    if constexpr (name##_sampler::uses & uses &&                                                   \
                  (name##_sampler::flags & (flags | barred)) == flags) {                           \
        if (id == SBK_SAMPLER_##name) return work(name##_sampler{});                               \
    }
    SBK_SAMPLERS(SBK_SAMPLER_CASE, SBK_PASS_OVER, SBK_PASS_OVER)
#undef SBK_SAMPLER_CASE
    return no_such_sampler;
}

template <typename Sampler>
__device__ __forceinline__ uint32_t input_of(uint32_t generator, uint32_t output) {
    return Sampler::takes_outputs ? output : sbk_word_from_output(generator, output);
}

template <uint32_t generator>
constexpr bool is_counter = SBK_ONLY(generator) & (0U SBK_COUNTER_ROWS(SBK_ROW_BIT));

template <uint32_t generator, uint32_t count>
__device__ __forceinline__ void next_outputs(sbk_rng &rng, uint32_t *outputs) {
    if constexpr (is_counter<generator> && count >= 4) {
        sbk_u32x4 block = sbk_philox_next4(&rng.state.philox);
        outputs[0] = block.x, outputs[1] = block.y, outputs[2] = block.z, outputs[3] = block.w;
        next_outputs<generator, count - 4>(rng, outputs + 4);
    } else if constexpr (is_counter<generator> && count >= 2) {
        sbk_u32x2 pair = sbk_philox_next2(&rng.state.philox);
        outputs[0] = pair.x, outputs[1] = pair.y;
        next_outputs<generator, count - 2>(rng, outputs + 2);
    } else if constexpr (count >= 1) {
        outputs[0] = is_counter<generator> ? sbk_philox_next(&rng.state.philox)
                                           : sbk_recurrence_next(generator, &rng.state.recurrence);
        next_outputs<generator, count - 1>(rng, outputs + 1);
    }
}

} // namespace seedbank

#endif
