/* The search of a bank for the ids that a scatter brings. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_ID_SEARCH_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_ID_SEARCH_CUH

#include "kernels/backends/backend.h"

namespace seedbank {

int find_id(const sbk_storage *storage, sbk_arrivals arrivals, uint64_t *slot, void *queue);

/* Loads its kernels now, since that waits for the whole device. */
int load_id_search();

} // namespace seedbank

#endif
