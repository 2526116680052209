/* A keyed draw as a foreign call of JAX. It runs in XLA's threads, with no part of Python. */
#include "native.h"
#include "xla_ffi.h"

#include <seedbank/api.h>
#include <seedbank/keyed.h>

#include <stdatomic.h>
#include <stdlib.h>

/* _Description in _jax.py. It has no addresses, so a compiled function outlives its process. The
 * operands are the step, any list of ids, the arrays of parameters and any weights, in that order.
 */
typedef struct description {
    sbk_key key;
    uint64_t count;
    uint32_t threads, arrays; /* a bit for each of `each` that has an operand */
    uint32_t has_weights, weight_type;
    sbk_stream_ids ids;
    sbk_tile tile;
    sbk_distribution distribution;
    uint64_t list_counts[2];
    double lists[];
} description;

enum { ON_CPU = -1 };

/* Banks only lend their devices, and stay until the process ends. */
typedef struct lender {
    const sbk_api *api;
    sbk_bank *bank;
    int32_t gpu;
    uint32_t threads;
    const struct lender *next;
} lender;

static _Atomic(const lender *) lenders;

/* Its caller holds the GIL. */
EXPORT bool sbk_xla_lend(const sbk_api *api, sbk_bank *bank, int32_t gpu, uint32_t threads) {
    lender *added = malloc(sizeof *added);
    if (added) *added = (lender){api, bank, gpu, threads, lenders}, lenders = added;
    return added;
}

static sbk_status prepare(const lender *from, const description *d, const xla_buffer *weights,
                          void *stream, sbk_table **table, sbk_error *error) {
    const uint64_t first = d->list_counts[0], second = d->list_counts[1];
    if (d->has_weights)
        return from->api->update_table(from->bank, table, weights->data, d->weight_type, first,
                                       stream, error);
    return from->api->prepare_table(from->bank, d->distribution.kind, d->lists, first,
                                    d->lists + first, second, table, error);
}

#define TAKES_TABLE(constant, ...) [constant] = true,
static const bool takes_table[SBK_DISTRIBUTION_COUNT] = {SBK_TABLE_LIST_ROWS(TAKES_TABLE)};

static sbk_status draw(const lender *from, const description *d, const xla_frame *frame,
                       void *stream, sbk_error *error) {
    xla_buffer *const *operand = frame->operands.at;
    const uint64_t *step = (*operand++)->data;
    sbk_stream_ids ids = d->ids;
    if (ids.kind == SBK_IDS_TILE) ids.tile = &d->tile;
    if (ids.kind == SBK_IDS_EXPLICIT || ids.kind == SBK_IDS_PAIRS) ids.list = (*operand++)->data;
    sbk_distribution distribution = d->distribution;
    for (uint32_t i = 0; i < SBK_MAX_PARAMETERS; i++) {
        if (d->arrays >> i & 1) distribution.each[i].data = (*operand++)->data;
    }
    sbk_table *table = NULL;
    sbk_status status = SBK_OK;
    if (takes_table[distribution.kind])
        status = prepare(from, d, d->has_weights ? *operand : NULL, stream, &table, error);
    if (status != SBK_OK) return status;
    distribution.table = table;
    status = from->api->draw_keyed_indirect(from->bank, &d->key, &ids, step, &distribution,
                                            frame->results.at[0]->data, d->count, stream, error);
    if (table) from->api->destroy_table(table); /* which waits for its readers */
    return status;
}

static xla_error *fail(const xla_frame *frame, int code, const char *message) {
    return frame->api->create_error(&(xla_new_error){{sizeof(xla_new_error), NULL}, message, code});
}

static xla_error *run(const xla_frame *frame, int32_t gpu, void *stream) {
    const description *d = frame->attributes.at[0]->data;
    const lender *from = lenders;
    while (from && (from->gpu != gpu || (gpu == ON_CPU && from->threads != d->threads)))
        from = from->next;
    if (!from)
        return fail(frame, XLA_INTERNAL,
                    "Seedbank's plugin cannot use this device; seedbank.info() says why");
    sbk_error error = sbk_default_error();
    const sbk_status status = draw(from, d, frame, stream, &error);
    if (status == SBK_OK) return NULL;
    return fail(frame, status == SBK_ERROR_ARGUMENT ? XLA_INVALID_ARGUMENT : XLA_INTERNAL,
                error.message);
}

/* XLA's first call of a handler only asks about it. */
static bool answer_question(const xla_frame *frame, uint32_t traits) {
    const xla_extension *question = frame->head.extension;
    if (!question || question->type != XLA_ASKS_FOR_METADATA) return false;
    const int minor = frame->api ? frame->api->version.minor : 1; /* JAX 0.8 gives no API here */
    question->metadata->version =
        (xla_version){{sizeof(xla_version), NULL},
                      XLA_MAJOR,
                      minor < XLA_NEWEST_MINOR ? minor : XLA_NEWEST_MINOR};
    question->metadata->traits = traits;
    return true;
}

static xla_error *run_on_gpu(const xla_frame *frame) {
    xla_stream_query stream = {{sizeof stream, NULL}, frame->context, NULL};
    xla_device_query device = {{sizeof device, NULL}, frame->context, 0};
    xla_error *error = frame->api->get_stream(&stream);
    if (!error) error = frame->api->get_device(&device);
    return error ? error : run(frame, device.device, stream.stream);
}

EXPORT xla_error *sbk_xla_on_cpu(const xla_frame *frame) {
    return answer_question(frame, 0) ? NULL : run(frame, ON_CPU, NULL);
}

EXPORT xla_error *sbk_xla_on_gpu(const xla_frame *frame) {
    return answer_question(frame, XLA_MAY_BE_IN_A_GRAPH) ? NULL : run_on_gpu(frame);
}

/* For a draw that makes a table or borrows memory. */
EXPORT xla_error *sbk_xla_on_gpu_with_memory(const xla_frame *frame) {
    return answer_question(frame, 0) ? NULL : run_on_gpu(frame);
}
