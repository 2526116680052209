#include "gpu.h"

bool convert_words_on_gpu(const request *r, const uint32_t *words, void *stream) {
    (void)r, (void)words, (void)stream;
    return false;
}

bool copy_from_gpu(void *to, const void *from, size_t bytes) {
    (void)to, (void)from, (void)bytes;
    return false;
}
