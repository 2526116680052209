/* For the kernels that serve every generator of sbk_rng, and so learn it only when they run. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_ANY_GENERATOR_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_ANY_GENERATOR_CUH

#include "kernels/backends/cuda/jump_tables.cuh"
#include "kernels/backends/cuda/samplers.cuh"

namespace seedbank {

constexpr uint32_t rng_uses = SBK_FOR_STREAMS | SBK_FOR_CURAND_WORDS | SBK_FOR_CURAND_OUTPUTS;

static __device__ __noinline__ sbk_recurrence jump_any(uint32_t generator, sbk_recurrence state,
                                                       uint64_t words) {
    constexpr uint64_t words_worth_a_jump = 64;
    if (words >= words_worth_a_jump) return jump_by_table<Unit::words>(generator, state, words);
    SBK_NO_UNROLL
    for (; words != 0; words--) sbk_recurrence_next(generator, &state);
    return state;
}

__device__ __forceinline__ void skip_any(sbk_rng &rng, uint64_t words) {
    if (words == 0) return;
    if (sbk_is_counter(rng.generator)) {
        sbk_skip(&rng, words);
    } else {
        rng.state.recurrence = jump_any(rng.generator, rng.state.recurrence, words);
    }
}

/* The words of so many samples, for which the generator is looked up once. They come from `kept` if
 * that is not NULL. */
template <typename Sampler, uint32_t samples = 1>
__device__ __forceinline__ void next_input(sbk_rng &rng, const uint32_t *kept, uint32_t *input) {
#define SBK_INPUT_CASE(constant, ...)                                                              \
    if (rng.generator == constant) {                                                               \
        if (!kept) next_outputs<constant, samples * Sampler::words>(rng, input);                   \
        SBK_UNROLL                                                                                 \
        for (uint32_t i = 0; i < samples * Sampler::words; i++)                                    \
            input[i] = input_of<Sampler>(constant, kept ? kept[i] : input[i]);                     \
        return;                                                                                    \
    }
    SBK_RNG_ROWS(SBK_INPUT_CASE)
#undef SBK_INPUT_CASE
    __builtin_unreachable();
}

struct Stepped {
    sbk_recurrence state;
    uint32_t words[4];
};

static __device__ __noinline__ Stepped step_any(uint32_t generator, sbk_recurrence state,
                                                uint32_t count) {
    Stepped stepped = {state, {}};
#define SBK_STEP_CASE(constant, ...)                                                               \
    if (!is_counter<constant> && generator == constant) {                                          \
        SBK_UNROLL                                                                                 \
        for (uint32_t i = 0; i < 4; i++) {                                                         \
            const uint32_t output = sbk_recurrence_next(constant, &stepped.state);                 \
            stepped.words[i] = sbk_word_from_output(constant, output);                             \
            if (i + 1 == count && i < 2) break;                                                    \
        }                                                                                          \
        return stepped;                                                                            \
    }
    SBK_RNG_ROWS(SBK_STEP_CASE)
#undef SBK_STEP_CASE
    __builtin_unreachable();
}

/* One word, two, or a multiple of four. Recurrences give theirs through a real call, which keeps
 * small the kernels that are made for every distribution. */
template <uint32_t count>
__device__ __forceinline__ void next_words(sbk_rng &rng, uint32_t *words) {
    if (sbk_is_counter(rng.generator)) return next_outputs<SBK_PHILOX, count>(rng, words);
    constexpr uint32_t at_once = count < 4 ? count : 4;
    SBK_UNROLL
    for (uint32_t first = 0; first < count; first += at_once) {
        const Stepped stepped = step_any(rng.generator, rng.state.recurrence, at_once);
        rng.state.recurrence = stepped.state;
        SBK_UNROLL
        for (uint32_t i = 0; i < at_once; i++) words[first + i] = stepped.words[i];
    }
}

} // namespace seedbank

#endif
