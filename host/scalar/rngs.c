#include "scalar.h"

#include <seedbank/keyed.h>
#include <seedbank/uniform.h>

uint32_t sbk_scalar_generators(void) { return SBK_ALL_RNG_GENERATORS; }

void sbk_scalar_keyed(sbk_rng *rng, uint64_t key, uint64_t id, uint64_t step) {
    *rng = sbk_keyed((sbk_key){key}, id, step);
}

void sbk_scalar_keyed_pair(sbk_rng *rng, uint64_t key, uint64_t i, uint64_t j, uint64_t step) {
    *rng = sbk_keyed_pair((sbk_key){key}, i, j, step);
}

void sbk_scalar_branch(sbk_rng *parent, sbk_rng *child) { *child = sbk_branch(parent); }

void sbk_scalar_load(sbk_rng *rng, const sbk_view *bank, uint64_t slot) {
    *rng = sbk_load(*bank, bank->generator, slot);
}

void sbk_scalar_store(const sbk_view *bank, const sbk_rng *rng) { sbk_store(*bank, rng); }

void sbk_scalar_uniform_f32(sbk_rng *rng, float *x) { *x = sbk_uniform_f32(rng); }

void sbk_scalar_uniform_f64(sbk_rng *rng, double *x) { *x = sbk_uniform_f64(rng); }
