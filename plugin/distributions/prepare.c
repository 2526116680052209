#include "plugin/distributions/distributions.h"

sbk_status sbk_prepare_sampler(const sbk_bank *bank, const sbk_distribution *distribution,
                               sbk_sampler *sampler, sbk_error *error) {
    (void)bank;
    sbk_distribution ours;
    SBK_TRY(SBK_TAKE(&ours, distribution, error));
    if (ours.kind != SBK_DIST_BITS || ours.type > SBK_U64) {
        return SBK_FAIL(error, SBK_ERROR_UNSUPPORTED, "only words can be drawn");
    }
    uint32_t words = ours.type == SBK_U64 ? 2 : 1;
    *sampler = (sbk_sampler){.id = words == 2 ? SBK_SAMPLER_bits_u64 : SBK_SAMPLER_bits_u32,
                             .tag = 1 + ours.type,
                             .value_bytes = 4 * words,
                             .words = words,
                             .values = 1};
    return SBK_OK;
}
