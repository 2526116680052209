// Only compiled: the engines must stay usable in device code.
#include <seedbank.hpp>

__global__ void use_rng(sbk_view bank, uint32_t *words, float *normals) {
    sbk::rng rng(bank, threadIdx.x);
    words[threadIdx.x] = rng();
    normals[threadIdx.x] = sbk_normal_f32(rng.get());
    rng.store(bank);
}

__global__ void use_engine(uint32_t *words) {
    sbk::philox4x32 engine(42), other;
    engine.set_counter({0, threadIdx.x, 0, 0});
    engine.discard(3);
    words[threadIdx.x] = engine() + (engine == other);
}
