/* Compiled once for each compiler and set of flags, as C, C++ or CUDA, under the name BUILD. */
#include "answers.h"

#ifdef __cplusplus
extern "C"
#endif
#ifdef __CUDACC__
    __global__ void
    BUILD(question q, const sbk_rng *rngs, uint64_t *out) {
    answer_stream(&q, rngs[threadIdx.x], out + threadIdx.x);
}
#else
void BUILD(question q, const sbk_rng *rngs, uint64_t *out) {
    for (int i = 0; i < ANSWER_STREAMS; i++) answer_stream(&q, rngs[i], out + i);
}
#endif
