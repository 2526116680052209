/* The parts of MTGP32's own engines that lie in separate files. */
#ifndef SEEDBANK_KERNELS_GENERATORS_MTGP32_ENGINES_H
#define SEEDBANK_KERNELS_GENERATORS_MTGP32_ENGINES_H

#include "kernels/backends/backend.h"

extern const sbk_engine sbk_cpu_mtgp32_engine;

#ifdef __cplusplus
namespace seedbank {

constexpr uint32_t mtgp32_uses = SBK_FOR_STREAMS | SBK_FOR_CURAND_SINGLE_WORDS;

int init_mtgp32(const sbk_storage *storage, const sbk_init_job *job, void *queue);
int skip_mtgp32(const sbk_storage *storage, uint64_t words, void *queue);

/* Draws from many slots at once if the sampler has fused kernels, and otherwise calls `otherwise`.
 */
int draw_mtgp32_rows(const sbk_storage *storage, const sbk_array_job *job, void *queue,
                     decltype(sbk_engine::draw) otherwise);

} // namespace seedbank
#endif

#endif
