/* One-speed neutrons in a bare slab of plutonium: problem PUa-1-0-SL of Sood, Forster and Parsons's
 * criticality benchmarks. Each neutron carries an rng that branched from its parent's, so its life
 * depends on its ancestry and not on its place in the array. */
#ifndef CRITICAL_SLAB_PHYSICS_H
#define CRITICAL_SLAB_PHYSICS_H

#include <seedbank/random.h>

/* Lengths are in cm, and cross sections per cm. What neither splits nor scatters is captured. */
#define HALF_WIDTH 1.853722
#define TOTAL 0.3264
#define FISSION 0.0816
#define SCATTER 0.225216
#define NEUTRONS_PER_FISSION 3.24

/* A family holds the descendants of some of the first neutrons. Families never meet. */
enum { MOST_CHILDREN = 4, FAMILIES = 256 };

typedef struct neutron {
    sbk_rng rng;
    double x;
    uint64_t family;
} neutron;

typedef struct census {
    uint64_t all, in_family[FAMILIES];
} census;

/* Adds to a counter that threads share, and returns what it held. */
SBK_INLINE uint64_t count_up(uint64_t *counter, uint64_t amount) {
#ifdef __CUDA_ARCH__
    return atomicAdd((unsigned long long *)counter, amount);
#else
    return (*counter += amount) - amount;
#endif
}

SBK_INLINE void give_birth(neutron *parent, uint64_t children, neutron *next, census *born) {
    count_up(&born->in_family[parent->family], children);
    neutron *place = next + count_up(&born->all, children);
    for (uint64_t i = 0; i < children; i++) {
        neutron child = {sbk_branch(&parent->rng), parent->x, parent->family};
        place[i] = child;
    }
}

/* Stream i gives one neutron, anywhere in the slab. */
SBK_INLINE void emit(sbk_view bank, uint64_t i, neutron *next, census *born) {
    SBK_WITH_GENERATOR(bank, generator, {
        neutron source = {sbk_load(bank, generator, i), 0, sbk_stream_id(bank, i) % FAMILIES};
        source.x = sbk_between_f64(&source.rng, -HALF_WIDTH, HALF_WIDTH);
        give_birth(&source, 1, next, born);
        sbk_store(bank, &source.rng);
    });
}

/* Follows a neutron until it leaks, is captured or splits a nucleus. */
SBK_INLINE void follow(neutron n, neutron *next, census *born) {
    double reaction;
    do {
        double cosine = sbk_between_f64(&n.rng, -1, 1);
        n.x = sbk_fma_f64(sbk_exponential_f64(&n.rng, TOTAL), cosine, n.x);
        if (fabs(n.x) > HALF_WIDTH) return;
        reaction = sbk_between_f64(&n.rng, 0, TOTAL);
    } while (reaction < SCATTER);

    if (reaction > sbk_add_f64(SCATTER, FISSION)) return;
    uint64_t children = (uint64_t)sbk_add_f64(NEUTRONS_PER_FISSION, sbk_uniform_f64(&n.rng));
    give_birth(&n, children, next, born);
}

#ifdef __cplusplus
extern "C" {
#endif
void emit_on_gpu(sbk_view bank, neutron *next, census *born);
void follow_on_gpu(const neutron *neutrons, uint64_t count, neutron *next, census *born);
#ifdef __cplusplus
}
#endif

#endif
