/* Each kind takes the words that describe_distribution says, inline and in arrays. */
#include <seedbank/detail/generators/rng_state.h>

static sbk_u32x4 counted_words(sbk_rng *rng, int count);
#define SBK_WORD_SOURCE counted_words

#include "tests/distributions/calls.h"
#include "tests/support/examples.h"

#include <stdlib.h>

/* A sampler that takes more is written as an attempt, even if it never rejects. */
#define MOST_FIXED_WORDS 4

#define ALL_BUT_CURAND (~(unsigned)USE_CURAND)

static uint64_t words_taken;

static sbk_u32x4 counted_words(sbk_rng *rng, int count) {
    words_taken += (uint64_t)count;
    return sbk_next_words(rng, count);
}

typedef struct usage {
    uint64_t words, values;
} usage;

typedef struct tally {
    uint64_t fewest, most, divisor; /* of the words of one inline call */
    bool arrays_differ;
} tally;

static uint64_t common_divisor(uint64_t a, uint64_t b) {
    while (b != 0) {
        uint64_t rest = a % b;
        a = b, b = rest;
    }
    return a;
}

static sbk_bank *new_bank(uint32_t device) {
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 1);
    settings.device = device;
    return ready_bank(&settings, NULL);
}

static uint64_t calls_for(const test_case *c) { return c->distribution.n > 100 ? 20 : 200; }

/* Adds to the kind's tally, and returns this case's words and values. */
static usage count_inline(const test_case *c, tally *kind) {
    sbk_bank *bank = new_bank(SBK_DEVICE_CPU);
    sbk_table *table = table_of(bank, c);
    sbk_distribution d = c->distribution;
    d.table = table;
    const flat_case q = flatten(d);
    sbk_rng rng = sbk_init(SBK_PHILOX, bank_info(bank).effective_seed, 0, 0);
    usage own = {0};
    for (uint64_t call = 0; call < calls_for(c); call++) {
        uint64_t values[MOST_DRAW_VALUES];
        words_taken = 0;
        own.values += draw_inline(&q, view_of(table), &rng, values);
        own.words += words_taken;
        if (words_taken < kind->fewest) kind->fewest = words_taken;
        if (words_taken > kind->most) kind->most = words_taken;
        kind->divisor = common_divisor(kind->divisor, words_taken);
    }
    const sbk_distribution_info info = info_of(d.kind);
    if (own.values != calls_for(c) * info.draws * draw_values_of(d))
        fail_msg("%s: an inline call gives other than its row's values", info.name);
    api->destroy_table(table), api->destroy(bank);
    return own;
}

/* The next two words show where the stream stands. */
static bool array_takes(const test_case *c, usage expected, bool is_fill) {
    sbk_bank *bank = new_bank(test_device);
    sbk_table *table = table_of(bank, c);
    sbk_distribution d = c->distribution;
    d.table = table;
    free(write_to_host(bank, d, expected.values, is_fill, 0));
    uint64_t *next = draw_to_host(bank, sbk_dist_bits(SBK_U64), 1);
    sbk_rng rng = sbk_init(SBK_PHILOX, bank_info(bank).effective_seed, 0, expected.words);
    const bool is_there = *next == sbk_bits_u64(&rng);
    free(next), api->destroy_table(table), api->destroy(bank);
    return is_there;
}

/* Over all of a kind's rows, since an attempt seldom fails at some parameters. */
static tally count_rows(sbk_distribution_info info, uint32_t kind, bool is_wide) {
    tally all = {.fewest = UINT64_MAX};
    const test_case *c;
    for (size_t index = 0; (c = case_at(ALL_BUT_CURAND, index)); index++) {
        const sbk_distribution *d = &c->distribution;
        if (d->kind != kind || (type_bytes(d->type) == 8) != is_wide) continue;
        /* A fit of counts may need the wide type. */
        if (!is_wide && info.types != SBK_REAL_TYPES && c->uses & USE_FIT &&
            !(c->uses & USE_EXAMPLE))
            continue;
        usage inline_calls = count_inline(c, &all);
        all.arrays_differ |=
            !array_takes(c, inline_calls, false) || !array_takes(c, inline_calls, true);
    }
    return all;
}

static bool follows_rule(tally t, uint32_t rule, uint64_t words) {
    if (rule == SBK_WORDS_FIXED) return t.fewest == words && t.most == words;
    if (rule == SBK_WORDS_PER_ATTEMPT) return t.fewest == words && t.divisor == words;
    return words == 0;
}

static int faults;
#define REPORT(...) (faults++, print_error(__VA_ARGS__))

static void check_kind(uint32_t kind) {
    const sbk_distribution_info info = info_of(kind);
    const char *const rules[] = {"fixed", "per attempt", "any"};
    bool has_rejected = false;
    for (int is_wide = 0; is_wide < 2; is_wide++) {
        const tally t = count_rows(info, kind, is_wide);
        const uint32_t words = info.words[is_wide];
        if (t.arrays_differ)
            REPORT("%s in %d bits: arrays and inline calls take different numbers of words\n",
                   info.name, 32 << is_wide);
        if (!follows_rule(t, info.word_rule, words))
            REPORT("%s in %d bits: its row says %u words, %s, but inline calls take %zu to %zu\n",
                   info.name, 32 << is_wide, words, rules[info.word_rule], (size_t)t.fewest,
                   (size_t)t.most);
        has_rejected |= t.most > words;
    }
    if (info.word_rule == SBK_WORDS_PER_ATTEMPT && !has_rejected &&
        info.words[1] <= MOST_FIXED_WORDS)
        REPORT("%s: its row says per attempt, but no row of cases.txt ever rejects\n", info.name);
}

static void every_kind_takes_the_words_that_its_row_gives(void **state) {
    (void)state;
    for (uint32_t kind = 0; kind < SBK_DISTRIBUTION_COUNT; kind++) check_kind(kind);
    assert_int_equal(faults, 0);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_takes_the_words_that_its_row_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
