#include "plugin/staging.h"

#define BUFFER_BYTES (16U << 20)

sbk_status sbk_staging_open(sbk_staging *staging, const sbk_bank *bank, uint64_t most_records,
                            void *queue, sbk_error *error) {
    uint64_t bytes_each = sizeof(uint64_t) + sbk_record_bytes(bank);
    uint64_t capacity = BUFFER_BYTES / bytes_each;
    if (most_records < capacity) capacity = most_records + 1;
    *staging = (sbk_staging){bank, queue, capacity, NULL};
    if (bank->backend->kind == SBK_DEVICE_CPU) return SBK_OK;
    SBK_TRY_ON_BANK(bank,
                    bank->backend->borrow(capacity * bytes_each, (void **)&staging->buffer, queue),
                    "allocate a staging buffer on the GPU", error);
    return SBK_OK;
}

void sbk_staging_close(sbk_staging *staging) {
    const sbk_bank *bank = staging->bank;
    void *previous = NULL;
    if (staging->buffer && bank->backend->enter(bank->storage.device, &previous) == 0) {
        bank->backend->give_back(staging->buffer, staging->queue);
        bank->backend->leave(previous);
    }
    staging->buffer = NULL;
}

static int move_in_pieces(const sbk_staging *staging, const sbk_move_job *job, bool into_bank) {
    const sbk_backend *backend = staging->bank->backend;
    const sbk_storage *storage = &staging->bank->storage;
    void *queue = staging->queue;
    if (!staging->buffer)
        return (into_bank ? backend->scatter : backend->gather)(storage, job, queue);

    uint64_t record_words = sbk_state_words(storage->generator) + (job->with_ids ? 2 : 0);
    sbk_move_job piece = *job;
    piece.slots = job->slots ? staging->buffer : NULL;
    piece.records = (uint32_t *)(staging->buffer + staging->capacity);
    int code = 0;
    for (uint64_t done = 0; done < job->count && code == 0; done += piece.count) {
        piece.first = job->first + done;
        piece.count = job->count - done < staging->capacity ? job->count - done : staging->capacity;
        uint32_t *on_host = job->records + done * record_words;
        uint64_t bytes = piece.count * record_words * sizeof(uint32_t);
        if (job->slots)
            code = backend->copy(staging->buffer, job->slots + done, piece.count * sizeof(uint64_t),
                                 queue);
        if (into_bank) {
            if (code == 0) code = backend->copy(piece.records, on_host, bytes, queue);
            if (code == 0) code = backend->scatter(storage, &piece, queue);
        } else {
            if (code == 0) code = backend->gather(storage, &piece, queue);
            if (code == 0) code = backend->copy(on_host, piece.records, bytes, queue);
        }
    }
    return code == 0 && into_bank ? backend->wait(queue) : code;
}

sbk_status sbk_staging_gather(const sbk_staging *staging, const sbk_move_job *job,
                              sbk_error *error) {
    SBK_TRY_ON_BANK(staging->bank, move_in_pieces(staging, job, false), "read the slots", error);
    return SBK_OK;
}

sbk_status sbk_staging_scatter(const sbk_staging *staging, const sbk_move_job *job,
                               sbk_error *error) {
    SBK_TRY_ON_BANK(staging->bank, move_in_pieces(staging, job, true), "write the slots", error);
    return SBK_OK;
}
