/* The functions that set and read the parameter sets of an MTGP32 bank. */
#include "plugin/bank.h"
#include "plugin/functions.h"

#include <inttypes.h>
#include <seedbank/mtgp32.h>
#include <stdlib.h>

/* States that pass through host memory at a time. */
#define BATCH 512U

static sbk_status check_sets(const sbk_bank *bank, const sbk_mtgp32_parameters *sets,
                             uint64_t count, sbk_error *error) {
    SBK_REQUIRE(bank, error);
    if (bank->settings.generator != SBK_MTGP32) {
        return SBK_FAIL(error, SBK_ERROR_UNSUPPORTED,
                        "only mtgp32 has parameter sets, but the bank is %s",
                        sbk_generator_name(bank->settings.generator));
    }
    if (count != bank->storage.view.slots) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "count is %" PRIu64 ", but the bank has %" PRIu64
                        " slots, each with one parameter set",
                        count, bank->storage.view.slots);
    }
    if (count != 0) SBK_REQUIRE(sets, error);
    return SBK_OK;
}

/* Reads each slot's set into `old_sets`, or replaces it from `new_sets`. */
static sbk_status exchange_sets(const sbk_bank *bank, sbk_mtgp32_parameters *old_sets,
                                const sbk_mtgp32_parameters *new_sets, void *queue,
                                sbk_error *error) {
    sbk_view view = bank->storage.view;
    sbk_mtgp32_state *batch = malloc(BATCH * sizeof *batch);
    if (!batch) return SBK_FAIL(error, SBK_ERROR_NO_MEMORY, "out of host memory");
    sbk_status status = SBK_OK;
    for (uint64_t first = 0; first < view.slots && status == SBK_OK; first += BATCH) {
        uint64_t count = view.slots - first < BATCH ? view.slots - first : BATCH;
        sbk_mtgp32_state *in_bank = sbk_mtgp32_slot(view, first);
        status = sbk_copy(bank, batch, in_bank, count * sizeof *batch, queue, error);
        for (uint64_t i = 0; i < count && status == SBK_OK; i++) {
            if (old_sets) old_sets[first + i] = batch[i].parameters;
            if (new_sets) batch[i].parameters = new_sets[first + i], batch[i].is_custom = 1;
        }
        if (new_sets && status == SBK_OK)
            status = sbk_copy(bank, in_bank, batch, count * sizeof *batch, queue, error);
    }
    free(batch);
    return status;
}

sbk_status sbk_api_set_mtgp32_parameters(sbk_bank *bank, const sbk_mtgp32_parameters *sets,
                                         uint64_t count, void *queue, sbk_error *error) {
    SBK_TRY(check_sets(bank, sets, count, error));
    for (uint64_t i = 0; i < count; i++) {
        if (sbk_mtgp32_parameters_are_usable(&sets[i])) continue;
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "sets[%" PRIu64 "] has position %u and shifts %u and %u, but a position "
                        "must be 2 to 95 and a shift 1 to 31",
                        i, sets[i].position, sets[i].shift1, sets[i].shift2);
    }
    SBK_TRY(exchange_sets(bank, NULL, sets, queue, error));
    bank->has_custom_parameters = true;
    return SBK_OK;
}

sbk_status sbk_api_get_mtgp32_parameters(sbk_bank *bank, sbk_mtgp32_parameters *sets,
                                         uint64_t count, void *queue, sbk_error *error) {
    SBK_TRY(check_sets(bank, sets, count, error));
    if (!bank->has_custom_parameters) SBK_TRY(sbk_check_ready(bank, error));
    return exchange_sets(bank, sets, NULL, queue, error);
}
