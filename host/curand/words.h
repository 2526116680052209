/* MTGP32's words, which cuRAND makes a round at a time, keeps, and turns into values as they are
 * asked for. */
#ifndef SEEDBANK_CURAND_WORDS_H
#define SEEDBANK_CURAND_WORDS_H

#include "interface.h"

#include <seedbank/curand.h>

/* Writes the request's value i, for any output but Poisson's. */
SBK_INLINE void convert_word(request r, size_t i, uint32_t word) {
    if (r.output == WORDS) {
        ((uint32_t *)r.out)[i] = word;
    } else if (r.output == UNIFORM) {
        ((float *)r.out)[i] = sbk_curand_uniform_from_word_f32(word);
    } else if (r.output == UNIFORM_DOUBLE) {
        ((double *)r.out)[i] = sbk_curand_uniform_from_word_f64(word);
    } else if (r.output == NORMAL || r.output == LOGNORMAL) {
        float z = sbk_curand_normal_from_word_f32(word), mean = (float)r.mean,
              deviation = (float)r.deviation;
        ((float *)r.out)[i] = r.output == NORMAL ? sbk_fma_f32(z, deviation, mean)
                                                 : sbk_curand_lognormal_of_f32(z, mean, deviation);
    } else {
        double z = sbk_curand_normal_from_word_f64(word);
        ((double *)r.out)[i] = r.output == NORMAL_DOUBLE
                                   ? sbk_fma_f64(z, r.deviation, r.mean)
                                   : sbk_curand_lognormal_of_f64(z, r.mean, r.deviation);
    }
}

#endif
