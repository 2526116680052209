/* The functions that advance a bank's streams: draw, fill, seek_fill, shuffle and skip. */
#include "plugin/distributions/each.h"
#include "plugin/distributions/prepare.h"
#include "plugin/functions.h"
#include "plugin/order.h"

#include <inttypes.h>

static const sbk_engine *engine_for(const sbk_bank *bank, const sbk_array_job *job) {
    const sbk_sampler *sampler = &job->sampler;
    if (sampler->id == SBK_SAMPLER_permutation &&
        sbk_is_long_selection(sampler->parameters.permutation))
        return bank->backend->long_selection_engine;
    return sampler->words == 0 || job->arguments ? bank->backend->slot_engine : sbk_engine_of(bank);
}

static sbk_status write_array(sbk_bank *bank, const sbk_distribution *distribution, void *out,
                              uint64_t count, bool is_fill, void *queue, sbk_error *error) {
    const char *call = is_fill ? "fill" : "draw";
    sbk_array_job job = {.out = out, .count = count};
    sbk_arguments arguments;
    bool varies;
    SBK_TRY(sbk_check_streams(bank, call, error));
    SBK_TRY(sbk_prepare_varying(bank, distribution, &job.sampler, &arguments, &varies, error));
    if (varies) job.arguments = &arguments, arguments.bad_draws = bank->bad_draws;
    /* Its words have no bound, so the bank could not keep the rest of a draw. */
    if (job.sampler.words == 0 && count % job.sampler.values != 0) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "count is %" PRIu64
                        ", but this distribution comes in whole draws; ask for a "
                        "multiple of %u values",
                        count, job.sampler.values);
    }
    uint64_t slots = bank->storage.view.slots;
    if (count == 0 || (slots == 0 && !is_fill)) return SBK_OK;
    if (slots == 0)
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the bank has no slots to fill from");
    uint32_t width = job.sampler.value_bytes;
    SBK_TRY(sbk_check_array(bank, out, count, is_fill ? width : slots * width, width, "out", queue,
                            error));
    if (varies) SBK_TRY(sbk_check_arrays(bank, &job, &arguments, is_fill, queue, error));
    const sbk_engine *engine = engine_for(bank, &job);
    SBK_TRY_ON_BANK(bank, (is_fill ? engine->fill : engine->draw)(&bank->storage, &job, queue),
                    call, error);
    return SBK_OK;
}

sbk_status sbk_api_draw(sbk_bank *bank, const sbk_distribution *distribution, void *out,
                        uint64_t count, void *queue, sbk_error *error) {
    return write_array(bank, distribution, out, count, false, queue, error);
}

sbk_status sbk_api_fill(sbk_bank *bank, const sbk_distribution *distribution, void *out,
                        uint64_t count, void *queue, sbk_error *error) {
    return write_array(bank, distribution, out, count, true, queue, error);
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
