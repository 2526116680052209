#include "plugin/order.h"

static bool is_ordered(const sbk_bank *bank) { return bank && bank->order; }

sbk_status sbk_open_order(sbk_bank *bank, sbk_error *error) {
    const sbk_ordering *ordering = bank->backend->ordering;
    if (!ordering) return SBK_OK;
    return sbk_backend_status(bank->backend, ordering->open(bank->storage.device, &bank->order),
                              "make the events that order the bank's calls", error);
}

void sbk_close_order(sbk_bank *bank) {
    if (is_ordered(bank)) bank->backend->ordering->close(bank->order);
}

sbk_status sbk_follow_calls(const sbk_bank *bank, void *queue, sbk_error *error) {
    if (!is_ordered(bank)) return SBK_OK;
    return sbk_backend_status(bank->backend, bank->backend->ordering->follow(bank->order, queue),
                              "put the call behind the bank's earlier ones", error);
}

sbk_status sbk_lead_calls(const sbk_bank *bank, void *queue, sbk_status call, sbk_error *error) {
    if (!is_ordered(bank)) return call;
    /* A call that has failed may have enqueued a part of its work. */
    const int code = bank->backend->ordering->lead(bank->order, queue);
    if (call != SBK_OK) return call;
    return sbk_backend_status(bank->backend, code, "mark the end of the call in its queue", error);
}

static sbk_status wait_for(const sbk_bank *bank, void *queue, bool unseen_work, sbk_error *error) {
    if (!is_ordered(bank)) return SBK_OK;
    return sbk_backend_status(bank->backend,
                              bank->backend->ordering->wait(bank->order, queue, unseen_work),
                              "wait for the work on the bank", error);
}

sbk_status sbk_wait_for_calls(const sbk_bank *bank, void *queue, sbk_error *error) {
    return wait_for(bank, queue, false, error);
}

sbk_status sbk_wait_for_all_work(const sbk_bank *bank, void *queue, sbk_error *error) {
    return wait_for(bank, queue, !queue, error);
}

void sbk_note_unseen_work(const sbk_bank *bank) {
    if (is_ordered(bank)) bank->backend->ordering->note_unseen_work(bank->order);
}
