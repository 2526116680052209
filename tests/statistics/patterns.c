/* patterns PATTERN [KEY=VALUE...] writes endless words, in an order that sets side by side what
 * users expect to be independent. */
#include "config/config.h"
#include "seedbank_loader.h"

#include <seedbank/keyed.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BATCH = 1 << 14, FIRST_WORDS = 4, TREE_DEPTH = 6, PARTNERS = 8 };
enum { PARTICLES = 1 << 20, STEP_WORDS = 8 };

static const sbk_api *api;
static sbk_error error;
static sbk_settings settings;
static uint32_t batch[BATCH];

static void check(sbk_status status) {
    if (status == SBK_OK) return;
    fprintf(stderr, "patterns: %s\n", error.message);
    exit(EXIT_FAILURE);
}

static void write_batch(void) {
    if (fwrite(batch, sizeof batch, 1, stdout) != 1) exit(EXIT_SUCCESS);
}

static void put(sbk_rng *rng, int words) {
    static size_t used;
    while (words--) {
        batch[used++] = sbk_bits_u32(rng);
        if (used == BATCH) write_batch(), used = 0;
    }
}

static sbk_bank *ready_bank(uint64_t streams) {
    sbk_bank *bank = NULL;
    sbk_bank_options options = sbk_default_bank_options(SBK_DEVICE_CPU);
    settings.streams = streams;
    check(api->create(&settings, &options, &bank, &error));
    check(api->init(bank, NULL, NULL, NULL, &error));
    return bank;
}

/* One word of each stream in turn. */
static void interleave(uint64_t streams) {
    sbk_bank *bank = ready_bank(streams);
    sbk_distribution bits = sbk_dist_bits(SBK_U32);
    for (;; write_batch()) check(api->draw(bank, &bits, batch, BATCH / streams, NULL, &error));
}

/* What a timestep takes: a few words from each of many streams in turn. */
static void step_particles(void) {
    static uint32_t drawn[STEP_WORDS][PARTICLES];
    sbk_bank *bank = ready_bank(PARTICLES);
    sbk_distribution bits = sbk_dist_bits(SBK_U32);
    for (;;) {
        check(api->draw(bank, &bits, drawn, STEP_WORDS, NULL, &error));
        for (size_t first = 0; first < PARTICLES; first += BATCH / STEP_WORDS, write_batch()) {
            for (size_t word = 0; word < STEP_WORDS; word++) {
                for (size_t i = 0; i < BATCH / STEP_WORDS; i++)
                    batch[i * STEP_WORDS + word] = drawn[word][first + i];
            }
        }
    }
}

static sbk_origin bank_origin(void) {
    sbk_view view;
    check(api->view(ready_bank(1), SBK_VIEW_LAYOUT, SBK_ALL_RNG_GENERATORS, &view, &error));
    return *view.origin;
}

/* The jump to the next stream as a matrix over GF(2): what each value of each byte of a state
 * contributes. That takes one look-up a byte, where the polynomial takes one step a bit. */
static sbk_recurrence stream_matrix[sizeof(sbk_recurrence)][256];

static void build_stream_matrix(sbk_jump one_stream) {
    for (size_t byte = 0; byte < sizeof(sbk_recurrence); byte++) {
        for (int value = 0; value < 256; value++) {
            sbk_recurrence *image = &stream_matrix[byte][value];
            ((uint8_t *)image)[byte] = (uint8_t)value;
            sbk_jump_apply(settings.generator, one_stream, image);
        }
    }
}

static sbk_recurrence times_stream_matrix(const sbk_recurrence *state) {
    sbk_recurrence sum = {{0}};
    for (size_t byte = 0; byte < sizeof *state; byte++) {
        const sbk_recurrence *image = &stream_matrix[byte][((const uint8_t *)state)[byte]];
        for (int i = 0; i < SBK_RECURRENCE_WORDS; i++) sum.word[i] ^= image->word[i];
    }
    return sum;
}

/* Drawing moves a recurrence one word on, so a jump of one stream completes the diagonal step. */
static void jump_along_diagonal(sbk_rng rng) {
    sbk_recurrence *state = &rng.state.recurrence;
    sbk_jump one_stream = sbk_jump_streams(rng.generator, 1);
    build_stream_matrix(one_stream);

    /* The matrix serves only a recurrence over GF(2), which a seeded state tells from others. */
    sbk_recurrence by_matrix = times_stream_matrix(state), by_jump = *state;
    sbk_jump_apply(rng.generator, one_stream, &by_jump);
    bool binary = memcmp(&by_matrix, &by_jump, sizeof by_jump) == 0;
    for (;;) {
        put(&rng, 1);
        if (binary) {
            *state = times_stream_matrix(state);
        } else {
            sbk_jump_apply(rng.generator, one_stream, state);
        }
    }
}

/* Word i of stream i. */
static void walk_diagonal(void) {
    const unsigned recurrences = 0U SBK_RECURRENCE_ROWS(SBK_ROW_BIT);
    sbk_origin origin = bank_origin();
    if (recurrences & SBK_ONLY(settings.generator)) {
        jump_along_diagonal(sbk_start(origin, settings.generator, 0));
    }
    for (uint64_t i = 0;; i++) {
        sbk_rng rng = sbk_start(origin, settings.generator, i);
        sbk_skip(&rng, i);
        put(&rng, 1);
    }
}

/* The first words of stream 0, as `field` of the settings counts up. */
static void count_up(uint64_t *field) {
    sbk_origin origin = bank_origin();
    for (;; ++*field) {
        origin.seed = sbk_effective_seed(&settings);
        sbk_rng rng = sbk_start(origin, settings.generator, 0);
        put(&rng, FIRST_WORDS);
    }
}

static sbk_key derived_key(void) {
    sbk_key key;
    check(api->derive_key(&settings, "statistics", &key, &error));
    return key;
}

static void count_keyed(uint64_t id_step, uint64_t time_step) {
    const sbk_key key = derived_key();
    for (uint64_t id = 0, step = 0;; id += id_step, step += time_step) {
        sbk_rng rng = sbk_keyed(key, id, step);
        put(&rng, 1);
    }
}

/* The same timesteps as `particles`, from keyed rngs. */
static void step_keyed_particles(void) {
    const sbk_key key = derived_key();
    for (uint64_t step = 0;; step++) {
        for (uint64_t id = 0; id < PARTICLES; write_batch()) {
            for (size_t at = 0; at < BATCH; at += STEP_WORDS, id++) {
                sbk_rng rng = sbk_keyed(key, id, step);
                const sbk_u32x4 first = sbk_bits4_u32(&rng), second = sbk_bits4_u32(&rng);
                memcpy(&batch[at], (sbk_u32x4[]){first, second}, STEP_WORDS * sizeof *batch);
            }
        }
    }
}

/* The first words of (0, 1) to (0, PARTNERS), then of (1, 2) and so on, or of (0, 1) at each step.
 */
static void count_pairs(uint64_t pair_step, uint64_t time_step) {
    const sbk_key key = derived_key();
    for (uint64_t pair = 0, step = 0;; write_batch()) {
        for (size_t at = 0; at < BATCH; at += FIRST_WORDS, pair += pair_step, step += time_step) {
            const uint64_t i = pair / PARTNERS;
            sbk_rng rng = sbk_keyed_pair(key, i, i + 1 + pair % PARTNERS, step);
            const sbk_u32x4 words = sbk_bits4_u32(&rng);
            memcpy(&batch[at], &words, sizeof words);
        }
    }
}

/* Binary trees from consecutive streams, a generation at a time: each node draws, branches twice
 * and draws again. */
static void grow_trees(void) {
    for (uint64_t root = 0;; root++) {
        sbk_rng tree[2 << TREE_DEPTH];
        tree[1] = sbk_init(SBK_PHILOX, sbk_effective_seed(&settings), root, 0);
        for (size_t node = 1; node < 1 << TREE_DEPTH; node++) {
            put(&tree[node], 1);
            tree[2 * node] = sbk_branch(&tree[node]);
            tree[2 * node + 1] = sbk_branch(&tree[node]);
            put(&tree[node], 1);
        }
    }
}

int main(int argc, char **argv) {
    const char *pattern = argc > 1 ? argv[1] : "";
    sbk_plugin plugin;
    check(sbk_plugin_open(PLUGIN_PATH, &plugin, &error));
    api = plugin.api;

    settings = sbk_default_settings();
    settings.seed = 1;
    sbk_settings_source source = sbk_default_settings_source();
    source.base = &settings;
    source.overrides = (const char *const *)argv + 2;
    source.override_count = argc > 2 ? (uint32_t)argc - 2 : 0;
    check(api->read_settings(&source, &settings, &error));

    if (strcmp(pattern, "stream") == 0) interleave(1);
    if (strcmp(pattern, "neighbours") == 0) interleave(64);
    if (strcmp(pattern, "particles") == 0) step_particles();
    if (strcmp(pattern, "diagonal") == 0) walk_diagonal();
    if (strcmp(pattern, "seeds") == 0) count_up(&settings.seed);
    if (strcmp(pattern, "runs") == 0) count_up(&settings.run);
    if (strcmp(pattern, "keyed-ids") == 0) count_keyed(1, 0);
    if (strcmp(pattern, "keyed-steps") == 0) count_keyed(0, 1);
    if (strcmp(pattern, "keyed-particles") == 0) step_keyed_particles();
    if (strcmp(pattern, "pairs") == 0) count_pairs(1, 0);
    if (strcmp(pattern, "pair-steps") == 0) count_pairs(0, 1);
    if (strcmp(pattern, "branches") == 0) grow_trees();
    fputs("usage: patterns stream|neighbours|particles|diagonal|seeds|runs|keyed-ids|keyed-steps|"
          "keyed-particles|pairs|pair-steps|branches [KEY=VALUE...]\n",
          stderr);
    return 2;
}
