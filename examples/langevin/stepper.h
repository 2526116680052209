/* The part of the simulator that depends on the programming model. Each step_*.c defines it. */
#ifndef LANGEVIN_STEPPER_H
#define LANGEVIN_STEPPER_H

#include "common/device.h"
#include "physics.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct simulation {
    sbk_bank *bank;
    particle *particles; /* on the host */
    uint64_t count, step;
    unsigned block; /* threads in a CUDA block */
} simulation;

/* The back ends that the bank may be on. */
extern const uint32_t bank_devices;

/* Gives the device the particles and the bank. */
void open_stepper(const simulation *run);

void advance(const simulation *run, bath heat, float dt);

/* Brings the host's particles and the bank up to date. */
void fetch(const simulation *run);

void close_stepper(void);

#ifdef __cplusplus
}
#endif

#endif
