/* What would lose a stream in a gather or a scatter, or double one. */
#ifndef SEEDBANK_PLUGIN_MOVE_REPEATS_H
#define SEEDBANK_PLUGIN_MOVE_REPEATS_H

#include "plugin/bank.h"

/* Refuses a slot that is listed twice, and a scatter that would leave an id in two slots. The job
 * is in host memory, and its slots past the end are passed over. It blocks. */
sbk_status sbk_check_move_repeats(const sbk_bank *bank, const sbk_move_job *job, bool into_bank,
                                  void *queue, sbk_error *error);

#endif
