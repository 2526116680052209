/* Long permutations and samples without replacement, and shuffles. */
#include "kernels/backends/cpu/engines.h"
#include "kernels/backends/cpu/instruction_set.h"

#include <seedbank/detail/reorder.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DIGIT_BITS = 11, BUCKET_SIZE_BITS = 14, MOST_BITS_UNBUCKETED = 17 };

/* The memory that serves each draw in turn. */
typedef struct work {
    sbk_selection selection;
    uint32_t bits;
    /* Ranks: two arrays with room for a bucket of the integers, each below the first word of its
     * key. The top `bucket_bits` choose the bucket, and those down to `bits` are sorted by radix.
     * Claims: a hash table of 2^bits members, each plus 1. */
    uint64_t *entries, room;
    uint32_t bucket_bits;
    uint32_t *members; /* all the buckets, unless the draw's own row can hold them */
} work;

/* So many of the key's words from each position, one to a lane. */
static void take_words(sbk_selection_key k, uint64_t positions[SBK_CPU_TILE], uint64_t lanes,
                       uint32_t count, sbk_cpu_words *words) {
    sbk_cpu_lanes all = {SBK_PHILOX, (uint32_t)lanes,
                         positions,  0,
                         NULL,       {.seed = k.key, .first_id = k.stream},
                         NULL,       {0}};
    sbk_cpu_chosen_path()->generate(&all, count, false, words);
}

/* Up to a tile of the key's blocks. */
static void take_blocks(sbk_selection_key k, uint64_t first, uint64_t count, sbk_cpu_words *words) {
    uint64_t positions[SBK_CPU_TILE];
    for (size_t lane = 0; lane < SBK_CPU_TILE; lane++) positions[lane] = 4 * (first + lane);
    take_words(k, positions, count, 4, words);
}

/* For the integers from `begin`, a multiple of 4, up to `end`. It may write three more. */
static void make_entries(sbk_selection_key k, uint64_t begin, uint64_t end, uint64_t *entries) {
    sbk_cpu_words words;
    for (uint64_t first = begin; first < end; first += 4ULL * SBK_CPU_TILE) {
        uint64_t blocks = sbk_cpu_min(SBK_CPU_TILE, (end - first + 3) / 4);
        take_blocks(k, first / 4, blocks, &words);
        for (size_t lane = 0; lane < blocks; lane++) {
            for (uint64_t row = 0, integer = first + 4 * lane; row < 4; row++, integer++)
                *entries++ = sbk_join_words((uint32_t)integer, words.row[row][lane]);
        }
    }
}

static void make_entries_of(sbk_selection_key k, const uint32_t *members, uint64_t count,
                            uint64_t *entries) {
    sbk_cpu_words words;
    uint64_t positions[SBK_CPU_TILE] = {0};
    for (uint64_t first = 0; first < count; first += SBK_CPU_TILE, members += SBK_CPU_TILE) {
        const uint64_t lanes = sbk_cpu_min(SBK_CPU_TILE, count - first);
        for (size_t lane = 0; lane < lanes; lane++) positions[lane] = members[lane];
        take_words(k, positions, lanes, 1, &words);
        for (size_t lane = 0; lane < lanes; lane++)
            *entries++ = sbk_join_words(members[lane], words.row[0][lane]);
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

/* Sorts a bucket's entries into the row from `first` on. Few agree in the bits that are sorted by
 * radix, so an insertion sort finishes the order. */
static void put_bucket(const work *w, sbk_selection_key k, uint64_t first, uint64_t count,
                       sbk_row row) {
    const uint32_t bits = w->bits - w->bucket_bits, passes = (bits - 1) / MOST_DIGIT_BITS + 1,
                   digit_bits = (bits - 1) / passes + 1;
    uint64_t *entries = w->entries, *spare = entries + w->room;
    for (uint32_t left = passes; left != 0; left--) {
        uint64_t *sorted = spare;
        sort_by_digit(entries, sorted, count, 64 - w->bucket_bits - left * digit_bits, digit_bits);
        spare = entries, entries = sorted;
    }
    for (uint64_t i = 1; i < count; i++) {
        uint64_t entry = entries[i], place = i;
        for (; place != 0 && is_before(k, entry, entries[place - 1]); place--)
            entries[place] = entries[place - 1];
        entries[place] = entry;
    }
    for (uint64_t i = 0, end = sbk_cpu_min(count, w->selection.size - first); i < end; i++)
        sbk_put_count(row, first + i, (uint32_t)entries[i]);
}

/* Adds each integer to its bucket's end, which moves on. With no `members` that only counts. */
static void deal(const work *w, sbk_selection_key k, uint32_t *ends, uint32_t *members) {
    const uint64_t population = w->selection.population, step = 4ULL * SBK_CPU_TILE;
    const uint32_t shift = 64 - w->bucket_bits;
    for (uint64_t first = 0; first < population; first += step) {
        const uint64_t count = sbk_cpu_min(step, population - first);
        make_entries(k, first, first + count, w->entries);
        for (uint64_t i = 0; i < count; i++) {
            /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): just made */
            const uint32_t place = ends[w->entries[i] >> shift]++;
            if (members) members[place] = (uint32_t)(first + i);
        }
    }
}

/* A large population is dealt into buckets without its keys, which are made again as each bucket
 * is sorted. That takes a quarter of the memory, and stays in the cache. */
static void put_ranks(const work *w, sbk_selection_key k, sbk_row row) {
    if (w->bucket_bits == 0) {
        make_entries(k, 0, w->selection.population, w->entries);
        put_bucket(w, k, 0, w->selection.population, row);
        return;
    }
    uint32_t ends[1 << MOST_DIGIT_BITS] = {0}, *members = w->members ? w->members : row.out;
    deal(w, k, ends, NULL);
    for (uint32_t bucket = 0, sum = 0; bucket < 1U << w->bucket_bits; bucket++) {
        const uint32_t own = ends[bucket];
        ends[bucket] = sum, sum += own;
    }
    deal(w, k, ends, members);
    for (uint32_t bucket = 0, first = 0; first < w->selection.size; first = ends[bucket++]) {
        make_entries_of(k, members + first, ends[bucket] - first, w->entries);
        put_bucket(w, k, first, ends[bucket] - first, row);
    }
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

static bool allocate_for_ranks(work *w, sbk_row row) {
    const uint64_t population = w->selection.population;
    const uint32_t size_bits = sbk_bits_for(population);
    w->bits = (uint32_t)sbk_cpu_min(size_bits + 3, 32), w->room = population + 3;
    if (size_bits > MOST_BITS_UNBUCKETED) {
        w->bucket_bits = (uint32_t)sbk_cpu_min(size_bits - BUCKET_SIZE_BITS, MOST_DIGIT_BITS);
        /* The chance that a bucket has twice its share is below 2^-3900. */
        w->room = 2 * (population >> w->bucket_bits);
        if (row.is_wide || row.stride != 1 || w->selection.size != population) {
            w->members = malloc(population * sizeof *w->members);
            if (!w->members) return false;
        }
    }
    w->entries = malloc(2 * w->room * sizeof *w->entries);
    return w->entries;
}

static bool allocate_for_claims(work *w) {
    w->bits = sbk_bits_for(2 * w->selection.size);
    w->entries = malloc(sizeof *w->entries << w->bits);
    return w->entries;
}

/* With `rngs`, the storage has no states. */
static int write_selections(const sbk_storage *storage, const sbk_keyed_rngs *rngs,
                            const sbk_array_job *job, bool is_fill) {
    const sbk_selection s = job->sampler.parameters.permutation;
    const sbk_rounds rounds = sbk_rounds_of(storage, job, is_fill);
    const bool by_ranks = sbk_goes_by_ranks(s);
    work w = {.selection = s};
    uint64_t *keys = calloc(rounds.draws, SBK_KEY_VALUES * sizeof *keys);
    const bool has_memory = keys && (by_ranks ? allocate_for_ranks(&w, sbk_row_of(&rounds, 0, 0))
                                              : allocate_for_claims(&w));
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
    free(keys), free(w.entries), free(w.members);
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

int sbk_cpu_shuffle(const sbk_storage *storage, const sbk_shuffle_job *job, void *queue) {
    const uint32_t count = job->sampler.values;
    const size_t bytes = job->item_bytes;
    uint32_t *order = malloc(count * sizeof *order);
    char *saved = malloc(sbk_walks_for(bytes) * bytes);
    int code = ENOMEM;
    if (order && saved) {
        sbk_pass_vacant_slots(storage->view, &storage->control->fill);
        order[0] = SBK_NO_ORDER;
        bool is_long = sbk_is_long_selection(job->sampler.parameters.permutation);
        code = (is_long ? fill : sbk_cpu_slot_engine.fill)(
            storage, &(sbk_array_job){job->sampler, order, count, NULL}, queue);
    }
    if (code == 0 && order[0] != SBK_NO_ORDER)
        sbk_reorder((sbk_reordering){job->items, (ptrdiff_t)bytes, order, count, saved}, bytes);
    free(saved), free(order);
    return code;
}
