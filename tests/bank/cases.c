#include "tests/bank/cases.h"

#include "tests/support/examples.h"

#include <stdlib.h>
#include <string.h>

static size_t count_of(unsigned use) {
    size_t count = 0;
    while (case_at(use, count)) count++;
    return count;
}

size_t array_case_count(void) { return count_of(USE_LAYOUT) + count_of(USE_CURAND); }

array_case array_case_at(size_t index, const sbk_table *table) {
    const test_case *portable = case_at(USE_LAYOUT, index);
    sbk_distribution d =
        (portable ? portable : case_at(USE_CURAND, index - count_of(USE_LAYOUT)))->distribution;
    if (d.kind == SBK_DIST_TABLE) d.table = table;
    const sbk_distribution_info info = info_of(d.kind);
    return (array_case){d, portable ? SBK_MODE_PORTABLE : SBK_MODE_CURAND, info.values * info.draws,
                        info.word_rule == SBK_WORDS_FIXED ? info.words[type_bytes(d.type) == 8]
                                                          : 0};
}

uint64_t count_for(array_case c, uint64_t count) {
    return c.words != 0 ? count : count - count % c.values;
}

sbk_table *make_test_table(void) {
    static const double weights[] = {1, 0, 2.5, 7, 0.125};
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 1);
    sbk_bank *bank = create_bank(&settings, NULL);
    sbk_table *table = NULL;
    assert_ok(api->create_table(bank, weights, COUNT_OF(weights), &table, &test_error));
    api->destroy(bank);
    return table;
}

void assert_same_and_free(void *a, void *b, size_t bytes) {
    if (memcmp(a, b, bytes) != 0) {
        size_t byte = 0;
        while (((char *)a)[byte] == ((char *)b)[byte]) byte++;
        fail_msg("the arrays first differ at byte %zu of %zu", byte, bytes);
    }
    free(a);
    free(b);
}

void assert_same_streams(sbk_bank *a, sbk_bank *b) {
    const size_t words = 7;
    sbk_distribution bits = sbk_dist_bits(SBK_U32);
    assert_int_equal(bank_info(a).slots, bank_info(b).slots);
    assert_same_and_free(draw_to_host(a, bits, words), draw_to_host(b, bits, words),
                         bank_info(a).slots * words * sizeof(uint32_t));
}
