/* Arrays from keyed rngs. A call is checked as one on a Philox bank that has its ids, and no
 * states. */
#include "plugin/arrays.h"
#include "plugin/distributions/prepare.h"
#include "plugin/functions.h"
#include "plugin/init.h"
#include "plugin/keyed_limit.h"
#include "plugin/order.h"

#include <inttypes.h>

static sbk_status check_tile(const sbk_tile *tile, uint64_t slots, sbk_error *error) {
    SBK_REQUIRE(tile, error);
    if (tile->dimensions < 1 || tile->dimensions > SBK_MAX_TILE_DIMENSIONS)
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the tile has %u dimensions, but must have 1 to %d", tile->dimensions,
                        SBK_MAX_TILE_DIMENSIONS);
    if (tile->reserved != 0)
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the tile's reserved field must be 0");
    uint64_t last_id = 0;
    double sites = 1;
    for (uint32_t d = 0; d < tile->dimensions; d++) {
        const uint64_t length = tile->shape[d];
        if (length == 0)
            return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                            "the grid's shape[%u] is 0, but must be at least 1", d);
        if (__builtin_mul_overflow(last_id, length, &last_id) ||
            __builtin_add_overflow(last_id, length - 1, &last_id))
            return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                            "the grid has more than 2^64 sites, so their ids would repeat");
        sites *= (double)tile->size[d];
    }
    if (sites > 0x1p48)
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the tile has %g sites, but may have at most 2^48", sites);
    if (slots == sbk_tile_sites(tile)) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                    "the tile has changed its size since sbk_tile_ids took it");
}

static sbk_status take_ids(const sbk_bank *philox, const sbk_stream_ids *ids, sbk_keyed_rngs *rngs,
                           sbk_error *error) {
    sbk_stream_ids ours;
    SBK_REQUIRE(ids, error);
    SBK_TRY(SBK_TAKE(&ours, ids, error));
    if (ours.kind == SBK_IDS_TILE) {
        SBK_TRY(check_tile(ours.tile, ours.slots, error));
        rngs->tile = *ours.tile;
    } else if (ours.kind != SBK_IDS_PAIRS) {
        SBK_TRY(sbk_take_ids(&ours, ids, &philox->settings, error));
    }
    rngs->id_kind = ours.kind, rngs->slots = ours.slots, rngs->list = ours.list;
    rngs->first_id = ours.first, rngs->id_stride = ours.stride;
    return sbk_check_slots(ours.slots, error);
}

static sbk_status take_step(const sbk_bank *bank, const uint64_t *step, bool is_indirect,
                            void *queue, sbk_keyed_rngs *rngs, sbk_error *error) {
    if (is_indirect)
        SBK_TRY(sbk_check_array(bank, step, 1, sizeof *step, sizeof *step, "step", queue, error));
    if (is_indirect && bank->backend->kind != SBK_DEVICE_CPU) {
        rngs->step_on_device = step;
        return SBK_OK;
    }
    rngs->step = *step;
    if (*step < SBK_KEYED_ARRAY_STEPS) return SBK_OK;
    if (*step > INT64_MAX)
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the step is %" PRId64 ", but must be from 0 to below 2^38",
                        (int64_t)*step);
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the step is %" PRIu64 ", but must be below 2^38",
                    *step);
}

static bool has_numbers_in_arrays(const sbk_distribution *d) {
    if (!d || d->size < sizeof *d) return false;
    uint32_t types = 0;
    for (size_t i = 0; i < SBK_MAX_PARAMETERS; i++) types |= d->each[i].type;
    return types & SBK_AS_NUMBER;
}

/* Takes SBK_AS_NUMBER off the arrays' types, and says whether every array had it. */
static sbk_status take_distribution(const sbk_array_call *call, sbk_distribution *ours,
                                    bool *as_numbers, sbk_error *error) {
    const sbk_distribution *distribution = call->distribution;
    SBK_TRY(SBK_TAKE(ours, distribution, error));
    *as_numbers = true;
    for (size_t i = 0; i < SBK_MAX_PARAMETERS; i++) {
        sbk_parameter_array *array = &ours->each[i];
        const bool is_number = array->type & SBK_AS_NUMBER;
        if (is_number && (call->is_fill || array->row_stride != 0))
            return SBK_FAIL(
                error, SBK_ERROR_ARGUMENT,
                "each[%zu] has SBK_AS_NUMBER, which needs a draw with a row_stride of 0", i);
        *as_numbers &= is_number || !array->data;
        array->type &= ~SBK_AS_NUMBER;
    }
    return SBK_OK;
}

static sbk_status write_scaled_normals(const sbk_bank *philox, const sbk_keyed_rngs *rngs,
                                       const sbk_array_job *job, void *queue, sbk_error *error) {
    const sbk_distribution normal = sbk_dist_normal(job->arguments->fixed.type, 0, 1);
    sbk_array_job standard = {.out = job->out, .count = job->count};
    SBK_TRY(sbk_prepare_sampler(philox, &normal, &standard.sampler, error));
    const sbk_scaling_job scaling = {*job->arguments, philox->storage.view.ids, job->out,
                                     rngs->slots, job->count};
    SBK_TRY_ON_BANK(
        philox, philox->backend->write_keyed(philox->storage.device, rngs, &standard, false, queue),
        "write the keyed array", error);
    SBK_TRY_ON_BANK(philox, philox->backend->scale_normals(&scaling, queue), "scale the normals",
                    error);
    return SBK_OK;
}

static sbk_status write_keyed(const sbk_bank *bank, const sbk_key *key, const sbk_stream_ids *ids,
                              const uint64_t *step, bool is_indirect, sbk_array_call call,
                              sbk_error *error) {
    SBK_REQUIRE(bank, error);
    SBK_REQUIRE(key, error);
    sbk_bank philox = *bank;
    philox.is_initialised = true;
    philox.settings.generator = SBK_PHILOX, philox.settings.mode = SBK_MODE_PORTABLE;
    sbk_keyed_rngs rngs = {.key = *key, .bad_draws = bank->bad_draws};
    SBK_TRY(take_ids(&philox, ids, &rngs, error));
    SBK_TRY(take_step(bank, step, is_indirect, call.queue, &rngs, error));
    sbk_distribution distribution;
    bool as_numbers = false;
    if (has_numbers_in_arrays(call.distribution)) {
        SBK_TRY(take_distribution(&call, &distribution, &as_numbers, error));
        call.distribution = &distribution;
    }
    /* A fill reaches no more slots than it has values. */
    if (call.is_fill && call.count < rngs.slots) rngs.slots = call.count;
    philox.storage = (sbk_storage){
        .view = {.generator = SBK_PHILOX,
                 .slots = rngs.slots,
                 .ids = rngs.id_kind == SBK_IDS_EXPLICIT ? (uint64_t *)rngs.list : NULL},
        .generator = sbk_find_generator(SBK_PHILOX),
        .device = bank->storage.device};
    if (rngs.slots != 0 && call.count != 0) {
        SBK_TRY(sbk_check_keyed_limit(&philox, call.distribution, rngs.slots, call.count,
                                      call.is_fill, error));
        if (rngs.id_kind == SBK_IDS_EXPLICIT || rngs.id_kind == SBK_IDS_PAIRS)
            SBK_TRY(sbk_check_array(bank, rngs.list, rngs.slots, sizeof *rngs.list,
                                    sizeof *rngs.list, "the list of ids", call.queue, error));
    }
    sbk_array_job job;
    sbk_arguments arguments;
    SBK_TRY(sbk_make_array_job(&philox, &call, &job, &arguments, error));
    if (job.count == 0) return SBK_OK;
    sbk_note_unseen_work(bank); /* it counts bad draws, in no order */
    if (as_numbers && job.arguments && job.count > 1 && sbk_is_scaled_normal(distribution.kind))
        return write_scaled_normals(&philox, &rngs, &job, call.queue, error);
    SBK_TRY_ON_BANK(
        bank,
        bank->backend->write_keyed(bank->storage.device, &rngs, &job, call.is_fill, call.queue),
        "write the keyed array", error);
    return SBK_OK;
}

sbk_status sbk_api_draw_keyed(const sbk_bank *bank, const sbk_key *key, const sbk_stream_ids *ids,
                              uint64_t step, const sbk_distribution *distribution, void *out,
                              uint64_t count, void *queue, sbk_error *error) {
    return write_keyed(bank, key, ids, &step, false,
                       (sbk_array_call){distribution, out, count, false, queue}, error);
}

sbk_status sbk_api_fill_keyed(const sbk_bank *bank, const sbk_key *key, const sbk_stream_ids *ids,
                              uint64_t step, const sbk_distribution *distribution, void *out,
                              uint64_t count, void *queue, sbk_error *error) {
    return write_keyed(bank, key, ids, &step, false,
                       (sbk_array_call){distribution, out, count, true, queue}, error);
}

sbk_status sbk_api_draw_keyed_indirect(const sbk_bank *bank, const sbk_key *key,
                                       const sbk_stream_ids *ids, const uint64_t *step,
                                       const sbk_distribution *distribution, void *out,
                                       uint64_t count, void *queue, sbk_error *error) {
    return write_keyed(bank, key, ids, step, true,
                       (sbk_array_call){distribution, out, count, false, queue}, error);
}

sbk_status sbk_api_fill_keyed_indirect(const sbk_bank *bank, const sbk_key *key,
                                       const sbk_stream_ids *ids, const uint64_t *step,
                                       const sbk_distribution *distribution, void *out,
                                       uint64_t count, void *queue, sbk_error *error) {
    return write_keyed(bank, key, ids, step, true,
                       (sbk_array_call){distribution, out, count, true, queue}, error);
}
