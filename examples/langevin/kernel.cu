#include "common/device.h"
#include "physics.h"

static __global__ void step(sbk_view bank, particle *particles, bath heat, float dt) {
    uint64_t i = thread_index();
    if (i < bank.slots) step_particle(bank, particles, i, heat, dt);
}

extern "C" void step_on_gpu(sbk_view bank, particle *particles, bath heat, float dt,
                            unsigned block) {
    step<<<blocks_for(bank.slots, block), block>>>(bank, particles, heat, dt);
    check_launch();
}
