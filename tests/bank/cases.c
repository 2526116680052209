#include "tests/bank/cases.h"

#include <stdlib.h>
#include <string.h>

array_case array_case_at(size_t index, const sbk_table *table) {
    /* Each row stands for a narrow and a wide type. */
    uint32_t wide = index % 2, real = wide ? SBK_F64 : SBK_F32, whole = wide ? SBK_U64 : SBK_U32;
    uint32_t word = wide + 1;
    const array_case cases[] = {
        {sbk_dist_bits(whole), SBK_MODE_PORTABLE, 1, word},
        {sbk_dist(SBK_DIST_UNIFORM, real, 0, 1), SBK_MODE_PORTABLE, 1, word},
        {sbk_dist(SBK_DIST_UNIFORM, real, -3, 5), SBK_MODE_PORTABLE, 1, word},
        {sbk_dist(SBK_DIST_NORMAL, real, 1, 3), SBK_MODE_PORTABLE, 2, 2 * word},
        {sbk_dist(SBK_DIST_NORMAL_ICDF, real, 1, 3), SBK_MODE_PORTABLE, 1, word},
        {sbk_dist(SBK_DIST_LOGNORMAL, real, 0.5, 0.25), SBK_MODE_PORTABLE, 2, 2 * word},
        {sbk_dist(SBK_DIST_EXPONENTIAL, real, 3, 0), SBK_MODE_PORTABLE, 1, word},
        {sbk_dist(SBK_DIST_DIRECTION, real, 0, 0), SBK_MODE_PORTABLE, 3, 2 * word},
        {sbk_dist_table(whole, table), SBK_MODE_PORTABLE, 1, 2},
        {sbk_dist_below(whole, wide ? 0xA000000000000001U : 0xA0000001U), SBK_MODE_PORTABLE, 1, 0},
        {sbk_dist(SBK_DIST_GAMMA, real, wide ? 0.5 : 2.5, 2), SBK_MODE_PORTABLE, 1, 0},
        {sbk_dist(SBK_DIST_POISSON, whole, wide ? 1e10 : 3.5, 0), SBK_MODE_PORTABLE, 1, 0},
        {sbk_dist_binomial(whole, wide ? 20 : 1000, 0.25), SBK_MODE_PORTABLE, 1, 0},
        {sbk_dist(SBK_DIST_BETA, real, wide ? 0.25 : 2.5, 0.75), SBK_MODE_PORTABLE, 1, 0},
        {triangular(real, -1, wide ? 0.25 : 3, 4), SBK_MODE_PORTABLE, 1, word},
        {sbk_dist(SBK_DIST_BALL, real, 0, 0), SBK_MODE_PORTABLE, 3, 0},
        {sbk_dist(SBK_DIST_STUDENT_T, real, 4.5, 0), SBK_MODE_PORTABLE, 1, 2 * word},
        {sbk_dist(SBK_DIST_DISC, real, 0, 0), SBK_MODE_PORTABLE, 2, 2 * word},
        /* Just above the least normal number. */
        {sbk_dist(SBK_DIST_LOGNORMAL, real, wide ? -708 : -87.125, 0x1p-7), SBK_MODE_PORTABLE, 2,
         2 * word},
        {sbk_dist(SBK_DIST_UNIFORM, real, 0, 1), SBK_MODE_CURAND, 1, word},
        {sbk_dist(SBK_DIST_NORMAL, real, 0, 1), SBK_MODE_CURAND, 2, 2 * word},
        {sbk_dist(SBK_DIST_LOGNORMAL, real, 0.5, 0.25), SBK_MODE_CURAND, 2, 2 * word},
    };
    _Static_assert(2 * COUNT_OF(cases) == ARRAY_CASE_COUNT, "count the rows");
    return cases[index / 2];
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
