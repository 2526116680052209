/* The inline header on the host, and draw beside it. */
#include "tests/bank/cases.h"
#include "tests/distributions/calls.h"
#include "tests/support/examples.h"

#include <stdlib.h>
#include <string.h>

/* Random123's published answers for Philox4x32-10. */
static void philox_gives_its_authors_answers(void **state) {
    (void)state;
    const sbk_u32x4 found[] = {
        sbk_philox_block(0, 0, 0), sbk_philox_block(UINT64_MAX, UINT64_MAX, UINT64_MAX),
        sbk_philox_block(0x299F31D0A4093822U, 0x0370734413198A2EU, 0x85A308D3243F6A88U)};
    const sbk_u32x4 published[] = {{0x6627E8D5, 0xE169C58D, 0xBC57AC4C, 0x9B00DBD8},
                                   {0x408F276D, 0x41C83B0E, 0xA20BC7C6, 0x6D5451FD},
                                   {0xD16CFE09, 0x94FDCCEB, 0x5001E420, 0x24126EA1}};
    assert_memory_equal(found, published, sizeof found);
}

/* Users keep these bytes in their own files. The words are the published block of zeros. */
static void an_rngs_bytes_keep_their_meaning(void **state) {
    (void)state;
    const uint32_t philox[14] = {0,          0,          0,          0,          1,
                                 0,          3,          0xE169C58D, 0xBC57AC4C, 0x9B00DBD8,
                                 UINT32_MAX, UINT32_MAX, SBK_PHILOX, 0};
    sbk_rng rng = sbk_init(SBK_PHILOX, 0, 0, 1);
    assert_int_equal(sizeof rng, sizeof philox);
    assert_memory_equal(&rng, philox, sizeof philox);

    const uint32_t named[6] = {1, 2, 3, 4, 5, 6};
    rng =
        sbk_init(SBK_PHILOX, sbk_join_words(1, 2), sbk_join_words(3, 4), 4 * sbk_join_words(5, 6));
    assert_memory_equal(&rng, named, sizeof named);

    const uint32_t mrg32k3a[14] = {12345, 12345, 12345, 12345,      12345,      12345,        0,
                                   0,     0,     0,     UINT32_MAX, UINT32_MAX, SBK_MRG32K3A, 0};
    rng = sbk_init(SBK_MRG32K3A, 0, 0, 0);
    assert_memory_equal(&rng, mrg32k3a, sizeof mrg32k3a);

    /* SplitMix64's first two outputs from 0. */
    const uint32_t xoshiro128[14] = {0x7B1DCDAF, 0xE220A839, 0xA1B965F4, 0x6E789E6A, 0, 0, 0, 0,
                                     0,          0,          UINT32_MAX, UINT32_MAX, 6, 0};
    rng = sbk_init(SBK_XOSHIRO128, 0, 0, 0);
    assert_memory_equal(&rng, xoshiro128, sizeof xoshiro128);
}

static void streams_lie_a_power_of_two_apart(void **state) {
    (void)state;
    const int log2_apart[SBK_GENERATOR_COUNT] = {[SBK_XORWOW] = SBK_XORWOW_STREAM_LOG2,
                                                 [SBK_MRG32K3A] = SBK_MRG_STREAM_LOG2,
                                                 [SBK_XOSHIRO128] = 64};
    FOR_EACH_RECURRENCE(g) {
        sbk_jump jump = sbk_jump_unit(g, 1), stated = sbk_jump_one_stream(g);
        for (int i = 0; i < log2_apart[g]; i++) jump = sbk_jump_sum(g, jump, jump);
        assert_memory_equal(&jump, &stated, sizeof jump);
    }
}

/* Each distance takes one entry. If this fails, run tools/print_jump_powers.c. */
static void tabulated_jumps_land_where_squaring_does(void **state) {
    (void)state;
    FOR_EACH_RECURRENCE(g) {
        sbk_recurrence start = sbk_recurrence_seed(g, 1234);
        for (uint32_t entry = 0; entry < 3 * 32; entry++) {
            uint64_t distance = (uint64_t)(entry % 3 + 1) << entry / 3 * 2;
            const sbk_recurrence tabulated[] = {sbk_skip_words(g, start, distance),
                                                sbk_skip_streams(g, start, distance)};
            const sbk_recurrence squared[] = {
                sbk_skip_ahead(g, start, sbk_jump_unit(g, 1), NULL, distance),
                sbk_skip_ahead(g, start, sbk_jump_one_stream(g), NULL, distance)};
            assert_memory_equal(tabulated, squared, sizeof squared);
        }
    }
}

static void mrg_words_round_as_a_double_product_does(void **state) {
    (void)state;
    const double factor = 1.000000048662;
    for (uint64_t excess = 1; excess <= 209; excess++) {
        uint64_t edge = (uint64_t)((double)excess / (factor - 1));
        for (uint64_t output = edge - 40; output < edge + 40 && output <= SBK_MRG_MODULUS_1;
             output++) {
            uint64_t word = (uint64_t)sbk_mul_f64((double)output, factor);
            assert_int_equal(sbk_mrg32k3a_word((uint32_t)output),
                             word > UINT32_MAX ? UINT32_MAX : word);
        }
    }
    assert_int_equal(sbk_mrg32k3a_word(SBK_MRG_MODULUS_1), UINT32_MAX);
}

static void any_mix_of_word_calls_reads_one_stream(void **state) {
    (void)state;
    uint64_t seed = 1;
    FOR_EACH_RNG_GENERATOR(g) {
        sbk_rng mixed = sbk_init(g, 12, 34, 0), single = mixed;
        for (int call = 0; call < 2000; call++) {
            uint32_t words[4], count = 1U << next_case(&seed) % 4;
            if (count == 1) {
                words[0] = sbk_bits_u32(&mixed);
            } else if (count == 2) {
                sbk_u32x2 pair = sbk_bits2_u32(&mixed);
                memcpy(words, &pair, sizeof pair);
            } else if (count == 4) {
                sbk_u32x4 block = sbk_bits4_u32(&mixed);
                memcpy(words, &block, sizeof block);
            } else {
                uint64_t skipped = next_case(&seed) % 11;
                sbk_skip(&mixed, skipped);
                while (skipped--) sbk_bits_u32(&single);
                continue;
            }
            for (uint32_t i = 0; i < count; i++) assert_int_equal(words[i], sbk_bits_u32(&single));
        }
    }
}

static void draw_equals_the_inline_calls(void **state) {
    (void)state;
    enum { SLOTS = 19 };
    sbk_table *table = make_test_table();
    sbk_table_view on_host;
    assert_ok(api->table_view(table, SBK_VIEW_LAYOUT, &on_host, &test_error));
    uint64_t entries[64];
    device_copy(test_device, entries, on_host.entries, (on_host.mask + 1) * sizeof *entries);
    on_host.entries = entries;

    uint64_t seed = 2;
    FOR_EACH_RNG_GENERATOR(g) {
        for (size_t index = 0; index < ARRAY_CASE_COUNT; index++) {
            array_case c = array_case_at(index, table);
            if (c.mode != SBK_MODE_PORTABLE) continue;
            sbk_settings settings = test_settings(g, c.mode, next_case(&seed), SLOTS);
            sbk_bank *bank = ready_bank(&settings, NULL);
            const flat_case q = flatten(c.distribution);
            sbk_rng rngs[SLOTS];
            for (size_t slot = 0; slot < SLOTS; slot++)
                rngs[slot] = sbk_init(g, bank_info(bank).effective_seed, slot, PORTABLE_WARM_UP(g));

            const size_t counts[] = {count_for(c, 1), 0, count_for(c, 7), count_for(c, 4),
                                     count_for(c, next_case(&seed) % 200)},
                         width = type_bytes(c.distribution.type);
            for (size_t call = 0; call < COUNT_OF(counts); call++) {
                char *rows = write_to_host(bank, c.distribution, counts[call], false, call % 4);
                uint64_t sample[MOST_DRAW_VALUES];
                for (size_t slot = 0; slot < SLOTS; slot++) {
                    for (size_t row = 0; row < counts[call]; row++) {
                        if (row % c.values == 0) draw_inline(&q, on_host, &rngs[slot], sample);
                        assert_memory_equal(rows + (row * SLOTS + slot) * width,
                                            &sample[row % c.values], width);
                    }
                }
                free(rows);
            }
            api->destroy(bank);
        }
    }
    api->destroy_table(table);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(philox_gives_its_authors_answers),
        cmocka_unit_test(an_rngs_bytes_keep_their_meaning),
        cmocka_unit_test(streams_lie_a_power_of_two_apart),
        cmocka_unit_test(tabulated_jumps_land_where_squaring_does),
        cmocka_unit_test(mrg_words_round_as_a_double_product_does),
        cmocka_unit_test(any_mix_of_word_calls_reads_one_stream),
        cmocka_unit_test(draw_equals_the_inline_calls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
