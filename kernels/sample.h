/* One function for each row of SBK_SAMPLERS. The mathematics is the inline header's. */
#ifndef SEEDBANK_KERNELS_SAMPLE_H
#define SEEDBANK_KERNELS_SAMPLE_H

#include "kernels/sampler.h"

#define SBK_SAMPLE(name)                                                                           \
    SBK_INLINE sbk_sample sbk_sample_##name(                                                       \
        const sbk_sampler_parameters *p __attribute__((unused)), const uint32_t *w)

SBK_INLINE sbk_sample sbk_one_value(uint64_t value) {
    sbk_sample sample = {{value, 0, 0}, false};
    return sample;
}

SBK_SAMPLE(bits_u32) { return sbk_one_value(w[0]); }
SBK_SAMPLE(bits_u64) { return sbk_one_value(sbk_join_words(w[0], w[1])); }

#endif
