/* A bank's calls take effect in the order in which they are made, whatever their queues. These do
 * nothing for a NULL bank, or where the back end has no queues. */
#ifndef SEEDBANK_PLUGIN_ORDER_H
#define SEEDBANK_PLUGIN_ORDER_H

#include "plugin/bank.h"

sbk_status sbk_open_order(sbk_bank *bank, sbk_error *error);

/* Waits for the bank's calls. */
void sbk_close_order(sbk_bank *bank);

/* These two go round a call that enqueues. The second passes on the call's failure. */
sbk_status sbk_follow_calls(const sbk_bank *bank, void *queue, sbk_error *error);
sbk_status sbk_lead_calls(const sbk_bank *bank, void *queue, sbk_status call, sbk_error *error);

/* One of these comes before a call that blocks. The second is for one that reads or replaces what
 * unseen work may change: with no queue named, that work could be anywhere on the device. */
sbk_status sbk_wait_for_calls(const sbk_bank *bank, void *queue, sbk_error *error);
sbk_status sbk_wait_for_all_work(const sbk_bank *bank, void *queue, sbk_error *error);

/* From now on, work that is not in the order may touch the bank, such as the caller's kernels. */
void sbk_note_unseen_work(const sbk_bank *bank);

#endif
