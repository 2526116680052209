/* The third step of a restore: is every wanted stream there, whole and once only? A bit for each
 * would be too much memory for the largest banks, so they are ticked off a window at a time. */
#include "plugin/checkpoint/restore_verify.h"

#include "plugin/checkpoint/restore_custom_sets.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A build for fuzzing sets a smaller one, so that small inputs need several. */
#ifndef SBK_WINDOW_PLACES
#define SBK_WINDOW_PLACES (UINT64_C(1) << 26)
#endif

typedef struct window {
    uint64_t begin, end, found;
    uint64_t *bits;
} window;

/* Returns the first place that had its tick already, or the window's end. */
static uint64_t tick_off(window *w, sbk_run run) {
    for (uint64_t bit = run.place - w->begin, end = bit + run.count; bit < end;) {
        uint64_t width = sbk_smaller(64 - bit % 64, end - bit);
        uint64_t mask = UINT64_MAX >> (64 - width) << bit % 64;
        uint64_t again = w->bits[bit / 64] & mask;
        if (again) return w->begin + bit / 64 * 64 + (uint64_t)__builtin_ctzll(again);
        w->bits[bit / 64] |= mask;
        bit += width;
    }
    w->found += run.count;
    return w->end;
}

static sbk_status report_doubled(sbk_restoration *r, uint64_t place, sbk_error *error) {
    uint64_t later = r->open_source;
    sbk_source_name later_name = r->reader.in.name;
    for (uint64_t source = 0; source <= later; source++) {
        SBK_TRY(sbk_turn_to_source(r, source, error));
        sbk_matcher matcher = sbk_matcher_for(r, place, place + 1);
        SBK_TRY(sbk_match_next(&matcher, error));
        if (matcher.matched != 0) break;
    }
    return SBK_FAIL(error, SBK_ERROR_MISMATCH,
                    "stream id %" PRIu64 " is doubled: both %s and %s hold it; give each "
                    "checkpoint of one job once",
                    sbk_id_at(&r->wanted, place), r->reader.in.name.text, later_name.text);
}

static sbk_status report_missing(sbk_restoration *r, const window *w, sbk_error *error) {
    uint64_t word = 0, others = r->options.source_count - 1;
    while (w->bits[word] == UINT64_MAX) word++;
    uint64_t place = w->begin + word * 64 + (uint64_t)__builtin_ctzll(~w->bits[word]);
    SBK_TRY(sbk_turn_to_source(r, 0, error));
    return SBK_FAIL(error, SBK_ERROR_MISMATCH,
                    "stream id %" PRIu64 " is missing from %s%s; give the checkpoints of all the "
                    "ranks, and ask only for streams that were saved",
                    sbk_id_at(&r->wanted, place), r->reader.in.name.text,
                    others ? " and from those after it" : "");
}

static sbk_status tick_off_source(sbk_restoration *r, window *w, uint64_t source,
                                  sbk_error *error) {
    sbk_source_note *note = &r->notes[source];
    uint64_t place = sbk_seek_id(&r->wanted, w->begin, note->first_id);
    if (place >= w->end || sbk_id_at(&r->wanted, place) > note->last_id) return SBK_OK;
    SBK_TRY(sbk_turn_to_source(r, source, error));
    sbk_matcher matcher = sbk_matcher_for(r, place, w->end);
    do {
        SBK_TRY(sbk_match_next(&matcher, error));
        for (uint64_t i = 0; i < matcher.run_count; i++) {
            uint64_t doubled = tick_off(w, matcher.runs[i]);
            if (doubled != w->end) return report_doubled(r, doubled, error);
        }
        SBK_TRY(sbk_check_custom_sets(r, &matcher, error));
        note->taken += matcher.matched;
    } while (matcher.matched != 0);
    return SBK_OK;
}

static sbk_status check_windows(sbk_restoration *r, uint64_t *bits, sbk_error *error) {
    for (uint64_t begin = 0; begin < r->wanted.count; begin += SBK_WINDOW_PLACES) {
        window w = {begin, sbk_smaller(begin + SBK_WINDOW_PLACES, r->wanted.count), 0, bits};
        memset(bits, 0, (w.end - begin + 63) / 64 * sizeof *bits);
        for (uint64_t source = 0; source < r->options.source_count; source++) {
            SBK_TRY(tick_off_source(r, &w, source, error));
        }
        if (w.found != w.end - begin) return report_missing(r, &w, error);
    }
    return SBK_OK;
}

sbk_status sbk_verify_streams(sbk_restoration *r, sbk_error *error) {
    uint64_t words = sbk_smaller(r->wanted.count, SBK_WINDOW_PLACES) / 64 + 1;
    uint64_t *bits = sbk_host_array(words, sizeof *bits, error);
    if (!bits) return SBK_ERROR_NO_MEMORY;
    sbk_status status = check_windows(r, bits, error);
    free(bits);
    return status;
}
