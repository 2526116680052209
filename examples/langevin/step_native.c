/* CUDA or a C loop, on the bank's own memory. */
#include "stepper.h"

void step_on_gpu(sbk_view bank, particle *particles, bath heat, float dt, unsigned block);

const uint32_t bank_devices = NATIVE_DEVICES;

static particle *particles;

void open_stepper(const simulation *run) {
    particles = device_array(run->count, sizeof(particle));
    device_copy(particles, run->particles, run->count * sizeof(particle));
}

void advance(const simulation *run, bath heat, float dt) {
    sbk_view bank = view_of(run->bank);
    if (ON_GPU) {
        step_on_gpu(bank, particles, heat, dt, run->block);
    } else {
        for (uint64_t i = 0; i < bank.slots; i++) step_particle(bank, particles, i, heat, dt);
    }
}

void fetch(const simulation *run) {
    device_copy(run->particles, particles, run->count * sizeof(particle));
}

void close_stepper(void) { device_free(particles); }
