// Only compiled: sbk::rng must stay usable in device code.
#include <seedbank.hpp>

__global__ void use_rng(sbk_view bank, uint32_t *words, float *normals) {
    sbk::rng rng(bank, threadIdx.x);
    words[threadIdx.x] = rng();
    normals[threadIdx.x] = sbk_normal_f32(rng.get());
    rng.store(bank);
}
