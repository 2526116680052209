/* An OpenMP target region, on the device's mapping of the bank's memory. */
#include "stepper.h"

#include <omp.h>

const uint32_t bank_devices = SBK_DEVICE_CPU;

static int device;
static char *memory;
static particle *particles;
static uint64_t bytes, count;

void open_stepper(const simulation *run) {
    bool on_gpu = omp_get_num_devices() > 0 && settings_of(run->bank).device != SBK_DEVICE_CPU;
    device = on_gpu ? omp_get_default_device() : omp_get_initial_device();
    device_name = on_gpu ? "OpenMP device" : "CPU";
    memory = memory_of(run->bank, &bytes);
    particles = run->particles, count = run->count;
#pragma omp target enter data device(device) map(to : memory [0:bytes], particles [0:count])
}

void advance(const simulation *run, bath heat, float dt) {
    char *bank = memory;
    particle *all = run->particles;
    uint64_t end = run->count;
#pragma omp target teams distribute parallel for device(device)
    for (uint64_t i = 0; i < end; i++) step_particle(sbk_view_at(bank), all, i, heat, dt);
}

/* The states go straight back into the bank's own memory, so it needs no set_memory. */
void fetch(const simulation *run) {
    (void)run;
#pragma omp target update device(device) from(memory [0:bytes], particles [0:count])
}

void close_stepper(void) {
#pragma omp target exit data device(device) map(delete : memory [0:bytes], particles [0:count])
}
