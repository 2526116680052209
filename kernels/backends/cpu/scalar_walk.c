/* Walks a block one sample at a time. It serves any sampler, with any generator. */
#include "kernels/distributions/word_source.h"

#include "kernels/backends/cpu/block.h"
#include "kernels/backends/cpu/scalar.h"

/* Every slot gives this many draws before any gives more, so that writes stay on few pages. It is a
 * multiple of the draws in every turn. */
#define SWEEP_DRAWS 256

/* With `outputs`, it leaves the last attempt's there. Without, `rng` is an sbk_word_source. */
SBK_INLINE sbk_sample next_sample(const sbk_cpu_sampler *forms, const sbk_sampler *sampler,
                                  const sbk_sampler_parameters *parameters, sbk_rng *rng,
                                  uint32_t *outputs) {
    uint32_t words[SBK_MAX_SAMPLE_WORDS];
    for (int attempt = 1;; attempt++) {
        if (!outputs) sbk_take_any_words(rng, words, sampler->words);
        for (uint32_t i = 0; outputs && i < sampler->words; i++) {
            outputs[i] = sbk_output(rng);
            words[i] = sbk_cpu_sampler_word(sampler, rng->generator, outputs[i]);
        }
        sbk_sample sample = forms->one(parameters, words);
        if (!sample.rejected || attempt == SBK_MAX_ATTEMPTS) return sample;
    }
}

sbk_sample sbk_cpu_next_sample(const sbk_sampler *sampler, sbk_rng *rng, uint32_t *outputs) {
    return next_sample(&sbk_cpu_chosen_path()->samplers[sampler->id], sampler, &sampler->parameters,
                       rng, outputs);
}

/* Slot i of a sweep, which is `lane` of the call and starts in `round`. */
SBK_INLINE void walk_slot(const sbk_cpu_block *sweep, const sbk_cpu_sampler *forms, uint64_t i,
                          uint64_t lane, uint64_t round, bool has_whole_draws) {
    const sbk_array_job *job = sweep->job;
    const sbk_sampler *sampler = &job->sampler;
    const uint64_t slots = sweep->view->slots;
    sbk_origin origin;
    sbk_word_source source = sbk_open_words(
        sbk_cpu_view_for_slot(sweep->view, sweep->first + i, &origin), sweep->first + i);
    uint64_t start = sweep->index + i * sweep->run, in_run = 0;
    for (uint64_t j = 0; j < sweep->values;) {
        const sbk_sampler_parameters *parameters = &sampler->parameters;
        sbk_sampler_parameters own;
        if (has_whole_draws && job->arguments) {
            sbk_request request = job->arguments->fixed;
            sbk_read_arguments(job->arguments, SBK_NUMBER_FIELDS, lane, round++, &request);
            sbk_prepare_request(&request, &own);
            parameters = &own;
        }
        if (has_whole_draws && forms->from_rng) {
            forms->from_rng(parameters, &source.rng,
                            sbk_row_at((char *)job->out + start * sampler->value_bytes,
                                       sweep->run == 1 ? slots : 1,
                                       sampler->value_bytes == sizeof(uint64_t)));
            j += sampler->draw_values, start += sampler->draw_values * slots;
            continue;
        }
        uint32_t outputs[SBK_MAX_SAMPLE_WORDS];
        const bool by_outputs = !has_whole_draws && sampler->takes_outputs;
        sbk_sample sample =
            next_sample(forms, sampler, parameters, &source.rng, by_outputs ? outputs : NULL);
        /* A sample of a pair gives only its first draw where the next has other parameters. */
        const uint32_t values = has_whole_draws ? sampler->draw_values : sampler->values;
        for (uint32_t v = 0; v < values && j < sweep->values; v++, j++) {
            sbk_cpu_put(job, start + in_run, sample.value[v]);
            if (++in_run == sweep->run) in_run = 0, start += sweep->run * slots;
        }
    }
    sbk_close_words(*sweep->view, &source);
}

SBK_INLINE void walk(const sbk_cpu_block *block, uint64_t first_lane, bool has_whole_draws) {
    const sbk_cpu_sampler *forms = &sbk_cpu_chosen_path()->samplers[block->job->sampler.id];
    const uint64_t length = (uint64_t)SWEEP_DRAWS * block->job->sampler.draw_values;
    for (uint64_t done = 0, round = 0; done < block->values; done += length, round += SWEEP_DRAWS) {
        sbk_cpu_block sweep =
            sbk_cpu_some_values(*block, done, sbk_cpu_min(done + length, block->values));
        for (uint64_t i = 0; i < block->slots; i++) {
            if (!sbk_is_vacant(*block->view, block->first + i))
                walk_slot(&sweep, forms, i, first_lane + i, round, has_whole_draws);
        }
    }
}

void sbk_cpu_walk_scalars(const sbk_cpu_block *block) { walk(block, 0, false); }

void sbk_cpu_walk_whole_draws(const sbk_cpu_block *block, uint64_t first_lane) {
    walk(block, first_lane, true);
}
