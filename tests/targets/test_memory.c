/* A copy of a bank's memory serves kernels, and goes back into the bank. */
#include "tests/support/support.h"

#include <seedbank/random.h>
#include <stdlib.h>

enum { SLOTS = 37, WORDS = 5 };

typedef struct copy {
    void *data;
    uint64_t bytes;
} copy;

static copy copy_of(sbk_bank *bank) {
    void *memory = NULL;
    copy made = {0};
    assert_ok(api->get_memory(bank, SBK_VIEW_LAYOUT, ~0U, &memory, &made.bytes, &test_error));
    made.data = host_alloc(made.bytes);
    device_copy(test_device, made.data, memory, made.bytes);
    return made;
}

static sbk_bank *bank_of(uint32_t generator, uint64_t seed, uint64_t slots) {
    sbk_settings settings = test_settings(generator, SBK_MODE_PORTABLE, seed, slots);
    return ready_bank(&settings, NULL);
}

static void assert_same_checkpoints(sbk_bank *ours, sbk_bank *expected) {
    static char saved[2][1 << 13];
    for (int i = 0; i < 2; i++) {
        memset(saved[i], 0, sizeof saved[i]);
        sbk_sink sink = sbk_to_memory(saved[i], sizeof saved[i]);
        assert_ok(api->save(i ? ours : expected, 0, &sink, NULL, &test_error));
    }
    assert_memory_equal(saved[0], saved[1], sizeof saved[0]);
}

static void copy_draws_as_the_bank_would_and_saves_the_same(void **state) {
    (void)state;
    FOR_EACH_RNG_GENERATOR(g) {
        sbk_bank *bank = bank_of(g, 3, SLOTS), *twin = bank_of(g, 3, SLOTS);
        uint32_t *expected = draw_to_host(twin, sbk_dist_bits(SBK_U32), WORDS);
        copy c = copy_of(bank);
        sbk_view view = sbk_view_at(c.data);
        assert_int_equal(view.slots, SLOTS);
        for (uint64_t i = 0; i < (uint64_t)SLOTS * WORDS; i++) {
            sbk_rng rng = sbk_load(view, view.generator, i % SLOTS);
            assert_int_equal(sbk_bits_u32(&rng), expected[i]);
            sbk_store(view, &rng);
        }
        assert_ok(api->set_memory(bank, c.data, c.bytes, NULL, &test_error));
        assert_same_checkpoints(bank, twin);
        free(c.data), free(expected), api->destroy(bank), api->destroy(twin);
    }
}

static void particles_born_and_removed_in_a_copy_come_back(void **state) {
    (void)state;
    FOR_EACH_RNG_GENERATOR(g) {
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 3, 0);
        sbk_stream_ids before = sbk_explicit_ids(3, (uint64_t[]){9, SBK_VACANT, 4});
        sbk_stream_ids after = sbk_explicit_ids(3, (uint64_t[]){SBK_VACANT, 1U << 30, 4});
        sbk_bank *bank = ready_bank(&settings, &before), *twin = ready_bank(&settings, &after);
        copy c = copy_of(bank);
        sbk_view view = sbk_view_at(c.data);
        sbk_vacate(view, 0);
        sbk_rng born = sbk_occupy(view, g, 1, 1U << 30);
        sbk_store(view, &born);
        assert_ok(api->set_memory(bank, c.data, c.bytes, NULL, &test_error));
        assert_same_checkpoints(bank, twin);

        uint64_t records[2][3 * 4] = {0};
        assert_ok(api->gather(bank, NULL, 3, records[0], SBK_MOVE_HOST, NULL, &test_error));
        assert_ok(api->gather(twin, NULL, 3, records[1], SBK_MOVE_HOST, NULL, &test_error));
        assert_memory_equal(records[0], records[1], sizeof records[0]);
        free(c.data), api->destroy(bank), api->destroy(twin);
    }
}

static void refuse_copy_of(sbk_bank *bank, sbk_bank *other, const char *words) {
    copy c = copy_of(other);
    assert_refused(api->set_memory(bank, c.data, c.bytes, NULL, &test_error), SBK_ERROR_MISMATCH,
                   words);
    free(c.data), api->destroy(other);
}

static void wrong_bytes_are_refused_and_change_nothing(void **state) {
    (void)state;
    sbk_bank *bank = bank_of(SBK_XORWOW, 3, SLOTS), *twin = bank_of(SBK_XORWOW, 3, SLOTS);
    sbk_settings settings = test_settings(SBK_XORWOW, SBK_MODE_PORTABLE, 3, SLOTS);
    sbk_stream_ids vacant = sbk_explicit_ids(SLOTS, NULL);
    refuse_copy_of(bank, bank_of(SBK_MRG32K3A, 3, SLOTS),
                   "holds mrg32k3a, but this bank is xorwow");
    refuse_copy_of(bank, bank_of(SBK_XORWOW, 3, SLOTS + 1), "38 slots");
    refuse_copy_of(bank, bank_of(SBK_XORWOW, 4, SLOTS), "another seed");
    refuse_copy_of(bank, ready_bank(&settings, &vacant), "another kind of ids");

    copy c = copy_of(bank);
    sbk_memory_head *head = c.data;
    memset((char *)c.data + head->states, 1, c.bytes - head->states);
    const uint64_t sizes[] = {0, 8, c.bytes - 1};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        assert_refused(api->set_memory(bank, c.data, sizes[i], NULL, &test_error),
                       SBK_ERROR_ARGUMENT, "were given");
    }
    head->layout++;
    assert_refused(api->set_memory(bank, c.data, c.bytes, NULL, &test_error), SBK_ERROR_VERSION,
                   "layout 2");
    assert_int_equal(sbk_view_at(c.data).slots, 0);
    head->layout--, head->mark++;
    assert_refused(api->set_memory(bank, c.data, c.bytes, NULL, &test_error), SBK_ERROR_ARGUMENT,
                   "not a bank's memory");
    assert_int_equal(sbk_view_at(c.data).slots, 0);
    assert_refused(api->get_memory(bank, SBK_VIEW_LAYOUT, SBK_ONLY(SBK_PHILOX), &c.data, &c.bytes,
                                   &test_error),
                   SBK_ERROR_UNSUPPORTED, "did not declare");
    assert_same_checkpoints(bank, twin);
    free(c.data), api->destroy(bank), api->destroy(twin);
}

static void shared_memory_needs_no_copy(void **state) {
    (void)state;
    sbk_bank *bank = bank_of(SBK_PHILOX, 3, SLOTS), *twin = bank_of(SBK_PHILOX, 3, SLOTS);
    copy own = {0};
    assert_ok(api->get_memory(bank, SBK_VIEW_LAYOUT, ~0U, &own.data, &own.bytes, &test_error));
    assert_ok(api->set_memory(bank, own.data, own.bytes, NULL, &test_error));
    assert_same_checkpoints(bank, twin);
    api->destroy(bank), api->destroy(twin);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(copy_draws_as_the_bank_would_and_saves_the_same),
        cmocka_unit_test(particles_born_and_removed_in_a_copy_come_back),
        cmocka_unit_test(wrong_bytes_are_refused_and_change_nothing),
        cmocka_unit_test(shared_memory_needs_no_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
