/* The distributions that take any number of words, against inline calls on a bank's plain words.
 * That serves MTGP32 too, which has no inline call for them. */
#include <seedbank/detail/generators/rng_state.h>

/* One slot's column in a draw of words. */
typedef struct replay {
    sbk_rng rng; /* first, so that a pointer to it is one to the replay */
    const uint32_t *words;
    size_t stride, used, count;
} replay;

static sbk_u32x4 replay_words(sbk_rng *rng, int count);
#define SBK_WORD_SOURCE replay_words

#include "tests/bank/inline_sample.h"

#include <stdlib.h>

#define MOST_SLOTS 300

static sbk_u32x4 replay_words(sbk_rng *rng, int count) {
    replay *r = (replay *)rng;
    uint32_t w[4] = {0};
    assert_true(r->used + (size_t)count <= r->count);
    for (int i = 0; i < count; i++) w[i] = r->words[r->used++ * r->stride];
    return (sbk_u32x4){w[0], w[1], w[2], w[3]};
}

static bool takes_any_words(array_case c) {
    sbk_distribution_info info = sbk_default_distribution_info();
    assert_ok(api->describe_distribution(c.distribution.kind, &info, &test_error));
    return info.word_rule == SBK_WORDS_ANY;
}

/* A bank, and what its twin's words say that it should give. */
typedef struct model {
    sbk_bank *bank;
    const uint64_t *ids;
    size_t slots, next_slot;
    replay streams[MOST_SLOTS];
} model;

static void check_call(model *m, array_case c, size_t draws, bool is_fill) {
    size_t width = type_bytes(c.distribution.type), turns = is_fill ? draws : draws * m->slots;
    char *found = write_to_host(m->bank, c.distribution, draws * c.values, is_fill, draws % 4);
    char *expected = host_alloc(turns * c.values * width), sample[24];
    for (size_t turn = 0; turn < turns; turn++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a bank has a slot or more. */
        size_t slot = (turn + (is_fill ? m->next_slot : 0)) % m->slots;
        memset(sample, UNWRITTEN, sizeof sample);
        if (!m->ids || m->ids[slot] != SBK_VACANT)
            inline_sample(&m->streams[slot].rng, c, (sbk_table_view){0}, sample);
        for (size_t v = 0; v < c.values; v++) {
            size_t place =
                is_fill ? turn * c.values + v : (turn / m->slots * c.values + v) * m->slots + slot;
            memcpy(expected + place * width, sample + v * width, width);
        }
    }
    if (is_fill) m->next_slot = (m->next_slot + draws) % m->slots;
    assert_same_and_free(found, expected, turns * c.values * width);
}

static void check_case(array_case c, const sbk_settings *settings, const uint64_t *list,
                       size_t rounds, size_t first_slot) {
    size_t slots = settings->streams, words = 24 * (2 * rounds + 20);
    sbk_stream_ids ids = list ? sbk_explicit_ids(slots, list) : sbk_strided_ids(slots, 0, 1);
    sbk_bank *twin = ready_bank(settings, &ids);
    uint32_t *plain = draw_to_host(twin, sbk_dist_bits(SBK_U32), words);
    model m = {ready_bank(settings, &ids), list, slots, .next_slot = first_slot};
    for (size_t slot = 0; slot < slots; slot++)
        m.streams[slot] = (replay){.words = plain + slot, .stride = slots, .count = words};

    check_call(&m, c, 1, true);
    check_call(&m, c, rounds, false);
    check_call(&m, c, 0, true);
    check_call(&m, c, rounds * slots + slots / 2, true);
    /* Plain words in between show where the states stand, and leave Philox inside a block. */
    check_call(&m, array_case_at(0, NULL), 7, false);
    check_call(&m, c, 2, true);
    check_call(&m, c, 1, false);
    free(plain);
    api->destroy(twin), api->destroy(m.bank);
}

static void check_cases(const sbk_settings *settings, const uint64_t *list, size_t rounds,
                        size_t first_slot) {
    size_t checked = 0;
    for (size_t index = 0; index < ARRAY_CASE_COUNT; index++) {
        array_case c = array_case_at(index, NULL);
        if (takes_any_words(c)) check_case(c, settings, list, rounds, first_slot), checked++;
    }
    assert_int_not_equal(checked, 0);
}

/* The shapes pass a sweep of the CPU's, MTGP32's ring and a block of the GPU's. */
static void arrays_sample_from_the_plain_words(void **state) {
    (void)state;
    const size_t shapes[] = {1, 5, MOST_SLOTS};
    FOR_EACH_GENERATOR(g) {
        for (size_t s = 0; s < COUNT_OF(shapes); s++) {
            sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, s, shapes[s]);
            check_cases(&settings, NULL, shapes[s] == MOST_SLOTS ? 3 : 300, 0);
        }
    }
}

static void curand_mode_changes_only_the_words(void **state) {
    (void)state;
    FOR_EACH_GENERATOR(g) {
        sbk_generator_info info = sbk_default_generator_info();
        assert_ok(api->describe_generator(g, &info, &test_error));
        sbk_settings settings = test_settings(g, SBK_MODE_CURAND, 1, 3);
        if (info.has_curand_mode) check_cases(&settings, NULL, 10, 0);
    }
}

static void vacant_slots_places_are_left_alone(void **state) {
    (void)state;
    const uint64_t list[] = {SBK_VACANT, 9, 4, SBK_VACANT, 1000};
    FOR_EACH_GENERATOR(g) {
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 2, COUNT_OF(list));
        check_cases(&settings, list, 10, 0);
    }
}

/* A turn of these is one draw, so what is left over of the offset drops nothing. */
static void fill_offset_passes_over_whole_turns_of_words(void **state) {
    (void)state;
    const uint64_t offsets[] = {1, 2, 3, 6, 257, 1001}, slots = 3;
    FOR_EACH_GENERATOR(g) {
        uint64_t turn_words = g == SBK_MTGP32 ? 256 : g == SBK_PHILOX ? 4 : 1;
        for (size_t o = 0; o < COUNT_OF(offsets); o++) {
            sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 3, slots);
            settings.fill_offset = offsets[o];
            check_cases(&settings, NULL, 2, offsets[o] / turn_words % slots);
        }
    }
}

static void cpu_threads_give_the_same_bits(void **state) {
    (void)state;
    FOR_EACH_GENERATOR(g) {
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 4, 41);
        settings.device = SBK_DEVICE_CPU, settings.threads = 3;
        check_cases(&settings, NULL, 700, 0);
    }
}

static void an_unfinished_turn_of_another_kind_is_dropped(void **state) {
    (void)state;
    const sbk_distribution normal = sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1);
    FOR_EACH_GENERATOR(g) {
        for (size_t index = 0; index < ARRAY_CASE_COUNT; index++) {
            array_case c = array_case_at(index, NULL);
            if (!takes_any_words(c)) continue;
            sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 5, 3);
            sbk_bank *cut = ready_bank(&settings, NULL), *whole = ready_bank(&settings, NULL);
            free(fill_to_host(cut, normal, 1));
            free(fill_to_host(whole, normal, 2));
            size_t count = (size_t)5 * c.values;
            assert_same_and_free(fill_to_host(cut, c.distribution, count),
                                 fill_to_host(whole, c.distribution, count),
                                 count * type_bytes(c.distribution.type));
            assert_same_and_free(fill_to_host(cut, normal, 9), fill_to_host(whole, normal, 9),
                                 9 * sizeof(float));
            api->destroy(cut), api->destroy(whole);
        }
    }
}

static void part_of_a_draw_is_refused_and_consumes_nothing(void **state) {
    (void)state;
    const uint64_t counts[] = {1, 2, 4, 11};
    const sbk_distribution normal = sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1);
    double untouched[3 * 11] = {0}, found[COUNT_OF(untouched)];
    void *out = device_clone(test_device, untouched, sizeof untouched);
    FOR_EACH_GENERATOR(g) {
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 6, 3);
        sbk_bank *bank = ready_bank(&settings, NULL), *twin = ready_bank(&settings, NULL);
        free(fill_to_host(bank, normal, 1)), free(fill_to_host(twin, normal, 1));
        for (size_t i = 0; i < 2 * COUNT_OF(counts); i++) {
            sbk_distribution ball = sbk_dist(SBK_DIST_BALL, i % 2 ? SBK_F64 : SBK_F32, 0, 0);
            assert_refused(api->draw(bank, &ball, out, counts[i / 2], NULL, &test_error),
                           SBK_ERROR_ARGUMENT, "multiple of 3");
            assert_refused(api->fill(bank, &ball, out, counts[i / 2], NULL, &test_error),
                           SBK_ERROR_ARGUMENT, "multiple of 3");
        }
        assert_same_and_free(fill_to_host(bank, normal, 600), fill_to_host(twin, normal, 600),
                             600 * sizeof(float));
        assert_same_streams(bank, twin);
        api->destroy(bank), api->destroy(twin);
    }
    device_copy(test_device, found, out, sizeof found);
    assert_memory_equal(found, untouched, sizeof found);
    device_free(test_device, out);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrays_sample_from_the_plain_words),
        cmocka_unit_test(curand_mode_changes_only_the_words),
        cmocka_unit_test(vacant_slots_places_are_left_alone),
        cmocka_unit_test(fill_offset_passes_over_whole_turns_of_words),
        cmocka_unit_test(cpu_threads_give_the_same_bits),
        cmocka_unit_test(an_unfinished_turn_of_another_kind_is_dropped),
        cmocka_unit_test(part_of_a_draw_is_refused_and_consumes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
