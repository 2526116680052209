/* A simulator's whole life: load the plugin, read settings, init, step, checkpoint and resume. */
#include "common/device.h"
#include "common/options.h"
#include "common/results.h"
#include "physics.h"
#include "restart.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static uint64_t steps = 400, every = 100, block = 256;
static const char *checkpoint;

static const example_option options[] = {
    {"steps", "the step to end at (400)", &steps, 1, UINT64_MAX, NULL},
    {"checkpoint", "a file to save to, and to resume from if it exists", .path = &checkpoint},
    {"every", "steps between checkpoints (100)", &every, 1, UINT64_MAX, NULL},
    {"block", "threads in a CUDA block (256)", &block, 1, 1024, NULL},
    {0}};

typedef struct simulation {
    sbk_bank *bank;
    particle *particles; /* on the bank's device */
    uint64_t count, step;
} simulation;

static void advance(const simulation *run, bath heat, float dt) {
    sbk_view bank = view_of(run->bank);
    if (ON_GPU) {
        step_on_gpu(bank, run->particles, heat, dt, (unsigned)block);
    } else {
        for (uint64_t i = 0; i < bank.slots; i++) step_particle(bank, run->particles, i, heat, dt);
    }
}

/* The particles stay at the origin, and their velocities are all noise. */
static void start(const simulation *run) {
    check(api->init(run->bank, NULL, NULL, NULL, &last_error));
    advance(run, (bath){.damping = 0, .noise = 1}, 0);
}

static void resume(simulation *run) {
    uint64_t count;
    particle *saved = read_restart(checkpoint, &count, run->bank, &run->step);
    if (count != run->count) {
        fail("%s: holds %" PRIu64 " particles; set streams to that", checkpoint, count);
    }
    if (run->step > steps) fail("%s: is at step %" PRIu64 "; raise --steps", checkpoint, run->step);
    device_copy(run->particles, saved, count * sizeof(particle));
    free(saved);
    printf("resumed at step %" PRIu64 "\n", run->step);
}

static particle *copy_to_host(const simulation *run) {
    particle *particles = host_array(run->count, sizeof(particle));
    device_copy(particles, run->particles, run->count * sizeof(particle));
    return particles;
}

static void save(const simulation *run) {
    particle *particles = copy_to_host(run);
    write_restart(checkpoint, particles, run->count, run->bank, run->step);
    free(particles);
}

/* Along one axis after n steps: the sum over i and j of dt^2 <v_i v_j> = dt^2 a^|i - j|. */
static double exact_mean_square(double n) {
    double dt = TIME_STEP, a = exp(-dt);
    return dt * dt * (n * (1 + a) / (1 - a) - 2 * a * (1 - pow(a, n)) / pow(1 - a, 2));
}

static void report(const simulation *run) {
    particle *particles = copy_to_host(run);
    double n = 2 * (double)run->count, squares = 0, fourth_powers = 0;
    for (uint64_t i = 0; i < run->count; i++) {
        double x = particles[i].position.x, y = particles[i].position.y;
        squares += x * x + y * y;
        fourth_powers += x * x * x * x + y * y * y * y;
    }
    double mean = squares / n;
    estimate result = {mean, sqrt((fourth_powers / n - mean * mean) / (n - 1))};
    print_estimate("mean square displacement", result, exact_mean_square((double)run->step));
    print_hash(hash_of(particles, run->count * sizeof(particle)));
    free(particles);
}

int main(int argc, char **argv) {
    load_plugin();
    sbk_settings settings =
        read_command_line(argc, argv, "Brownian particles, one for each stream.", options);
    require_rng_generator(&settings);

    simulation run = {.bank = create_bank(&settings, NULL)};
    run.count = info_of(run.bank).slots;
    if (run.count == 0) fail("this rank has no particles; set streams to at least ranks");
    run.particles = device_array(run.count, sizeof(particle));
    if (checkpoint && access(checkpoint, F_OK) == 0) {
        resume(&run);
    } else {
        start(&run);
    }
    settings = settings_of(run.bank);
    print_setup(run.count, "particles", &settings);

    bath heat = bath_for(TIME_STEP);
    while (run.step < steps) {
        advance(&run, heat, TIME_STEP);
        run.step++;
        if (checkpoint && (run.step % every == 0 || run.step == steps)) save(&run);
        show_progress(run.step, steps);
    }

    report(&run);
    device_free(run.particles);
    api->destroy(run.bank);
    return EXIT_SUCCESS;
}
