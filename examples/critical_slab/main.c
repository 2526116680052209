/* Branching rngs: a population of neutrons that dies, breeds and is never rescaled. */
#include "common/device.h"
#include "common/options.h"
#include "common/results.h"
#include "physics.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t generations = 100, warm_up = 20;

static const example_option options[] = {
    {"generations", "measured generations (100)", &generations, 1, UINT32_MAX, NULL},
    {"warm-up", "generations before those (20)", &warm_up, 0, UINT32_MAX, NULL},
    {0}};

/* Both arrays are on the device. */
typedef struct generation {
    neutron *neutrons;
    census *born;
} generation;

static generation make_room(uint64_t neutrons) {
    return (generation){device_array(neutrons, sizeof(neutron)), device_array(1, sizeof(census))};
}

static void release(generation old) {
    device_free(old.neutrons);
    device_free(old.born);
}

static census census_of(generation now) {
    census born;
    device_copy(&born, now.born, sizeof born);
    return born;
}

static generation first_generation(const sbk_settings *settings) {
    sbk_bank *bank = create_bank(settings, NULL, NATIVE_DEVICES);
    check(api->init(bank, NULL, NULL, NULL, &last_error));
    sbk_view view = view_of(bank);
    generation first = make_room(view.slots);
    if (ON_GPU) {
        emit_on_gpu(view, first.neutrons, first.born);
    } else {
        for (uint64_t i = 0; i < view.slots; i++) emit(view, i, first.neutrons, first.born);
    }
    print_setup(census_of(first).all, "neutrons", settings);
    api->destroy(bank);
    return first;
}

static generation breed(generation now, uint64_t count) {
    generation next = make_room(count * MOST_CHILDREN);
    if (ON_GPU) {
        follow_on_gpu(now.neutrons, count, next.neutrons, next.born);
    } else {
        for (uint64_t i = 0; i < count; i++) follow(now.neutrons[i], next.neutrons, next.born);
    }
    return next;
}

/* A sum, so that the order of the neutrons does not count. */
static uint64_t hash_positions(generation now, uint64_t count) {
    neutron *neutrons = host_array(count, sizeof(neutron));
    device_copy(neutrons, now.neutrons, count * sizeof(neutron));
    uint64_t hash = 0;
    for (uint64_t i = 0; i < count; i++) hash += hash_of(&neutrons[i].x, sizeof(double));
    free(neutrons);
    return hash;
}

int main(int argc, char **argv) {
    load_plugin();
    sbk_settings settings =
        read_command_line(argc, argv, "Neutrons that multiply in a critical slab.", options);
    require_rng_generator(&settings);

    /* k is children over parents. Generations are correlated, so a batch is a whole family. */
    batch families[FAMILIES] = {{0}};
    generation now = first_generation(&settings);
    census parents = census_of(now);
    uint64_t births = 0;
    for (uint64_t done = 0; done < warm_up + generations; done++) {
        if (parents.all == 0) fail("the neutrons have died out; raise streams");
        generation next = breed(now, parents.all);
        census children = census_of(next);
        for (int i = 0; done >= warm_up && i < FAMILIES; i++) {
            families[i].count += (double)parents.in_family[i];
            families[i].sum += (double)children.in_family[i];
        }
        births += children.all;
        release(now);
        now = next;
        parents = children;
        show_progress(done + 1, warm_up + generations);
    }

    estimate k = jackknife(mean_of, families, FAMILIES);
    if (isnan(k.standard_error)) fail("one family of neutrons gives no error bar; raise streams");
    print_estimate("k", k, 1);
    printf("tallies: %" PRIu64 " born, %" PRIu64 " alive\n", births, parents.all);
    print_hash(hash_positions(now, parents.all));
    release(now);
    return EXIT_SUCCESS;
}
