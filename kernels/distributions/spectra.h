/* Thermal speeds and fission energies. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_SPECTRA_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_SPECTRA_H

#include "kernels/distributions/family.h"

SBK_PLANNED(maxwell, sbk_maxwell_plan, sbk_plan_maxwell(r->a))
SBK_PLANNED(watt, sbk_maxwell_plan, sbk_plan_watt(r->a, r->b))
SBK_REAL_METHOD(maxwell, maxwell)

SBK_PLANNED(maxwell_juttner, sbk_juttner_plan, sbk_plan_juttner(r->a, true))
SBK_PLANNED(maxwell_juttner_momentum, sbk_juttner_plan, sbk_plan_juttner(r->a, false))
SBK_REAL_METHOD(maxwell_juttner, juttner)

/* Maxwell's attempts are all accepted, but take more words than another sampler may. */
/* clang-format off */
#define SBK_SPECTRA_SAMPLERS(X, ANY, SAME) \
    SBK_REAL_ROWS(X, maxwell, SBK_FOR_STREAMS, 4, SBK_REJECTS | SBK_STRAIGHT) \
    SBK_SAME_REALS(SAME, maxwell, watt, SBK_FOR_STREAMS) \
    SBK_REAL_ROWS(X, maxwell_juttner, SBK_FOR_STREAMS, 8, SBK_REJECTS | SBK_STRAIGHT) \
    SBK_SAME_REALS(SAME, maxwell_juttner, maxwell_juttner_momentum, SBK_FOR_STREAMS)
/* clang-format on */

#endif
