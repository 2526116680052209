/* Compiled once for each compiler and set of flags, as C, C++ or CUDA, under the name BUILD. */
#include <seedbank/detail/generators/rng_state.h>

/* With every generator inlined at every draw, a build would take several times as long. */
SBK_OUT_OF_LINE sbk_u32x4 next_words(sbk_rng *rng, int count) { return sbk_next_words(rng, count); }
#define SBK_WORD_SOURCE next_words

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
