#include "kernels/backends/cpu/scalar.h"

#include "kernels/backends/cpu/path.h"

sbk_sample sbk_cpu_sample(const sbk_sampler *sampler, uint32_t generator, const uint32_t *outputs) {
    uint32_t words[SBK_MAX_SAMPLE_WORDS];
    for (uint32_t i = 0; i < sampler->words; i++) {
        words[i] = sbk_cpu_sampler_word(sampler, generator, outputs[i]);
    }
    return sbk_cpu_chosen_path()->samplers[sampler->id].one(&sampler->parameters, words);
}
