/* Calls large enough for a GPU to share a slot's draws among threads, against the CPU. */
#include "tests/bank/cases.h"
#include "tests/support/examples.h"

#include <seedbank/random.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const sbk_key key = {0xFEED};

static sbk_bank *bank_on(uint32_t device, uint32_t generator, uint64_t slots) {
    sbk_settings settings = test_settings(generator, SBK_MODE_PORTABLE, 1, slots);
    settings.device = device;
    return ready_bank(&settings, NULL);
}

static void every_parameter_may_vary(void **state) {
    (void)state;
    enum { SLOTS = 37, DRAWS = 300 * SLOTS + 5 };
    static double doubles[DRAWS];
    static float floats[DRAWS];
    sbk_distribution d;
    for (size_t index = 0; example_at(index, &d); index++) {
        if (info_of(d.kind).parameter_count == 0 || parameter_of(d.kind, 0).field > SBK_FIELD_D)
            continue;
        for (uint32_t type = SBK_F32; type <= SBK_F64; type++) {
            const uint32_t varied = type == SBK_F64 || info_of(d.kind).parameter_count < 2 ? 0 : 1;
            const uint32_t field = parameter_of(d.kind, varied).field;
            if (field > SBK_FIELD_D) continue;
            for (size_t i = 0; i < DRAWS; i++) {
                doubles[i] = *(double *)field_of(&d, field) * (1 - (double)(i % 97) / 200);
                floats[i] = (float)doubles[i];
            }
            const void *host = type == SBK_F32 ? (void *)floats : doubles;
            void *array = device_clone(test_device, host, DRAWS * type_bytes(type));
            sbk_distribution here = d, there = d;
            here.each[varied] = sbk_each(host, type), there.each[varied] = sbk_each(array, type);
            const size_t count = DRAWS * draw_values_of(d);
            FOR_EACH_RNG_GENERATOR(g) {
                sbk_bank *cpu = bank_on(SBK_DEVICE_CPU, g, SLOTS),
                         *gpu = bank_on(test_device, g, SLOTS);
                assert_same_and_free(fill_to_host(gpu, there, count),
                                     fill_to_host(cpu, here, count), count * type_bytes(d.type));
                assert_same_streams(gpu, cpu);
                api->destroy(cpu), api->destroy(gpu);
            }
            device_free(test_device, array);
        }
    }
}

/* Each slot's sound draws are those of a call that has no others. */
static void bad_draws_take_no_words_even_in_place(void **state) {
    (void)state;
    enum { SLOTS = 5, ROWS = 4000, DRAWS = SLOTS * ROWS };
    static float means[DRAWS], found[DRAWS];
    FOR_EACH_RNG_GENERATOR(g) {
        for (int in_place = 0; in_place < 2; in_place++) {
            uint64_t bad = 0, counted = 0;
            for (size_t i = 0; i < DRAWS; i++) {
                const bool is_bad = i % SLOTS != 2 && i % 1777 < 7;
                means[i] = is_bad ? INFINITY : (float)(i % SLOTS), bad += is_bad;
            }
            float *array = device_clone(test_device, means, sizeof means);
            float *out = in_place ? array : device_alloc(test_device, sizeof means);
            sbk_bank *cpu = bank_on(SBK_DEVICE_CPU, g, SLOTS),
                     *gpu = bank_on(test_device, g, SLOTS);
            sbk_distribution d = sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1);
            d.each[0] = sbk_each(array, SBK_F32);
            assert_ok(api->fill(gpu, &d, out, DRAWS, NULL, &test_error));
            device_copy(test_device, found, out, sizeof found);

            sbk_view view;
            assert_ok(api->view(cpu, SBK_VIEW_LAYOUT, ~0U, &view, &test_error));
            for (size_t i = 0; i < DRAWS; i++) {
                sbk_rng rng = sbk_load(view, g, i % SLOTS);
                const uint32_t expected = isinf(means[i])
                                              ? SBK_NAN_F32
                                              : sbk_pattern_of_f32(sbk_normal_f32(&rng) + means[i]);
                assert_int_equal(sbk_pattern_of_f32(found[i]), expected);
                sbk_store(view, &rng);
            }
            assert_ok(api->count_bad_draws(gpu, &counted, NULL, &test_error));
            assert_int_equal(counted, bad);
            assert_same_streams(gpu, cpu);
            if (!in_place) device_free(test_device, out);
            device_free(test_device, array), api->destroy(cpu), api->destroy(gpu);
        }
    }
}

/* A probability that begins with the very word that its trial will meet needs a second. */
static void trials_that_tie_take_another_word(void **state) {
    (void)state;
    enum { SLOTS = 3, ROWS = 3000, DRAWS = SLOTS * ROWS, TIE = 1234 * SLOTS + 1 };
    static double chances[DRAWS];
    FOR_EACH_RNG_GENERATOR(g) {
        for (int varies = 0; varies < 2; varies++) {
            sbk_bank *cpu = bank_on(SBK_DEVICE_CPU, g, SLOTS),
                     *gpu = bank_on(test_device, g, SLOTS),
                     *ahead = bank_on(SBK_DEVICE_CPU, g, SLOTS);
            uint32_t *words = draw_to_host(ahead, sbk_dist_bits(SBK_U32), ROWS);
            sbk_distribution here = sbk_dist(SBK_DIST_BERNOULLI, SBK_U32,
                                             ldexp(words[TIE] + 0.5, -32), 0),
                             there = here;
            for (size_t i = 0; i < DRAWS; i++) chances[i] = i == TIE ? here.a : (double)(i % 5) / 4;
            double *array = device_clone(test_device, chances, sizeof chances);
            if (varies)
                here.each[0] = sbk_each(chances, SBK_F64), there.each[0] = sbk_each(array, SBK_F64);
            assert_same_and_free(fill_to_host(gpu, there, DRAWS), fill_to_host(cpu, here, DRAWS),
                                 DRAWS * sizeof(uint32_t));
            assert_same_streams(gpu, cpu);
            free(words), device_free(test_device, array);
            api->destroy(cpu), api->destroy(gpu), api->destroy(ahead);
        }
    }
}

/* Bounded integers leave each slot at a word of its own within a block. */
static void a_used_bank_goes_on_from_any_word(void **state) {
    (void)state;
    const uint32_t kinds[] = {SBK_DIST_UNIFORM, SBK_DIST_NORMAL};
    const uint64_t sizes[] = {40, 300, 512};
    for (size_t s = 0; s < COUNT_OF(sizes); s++) {
        sbk_bank *cpu = bank_on(SBK_DEVICE_CPU, SBK_PHILOX, sizes[s]),
                 *gpu = bank_on(test_device, SBK_PHILOX, sizes[s]);
        const sbk_distribution below = sbk_dist_below(SBK_U32, 3000000019);
        free(draw_to_host(cpu, below, 9)), free(draw_to_host(gpu, below, 9));
        for (size_t c = 0; c < 12; c++) {
            const sbk_distribution d = sbk_dist(kinds[c % 2], SBK_F32 + c / 2 % 2, 0, 1);
            const bool is_fill = c / 4 != 0;
            const uint64_t values = 1 << 21, count = is_fill ? values + c : values / sizes[s];
            assert_same_and_free(write_to_host(gpu, d, count, is_fill, c / 8),
                                 write_to_host(cpu, d, count, is_fill, 0),
                                 (is_fill ? 1 : sizes[s]) * count * type_bytes(d.type));
        }
        assert_same_streams(gpu, cpu);
        api->destroy(cpu), api->destroy(gpu);
    }
}

static void many_ids_each_get_their_own_first_values(void **state) {
    (void)state;
    enum { IDS = 111 * 112 * 113 };
    const sbk_tile tiles[] = {{3, 0, {200, 110, 50}, {150, -1, -3}, {111, 112, 113}},
                              {2, 0, {1 << 20, 1ULL << 40}, {-5, -50}, {111, IDS / 111}}};
    static uint64_t list[IDS];
    static float found[4 * IDS];
    for (size_t i = 0; i < IDS; i++) list[i] = i % 1000 == 7 ? SBK_VACANT : i * i;
    uint64_t *on_device = device_clone(test_device, list, sizeof list);
    const sbk_stream_ids kinds[] = {sbk_strided_ids(IDS, 1ULL << 50, 3),
                                    sbk_explicit_ids(IDS, on_device), sbk_tile_ids(tiles),
                                    sbk_tile_ids(tiles + 1)};
    const sbk_distribution d = sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1);
    sbk_bank *bank = bank_on(test_device, SBK_PHILOX, 1);
    for (size_t index = 0; index < 4 * COUNT_OF(kinds); index++) {
        const size_t k = index / 4, count = 1 + index % 4;
        float *out = device_clone(test_device, memset(found, 0, sizeof found), sizeof found);
        assert_ok(api->draw_keyed(bank, &key, kinds + k, 9, &d, out, count, NULL, &test_error));
        device_copy(test_device, found, out, sizeof found);
        for (size_t i = 0; i < IDS; i++) {
            const uint64_t id = k == 0   ? kinds[0].first + 3 * i
                                : k == 1 ? list[i]
                                         : sbk_tile_id(kinds[k].tile, i);
            sbk_rng rng = sbk_keyed(key, id, 9);
            const sbk_f32x4 z = sbk_normal4_f32(&rng);
            const float due[] = {z.x, z.y, z.z, z.w};
            for (size_t v = 0; v < 4; v++)
                assert_true(found[v * IDS + i] == (v < count && id != SBK_VACANT ? due[v] : 0));
        }
        device_free(test_device, out);
    }
    device_free(test_device, on_device), api->destroy(bank);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_parameter_may_vary),
        cmocka_unit_test(bad_draws_take_no_words_even_in_place),
        cmocka_unit_test(trials_that_tie_take_another_word),
        cmocka_unit_test(a_used_bank_goes_on_from_any_word),
        cmocka_unit_test(many_ids_each_get_their_own_first_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
