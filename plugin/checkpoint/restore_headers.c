/* The first step of a restore: do the checkpoints belong to this bank, and together? */
#include "plugin/checkpoint/restore_headers.h"

#include "plugin/init.h"

#include <inttypes.h>
#include <string.h>

static sbk_status check_number(const char *name, const char *key, uint64_t saved, uint64_t ours,
                               sbk_error *error) {
    if (saved == ours) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_MISMATCH,
                    "%s: was saved with %s = %" PRIu64 ", but this bank has %s = %" PRIu64
                    "; set the saved value to resume, or init to start afresh",
                    name, key, saved, key, ours);
}

static sbk_status check_word(const char *name, const char *key, const char *saved, const char *ours,
                             sbk_error *error) {
    if (strcmp(saved, ours) == 0) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_MISMATCH,
                    "%s: was saved with %s = \"%s\", but this bank has %s = \"%s\"; set the saved "
                    "value to resume, or init to start afresh",
                    name, key, saved, key, ours);
}

static sbk_status check_settings(const sbk_header *saved, const sbk_settings *ours,
                                 const char *name, sbk_error *error) {
    if (saved->numbers_version != SBK_NUMBERS_VERSION) {
        return SBK_FAIL(error, SBK_ERROR_VERSION,
                        "%s: has numbers version %u, but this plugin has %d and would go on with "
                        "other values; use the plugin that saved it",
                        name, saved->numbers_version, SBK_NUMBERS_VERSION);
    }
    if (saved->generator != ours->generator) {
        return SBK_FAIL(error, SBK_ERROR_MISMATCH,
                        "%s: holds %s streams, but this bank is %s; set generator = %s", name,
                        sbk_generator_name(saved->generator), sbk_generator_name(ours->generator),
                        sbk_generator_name(saved->generator));
    }
    if (!ours->seed_is_random) SBK_TRY(check_number(name, "seed", saved->seed, ours->seed, error));
    SBK_TRY(check_number(name, "run", saved->run, ours->run, error));
    SBK_TRY(check_word(name, "name", saved->name, ours->name, error));
    SBK_TRY(check_word(name, "mode", sbk_mode_name(sbk_saved_settings(saved).mode),
                       sbk_mode_name(ours->mode), error));
    SBK_TRY(check_number(name, "offset", saved->offset, ours->offset, error));
    if (saved->fill_offset != 0 && ours->ranks > 1) {
        return SBK_FAIL(error, SBK_ERROR_MISMATCH,
                        "%s: was saved with fill_offset = %" PRIu64
                        ", which is for one rank only; resume it on one rank",
                        name, saved->fill_offset);
    }
    return check_number(name, "fill_offset", saved->fill_offset, ours->fill_offset, error);
}

static sbk_status check_form(const sbk_header *saved, const sbk_bank *bank, const char *name,
                             sbk_error *error) {
    bool has_structs = sbk_saved_generator(saved)->is_curand_struct;
    if (has_structs == bank->storage.generator->is_curand_struct) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_MISMATCH,
                    "%s: holds %s; restore it into a bank that was created %s curand_states", name,
                    has_structs ? "an array of cuRAND's structs" : "a bank's own states",
                    has_structs ? "with" : "without");
}

static sbk_status check_same(const char *key, const char *name, uint64_t value,
                             const char *first_name, uint64_t first_value, sbk_error *error) {
    if (value == first_value) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_MISMATCH,
                    "mixed %ss: %s has %s %" PRIu64 ", but %s has %s %" PRIu64
                    "; give checkpoints from one step of one job",
                    key, name, key, value, first_name, key, first_value);
}

static uint64_t saturating_sum(uint64_t a, uint64_t b) { return a + sbk_smaller(b, ~a); }

sbk_status sbk_compare_headers(sbk_restoration *r, sbk_error *error) {
    const sbk_header *header = &r->reader.header;
    const char *name = r->reader.in.name.text;
    sbk_settings *settings = &r->control.settings;
    sbk_source_name first_name;
    for (uint64_t i = 0; i < r->options.source_count; i++) {
        SBK_TRY(sbk_open_source(r, i, error));
        SBK_TRY(check_form(header, r->bank, name, error));
        SBK_TRY(check_settings(header, settings, name, error));
        if (i == 0) {
            first_name = r->reader.in.name;
            r->step = header->step;
            settings->seed = header->seed;
        }
        SBK_TRY(check_same("seed", name, header->seed, first_name.text, settings->seed, error));
        SBK_TRY(check_same("step", name, header->step, first_name.text, r->step, error));
        r->notes[i] = (sbk_source_note){r->reader.extent.header_checksum, header->first_id,
                                        header->last_id, 0};
        r->saved_streams = saturating_sum(r->saved_streams, header->streams);
        r->saved_slots = saturating_sum(r->saved_slots, header->slots);
    }
    sbk_origin *origin = &r->control.origin;
    sbk_stream_ids ids = sbk_strided_ids(0, origin->first_id, origin->id_stride);
    return sbk_find_origin(settings, &ids, origin, error);
}
