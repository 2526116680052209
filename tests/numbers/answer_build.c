/* Compiled once for each compiler and set of flags, as C, C++ or CUDA, under the name BUILD. */
#include "answers.h"

#ifdef __cplusplus
extern "C"
#endif
#ifdef __CUDACC__
    __global__ void
    BUILD(answer_job *job) {
    __shared__ sbk_mtgp32_memory memory;
    answer_column(job, blockIdx.x, &memory);
}
#else
void BUILD(answer_job *job) {
    sbk_mtgp32_memory memory;
    for (uint32_t i = 0; i < ANSWER_STREAMS; i++) answer_column(job, i, &memory);
}
#endif
