/* Spreads the long checks over the host's cores. */
#ifndef SEEDBANK_TESTS_PARALLEL_H
#define SEEDBANK_TESTS_PARALLEL_H

#include <stdbool.h>

#define PARTS 32

/* Calls work(context, part) for each part from 0 to PARTS - 1, and waits for them all. */
void run_parts(void (*work)(void *context, unsigned part), void *context);

/* Whether the last argument is --long. */
bool wants_long_run(int argc, char **argv);

#endif
