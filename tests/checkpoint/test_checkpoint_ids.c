/* Any ids from any checkpoints, against checkpoints that are written from the documented format. */
#include "tests/checkpoint/helpers.h"

static recipe recipe_for(uint32_t generator, sbk_stream_ids ids, uint32_t chunk_records) {
    uint32_t state_words = generator == SBK_PHILOX ? 2 : generator == SBK_XOSHIRO128 ? 4 : 6;
    return (recipe){
        usual_settings(generator, 9), 77, ids, state_words, chunk_records, made_up_state};
}

static blob made_up(uint32_t generator, sbk_stream_ids ids, uint32_t chunk_records) {
    recipe from = recipe_for(generator, ids, chunk_records);
    return write_by_the_docs(&from);
}

static void assert_holds(sbk_bank *bank, const sbk_stream_ids *ids) {
    sbk_bank_info info = bank_info(bank);
    blob records = records_of(bank);
    for (uint64_t slot = 0; slot < info.slots; slot++) {
        const uint8_t *record = records.bytes + slot * info.record_bytes;
        uint64_t id = slot < ids->slots ? id_in_slot(ids, slot) : SBK_VACANT;
        assert_int_equal(get_number(record, 8), id);
        bool is_vacant = id == SBK_VACANT && ids->kind == SBK_IDS_EXPLICIT;
        for (size_t word = 0; !is_vacant && word < info.record_bytes / 4 - 2; word++) {
            assert_int_equal(get_number(record + 8 + 4 * word, 4),
                             made_up_state(id, (uint32_t)word));
        }
    }
    free(records.bytes);
}

/* Random ids of `bits` bits below a shared prefix, all different, with vacant slots among them. */
static sbk_stream_ids scattered_ids(uint64_t slots, int bits, uint64_t *cases) {
    uint64_t *list = host_alloc(slots * sizeof *list), mask = UINT64_MAX >> (64 - bits);
    uint64_t prefix = next_case(cases) & ~mask, odd = next_case(cases) | 1;
    for (uint64_t i = 0; i < slots; i++) {
        list[i] = next_case(cases) % 9 == 0 ? SBK_VACANT : prefix | (i * odd & mask);
    }
    return sbk_explicit_ids(slots, list);
}

TEST(save_writes_the_documented_bytes) {
    uint64_t cases = 1;
    const sbk_stream_ids shapes[] = {
        sbk_strided_ids(0, 4, 2),          sbk_strided_ids(3, UINT64_MAX - 14, 7),
        sbk_strided_ids(131072, 0, 1),     sbk_strided_ids(131073, 5, 3),
        scattered_ids(0, 64, &cases),      scattered_ids(40, 64, &cases),
        scattered_ids(3000, 12, &cases),   scattered_ids(3000, 33, &cases),
        scattered_ids(140000, 64, &cases), sbk_explicit_ids(1, (uint64_t[]){SBK_VACANT})};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        recipe from = recipe_for(i % 2 ? SBK_XORWOW : SBK_PHILOX, shapes[i], 0);
        from.settings.run = 3, from.settings.offset = 4, from.settings.first_stream = 5;
        from.settings.rank = 1, from.settings.ranks = 2, from.settings.mode = SBK_MODE_CURAND;
        memcpy(from.settings.name, "walls", 6);
        blob documented = write_by_the_docs(&from);
        assert_ok(verify_blob(documented));

        sbk_bank *bank = create_bank(&from.settings, &shapes[i]);
        uint32_t wanted = shapes[i].list ? SBK_RESTORE_SAVED_SLOTS : SBK_RESTORE_BANK_IDS;
        assert_ok(restore_blobs(bank, &documented, 1, wanted, NULL));
        assert_holds(bank, &shapes[i]);
        assert_same_blob(save_blob(bank, from.step), documented);
        api->destroy(bank);
    }
    for (size_t i = 4; i < 9; i++) free((void *)shapes[i].list);
}

TEST(unfinished_turn_lies_where_the_docs_say) {
    sbk_settings settings = usual_settings(SBK_PHILOX, 3);
    sbk_bank *bank = ready_bank(&settings, NULL), *twin = ready_bank(&settings, NULL);
    free(fill_to_host(bank, sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1), 7));
    uint32_t *words = fill_to_host(twin, sbk_dist_bits(SBK_U32), 8);
    blob saved = save_blob(bank, 0), sealed = copy_blob(saved);
    assert_int_equal(get_number(saved.bytes + AT_NEXT_SLOT, 8), 2);
    assert_int_equal(get_number(saved.bytes + AT_TAG, 4), 1 + 4 * SBK_DIST_NORMAL + SBK_F32);
    assert_int_equal(get_number(saved.bytes + AT_USED, 4), 3);
    assert_int_equal(get_number(saved.bytes + AT_TURN_OUTPUTS, 4), 4);
    assert_memory_equal(saved.bytes + AT_OUTPUTS, words + 4, 16);
    const uint64_t positions[] = {4, 4, 0};
    assert_memory_equal(saved.bytes + PLAIN_HEADER_BYTES + 16, positions, sizeof positions);
    reseal(sealed);
    assert_same_blob(saved, sealed);
    free(words);
    api->destroy(bank), api->destroy(twin);
}

TEST(inspect_reports_what_was_saved) {
    const uint64_t list[] = {9, SBK_VACANT, 4};
    const sbk_stream_ids kinds[] = {sbk_strided_ids(3, 8, 5), sbk_explicit_ids(3, list)};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        sbk_settings given = usual_settings(SBK_XORWOW, 30), reported = sbk_default_settings();
        given.run = 2, given.offset = 3, given.first_stream = 4, given.rank = 1, given.ranks = 7;
        given.threads = 3;
        memcpy(given.name, "ions", 5);
        blob saved = saved_after(&given, &kinds[i], 1, UINT64_MAX);
        sbk_source source = sbk_from_memory(saved.bytes, saved.size);
        sbk_checkpoint_info info = sbk_default_checkpoint_info();
        assert_ok(api->inspect(&source, 0, &info, &reported, &test_error));
        sbk_checkpoint_info right = {sizeof right,    1,          1,     kinds[i].kind,
                                     UINT64_MAX,      saved.size, 3 - i, kinds[i].first,
                                     kinds[i].stride, 3,          0,     0};
        assert_memory_equal(&info, &right, sizeof info);
        given.device = SBK_DEVICE_AUTO, given.threads = 1;
        assert_memory_equal(&reported, &given, sizeof given);
        free(saved.bytes);
    }
}

enum { UNIVERSE = 240, MOST_SOURCES = 6 };

typedef struct job {
    uint64_t base, spacing; /* stream i of the universe has the id base + i * spacing */
    size_t sources;
    sbk_stream_ids ids[MOST_SOURCES];
    uint64_t lists[MOST_SOURCES][2 * UNIVERSE];
} job;

static sbk_stream_ids progression(const job *j, uint64_t first, uint64_t end, uint64_t stride) {
    uint64_t count = first < end ? (end - first + stride - 1) / stride : 0;
    return sbk_strided_ids(count, j->base + first * j->spacing, stride * j->spacing);
}

static sbk_stream_ids shuffled_with_gaps(sbk_stream_ids ids, uint64_t *list, uint64_t *cases) {
    uint64_t slots = ids.slots + next_case(cases) % 4;
    for (uint64_t i = 0; i < slots; i++) list[i] = i < ids.slots ? id_in_slot(&ids, i) : SBK_VACANT;
    shuffle(list, slots, cases);
    return sbk_explicit_ids(slots, list);
}

/* Shares the universe out in blocks, in rotation or at random. */
static void deal(job *j, uint64_t *cases) {
    j->sources = 1 + next_case(cases) % MOST_SOURCES;
    j->spacing = next_case(cases) % 2 ? 1 : 1 + (next_case(cases) >> 10);
    j->base = next_case(cases) % 2 ? 0 : UINT64_MAX - UNIVERSE * j->spacing;
    uint64_t way = next_case(cases) % 3, everyone[2 * UNIVERSE];
    sbk_stream_ids all = shuffled_with_gaps(progression(j, 0, UNIVERSE, 1), everyone, cases);
    for (size_t s = 0; s < j->sources; s++) {
        uint64_t total = way == 2 ? all.slots : UNIVERSE;
        uint64_t begin = total * s / j->sources, end = total * (s + 1) / j->sources;
        j->ids[s] = way == 0   ? progression(j, begin, end, 1)
                    : way == 1 ? progression(j, s, UNIVERSE, j->sources)
                               : sbk_explicit_ids(end - begin, everyone + begin);
        if (way == 2 || next_case(cases) % 3 == 0)
            j->ids[s] = shuffled_with_gaps(j->ids[s], j->lists[s], cases);
    }
}

static sbk_stream_ids choose_wanted(const job *j, uint32_t way, uint64_t *list, uint64_t *cases) {
    if (way >= SBK_RESTORE_SAVED_IDS) {
        uint64_t count = 0;
        for (size_t s = 0; s < j->sources; s++) {
            for (uint64_t slot = 0; slot < j->ids[s].slots; slot++) {
                list[count] = id_in_slot(&j->ids[s], slot);
                count += list[count] != SBK_VACANT || way == SBK_RESTORE_SAVED_SLOTS;
            }
        }
        return sbk_explicit_ids(count, list);
    }
    uint64_t first = next_case(cases) % (UNIVERSE / 2), end = UNIVERSE - next_case(cases) % 150;
    sbk_stream_ids ids = progression(j, first, end, 1 + next_case(cases) % 7);
    if (way == SBK_RESTORE_BANK_IDS && next_case(cases) % 3 != 0) return ids;
    ids = shuffled_with_gaps(progression(j, first, end, 1), list, cases);
    ids.slots >>= next_case(cases) % 5;
    return ids;
}

TEST(any_ids_come_from_any_checkpoints) {
    uint64_t cases = 2, list[2 * UNIVERSE];
    for (int round = 0; round < 400; round++) {
        static job j;
        deal(&j, &cases);
        uint32_t generator = (uint32_t[]){SBK_PHILOX, SBK_XORWOW, SBK_XOSHIRO128}[round % 3];
        blob saved[MOST_SOURCES] = {0};
        for (size_t s = 0; s < j.sources; s++) {
            saved[s] = made_up(generator, j.ids[s], 1 + (uint32_t)(next_case(&cases) % 40));
        }
        uint32_t way = next_case(&cases) % 2 ? SBK_RESTORE_BANK_IDS : next_case(&cases) % 4;
        sbk_stream_ids wanted = choose_wanted(&j, way, list, &cases);
        sbk_stream_ids roomy = sbk_explicit_ids(wanted.slots + next_case(&cases) % 3, NULL);
        sbk_settings settings = usual_settings(generator, 9);
        sbk_bank *bank = wanted.list && !way ? ready_bank(&settings, &wanted)
                                             : create_bank(&settings, way ? &roomy : &wanted);
        assert_ok(restore_blobs(bank, saved, j.sources, way,
                                way == SBK_RESTORE_LISTED_IDS ? &wanted : NULL));
        assert_holds(bank, &wanted);
        free_blobs(saved, j.sources);
        api->destroy(bank);
    }
}

typedef struct meter {
    blob checkpoint;
    uint64_t bytes;
} meter;

static int32_t read_metered(void *context, uint64_t offset, void *data, uint64_t bytes) {
    meter *m = context;
    assert_true(bytes != 0 && offset + bytes <= m->checkpoint.size);
    memcpy(data, m->checkpoint.bytes + offset, bytes);
    m->bytes += bytes;
    return 0;
}

static uint64_t bytes_read_for(sbk_stream_ids wanted, blob checkpoint, blob beside) {
    meter m = {checkpoint, 0};
    sbk_source sources[] = {sbk_from_callback(read_metered, &m, checkpoint.size),
                            sbk_from_memory(beside.bytes, beside.size)};
    sbk_restore_options options = sbk_restore_from(sources, 2);
    sbk_settings settings = usual_settings(SBK_PHILOX, 9);
    sbk_bank *bank = ready_bank(&settings, &wanted);
    assert_ok(api->restore(bank, &options, NULL, NULL, &test_error));
    assert_holds(bank, &wanted);
    api->destroy(bank);
    return m.bytes;
}

TEST(only_the_chunks_that_are_needed_are_read) {
    enum { COUNT = 100000, RECORDS = 1000, HEADERS = 8000 };
    uint64_t cases = 3, *list = host_alloc((COUNT + 4) * sizeof *list);
    sbk_stream_ids evens = sbk_strided_ids(COUNT, 0, 2), odds = sbk_strided_ids(COUNT, 1, 2);
    blob strided = made_up(SBK_PHILOX, evens, RECORDS), beside = made_up(SBK_PHILOX, odds, RECORDS);
    blob shuffled = made_up(SBK_PHILOX, shuffled_with_gaps(evens, list, &cases), RECORDS);
    sbk_stream_ids two = sbk_explicit_ids(2, (uint64_t[]){190000, 4444});

    /* Each needed chunk is read once to verify it and once to apply it. */
    assert_in_range(bytes_read_for(two, strided, beside), 4 * 8 * RECORDS,
                    4 * 8 * RECORDS + HEADERS);
    assert_in_range(bytes_read_for(two, shuffled, beside), 4 * 16 * RECORDS,
                    4 * 16 * RECORDS + HEADERS);
    assert_in_range(bytes_read_for(sbk_strided_ids(2000, 50000, 1), strided, beside),
                    2 * 8 * RECORDS, 2 * 8 * RECORDS + HEADERS);
    assert_in_range(bytes_read_for(odds, strided, beside), 1, HEADERS);
    assert_in_range(bytes_read_for(sbk_explicit_ids(2, (uint64_t[]){3, 5001}), strided, beside), 1,
                    HEADERS);
    free(list), free_blobs((blob[]){strided, shuffled, beside}, 3);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(save_writes_the_documented_bytes),
        cmocka_unit_test(unfinished_turn_lies_where_the_docs_say),
        cmocka_unit_test(inspect_reports_what_was_saved),
        cmocka_unit_test(any_ids_come_from_any_checkpoints),
        cmocka_unit_test(only_the_chunks_that_are_needed_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
