/* Checkpoint files whose step says what they must hold: at step s, every stream is at word s. */
#ifndef SEEDBANK_TESTS_CHECKPOINT_STEP_FILES_H
#define SEEDBANK_TESTS_CHECKPOINT_STEP_FILES_H

#include "tests/checkpoint/helpers.h"

/* On the CPU. Its checkpoint has two chunks. */
extern sbk_bank *step_bank;
void make_step_bank(void);

sbk_status save_step(uint64_t step, const char *path);

/* Restores the file, and checks every stream. */
uint64_t step_in(const char *path);

int files_in(const char *folder);

#endif
