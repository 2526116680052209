/* Checkpoints that were cut, altered or forged are refused, and the bank stays as it was. */
#include "tests/checkpoint/helpers.h"

static const uint64_t list[] = {12, SBK_VACANT, 10, 11};
#define STRIDED sbk_strided_ids(3, 10, 1)
#define EXPLICIT sbk_explicit_ids(COUNT_OF(list), list)

typedef struct victim {
    blob checkpoint, memory;
    sbk_bank *bank;
} victim;

/* A checkpoint with an unfinished turn, and a bank elsewhere in the same streams. */
static victim make_victim(uint32_t generator, sbk_stream_ids saved, sbk_stream_ids wanted) {
    sbk_settings settings = usual_settings(generator, 64);
    sbk_bank *saver = ready_bank(&settings, &saved), *bank = ready_bank(&settings, &wanted);
    assert_ok(api->skip(saver, 5, NULL, &test_error));
    free(fill_to_host(saver, sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1), 1));
    victim made = {save_blob(saver, 9), memory_of(bank), bank};
    api->destroy(saver);
    return made;
}

static void assert_unharmed(victim v) {
    assert_same_blob(memory_of(v.bank), v.memory);
    assert_ok(restore_blob(v.bank, v.checkpoint));
    free(v.checkpoint.bytes);
    api->destroy(v.bank);
}

TEST(every_truncation_is_refused) {
    FOR_EACH_GENERATOR(generator) {
        for (int is_explicit = 0; is_explicit < 2; is_explicit++) {
            victim v = make_victim(generator, is_explicit ? EXPLICIT : STRIDED, STRIDED);
            for (uint64_t size = 0; size < v.checkpoint.size; size++) {
                blob cut = copy_blob((blob){v.checkpoint.bytes, size});
                assert_refused(restore_blob(v.bank, cut), SBK_ERROR_DAMAGED,
                               size ? "a.sbk: is truncated" : "a.sbk: is empty");
                free(cut.bytes);
            }
            assert_refused(restore_blob(v.bank, (blob){v.checkpoint.bytes, v.checkpoint.size + 1}),
                           SBK_ERROR_DAMAGED, "a.sbk: is too long");
            assert_unharmed(v);
        }
    }
}

static void change_every_byte(victim v, int step) {
    for (uint64_t at = 0; at < v.checkpoint.size; at++) {
        for (int change = 1 + (int)at % step; change < 256; change += step) {
            v.checkpoint.bytes[at] ^= (uint8_t)change;
            bool is_newer = get_number(v.checkpoint.bytes + AT_FORMAT, 4) > 1;
            sbk_status status = is_newer ? SBK_ERROR_VERSION : SBK_ERROR_DAMAGED;
            assert_refused(restore_blob(v.bank, v.checkpoint), status, "a.sbk: ");
            assert_refused(verify_blob(v.checkpoint), status, "checkpoint 0: ");
            v.checkpoint.bytes[at] ^= (uint8_t)change;
        }
    }
    assert_unharmed(v);
}

/* Every value of every byte for one generator on the CPU, and one value of every byte otherwise. */
TEST(every_change_of_one_byte_is_refused) {
    int step = test_device == SBK_DEVICE_CPU ? 1 : 255;
    change_every_byte(make_victim(SBK_PHILOX, STRIDED, STRIDED), step);
    change_every_byte(make_victim(SBK_PHILOX, EXPLICIT, STRIDED), step);
    FOR_EACH_GENERATOR(generator)
    change_every_byte(make_victim(generator, EXPLICIT, EXPLICIT), 255);
}

typedef struct forgery {
    uint64_t at;
    int bytes;
    uint64_t value;
    const char *words;
} forgery;

static void refuse_forgeries(victim v, const forgery *forgeries, size_t count) {
    for (size_t i = 0; i < count; i++) {
        blob forged = copy_blob(v.checkpoint);
        put_number(forged.bytes + forgeries[i].at, forgeries[i].bytes, forgeries[i].value);
        reseal(forged);
        assert_refused(restore_blob(v.bank, forged), SBK_ERROR_DAMAGED, forgeries[i].words);
        assert_refused(verify_blob(forged), SBK_ERROR_DAMAGED, forgeries[i].words);
        free(forged.bytes);
    }
    assert_unharmed(v);
}

TEST(impossible_headers_with_right_checksums_are_refused) {
    const forgery forgeries[] = {
        {0, 1, 'x', "not a Seedbank checkpoint"},
        {AT_FORMAT, 4, 0, "format version"},
        {AT_GENERATOR, 4, SBK_SOBOL32, "settings"},
        {AT_GENERATOR, 4, SBK_PHILOX, "state size"},
        {AT_JOB_STREAMS, 8, 0, "settings"},
        {AT_RANK, 4, 1, "settings"},
        {AT_NAME, 4, 0x4A325B1B, "settings"},
        {AT_NAME, 1, 'A', "settings"},
        {AT_NAME + 63, 1, 'a', "settings"},
        {AT_STATE_WORDS, 4, UINT32_MAX, "state size"},
        {AT_SLOTS, 8, 4, "stream ids"},
        {AT_STREAMS, 8, UINT64_MAX, "stream ids"},
        {AT_FIRST_ID, 8, UINT64_MAX, "stream ids"},
        {AT_LAST_ID, 8, 13, "stream ids"},
        {AT_STRIDE, 8, 0, "stream ids"},
        {AT_STRIDE, 8, (UINT64_C(1) << 63) + 1, "stream ids"},
        {AT_TABLE_HASH, 8, 1, "stream ids"},
        {AT_CHUNK_RECORDS, 4, 0, "chunk size"},
        {AT_CHUNK_RECORDS, 4, MEBIBYTE / 24 + 1, "chunk size"},
        {AT_TURN_OUTPUTS, 4, UINT32_MAX, "header"},
        {AT_NEXT_SLOT, 8, 3, "fill position"},
        {AT_TAG, 4, 0, "fill position"},
        {AT_USED, 4, 0, "fill position"},
        {AT_USED, 4, UINT32_MAX, "fill position"},
        {AT_OUTPUTS, 4, 0, "fill position"},
        {AT_OUTPUTS, 4, UINT32_MAX, "fill position"},
    };
    refuse_forgeries(make_victim(SBK_MRG32K3A, STRIDED, STRIDED), forgeries, COUNT_OF(forgeries));
}

TEST(impossible_explicit_ids_with_right_checksums_are_refused) {
    enum { TABLE = PLAIN_HEADER_BYTES + 16, RANGE = TABLE + 32, RECORDS = RANGE + RANGE_BYTES };
    const forgery forgeries[] = {
        {AT_SLOTS, 8, UINT64_C(1) << 48, "truncated"},
        {AT_SLOTS, 8, (UINT64_C(1) << 61) + 4, "stream ids"},
        {AT_STRIDE, 8, 1, "stream ids"},
        {AT_LAST_ID, 8, SBK_VACANT, "stream ids"},
        {AT_LAST_ID, 8, 11, "stream ids"},
        {AT_LAST_ID, 8, 13, "out of order"},
        {TABLE, 8, SBK_VACANT, "number of ids"},
        {TABLE + 8, 8, 13, "number of ids"},
        {RANGE, 8, 9, "out of order"},
        {RANGE + 8, 8, 11, "out of order"},
        {RECORDS, 8, 9, "out of order"},
        {RECORDS + 16, 8, 10, "out of order"},
        {RECORDS + 32, 8, SBK_VACANT, "out of order"},
    };
    refuse_forgeries(make_victim(SBK_PHILOX, EXPLICIT, STRIDED), forgeries, COUNT_OF(forgeries));

    victim v = make_victim(SBK_PHILOX, EXPLICIT, EXPLICIT);
    blob forged = copy_blob(v.checkpoint);
    put_number(forged.bytes + TABLE, 8, 13);
    reseal(forged);
    assert_refused(verify_blob(forged), SBK_ERROR_DAMAGED, "different ids");
    assert_refused(restore_blobs(v.bank, &forged, 1, SBK_RESTORE_SAVED_IDS, NULL),
                   SBK_ERROR_MISMATCH, "13 is missing");
    free(forged.bytes);
    assert_unharmed(v);
}

TEST(states_that_no_stream_reaches_are_refused) {
    /* Each sets a run of words in the last state. */
    const struct {
        uint32_t generator, word, words, value;
    } forgeries[] = {{SBK_XORWOW, 0, 5, 0},
                     {SBK_MRG32K3A, 0, 3, 0},
                     {SBK_MRG32K3A, 3, 3, 0},
                     {SBK_MRG32K3A, 1, 1, 4294967087U},
                     {SBK_MRG32K3A, 5, 1, 4294944443U},
                     {SBK_MTGP32, 0, 351, 0},
                     {SBK_MTGP32, 351, 1, 1},
                     {SBK_MTGP32, 352, 1, 96},
                     {SBK_MTGP32, 353, 1, 32},
                     {SBK_MTGP32, 363, 1, 2},
                     {SBK_XOSHIRO128, 0, 4, 0}};
    for (size_t i = 0; i < COUNT_OF(forgeries); i++) {
        victim v = make_victim(forgeries[i].generator, i % 2 ? EXPLICIT : STRIDED, STRIDED);
        blob forged = copy_blob(v.checkpoint);
        uint64_t at = forged.size - 8 - 4 * get_number(forged.bytes + AT_STATE_WORDS, 4);
        for (uint64_t word = 0; word < forgeries[i].words; word++) {
            put_number(forged.bytes + at + 4 * (forgeries[i].word + word), 4, forgeries[i].value);
        }
        reseal(forged);
        assert_refused(restore_blob(v.bank, forged), SBK_ERROR_DAMAGED, "id 12 has a state that");
        assert_refused(verify_blob(forged), SBK_ERROR_DAMAGED, "id 12 has a state that");
        free(forged.bytes);
        assert_unharmed(v);
    }
}

TEST(chunks_that_swapped_places_or_files_are_refused) {
    enum { CHUNK = 8 + 8 };
    victim v = make_victim(SBK_PHILOX, STRIDED, STRIDED);
    recipe from = {usual_settings(SBK_PHILOX, 64), 1, STRIDED, 2, 1, made_up_state};
    blob right = write_by_the_docs(&from), swapped = copy_blob(right);
    memcpy(swapped.bytes + PLAIN_HEADER_BYTES, right.bytes + PLAIN_HEADER_BYTES + CHUNK, CHUNK);
    assert_refused(restore_blob(v.bank, swapped), SBK_ERROR_DAMAGED, "byte 240 fails its checksum");
    from.step = 2;
    blob later = write_by_the_docs(&from);
    memcpy(later.bytes, right.bytes, PLAIN_HEADER_BYTES + CHUNK);
    assert_refused(restore_blob(v.bank, later), SBK_ERROR_DAMAGED, "byte 256 fails its checksum");
    free_blobs((blob[]){right, swapped, later}, 3);
    assert_unharmed(v);
}

TEST(newer_versions_are_refused_by_name) {
    victim v = make_victim(SBK_XORWOW, STRIDED, STRIDED);
    blob newer = copy_blob(v.checkpoint);
    put_number(newer.bytes + AT_NUMBERS, 4, 2);
    reseal(newer);
    assert_refused(restore_blob(v.bank, newer), SBK_ERROR_VERSION, "a.sbk: has numbers version 2");
    assert_ok(verify_blob(newer));
    put_number(newer.bytes + AT_FORMAT, 4, 2);
    assert_refused(restore_blob(v.bank, newer), SBK_ERROR_VERSION, "a.sbk: has the newer format 2");
    free(newer.bytes);
    assert_unharmed(v);
}

TEST(unknown_content_is_newer_if_its_checksum_is_right) {
    const forgery additions[] = {
        {AT_GENERATOR, 4, SBK_GENERATOR_COUNT, "has generator number"},
        {AT_GENERATOR, 4, UINT32_MAX, "has generator number 4294967295, which this plugin"},
        {AT_MODE, 4, 9, "has mode number 9"},
        {AT_ID_KIND, 4, 2, "has kind of ids number 2"}};
    victim v = make_victim(SBK_XORWOW, STRIDED, STRIDED);
    for (size_t i = 0; i < COUNT_OF(additions); i++) {
        blob newer = copy_blob(v.checkpoint);
        put_number(newer.bytes + additions[i].at, additions[i].bytes, additions[i].value);
        assert_refused(restore_blob(v.bank, newer), SBK_ERROR_DAMAGED, "fails its checksum");
        reseal(newer);
        assert_refused(restore_blob(v.bank, newer), SBK_ERROR_VERSION, additions[i].words);
        assert_refused(verify_blob(newer), SBK_ERROR_VERSION, "use a newer plugin");
        free(newer.bytes);
    }
    blob newer = copy_blob(v.checkpoint);
    put_number(newer.bytes + AT_NUMBERS, 4, 2);
    put_number(newer.bytes + AT_STATE_WORDS, 4, 7);
    reseal(newer);
    assert_refused(restore_blob(v.bank, newer), SBK_ERROR_VERSION, "has numbers version 2");
    free(newer.bytes);
    assert_unharmed(v);
}

/* A fill of any other distribution drops an unfinished turn, so it need not be understood. */
TEST(unfinished_turn_of_an_unknown_distribution_is_dropped_like_any_other) {
    FOR_EACH_GENERATOR(generator) {
        victim v = make_victim(generator, STRIDED, STRIDED);
        blob newer = copy_blob(v.checkpoint);
        assert_int_not_equal(get_number(newer.bytes + AT_TAG, 4), 0);
        put_number(newer.bytes + AT_TAG, 4, 1 + 4 * 1000 + SBK_F32);
        reseal(newer);
        assert_ok(restore_blob(v.bank, newer));
        blob after_newer = filled(v.bank, sbk_dist_bits(SBK_U32), 1000);
        assert_ok(restore_blob(v.bank, v.checkpoint));
        assert_same_blob(after_newer, filled(v.bank, sbk_dist_bits(SBK_U32), 1000));
        free_blobs((blob[]){newer, v.checkpoint, v.memory}, 3);
        api->destroy(v.bank);
    }
}

TEST(huge_claim_is_refused_before_anything_is_allocated_for_it) {
    victim v = make_victim(SBK_PHILOX, EXPLICIT, EXPLICIT);
    sbk_settings settings = usual_settings(SBK_PHILOX, 64);
    counting_checkpoint huge = make_counting(&settings, 0, UINT64_C(1) << 48);
    assert_refused(restore_blob(v.bank, (blob){huge.header, sizeof huge.header}), SBK_ERROR_DAMAGED,
                   "truncated");
    sbk_source source = sbk_from_callback(read_counting, &huge, huge.size);
    sbk_restore_options options = sbk_restore_from(&source, 1);
    options.wanted = SBK_RESTORE_SAVED_IDS;
    assert_refused(api->restore(v.bank, &options, NULL, NULL, &test_error), SBK_ERROR_MISMATCH,
                   "281474976710656 streams were saved, but the bank has 4 slots");
    assert_unharmed(v);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_truncation_is_refused),
        cmocka_unit_test(every_change_of_one_byte_is_refused),
        cmocka_unit_test(impossible_headers_with_right_checksums_are_refused),
        cmocka_unit_test(impossible_explicit_ids_with_right_checksums_are_refused),
        cmocka_unit_test(states_that_no_stream_reaches_are_refused),
        cmocka_unit_test(chunks_that_swapped_places_or_files_are_refused),
        cmocka_unit_test(newer_versions_are_refused_by_name),
        cmocka_unit_test(unknown_content_is_newer_if_its_checksum_is_right),
        cmocka_unit_test(unfinished_turn_of_an_unknown_distribution_is_dropped_like_any_other),
        cmocka_unit_test(huge_claim_is_refused_before_anything_is_allocated_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
