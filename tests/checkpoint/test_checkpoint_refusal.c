/* Sound checkpoints that do not fit, bad arguments and failing callbacks. */
#include "tests/checkpoint/helpers.h"

#include <seedbank/mtgp32.h>

#define assert_harmless(bank, call, status, words)                                                 \
    do {                                                                                           \
        blob before = memory_of(bank);                                                             \
        assert_refused(call, status, words);                                                       \
        assert_same_blob(memory_of(bank), before);                                                 \
    } while (0)

#define LIST(...) sbk_explicit_ids(COUNT_OF(((uint64_t[]){__VA_ARGS__})), (uint64_t[]){__VA_ARGS__})

static sbk_settings settings;

static sbk_bank *bank_of(sbk_stream_ids ids) { return ready_bank(&settings, &ids); }
static blob checkpoint_of(sbk_stream_ids ids) { return saved_after(&settings, &ids, 3, 40); }

TEST(each_conflicting_setting_is_named) {
    sbk_settings other[7];
    for (size_t i = 0; i < COUNT_OF(other); i++) other[i] = settings;
    other[0].generator = SBK_PHILOX;
    other[1].seed ^= UINT64_C(1) << 63;
    other[2].run = 1;
    memcpy(other[3].name, "%s%n", 5);
    other[4].mode = SBK_MODE_CURAND;
    other[5].offset = 2;
    other[6].fill_offset = 3;
    const char *const words[] = {
        "a.sbk: holds philox streams, but this bank is xorwow",
        "a.sbk: was saved with seed = 9141386507638288912, but this bank has seed = 1836475854",
        "a.sbk: was saved with run = 1, but this bank has run = 0",
        "a.sbk: was saved with name = \"%s%n\", but this bank has name = \"\"",
        "a.sbk: was saved with mode = \"curand\", but this bank has mode = \"portable\"",
        "a.sbk: was saved with offset = 2, but this bank has offset = 0",
        "a.sbk: was saved with fill_offset = 3, but this bank has fill_offset = 0"};
    sbk_bank *bank = ready_bank(&settings, NULL);
    for (size_t i = 0; i < COUNT_OF(other); i++) {
        blob saved = saved_after(&other[i], NULL, 1, 0);
        assert_harmless(bank, restore_blob(bank, saved), SBK_ERROR_MISMATCH, words[i]);
        free(saved.bytes);
    }
    api->destroy(bank);
}

TEST(a_job_with_a_fill_offset_is_sent_back_to_one_rank) {
    sbk_settings one_rank = settings, two_ranks = settings;
    one_rank.fill_offset = 3;
    two_ranks.ranks = 2;
    blob saved = saved_after(&one_rank, NULL, 1, 0);
    sbk_bank *bank = ready_bank(&two_ranks, NULL);
    assert_harmless(bank, restore_blob(bank, saved), SBK_ERROR_MISMATCH, "resume it on one rank");
    free(saved.bytes);
    api->destroy(bank);
}

static sbk_bank *bank_with_sets(sbk_stream_ids ids, const sbk_mtgp32_parameters *sets) {
    sbk_settings mtgp = usual_settings(SBK_MTGP32, 8);
    sbk_bank *bank = ready_bank(&mtgp, &ids);
    if (sets) assert_ok(api->set_mtgp32_parameters(bank, sets, ids.slots, NULL, &test_error));
    return bank;
}

TEST(custom_parameters_travel_with_their_streams_and_are_never_overridden) {
    sbk_mtgp32_parameters sets[3], read_back[3];
    sbk_bank *standard = bank_with_sets(sbk_strided_ids(3, 50, 1), NULL);
    assert_ok(api->get_mtgp32_parameters(standard, sets, 3, NULL, &test_error));
    sbk_bank *custom = bank_with_sets(LIST(2, 0, 1), sets),
             *plain = bank_with_sets(LIST(2, 0, 1), NULL);
    blob saved = save_blob(custom, 0), saved_plain = save_blob(plain, 0);
    assert_harmless(custom, restore_blob(custom, saved_plain), SBK_ERROR_MISMATCH,
                    "a.sbk: stream id 0 was not saved with the custom parameters of slot 1");

    assert_ok(restore_blob(plain, saved));
    assert_ok(api->get_mtgp32_parameters(plain, read_back, 3, NULL, &test_error));
    assert_memory_equal(read_back, sets, sizeof sets);
    sbk_distribution words = sbk_dist_bits(SBK_U32);
    assert_same_blob(drawn(plain, words, 600), drawn(custom, words, 600));

    sbk_bank *vacant = bank_with_sets(sbk_explicit_ids(3, NULL), sets);
    assert_ok(restore_blobs(vacant, &saved, 1, SBK_RESTORE_SAVED_IDS, NULL));
    sets[0].tempering[3] ^= 1;
    assert_ok(api->set_mtgp32_parameters(vacant, sets, 3, NULL, &test_error));
    assert_harmless(vacant, restore_blob(vacant, saved), SBK_ERROR_MISMATCH,
                    "stream id 2 was not saved with the custom parameters of slot 0");
    free(saved.bytes), free(saved_plain.bytes);
    api->destroy(standard), api->destroy(custom), api->destroy(plain), api->destroy(vacant);
}

/* The sets of other streams than `ids`, as custom ones. */
static sbk_bank *custom_bank(sbk_stream_ids ids) {
    sbk_mtgp32_parameters sets[3];
    sbk_bank *standard = bank_with_sets(sbk_strided_ids(3, 50, 1), NULL);
    assert_ok(api->get_mtgp32_parameters(standard, sets, 3, NULL, &test_error));
    api->destroy(standard);
    return bank_with_sets(ids, sets);
}

static void scatter_all(sbk_bank *to, sbk_bank *from, uint32_t flags) {
    blob records = records_of(from);
    void *on_device = device_clone(test_device, records.bytes, records.size);
    assert_ok(
        api->scatter(to, NULL, 3, flags ? records.bytes : on_device, flags, NULL, &test_error));
    assert_same_blob(records_of(to), records);
    device_free(test_device, on_device);
}

TEST(custom_sets_that_came_with_their_streams_are_not_overridden_either) {
    sbk_stream_ids list = LIST(0, 1, 2);
    enum { BANKS = 6 };
    sbk_bank *custom = custom_bank(list), *banks[BANKS];
    for (size_t i = 0; i < 3; i++) banks[i] = bank_with_sets(list, NULL);
    blob saved = save_blob(custom, 0), saved_plain = save_blob(banks[0], 0);
    assert_ok(restore_blob(banks[0], saved));
    scatter_all(banks[1], custom, SBK_MOVE_HOST);
    scatter_all(banks[2], custom, 0);
    assert_ok(api->clone(banks[0], &banks[3], NULL, &test_error));
    assert_ok(api->clone(custom, &banks[4], NULL, &test_error));
    banks[5] = bank_with_sets(sbk_strided_ids(3, 0, 1), NULL);
    assert_ok(restore_blob(banks[5], saved));
    for (size_t i = 0; i < BANKS; i++) {
        assert_harmless(banks[i], restore_blob(banks[i], saved_plain), SBK_ERROR_MISMATCH,
                        "stream id 0 was not saved with the custom parameters of slot 0");
        assert_ok(restore_blob(banks[i], saved));
        api->destroy(banks[i]);
    }
    free(saved.bytes), free(saved_plain.bytes);
    api->destroy(custom);
}

TEST(adopted_sets_follow_their_streams_to_other_slots) {
    sbk_stream_ids first = LIST(0, 1, 2), second = LIST(2, 0, 1);
    sbk_bank *custom = custom_bank(first), *bank = bank_with_sets(first, NULL);
    blob saved = save_blob(custom, 0);
    assert_ok(restore_blob(bank, saved));
    assert_ok(restore_blobs(bank, &saved, 1, SBK_RESTORE_LISTED_IDS, &second));
    assert_ok(restore_blobs(bank, &saved, 1, SBK_RESTORE_SAVED_IDS, NULL));
    assert_same_blob(save_blob(bank, 0), saved);
    api->destroy(custom), api->destroy(bank);
}

TEST(slots_that_were_given_standard_streams_are_custom_no_longer) {
    sbk_stream_ids list = LIST(0, 1, 2);
    sbk_bank *bank = custom_bank(list), *plain = bank_with_sets(LIST(7, 8, 9), NULL);
    sbk_settings mtgp = usual_settings(SBK_MTGP32, 8);
    blob saved = saved_after(&mtgp, &list, 3, 0);
    scatter_all(bank, plain, SBK_MOVE_HOST);
    assert_ok(restore_blobs(bank, &saved, 1, SBK_RESTORE_SAVED_IDS, NULL));
    assert_same_blob(save_blob(bank, 0), saved);
    api->destroy(bank), api->destroy(plain);
}

TEST(sobol_has_nothing_to_checkpoint) {
    sbk_settings sobol = test_settings(SBK_SOBOL32, SBK_MODE_PORTABLE, 0, 0);
    sbk_bank *bank = ready_bank(&sobol, NULL);
    blob saved = saved_after(&settings, NULL, 0, 0);
    sbk_sink sink = sbk_to_memory(saved.bytes, saved.size);
    const char *words = "sobol32 has nothing to checkpoint";
    assert_refused(api->checkpoint_bytes(bank, &saved.size, NULL, &test_error),
                   SBK_ERROR_UNSUPPORTED, words);
    assert_refused(api->save(bank, 0, &sink, NULL, &test_error), SBK_ERROR_UNSUPPORTED, words);
    assert_refused(restore_blob(bank, saved), SBK_ERROR_UNSUPPORTED, words);
    free(saved.bytes);
    api->destroy(bank);
}

TEST(mixed_steps_and_seeds_are_named) {
    sbk_stream_ids low = sbk_strided_ids(4, 0, 1), high = sbk_strided_ids(4, 4, 1);
    sbk_settings random = settings;
    random.seed = 5, random.seed_is_random = 1;
    sbk_bank *bank = ready_bank(&random, NULL);
    blob steps[] = {checkpoint_of(low), saved_after(&settings, &high, 3, 41)};
    assert_harmless(bank, restore_blobs(bank, steps, 2, SBK_RESTORE_BANK_IDS, NULL),
                    SBK_ERROR_MISMATCH, "mixed steps: b.sbk has step 41, but a.sbk has step 40");
    blob seeds[] = {checkpoint_of(low), saved_after(&random, &high, 3, 40)};
    assert_harmless(bank, restore_blobs(bank, seeds, 2, SBK_RESTORE_BANK_IDS, NULL),
                    SBK_ERROR_MISMATCH, "mixed seeds: b.sbk has seed 5, but a.sbk has seed 18364");
    free_blobs(steps, 2), free_blobs(seeds, 2);
    api->destroy(bank);
}

static void check_refusal(sbk_stream_ids wanted, sbk_stream_ids a, sbk_stream_ids b,
                          sbk_stream_ids c, const char *words) {
    sbk_bank *bank = bank_of(wanted);
    blob saved[] = {checkpoint_of(a), checkpoint_of(b), checkpoint_of(c)};
    assert_harmless(bank, restore_blobs(bank, saved, 3, SBK_RESTORE_BANK_IDS, NULL),
                    SBK_ERROR_MISMATCH, words);
    free_blobs(saved, 3);
    api->destroy(bank);
}

TEST(missing_ids_are_named) {
    sbk_stream_ids all = sbk_strided_ids(200, 0, 1), none = sbk_strided_ids(0, 0, 1);
    check_refusal(all, none, none, LIST(SBK_VACANT), "stream id 0 is missing from a.sbk");
    check_refusal(all, sbk_strided_ids(130, 0, 1), sbk_strided_ids(69, 131, 1), none,
                  "stream id 130 is missing");
    check_refusal(all, sbk_strided_ids(100, 0, 2), sbk_strided_ids(99, 1, 2), LIST(200),
                  "stream id 199 is missing");
    check_refusal(LIST(8, 3, 5), LIST(3, 4, 6), sbk_strided_ids(9, 0, 8), none,
                  "stream id 5 is missing");
}

TEST(doubled_ids_are_named_with_both_checkpoints) {
    sbk_stream_ids all = sbk_strided_ids(200, 0, 1), none = sbk_strided_ids(0, 0, 1);
    check_refusal(all, all, none, all, "stream id 0 is doubled: both a.sbk and c.sbk");
    check_refusal(all, sbk_strided_ids(100, 0, 2), sbk_strided_ids(100, 1, 2), LIST(900, 131),
                  "stream id 131 is doubled: both b.sbk and c.sbk");
    /* The count of streams is right, since another is missing. */
    check_refusal(LIST(1, 2, 3), LIST(2), LIST(3), LIST(2),
                  "stream id 2 is doubled: both a.sbk and c.sbk");

    sbk_bank *bank = bank_of(LIST(1, 2, 3, 4));
    blob saved[] = {checkpoint_of(LIST(7, 9)), checkpoint_of(LIST(9, 8))};
    assert_harmless(bank, restore_blobs(bank, saved, 2, SBK_RESTORE_SAVED_IDS, NULL),
                    SBK_ERROR_MISMATCH, "stream id 9 is doubled: both a.sbk and b.sbk");
    sbk_stream_ids twice = LIST(7, SBK_VACANT, SBK_VACANT, 7);
    assert_harmless(bank, restore_blobs(bank, saved, 2, SBK_RESTORE_LISTED_IDS, &twice),
                    SBK_ERROR_ARGUMENT, "7 is doubled in the list of wanted ids, at slots 0 and 3");
    free_blobs(saved, 2);
    api->destroy(bank);
}

typedef struct channel {
    blob checkpoint;
    uint64_t written;
    int calls_left;
} channel;

static int32_t write_until_failure(void *context, const void *data, uint64_t bytes) {
    channel *c = context;
    if (c->calls_left-- == 0) return -17;
    assert_true(bytes != 0 && c->written + bytes <= c->checkpoint.size);
    assert_memory_equal(data, c->checkpoint.bytes + c->written, bytes);
    c->written += bytes;
    return 0;
}

static int32_t read_until_failure(void *context, uint64_t offset, void *data, uint64_t bytes) {
    channel *c = context;
    if (c->calls_left-- == 0) return -17;
    memcpy(data, c->checkpoint.bytes + offset, bytes);
    return 0;
}

TEST(bank_with_a_doubled_id_is_not_saved) {
    sbk_bank *bank = bank_of(LIST(4, 9, 2, SBK_VACANT));
    sbk_view view;
    assert_ok(api->view(bank, SBK_VIEW_LAYOUT, ~0U, &view, &test_error));
    device_copy(test_device, view.ids + 3, view.ids + 1, sizeof *view.ids); /* as a kernel might */
    channel c = {0};
    sbk_sink sink = sbk_to_callback(write_until_failure, &c);
    assert_refused(api->save(bank, 0, &sink, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "stream id 9 is doubled in the bank, at slots 1 and 3");
    assert_int_equal(c.calls_left, 0);
    api->destroy(bank);
}

TEST(write_callback_may_fail_at_any_call) {
    sbk_bank *bank = bank_of(LIST(4, SBK_VACANT, 2));
    blob right = save_blob(bank, 6), before = memory_of(bank);
    for (int calls = 0;; calls++) {
        channel c = {right, 0, calls};
        sbk_sink sink = sbk_to_callback(write_until_failure, &c);
        sbk_status status = api->save(bank, 6, &sink, NULL, &test_error);
        if (c.calls_left >= 0) {
            assert_ok(status);
            assert_int_equal(c.written, right.size);
            break;
        }
        assert_refused(status, SBK_ERROR_IO, "the write callback returned -17");
        assert_int_equal(test_error.native_code, -17);
        assert_int_equal(c.calls_left, -1);
    }
    assert_same_blob(memory_of(bank), before);
    free(right.bytes);
    api->destroy(bank);
}

TEST(failing_read_leaves_the_bank_as_it_was_or_says_that_it_is_uninitialised) {
    blob saved = checkpoint_of(LIST(1, SBK_VACANT, 0));
    sbk_bank *bank = bank_of(sbk_strided_ids(2, 0, 1));
    int harmless = 0, spoiling = 0;
    for (int calls = 0;; calls++) {
        assert_ok(api->init(bank, NULL, NULL, NULL, &test_error));
        blob before = memory_of(bank);
        channel c = {saved, 0, calls};
        sbk_source source = sbk_from_callback(read_until_failure, &c, saved.size);
        sbk_restore_options options = sbk_restore_from(&source, 1);
        uint64_t step = 0;
        sbk_status status = api->restore(bank, &options, &step, NULL, &test_error);
        assert_int_equal(step, status == SBK_OK ? 40 : 0);
        if (c.calls_left >= 0) {
            assert_ok(status);
            free(before.bytes);
            break;
        }
        assert_refused(status, SBK_ERROR_IO, "checkpoint 0: the read callback returned -17");
        assert_int_equal(test_error.native_code, -17);
        if (strstr(test_error.message, "the bank is now uninitialised")) {
            assert_refused(api->skip(bank, 1, NULL, &test_error), SBK_ERROR_UNINITIALISED, "init");
            free(before.bytes), spoiling++;
        } else {
            assert_same_blob(memory_of(bank), before), harmless++;
            assert_int_equal(spoiling, 0);
        }
    }
    assert_true(harmless > spoiling && spoiling > 0);
    free(saved.bytes);
    api->destroy(bank);
}

TEST(bad_arguments_of_save_are_named) {
    sbk_bank *bank = create_bank(&settings, NULL);
    uint8_t small[100] = {0}, zeros[sizeof small] = {0};
    uint64_t bytes = 0;
    sbk_sink sink = sbk_to_memory(small, sizeof small);
    assert_refused(api->save(NULL, 0, &sink, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "bank is NULL");
    assert_refused(api->save(bank, 0, &sink, NULL, &test_error), SBK_ERROR_UNINITIALISED, "init");
    assert_refused(api->checkpoint_bytes(bank, &bytes, NULL, &test_error), SBK_ERROR_UNINITIALISED,
                   "init");
    assert_ok(api->init(bank, NULL, NULL, NULL, &test_error));
    assert_refused(api->checkpoint_bytes(bank, NULL, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "NULL");
    assert_refused(api->save(bank, 0, NULL, NULL, &test_error), SBK_ERROR_ARGUMENT, "sink is NULL");

    sbk_sink bad[] = {sink,
                      sbk_to_memory(NULL, 999),
                      sbk_to_file(NULL),
                      sbk_to_file(""),
                      sbk_to_callback(NULL, NULL),
                      sink,
                      sink};
    bad[5].medium = 3, bad[6].size = 0;
    const char *const words[] = {"takes 440 bytes, but the capacity is 100",
                                 "memory is NULL",
                                 "path is NULL",
                                 "path is empty",
                                 "write is NULL",
                                 "medium 3",
                                 "size 0"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_refused(api->save(bank, 0, &bad[i], NULL, &test_error), SBK_ERROR_ARGUMENT,
                       words[i]);
        assert_int_equal(api->save(bank, 0, &bad[i], NULL, NULL), SBK_ERROR_ARGUMENT);
    }
    assert_memory_equal(small, zeros, sizeof small);
    api->destroy(bank);
}

TEST(bad_arguments_of_restore_are_named) {
    sbk_bank *bank = bank_of(LIST(1, 2));
    blob saved = checkpoint_of(LIST(1, 2));
    sbk_source good = sbk_from_memory(saved.bytes, saved.size);
    sbk_source sources[] = {sbk_from_file(NULL),
                            sbk_from_file(""),
                            sbk_from_memory(NULL, 9),
                            sbk_from_callback(NULL, NULL, 9),
                            good,
                            good};
    sources[4].medium = 3, sources[5].size = 0;
    sbk_restore_options bad[13];
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        bad[i] = sbk_restore_from(i < COUNT_OF(sources) ? &sources[i] : &good, 1);
    bad[6].sources = NULL, bad[7].source_count = 0, bad[8].source_count = SBK_MAX_SOURCES + 1;
    bad[9].wanted = 4, bad[10].id_count = bad[11].id_count = bad[12].id_count = 3;
    bad[11].wanted = bad[12].wanted = SBK_RESTORE_LISTED_IDS, bad[12].ids = (uint64_t[]){1, 2, 3};
    const char *const words[] = {
        "path is NULL", "path is empty", "memory is NULL",         "read_at is NULL",
        "medium 3",     "size 0",        "sources is NULL",        "source_count is 0",
        "1 to 1048576", "wanted is 4",   "SBK_RESTORE_LISTED_IDS", "ids is NULL",
        "has 2 slots"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_harmless(bank, api->restore(bank, &bad[i], NULL, NULL, &test_error),
                        SBK_ERROR_ARGUMENT, words[i]);
    }
    assert_refused(api->restore(bank, NULL, NULL, NULL, &test_error), SBK_ERROR_ARGUMENT, "NULL");
    assert_refused(restore_blob(NULL, saved), SBK_ERROR_ARGUMENT, "bank is NULL");
    assert_refused(api->inspect(NULL, 0, NULL, NULL, &test_error), SBK_ERROR_ARGUMENT, "NULL");
    free(saved.bytes);
    api->destroy(bank);
}

TEST(bank_of_the_wrong_shape_is_refused) {
    sbk_stream_ids two = sbk_explicit_ids(2, NULL);
    sbk_bank *blank = create_bank(&settings, &two), *strided = ready_bank(&settings, NULL);
    blob saved = checkpoint_of(LIST(1, SBK_VACANT, 2));
    blob top = checkpoint_of(sbk_strided_ids(1, UINT64_MAX, 1));
    assert_refused(restore_blob(blank, saved), SBK_ERROR_UNINITIALISED, "no ids to restore yet");
    assert_refused(restore_blobs(strided, &saved, 1, SBK_RESTORE_SAVED_IDS, NULL),
                   SBK_ERROR_UNSUPPORTED, "only a bank with explicit ids");
    assert_refused(restore_blobs(blank, &saved, 1, SBK_RESTORE_SAVED_SLOTS, NULL),
                   SBK_ERROR_MISMATCH, "a.sbk: 3 slots were saved, but the bank has 2 slots");
    assert_refused(restore_blobs(blank, &top, 1, SBK_RESTORE_SAVED_IDS, NULL), SBK_ERROR_MISMATCH,
                   "a.sbk: holds stream id 2^64-1");
    assert_false(bank_info(blank).is_initialised);
    free(saved.bytes), free(top.bytes);
    api->destroy(blank), api->destroy(strided);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    settings = usual_settings(SBK_XORWOW, 8);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_conflicting_setting_is_named),
        cmocka_unit_test(a_job_with_a_fill_offset_is_sent_back_to_one_rank),
        cmocka_unit_test(custom_parameters_travel_with_their_streams_and_are_never_overridden),
        cmocka_unit_test(custom_sets_that_came_with_their_streams_are_not_overridden_either),
        cmocka_unit_test(adopted_sets_follow_their_streams_to_other_slots),
        cmocka_unit_test(slots_that_were_given_standard_streams_are_custom_no_longer),
        cmocka_unit_test(sobol_has_nothing_to_checkpoint),
        cmocka_unit_test(mixed_steps_and_seeds_are_named),
        cmocka_unit_test(missing_ids_are_named),
        cmocka_unit_test(doubled_ids_are_named_with_both_checkpoints),
        cmocka_unit_test(bank_with_a_doubled_id_is_not_saved),
        cmocka_unit_test(write_callback_may_fail_at_any_call),
        cmocka_unit_test(failing_read_leaves_the_bank_as_it_was_or_says_that_it_is_uninitialised),
        cmocka_unit_test(bad_arguments_of_save_are_named),
        cmocka_unit_test(bad_arguments_of_restore_are_named),
        cmocka_unit_test(bank_of_the_wrong_shape_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
