/* The generators on the GPU. Each is compiled in a file of its own, to spread the build. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_ENGINES_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_ENGINES_CUH

#include "kernels/backend.h"

namespace seedbank {

extern const sbk_engine philox_engine, xorwow_engine, mrg32k3a_engine, mtgp32_engine, sobol_engine;

/* These serve the generators of sbk_rng. */
int init_bank(const sbk_storage *storage, const sbk_init_job *job, void *queue);
int skip_bank(const sbk_storage *storage, uint64_t words, void *queue);

int init_mtgp32(const sbk_storage *storage, const sbk_init_job *job, void *queue);
int skip_mtgp32(const sbk_storage *storage, uint64_t words, void *queue);
/* For samplers that do not reject. */
int draw_mtgp32_rows(const sbk_storage *storage, const sbk_array_job *job, void *queue);

} // namespace seedbank

#endif
