/* Keyed rngs: the critical Ising model, with no generator state at all. */
#include "common/device.h"
#include "common/options.h"
#include "common/results.h"
#include "physics.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* ln(1 + sqrt 2) / 2, and the values per spin there from the lattice's exact partition function. */
#define BETA 0.44068679350977151
#define EXACT_ENERGY (-1.4530648528)
#define EXACT_SPECIFIC_HEAT 1.4987049594

static ising_model model = {.warm_up = 500, .sweeps = 10000};

static const example_option options[] = {
    {"sweeps", "measured sweeps of each lattice (10000)", &model.sweeps, 1, 1ULL << 39, NULL},
    {"warm-up", "sweeps before those (500)", &model.warm_up, 0, 1ULL << 39, NULL},
    {0}};

/* A bank is made only to learn which device and which ids the settings mean. */
static void set_up(const sbk_settings *settings) {
    if (settings->generator != SBK_PHILOX) fail("keyed rngs are Philox; set generator = philox");
    check(api->derive_key(settings, "heat bath", &model.key, &last_error));

    sbk_bank *bank = create_bank(settings, NULL, NATIVE_DEVICES);
    model.first_lattice = info_of(bank).first_id;
    model.lattices = info_of(bank).slots;
    api->destroy(bank);
    if (model.lattices < 2 || model.lattices > INT32_MAX) fail("set streams from 2 to 2^31-1");
    if (model.first_lattice > UINT64_MAX / SITES - model.lattices) fail("lower first_stream");

    for (int neighbours_up = 0; neighbours_up <= 4; neighbours_up++) {
        double odds_against = sbk_exp_f64(sbk_mul_f64(-2 * BETA, 2 * neighbours_up - 4));
        model.chance[neighbours_up] = sbk_div_f64(1, sbk_add_f64(1, odds_against));
    }
}

static void simulate_on_cpu(uint64_t lattice, energy_tally *tally) {
    bool up[SITES] = {false};
    for (uint64_t sweep = 0; sweep < model.warm_up + model.sweeps; sweep++) {
        int energy = 0;
        for (int n = 0; n < SITES / 2; n++) update_site(&model, lattice, sweep, up, BLACK, n);
        for (int n = 0; n < SITES / 2; n++)
            energy += update_site(&model, lattice, sweep, up, WHITE, n);
        measure(&model, sweep, energy, tally);
    }
    show_progress(lattice + 1, model.lattices);
}

static double energy_per_spin(batch all) { return mean_of(all) / SITES; }

static double specific_heat(batch all) {
    return BETA * BETA * (all.sum_of_squares / all.count - pow(mean_of(all), 2)) / SITES;
}

/* Successive sweeps are correlated, but lattices are not, so each lattice is one batch. */
static void report(const energy_tally *tallies) {
    batch *batches = host_array(model.lattices, sizeof(batch));
    energy_tally total = {0, 0};
    for (uint64_t i = 0; i < model.lattices; i++) {
        batches[i] = (batch){(double)model.sweeps, (double)tallies[i].sum,
                             (double)tallies[i].sum_of_squares};
        total.sum += tallies[i].sum;
        total.sum_of_squares += tallies[i].sum_of_squares;
    }
    print_estimate("energy", jackknife(energy_per_spin, batches, model.lattices), EXACT_ENERGY);
    print_estimate("specific heat", jackknife(specific_heat, batches, model.lattices),
                   EXACT_SPECIFIC_HEAT);
    printf("tallies: %" PRId64 " energy, %" PRId64 " squared\n", total.sum, total.sum_of_squares);
    free(batches);
}

int main(int argc, char **argv) {
    load_plugin();
    sbk_settings settings =
        read_command_line(argc, argv, "Critical Ising lattices, one for each stream.", options);
    set_up(&settings);
    print_setup(model.lattices, "lattices", &settings);

    energy_tally *tallies = host_array(model.lattices, sizeof(energy_tally));
    if (ON_GPU) {
        energy_tally *on_gpu = device_array(model.lattices, sizeof(energy_tally));
        simulate_on_gpu(&model, on_gpu);
        device_copy(tallies, on_gpu, model.lattices * sizeof(energy_tally));
        device_free(on_gpu);
    } else {
        for (uint64_t i = 0; i < model.lattices; i++) simulate_on_cpu(i, &tallies[i]);
    }
    report(tallies);
    free(tallies);
    return EXIT_SUCCESS;
}
