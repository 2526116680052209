/* Settings that give no rank, in one process of several. */
#include "tests/support/support.h"

#include <seedbank/keyed.h>

#include <stdlib.h>
#include <string.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define NO_RANK "[rng]\nseed = 42\nstreams = 4\n"
#define CURE "add the lines \"rank = auto\" and \"ranks = auto\""

static sbk_settings settings;

static int become_rank_2_of_3(void **state) {
    (void)state;
    return setenv("OMPI_COMM_WORLD_RANK", "2", 1) | setenv("OMPI_COMM_WORLD_SIZE", "3", 1) |
           setenv("SLURM_ARRAY_TASK_ID", "7", 1) | setenv("MY_SEED", "1002", 1);
}

static sbk_status read_over(const sbk_settings *base, const char *text, const char *override) {
    sbk_settings_source source = sbk_default_settings_source();
    source.base = base, source.text = text;
    source.section = text && strstr(text, "[rng.a]") ? "a" : NULL;
    source.overrides = &override, source.override_count = override != NULL;
    settings = sbk_default_settings();
    return api->read_settings(&source, &settings, &test_error);
}

static sbk_status read_text(const char *text) { return read_over(NULL, text, NULL); }

static sbk_status start_bank(void) {
    sbk_bank *bank = create_bank(&settings, NULL);
    sbk_status status = api->init(bank, NULL, NULL, NULL, &test_error);
    assert_int_equal(bank_info(bank).is_initialised, status == SBK_OK);
    api->destroy(bank);
    return status;
}

TEST(a_file_that_gives_every_rank_the_same_streams_is_refused) {
    static const char *const texts[] = {NO_RANK,
                                        NO_RANK "run = 3\nname = Ions",
                                        NO_RANK "[rng.a]",
                                        NO_RANK "run = ${SLURM_ARRAY_TASK_ID:-0}",
                                        NO_RANK "run = ${NOT_SET:-0}",
                                        NO_RANK "threads = ${OMPI_COMM_WORLD_RANK}"};
    const sbk_settings defaults = sbk_default_settings();
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_ok(read_over(i % 2 ? &defaults : NULL, texts[i], "device=cpu"));
        settings.streams = 100;
        assert_refused(start_bank(), SBK_ERROR_SETTINGS, CURE);
        const sbk_settings first = settings;
        assert_ok(read_over(&first, NULL, "threads=2"));
        assert_refused(start_bank(), SBK_ERROR_SETTINGS, "OMPI_COMM_WORLD_RANK is 2");
    }
}

TEST(a_restore_is_refused_too) {
    assert_ok(read_text(NO_RANK "ranks = 1"));
    sbk_bank *bank = ready_bank(&settings, NULL);
    char saved[1024];
    sbk_sink sink = sbk_to_memory(saved, sizeof saved);
    sbk_source source = sbk_from_memory(saved, 0);
    assert_ok(api->checkpoint_bytes(bank, &source.bytes, NULL, &test_error));
    assert_ok(api->save(bank, 0, &sink, NULL, &test_error));
    api->destroy(bank);

    assert_ok(read_text(NO_RANK));
    bank = create_bank(&settings, NULL);
    sbk_restore_options options = sbk_restore_from(&source, 1);
    assert_refused(api->restore(bank, &options, NULL, NULL, &test_error), SBK_ERROR_SETTINGS, CURE);
    api->destroy(bank);
}

TEST(a_launcher_that_gives_no_count_is_seen_too) {
    assert_int_equal(unsetenv("OMPI_COMM_WORLD_RANK") | setenv("PALS_RANKID", "1", 1), 0);
    assert_ok(read_text(NO_RANK));
    sbk_status status = start_bank();
    assert_int_equal(unsetenv("PALS_RANKID"), 0);
    assert_refused(status, SBK_ERROR_SETTINGS, "PALS_RANKID is 1");
}

TEST(the_first_rank_may_draw_alone_but_not_hand_its_settings_round) {
    assert_int_equal(setenv("OMPI_COMM_WORLD_RANK", "0", 1), 0);
    assert_ok(read_text("[rng]\nseed = random\nstreams = 4"));
    assert_ok(start_bank());
    assert_int_equal(become_rank_2_of_3(NULL), 0);
    assert_refused(start_bank(), SBK_ERROR_SETTINGS, CURE);
}

TEST(a_random_seed_is_refused_unless_each_process_is_a_run) {
    assert_refused(read_text("[rng]\nseed = random"), SBK_ERROR_SETTINGS,
                   "settings:2: seed = random would differ between the ranks");
    assert_refused(read_over(NULL, NULL, "seed=random"), SBK_ERROR_SETTINGS, "\"ranks = 1\"");
#define OWEN "[rng.a]\ngenerator = sobol32\nscramble = owen"
    assert_refused(read_text("[rng]\nseed = random\n" OWEN), SBK_ERROR_SETTINGS, "would differ");
    assert_ok(read_text("[rng]\nseed = random\nranks = 1\n" OWEN));
    assert_ok(read_text("[rng]\nseed = random\nrun = ${OMPI_COMM_WORLD_RANK}"));
    assert_ok(start_bank());
}

TEST(a_file_that_tells_the_ranks_apart_or_chooses_not_to_is_taken) {
    static const char *const cases[][2] = {{NO_RANK "ranks = 1", NULL},
                                           {NO_RANK "rank = 0\nranks = 1", NULL},
                                           {NO_RANK "rank = auto\nranks = auto", NULL},
                                           {NO_RANK "run = ${OMPI_COMM_WORLD_RANK}", NULL},
                                           {NO_RANK "name = part${OMPI_COMM_WORLD_RANK}", NULL},
                                           {"[rng]\nseed = ${MY_SEED}", NULL},
                                           {"[rng]\ngenerator = sobol32", NULL},
                                           {NO_RANK, "run=2"},
                                           {NO_RANK, "seed=44"},
                                           {NO_RANK, "first_stream=8"},
                                           {NULL, "seed=2"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_ok(read_over(NULL, cases[i][0], cases[i][1]));
        assert_ok(start_bank());
    }
}

TEST(a_program_may_set_what_tells_the_ranks_apart) {
    assert_ok(read_text(NO_RANK));
    const sbk_settings unranked = settings;
    uint64_t *const fields[] = {&settings.seed, &settings.run, &settings.first_stream,
                                &settings.offset};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        settings = unranked;
        *fields[i] += 2;
        assert_ok(start_bank());
    }
    settings = unranked, settings.name[0] = '2';
    assert_ok(start_bank());
    settings = unranked, settings.rank = 2, settings.ranks = 3;
    assert_ok(start_bank());

    sbk_settings by_hand = settings = sbk_default_settings();
    assert_ok(start_bank());
    by_hand.run = 2;
    assert_ok(read_over(&by_hand, NO_RANK, NULL));
    assert_ok(start_bank());
}

TEST(ids_and_keys_need_no_rank) {
    assert_ok(read_text(NO_RANK));
    sbk_stream_ids ids = sbk_strided_ids(4, 2, 3);
    api->destroy(ready_bank(&settings, &ids));
    sbk_bank *bank = create_bank(&settings, NULL);
    assert_ok(api->init(bank, NULL, &ids, NULL, &test_error));
    assert_ok(api->init(bank, &settings, NULL, NULL, &test_error));
    assert_int_equal(bank_info(bank).first_id, 2);
    api->destroy(bank);

    sbk_key key;
    assert_ok(api->derive_key(&settings, "thermostat", &key, &test_error));
    assert_int_equal(key.bits, 0x7114D86CF8B03388); /* from docs/reference/streams.md */
}

#define ON_RANK_2(name) cmocka_unit_test_setup(name, become_rank_2_of_3)

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        ON_RANK_2(a_file_that_gives_every_rank_the_same_streams_is_refused),
        ON_RANK_2(a_restore_is_refused_too),
        ON_RANK_2(a_launcher_that_gives_no_count_is_seen_too),
        ON_RANK_2(the_first_rank_may_draw_alone_but_not_hand_its_settings_round),
        ON_RANK_2(a_random_seed_is_refused_unless_each_process_is_a_run),
        ON_RANK_2(a_file_that_tells_the_ranks_apart_or_chooses_not_to_is_taken),
        ON_RANK_2(a_program_may_set_what_tells_the_ranks_apart),
        ON_RANK_2(ids_and_keys_need_no_rank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
