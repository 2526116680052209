/* One turn of one sampler on one generator, from words to memory. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_TURN_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_TURN_CUH

#include "kernels/backends/cuda/samplers.cuh"

#include <seedbank/rng.h>

namespace seedbank {

template <typename Generator, typename Sampler,
          uint32_t sample_count =
              SBK_TURN_SAMPLES(is_counter<Generator::number>, false, Sampler::draws)>
struct Turn {
    static_assert(!Sampler::rejects, "fused kernels are for samplers that never reject");
    static constexpr uint32_t generator = Generator::number;
    using Value = typename Sampler::Value;
    static constexpr uint32_t samples = sample_count, draw_values = Sampler::draw_values;
    static constexpr uint32_t values = samples * Sampler::values, words = samples * Sampler::words;

    static constexpr int unroll = words > 2 ? 1 : Generator::cycle;

    /* The widest store that divides a turn. */
    static constexpr uint32_t bytes = values * sizeof(Value);
    static constexpr uint32_t store_bytes = bytes % 16 == 0 ? 16 : bytes % 8 == 0 ? 8 : 4;
    using Packet = std::conditional_t<store_bytes == 16, uint4,
                                      std::conditional_t<store_bytes == 8, uint2, uint32_t>>;

    Value value[values];

    static __device__ __forceinline__ sbk_sample sample(const sbk_sampler_parameters &parameters,
                                                        const uint32_t *outputs) {
        uint32_t input[Sampler::words];
        SBK_UNROLL
        for (uint32_t i = 0; i < Sampler::words; i++)
            input[i] = input_of<Sampler>(generator, outputs[i]);
        return Sampler::sample(parameters, input);
    }

    __device__ __forceinline__ void convert(const sbk_sampler_parameters &parameters,
                                            const uint32_t *outputs) {
        SBK_UNROLL
        for (uint32_t s = 0; s < samples; s++) {
            sbk_sample one = sample(parameters, outputs + s * Sampler::words);
            SBK_UNROLL
            for (uint32_t v = 0; v < Sampler::values; v++)
                value[s * Sampler::values + v] = static_cast<Value>(one.value[v]);
        }
    }

    __device__ __forceinline__ void draw(const sbk_sampler_parameters &parameters, sbk_rng &rng) {
        uint32_t outputs[words];
        next_outputs<generator, words>(rng, outputs);
        convert(parameters, outputs);
    }

    /* Takes a turn from a counter's run of blocks, and then passes over `gap` of them. */
    template <typename Run>
    __device__ __forceinline__ void draw(const sbk_sampler_parameters &parameters, Run &run,
                                         uint32_t gap) {
        uint32_t outputs[words];
        SBK_UNROLL
        for (uint32_t i = 0; i < words; i += 4) {
            sbk_u32x4 block = run.next(i + 4 == words ? gap + 1 : 1);
            outputs[i] = block.x, outputs[i + 1] = block.y, outputs[i + 2] = block.z,
            outputs[i + 3] = block.w;
        }
        convert(parameters, outputs);
    }

    static __device__ __forceinline__ bool can_pack(const Value *out, uint64_t stride) {
        return values == 1 || (stride == 1 && reinterpret_cast<uintptr_t>(out) % store_bytes == 0);
    }

    /* A counter's stretches keep reading the bank's positions, which ordinary stores would push out
     * of the cache. Going back to memory for them costs a fill up to 5%. */
    template <typename T>
    static __device__ __forceinline__ void put(T *place, T contents) {
        if constexpr (is_counter<generator>) {
            __stcs(place, contents);
        } else {
            *place = contents;
        }
    }

    __device__ __forceinline__ void store(Value *out, uint64_t stride, bool packed) const {
        if (packed) {
            SBK_UNROLL
            for (uint32_t first = 0; first < values; first += store_bytes / sizeof(Value)) {
                Packet packet;
                memcpy(&packet, value + first, sizeof packet);
                put(reinterpret_cast<Packet *>(out + first), packet);
            }
        } else {
            SBK_UNROLL
            for (uint32_t v = 0; v < values; v++, out += stride) put(out, value[v]);
        }
    }
};

} // namespace seedbank

#endif
