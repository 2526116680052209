/* The engines on the GPU. A generator's folder defines NAME_engine. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_ENGINES_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_ENGINES_CUH

#include "kernels/backends/cuda/rngs.cuh"

namespace seedbank {

#define SBK_DECLARE_ENGINE(constant, number, name, ...) extern const sbk_engine name##_engine;
SBK_GENERATOR_ROWS(SBK_DECLARE_ENGINE)

/* As sbk_backend describes them. */
extern const sbk_engine slot_engine, long_selection_engine;
int shuffle(const sbk_storage *storage, const sbk_shuffle_job *job, void *queue);
int write_keyed(sbk_device device, const sbk_keyed_rngs *rngs, const sbk_array_job *job,
                bool is_fill, void *queue);
int scale_normals(const sbk_scaling_job *job, void *queue);
int put_running_sums(const sbk_sums_job *job, void *queue);

/* Memory in a queue's order, which neither waits for. */
int borrow(uint64_t bytes, void **memory, void *queue);
int give_back_later(void *memory, void *queue);

/* These serve every generator of sbk_rng. */
int init_bank(const sbk_storage *storage, const sbk_init_job *job, void *queue);
int skip_bank(const sbk_storage *storage, uint64_t words, void *queue);

/* Draw or fill from any of them: with a sampler that is not fused and never rejects, and with any
 * that does. */
Writer write_shared, write_rejecting;

/* It gives no_such_sampler unless the job is of gammas, from enough Philox streams. */
Writer write_gammas;

/* The draw and fill of philox_engine, slot_engine and long_selection_engine. */
Writer write_philox, write_slots, write_long_selection;

/* What the values of a bad draw are. */
__host__ __device__ constexpr uint64_t bad_mark(uint32_t type) {
    return type == SBK_F32 ? SBK_NAN_F32 : type == SBK_F64 ? SBK_NAN_F64 : SBK_NO_COUNT;
}

} // namespace seedbank

#endif
