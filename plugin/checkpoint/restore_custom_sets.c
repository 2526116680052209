/* A custom parameter set is a setting, which a checkpoint may not override. The states say which
 * sets are custom: a flag on the host would miss those that a scatter on the device brings or
 * takes. Sets that the caller gave belong to their slots, and those that came with a stream to that
 * stream.
 */
#include "plugin/checkpoint/restore_custom_sets.h"

#include <inttypes.h>
#include <string.h>

/* Fetches the id and the state that each matched stream would replace. */
static sbk_status gather_replaced(sbk_restoration *r, const sbk_matcher *matcher,
                                  sbk_error *error) {
    uint64_t *slot = r->slots;
    for (const sbk_run *run = matcher->runs; run < matcher->runs + matcher->run_count; run++) {
        for (uint64_t i = 0; i < run->count; i++) *slot++ = sbk_slot_at(&r->wanted, run->place + i);
    }
    /* Vacant slots keep the caller's sets too, which gather would hide if it saw the ids. */
    sbk_bank seen = *r->bank;
    if (seen.has_custom_parameters) seen.storage.view.ids = NULL;
    sbk_staging staging = r->staging;
    staging.bank = &seen;
    sbk_move_job job = {r->slots, 0, matcher->matched, r->records, true, false};
    return sbk_staging_gather(&staging, &job, error);
}

sbk_status sbk_check_custom_sets(sbk_restoration *r, const sbk_matcher *matcher, sbk_error *error) {
    uint32_t set_words = r->bank->storage.generator->parameter_words;
    bool binds_slots = r->bank->has_custom_parameters;
    if (set_words == 0 || !(binds_slots || r->bank->is_initialised)) return SBK_OK;
    SBK_TRY(gather_replaced(r, matcher, error));

    size_t record_words = sbk_record_bytes(r->bank) / sizeof *r->records;
    const uint32_t *record = r->records;
    for (const sbk_run *run = matcher->runs; run < matcher->runs + matcher->run_count; run++) {
        for (uint64_t i = 0; i < run->count; i++, record += record_words) {
            uint64_t id = sbk_id_at(&r->wanted, run->place + i);
            const uint32_t *ours = record + record_words - set_words;
            const uint32_t *saved = sbk_record_at(&r->reader, run->record + i + 1) - set_words;
            bool is_custom = ours[set_words - 1] != 0; /* the word that follows a set */
            bool is_bound = binds_slots || sbk_join_words(record[0], record[1]) == id;
            if (!is_custom || !is_bound || memcmp(saved, ours, set_words * sizeof *ours) == 0)
                continue;
            return SBK_FAIL(error, SBK_ERROR_MISMATCH,
                            "%s: stream id %" PRIu64 " was not saved with the custom parameters of "
                            "slot %" PRIu64
                            "; to take the saved ones, restore into a new bank and give it none",
                            r->reader.in.name.text, id, sbk_slot_at(&r->wanted, run->place + i));
        }
    }
    return SBK_OK;
}
