/* Arrays from keyed rngs. Those are Philox streams at an offset, so a bank that lasts for one call
 * gives them every path that stored streams have. */
#include "plugin/functions.h"
#include "plugin/init.h"
#include "plugin/keyed_limit.h"
#include "plugin/order.h"

#include <inttypes.h>
#include <seedbank/keyed.h>

#define STATES_START 2048
_Static_assert(sizeof(sbk_control) <= STATES_START, "the control block comes before the states");

/* As in any bank, the states fill whole cache lines of a GPU. */
#define PITCH_WORDS 32

typedef struct keyed_call {
    __typeof__(sbk_api_draw) *write;
    const sbk_distribution *distribution;
    void *out;
    uint64_t count;
} keyed_call;

static sbk_status start_and_write(sbk_bank *bank, const sbk_init_job *job, const uint64_t *ids,
                                  const keyed_call *call, void *queue, sbk_error *error) {
    /* Init would write the ids, and the positions do not depend on them. */
    SBK_TRY_ON_BANK(bank, sbk_engine_of(bank)->init(&bank->storage, job, queue),
                    "start the keyed rngs", error);
    bank->storage.view.ids = (uint64_t *)ids;
    return call->write(bank, call->distribution, call->out, call->count, queue, error);
}

static sbk_status write_keyed(const sbk_bank *bank, const sbk_key *key, const sbk_stream_ids *given,
                              uint64_t step, const keyed_call *call, void *queue,
                              sbk_error *error) {
    SBK_REQUIRE(bank, error);
    SBK_REQUIRE(key, error);
    if (!given) return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "ids is NULL");
    if (step >= SBK_KEYED_ARRAY_STEPS)
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the step is %" PRIu64 ", but must be below 2^38", step);
    sbk_bank brief = *bank;
    brief.is_initialised = true;
    brief.settings.generator = SBK_PHILOX, brief.settings.mode = SBK_MODE_PORTABLE;
    brief.storage.generator = sbk_find_generator(SBK_PHILOX);
    sbk_stream_ids ids;
    SBK_TRY(sbk_take_ids(&ids, given, &brief.settings, error));
    SBK_TRY(sbk_check_slots(ids.slots, error));

    /* A fill reaches no more slots than it has values. */
    const uint64_t slots =
        call->write == sbk_api_fill && call->count < ids.slots ? call->count : ids.slots;
    sbk_view *view = &brief.storage.view;
    *view = (sbk_view){.size = sizeof *view,
                       .generator = SBK_PHILOX,
                       .slots = slots,
                       .pitch = (2 * slots + PITCH_WORDS - 1) / PITCH_WORDS * PITCH_WORDS};
    if (slots == 0 || call->count == 0)
        return call->write(&brief, call->distribution, call->out, call->count, queue, error);
    SBK_TRY(sbk_check_keyed_limit(&brief, call->distribution, ids.slots, call->count,
                                  call->write == sbk_api_fill, error));
    if (ids.kind == SBK_IDS_EXPLICIT)
        SBK_TRY(sbk_check_array(bank, ids.list, slots, sizeof *ids.list, sizeof *ids.list,
                                "the list of ids", queue, error));

    sbk_note_unseen_work(bank); /* it counts bad draws, in no order */
    void *memory = NULL;
    SBK_TRY_ON_BANK(
        bank, bank->backend->borrow(STATES_START + view->pitch * sizeof(uint32_t), &memory, queue),
        "borrow memory for the keyed rngs", error);
    brief.storage.control = memory;
    view->origin = &brief.storage.control->origin, view->states = (char *)memory + STATES_START;
    const sbk_init_job job = {.origin = {.seed = key->bits,
                                         .offset = step * SBK_KEYED_WORDS,
                                         .first_id = ids.first,
                                         .id_stride = ids.stride}};
    const sbk_status status = start_and_write(&brief, &job, ids.list, call, queue, error);
    SBK_TRY_ON_BANK(bank, bank->backend->give_back(memory, queue),
                    "give back the keyed rngs' memory", error);
    return status;
}

sbk_status sbk_api_draw_keyed(const sbk_bank *bank, const sbk_key *key, const sbk_stream_ids *ids,
                              uint64_t step, const sbk_distribution *distribution, void *out,
                              uint64_t count, void *queue, sbk_error *error) {
    return write_keyed(bank, key, ids, step, &(keyed_call){sbk_api_draw, distribution, out, count},
                       queue, error);
}

sbk_status sbk_api_fill_keyed(const sbk_bank *bank, const sbk_key *key, const sbk_stream_ids *ids,
                              uint64_t step, const sbk_distribution *distribution, void *out,
                              uint64_t count, void *queue, sbk_error *error) {
    return write_keyed(bank, key, ids, step, &(keyed_call){sbk_api_fill, distribution, out, count},
                       queue, error);
}
