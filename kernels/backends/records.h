/* One slot to or from one record, for gather and scatter on both back ends. */
#ifndef SEEDBANK_KERNELS_BACKENDS_RECORDS_H
#define SEEDBANK_KERNELS_BACKENDS_RECORDS_H

#include "kernels/backends/backend.h"

typedef struct sbk_move {
    sbk_view view;
    uint32_t columns, column_words;
    sbk_move_job job;
} sbk_move;

SBK_INLINE sbk_move sbk_plan_move(const sbk_storage *storage, const sbk_move_job *job) {
    sbk_move move = {storage->view, storage->generator->columns, storage->generator->column_words,
                     *job};
    return move;
}

SBK_INLINE void sbk_move_record(const sbk_move *move, uint64_t index, bool into_bank) {
    const sbk_move_job *job = &move->job;
    uint64_t slot = job->slots ? job->slots[index] : job->first + index;
    bool exists = slot < move->view.slots;
    uint32_t id_words = job->with_ids ? 2 : 0;
    uint32_t *record = job->records + index * (id_words + move->columns * move->column_words);
    if (into_bank && !exists) return;

    uint64_t id = exists ? sbk_stream_id(move->view, slot) : SBK_VACANT;
    bool is_vacant = !exists || (move->view.ids && id == SBK_VACANT);
    if (job->with_ids && !into_bank) {
        record[0] = (uint32_t)id, record[1] = (uint32_t)(id >> 32);
    } else if (job->with_ids && move->view.ids) {
        move->view.ids[slot] = id = sbk_join_words(record[0], record[1]);
        /* The slot keeps its parameters, if the generator has any. */
        if (id == SBK_VACANT) return;
    }

    record += id_words;
    for (uint32_t column = 0; column < move->columns; column++) {
        uint32_t *states = (uint32_t *)move->view.states + column * move->view.pitch;
        for (uint32_t word = 0; word < move->column_words; word++, record++) {
            uint64_t place = slot * move->column_words + word;
            if (into_bank) {
                states[place] = *record;
            } else {
                *record = is_vacant ? 0 : states[place];
            }
        }
    }
    if (job->vacate && exists) sbk_vacate(move->view, slot);
}

#endif
