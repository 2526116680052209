/* Gather and scatter. */
#include "tests/bank/cases.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* Moves slots `from` of one bank into slots `to` of another, through either kind of buffer. */
static void move_slots(sbk_bank *source, const uint64_t *from, sbk_bank *target, const uint64_t *to,
                       size_t count, uint32_t flags) {
    uint32_t device = flags & SBK_MOVE_HOST ? SBK_DEVICE_CPU : test_device;
    uint64_t *from_list = from ? device_clone(device, from, count * sizeof *from) : NULL;
    uint64_t *to_list = to ? device_clone(device, to, count * sizeof *to) : NULL;
    void *records = device_alloc(device, count * bank_info(source).record_bytes);
    assert_ok(api->gather(source, from_list, count, records, flags, NULL, &test_error));
    assert_ok(
        api->scatter(target, to_list, count, records, flags & SBK_MOVE_HOST, NULL, &test_error));
    device_free(device, records);
    device_free(device, from_list);
    device_free(device, to_list);
}

static sbk_bank *advanced_bank(const sbk_settings *settings, size_t slots, const uint64_t *list) {
    sbk_stream_ids ids = sbk_explicit_ids(slots, list);
    sbk_bank *bank = ready_bank(settings, slots ? &ids : NULL);
    assert_ok(api->skip(bank, 5, NULL, &test_error));
    return bank;
}

static void moved_streams_go_on_and_leave_vacant_slots(void **state) {
    (void)state;
    const uint64_t before[] = {10, 11, SBK_VACANT, 13}, from[] = {3, 2, 0}, to[] = {0, 1, 4};
    const uint64_t left[] = {SBK_VACANT, 11, SBK_VACANT, SBK_VACANT};
    const uint64_t old[] = {SBK_VACANT, 21, 22, SBK_VACANT, 24},
                   arrived[] = {13, SBK_VACANT, 22, SBK_VACANT, 10};
    FOR_EACH_GENERATOR(g) {
        for (uint32_t host = 0; host <= SBK_MOVE_HOST; host += SBK_MOVE_HOST) {
            sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 1, 0);
            sbk_bank *banks[4] = {
                advanced_bank(&settings, 4, before), advanced_bank(&settings, 5, old),
                advanced_bank(&settings, 4, left), advanced_bank(&settings, 5, arrived)};
            move_slots(banks[0], from, banks[1], to, 3, host | SBK_MOVE_VACATE);
            assert_same_streams(banks[0], banks[2]);
            assert_same_streams(banks[1], banks[3]);
            for (size_t i = 0; i < 4; i++) api->destroy(banks[i]);
        }
    }
}

static void a_large_strided_bank_moves_whole_and_reversed(void **state) {
    (void)state;
    const size_t slots = 1000000; /* more than the staging buffer holds */
    uint64_t *reversed = host_alloc(slots * sizeof *reversed);
    for (size_t i = 0; i < slots; i++) reversed[i] = slots - 1 - i;
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 2, slots);
    for (uint32_t host = 0; host <= SBK_MOVE_HOST; host += SBK_MOVE_HOST) {
        sbk_bank *source = advanced_bank(&settings, 0, NULL),
                 *target = advanced_bank(&settings, slots, NULL),
                 *expected = advanced_bank(&settings, slots, reversed);
        move_slots(source, NULL, target, reversed, slots, host);
        assert_same_streams(target, expected);
        api->destroy(source);
        api->destroy(target);
        api->destroy(expected);
    }
    free(reversed);
}

static void a_device_list_may_be_padded_with_slots_past_the_end(void **state) {
    (void)state;
    const uint64_t before[] = {10, 11}, from[] = {1, 99, 0}, to[] = {0, 1, 99},
                   after[] = {11, SBK_VACANT};
    FOR_EACH_GENERATOR(g) {
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 3, 0);
        sbk_bank *bank = advanced_bank(&settings, 2, before),
                 *expected = advanced_bank(&settings, 2, after);
        move_slots(bank, from, bank, to, 3, 0);
        assert_same_streams(bank, expected);
        api->destroy(bank);
        api->destroy(expected);
    }
}

static void a_record_of_zeros_is_neither_scattered_from_the_host_nor_saved(void **state) {
    (void)state;
    const uint64_t list[] = {3}, record[200] = {7};
    void *on_device = device_clone(test_device, record, sizeof record);
    FOR_EACH_GENERATOR(g) {
        if (g == SBK_PHILOX) continue; /* its position may be 0 */
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 4, 0);
        sbk_bank *bank = advanced_bank(&settings, 1, list),
                 *twin = advanced_bank(&settings, 1, list);
        assert_refused(api->scatter(bank, NULL, 1, record, SBK_MOVE_HOST, NULL, &test_error),
                       SBK_ERROR_ARGUMENT, "state for slot 0");
        assert_same_streams(bank, twin);

        char saved[4096];
        sbk_sink sink = sbk_to_memory(saved, sizeof saved);
        assert_ok(api->scatter(bank, NULL, 1, on_device, 0, NULL, &test_error));
        assert_refused(api->save(bank, 0, &sink, NULL, &test_error), SBK_ERROR_ARGUMENT,
                       "state for slot 0");
        api->destroy(bank);
        api->destroy(twin);
    }
    device_free(test_device, on_device);
}

static void a_host_list_with_a_slot_twice_is_refused(void **state) {
    (void)state;
    const uint64_t list[] = {7, 8, 9}, twice[][3] = {{0, 2, 2}, {2, 0, 2}};
    uint64_t records[3][2];
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 4, 0);
    sbk_bank *bank = advanced_bank(&settings, 3, list), *twin = advanced_bank(&settings, 3, list);
    assert_ok(api->gather(bank, NULL, 3, records, SBK_MOVE_HOST, NULL, &test_error));
    for (size_t i = 0; i < COUNT_OF(twice); i++) {
        assert_refused(api->scatter(bank, twice[i], 3, records, SBK_MOVE_HOST, NULL, &test_error),
                       SBK_ERROR_ARGUMENT, "slot 2 is listed twice");
        assert_refused(api->gather(bank, twice[i], 3, records, SBK_MOVE_HOST | SBK_MOVE_VACATE,
                                   NULL, &test_error),
                       SBK_ERROR_ARGUMENT, "slot 2 is listed twice");
    }
    assert_same_streams(bank, twin);
    api->destroy(bank);
    api->destroy(twin);
}

/* A CPU bank's lists are on the host with or without the flag. */
#define FOR_EACH_HOST_FLAG(flags)                                                                  \
    for (uint32_t flags = test_device == SBK_DEVICE_CPU ? 0 : SBK_MOVE_HOST;                       \
         (flags) <= SBK_MOVE_HOST; (flags) += SBK_MOVE_HOST)

static void a_host_scatter_cannot_double_a_stream(void **state) {
    (void)state;
    const uint64_t list[] = {7, 8, SBK_VACANT, SBK_VACANT}, vacant[] = {2, 3}, shifted[] = {2, 1};
    const uint64_t twice[][2] = {{30, 0}, {30, 4}}, held[][2] = {{30, 0}, {7, 4}};
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 4, 0);
    sbk_bank *bank = advanced_bank(&settings, 4, list), *twin = advanced_bank(&settings, 4, list);
    FOR_EACH_HOST_FLAG(flags) {
        assert_refused(api->scatter(bank, vacant, 2, twice, flags, NULL, &test_error),
                       SBK_ERROR_ARGUMENT, "id 30 is listed twice, as records[0] and records[1]");
        assert_refused(api->scatter(bank, shifted, 2, held, flags, NULL, &test_error),
                       SBK_ERROR_ARGUMENT, "records[1] has stream id 7, which slot 0 holds");
        assert_refused(api->scatter(bank, (uint64_t[]){2, 2}, 2, held, flags, NULL, &test_error),
                       SBK_ERROR_ARGUMENT, "slot 2 is listed twice");
    }
    assert_same_streams(bank, twin);
    api->destroy(bank);
    api->destroy(twin);
}

/* Some slots pass their streams round, which is sound until one of them is left out. */
static void a_held_id_may_come_only_if_its_slot_is_replaced(void **state) {
    (void)state;
    enum { SLOTS = 5000 };
    static uint64_t list[SLOTS], from[SLOTS + 1], records[SLOTS][2];
    uint64_t seed = 1;
    for (size_t i = 0; i < SLOTS; i++) list[i] = next_case(&seed) >> 1;
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 4, 0);
    for (uint64_t count = 2; count < SLOTS; count = 3 * count + 1) {
        sbk_bank *bank = advanced_bank(&settings, SLOTS, list);
        const uint64_t start = next_case(&seed) % SLOTS;
        for (uint64_t i = 0; i <= count; i++) from[i] = (start + i % count * 7) % SLOTS;
        assert_ok(api->gather(bank, from, count, records, SBK_MOVE_HOST, NULL, &test_error));
        char words[80];
        snprintf(words, sizeof words, "id %" PRIu64 ", which slot %" PRIu64 " holds", list[start],
                 start);
        assert_refused(
            api->scatter(bank, from + 1, count - 1, records, SBK_MOVE_HOST, NULL, &test_error),
            SBK_ERROR_ARGUMENT, words);
        assert_ok(api->scatter(bank, from + 1, count, records, SBK_MOVE_HOST, NULL, &test_error));
        assert_ok(api->gather(bank, NULL, SLOTS, records, SBK_MOVE_HOST, NULL, &test_error));
        for (uint64_t i = 0; i < count; i++)
            assert_int_equal(records[from[i + 1]][0], list[from[i]]);
        api->destroy(bank);
    }
}

static void a_vacant_record_leaves_a_slot_its_parameters(void **state) {
    (void)state;
    const uint64_t list[] = {3, SBK_VACANT}, from[] = {1}, to[] = {0};
    const sbk_mtgp32_parameters given[2] = {{40, 5, 6, {1, 2, 3, 4}, {5, 6, 7, 8}},
                                            {41, 5, 6, {1, 2, 3, 4}, {5, 6, 7, 8}}};
    sbk_mtgp32_parameters found[2];
    sbk_settings settings = test_settings(SBK_MTGP32, SBK_MODE_PORTABLE, 5, 0);
    sbk_bank *bank = advanced_bank(&settings, 2, list);
    assert_ok(api->set_mtgp32_parameters(bank, given, 2, NULL, &test_error));
    move_slots(bank, from, bank, to, 1, 0);
    uint64_t *three = device_clone(test_device, list, sizeof list);
    sbk_stream_ids ids = sbk_explicit_ids(2, three);
    assert_ok(api->init(bank, NULL, &ids, NULL, &test_error));
    assert_ok(api->get_mtgp32_parameters(bank, found, 2, NULL, &test_error));
    assert_memory_equal(found, given, sizeof *given);
    device_free(test_device, three);
    api->destroy(bank);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moved_streams_go_on_and_leave_vacant_slots),
        cmocka_unit_test(a_large_strided_bank_moves_whole_and_reversed),
        cmocka_unit_test(a_record_of_zeros_is_neither_scattered_from_the_host_nor_saved),
        cmocka_unit_test(a_host_list_with_a_slot_twice_is_refused),
        cmocka_unit_test(a_host_scatter_cannot_double_a_stream),
        cmocka_unit_test(a_held_id_may_come_only_if_its_slot_is_replaced),
        cmocka_unit_test(a_vacant_record_leaves_a_slot_its_parameters),
        cmocka_unit_test(a_device_list_may_be_padded_with_slots_past_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
