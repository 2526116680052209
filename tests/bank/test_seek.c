/* seek_fill, against the streams' inline words. */
#include "tests/bank/cases.h"

#include <seedbank/random.h>
#include <stdlib.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

enum { SEED = 11, SLOTS = 5 };

static sbk_bank *bank_of(uint32_t generator) {
    sbk_settings settings = test_settings(generator, SBK_MODE_CURAND, SEED, SLOTS);
    return ready_bank(&settings, NULL);
}

static uint32_t word_of(uint32_t generator, uint64_t stream, uint64_t index) {
    sbk_rng rng = sbk_init(generator, SEED, stream, index);
    return sbk_bits_u32(&rng);
}

static uint32_t word_after_seek(sbk_bank *bank, uint64_t place) {
    const sbk_distribution words = sbk_dist_bits(SBK_U32);
    assert_ok(api->seek_fill(bank, place, NULL, &test_error));
    uint32_t *filled = fill_to_host(bank, words, 1), word = *filled;
    free(filled);
    return word;
}

static void fill_doubles(sbk_bank *bank, uint64_t count) {
    free(fill_to_host(bank, sbk_dist(SBK_DIST_UNIFORM, SBK_F64, 0, 1), count));
}

TEST(it_picks_the_slot_and_moves_no_stream) {
    sbk_bank *bank = bank_of(SBK_XORWOW);
    for (uint64_t i = 0; i < 3; i++)
        assert_int_equal(word_after_seek(bank, 4), word_of(SBK_XORWOW, 4, i));
    assert_int_equal(word_after_seek(bank, 1), word_of(SBK_XORWOW, 1, 0));
    api->destroy(bank);
}

TEST(philox_takes_back_an_unfinished_turn) {
    sbk_bank *bank = bank_of(SBK_PHILOX);
    fill_doubles(bank, 4 * SLOTS - 1);
    assert_int_equal(word_after_seek(bank, 4 * SLOTS - 1), word_of(SBK_PHILOX, SLOTS - 1, 3));
    assert_int_equal(word_after_seek(bank, 2), word_of(SBK_PHILOX, 0, 8 + 2));
    api->destroy(bank);
}

TEST(but_not_once_its_slot_has_drawn_again) {
    sbk_bank *bank = bank_of(SBK_PHILOX);
    fill_doubles(bank, 1);
    free(draw_to_host(bank, sbk_dist_bits(SBK_U32), 8));
    assert_int_equal(word_after_seek(bank, 0), word_of(SBK_PHILOX, 0, 16));
    api->destroy(bank);
}

TEST(mtgp32_drops_its_unfinished_turn) {
    sbk_bank *bank = bank_of(SBK_MTGP32), *plain = bank_of(SBK_MTGP32);
    uint32_t *words = fill_to_host(plain, sbk_dist_bits(SBK_U32), 2048);
    fill_doubles(bank, 300);
    assert_int_equal(word_after_seek(bank, 300), words[300 + 256 * SLOTS]);
    assert_int_equal(word_after_seek(bank, 800), words[800]);
    free(words);
    api->destroy(plain);
    api->destroy(bank);
}

TEST(a_place_past_the_round_is_refused) {
    sbk_bank *bank = bank_of(SBK_PHILOX);
    assert_refused(api->seek_fill(bank, 20, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "has 20 places");
    assert_refused(api->seek_fill(NULL, 0, NULL, &test_error), SBK_ERROR_ARGUMENT, "NULL");
    api->destroy(bank);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_picks_the_slot_and_moves_no_stream),
        cmocka_unit_test(philox_takes_back_an_unfinished_turn),
        cmocka_unit_test(but_not_once_its_slot_has_drawn_again),
        cmocka_unit_test(mtgp32_drops_its_unfinished_turn),
        cmocka_unit_test(a_place_past_the_round_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
