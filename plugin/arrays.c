/* The functions that advance a bank's streams: draw, fill, seek_fill, shuffle and skip. */
#include "plugin/arrays.h"

#include "plugin/distributions/each.h"
#include "plugin/distributions/prepare.h"
#include "plugin/functions.h"
#include "plugin/order.h"

#include <inttypes.h>

sbk_status sbk_make_array_job(const sbk_bank *bank, const sbk_array_call *call, sbk_array_job *job,
                              sbk_arguments *arguments, sbk_error *error) {
    bool varies;
    job->out = call->out, job->count = call->count;
    SBK_TRY(
        sbk_prepare_varying(bank, call->distribution, &job->sampler, arguments, &varies, error));
    job->arguments = varies ? arguments : NULL, arguments->bad_draws = bank->bad_draws;
    /* Its words have no bound, or its parameters are its own, so the bank could not keep the rest
     * of a draw. */
    if ((job->sampler.words == 0 || varies) && job->count % job->sampler.values != 0) {
        return SBK_FAIL(
            error, SBK_ERROR_ARGUMENT,
            "count is %" PRIu64
            ", but this distribution comes in whole draws; ask for a multiple of %u values",
            job->count, job->sampler.values);
    }
    const uint64_t slots = bank->storage.view.slots;
    if (slots == 0 && !call->is_fill) job->count = 0;
    if (job->count == 0) return SBK_OK;
    if (slots == 0)
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the bank has no slots to fill from");
    const uint32_t width = job->sampler.value_bytes;
    SBK_TRY(sbk_check_array(bank, job->out, job->count, call->is_fill ? width : slots * width,
                            width, "out", call->queue, error));
    return varies ? sbk_check_arrays(bank, job, arguments, call->is_fill, call->queue, error)
                  : SBK_OK;
}

static sbk_status write_array(sbk_bank *bank, const sbk_array_call *call, sbk_error *error) {
    const char *name = call->is_fill ? "fill" : "draw";
    sbk_array_job job;
    sbk_arguments arguments;
    SBK_TRY(sbk_check_streams(bank, name, error));
    SBK_TRY(sbk_make_array_job(bank, call, &job, &arguments, error));
    if (job.count == 0) return SBK_OK;
    const sbk_engine *engine = sbk_engine_for(bank->backend, bank->storage.view.generator, &job);
    SBK_TRY_ON_BANK(
        bank, (call->is_fill ? engine->fill : engine->draw)(&bank->storage, &job, call->queue),
        name, error);
    return SBK_OK;
}

sbk_status sbk_api_draw(sbk_bank *bank, const sbk_distribution *distribution, void *out,
                        uint64_t count, void *queue, sbk_error *error) {
    return write_array(bank, &(sbk_array_call){distribution, out, count, false, queue}, error);
}

sbk_status sbk_api_fill(sbk_bank *bank, const sbk_distribution *distribution, void *out,
                        uint64_t count, void *queue, sbk_error *error) {
    return write_array(bank, &(sbk_array_call){distribution, out, count, true, queue}, error);
}

sbk_status sbk_api_seek_fill(sbk_bank *bank, uint64_t place, void *queue, sbk_error *error) {
    SBK_TRY(sbk_check_streams(bank, "seek_fill", error));
    const uint32_t turn_places = bank->storage.generator->offset_turn_words;
    const uint64_t places = turn_places * bank->storage.view.slots;
    if (place >= places) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "place is %" PRIu64 ", but a round of this bank has %" PRIu64 " places",
                        place, places);
    }
    sbk_fill_position to = {place / turn_places, 0, (uint32_t)(place % turn_places)};
    SBK_TRY_ON_BANK(bank, bank->backend->seek_fill(&bank->storage, to, queue), "seek", error);
    return SBK_OK;
}

sbk_status sbk_api_shuffle(sbk_bank *bank, void *items, uint64_t count, uint64_t item_bytes,
                           void *queue, sbk_error *error) {
    SBK_TRY(sbk_check_streams(bank, "shuffle", error));
    if (count == 0) return SBK_OK;
    if (item_bytes == 0) return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "item_bytes is 0");
    if (bank->storage.view.slots == 0)
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the bank has no slots to shuffle with");
    sbk_distribution permutation = sbk_dist(SBK_DIST_PERMUTATION, SBK_U32, 0, 0);
    permutation.n = count;
    sbk_shuffle_job job = {.items = items, .item_bytes = item_bytes};
    SBK_TRY(sbk_prepare_sampler(bank, &permutation, &job.sampler, error));
    SBK_TRY(sbk_check_array(bank, items, count, item_bytes, 1, "items", queue, error));
    SBK_TRY_ON_BANK(bank, bank->backend->shuffle(&bank->storage, &job, queue), "shuffle", error);
    return SBK_OK;
}

sbk_status sbk_api_count_bad_draws(sbk_bank *bank, uint64_t *count, void *queue, sbk_error *error) {
    SBK_REQUIRE(bank, error);
    SBK_REQUIRE(count, error);
    if (!bank->backend->reaches(bank->storage.device, count, queue))
        SBK_TRY(sbk_wait_for_all_work(bank, queue, error));
    SBK_TRY_ON_BANK(bank, bank->backend->copy_later(count, bank->bad_draws, sizeof *count, queue),
                    "count the bad draws", error);
    return SBK_OK;
}

sbk_status sbk_api_skip(sbk_bank *bank, uint64_t words, void *queue, sbk_error *error) {
    SBK_TRY(sbk_check_streams(bank, "skip", error));
    if (words == 0 || bank->storage.view.slots == 0) return SBK_OK;
    SBK_TRY_ON_BANK(bank, sbk_engine_of(bank)->skip(&bank->storage, words, queue), "skip", error);
    return SBK_OK;
}
