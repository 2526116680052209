/* A bank in the plainest terms: an rng for each slot, and the inline header's scalar calls. */
#ifndef SEEDBANK_TESTS_CPU_MODEL_H
#define SEEDBANK_TESTS_CPU_MODEL_H

#include "tests/support/support.h"

#include <seedbank/random.h>

/* Loads the plugin with the path that argv[1] names. Exits as skipped if this CPU lacks it. */
void start_path_tests(int argc, char **argv);

/* It serves one distribution. */
typedef struct model {
    sbk_bank *bank;
    sbk_view view;
    uint32_t mode;
    sbk_distribution distribution;
    sbk_rng *rngs;
    uint64_t next_slot;
    /* The turn that fill is in, and how many of the next one's values fill_offset drops. */
    uint64_t turn[12];
    uint32_t used, dropped;
    bool turn_is_vacant;
} model;

/* Makes the bank, and starts from its states. */
model start_model(const sbk_settings *settings, const sbk_stream_ids *ids,
                  sbk_distribution distribution);
void end_model(model *m);

/* Takes words from one slot of both, as a simulator's own loop would. */
void use_words(model *m, uint64_t slot, uint32_t words);

/* Each does the same to both, and compares the values and then the states. */
void check_draw(model *m, uint64_t count, size_t element_offset);
void check_fill(model *m, uint64_t count, size_t element_offset);
void check_skip(model *m, uint64_t words);

/* The slot's state is that of `rng`. */
void check_slot(sbk_view view, uint64_t slot, sbk_rng rng);

#endif
