/* The inline calls as real functions, for Fortran and Numba, which cannot compile the headers. They
 * are in the loader's library, and belong to the bindings of the same release. */
#ifndef SEEDBANK_HOST_SCALAR_H
#define SEEDBANK_HOST_SCALAR_H

#include <seedbank/api.h>
#include <seedbank/detail/generators/rng_state.h>

uint32_t sbk_scalar_generators(void);
void sbk_scalar_keyed(sbk_rng *rng, uint64_t key, uint64_t id, uint64_t step);
void sbk_scalar_keyed_pair(sbk_rng *rng, uint64_t key, uint64_t i, uint64_t j, uint64_t step);
void sbk_scalar_branch(sbk_rng *parent, sbk_rng *child);
void sbk_scalar_load(sbk_rng *rng, const sbk_view *bank, uint64_t slot);
void sbk_scalar_store(const sbk_view *bank, const sbk_rng *rng);
void sbk_scalar_uniform_f32(sbk_rng *rng, float *x);
void sbk_scalar_uniform_f64(sbk_rng *rng, double *x);

/* These give -1 for bad weights, and 1 for a move that is accepted. */
void sbk_scalar_categorical_f32(sbk_rng *rng, const float *weights, uint64_t count, int64_t *index);
void sbk_scalar_categorical_f64(sbk_rng *rng, const double *weights, uint64_t count,
                                int64_t *index);
void sbk_scalar_metropolis(sbk_rng *rng, double log_ratio, int32_t *is_accepted);

void sbk_scalar_turn_to_axis(const sbk_f64x3 *v, const sbk_f64x3 *axis, sbk_f64x3 *turned);

/* Writes `count` values of `type`, by one single call for each draw. False if the distribution
 * lacks that type or its table, or the values are no whole draws. A count that 32 bits cannot hold
 * is all ones. */
bool sbk_scalar_draw(sbk_rng *rng, const sbk_distribution *d, uint32_t type,
                     const sbk_table_view *table, void *out, uint64_t count);

/* The same with the distribution's own table, which must be on the CPU. A pure function of Fortran
 * could not change its arguments, so this returns nothing. */
void sbk_scalar_draw_prepared(sbk_rng *rng, const sbk_distribution *d, uint32_t type,
                              const sbk_api *api, void *out, uint64_t count, int32_t *is_done);

#endif
