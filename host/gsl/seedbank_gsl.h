/** @file
 * A gsl_rng_type over sbk_rng, so that GSL's distributions draw from a Seedbank stream. The state
 * is flat, so gsl_rng_clone, gsl_rng_memcpy and gsl_rng_fwrite work as they do for GSL's own. */
#ifndef SEEDBANK_GSL_H
#define SEEDBANK_GSL_H

#include <gsl/gsl_rng.h>
#include <seedbank/uniform.h>

#ifdef __cplusplus
extern "C" {
#endif

/** What `gsl_rng_set` calls: it starts Philox's stream 0 of `seed`. That needs no hash, since
 * nearby keys are unrelated. */
static void sbk_gsl_set(void *state, unsigned long seed) {
    *(sbk_rng *)state = sbk_init(SBK_PHILOX, seed, 0, 0);
}

/** What `gsl_rng_get` calls: the next word. */
static unsigned long sbk_gsl_get(void *state) { return sbk_bits_u32((sbk_rng *)state); }

/** What `gsl_rng_uniform` calls: a double strictly inside (0, 1). */
static double sbk_gsl_get_double(void *state) { return sbk_uniform_f64((sbk_rng *)state); }

/** The type to give `gsl_rng_alloc`. It is weak, so that a program has one type however many files
 * include this: GSL compares addresses. */
__attribute__((__weak__)) extern const gsl_rng_type sbk_gsl_type;
const gsl_rng_type sbk_gsl_type = {"seedbank",  UINT32_MAX,        0, sizeof(sbk_rng), sbk_gsl_set,
                                   sbk_gsl_get, sbk_gsl_get_double};

/** The stream inside a generator of sbk_gsl_type. Assign any rng to it, or pass it to sbk_store. */
static inline sbk_rng *sbk_gsl_stream(const gsl_rng *generator) {
    return (sbk_rng *)gsl_rng_state(generator);
}

/** A GSL generator that goes on from `stream`, or NULL. Free it with gsl_rng_free. */
static inline gsl_rng *sbk_gsl_alloc(sbk_rng stream) {
    gsl_rng *generator = gsl_rng_alloc(&sbk_gsl_type);
    if (generator) *sbk_gsl_stream(generator) = stream;
    return generator;
}

#ifdef __cplusplus
}
#endif

#endif
