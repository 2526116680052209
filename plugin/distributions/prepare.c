#include "plugin/distributions/prepare.h"

#include "plugin/catalogue.h"
#include "plugin/distributions/check.h"

static sbk_status choose_sampler(const sbk_bank *bank, const sbk_distribution *d,
                                 sbk_sampler *sampler, sbk_error *error) {
    const sbk_generator *generator = bank->storage.generator;
    uint32_t portable_use = generator->point_bits != 0 ? SBK_FOR_POINTS : SBK_FOR_STREAMS;
    bool as_curand = bank->settings.mode == SBK_MODE_CURAND;
    if (as_curand && sbk_find_sampler(d->kind, d->type, generator->curand_use, sampler))
        return SBK_OK;
    if (sbk_find_sampler(d->kind, d->type, portable_use, sampler)) return SBK_OK;

    /* Streams have every distribution. */
    bool rejects = sbk_find_sampler(d->kind, d->type, SBK_FOR_STREAMS, sampler) && sampler->rejects;
    return SBK_FAIL(error, SBK_ERROR_UNSUPPORTED,
                    "this distribution %s, which would spoil the evenness of Sobol points; take "
                    "uniforms and invert its CDF",
                    rejects ? "is sampled by rejection"
                            : "is no rising function of one coordinate");
}

sbk_status sbk_prepare_sampler(const sbk_bank *bank, const sbk_distribution *distribution,
                               sbk_sampler *sampler, sbk_error *error) {
    sbk_distribution ours;
    sbk_request request;
    SBK_TRY(SBK_TAKE(&ours, distribution, error));
    SBK_TRY(sbk_make_request(bank, &ours, &request, error));
    SBK_TRY(choose_sampler(bank, &ours, sampler, error));
    return sbk_find_distribution(ours.kind)->prepare(&request, &sampler->parameters, error);
}
