/* Tiles: each rank draws the noise of its own box and halo, and the result does not depend on how
 * the grid is split. No noise is sent between ranks, and no random state is saved. */
#include "common/device.h"
#include "common/files.h"
#include "common/options.h"
#include "common/results.h"
#include "domain.h"
#include "physics.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static uint64_t side = 48, steps = 200, step;
static const char *checkpoint;

static const example_option options[] = {
    {"side", "sites along each edge of the cube (48)", &side, 2, 1024, NULL},
    {"steps", "stop at this step (200)", &steps, 1, SBK_KEYED_ARRAY_STEPS, NULL},
    {"checkpoint", "a file to resume from, and to save to at the end", .path = &checkpoint},
    {0}};

static uint64_t cube_bytes(void) { return side * side * side * sizeof(float); }

/* A restart file holds the step and the temperatures, and nothing else. */
static void resume(const subdomain *here, float *u) {
    file_part parts[2];
    read_parts(checkpoint, parts, 2);
    if (parts[0].bytes != sizeof step || parts[1].bytes != cube_bytes())
        fail("%s: is not of a cube with --side %" PRIu64, checkpoint, side);
    step = *(uint64_t *)parts[0].data;
    for (uint64_t i = 0; i < sbk_tile_sites(&here->box); i++)
        u[i] = ((float *)parts[1].data)[sbk_tile_id(&here->box, i)];
    if (here->rank == 0) printf("resumed at step %" PRIu64 "\n", step);
    free(parts[0].data), free(parts[1].data);
}

/* Halos go through the host, so that any MPI will do. */
static void simulate(const subdomain *here, const sbk_bank *bank, sbk_key key, float *on_host) {
    const sbk_stream_ids ids = sbk_tile_ids(&here->box);
    const sbk_distribution normal = sbk_dist_normal(SBK_F32, 0, NOISE_DEVIATION);
    const uint64_t sites = ids.slots;
    float *u = device_array(sites, sizeof *u), *next = device_array(sites, sizeof *next);
    float *noise = device_array(3 * sites, sizeof *noise);
    for (; step < steps; step++) {
        check(api->draw_keyed(bank, &key, &ids, step, &normal, noise, 3, NULL, &last_error));
        device_copy(u, on_host, sites * sizeof *u);
        if (ON_GPU) {
            update_on_gpu(&here->box, u, noise, next);
        } else {
            for (uint64_t i = 0; i < sites; i++) update_site(&here->box, u, noise, next, i);
        }
        device_copy(on_host, next, sites * sizeof *u);
        exchange_halos(here, on_host);
        if (here->rank == 0) show_progress(step + 1, steps);
    }
    device_free(u), device_free(next), device_free(noise);
}

/* The Fourier modes are independent normals, each of which relaxes at a rate of its own. That gives
 * the mean square's exact value for these very steps, and its exact standard error. */
static void report(const float *cube) {
    const uint64_t sites = side * side * side;
    double squares = 0, exact = 0, scatter = 0;
    for (uint64_t i = 0; i < sites; i++) {
        double rate = 0;
        for (uint64_t d = 0, k = i; d < 3; d++, k /= side)
            rate += TIME_STEP * (2 - 2 * cos(2 * M_PI * (double)(k % side) / (double)side));
        const double variance = (1 - pow(1 - rate, 2 * (double)step)) / (1 - rate / 2);
        squares += (double)cube[i] * cube[i], exact += variance, scatter += 2 * variance * variance;
    }
    const double n = (double)sites;
    print_estimate("variance", (estimate){squares / n, sqrt(scatter) / n}, exact / n);
    print_hash(hash_of(cube, cube_bytes()));
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    load_plugin();
    const sbk_settings settings =
        read_command_line(argc, argv, "Thermal fluctuations in a periodic cube.", options);
    if (settings.generator != SBK_PHILOX) fail("keyed draws are Philox; set generator = philox");
    sbk_key key;
    check(api->derive_key(&settings, "heat flux", &key, &last_error));
    /* This bank has no streams. It only gives the device and the threads. */
    const sbk_stream_ids none = sbk_strided_ids(0, 0, 1);
    sbk_bank *bank = create_bank(&settings, &none, NATIVE_DEVICES);

    const subdomain here = split_cube(side);
    float *u = host_array(sbk_tile_sites(&here.box), sizeof *u);
    float *cube = host_array(cube_bytes(), 1);
    if (checkpoint && access(checkpoint, F_OK) == 0) resume(&here, u);
    if (here.rank == 0) print_setup(side * side * side, "sites", &settings);

    simulate(&here, bank, key, u);
    gather_cube(&here, u, cube);
    if (here.rank == 0) {
        const file_part parts[] = {{&step, sizeof step}, {cube, cube_bytes()}};
        if (checkpoint) write_parts(checkpoint, parts, 2);
        report(cube);
    }
    free(u), free(cube);
    api->destroy(bank);
    MPI_Finalize();
    return EXIT_SUCCESS;
}
