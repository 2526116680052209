#include "common/device.h"
#include "physics.h"

/* A block takes one lattice, and a thread one site of each colour. */
static __global__ void simulate(ising_model model, energy_tally *tallies) {
    __shared__ bool up[SITES];
    __shared__ int energy;
    int n = (int)threadIdx.x;
    up[2 * n] = up[2 * n + 1] = false;
    __syncthreads();

    for (uint64_t sweep = 0; sweep < model.warm_up + model.sweeps; sweep++) {
        if (n == 0) energy = 0;
        update_site(&model, blockIdx.x, sweep, up, BLACK, n);
        __syncthreads();
        atomicAdd(&energy, update_site(&model, blockIdx.x, sweep, up, WHITE, n));
        __syncthreads();
        if (n == 0) measure(&model, sweep, energy, &tallies[blockIdx.x]);
    }
}

void simulate_on_gpu(const ising_model *model, energy_tally *tallies) {
    simulate<<<(unsigned)model->lattices, SITES / 2>>>(*model, tallies);
    check_launch();
}
