/* Walks a block of a rejection sampler with its slots side by side. Each makes an attempt for each
 * value of a few rows, and those that are refused wait to retry. */
#include "kernels/backends/cpu/block.h"
#include "kernels/backends/cpu/retries.h"

typedef struct walk {
    sbk_cpu_retries retries;
    sbk_cpu_block rows; /* the part of the block that is being written */
    sbk_cpu_weights weights;
} walk;

static uint64_t attempt(walk *w, const uint32_t *words, uint64_t lanes, void *values) {
    const sbk_sampler *sampler = &w->rows.job->sampler;
    return w->retries.path->samplers[sampler->id].attempt(&sampler->parameters, &w->weights, words,
                                                          (uint32_t)lanes, values);
}

/* Moves a lane's accepted values up over its refused ones, and lets it wait for the rest. */
static void close_gaps(walk *w, uint64_t slot, size_t lane, const uint64_t *refused, void *values,
                       uint64_t pitch) {
    uint32_t kept = 0, failures = 0, bytes = w->rows.job->sampler.value_bytes;
    for (size_t row = 0; row < w->rows.values; row++) {
        size_t to = kept * pitch + lane, from = row * pitch + lane;
        if (bytes == sizeof(uint32_t)) {
            ((uint32_t *)values)[to] = ((uint32_t *)values)[from];
        } else {
            ((uint64_t *)values)[to] = ((uint64_t *)values)[from];
        }
        uint32_t is_refused = refused[row] >> lane & 1;
        kept += 1 - is_refused, failures = (failures + 1) * is_refused;
    }
    sbk_cpu_wait_for_retry(&w->retries, slot, (uint32_t)w->rows.values - kept, failures);
}

/* Takes the words of a group of lanes, which are the slots from `slot` on. A group with gaps goes
 * through spare memory. */
static void write_group(walk *w, const uint32_t *words, uint64_t slot, uint64_t count,
                        uint64_t present) {
    const sbk_cpu_block *rows = &w->rows;
    const sbk_sampler *sampler = &rows->job->sampler;
    const size_t bytes = sampler->value_bytes;
    const bool has_gaps = present != UINT64_MAX;
    sbk_cpu_values spare;
    char *out = (char *)rows->job->out + (rows->index + slot - rows->first) * bytes;
    char *values = has_gaps ? (char *)&spare : out;
    uint64_t pitch = has_gaps ? SBK_CPU_GROUP : rows->view->slots, refused[SBK_CPU_BATCH], any = 0;
    for (size_t row = 0; row < rows->values; row++) {
        char *next_tile = out + (row * rows->view->slots + SBK_CPU_TILE) * bytes;
        for (size_t at = 0; at < SBK_CPU_GROUP * bytes; at += 64) {
            __builtin_prefetch(next_tile + at, 0, 2);
        }
        any |= refused[row] = attempt(w, words + row * sampler->words * SBK_CPU_TILE, count,
                                      values + row * pitch * bytes);
    }
    for (any &= present; any != 0; any &= any - 1) {
        size_t lane = sbk_lowest_bit_u64(any);
        if (rows->values == 1) {
            sbk_cpu_wait_for_retry(&w->retries, slot + lane, 1, 1);
        } else {
            close_gaps(w, slot + lane, lane, refused, values, pitch);
        }
    }
    if (!has_gaps) return;
    w->retries.path->put_rows(&spare, present, (uint32_t)bytes, (uint32_t)rows->values, out,
                              rows->view->slots * bytes);
}

static void attempt_tile(walk *w, uint64_t first, uint64_t count) {
    const sbk_sampler *sampler = &w->rows.job->sampler;
    sbk_cpu_lanes in_bank = sbk_cpu_bank_lanes(w->rows.view, first, count);
    bool is_copy = count % SBK_CPU_GROUP != 0;
    sbk_cpu_lanes lanes = is_copy ? sbk_cpu_load_tile(&w->retries.tile, &in_bank) : in_bank;
    if (!is_copy) lanes.kept = sbk_cpu_kept_from(w->rows.kept, first);
    w->retries.path->generate(&lanes, (uint32_t)w->rows.values * sampler->words,
                              sampler->takes_outputs, &w->retries.words);
    if (is_copy) sbk_cpu_copy_states(&in_bank, &lanes);
    for (uint32_t lane = 0; lane < count; lane += SBK_CPU_GROUP) {
        uint64_t own = sbk_cpu_min(SBK_CPU_GROUP, count - lane), present = sbk_cpu_first_lanes(own);
        if (in_bank.ids) present &= ~w->retries.path->find_vacant(lanes.ids + lane);
        write_group(w, (uint32_t *)&w->retries.words + lane, first + lane, own, present);
    }
}

void sbk_cpu_walk_with_retries(const sbk_cpu_block *block) {
    walk w;
    sbk_cpu_retries *r = &w.retries;
    r->path = sbk_cpu_chosen_path(), r->view = block->view, r->sampler = &block->job->sampler;
    r->weights = &w.weights, r->own = NULL, r->waiting = 0;
    r->out = block->job->out, r->pitch = block->view->slots;
    sbk_cpu_prepare_weights(&w.weights, &block->job->sampler);
    /* Short attempts go several rows deep, so that they use up Philox's blocks. */
    uint32_t words = block->job->sampler.words, depth = words < 4 ? SBK_CPU_BATCH / words : 1;
    for (uint64_t done = 0; done < block->values; done += depth) {
        w.rows = sbk_cpu_some_values(*block, done, sbk_cpu_min(done + depth, block->values));
        r->end = w.rows.index + w.rows.values * r->pitch - w.rows.first;
        for (uint64_t i = 0; i < block->slots; i += SBK_CPU_TILE) {
            attempt_tile(&w, block->first + i, sbk_cpu_min(SBK_CPU_TILE, block->slots - i));
            if (r->waiting >= SBK_CPU_TILE) sbk_cpu_retry(r, SBK_CPU_TILE - 1);
        }
        sbk_cpu_retry(r, 0);
    }
}
