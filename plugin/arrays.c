/* The functions that advance a bank's streams: draw, fill and skip. */
#include "plugin/distributions/prepare.h"
#include "plugin/functions.h"

#include <inttypes.h>

static sbk_status prepare_job(sbk_array_job *job, const sbk_bank *bank,
                              const sbk_distribution *distribution, void *out, uint64_t count,
                              sbk_error *error) {
    *job = (sbk_array_job){.out = out, .count = count};
    SBK_TRY(sbk_prepare_sampler(bank, distribution, &job->sampler, error));
    /* Its words have no bound, so the bank could not keep the rest of a draw. */
    if (job->sampler.words != 0 || count % job->sampler.values == 0) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                    "count is %" PRIu64 ", but this distribution comes in whole draws; ask for a "
                    "multiple of %u values",
                    count, job->sampler.values);
}

static const sbk_engine *engine_for(const sbk_bank *bank, const sbk_array_job *job) {
    return job->sampler.words == 0 ? bank->backend->rng_sampler_engine : sbk_engine_of(bank);
}

sbk_status sbk_api_draw(sbk_bank *bank, const sbk_distribution *distribution, void *out,
                        uint64_t count, void *queue, sbk_error *error) {
    sbk_array_job job;
    SBK_TRY(sbk_check_streams(bank, "draw", error));
    SBK_TRY(prepare_job(&job, bank, distribution, out, count, error));
    uint32_t width = job.sampler.value_bytes;
    uint64_t slots = bank->storage.view.slots;
    if (count == 0 || slots == 0) return SBK_OK;
    SBK_TRY(sbk_check_array(bank, out, count, slots * width, width, "out", queue, error));
    SBK_TRY_ON_BANK(bank, engine_for(bank, &job)->draw(&bank->storage, &job, queue), "draw", error);
    return SBK_OK;
}

sbk_status sbk_api_fill(sbk_bank *bank, const sbk_distribution *distribution, void *out,
                        uint64_t count, void *queue, sbk_error *error) {
    sbk_array_job job;
    SBK_TRY(sbk_check_streams(bank, "fill", error));
    SBK_TRY(prepare_job(&job, bank, distribution, out, count, error));
    if (count == 0) return SBK_OK;
    if (bank->storage.view.slots == 0) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the bank has no slots to fill from");
    }
    uint32_t width = job.sampler.value_bytes;
    SBK_TRY(sbk_check_array(bank, out, count, width, width, "out", queue, error));
    SBK_TRY_ON_BANK(bank, engine_for(bank, &job)->fill(&bank->storage, &job, queue), "fill", error);
    return SBK_OK;
}

sbk_status sbk_api_skip(sbk_bank *bank, uint64_t words, void *queue, sbk_error *error) {
    SBK_TRY(sbk_check_streams(bank, "skip", error));
    if (words == 0 || bank->storage.view.slots == 0) return SBK_OK;
    SBK_TRY_ON_BANK(bank, sbk_engine_of(bank)->skip(&bank->storage, words, queue), "skip", error);
    return SBK_OK;
}
