/* Walks a block one sample at a time. */
#include "kernels/backends/cpu/block.h"
#include "kernels/backends/cpu/scalar.h"

/* Every slot gives this many values before any gives more. It is a multiple of every run. */
#define SWEEP_VALUES 192

SBK_INLINE sbk_sample next_sample(const sbk_cpu_sampler *forms, const sbk_sampler *sampler,
                                  sbk_rng *rng, uint32_t *outputs) {
    uint32_t words[SBK_MAX_SAMPLE_WORDS];
    for (int attempt = 1;; attempt++) {
        for (uint32_t i = 0; i < sampler->words; i++) {
            outputs[i] = sbk_output(rng);
            words[i] = sbk_cpu_sampler_word(sampler, rng->generator, outputs[i]);
        }
        sbk_sample sample = forms->one(&sampler->parameters, words);
        if (!sample.rejected || attempt == SBK_MAX_ATTEMPTS) return sample;
    }
}

sbk_sample sbk_cpu_next_sample(const sbk_sampler *sampler, sbk_rng *rng, uint32_t *outputs) {
    return next_sample(&sbk_cpu_chosen_path()->samplers[sampler->id], sampler, rng, outputs);
}

static void walk_slot(const sbk_cpu_block *block, uint64_t i) {
    const sbk_sampler *sampler = &block->job->sampler;
    const sbk_cpu_sampler *forms = &sbk_cpu_chosen_path()->samplers[sampler->id];
    sbk_rng rng = sbk_load(*block->view, block->view->generator, block->first + i);
    uint64_t start = block->index + i * block->run, in_run = 0;
    for (uint64_t j = 0; j < block->values;) {
        uint32_t outputs[SBK_MAX_SAMPLE_WORDS];
        sbk_sample sample = next_sample(forms, sampler, &rng, outputs);
        for (uint32_t v = 0; v < sampler->values && j < block->values; v++, j++) {
            sbk_cpu_put(block->job, start + in_run, sample.value[v]);
            if (++in_run == block->run) in_run = 0, start += block->run * block->view->slots;
        }
    }
    sbk_store(*block->view, &rng);
}

void sbk_cpu_walk_scalars(const sbk_cpu_block *block) {
    for (uint64_t done = 0; done < block->values; done += SWEEP_VALUES) {
        sbk_cpu_block sweep =
            sbk_cpu_some_values(*block, done, sbk_cpu_min(done + SWEEP_VALUES, block->values));
        for (uint64_t i = 0; i < block->slots; i++) {
            if (!sbk_is_vacant(*block->view, block->first + i)) walk_slot(&sweep, i);
        }
    }
}
