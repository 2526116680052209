/* What the checkpoint tests share. */
#ifndef SEEDBANK_TESTS_CHECKPOINT_HELPERS_H
#define SEEDBANK_TESTS_CHECKPOINT_HELPERS_H

#include "tests/checkpoint/format.h"
#include "tests/support/support.h"

#include <stdlib.h>
#include <string.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* Portable settings with a seed that every test shares. */
sbk_settings usual_settings(uint32_t generator, uint64_t streams);

/* Through memory of exactly the size that checkpoint_bytes gives. */
blob save_blob(sbk_bank *bank, uint64_t step);

/* The checkpoint of a new bank after `words` words from each slot. `ids` may be NULL. */
blob saved_after(const sbk_settings *settings, const sbk_stream_ids *ids, uint64_t words,
                 uint64_t step);

/* Messages call the checkpoints a.sbk, b.sbk and so on. `list` is for SBK_RESTORE_LISTED_IDS. */
sbk_status restore_blobs(sbk_bank *bank, const blob *checkpoints, size_t count, uint32_t wanted,
                         const sbk_stream_ids *list);
sbk_status restore_blob(sbk_bank *bank, blob checkpoint);
sbk_status verify_blob(blob checkpoint);

sbk_status save_file(sbk_bank *bank, uint64_t step, const char *path);
sbk_status restore_file(sbk_bank *bank, const char *path, uint64_t *step);

blob copy_blob(blob original);
void free_blobs(blob *blobs, size_t count);
/* Frees both. */
void assert_same_blob(blob a, blob b);

/* Every byte of a bank's memory. */
blob memory_of(sbk_bank *bank);
/* The record of every slot, as gather gives it. */
blob records_of(sbk_bank *bank);
blob drawn(sbk_bank *bank, sbk_distribution distribution, uint64_t count);
blob filled(sbk_bank *bank, sbk_distribution distribution, uint64_t count);

/* A state that differs from stream to stream, and is sound for every generator of sbk_rng. */
uint32_t made_up_state(uint64_t id, uint32_t word);

void shuffle(uint64_t *ids, uint64_t count, uint64_t *cases);

/* A cmocka setup and teardown that run a test in an empty folder of its own. */
int enter_new_folder(void **state);
int remove_folder(void **state);
#define test_in_folder(name) cmocka_unit_test_setup_teardown(name, enter_new_folder, remove_folder)

/* In bytes: the host memory that this process holds now, and the most that it has held. */
uint64_t resident_memory(void);
uint64_t peak_memory(void);

#endif
