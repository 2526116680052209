/* The second step of a restore: which stream goes to which slot? */
#include "plugin/checkpoint/restore_slots.h"

#include "config/unranked.h"

#include <inttypes.h>

sbk_status sbk_check_wanted(const sbk_restoration *r, sbk_error *error) {
    const sbk_restore_options *options = &r->options;
    sbk_view view = r->bank->storage.view;
    if (options->wanted > SBK_RESTORE_SAVED_SLOTS) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "wanted is %u, which is no SBK_RESTORE_ constant", options->wanted);
    }
    if (options->wanted != SBK_RESTORE_LISTED_IDS && (options->ids || options->id_count != 0)) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "a list of ids is given; set wanted to SBK_RESTORE_LISTED_IDS to use it");
    }
    if (options->wanted == SBK_RESTORE_BANK_IDS) {
        if (!view.ids || view.slots == 0 || r->bank->is_initialised) return SBK_OK;
        return SBK_FAIL(error, SBK_ERROR_UNINITIALISED,
                        "the bank has no ids to restore yet; init it with them, or set wanted to "
                        "listed or saved ids");
    }
    if (!view.ids) {
        return SBK_FAIL(error, SBK_ERROR_UNSUPPORTED,
                        "only a bank with explicit ids can restore listed or saved ids");
    }
    if (options->id_count != 0) SBK_REQUIRE(options->ids, error);
    if (options->id_count <= view.slots) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                    "id_count is %" PRIu64 ", but the bank has %" PRIu64 " slots",
                    options->id_count, view.slots);
}

static sbk_status take_listed_ids(sbk_restoration *r, sbk_error *error) {
    sbk_id_collector collector;
    SBK_TRY(sbk_start_collecting(&collector, &r->wanted, r->bank->storage.view.slots,
                                 r->options.id_count, error));
    SBK_TRY(sbk_collect_ids(&collector, r->options.ids, r->options.id_count, error));
    sbk_finish_collecting(&collector);
    return sbk_check_distinct(&r->wanted, "the list of wanted ids", error);
}

/* An id that two checkpoints hold stays in the set twice, until the next step names them. */
static sbk_status take_saved_ids(sbk_restoration *r, sbk_error *error) {
    bool closes_gaps = r->options.wanted == SBK_RESTORE_SAVED_IDS;
    uint64_t needed = closes_gaps ? r->saved_streams : r->saved_slots;
    uint64_t slots = r->bank->storage.view.slots;
    if (needed > slots) {
        return SBK_FAIL(error, SBK_ERROR_MISMATCH,
                        "%s%s: %" PRIu64 " %s were saved, but the bank has %" PRIu64 " slots",
                        r->reader.in.name.text, r->open_source ? " and those before it" : "",
                        needed, closes_gaps ? "streams" : "slots", slots);
    }
    sbk_id_collector collector;
    SBK_TRY(sbk_start_collecting(&collector, &r->wanted, slots, r->saved_streams, error));
    collector.closes_gaps = closes_gaps;
    for (uint64_t source = 0; source < r->options.source_count; source++) {
        SBK_TRY(sbk_turn_to_source(r, source, error));
        if (r->reader.header.streams != 0 && r->reader.header.last_id == SBK_VACANT) {
            return SBK_FAIL(error, SBK_ERROR_MISMATCH,
                            "%s: holds stream id 2^64-1, which among explicit ids marks a vacant "
                            "slot; restore it into a strided bank",
                            r->reader.in.name.text);
        }
        SBK_TRY(sbk_read_slot_table(&r->reader, sbk_collect_ids, &collector, error));
    }
    sbk_finish_collecting(&collector);
    return SBK_OK;
}

/* A bank with no ids of its own takes the job's first streams, unless its settings give a rank. */
static sbk_status check_share_is_meant(const sbk_restoration *r, sbk_error *error) {
    const sbk_bank *bank = r->bank;
    SBK_TRY(sbk_check_ranked(&bank->settings, error));
    bool claims_whole_job = bank->settings.ranks == 1 && bank->settings.first_stream == 0;
    if (!bank->curand_states || !claims_whole_job || r->saved_streams <= bank->ids.slots)
        return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_MISMATCH,
                    "%s%s: %" PRIu64 " states were saved, and the array does not say which %" PRIu64
                    " are its own; give its first subsequence, as `first` or in the bank's ids",
                    r->reader.in.name.text, r->open_source ? " and those before it" : "",
                    r->saved_streams, bank->ids.slots);
}

sbk_status sbk_assign_slots(sbk_restoration *r, sbk_error *error) {
    if (r->bank->ids_follow_settings) SBK_TRY(check_share_is_meant(r, error));
    if (r->options.wanted == SBK_RESTORE_BANK_IDS)
        return sbk_bank_id_set(&r->wanted, r->bank, &r->control.origin, r->queue, error);
    return r->options.wanted == SBK_RESTORE_LISTED_IDS ? take_listed_ids(r, error)
                                                       : take_saved_ids(r, error);
}
