#include "host_normals.h"

#include <math.h>

SBK_INLINE sbk_f32x2 standard_pair_f32(sbk_rng *rng) {
    float uniform = sbk_curand_uniform_f32(rng), angle;
    if (rng->generator == SBK_MRG32K3A) {
        angle = sbk_mul_f32(sbk_curand_uniform_f32(rng), SBK_TWO_PI_F32);
    } else {
        angle = sbk_add_f32(sbk_mul_f32((float)sbk_output(rng), SBK_POW2_M32_F32 * SBK_TWO_PI_F32),
                            SBK_POW2_M33_F32 * SBK_TWO_PI_F32);
    }
    float radius = sqrtf(-2 * logf(uniform)), sine, cosine;
    sincosf(angle, &sine, &cosine);
    return (sbk_f32x2){sine * radius, cosine * radius};
}

SBK_INLINE sbk_f64x2 standard_pair_f64(sbk_rng *rng) {
    double radius = sqrt(-2 * log(sbk_curand_host_uniform_f64(rng))), sine, cosine;
    sincos(sbk_curand_host_uniform_f64(rng) * (4 * SBK_HALF_PI_F64), &sine, &cosine);
    return (sbk_f64x2){sine * radius, cosine * radius};
}

/* An index before the start has wrapped round, and so is left out like one past the end. */
SBK_INLINE void write_pair(const request *r, sbk_rng *rng, uint64_t index) {
    const bool is_log = r->output >= LOGNORMAL;
    if (is_wide(r->output)) {
        const sbk_f64x2 z = standard_pair_f64(rng);
        for (int i = 0; i < 2; i++, index++) {
            double x = sbk_add_f64(sbk_mul_f64(i ? z.y : z.x, r->deviation), r->mean);
            if (index < r->count) ((double *)r->out)[index] = is_log ? exp(x) : x;
        }
    } else {
        const sbk_f32x2 z = standard_pair_f32(rng);
        for (int i = 0; i < 2; i++, index++) {
            float x = sbk_add_f32(sbk_mul_f32(i ? z.y : z.x, (float)r->deviation), (float)r->mean);
            if (index < r->count) ((float *)r->out)[index] = is_log ? expf(x) : x;
        }
    }
}

SBK_INLINE void write_pairs(const generator *g, sbk_view view, uint32_t number, const request *r) {
    const uint32_t turn_places = g->family->turn_places;
    const uint32_t turn_values = g->family->pairs_normals ? 2 : turn_places;
    const uint64_t dropped = g->place % turn_places, end = dropped + r->count;
    uint64_t slot = g->place / turn_places;
    for (uint64_t first = 0; first < end; first += turn_values) {
        sbk_rng rng = sbk_load(view, number, slot);
        for (uint32_t v = 0; v < turn_values; v += 2) write_pair(r, &rng, first + v - dropped);
        /* The words of a turn that is cut short serve the next call too. */
        if (first + turn_values <= end) sbk_store(view, &rng);
        if (++slot == view.slots) slot = 0;
    }
}

/* With its generator known, a loop keeps the state in registers. */
void write_host_normals(const generator *g, sbk_view view, const request *r) {
    if (view.generator == SBK_XORWOW) {
        write_pairs(g, view, SBK_XORWOW, r);
    } else if (view.generator == SBK_MRG32K3A) {
        write_pairs(g, view, SBK_MRG32K3A, r);
    } else {
        write_pairs(g, view, SBK_PHILOX, r);
    }
}
