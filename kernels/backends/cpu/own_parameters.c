#include "kernels/backends/cpu/own_parameters.h"

void sbk_cpu_start_own(sbk_cpu_own_parameters *own, const sbk_sampler *sampler,
                       const sbk_arguments *arguments, size_t most_lanes) {
    const sbk_cpu_path *path = sbk_cpu_chosen_path();
    own->vector = path->each_forms[arguments->fixed.kind][sampler->value_bytes == sizeof(uint64_t)];
    own->scalar = &path->samplers[sampler->id], own->words = sampler->words;
    own->values = sampler->values, own->arguments = arguments;
    sbk_cpu_fix_columns(&own->columns, &arguments->fixed, most_lanes);
}

/* `request` has the kind and the type. */
SBK_INLINE sbk_sample sample_lane(const sbk_cpu_own_parameters *own, sbk_request *request,
                                  const uint32_t *words, size_t lane) {
    sbk_sampler_parameters parameters;
    sbk_cpu_take_lane(request, &own->columns, lane);
    sbk_prepare_request(request, &parameters);
    uint32_t taken[SBK_MAX_SAMPLE_WORDS];
    for (size_t k = 0; k < own->words; k++) taken[k] = words[k * SBK_CPU_TILE + lane];
    return own->scalar->one(&parameters, taken);
}

sbk_sample sbk_cpu_sample_own(const sbk_cpu_own_parameters *own, const uint32_t *words,
                              size_t lane) {
    sbk_request request = own->arguments->fixed;
    return sample_lane(own, &request, words, lane);
}

/* The scalar sampler decides what a vector form leaves. */
uint64_t sbk_cpu_attempt_own(sbk_cpu_own_parameters *own, const uint16_t *offsets, size_t count,
                             const uint32_t *words, uint64_t *values) {
    sbk_cpu_read_columns(&own->columns, own->arguments, own->first_lane, offsets, count,
                         own->round);
    sbk_request request = own->arguments->fixed;

    sbk_cpu_verdicts all = {0, UINT64_MAX};
    if (own->vector) all = own->vector(&own->columns, words, count, values);
    uint64_t unsure = all.unsure & sbk_cpu_first_lanes(count), refused = all.refused & ~unsure;
    for (; unsure != 0; unsure &= unsure - 1) {
        size_t lane = sbk_lowest_bit_u64(unsure);
        sbk_sample sample = sample_lane(own, &request, words, lane);
        for (size_t v = 0; v < own->values; v++) values[v * SBK_CPU_GROUP + lane] = sample.value[v];
        refused |= (uint64_t)sample.rejected << lane;
    }
    return refused;
}
