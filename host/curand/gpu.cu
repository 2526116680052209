#include "gpu.h"

#include "words.h"

namespace {

constexpr unsigned block_threads = 256;

__global__ void convert_words(request r, const uint32_t *words) {
    const size_t i = blockIdx.x * block_threads + threadIdx.x;
    if (i < r.count) convert_word(r, i, words[i]);
}

} // namespace

bool convert_words_on_gpu(const request *r, const uint32_t *words, void *stream) {
    const unsigned blocks = (r->count + block_threads - 1) / block_threads;
    void *arguments[] = {const_cast<request *>(r), &words};
    return cudaLaunchKernel(convert_words, blocks, block_threads, arguments, 0,
                            static_cast<cudaStream_t>(stream)) == cudaSuccess;
}

bool copy_from_gpu(void *to, const void *from, size_t bytes) {
    return cudaMemcpy(to, from, bytes, cudaMemcpyDeviceToHost) == cudaSuccess;
}
