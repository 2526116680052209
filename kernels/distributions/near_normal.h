/* Relatives of the normal distribution. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_NEAR_NORMAL_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_NEAR_NORMAL_H

#include "kernels/distributions/family.h"

SBK_PLANNED(student_t, sbk_student_t_plan, r->a)
SBK_REAL_METHOD(student_t, student_t)

SBK_PLANNED(wald, sbk_wald_plan, sbk_plan_wald(r->a, r->b))
SBK_REAL_METHOD(wald, wald)

SBK_PLANNED(vonmises, sbk_vonmises_plan, sbk_plan_vonmises(r->a, r->b))
SBK_REAL_METHOD(vonmises, vonmises)

typedef sbk_truncated_normal_plan sbk_truncated_normal_parameters;

SBK_CHECK(truncated_normal) {
    return sbk_require(sbk_are_bounds(r->c, r->d), "low must be below high, by at least 1e-100");
}

SBK_PREPARE(truncated_normal) { *p = sbk_plan_truncated_normal(r->a, r->b, r->c, r->d); }
SBK_REAL_METHOD(truncated_normal, truncated_normal)

/* Wald's attempts are all accepted, but take more words than another sampler may. */
/* clang-format off */
#define SBK_NEAR_NORMAL_SAMPLERS(X, ANY, SAME) \
    SBK_REAL_ROWS(X, student_t, SBK_FOR_STREAMS, 2, SBK_STRAIGHT) \
    SBK_REAL_ROWS(X, wald, SBK_FOR_STREAMS, 4, SBK_REJECTS | SBK_STRAIGHT) \
    SBK_REAL_ROWS(X, vonmises, SBK_FOR_STREAMS, 4, SBK_REJECTS | SBK_STRAIGHT) \
    SBK_REAL_ROWS(X, truncated_normal, SBK_FOR_STREAMS, 2, SBK_REJECTS | SBK_STRAIGHT)
/* clang-format on */

#endif
