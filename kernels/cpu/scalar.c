#include "kernels/cpu/scalar.h"

#include "kernels/sample.h"

#include <seedbank/rng.h>

sbk_sample sbk_cpu_sample(const sbk_sampler *sampler, uint32_t generator, const uint32_t *outputs) {
    uint32_t words[SBK_MAX_SAMPLE_WORDS] = {0};
    for (uint32_t i = 0; i < sampler->words; i++) {
        words[i] = sampler->flags & SBK_TAKES_OUTPUTS ? outputs[i]
                                                      : sbk_word_from_output(generator, outputs[i]);
    }
#define SAMPLE_CASE(name, ...)                                                                     \
    case SBK_SAMPLER_##name:                                                                       \
        return sbk_sample_##name(&sampler->parameters, words);
    switch (sampler->id) {
        SBK_SAMPLERS(SAMPLE_CASE)
    default:
        __builtin_unreachable();
    }
}
