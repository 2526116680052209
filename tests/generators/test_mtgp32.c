/* What is particular to MTGP32 in the table: its numbers, its jumps and its parameter sets. */
#include "tests/bank/cases.h"

#include <math.h>
#include <seedbank/mtgp32.h>
#include <stdlib.h>
#include <string.h>

#define WORDS sbk_dist_bits(SBK_U32)

/* The shortest skip that is a jump; anything less is stepped over. */
#define JUMP (UINT64_C(1) << 20)

typedef struct record {
    uint64_t id;
    sbk_mtgp32_state state;
} record;

static sbk_bank *mtgp_bank(uint64_t first_stream, uint64_t streams) {
    sbk_settings settings = test_settings(SBK_MTGP32, SBK_MODE_PORTABLE, 42, streams);
    settings.first_stream = first_stream;
    return ready_bank(&settings, NULL);
}

static record *records_of(sbk_bank *bank) {
    sbk_bank_info info = bank_info(bank);
    assert_int_equal(info.record_bytes, sizeof(record));
    record *records = host_alloc(info.slots * sizeof(record));
    assert_ok(api->gather(bank, NULL, info.slots, records, SBK_MOVE_HOST, NULL, &test_error));
    return records;
}

static void assert_same_states_and_destroy(sbk_bank *a, sbk_bank *b) {
    assert_same_and_free(records_of(a), records_of(b), bank_info(a).slots * sizeof(record));
    api->destroy(a);
    api->destroy(b);
}

/* Their periods are unknown, which a jump does not mind. The first two have the extreme positions.
 */
static void invent_sets(sbk_mtgp32_parameters *sets, size_t count, uint64_t chooser) {
    for (size_t i = 0; i < count; i++) {
        sets[i].position = i == 0 ? 2 : i == 1 ? 95 : 2 + (uint32_t)(next_case(&chooser) % 94);
        sets[i].shift1 = 1 + (uint32_t)(next_case(&chooser) % 31);
        sets[i].shift2 = 1 + (uint32_t)(next_case(&chooser) % 31);
        for (int k = 0; k < 4; k++) {
            sets[i].recursion[k] = (uint32_t)next_case(&chooser);
            sets[i].tempering[k] = (uint32_t)next_case(&chooser);
        }
    }
}

static void set_sets(sbk_bank *bank, const sbk_mtgp32_parameters *sets) {
    assert_ok(api->set_mtgp32_parameters(bank, sets, bank_info(bank).slots, NULL, &test_error));
}

static void assert_has_sets(sbk_bank *bank, const sbk_mtgp32_parameters *expected) {
    uint64_t count = bank_info(bank).slots;
    sbk_mtgp32_parameters *sets = host_alloc(count * sizeof *sets);
    assert_ok(api->get_mtgp32_parameters(bank, sets, count, NULL, &test_error));
    assert_memory_equal(sets, expected, count * sizeof *sets);
    free(sets);
}

static void streams_are_the_known_answers(void **state) {
    (void)state;
    static const uint64_t answers[][7] = {
#include "tests/generators/mtgp32_answers.inc"
    };
    for (size_t i = 0; i < 2 * COUNT_OF(answers); i++) {
        const uint64_t *seed = answers[i / 2], *id = seed + 1, *offset = seed + 2;
        sbk_settings settings = test_settings(SBK_MTGP32, SBK_MODE_PORTABLE, *seed, 1);
        settings.offset = *offset;
        sbk_stream_ids ids = i % 2 ? sbk_explicit_ids(1, id) : sbk_strided_ids(1, *id, 1);
        sbk_bank *bank = ready_bank(&settings, &ids);
        uint32_t *words = draw_to_host(bank, WORDS, 4);
        for (int k = 0; k < 4; k++) assert_int_equal(words[k], answers[i / 2][3 + k]);
        free(words);
        api->destroy(bank);
    }
}

static void assert_jump_equals_steps(sbk_bank *jumper, uint64_t words) {
    sbk_bank *stepper = NULL;
    assert_ok(api->clone(jumper, &stepper, NULL, &test_error));
    assert_ok(api->skip(jumper, words, NULL, &test_error));
    assert_ok(api->skip(stepper, JUMP - 1, NULL, &test_error));
    assert_ok(api->skip(stepper, words - (JUMP - 1), NULL, &test_error));
    assert_same_states_and_destroy(jumper, stepper);
}

static void a_jump_equals_steps_for_every_standard_set(void **state) {
    (void)state;
    assert_jump_equals_steps(mtgp_bank(0, SBK_MTGP32_STANDARD_SETS), JUMP + 12345);
}

static void a_jump_equals_steps_for_any_own_set(void **state) {
    (void)state;
    sbk_mtgp32_parameters sets[24];
    invent_sets(sets, COUNT_OF(sets), 1);
    sbk_bank *bank = mtgp_bank(0, COUNT_OF(sets));
    set_sets(bank, sets);
    assert_jump_equals_steps(bank, JUMP + 54321);
}

static void offsets_and_skips_add_up_past_64_bits(void **state) {
    (void)state;
    sbk_settings settings = test_settings(SBK_MTGP32, SBK_MODE_PORTABLE, 42, 2);
    settings.offset = UINT64_MAX, settings.fill_offset = UINT64_C(1) << 63;
    sbk_bank *skipped = mtgp_bank(0, 2);
    assert_ok(api->skip(skipped, UINT64_C(3) << 62, NULL, &test_error));
    assert_ok(api->skip(skipped, (UINT64_C(2) << 62) - 1, NULL, &test_error));
    assert_same_states_and_destroy(ready_bank(&settings, NULL), skipped);
}

static void sets_read_back_as_given_and_outlast_init(void **state) {
    (void)state;
    static sbk_mtgp32_parameters sets[600];
    sbk_settings settings = test_settings(SBK_MTGP32, SBK_MODE_PORTABLE, 1, COUNT_OF(sets));
    sbk_bank *bank = create_bank(&settings, NULL);
    for (uint64_t replacement = 0; replacement < 2; replacement++) {
        invent_sets(sets, COUNT_OF(sets), replacement);
        set_sets(bank, sets);
        assert_has_sets(bank, sets);
        assert_ok(api->init(bank, NULL, NULL, NULL, &test_error));
        assert_has_sets(bank, sets);
    }
    api->destroy(bank);
}

static void a_state_given_its_set_afterwards_goes_on_as_the_original(void **state) {
    (void)state;
    sbk_mtgp32_parameters sets[3], others[3];
    sbk_bank *original = mtgp_bank(198, 3), *copy = NULL;
    free(draw_to_host(original, WORDS, 777));
    assert_ok(api->get_mtgp32_parameters(original, sets, 3, NULL, &test_error));
    assert_ok(api->clone(original, &copy, NULL, &test_error));
    invent_sets(others, 3, 2);
    set_sets(copy, others);
    set_sets(copy, sets);
    assert_same_streams(original, copy);

    set_sets(copy, others);
    uint32_t *a = draw_to_host(original, WORDS, 10), *b = draw_to_host(copy, WORDS, 10);
    assert_memory_not_equal(a, b, 30 * sizeof *a);
    free(a), free(b);
    api->destroy(original);
    api->destroy(copy);
}

static void own_sets_travel_in_checkpoints(void **state) {
    (void)state;
    static char bytes[1 << 15];
    sbk_mtgp32_parameters sets[3];
    invent_sets(sets, 3, 3);
    sbk_bank *saved = mtgp_bank(0, 3), *restored = mtgp_bank(0, 3);
    set_sets(saved, sets);
    free(fill_to_host(saved, WORDS, 1000));
    uint64_t length = 0;
    sbk_sink sink = sbk_to_memory(bytes, sizeof bytes);
    assert_ok(api->checkpoint_bytes(saved, &length, NULL, &test_error));
    assert_ok(api->save(saved, 1, &sink, NULL, &test_error));
    sbk_source source = sbk_from_memory(bytes, length);
    sbk_restore_options options = sbk_restore_from(&source, 1);
    assert_ok(api->restore(restored, &options, NULL, NULL, &test_error));
    assert_has_sets(restored, sets);
    assert_same_streams(saved, restored);
    assert_ok(api->init(restored, NULL, NULL, NULL, &test_error));
    assert_has_sets(restored, sets);
    api->destroy(saved);
    api->destroy(restored);
}

static void unusable_sets_are_refused_and_change_nothing(void **state) {
    (void)state;
    static const uint32_t unusable[][3] = {{1, 5, 5},  {96, 5, 5}, {9, 0, 5},
                                           {9, 32, 5}, {9, 5, 0},  {9, 5, 32}};
    sbk_mtgp32_parameters sets[2];
    invent_sets(sets, 2, 4);
    sbk_bank *bank = mtgp_bank(0, 2);
    sbk_error *e = &test_error;
    for (size_t i = 0; i < COUNT_OF(unusable); i++) {
        sets[1].position = unusable[i][0];
        sets[1].shift1 = unusable[i][1], sets[1].shift2 = unusable[i][2];
        assert_refused(api->set_mtgp32_parameters(bank, sets, 2, NULL, e), SBK_ERROR_ARGUMENT,
                       "sets[1] has position");
    }
    assert_refused(api->set_mtgp32_parameters(bank, sets, 1, NULL, e), SBK_ERROR_ARGUMENT,
                   "has 2 slots");
    assert_refused(api->get_mtgp32_parameters(bank, NULL, 2, NULL, e), SBK_ERROR_ARGUMENT,
                   "sets is NULL");
    assert_same_states_and_destroy(bank, mtgp_bank(0, 2));

    for (uint32_t g = SBK_MRG32K3A; g <= SBK_MTGP32; g++) {
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 1, 2);
        bank = create_bank(&settings, NULL);
        assert_refused(api->get_mtgp32_parameters(bank, sets, 2, NULL, e),
                       g == SBK_MTGP32 ? SBK_ERROR_UNINITIALISED : SBK_ERROR_UNSUPPORTED,
                       g == SBK_MTGP32 ? "init" : "only mtgp32");
        api->destroy(bank);
    }
}

/* Streams 200 apart share a parameter set, and so are the likeliest to be related. */
static void pairs_of_words_are_uniform_along_and_across_streams(void **state) {
    (void)state;
    enum { STREAMS = 400, ROWS = 1000, CELLS = 1024 };
    sbk_bank *bank = mtgp_bank(0, STREAMS);
    uint32_t *words = draw_to_host(bank, WORDS, ROWS);
    for (size_t gap = 200; gap <= STREAMS; gap += 200) {
        for (int shift = 0; shift <= 27; shift += 9) {
            double seen[CELLS] = {0}, expected = STREAMS * ROWS / 2.0 / CELLS, chi_square = 0;
            for (size_t i = 0; i < (size_t)STREAMS * ROWS; i++) {
                if (i / gap % 2 == 0)
                    seen[(words[i] >> shift & 31) * 32 + (words[i + gap] >> shift & 31)]++;
            }
            for (int c = 0; c < CELLS; c++) chi_square += pow(seen[c] - expected, 2) / expected;
            assert_true(fabs(chi_square - (CELLS - 1)) < 4 * sqrt(2 * (CELLS - 1)));
        }
    }
    free(words);
    api->destroy(bank);
}

static void any_scattered_bytes_keep_calls_in_bounds(void **state) {
    (void)state;
    static record records[4];
    uint64_t chooser = 5, ids[] = {0, 1, 2, 3};
    unsigned char *bytes = (unsigned char *)records;
    for (size_t i = 0; i < 2 * sizeof(record); i++) bytes[i] = (unsigned char)next_case(&chooser);
    memset(&records[2].state, 0xFF, sizeof records[2].state);
    records[3].id = 3;
    sbk_settings settings = test_settings(SBK_MTGP32, SBK_MODE_PORTABLE, 1, 0);
    sbk_stream_ids list = sbk_explicit_ids(4, ids);
    sbk_bank *bank = ready_bank(&settings, &list);
    /* From the host, they would be refused. */
    void *on_device = device_clone(test_device, records, sizeof records);
    assert_ok(api->scatter(bank, NULL, 4, on_device, 0, NULL, &test_error));
    device_free(test_device, on_device);
    assert_ok(api->skip(bank, JUMP, NULL, &test_error));
    free(draw_to_host(bank, WORDS, 2 * JUMP));
    /* The last state gives only zeros, which this sampler rejects for ever. */
    free(fill_to_host(bank, sbk_dist_below(SBK_U32, 3), 1000));
    assert_ok(api->init(bank, NULL, NULL, NULL, &test_error));
    api->destroy(bank);
}

static void a_wide_draw_passes_over_vacant_slots(void **state) {
    (void)state;
    enum { SLOTS = 70, ROWS = 300 };
    uint64_t ids[SLOTS];
    for (uint64_t i = 0; i < SLOTS; i++) ids[i] = i % 3 ? i : SBK_VACANT;
    sbk_settings settings = test_settings(SBK_MTGP32, SBK_MODE_PORTABLE, 42, 0);
    sbk_stream_ids list = sbk_explicit_ids(SLOTS, ids);
    sbk_bank *sparse = ready_bank(&settings, &list), *full = mtgp_bank(0, SLOTS);
    for (int call = 0; call < 2; call++) {
        uint32_t *some = draw_to_host(sparse, WORDS, ROWS), *all = draw_to_host(full, WORDS, ROWS);
        for (size_t i = 0; i < (size_t)SLOTS * ROWS; i++)
            assert_int_equal(some[i], i % SLOTS % 3 ? all[i] : UNWRITTEN * 0x01010101U);
        free(some), free(all);
    }
    api->destroy(sparse);
    api->destroy(full);
}

static void cpu_threads_give_the_same_bits(void **state) {
    (void)state;
    enum { SLOTS = 7, ROWS = 150001 };
    sbk_settings settings = test_settings(SBK_MTGP32, SBK_MODE_PORTABLE, 42, SLOTS);
    settings.offset = JUMP;
    sbk_bank *plain = ready_bank(&settings, NULL);
    settings.device = SBK_DEVICE_CPU, settings.threads = 3;
    sbk_bank *threaded = ready_bank(&settings, NULL);
    for (int call = 0; call < 3; call++) {
        uint64_t values = (uint64_t)SLOTS * ROWS, count = call == 1 ? ROWS : values;
        assert_same_and_free(write_to_host(plain, WORDS, count, call != 1, 0),
                             write_to_host(threaded, WORDS, count, call != 1, 0), 4 * values);
    }
    assert_same_states_and_destroy(plain, threaded);
}

static void assert_devices_agree(array_case c, uint64_t slots, uint64_t per_slot) {
    sbk_settings settings = test_settings(SBK_MTGP32, c.mode, 7, slots);
    settings.fill_offset = 300;
    sbk_bank *gpu = ready_bank(&settings, NULL);
    settings.device = SBK_DEVICE_CPU;
    sbk_bank *cpu = ready_bank(&settings, NULL);
    uint64_t count = slots * per_slot;
    size_t bytes = count * type_bytes(c.distribution.type);
    for (int call = 0; call < 2; call++) {
        assert_same_and_free(fill_to_host(gpu, c.distribution, count),
                             fill_to_host(cpu, c.distribution, count), bytes);
    }
    assert_same_and_free(draw_to_host(gpu, c.distribution, per_slot),
                         draw_to_host(cpu, c.distribution, per_slot), bytes);
    assert_same_states_and_destroy(gpu, cpu);
}

/* The long calls are cut into stretches on a GPU. */
static void cpu_and_gpu_agree(void **state) {
    (void)state;
    for (size_t i = 0; i < ARRAY_CASE_COUNT; i++) {
        array_case c = array_case_at(i, NULL);
        if (c.mode != SBK_MODE_PORTABLE || c.distribution.kind == SBK_DIST_TABLE) continue;
        assert_devices_agree(c, 5, count_for(c, 9001));
        assert_devices_agree(c, 67, count_for(c, 701));
        assert_devices_agree(c, 199, count_for(c, 1001));
        if (c.words != 0) assert_devices_agree(c, 1 + i % 2, JUMP * c.values / c.words + 70001);
    }
    assert_devices_agree(array_case_at(0, NULL), 64, JUMP + 1001);
    assert_devices_agree(array_case_at(0, NULL), 3000, 301);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(streams_are_the_known_answers),
        cmocka_unit_test(a_jump_equals_steps_for_every_standard_set),
        cmocka_unit_test(a_jump_equals_steps_for_any_own_set),
        cmocka_unit_test(offsets_and_skips_add_up_past_64_bits),
        cmocka_unit_test(sets_read_back_as_given_and_outlast_init),
        cmocka_unit_test(a_state_given_its_set_afterwards_goes_on_as_the_original),
        cmocka_unit_test(own_sets_travel_in_checkpoints),
        cmocka_unit_test(unusable_sets_are_refused_and_change_nothing),
        cmocka_unit_test(pairs_of_words_are_uniform_along_and_across_streams),
        cmocka_unit_test(any_scattered_bytes_keep_calls_in_bounds),
        cmocka_unit_test(a_wide_draw_passes_over_vacant_slots),
        cmocka_unit_test(cpu_threads_give_the_same_bits),
    };
    const struct CMUnitTest with_gpu[] = {cmocka_unit_test(cpu_and_gpu_agree)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    if (test_device == SBK_DEVICE_CUDA) failures += cmocka_run_group_tests(with_gpu, NULL, NULL);
    return failures;
}
