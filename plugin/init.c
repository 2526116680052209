#include "plugin/init.h"

#include "config/unranked.h"
#include "plugin/functions.h"
#include "plugin/repeats.h"
#include "plugin/sobol.h"

#include <inttypes.h>

sbk_status sbk_take_ids(sbk_stream_ids *ours, const sbk_stream_ids *ids,
                        const sbk_settings *settings, sbk_error *error) {
    if (!ids) {
        sbk_share share = sbk_config_share(settings);
        *ours = sbk_strided_ids(share.count, share.first, 1);
        return SBK_OK;
    }
    if (sbk_find_generator(settings->generator)->point_bits != 0) {
        return SBK_FAIL(error, SBK_ERROR_UNSUPPORTED, "%s has points, not streams; pass no ids",
                        sbk_generator_name(settings->generator));
    }
    SBK_TRY(SBK_TAKE(ours, ids, error));
    if (ours->kind == SBK_IDS_EXPLICIT) {
        *ours = sbk_explicit_ids(ours->slots, ours->list);
        return SBK_OK;
    }
    if (ours->kind == SBK_IDS_TILE || ours->kind == SBK_IDS_PAIRS) {
        return SBK_FAIL(
            error, SBK_ERROR_UNSUPPORTED,
            "tiles and pairs are for keyed arrays; a bank takes strided or explicit ids");
    }
    if (ours->kind != SBK_IDS_STRIDED) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "ids has the unknown kind %u", ours->kind);
    }
    if (ours->stride == 0) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "an id stride of 0 would give every slot the same stream");
    }
    if (ours->slots != 0 && ours->slots - 1 > (UINT64_MAX - ours->first) / ours->stride) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "%" PRIu64 " stream ids from %" PRIu64 " in strides of %" PRIu64
                        " overflow 64 bits",
                        ours->slots, ours->first, ours->stride);
    }
    ours->list = NULL, ours->tile = NULL;
    return SBK_OK;
}

sbk_status sbk_check_slots(uint64_t slots, sbk_error *error) {
    /* Far more than any memory holds, and few enough that no size of a bank overflows. */
    if (slots <= UINT64_C(1) << 48) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                    "%" PRIu64 " slots overflow a bank, which holds at most 2^48", slots);
}

sbk_status sbk_check_host_ids(const sbk_stream_ids *ids, sbk_error *error) {
    return sbk_check_no_repeat(ids->list, ids->slots, "stream id", "list", error);
}

sbk_status sbk_find_origin(const sbk_settings *settings, const sbk_stream_ids *ids,
                           sbk_origin *origin, sbk_error *error) {
    const sbk_generator *generator = sbk_find_generator(settings->generator);
    *origin = (sbk_origin){.seed = sbk_effective_seed(settings),
                           .offset = settings->offset,
                           .first_id = ids->first,
                           .id_stride = ids->stride,
                           .warm_up = settings->mode == SBK_MODE_PORTABLE ? generator->warm_up : 0};
    if (generator->point_bits != 0) return sbk_check_point_offsets(settings, error);
    if (generator->seed_is_dead && generator->seed_is_dead(origin->seed)) {
        return SBK_FAIL(
            error, SBK_ERROR_SETTINGS,
            "seed %" PRIu64
            " gives %s a dead state, with one component stuck at zero; choose another seed",
            settings->seed, sbk_generator_name(settings->generator));
    }
    return SBK_OK;
}

sbk_status sbk_check_fill_offset(const sbk_bank *bank, const sbk_settings *settings,
                                 sbk_error *error) {
    if (!bank->curand_states || settings->fill_offset == 0) return SBK_OK;
    return SBK_FAIL(
        error, SBK_ERROR_SETTINGS,
        "a bank of cuRAND's structs has no fill, so fill_offset must be 0; curand_init's "
        "offset is the key offset");
}

/* The first thing that differs among those that fix a bank's memory and code, or NULL. */
static const char *change_of_shape(const sbk_bank *bank, const sbk_settings *settings,
                                   const sbk_stream_ids *ids) {
    if (settings->generator != bank->settings.generator) return "generator";
    if (settings->mode != bank->settings.mode) return "mode";
    if (settings->dimensions != bank->settings.dimensions) return "dimensions";
    if (settings->scramble != bank->settings.scramble) return "scramble";
    if (ids->kind != bank->ids.kind) return "kind of ids";
    if (ids->slots != bank->ids.slots) return "slot count";
    return NULL;
}

static void place_fill_offset(sbk_init_job *job, const sbk_storage *storage) {
    uint64_t slots = storage->view.slots;
    job->turn_words = storage->generator->offset_turn_words;
    if (slots == 0) return;
    uint64_t turns = job->settings.fill_offset / job->turn_words;
    job->rounds = turns / slots;
    job->next_slot = turns % slots;
    job->dropped = (uint32_t)(job->settings.fill_offset % job->turn_words);
}

/* A capture's list is read at each replay, so there is nothing to check yet. */
static bool can_read_now(const sbk_bank *bank, const uint64_t *list, void *queue) {
    const sbk_backend *backend = bank->backend;
    void *previous = NULL;
    if (!backend->is_on_host(bank->storage.device, list) ||
        backend->enter(bank->storage.device, &previous) != 0)
        return false;
    const bool is_captured = backend->is_capturing(queue);
    backend->leave(previous);
    return !is_captured;
}

/* Gives the list that the engine is to read. It may change the bank, so no refusal may follow. */
static sbk_status take_list(const sbk_bank *bank, const sbk_stream_ids *ids, const uint64_t **list,
                            void *queue, sbk_error *error) {
    const bool is_gpu = bank->backend->kind != SBK_DEVICE_CPU;
    if (!is_gpu || !can_read_now(bank, ids->list, queue)) {
        SBK_TRY(sbk_check_array(bank, ids->list, ids->slots, sizeof **list, sizeof **list,
                                "the list of ids", queue, error));
        return is_gpu ? SBK_OK : sbk_check_host_ids(ids, error);
    }
    /* Work in the queue may still be writing a pinned list. */
    SBK_TRY_ON_BANK(bank, bank->backend->wait(queue), "wait for the list of ids", error);
    SBK_TRY(sbk_check_host_ids(ids, error));
    *list = bank->storage.view.ids;
    return sbk_copy(bank, bank->storage.view.ids, ids->list, ids->slots * sizeof **list, queue,
                    error);
}

sbk_status sbk_api_init(sbk_bank *bank, const sbk_settings *settings, const sbk_stream_ids *ids,
                        void *queue, sbk_error *error) {
    SBK_REQUIRE(bank, error);
    sbk_init_job job = {.settings = bank->settings, .ids = bank->storage.view.ids};
    if (settings) {
        SBK_TRY(sbk_take_settings(&job.settings, settings, error));
        SBK_TRY(sbk_check_fill_offset(bank, &job.settings, error));
        job.settings.device = bank->settings.device;
        job.settings.device_index = bank->settings.device_index;
        job.settings.threads = bank->settings.threads;
    }

    if (!ids && bank->ids_follow_settings) SBK_TRY(sbk_check_ranked(&job.settings, error));
    sbk_stream_ids our_ids = bank->ids;
    if (ids || bank->ids_follow_settings) {
        SBK_TRY(sbk_take_ids(&our_ids, ids, &job.settings, error));
        job.ids = our_ids.list;
    }
    const char *change = change_of_shape(bank, &job.settings, &our_ids);
    if (change) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "init cannot change a bank's %s; create another bank", change);
    }
    SBK_TRY(sbk_find_origin(&job.settings, &our_ids, &job.origin, error));
    place_fill_offset(&job, &bank->storage);
    if (our_ids.list && our_ids.slots != 0)
        SBK_TRY(take_list(bank, &our_ids, &job.ids, queue, error));

    SBK_TRY_ON_BANK(bank, sbk_engine_of(bank)->init(&bank->storage, &job, queue),
                    "initialise the bank", error);
    bank->settings = job.settings;
    bank->ids = our_ids;
    bank->ids.list = NULL;
    bank->ids_follow_settings &= !ids;
    bank->is_initialised = true;
    return SBK_OK;
}
