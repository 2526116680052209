/* Compiled once for each compiler and set of flags, as C, C++ or CUDA, under the name BUILD. */
#include "answers.h"

#ifdef __cplusplus
extern "C"
#endif
#ifdef __CUDACC__
    __global__ void
    BUILD(question q, const sbk_rng *rngs, uint64_t *out) {
    __shared__ sbk_mtgp32_memory memory;
    answer_column(&q, rngs, blockIdx.x, &memory, out);
}
#else
void BUILD(question q, const sbk_rng *rngs, uint64_t *out) {
    sbk_mtgp32_memory memory;
    for (uint32_t i = 0; i < ANSWER_STREAMS; i++) answer_column(&q, rngs, i, &memory, out);
}
#endif
