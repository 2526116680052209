#include "kernels/backends/cpu/scalar.h"

sbk_sample sbk_cpu_sample(const sbk_sampler *sampler, uint32_t generator, const uint32_t *outputs) {
    uint32_t words[SBK_MAX_SAMPLE_WORDS];
    for (uint32_t i = 0; i < sampler->words; i++) {
        words[i] = sbk_cpu_sampler_word(sampler, generator, outputs[i]);
    }
    return sbk_cpu_chosen_path()->samplers[sampler->id].one(&sampler->parameters, words);
}

void sbk_cpu_give_up(const sbk_sampler *sampler, const uint32_t *words, size_t lane,
                     sbk_cpu_attempted *values) {
    uint32_t own[SBK_MAX_SAMPLE_WORDS];
    for (size_t i = 0; i < sampler->words; i++) own[i] = words[i * SBK_CPU_TILE + lane];
    sbk_sample sample = sbk_cpu_chosen_path()->samplers[sampler->id].one(&sampler->parameters, own);
    if (sampler->value_bytes == sizeof(uint32_t)) {
        values->narrow[lane] = (uint32_t)sample.value[0];
    } else {
        values->wide[lane] = sample.value[0];
    }
}
