/* What the stand-in does on a GPU by itself. In a build without CUDA, each of these fails. */
#ifndef SEEDBANK_CURAND_GPU_H
#define SEEDBANK_CURAND_GPU_H

#include "interface.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Enqueues `convert_word` for each value. */
bool convert_words_on_gpu(const request *r, const uint32_t *words, void *stream);

/* After the work of the default stream. */
bool copy_from_gpu(void *to, const void *from, size_t bytes);

#ifdef __cplusplus
}
#endif

#endif
