#include "common/device.h"
#include "physics.h"

constexpr unsigned BLOCK = 256;

static __global__ void fly_all(sbk_view bank, photon *photons) {
    uint64_t i = thread_index();
    if (i < bank.slots) fly(bank, photons, i);
}

void fly_on_gpu(sbk_view bank, photon *photons) {
    fly_all<<<blocks_for(bank.slots, BLOCK), BLOCK>>>(bank, photons);
    check_launch();
}
