/* The order of fill, and its continuity over any lengths. */
#include "tests/bank/cases.h"
#include "tests/support/examples.h"

#include <stdlib.h>
#include <string.h>

static sbk_table *table;

static uint32_t values_a_turn(uint32_t generator, array_case c) {
    if (c.words == 0) return c.values;
    if (generator == SBK_MTGP32) return 256 / c.words * c.values;
    return generator != SBK_PHILOX ? c.values : 4 * info_of(c.distribution.kind).values;
}

static void turn_t_is_the_next_draws_of_slot_t_mod_slots(void **state) {
    (void)state;
    const size_t slots = 5, rounds = 3;
    FOR_EACH_GENERATOR(g) {
        for (size_t index = 0; index < ARRAY_CASE_COUNT; index++) {
            array_case c = array_case_at(index, table);
            if (c.mode == SBK_MODE_CURAND) continue;
            sbk_settings settings = test_settings(g, c.mode, index, slots);
            sbk_bank *filled = ready_bank(&settings, NULL), *drawn = ready_bank(&settings, NULL);
            size_t each = values_a_turn(g, c), width = type_bytes(c.distribution.type);
            char *flat = fill_to_host(filled, c.distribution, rounds * slots * each);
            char *rows = draw_to_host(drawn, c.distribution, rounds * each);
            for (size_t i = 0; i < rounds * slots * each; i++) {
                size_t turn = i / each, row = turn / slots * each + i % each;
                assert_memory_equal(flat + i * width, rows + (row * slots + turn % slots) * width,
                                    width);
            }
            assert_same_streams(filled, drawn);
            free(flat);
            free(rows);
            api->destroy(filled);
            api->destroy(drawn);
        }
    }
}

static sbk_bank *through_a_checkpoint(sbk_bank *bank, const sbk_settings *settings) {
    uint64_t bytes = 0;
    assert_ok(api->checkpoint_bytes(bank, &bytes, NULL, &test_error));
    void *memory = host_alloc(bytes);
    sbk_sink sink = sbk_to_memory(memory, bytes);
    assert_ok(api->save(bank, 0, &sink, NULL, &test_error));
    api->destroy(bank);

    sbk_source source = sbk_from_memory(memory, bytes);
    sbk_restore_options options = sbk_restore_from(&source, 1);
    bank = create_bank(settings, NULL);
    assert_ok(api->restore(bank, &options, NULL, NULL, &test_error));
    free(memory);
    return bank;
}

/* Each piece also has its guards checked, at a new element offset. */
static void assert_pieces_equal_the_whole(const sbk_settings *settings,
                                          sbk_distribution distribution, const uint64_t *lengths,
                                          size_t count, bool with_checkpoints) {
    size_t total = 0, width = type_bytes(distribution.type);
    for (size_t i = 0; i < count; i++) total += lengths[i];
    sbk_bank *at_once = ready_bank(settings, NULL), *in_pieces = ready_bank(settings, NULL);
    char *whole = fill_to_host(at_once, distribution, total), *joined = host_alloc(total * width);
    for (size_t i = 0, done = 0; i < count; done += lengths[i++]) {
        void *piece =
            write_to_host(in_pieces, distribution, lengths[i], true, (i + settings->seed) % 4);
        memcpy(joined + done * width, piece, lengths[i] * width);
        free(piece);
        if (with_checkpoints) in_pieces = through_a_checkpoint(in_pieces, settings);
    }
    assert_same_and_free(whole, joined, total * width);
    assert_same_streams(at_once, in_pieces);
    api->destroy(at_once);
    api->destroy(in_pieces);
}

static void fills_in_pieces_equal_one_fill(void **state) {
    (void)state;
    uint64_t seed = 3;
    FOR_EACH_GENERATOR(g) {
        for (size_t index = 0; index < (size_t)2 * ARRAY_CASE_COUNT; index++) {
            array_case c = array_case_at(index / 2, table);
            if (!HAS_MODE(g, c.mode)) continue;
            sbk_settings settings = test_settings(g, c.mode, next_case(&seed),
                                                  1 + next_case(&seed) % (index % 4 ? 6 : 40));
            if (index % 3 == 0) settings.fill_offset = next_case(&seed) % 1000;
            uint64_t lengths[] = {
                next_case(&seed) % 3,   1, 0, 3, 1025, 1, 1, next_case(&seed) % 20,
                next_case(&seed) % 5000};
            for (size_t i = 0; i < COUNT_OF(lengths); i++) lengths[i] = count_for(c, lengths[i]);
            assert_pieces_equal_the_whole(&settings, c.distribution, lengths, COUNT_OF(lengths),
                                          index % 2);
        }
    }
}

static void any_fill_offset_leaves_directions_whole(void **state) {
    (void)state;
    const uint64_t offsets[] = {1, 2, 3, 127, 128, 1001}, count = 3000;
    FOR_EACH_GENERATOR(g) {
        for (size_t o = 0; o < COUNT_OF(offsets); o++) {
            sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 7, 1 + o % 3);
            settings.fill_offset = offsets[o];
            sbk_bank *bank = ready_bank(&settings, NULL);
            float *all = fill_to_host(bank, sbk_dist(SBK_DIST_DIRECTION, SBK_F32, 0, 0), 3 * count);
            for (const float *v = all; v < all + 3 * count; v += 3)
                assert_float_equal(v[0] * v[0] + v[1] * v[1] + v[2] * v[2], 1, 1e-6F);
            free(all);
            api->destroy(bank);
        }
    }
}

static void a_turn_is_finished_with_the_next_calls_parameters(void **state) {
    (void)state;
    sbk_distribution narrow = sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1),
                     wide = sbk_dist(SBK_DIST_NORMAL, SBK_F32, 5, 3);
    FOR_EACH_GENERATOR(g) {
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 4, 3);
        sbk_bank *changed = ready_bank(&settings, NULL), *steady = ready_bank(&settings, NULL);
        free(fill_to_host(changed, narrow, 1));
        free(fill_to_host(steady, wide, 1));
        assert_same_and_free(fill_to_host(changed, wide, 9), fill_to_host(steady, wide, 9),
                             9 * sizeof(float));
        api->destroy(changed);
        api->destroy(steady);
    }
}

static void only_another_kind_of_fill_drops_an_unfinished_turn(void **state) {
    (void)state;
    array_case normal = {sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1), SBK_MODE_PORTABLE, 2, 2};
    sbk_distribution bits = sbk_dist_bits(SBK_U32);
    FOR_EACH_GENERATOR(g) {
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 5, 3);
        sbk_bank *cut = ready_bank(&settings, NULL), *whole = ready_bank(&settings, NULL);
        size_t each = values_a_turn(g, normal);
        float *turn = fill_to_host(whole, normal.distribution, each);
        free(fill_to_host(cut, normal.distribution, 1));
        assert_same_streams(cut, whole);
        assert_ok(api->skip(cut, 5, NULL, &test_error));
        assert_ok(api->skip(whole, 5, NULL, &test_error));
        free(fill_to_host(cut, bits, 0));
        float *rest = fill_to_host(cut, normal.distribution, each - 1);
        assert_memory_equal(rest, turn + 1, (each - 1) * sizeof(float));
        free(rest);
        free(turn);

        free(fill_to_host(cut, normal.distribution, 1));
        free(fill_to_host(whole, normal.distribution, each));
        assert_same_and_free(fill_to_host(cut, bits, 600), fill_to_host(whole, bits, 600),
                             600 * sizeof(uint32_t));
        api->destroy(cut);
        api->destroy(whole);
    }
}

static void a_vacant_slots_turns_are_left_alone(void **state) {
    (void)state;
    array_case normal = {sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1), SBK_MODE_PORTABLE, 2, 2};
    const uint64_t list[] = {0, SBK_VACANT, 2};
    sbk_stream_ids ids = sbk_explicit_ids(3, list);
    FOR_EACH_GENERATOR(g) {
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 6, 3);
        sbk_bank *holed = ready_bank(&settings, &ids), *full = ready_bank(&settings, NULL);
        size_t each = values_a_turn(g, normal), done = 0;
        const size_t lengths[] = {1, each, 40 * each, 300000};
        for (size_t piece = 0; piece < COUNT_OF(lengths); done += lengths[piece++]) {
            float *expected = fill_to_host(full, normal.distribution, lengths[piece]);
            for (size_t i = 0; i < lengths[piece]; i++) {
                if ((done + i) / each % 3 == 1) memset(&expected[i], UNWRITTEN, sizeof(float));
            }
            assert_same_and_free(fill_to_host(holed, normal.distribution, lengths[piece]), expected,
                                 lengths[piece] * sizeof(float));
        }
        api->destroy(holed);
        api->destroy(full);
    }
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    table = make_test_table();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turn_t_is_the_next_draws_of_slot_t_mod_slots),
        cmocka_unit_test(fills_in_pieces_equal_one_fill),
        cmocka_unit_test(any_fill_offset_leaves_directions_whole),
        cmocka_unit_test(a_turn_is_finished_with_the_next_calls_parameters),
        cmocka_unit_test(only_another_kind_of_fill_drops_an_unfinished_turn),
        cmocka_unit_test(a_vacant_slots_turns_are_left_alone),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    api->destroy_table(table);
    return failures;
}
