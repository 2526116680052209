#include "plugin/checkpoint/id_set.h"

#include <inttypes.h>
#include <stdlib.h>

#define PIECE_IDS (1U << 17)

void *sbk_host_array(uint64_t count, size_t bytes_each, sbk_error *error) {
    void *array = malloc(count ? count * bytes_each : 1);
    if (!array) {
        sbk_report(error, 0, "out of host memory: a checkpoint needs %" PRIu64 " bytes of it",
                   count * bytes_each);
    }
    return array;
}

uint64_t sbk_seek_id(const sbk_id_set *set, uint64_t from, uint64_t id) {
    if (from == set->count || sbk_id_at(set, from) >= id) return from;
    if (id > set->last) return set->count;
    if (!set->is_explicit) return (id - set->first - 1) / set->stride + 1;

    /* The answer is usually near, so widen the step before halving it. */
    uint64_t below = from, step = 1;
    for (; below + step < set->count && set->list[below + step].id < id; step *= 2) below += step;
    while (step /= 2) {
        if (below + step < set->count && set->list[below + step].id < id) below += step;
    }
    return below + 1;
}

sbk_id_set sbk_strided_set(uint64_t slots, uint64_t first, uint64_t stride) {
    uint64_t last = slots ? first + (slots - 1) * stride : first;
    return (sbk_id_set){false, slots, slots, first, last, stride, NULL, 0};
}

void sbk_free_set(sbk_id_set *set) {
    free(set->list);
    set->list = NULL;
}

sbk_status sbk_visit_bank_ids(const sbk_bank *bank, void *queue, sbk_id_visitor visit,
                              void *context, sbk_error *error) {
    sbk_view view = bank->storage.view;
    if (!view.ids) return SBK_OK;
    uint64_t *piece = sbk_host_array(sbk_smaller(view.slots, PIECE_IDS), sizeof *piece, error);
    if (!piece) return SBK_ERROR_NO_MEMORY;
    sbk_status status = SBK_OK;
    for (uint64_t slot = 0; slot < view.slots && status == SBK_OK; slot += PIECE_IDS) {
        uint64_t count = sbk_smaller(view.slots - slot, PIECE_IDS);
        status = sbk_copy(bank, piece, view.ids + slot, count * sizeof *piece, queue, error);
        if (status == SBK_OK) status = visit(context, piece, count, error);
    }
    free(piece);
    return status;
}

sbk_status sbk_start_collecting(sbk_id_collector *collector, sbk_id_set *set, uint64_t slots,
                                uint64_t most_ids, sbk_error *error) {
    *collector = (sbk_id_collector){.set = set, .capacity = most_ids};
    XXH3_64bits_reset(&collector->hash);
    *set = (sbk_id_set){.is_explicit = true, .slots = slots};
    set->list = sbk_host_array(most_ids, sizeof *set->list, error);
    return set->list ? SBK_OK : SBK_ERROR_NO_MEMORY;
}

sbk_status sbk_collect_ids(void *context, const uint64_t *ids, uint64_t count, sbk_error *error) {
    sbk_id_collector *collector = context;
    sbk_id_set *set = collector->set;
    for (uint64_t i = 0; i < count; i++) {
        if (ids[i] == SBK_VACANT && collector->closes_gaps) continue;
        if (collector->next_slot == set->slots ||
            (ids[i] != SBK_VACANT && set->count == collector->capacity)) {
            return SBK_FAIL(error, SBK_ERROR_IO, "the stream ids changed while they were read");
        }
        if (ids[i] != SBK_VACANT)
            set->list[set->count++] = (sbk_placed_id){ids[i], collector->next_slot};
        XXH3_64bits_update(&collector->hash, &ids[i], sizeof *ids);
        collector->next_slot++;
    }
    return SBK_OK;
}

void sbk_finish_collecting(sbk_id_collector *collector) {
    sbk_id_set *set = collector->set;
    const uint64_t vacant = SBK_VACANT;
    for (; collector->next_slot < set->slots; collector->next_slot++) {
        XXH3_64bits_update(&collector->hash, &vacant, sizeof vacant);
    }
    set->slot_table_hash = XXH3_64bits_digest(&collector->hash);
    sbk_sort_by_id(set->list, set->count);
    if (set->count == 0) return;
    set->first = set->list[0].id;
    set->last = set->list[set->count - 1].id;
}

sbk_status sbk_check_distinct(const sbk_id_set *set, const char *holder, sbk_error *error) {
    for (uint64_t place = 1; place < set->count; place++) {
        const sbk_placed_id *a = &set->list[place - 1], *b = a + 1;
        if (a->id != b->id) continue;
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "stream id %" PRIu64 " is doubled in %s, at slots %" PRIu64 " and %" PRIu64
                        "; give each slot an id of its own",
                        a->id, holder, sbk_smaller(a->slot, b->slot),
                        a->slot < b->slot ? b->slot : a->slot);
    }
    return SBK_OK;
}

sbk_status sbk_bank_id_set(sbk_id_set *set, const sbk_bank *bank, const sbk_origin *origin,
                           void *queue, sbk_error *error) {
    uint64_t slots = bank->storage.view.slots;
    if (!bank->storage.view.ids) {
        *set = sbk_strided_set(slots, origin->first_id, origin->id_stride);
        return SBK_OK;
    }
    sbk_id_collector collector;
    SBK_TRY(sbk_start_collecting(&collector, set, slots, slots, error));
    SBK_TRY(sbk_visit_bank_ids(bank, queue, sbk_collect_ids, &collector, error));
    sbk_finish_collecting(&collector);
    return sbk_check_distinct(set, "the bank", error);
}

static uint64_t slot_table_hash(const sbk_id_set *set) {
    if (set->is_explicit) return set->slot_table_hash;
    XXH3_state_t hash;
    XXH3_INITSTATE(&hash);
    XXH3_64bits_reset(&hash);
    for (uint64_t slot = 0; slot < set->slots; slot++) {
        uint64_t id = sbk_id_at(set, slot);
        XXH3_64bits_update(&hash, &id, sizeof id);
    }
    return XXH3_64bits_digest(&hash);
}

bool sbk_same_slot_table(const sbk_id_set *a, const sbk_id_set *b) {
    if (a->slots != b->slots || a->count != b->count) return false;
    if (a->first != b->first || a->last != b->last) return false;
    return (!a->is_explicit && !b->is_explicit) || slot_table_hash(a) == slot_table_hash(b);
}
