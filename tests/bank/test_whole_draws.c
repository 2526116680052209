/* Every distribution's arrays, with fixed parameters and with parameters for each draw, against
 * inline calls on a bank's plain words. That serves MTGP32 too, which has no inline calls. The
 * argument is cuda, or a CPU path to force. */
#include <seedbank/detail/generators/rng_state.h>

/* One slot's column in a draw of words. */
typedef struct replay {
    sbk_rng rng; /* first, so that a pointer to it is one to the replay */
    const uint32_t *words;
    size_t stride, used, count;
} replay;

static sbk_u32x4 replay_words(sbk_rng *rng, int count);
#define SBK_WORD_SOURCE replay_words

#include "tests/bank/cases.h"
#include "tests/distributions/calls.h"
#include "tests/support/examples.h"

#include <stdlib.h>

#define MOST_SLOTS 530

static sbk_u32x4 replay_words(sbk_rng *rng, int count) {
    replay *r = (replay *)rng;
    uint32_t w[4] = {0};
    if (r->used + (size_t)count > r->count) fail_msg("the twin has too few words");
    for (int i = 0; i < count; i++) w[i] = r->words[r->used++ * r->stride];
    return (sbk_u32x4){w[0], w[1], w[2], w[3]};
}

/* A bank, and what its twin's words say that it should give. */
typedef struct model {
    sbk_bank *bank;
    sbk_table_view table; /* on the host */
    const uint64_t *ids;
    size_t slots, next_slot;
    replay streams[MOST_SLOTS];
} model;

/* Gives each draw of a call its own parameters, from a half of the example's up to all of it.
 * Elements lie in every other place, and hold garbage for a vacant slot. */
static void vary(const model *m, sbk_distribution *d, size_t draws, bool is_fill,
                 uint64_t *elements[]) {
    uint64_t seed = draws;
    for (uint32_t index = 0; index < info_of(d->kind).parameter_count; index++) {
        uint32_t field = parameter_of(d->kind, index).field;
        if (field == SBK_FIELD_TABLE) continue;
        uint64_t *host = elements[index] = host_alloc(2 * draws * sizeof *host);
        for (size_t k = 0; k < draws; k++) {
            double share = 1 - (double)(next_case(&seed) % 1024) / 2048;
            bool is_vacant =
                m->ids && m->ids[(k + (is_fill ? m->next_slot : 0)) % m->slots] == SBK_VACANT;
            host[2 * k] = is_vacant ? UINT64_MAX
                          : field < SBK_FIELD_N
                              ? sbk_pattern_of_f64(*(double *)field_of(d, field) * share)
                              : (uint64_t)(int64_t)((double)*(int64_t *)field_of(d, field) * share);
        }
        d->each[index] = (sbk_parameter_array){
            device_clone(bank_info(m->bank).device, host, 2 * draws * sizeof *host), 2,
            is_fill ? 0 : 2 * (int64_t)m->slots, field < SBK_FIELD_N ? SBK_F64 : SBK_I64, 0};
    }
}

static void check_call(model *m, sbk_distribution d, size_t draws, bool is_fill, bool varies) {
    const size_t width = type_bytes(d.type), values = draw_values_of(d),
                 turns = is_fill ? draws : draws * m->slots;
    uint64_t *elements[SBK_MAX_PARAMETERS] = {0};
    if (varies && turns != 0) vary(m, &d, turns, is_fill, elements);
    char *found = write_to_host(m->bank, d, draws * values, is_fill, draws % 4);
    char *expected = memset(host_alloc(turns * values * width), UNWRITTEN, turns * values * width);
    for (size_t turn = 0; turn < turns; turn++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a bank has a slot or more. */
        size_t slot = (turn + (is_fill ? m->next_slot : 0)) % m->slots;
        if (m->ids && m->ids[slot] == SBK_VACANT) continue;
        for (uint32_t i = 0; i < SBK_MAX_PARAMETERS; i++) {
            if (elements[i])
                memcpy(field_of(&d, parameter_of(d.kind, i).field), &elements[i][2 * turn],
                       sizeof(uint64_t));
        }
        uint64_t sample[MOST_DRAW_VALUES];
        flat_case q = flatten(d);
        draw_inline(&q, m->table, &m->streams[slot].rng, sample);
        for (size_t v = 0; v < values; v++) {
            size_t place =
                is_fill ? turn * values + v : (turn / m->slots * values + v) * m->slots + slot;
            memcpy(expected + place * width, &sample[v], width);
        }
    }
    if (is_fill) m->next_slot = (m->next_slot + draws) % m->slots;
    if (memcmp(found, expected, turns * values * width) != 0)
        fail_msg("%s in type %u differs in %zu draws from %zu slots", info_of(d.kind).name, d.type,
                 turns, m->slots);
    free(found), free(expected);
    for (size_t i = 0; i < SBK_MAX_PARAMETERS; i++) {
        if (elements[i]) device_free(bank_info(m->bank).device, (void *)d.each[i].data);
        free(elements[i]);
    }
}

typedef struct trial {
    sbk_settings settings;
    const uint64_t *list;
    size_t rounds, first_slot;
} trial;

static void check_case(const trial *t, sbk_distribution d, bool varies, const uint32_t *plain,
                       size_t words) {
    const sbk_distribution_info info = info_of(d.kind);
    const size_t slots = t->settings.streams,
                 rounds = info.values == 0 && d.n > 100 ? 2 : t->rounds;
    sbk_stream_ids ids = t->list ? sbk_explicit_ids(slots, t->list) : sbk_strided_ids(slots, 0, 1);
    sbk_settings on_host = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 0, 1);
    on_host.device = SBK_DEVICE_CPU;
    sbk_bank *bank = ready_bank(&t->settings, &ids), *host_bank = create_bank(&on_host, NULL);
    sbk_table *table = example_table(bank, d.kind), *host_table = example_table(host_bank, d.kind);
    model m = {bank, view_of(host_table), t->list, slots, .next_slot = t->first_slot};
    for (size_t slot = 0; slot < slots; slot++)
        m.streams[slot] = (replay){.words = plain + slot, .stride = slots, .count = words};

    /* The fills of the others have longer turns. */
    const bool fills = varies || info.word_rule != SBK_WORDS_FIXED;
    d.table = table;
    if (fills) check_call(&m, d, 1, true, varies);
    check_call(&m, d, rounds, false, varies);
    if (fills)
        check_call(&m, d, 0, true, varies),
            check_call(&m, d, rounds * slots + slots / 2, true, varies);
    /* Plain words in between show where the states stand, and leave Philox inside a block. */
    check_call(&m, sbk_dist_bits(SBK_U32), 7, false, false);
    if (fills) check_call(&m, d, 2, true, varies);
    check_call(&m, d, 1, false, varies);
    api->destroy_table(table), api->destroy_table(host_table), api->destroy(bank),
        api->destroy(host_bank);
}

static void check_cases(trial t) {
    const size_t words = 80 * t.rounds + 600;
    sbk_stream_ids ids = t.list ? sbk_explicit_ids(t.settings.streams, t.list)
                                : sbk_strided_ids(t.settings.streams, 0, 1);
    sbk_bank *twin = ready_bank(&t.settings, &ids);
    uint32_t *plain = draw_to_host(twin, sbk_dist_bits(SBK_U32), words);
    sbk_distribution d;
    for (size_t index = 0; example_at(index, &d); index++) {
        sbk_distribution_info info = info_of(d.kind);
        /* Other tests have pairs and cuRAND's samplers. Long orders are slow inline. */
        bool is_elsewhere =
            info.draws == 2 || (t.settings.mode == SBK_MODE_CURAND && d.kind == SBK_DIST_UNIFORM);
        if (d.n > 100 && info.values == 0 && t.settings.streams > 5) continue;
        if (!is_elsewhere) check_case(&t, d, false, plain, words);
        if (info.parameter_count > (info.lists[0] != NULL) && (info.values != 0 || info.lists[0]))
            check_case(&t, d, true, plain, words);
    }
    free(plain);
    api->destroy(twin);
}

/* The shapes pass a sweep and a span of the CPU's, MTGP32's ring and a block of the GPU's. */
static void arrays_sample_from_the_plain_words(void **state) {
    (void)state;
    FOR_EACH_GENERATOR(g) {
        check_cases((trial){test_settings(g, SBK_MODE_PORTABLE, 1, 1), .rounds = 270});
        check_cases((trial){test_settings(g, SBK_MODE_PORTABLE, 2, 5), .rounds = 9});
        check_cases(
            (trial){test_settings(g, SBK_MODE_PORTABLE, 3, g == SBK_PHILOX ? MOST_SLOTS : 70),
                    .rounds = 2});
    }
}

static void curand_mode_changes_only_the_words(void **state) {
    (void)state;
    FOR_EACH_GENERATOR(g) {
        sbk_generator_info info = sbk_default_generator_info();
        assert_ok(api->describe_generator(g, &info, &test_error));
        sbk_settings settings = test_settings(g, SBK_MODE_CURAND, 1, 3);
        if (info.has_curand_mode) check_cases((trial){settings, .rounds = 2});
    }
}

static void vacant_slots_places_are_left_alone(void **state) {
    (void)state;
    uint64_t list[20];
    for (size_t i = 0; i < COUNT_OF(list); i++) list[i] = i % 3 == 0 ? SBK_VACANT : 1000 - 7 * i;
    FOR_EACH_GENERATOR(g) {
        check_cases((trial){test_settings(g, SBK_MODE_PORTABLE, 2, 5), list, 3, 0});
        check_cases((trial){test_settings(g, SBK_MODE_PORTABLE, 2, COUNT_OF(list)), list, 3, 0});
    }
}

/* A turn of these is one draw, so what is left over of the offset drops nothing. */
static void fill_offset_passes_over_whole_turns_of_words(void **state) {
    (void)state;
    const uint64_t offsets[] = {3, 6, 1001}, slots = 3;
    FOR_EACH_GENERATOR(g) {
        uint64_t turn_words = g == SBK_MTGP32 ? 256 : g == SBK_PHILOX ? 4 : 1;
        for (size_t o = 0; o < COUNT_OF(offsets); o++) {
            sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 3, slots);
            settings.fill_offset = offsets[o];
            check_cases((trial){settings, NULL, 1, offsets[o] / turn_words % slots});
        }
    }
}

static void cpu_threads_give_the_same_bits(void **state) {
    (void)state;
    sbk_distribution d;
    for (size_t index = 1; example_at(index, &d); index += 2) {
        sbk_distribution_info info = info_of(d.kind);
        if (info.word_rule != SBK_WORDS_ANY && d.kind != SBK_DIST_POISSON) continue;
        void *results[2];
        size_t count = 0;
        for (uint32_t i = 0; i < 2; i++) {
            sbk_settings settings =
                test_settings(index % 4 == 1 ? SBK_PHILOX : SBK_MTGP32, SBK_MODE_PORTABLE, 4, 41);
            settings.device = SBK_DEVICE_CPU, settings.threads = 1 + 2 * i;
            sbk_bank *bank = ready_bank(&settings, NULL);
            sbk_table *table = example_table(bank, d.kind);
            d.table = table, count = 200000 / draw_values_of(d) * draw_values_of(d);
            if (d.kind == SBK_DIST_POISSON)
                d.each[0] = (sbk_parameter_array){&d.a, 0, 0, SBK_F64, 0};
            results[i] = fill_to_host(bank, d, count);
            api->destroy_table(table), api->destroy(bank);
        }
        assert_same_and_free(results[0], results[1], count * sizeof(uint64_t));
    }
}

static void an_unfinished_turn_of_another_kind_is_dropped(void **state) {
    (void)state;
    const sbk_distribution normal = sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1),
                           ball = sbk_dist(SBK_DIST_BALL, SBK_F32, 0, 0);
    FOR_EACH_GENERATOR(g) {
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 5, 3);
        sbk_bank *cut = ready_bank(&settings, NULL), *whole = ready_bank(&settings, NULL);
        free(fill_to_host(cut, normal, 1));
        free(fill_to_host(whole, normal, 2));
        assert_same_and_free(fill_to_host(cut, ball, 15), fill_to_host(whole, ball, 15),
                             15 * sizeof(float));
        assert_same_and_free(fill_to_host(cut, normal, 9), fill_to_host(whole, normal, 9),
                             9 * sizeof(float));
        api->destroy(cut), api->destroy(whole);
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
    start_tests_on_path(argc, argv);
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
