/* The function that restores: the order of its steps, and the last one, which changes the bank. */
#include "plugin/checkpoint/restore_headers.h"
#include "plugin/checkpoint/restore_slots.h"
#include "plugin/checkpoint/restore_verify.h"
#include "plugin/functions.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static sbk_status take_options(sbk_restoration *r, const sbk_restore_options *options,
                               sbk_error *error) {
    SBK_TRY(SBK_TAKE(&r->options, options, error));
    options = &r->options;
    if (options->source_count == 0 || options->source_count > SBK_MAX_SOURCES) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "source_count is %" PRIu64 ", but a restore takes 1 to %d checkpoints",
                        options->source_count, SBK_MAX_SOURCES);
    }
    SBK_REQUIRE(options->sources, error);
    SBK_TRY(sbk_check_wanted(r, error));
    r->notes = sbk_host_array(options->source_count, sizeof *r->notes, error);
    return r->notes ? SBK_OK : SBK_ERROR_NO_MEMORY;
}

static sbk_status allocate_buffers(sbk_restoration *r, sbk_error *error) {
    uint64_t state_bytes = r->reader.header.state_words * sizeof(uint32_t);
    uint64_t most = sbk_smaller(SBK_CHUNK_BYTES / state_bytes, r->wanted.count);
    r->runs = sbk_host_array(most, sizeof *r->runs, error);
    r->slots = sbk_host_array(most, sizeof *r->slots, error);
    r->records = sbk_host_array(most, sbk_record_bytes(r->bank), error);
    if (!r->runs || !r->slots || !r->records) return SBK_ERROR_NO_MEMORY;
    return sbk_staging_open(&r->staging, r->bank, most, r->queue, error);
}

/* A checkpoint that is wanted whole is checked to its last byte, needed or not, and if it has the
 * same id in every slot it also says where fill stands. */
static sbk_status take_whole_sources(sbk_restoration *r, sbk_error *error) {
    const sbk_header *header = &r->reader.header;
    sbk_control *control = &r->control;
    control->fill = (sbk_fill_position){0};
    control->readers = control->unfinished_count = 0;
    /* Any generator can give a 1, should a forged turn be shorter than its distribution's. */
    for (uint32_t i = 0; i < SBK_MAX_TURN_WORDS; i++) control->unfinished[i] = 1;

    bool has_read_tables = r->options.wanted >= SBK_RESTORE_SAVED_IDS;
    for (uint64_t source = 0; source < r->options.source_count; source++) {
        if (r->notes[source].taken == 0 && r->wanted.count != 0) continue;
        SBK_TRY(sbk_turn_to_source(r, source, error));
        if (r->notes[source].taken != header->streams) continue;
        if (!has_read_tables) SBK_TRY(sbk_read_slot_table(&r->reader, NULL, NULL, error));
        sbk_id_set saved = sbk_saved_set(&r->reader);
        if (!sbk_same_slot_table(&saved, &r->wanted)) continue;
        control->fill = header->fill;
        control->unfinished_count = header->turn_outputs;
        memcpy(control->unfinished, header->tail, header->turn_outputs * sizeof(uint32_t));
    }
    return SBK_OK;
}

static sbk_move_job pack_matches(const sbk_restoration *r, const sbk_matcher *matcher) {
    const sbk_reader *reader = &r->reader;
    const sbk_run *run = matcher->runs;
    bool with_ids = r->wanted.is_explicit;
    if (matcher->run_count == 1 && !with_ids && reader->header.id_kind == SBK_IDS_STRIDED) {
        return (sbk_move_job){.first = run->place,
                              .count = run->count,
                              .records = sbk_record_at(reader, run->record)};
    }
    uint64_t *slot = r->slots;
    uint32_t *word = r->records, state_words = reader->header.state_words;
    for (; run < matcher->runs + matcher->run_count; run++) {
        for (uint64_t i = 0; i < run->count; i++, word += state_words) {
            uint64_t id = sbk_id_at(&r->wanted, run->place + i);
            *slot++ = sbk_slot_at(&r->wanted, run->place + i);
            if (with_ids) *word++ = (uint32_t)id, *word++ = (uint32_t)(id >> 32);
            memcpy(word, sbk_state_at(reader, run->record + i), state_words * sizeof *word);
        }
    }
    return (sbk_move_job){r->slots, 0, matcher->matched, r->records, with_ids, false};
}

static sbk_status apply_source(sbk_restoration *r, uint64_t source, sbk_error *error) {
    SBK_TRY(sbk_turn_to_source(r, source, error));
    sbk_matcher matcher = sbk_matcher_for(r, 0, r->wanted.count);
    for (uint64_t left = r->notes[source].taken; left != 0; left -= matcher.matched) {
        SBK_TRY(sbk_match_next(&matcher, error));
        if (matcher.matched == 0 || matcher.matched > left) {
            return SBK_FAIL(error, SBK_ERROR_IO, "%s: changed while it was read",
                            r->reader.in.name.text);
        }
        sbk_move_job job = pack_matches(r, &matcher);
        SBK_TRY(sbk_staging_scatter(&r->staging, &job, error));
    }
    return SBK_OK;
}

static sbk_status apply(sbk_restoration *r, sbk_error *error) {
    const sbk_bank *bank = r->bank;
    sbk_view view = bank->storage.view;
    if (r->options.wanted != SBK_RESTORE_BANK_IDS) {
        SBK_TRY_ON_BANK(bank,
                        bank->backend->set(view.ids, 0xFF, view.slots * sizeof *view.ids, r->queue),
                        "vacate the slots", error);
    }
    for (uint64_t source = 0; source < r->options.source_count; source++) {
        if (r->notes[source].taken != 0) SBK_TRY(apply_source(r, source, error));
    }
    return sbk_copy(bank, bank->storage.control, &r->control, sizeof r->control, r->queue, error);
}

static sbk_status restore(sbk_restoration *r, const sbk_restore_options *options,
                          sbk_error *error) {
    sbk_bank *bank = r->bank;
    SBK_TRY(sbk_check_has_state(bank, error));
    SBK_TRY(take_options(r, options, error));
    SBK_TRY(sbk_copy(bank, &r->control, bank->storage.control, sizeof r->control, r->queue, error));
    SBK_TRY(sbk_compare_headers(r, error));
    SBK_TRY(sbk_assign_slots(r, error));
    SBK_TRY(allocate_buffers(r, error));
    SBK_TRY(sbk_verify_streams(r, error));
    SBK_TRY(take_whole_sources(r, error));

    sbk_error cause = sbk_default_error();
    sbk_status status = apply(r, &cause);
    bank->is_initialised = status == SBK_OK;
    if (status != SBK_OK) {
        return SBK_FAIL_NATIVE(error, status, cause.native_code,
                               "%s; the bank is now uninitialised", cause.message);
    }
    bank->settings = r->control.settings;
    bank->ids.first = r->control.origin.first_id;
    bank->ids.stride = r->control.origin.id_stride;
    return SBK_OK;
}

sbk_status sbk_api_restore(sbk_bank *bank, const sbk_restore_options *options, uint64_t *step,
                           void *queue, sbk_error *error) {
    sbk_restoration r = {.bank = bank, .queue = queue};
    sbk_status status = restore(&r, options, error);
    if (status == SBK_OK && step) *step = r.step;
    sbk_reader_close(&r.reader);
    sbk_staging_close(&r.staging);
    sbk_free_set(&r.wanted);
    free(r.notes);
    free(r.runs);
    free(r.slots);
    free(r.records);
    return status;
}
