/* What is particular to xoshiro128++; the shared tests do the rest. The published values are those
 * that the Rust crates rand and rand_xoshiro test for, from the authors' C code. */
#include "tests/bank/cases.h"

#include <seedbank/rng.h>

#include <stdlib.h>

enum { WORDS = 10 };
static const sbk_recurrence published_state = {{1, 2, 3, 4}};
static const uint32_t published_words[WORDS] = {641,       1573767,    3222811527, 3517856514,
                                                836907274, 4247214768, 3867114732, 1355841295,
                                                495546011, 621204420};
static const sbk_recurrence published_jump = {{2843103750, 2038079848, 1533207345, 44816753}};

static void assert_next_words(sbk_rng rng, const uint32_t *expected) {
    for (int i = 0; i < WORDS; i++) assert_int_equal(sbk_bits_u32(&rng), expected[i]);
}

static void the_step_gives_the_published_words(void **state) {
    (void)state;
    sbk_rng rng = sbk_init(SBK_XOSHIRO128, 0, 0, 0);
    rng.state.recurrence = published_state;
    assert_next_words(rng, published_words);
}

static void seed_0_gives_the_published_words(void **state) {
    (void)state;
    const uint32_t published[WORDS] = {1179900579, 1938959192, 3089844957, 3657088315, 1015453891,
                                       479942911,  3433842246, 669252886,  3985671746, 2737205563};
    assert_next_words(sbk_init(SBK_XOSHIRO128, 0, 0, 0), published);
}

static void the_next_stream_is_the_authors_jump_away(void **state) {
    (void)state;
    sbk_recurrence moved = published_state;
    sbk_jump_apply(SBK_XOSHIRO128, sbk_jump_streams(SBK_XOSHIRO128, 1), &moved);
    assert_memory_equal(&moved, &published_jump, sizeof moved);
}

static void a_bank_draws_and_skips_to_the_published_values(void **state) {
    (void)state;
    sbk_settings settings = test_settings(SBK_XOSHIRO128, SBK_MODE_PORTABLE, 1, 1);
    sbk_stream_ids ids = sbk_explicit_ids(1, (uint64_t[]){0});
    sbk_bank *bank = ready_bank(&settings, &ids);
    uint32_t record[6] = {0, 0, 1, 2, 3, 4}; /* the id, and the state */
    assert_ok(api->scatter(bank, NULL, 1, record, SBK_MOVE_HOST, NULL, &test_error));
    uint32_t *words = draw_to_host(bank, sbk_dist_bits(SBK_U32), WORDS);
    assert_memory_equal(words, published_words, sizeof published_words);
    free(words);

    assert_ok(api->skip(bank, 0 - (uint64_t)WORDS, NULL, &test_error));
    assert_ok(api->gather(bank, NULL, 1, record, SBK_MOVE_HOST, NULL, &test_error));
    assert_memory_equal(record + 2, published_jump.word, 4 * sizeof *record);
    api->destroy(bank);
}

static void a_host_of_release_1_0_gets_no_view(void **state) {
    (void)state;
    sbk_settings settings = test_settings(SBK_XOSHIRO128, SBK_MODE_PORTABLE, 1, 0);
    sbk_bank *bank = ready_bank(&settings, NULL);
    sbk_view view;
    assert_refused(api->view(bank, SBK_VIEW_LAYOUT, SBK_RNG_GENERATORS, &view, &test_error),
                   SBK_ERROR_UNSUPPORTED, "generator = xoshiro128");
    assert_ok(api->view(bank, SBK_VIEW_LAYOUT, SBK_ALL_RNG_GENERATORS, &view, &test_error));
    assert_true(view.generator == 6 && view.slots == 4096);
    api->destroy(bank);
}

static void curands_mode_is_refused(void **state) {
    (void)state;
    sbk_settings settings = test_settings(SBK_XOSHIRO128, SBK_MODE_CURAND, 1, 0);
    sbk_bank_options options = sbk_default_bank_options(test_device);
    sbk_bank *bank = NULL;
    assert_refused(api->create(&settings, &options, &bank, &test_error), SBK_ERROR_SETTINGS,
                   "cuRAND has no xoshiro128");
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_step_gives_the_published_words),
        cmocka_unit_test(seed_0_gives_the_published_words),
        cmocka_unit_test(the_next_stream_is_the_authors_jump_away),
        cmocka_unit_test(a_bank_draws_and_skips_to_the_published_values),
        cmocka_unit_test(a_host_of_release_1_0_gets_no_view),
        cmocka_unit_test(curands_mode_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
