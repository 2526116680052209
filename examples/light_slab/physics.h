/* Light that falls straight onto a scattering slab of matched refractive index. Depth is optical
 * depth, and each photon has a stream of its own. */
#ifndef LIGHT_SLAB_PHYSICS_H
#define LIGHT_SLAB_PHYSICS_H

#include <seedbank/random.h>

#define THICKNESS 2.0
#define ALBEDO 0.9
#define ANISOTROPY 0.75
#define TWO_PI 6.283185307179586

enum { REFLECTED, TRANSMITTED, ABSORBED, IN_FLIGHT };

typedef struct photon {
    uint64_t id, fate;
    double depth, cosine;
} photon;

/* The cosine of the angle turned, from the inverse of Henyey and Greenstein's distribution. */
SBK_INLINE double draw_deflection(sbk_rng *rng, double g) {
    double u = sbk_between_f64(rng, -1, 1);
    double s = sbk_div_f64(sbk_fma_f64(-g, g, 1), sbk_fma_f64(g, u, 1));
    return sbk_div_f64(sbk_fma_f64(-s, s, sbk_fma_f64(g, g, 1)), sbk_mul_f64(2, g));
}

/* Rounding can carry a cosine just past 1. */
SBK_INLINE double sine_from(double cosine) {
    return fabs(cosine) < 1 ? sbk_sqrt_f64(sbk_fma_f64(-cosine, cosine, 1)) : 0;
}

SBK_INLINE double scatter(sbk_rng *rng, double cosine) {
    double turn = draw_deflection(rng, ANISOTROPY);
    double around = sbk_sincos_f64(sbk_between_f64(rng, 0, TWO_PI)).y;
    double sideways = sbk_mul_f64(sine_from(cosine), sine_from(turn));
    return sbk_fma_f64(sideways, around, sbk_mul_f64(cosine, turn));
}

/* One flight, and the collision that ends it. */
SBK_INLINE void fly(sbk_view bank, photon *photons, uint64_t i) {
    sbk_rng rng = sbk_load(bank, bank.generator, i);
    photon p = photons[i];
    p.depth = sbk_fma_f64(sbk_exponential_f64(&rng, 1), p.cosine, p.depth);
    if (p.depth < 0) {
        p.fate = REFLECTED;
    } else if (p.depth >= THICKNESS) {
        p.fate = TRANSMITTED;
    } else if (sbk_uniform_f64(&rng) > ALBEDO) {
        p.fate = ABSORBED;
    } else {
        p.cosine = scatter(&rng, p.cosine);
    }
    photons[i] = p;
    sbk_store(bank, &rng);
}

#ifdef __cplusplus
extern "C" {
#endif
void fly_on_gpu(sbk_view bank, photon *photons);
#ifdef __cplusplus
}
#endif

#endif
