#include "plugin/distributions/prepare.h"

#include "plugin/distributions/check.h"
#include "plugin/distributions/each.h"

static sbk_status choose_sampler(const sbk_bank *bank, const sbk_request *r, sbk_sampler *sampler,
                                 sbk_error *error) {
    const sbk_generator *generator = bank->storage.generator;
    uint32_t portable_use = generator->point_bits != 0 ? SBK_FOR_POINTS : SBK_FOR_STREAMS;
    if (r->as_curand && sbk_find_sampler(r->kind, r->type, generator->curand_use, sampler))
        return SBK_OK;
    if (sbk_find_sampler(r->kind, r->type, portable_use, sampler)) return SBK_OK;

    /* Streams have every distribution. */
    bool rejects = sbk_find_sampler(r->kind, r->type, SBK_FOR_STREAMS, sampler) && sampler->rejects;
    return SBK_FAIL(error, SBK_ERROR_UNSUPPORTED,
                    "this distribution %s, which would spoil the evenness of Sobol points; take "
                    "uniforms and invert its CDF",
                    rejects ? "is sampled by rejection, or from several numbers"
                            : "is no rising function of one coordinate");
}

sbk_status sbk_prepare_varying(const sbk_bank *bank, const sbk_distribution *distribution,
                               sbk_sampler *sampler, sbk_arguments *arguments, bool *varies,
                               sbk_error *error) {
    sbk_distribution ours;
    sbk_request request;
    SBK_TRY(SBK_TAKE(&ours, distribution, error));
    SBK_TRY(sbk_make_request(bank, &ours, &request, error));
    *varies = false;
    for (size_t i = 0; i < SBK_MAX_PARAMETERS; i++) *varies |= sbk_is_given(&ours.each[i]);
    if (*varies) {
        request.as_curand = false;
        SBK_TRY(sbk_take_arrays(&ours, &request, arguments, error));
    }
    SBK_TRY(choose_sampler(bank, &request, sampler, error));
    if (sampler->draw_values == 0)
        sampler->values = sampler->draw_values =
            (uint32_t)(ours.table ? request.table.first : request.n);
    if (*varies) {
        sampler->values = sampler->draw_values;
        return SBK_OK;
    }
    SBK_TRY(sbk_check_together(&request, error));
    sbk_prepare_request(&request, &sampler->parameters);
    return SBK_OK;
}

sbk_status sbk_prepare_sampler(const sbk_bank *bank, const sbk_distribution *distribution,
                               sbk_sampler *sampler, sbk_error *error) {
    sbk_arguments arguments;
    bool varies;
    SBK_TRY(sbk_prepare_varying(bank, distribution, sampler, &arguments, &varies, error));
    if (!varies) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_UNSUPPORTED, "only draw and fill take arrays of parameters");
}
