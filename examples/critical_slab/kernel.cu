#include "common/device.h"
#include "physics.h"

constexpr unsigned BLOCK = 256;

static __global__ void emit_all(sbk_view bank, neutron *next, census *born) {
    uint64_t i = thread_index();
    if (i < bank.slots) emit(bank, i, next, born);
}

/* Children take their places in whatever order the threads get there. */
static __global__ void follow_all(const neutron *neutrons, uint64_t count, neutron *next,
                                  census *born) {
    uint64_t i = thread_index();
    if (i < count) follow(neutrons[i], next, born);
}

void emit_on_gpu(sbk_view bank, neutron *next, census *born) {
    emit_all<<<blocks_for(bank.slots, BLOCK), BLOCK>>>(bank, next, born);
    check_launch();
}

void follow_on_gpu(const neutron *neutrons, uint64_t count, neutron *next, census *born) {
    follow_all<<<blocks_for(count, BLOCK), BLOCK>>>(neutrons, count, next, born);
    check_launch();
}
