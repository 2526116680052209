/* Light that falls straight onto a scattering slab of matched refractive index. Depth is optical
 * depth, and each photon has a stream of its own. */
#ifndef LIGHT_SLAB_PHYSICS_H
#define LIGHT_SLAB_PHYSICS_H

#include <seedbank/random.h>

#define THICKNESS 2.0
#define ALBEDO 0.9
#define ANISOTROPY 0.75

enum { REFLECTED, TRANSMITTED, ABSORBED, IN_FLIGHT };

typedef struct photon {
    uint64_t id, fate;
    double depth, cosine;
} photon;

/* Rounding can carry a cosine just past 1. */
SBK_INLINE double sine_from(double cosine) {
    return fabs(cosine) < 1 ? sbk_sqrt_f64(sbk_fma_f64(-cosine, cosine, 1)) : 0;
}

SBK_INLINE double scatter(sbk_rng *rng, double cosine) {
    /* The slab is the same in every direction across it, so any azimuth will do for the photon. */
    sbk_f64x3 heading = {sine_from(cosine), 0, cosine};
    return sbk_turn_to_axis_f64(sbk_henyey_greenstein_f64(rng, ANISOTROPY), heading).z;
}

/* One flight, and the collision that ends it. */
SBK_INLINE photon after_flight(sbk_rng *rng, photon p) {
    p.depth = sbk_fma_f64(sbk_exponential_f64(rng, 1), p.cosine, p.depth);
    if (p.depth < 0) {
        p.fate = REFLECTED;
    } else if (p.depth >= THICKNESS) {
        p.fate = TRANSMITTED;
    } else if (!sbk_bernoulli(rng, ALBEDO)) {
        p.fate = ABSORBED;
    } else {
        p.cosine = scatter(rng, p.cosine);
    }
    return p;
}

SBK_INLINE void fly(sbk_view bank, photon *photons, uint64_t i) {
    SBK_WITH_GENERATOR(bank, generator, {
        sbk_rng rng = sbk_load(bank, generator, i);
        photons[i] = after_flight(&rng, photons[i]);
        sbk_store(bank, &rng);
    });
}

#ifdef __cplusplus
extern "C" {
#endif
void fly_on_gpu(sbk_view bank, photon *photons);
#ifdef __cplusplus
}
#endif

#endif
