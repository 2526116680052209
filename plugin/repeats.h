/* Finds a value that a list of ids or slots holds twice, in linear time. */
#ifndef SEEDBANK_PLUGIN_REPEATS_H
#define SEEDBANK_PLUGIN_REPEATS_H

#include <seedbank/status.h>
#include <seedbank/view.h>

/* The list is in host memory, and SBK_VACANT may repeat. A refusal calls a value `noun` and the
 * list `name`. The check borrows up to 16 bytes a value, unless the values rise. */
sbk_status sbk_check_no_repeat(const uint64_t *list, uint64_t count, const char *noun,
                               const char *name, sbk_error *error);

#endif
