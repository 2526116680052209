/* The engines on the GPU. A generator's folder defines NAME_engine. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_ENGINES_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_ENGINES_CUH

#include "kernels/backends/backend.h"

namespace seedbank {

#define SBK_DECLARE_ENGINE(constant, number, name, ...) extern const sbk_engine name##_engine;
SBK_GENERATOR_ROWS(SBK_DECLARE_ENGINE)

extern const sbk_engine rng_sampler_engine;

/* These serve every generator of sbk_rng. */
int init_bank(const sbk_storage *storage, const sbk_init_job *job, void *queue);
int skip_bank(const sbk_storage *storage, uint64_t words, void *queue);

/* Draw or fill from any of them: with any sampler that never rejects, and with any that does. */
int write_shared(const sbk_storage *storage, const sbk_array_job *job, bool is_fill, void *queue);
int write_rejecting(const sbk_storage *storage, const sbk_array_job *job, bool is_fill,
                    void *queue);

} // namespace seedbank

#endif
