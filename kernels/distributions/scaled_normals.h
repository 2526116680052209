/* Normals and log-normals come in pairs, which the kernels for arrays of parameters would break up.
 * So where each id's parameters stand for numbers, standard normals are drawn and then scaled. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_SCALED_NORMALS_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_SCALED_NORMALS_H

#include "kernels/distributions/arguments.h"

/* A keyed draw whose array holds standard normals so far. */
typedef struct sbk_scaling_job {
    sbk_arguments arguments;
    const uint64_t *ids; /* NULL if none is vacant */
    void *out;
    uint64_t slots, count;
} sbk_scaling_job;

SBK_INLINE bool sbk_is_scaled_normal(uint32_t kind) {
    return kind == SBK_DIST_NORMAL || kind == SBK_DIST_LOGNORMAL;
}

/* False, with NaN for the slot's values, if its parameters are bad. */
SBK_INLINE bool sbk_scale_normals(const sbk_scaling_job *job, uint64_t slot) {
    if (job->ids && job->ids[slot] == SBK_VACANT) return true;
    sbk_request r = job->arguments.fixed;
    const bool is_log = r.kind == SBK_DIST_LOGNORMAL;
    const bool is_sound =
        sbk_read_arguments(&job->arguments, 2, slot, 0, &r) &&
        !(is_log ? sbk_check_lognormal_request(&r) : sbk_check_normal_request(&r)).text;
    if (!is_sound) r.a = SBK_NOT_A_NUMBER;
    for (uint64_t i = slot, end = job->count * job->slots; i < end; i += job->slots) {
        if (r.type == SBK_F64) {
            double *place = (double *)job->out + i, x = sbk_fma_f64(*place, r.b, r.a);
            *place = is_log ? sbk_exp_f64(x) : x;
        } else {
            float *place = (float *)job->out + i,
                  x = sbk_fma_f32(*place, sbk_narrow(r.b), sbk_narrow(r.a));
            *place = is_log ? sbk_exp_f32(x) : x;
        }
    }
    return is_sound;
}

#endif
