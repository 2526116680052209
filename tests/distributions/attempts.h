/* One attempt of each sampler that has an estimate, in whichever headers are on the path. It gives
 * the value's pattern, or REFUSED. A rising `test_uniform` can only turn acceptance into refusal.
 */
#ifndef SEEDBANK_TESTS_DISTRIBUTIONS_ATTEMPTS_H
#define SEEDBANK_TESTS_DISTRIBUTIONS_ATTEMPTS_H

#include <seedbank/random.h>

#define REFUSED UINT64_MAX

typedef uint64_t attempt_function(double parameter, sbk_u32x4 proposal, uint64_t test_uniform);
attempt_function released_poisson, released_gamma_f32, released_gamma_f64;

static inline uint64_t attempt_poisson(double mean, sbk_u32x4 w, uint64_t test_uniform) {
    sbk_counts counts = sbk_prepare_poisson(mean);
    w.z = (uint32_t)test_uniform, w.w = (uint32_t)(test_uniform >> 32);
    uint64_t value;
    return sbk_attempt_count(&counts, w, &value) ? value : REFUSED;
}

static inline uint64_t attempt_gamma_f32(double shape, sbk_u32x4 w, uint64_t test_uniform) {
    sbk_gamma gamma = sbk_prepare_gamma(shape, 1);
    w.z = (uint32_t)(test_uniform >> 32);
    float value;
    return sbk_attempt_gamma_f32(&gamma, w, &value) ? sbk_pattern_of_f32(value) : REFUSED;
}

static inline uint64_t attempt_gamma_f64(double shape, sbk_u32x4 w, uint64_t test_uniform) {
    sbk_gamma gamma = sbk_prepare_gamma(shape, 1);
    sbk_u32x4 second = {(uint32_t)test_uniform, (uint32_t)(test_uniform >> 32), w.x, w.z};
    double value;
    return sbk_attempt_gamma_f64(&gamma, w, second, &value) ? sbk_pattern_of_f64(value) : REFUSED;
}

#endif
