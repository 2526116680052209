/* A stream is the same whichever bank, slot or route reaches it. */
#include "tests/bank/cases.h"

#include <stdlib.h>
#include <string.h>

enum { WORDS = 9, WHOLE = 60 };

static uint32_t *first_words(sbk_settings settings, const sbk_stream_ids *ids, uint64_t words) {
    sbk_bank *bank = ready_bank(&settings, ids);
    uint32_t *out = draw_to_host(bank, sbk_dist_bits(SBK_U32), words);
    api->destroy(bank);
    return out;
}

static void assert_column(const uint32_t *part, size_t slots, size_t slot, const uint32_t *whole,
                          size_t id) {
    for (size_t j = 0; j < WORDS; j++)
        assert_int_equal(part[j * slots + slot], whole[j * WHOLE + id]);
}

static void ranks_split_the_streams_without_gap_or_overlap(void **state) {
    (void)state;
    FOR_EACH_GENERATOR(g) {
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 5, WHOLE);
        settings.first_stream = 100;
        uint32_t *whole = first_words(settings, NULL, WORDS);
        const uint32_t rank_counts[] = {7, WHOLE + 3};
        for (size_t r = 0; r < COUNT_OF(rank_counts); r++) {
            size_t next = 0;
            settings.ranks = rank_counts[r];
            for (settings.rank = 0; settings.rank < settings.ranks; settings.rank++) {
                size_t slots = (size_t)WHOLE * (settings.rank + 1) / settings.ranks - next;
                uint32_t *part = first_words(settings, NULL, WORDS);
                for (size_t slot = 0; slot < slots; slot++)
                    assert_column(part, slots, slot, whole, next++);
                free(part);
            }
            assert_int_equal(next, WHOLE);
        }
        free(whole);
    }
}

static void strided_and_listed_ids_name_the_same_streams(void **state) {
    (void)state;
    FOR_EACH_GENERATOR(g) {
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 6, WHOLE);
        settings.offset = 3;
        uint32_t *whole = first_words(settings, NULL, WORDS);

        sbk_stream_ids strided = sbk_strided_ids(8, 3, 7);
        uint32_t *part = first_words(settings, &strided, WORDS);
        for (size_t slot = 0; slot < 8; slot++) assert_column(part, 8, slot, whole, 3 + 7 * slot);
        free(part);

        const uint64_t list[] = {59, SBK_VACANT, 0, 17};
        sbk_stream_ids listed = sbk_explicit_ids(4, list);
        part = first_words(settings, &listed, WORDS);
        for (size_t slot = 0; slot < 4; slot++) {
            if (list[slot] != SBK_VACANT) assert_column(part, 4, slot, whole, list[slot]);
        }
        for (size_t j = 0; j < WORDS; j++)
            assert_int_equal(part[j * 4 + 1], UNWRITTEN * 0x01010101U);
        free(part);
        free(whole);
    }
}

static void offset_and_skip_equal_drawing_and_discarding(void **state) {
    (void)state;
    const uint64_t distances[] = {1, 2, 3, 4, 255, 351, 12345};
    FOR_EACH_GENERATOR(g) {
        for (size_t d = 0; d < COUNT_OF(distances); d++) {
            sbk_settings settings = test_settings(g, CURAND_MODE_IF_ANY(g), 7, 3);
            sbk_bank *drawn = ready_bank(&settings, NULL), *skipped = ready_bank(&settings, NULL);
            free(draw_to_host(drawn, sbk_dist_bits(SBK_U32), distances[d]));
            assert_ok(api->skip(skipped, distances[d], NULL, &test_error));
            assert_same_streams(drawn, skipped);

            settings.offset = distances[d] + 7;
            assert_ok(api->init(skipped, &settings, NULL, NULL, &test_error));
            assert_same_streams(drawn, skipped);
            api->destroy(drawn);
            api->destroy(skipped);
        }
    }
}

static void long_skips_add_up(void **state) {
    (void)state;
    uint64_t seed = 1;
    FOR_EACH_GENERATOR(g) {
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 8, 2);
        uint64_t a = next_case(&seed) >> 1, b = next_case(&seed) >> 1;
        sbk_bank *in_steps = ready_bank(&settings, NULL);
        assert_ok(api->skip(in_steps, a, NULL, &test_error));
        assert_ok(api->skip(in_steps, b, NULL, &test_error));
        settings.offset = a + b;
        sbk_bank *at_once = ready_bank(&settings, NULL);
        assert_same_streams(in_steps, at_once);
        api->destroy(in_steps);
        api->destroy(at_once);
    }
}

static void init_again_rewinds_and_takes_a_new_seed_or_ids(void **state) {
    (void)state;
    FOR_EACH_GENERATOR(g) {
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 9, 5);
        sbk_bank *bank = ready_bank(&settings, NULL);
        for (int change = 0; change < 4; change++) {
            free(fill_to_host(bank, sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1), 7));
            settings.run += change == 1;
            settings.first_stream += change == 2 ? 50 : 0;
            sbk_stream_ids strided = sbk_strided_ids(5, 2, 3), *ids = change == 3 ? &strided : NULL;
            assert_ok(api->init(bank, change ? &settings : NULL, ids, NULL, &test_error));

            sbk_bank *fresh = ready_bank(&settings, ids);
            sbk_distribution normal = sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1);
            assert_same_and_free(fill_to_host(bank, normal, 21), fill_to_host(fresh, normal, 21),
                                 21 * sizeof(float));
            api->destroy(fresh);
        }
        sbk_settings found = sbk_default_settings();
        assert_ok(api->describe(bank, NULL, &found, NULL, &test_error));
        assert_int_equal(found.run, 1);
        api->destroy(bank);
    }
}

static void init_takes_a_new_list_of_ids_or_keeps_the_present_one(void **state) {
    (void)state;
    const uint64_t old[] = {1, 2, SBK_VACANT}, new[] = {SBK_VACANT, 70, 5};
    uint64_t *on_device = device_clone(test_device, new, sizeof new);
    sbk_stream_ids old_ids = sbk_explicit_ids(3, old), new_ids = sbk_explicit_ids(3, on_device);
    FOR_EACH_GENERATOR(g) {
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 9, 0);
        sbk_bank *bank = ready_bank(&settings, &old_ids),
                 *expected = ready_bank(&settings, &new_ids);
        assert_ok(api->init(bank, NULL, &new_ids, NULL, &test_error));
        assert_same_streams(bank, expected);
        assert_ok(api->skip(bank, 3, NULL, &test_error));
        assert_ok(api->init(bank, NULL, NULL, NULL, &test_error));
        assert_ok(api->skip(bank, 7, NULL, &test_error));
        assert_same_streams(bank, expected);
        api->destroy(bank);
        api->destroy(expected);
    }
    device_free(test_device, on_device);
}

static void a_clone_goes_on_alone_from_the_same_place(void **state) {
    (void)state;
    sbk_distribution normal = sbk_dist(SBK_DIST_NORMAL, SBK_F64, 0, 1);
    FOR_EACH_GENERATOR(g) {
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 10, 5);
        sbk_bank *bank = ready_bank(&settings, NULL), *copy = NULL;
        free(fill_to_host(bank, normal, 13));
        assert_ok(api->clone(bank, &copy, NULL, &test_error));
        double *expected = fill_to_host(bank, normal, 50);
        api->destroy(bank);
        assert_same_and_free(fill_to_host(copy, normal, 50), expected, 50 * sizeof(double));
        api->destroy(copy);
    }
}

static void a_bank_stays_inside_the_callers_memory(void **state) {
    (void)state;
    const size_t guard = SBK_MEMORY_ALIGNMENT;
    FOR_EACH_GENERATOR(g) {
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 11, 37);
        sbk_bank_options options = sbk_default_bank_options(test_device);
        assert_ok(api->bank_bytes(&settings, &options, &options.memory_bytes, &test_error));
        size_t total = options.memory_bytes + 2 * guard;
        unsigned char *host = memset(host_alloc(total), UNWRITTEN, total);
        unsigned char *memory = device_clone(test_device, host, total);
        options.memory = memory + guard;

        sbk_bank *inside = NULL, *own = ready_bank(&settings, NULL);
        assert_ok(api->create(&settings, &options, &inside, &test_error));
        assert_ok(api->init(inside, NULL, NULL, NULL, &test_error));
        assert_same_streams(inside, own);
        api->destroy(inside);
        api->destroy(own);

        device_copy(test_device, host, memory, total);
        for (size_t i = 0; i < guard; i++)
            assert_true(host[i] == UNWRITTEN && host[total - 1 - i] == UNWRITTEN);
        device_free(test_device, memory);
        free(host);
    }
}

static void slots_take_their_states_bytes_and_an_id_8_more(void **state) {
    (void)state;
    const uint64_t slots = 1 << 24;
    const uint64_t state_bytes[SBK_GENERATOR_COUNT] = {
        [SBK_PHILOX] = 8, [SBK_XORWOW] = 24, [SBK_MRG32K3A] = 24, [SBK_XOSHIRO128] = 16};
    FOR_EACH_RNG_GENERATOR(g) {
        for (uint64_t with_ids = 0; with_ids < 2; with_ids++) {
            sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 1, slots);
            sbk_stream_ids ids = sbk_explicit_ids(slots, NULL);
            sbk_bank_options options = sbk_default_bank_options(test_device);
            options.ids = with_ids ? &ids : NULL;
            uint64_t bytes = 0, states = slots * (state_bytes[g] + 8 * with_ids);
            assert_ok(api->bank_bytes(&settings, &options, &bytes, &test_error));
            assert_in_range(bytes, states, states + 2048);
        }
    }
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ranks_split_the_streams_without_gap_or_overlap),
        cmocka_unit_test(strided_and_listed_ids_name_the_same_streams),
        cmocka_unit_test(offset_and_skip_equal_drawing_and_discarding),
        cmocka_unit_test(long_skips_add_up),
        cmocka_unit_test(init_again_rewinds_and_takes_a_new_seed_or_ids),
        cmocka_unit_test(init_takes_a_new_list_of_ids_or_keeps_the_present_one),
        cmocka_unit_test(a_clone_goes_on_alone_from_the_same_place),
        cmocka_unit_test(a_bank_stays_inside_the_callers_memory),
        cmocka_unit_test(slots_take_their_states_bytes_and_an_id_8_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
