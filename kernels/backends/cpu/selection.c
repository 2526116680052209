/* Long permutations and samples without replacement, and shuffles. */
#include "kernels/backends/cpu/engines.h"
#include "kernels/backends/cpu/instruction_set.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define MOST_DIGIT_BITS 11

/* The memory that serves each draw in turn. */
typedef struct work {
    sbk_selection selection;
    uint32_t bits;
    /* Ranks: two arrays of the integers, each below the first word of its key, of which the top
     * `bits` are sorted by radix. Claims: a hash table of 2^bits members, each plus 1. */
    uint64_t *entries;
} work;

/* Up to a tile of the key's blocks, one to a lane. */
static void take_blocks(sbk_selection_key k, uint64_t first, uint64_t count, sbk_cpu_words *words) {
    uint64_t positions[SBK_CPU_TILE];
    for (size_t lane = 0; lane < SBK_CPU_TILE; lane++) positions[lane] = 4 * (first + lane);
    sbk_cpu_lanes lanes = {SBK_PHILOX, (uint32_t)count,
                           positions,  0,
                           NULL,       {.seed = k.key, .first_id = k.stream},
                           NULL,       {0}};
    sbk_cpu_chosen_path()->generate(&lanes, 4, false, words);
}

/* It may write three past the end. */
static void make_entries(sbk_selection_key k, uint64_t population, uint64_t *entries) {
    sbk_cpu_words words;
    for (uint64_t first = 0; first < population; first += 4ULL * SBK_CPU_TILE) {
        uint64_t blocks = sbk_cpu_min(SBK_CPU_TILE, (population - first + 3) / 4);
        take_blocks(k, first / 4, blocks, &words);
        for (size_t lane = 0; lane < blocks; lane++) {
            for (uint64_t row = 0, integer = first + 4 * lane; row < 4; row++, integer++)
                entries[integer] = sbk_join_words((uint32_t)integer, words.row[row][lane]);
        }
    }
}

static void sort_by_digit(const uint64_t *from, uint64_t *to, uint64_t count, uint32_t shift,
                          uint32_t bits) {
    const uint32_t mask = (1U << bits) - 1;
    uint32_t starts[1 << MOST_DIGIT_BITS];
    memset(starts, 0, sizeof *starts << bits);
    /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): `from` is all written */
    for (uint64_t i = 0; i < count; i++) starts[from[i] >> shift & mask]++;
    for (uint32_t digit = 0, sum = 0; digit <= mask; digit++) {
        uint32_t own = starts[digit];
        starts[digit] = sum, sum += own;
    }
    for (uint64_t i = 0; i < count; i++) to[starts[from[i] >> shift & mask]++] = from[i];
}

static bool is_before(sbk_selection_key k, uint64_t a, uint64_t b) {
    return (a ^ b) >> 32 != 0 ? a < b : sbk_ranks_before(k, (uint32_t)a, (uint32_t)b, 1);
}

/* Few integers agree in the bits that are sorted by radix, so an insertion sort finishes the order.
 */
static void put_ranks(const work *w, sbk_selection_key k, sbk_row row) {
    const uint64_t population = w->selection.population;
    const uint32_t passes = (w->bits - 1) / MOST_DIGIT_BITS + 1,
                   digit_bits = (w->bits - 1) / passes + 1;
    uint64_t *entries = w->entries, *spare = entries + population;
    make_entries(k, population, entries);
    for (uint32_t left = passes; left != 0; left--) {
        uint64_t *sorted = spare;
        sort_by_digit(entries, sorted, population, 64 - left * digit_bits, digit_bits);
        spare = entries, entries = sorted;
    }
    for (uint64_t i = 1; i < population; i++) {
        uint64_t entry = entries[i], place = i;
        for (; place != 0 && is_before(k, entry, entries[place - 1]); place--)
            entries[place] = entries[place - 1];
        entries[place] = entry;
    }
    for (uint64_t i = 0, size = w->selection.size; i < size; i++)
        sbk_put_count(row, i, (uint32_t)entries[i]);
}

/* Says whether it was free. */
SBK_INLINE bool take_member(const work *w, uint64_t member) {
    const uint64_t mask = (1ULL << w->bits) - 1;
    uint64_t at = member & mask;
    for (; w->entries[at] != 0; at = (at + 1) & mask) {
        if (w->entries[at] == member + 1) return false;
    }
    w->entries[at] = member + 1;
    return true;
}

/* First attempts come from vectors. */
static void put_claims(const work *shared, sbk_selection_key k, sbk_row row) {
    const work w = *shared;
    memset(w.entries, 0, sizeof *w.entries << w.bits);
    sbk_cpu_words words;
    for (uint64_t place = 0; place < w.selection.size; place++) {
        size_t lane = place % SBK_CPU_TILE;
        if (lane == 0)
            take_blocks(k, place, sbk_cpu_min(SBK_CPU_TILE, w.selection.size - place), &words);
        uint64_t member, claim = place << 32;
        bool is_fair =
            sbk_attempt_below_u64(w.selection.population,
                                  sbk_join_words(words.row[0][lane], words.row[1][lane]), &member);
        for (; !is_fair || !take_member(&w, member); is_fair = true)
            claim++, member = sbk_propose_member(k, w.selection.population, &claim);
        sbk_put_count(row, place, member);
    }
}

/* With `rngs`, the storage has no states. */
static int write_selections(const sbk_storage *storage, const sbk_keyed_rngs *rngs,
                            const sbk_array_job *job, bool is_fill) {
    const sbk_selection s = job->sampler.parameters.permutation;
    const sbk_rounds rounds = sbk_rounds_of(storage, job, is_fill);
    const bool by_ranks = sbk_goes_by_ranks(s);
    work w = {s, sbk_bits_for(by_ranks ? sbk_cpu_min(8 * s.population, 1ULL << 32) : 2 * s.size),
              NULL};
    w.entries = malloc((by_ranks ? 2 * s.population : 1ULL << w.bits) * sizeof *w.entries);
    uint64_t *keys = calloc(rounds.draws, SBK_KEY_VALUES * sizeof *keys);
    const bool has_memory = w.entries && keys;
    if (has_memory) {
        const sbk_array_job of_keys = sbk_job_for_keys(job, keys);
        const sbk_rounds key_rounds = sbk_rounds_of(storage, &of_keys, is_fill);
        if (rngs) {
            sbk_cpu_walk_keyed(storage->device, rngs, &of_keys, is_fill);
        } else {
            (is_fill ? sbk_cpu_slot_engine.fill : sbk_cpu_slot_engine.draw)(storage, &of_keys,
                                                                            NULL);
        }
        for (uint64_t draw = 0, lane = 0, round = 0; draw < rounds.draws; draw++, lane++) {
            if (lane == rounds.slots) lane = 0, round++;
            sbk_selection_key k;
            if (sbk_get_key(sbk_row_of(&key_rounds, lane, round), &k))
                (by_ranks ? put_ranks : put_claims)(&w, k, sbk_row_of(&rounds, lane, round));
        }
    }
    free(keys), free(w.entries);
    return has_memory ? 0 : ENOMEM;
}

static int draw(const sbk_storage *storage, const sbk_array_job *job, void *queue) {
    (void)queue;
    return write_selections(storage, NULL, job, false);
}

static int fill(const sbk_storage *storage, const sbk_array_job *job, void *queue) {
    (void)queue;
    return write_selections(storage, NULL, job, true);
}

const sbk_engine sbk_cpu_long_selection_engine = {.draw = draw, .fill = fill};

int sbk_cpu_write_keyed_selections(sbk_device device, const sbk_keyed_rngs *rngs,
                                   const sbk_array_job *job, bool is_fill) {
    const sbk_storage storage = {.view.slots = rngs->slots, .device = device};
    return write_selections(&storage, rngs, job, is_fill);
}

/* Inlined with a constant size, the copies are plain moves. */
SBK_INLINE void take_in_order(char *to, const char *from, const uint32_t *order, size_t count,
                              size_t bytes) {
    for (size_t i = 0; i < count; i++) memcpy(to + i * bytes, from + order[i] * bytes, bytes);
}

int sbk_cpu_shuffle(const sbk_storage *storage, const sbk_shuffle_job *job, void *queue) {
    const size_t count = job->sampler.values, bytes = job->item_bytes;
    uint32_t *order = malloc(count * sizeof *order);
    char *copy = malloc(count * bytes);
    int code = ENOMEM;
    if (order && copy) {
        sbk_pass_vacant_slots(storage->view, &storage->control->fill);
        order[0] = SBK_NO_ORDER;
        bool is_long = sbk_is_long_selection(job->sampler.parameters.permutation);
        code = (is_long ? fill : sbk_cpu_slot_engine.fill)(
            storage, &(sbk_array_job){job->sampler, order, count, NULL}, queue);
    }
    if (code == 0 && order[0] != SBK_NO_ORDER) {
        memcpy(copy, job->items, count * bytes);
        bytes == 8   ? take_in_order(job->items, copy, order, count, 8)
        : bytes == 4 ? take_in_order(job->items, copy, order, count, 4)
                     : take_in_order(job->items, copy, order, count, bytes);
    }
    free(copy), free(order);
    return code;
}
