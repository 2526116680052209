/* A simulator's whole life: load the plugin, read settings, init, step, checkpoint and resume. */
#include "common/options.h"
#include "common/results.h"
#include "restart.h"
#include "stepper.h"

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

/* The particles stay at the origin, and their velocities are all noise. */
static void start(simulation *run) {
    check(api->init(run->bank, NULL, NULL, NULL, &last_error));
    run->particles = host_array(run->count, sizeof(particle));
    open_stepper(run);
    advance(run, (bath){.damping = 0, .noise = 1}, 0);
}

static void resume(simulation *run) {
    uint64_t count;
    run->particles = read_restart(checkpoint, &count, run->bank, &run->step);
    if (count != run->count) {
        fail("%s: holds %" PRIu64 " particles; set streams to that", checkpoint, count);
    }
    if (run->step > steps) fail("%s: is at step %" PRIu64 "; raise --steps", checkpoint, run->step);
    open_stepper(run);
    printf("resumed at step %" PRIu64 "\n", run->step);
}

static void save(const simulation *run) {
    fetch(run);
    write_restart(checkpoint, run->particles, run->count, run->bank, run->step);
}

/* Along one axis after n steps: the sum over i and j of dt^2 <v_i v_j> = dt^2 a^|i - j|. */
static double exact_mean_square(double n) {
    double dt = TIME_STEP, a = exp(-dt);
    return dt * dt * (n * (1 + a) / (1 - a) - 2 * a * (1 - pow(a, n)) / pow(1 - a, 2));
}

static void report(const simulation *run) {
    fetch(run);
    const particle *particles = run->particles;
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
}

int main(int argc, char **argv) {
    load_plugin();
    sbk_settings settings =
        read_command_line(argc, argv, "Brownian particles, one for each stream.", options);
    require_rng_generator(&settings);

    simulation run = {.bank = create_bank(&settings, NULL, bank_devices), .block = (unsigned)block};
    run.count = info_of(run.bank).slots;
    if (run.count == 0) fail("this rank has no particles; set streams to at least ranks");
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
    close_stepper();
    free(run.particles);
    api->destroy(run.bank);
    return EXIT_SUCCESS;
}
