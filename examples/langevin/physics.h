/* Free Brownian particles in a plane, with kT = mass = friction = 1. Every programming model
 * compiles this text, and its arithmetic is exactly rounded, so they give the same bits. */
#ifndef LANGEVIN_PHYSICS_H
#define LANGEVIN_PHYSICS_H

/* In OpenCL, the header's text comes before this one. */
#ifndef __OPENCL_VERSION__
#include <seedbank/random.h>
#endif

#define TIME_STEP 0.1F

typedef struct particle {
    sbk_f32x2 position, velocity;
} particle;

/* Over one step, a velocity becomes damping * velocity + noise * (a standard normal). */
typedef struct bath {
    float damping, noise;
} bath;

/* The C library's exp may differ from one machine to the next. */
SBK_INLINE bath bath_for(float dt) {
    float damping = sbk_exp_f32(-dt);
    bath exact = {damping, sbk_sqrt_f32(sbk_fma_f32(-damping, damping, 1))};
    return exact;
}

SBK_INLINE void step_particle(sbk_view bank, SBK_GLOBAL particle *particles, uint64_t i, bath heat,
                              float dt) {
    sbk_f32x2 z;
    SBK_WITH_GENERATOR(bank, generator, {
        sbk_rng rng = sbk_load(bank, generator, i);
        z = sbk_normal2_f32(&rng);
        sbk_store(bank, &rng);
    });

    particle p = particles[i];
    p.velocity.x = sbk_fma_f32(heat.noise, z.x, sbk_mul_f32(heat.damping, p.velocity.x));
    p.velocity.y = sbk_fma_f32(heat.noise, z.y, sbk_mul_f32(heat.damping, p.velocity.y));
    p.position.x = sbk_fma_f32(p.velocity.x, dt, p.position.x);
    p.position.y = sbk_fma_f32(p.velocity.y, dt, p.position.y);
    particles[i] = p;
}

#endif
