/* cuRAND's host API in our terms, as the oracle of tests and the peer of benchmarks. */
#ifndef SEEDBANK_TESTS_CURAND_PEER_H
#define SEEDBANK_TESTS_CURAND_PEER_H

#include <seedbank/distribution.h>
#include <seedbank/view.h>

#include <curand.h>

static inline curandRngType_t curand_type_of(uint32_t generator) {
    static const curandRngType_t types[] = {
        CURAND_RNG_PSEUDO_PHILOX4_32_10, CURAND_RNG_PSEUDO_XORWOW, CURAND_RNG_PSEUDO_MRG32K3A,
        CURAND_RNG_PSEUDO_MTGP32,        CURAND_RNG_QUASI_SOBOL32, CURAND_RNG_QUASI_SOBOL64};
    return types[generator];
}

/* Words, uniforms on (0, 1], normals or log-normals. */
static inline curandStatus_t curand_fill(curandGenerator_t peer, sbk_distribution d, void *out,
                                         size_t count) {
    float *f32 = (float *)out;
    double *f64 = (double *)out;
    bool narrow = d.type == SBK_F32;
    switch (d.kind) {
    case SBK_DIST_BITS:
        return curandGenerate(peer, (unsigned *)out, count);
    case SBK_DIST_UNIFORM:
        return narrow ? curandGenerateUniform(peer, f32, count)
                      : curandGenerateUniformDouble(peer, f64, count);
    case SBK_DIST_NORMAL:
        return narrow ? curandGenerateNormal(peer, f32, count, (float)d.a, (float)d.b)
                      : curandGenerateNormalDouble(peer, f64, count, d.a, d.b);
    case SBK_DIST_LOGNORMAL:
        return narrow ? curandGenerateLogNormal(peer, f32, count, (float)d.a, (float)d.b)
                      : curandGenerateLogNormalDouble(peer, f64, count, d.a, d.b);
    default:
        return CURAND_STATUS_TYPE_ERROR;
    }
}

#endif
