/* Lending a bank's memory to the caller's kernels, and taking a copy of it back. */
#include "plugin/bank.h"
#include "plugin/functions.h"
#include "plugin/order.h"

#include <inttypes.h>
#include <string.h>

sbk_status sbk_api_view(sbk_bank *bank, uint32_t layout, uint32_t generators, sbk_view *view,
                        sbk_error *error) {
    SBK_TRY(sbk_check_own_states(bank, "a view", error));
    SBK_REQUIRE(view, error);
    SBK_TRY(sbk_check_layout(layout, error));
    if (!(generators & SBK_ONLY(bank->settings.generator))) {
        return SBK_FAIL(
            error, SBK_ERROR_UNSUPPORTED,
            "the settings say generator = %s, which this program did not declare for its kernels",
            sbk_generator_name(bank->settings.generator));
    }
    *view = bank->storage.view;
    sbk_note_unseen_work(bank);
    return SBK_OK;
}

sbk_status sbk_api_get_memory(sbk_bank *bank, uint32_t layout, uint32_t generators, void **memory,
                              uint64_t *bytes, sbk_error *error) {
    sbk_view view;
    SBK_TRY(sbk_api_view(bank, layout, generators, &view, error));
    SBK_REQUIRE(memory, error);
    SBK_REQUIRE(bytes, error);
    *memory = bank->storage.control;
    *bytes = bank->memory_bytes;
    return SBK_OK;
}

/* The part of the control block that kernels read, and none may change. */
typedef struct opening {
    sbk_memory_head head;
    sbk_origin origin;
} opening;

static sbk_status check_head(sbk_memory_head ours, sbk_memory_head theirs, sbk_error *error) {
    if (theirs.mark != SBK_MEMORY_MARK) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "these bytes are not a bank's memory; copy all that get_memory gives, from "
                        "its first byte");
    }
    if (theirs.layout != ours.layout) {
        return SBK_FAIL(error, SBK_ERROR_VERSION,
                        "the memory has layout %u, but the plugin has layout %u; use a checkpoint",
                        theirs.layout, ours.layout);
    }
    if (theirs.generator != ours.generator) {
        bool is_known = theirs.generator < SBK_GENERATOR_COUNT;
        return SBK_FAIL(error, SBK_ERROR_MISMATCH, "the memory holds %s, but this bank is %s",
                        is_known ? sbk_generator_name(theirs.generator) : "an unknown generator",
                        sbk_generator_name(ours.generator));
    }
    if (theirs.slots != ours.slots) {
        return SBK_FAIL(error, SBK_ERROR_MISMATCH,
                        "the memory has %" PRIu64 " slots, but this bank has %" PRIu64,
                        theirs.slots, ours.slots);
    }
    if (memcmp(&theirs, &ours, sizeof ours) != 0) {
        return SBK_FAIL(error, SBK_ERROR_MISMATCH,
                        "the memory is of a bank with another kind of ids or other dimensions");
    }
    return SBK_OK;
}

sbk_status sbk_api_set_memory(sbk_bank *bank, const void *memory, uint64_t bytes, void *queue,
                              sbk_error *error) {
    SBK_TRY(sbk_check_own_states(bank, "set_memory", error));
    SBK_REQUIRE(memory, error);
    opening ours, theirs;
    SBK_TRY(sbk_copy(bank, &ours, bank->storage.control, sizeof ours, queue, error));
    /* The head comes first, since it can say why the size is wrong. */
    if (bytes >= sizeof theirs) {
        SBK_TRY(sbk_copy(bank, &theirs, memory, sizeof theirs, queue, error));
        SBK_TRY(check_head(ours.head, theirs.head, error));
    }
    if (bytes != bank->memory_bytes) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the bank's memory has %" PRIu64 " bytes, but %" PRIu64 " were given",
                        bank->memory_bytes, bytes);
    }
    if (memcmp(&theirs.origin, &ours.origin, sizeof ours.origin) != 0) {
        return SBK_FAIL(error, SBK_ERROR_MISMATCH,
                        "the memory has another seed, offset or first stream than this bank; copy "
                        "it again after init or restore");
    }
    if (memory == bank->storage.control) return SBK_OK;
    return sbk_copy(bank, bank->storage.view.states, (const char *)memory + ours.head.states,
                    bytes - ours.head.states, queue, error);
}
