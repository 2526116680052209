/* The path that the argument names, against the inline header's scalar calls. */
#include "tests/cpu/model.h"

#include <stdlib.h>

#define MOST_SLOTS 1100

static const uint64_t shapes[] = {1, 2, 3, 16, 31, 33, 64, 65, 256, 300, 512, MOST_SLOTS};
static uint64_t seed = 2026;

static uint64_t below(uint64_t bound) { return next_case(&seed) % bound; }

/* Any ids, with some slots vacant in the first half alone, so that whole groups have none. */
static sbk_stream_ids scattered_ids(uint64_t slots, unsigned bits) {
    static uint64_t list[MOST_SLOTS];
    for (uint64_t i = 0; i < slots; i++) {
        bool is_vacant = i < slots / 2 && below(8) == 0;
        list[i] = is_vacant ? SBK_VACANT : next_case(&seed) >> (64 - bits) << 11 | i;
    }
    return sbk_explicit_ids(slots, list);
}

static model random_model(uint32_t generator, uint32_t mode, uint64_t slots,
                          sbk_distribution distribution) {
    sbk_settings settings = test_settings(generator, mode, next_case(&seed), slots);
    settings.offset = below(2) ? 0 : below(9);
    settings.fill_offset = below(2) ? 0 : below(8 * slots);
    sbk_stream_ids ids = below(3) ? sbk_strided_ids(slots, below(1ULL << 33), 1 + below(3))
                                  : scattered_ids(slots, 1);
    return start_model(&settings, &ids, distribution);
}

/* Draws and fills of up to about `values`, from slots that stand together and then apart. */
static void check_arrays(uint32_t generator, uint32_t mode, uint64_t slots,
                         sbk_distribution distribution, uint64_t values) {
    model m = random_model(generator, mode, slots, distribution);
    check_fill(&m, values + below(values), below(4));
    check_draw(&m, 1 + below(values / slots + 3), below(4));
    for (uint64_t slot = 0; slot < slots; slot++) use_words(&m, slot, (uint32_t)below(4));
    check_fill(&m, below(5), below(4));
    check_fill(&m, below(values), below(4));
    check_draw(&m, 1 + below(3), below(4));
    end_model(&m);
}

static void check_distribution(uint32_t mode, sbk_distribution distribution) {
    FOR_EACH_RNG_GENERATOR(g) {
        if (!HAS_MODE(g, mode)) continue;
        check_arrays(g, mode, 1, distribution, 1200);
        check_arrays(g, mode, 2 + below(30), distribution, 1200);
        check_arrays(g, mode, 128 + below(64), distribution, 2400);
    }
    /* Philox has a short way for one stream and for slots in step, until one of them is not. */
    for (uint64_t slots = 1; slots <= 400; slots += 399) {
        sbk_settings settings = test_settings(SBK_PHILOX, mode, next_case(&seed), slots);
        sbk_stream_ids ids = sbk_strided_ids(slots, below(1ULL << 40), 1 + below(1000));
        model m = start_model(&settings, &ids, distribution);
        check_fill(&m, 4800, below(4));
        use_words(&m, slots / 2, 4);
        check_fill(&m, 4800, below(4));
        end_model(&m);
    }
}

static void every_sampler_gives_the_inline_values(void **state) {
    (void)state;
    for (uint32_t type = SBK_F32; type <= SBK_F64; type++) {
        for (uint32_t mode = SBK_MODE_PORTABLE; mode <= SBK_MODE_CURAND; mode++) {
            check_distribution(mode, sbk_dist(SBK_DIST_UNIFORM, type, 0, 1));
            check_distribution(mode, sbk_dist(SBK_DIST_NORMAL, type, -1.25, 3.5));
            check_distribution(mode, sbk_dist(SBK_DIST_LOGNORMAL, type, 0.5, 7));
        }
        /* So few floats lie in this range that many values are held off its ends. */
        double width = type == SBK_F32 ? 0x1p-20 : 0x1p-49;
        check_distribution(SBK_MODE_PORTABLE, sbk_dist(SBK_DIST_UNIFORM, type, 1, 1 + width));
        check_distribution(SBK_MODE_PORTABLE, sbk_dist(SBK_DIST_NORMAL_ICDF, type, 2, 0.75));
        check_distribution(SBK_MODE_PORTABLE, sbk_dist(SBK_DIST_EXPONENTIAL, type, 3, 0));
        check_distribution(SBK_MODE_PORTABLE, sbk_dist(SBK_DIST_GAMMA, type, 0.75, 2));
        check_distribution(SBK_MODE_PORTABLE, sbk_dist(SBK_DIST_DIRECTION, type, 0, 0));
    }
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 1);
    sbk_bank *bank = create_bank(&settings, NULL);
    sbk_table *table = NULL;
    assert_ok(api->create_poisson_table(bank, 10, &table, &test_error));
    for (uint32_t type = SBK_U32; type <= SBK_U64; type++) {
        /* A quarter of the attempts are rejected. */
        uint64_t bound = type == SBK_U32 ? 3ULL << 30 : 3ULL << 62;
        check_distribution(SBK_MODE_PORTABLE, sbk_dist_bits(type));
        check_distribution(SBK_MODE_PORTABLE, sbk_dist_below(type, bound));
        check_distribution(SBK_MODE_PORTABLE, sbk_dist(SBK_DIST_POISSON, type, 40, 0));
        check_distribution(SBK_MODE_PORTABLE, sbk_dist_table(type, table));
    }
    api->destroy_table(table);
    api->destroy(bank);
}

static void every_shape_gives_the_inline_values(void **state) {
    (void)state;
    FOR_EACH_RNG_GENERATOR(g) {
        for (size_t s = 0; s < COUNT_OF(shapes); s++) {
            check_arrays(g, SBK_MODE_PORTABLE, shapes[s], sbk_dist_bits(SBK_U32),
                         shapes[s] < 32 ? 20000 : 70 * shapes[s]);
            check_arrays(g, SBK_MODE_PORTABLE, shapes[s],
                         sbk_dist(SBK_DIST_NORMAL, SBK_F32 + s % 2, 0, 1), 4000);
        }
    }
}

/* Runs of every length that a turn has, in groups with few vacant slots, many, and no others. */
static void vacant_slots_keep_their_places_unwritten(void **state) {
    (void)state;
    const sbk_distribution cases[] = {sbk_dist_bits(SBK_U32),
                                      sbk_dist_bits(SBK_U64),
                                      sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1),
                                      sbk_dist(SBK_DIST_NORMAL, SBK_F64, 0, 1),
                                      sbk_dist(SBK_DIST_DIRECTION, SBK_F32, 0, 0),
                                      sbk_dist(SBK_DIST_DIRECTION, SBK_F64, 0, 0),
                                      sbk_dist_below(SBK_U32, 3U << 30),
                                      sbk_dist(SBK_DIST_GAMMA, SBK_F64, 1, 1)};
    const uint64_t in_eight[] = {1, 0, 8, 4, 7, 2};
    uint64_t list[350];
    for (uint64_t i = 0; i < COUNT_OF(list); i++) {
        list[i] = below(8) < in_eight[i / 64] ? SBK_VACANT : i << 55 | 0xFFFFFFFF;
    }
    sbk_stream_ids ids = sbk_explicit_ids(COUNT_OF(list), list);
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        uint32_t generator = i % 2 ? SBK_PHILOX : SBK_XORWOW;
        sbk_settings settings = test_settings(generator, SBK_MODE_PORTABLE, i, ids.slots);
        model m = start_model(&settings, &ids, cases[i / 2]);
        check_fill(&m, 30 * ids.slots, 1);
        check_draw(&m, 21, 3);
        end_model(&m);
    }
}

static void threads_give_the_inline_values(void **state) {
    (void)state;
    const uint64_t values = 400000, sizes[] = {1, 70, MOST_SLOTS};
    FOR_EACH_RNG_GENERATOR(g) {
        uint64_t slots = sizes[g % COUNT_OF(sizes)];
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 7, slots);
        settings.threads = 3;
        model m = start_model(&settings, NULL, sbk_dist_bits(SBK_U64));
        check_fill(&m, values + 1, 1);
        check_draw(&m, values / slots + 1, 0);
        end_model(&m);
    }
}

static void philox_counters_carry(void **state) {
    (void)state;
    const uint64_t offsets[] = {(4ULL << 32) - 8, (4ULL << 32) - 3, (4ULL << 32) - 1000,
                                0 - 8ULL,         0 - 3ULL,         0 - 1024ULL};
    for (size_t i = 0; i < 2 * COUNT_OF(offsets); i++) {
        sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 5, i % 2 ? 1 : 600);
        settings.offset = offsets[i / 2], settings.first_stream = (1ULL << 32) - 300;
        model m = start_model(&settings, NULL, sbk_dist_bits(SBK_U32));
        check_fill(&m, 10000, 0);
        check_draw(&m, 40, 0);
        end_model(&m);
    }
}

/* MRG32k3a's outputs become words in 209 steps, each of which a rounding puts in its place. */
static void mrg32k3a_words_step_where_the_inline_ones_do(void **state) {
    (void)state;
    const uint64_t near = 16, steps = 209;
    sbk_settings settings = test_settings(SBK_MRG32K3A, SBK_MODE_PORTABLE, 5, near * steps);
    model m = start_model(&settings, NULL, sbk_dist_bits(SBK_U32));
    for (uint64_t slot = 0; slot < m.view.slots; slot++) {
        uint64_t output = ((slot / near + 1) << 52) / 219154165 + 2 - slot % near;
        if (output > SBK_MRG_MODULUS_1) output = SBK_MRG_MODULUS_1 - slot % near;
        /* The second component stays 0, and this is the inverse of the first's middle factor. */
        uint32_t middle = (uint32_t)(output * 3747216340U % SBK_MRG_MODULUS_1);
        m.rngs[slot].state.recurrence = (sbk_recurrence){{0, middle, 0, 0, 0, 0}};
        use_words(&m, slot, 0);
        sbk_rng ahead = m.rngs[slot];
        assert_int_equal(sbk_output(&ahead), output);
    }
    check_draw(&m, 1, 0);
    end_model(&m);
}

/* The bank keeps the blocks in which its slots stop. They must not outlive their streams, nor serve
 * a slot that has moved on. */
static void a_kept_philox_block_serves_only_its_own_place(void **state) {
    (void)state;
    enum { SLOTS = 300 };
    const sbk_distribution below = sbk_dist_below(SBK_U32, 1000);
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, SLOTS);
    model m = start_model(&settings, NULL, below);
    for (uint32_t round = 0; round < 12; round++) {
        check_draw(&m, 1 + round % 3 * round, 0);
        if (round > 4) use_words(&m, 17 * round % SLOTS, round);
        if (round == 2) check_skip(&m, UINT64_C(1) << 34);
    }
    for (uint64_t change = 0; change < 3; change++) {
        /* An offset starts every slot inside the block that the last streams left kept. */
        settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1 + (change > 0), SLOTS);
        settings.offset = 1;
        const sbk_stream_ids ids = sbk_strided_ids(SLOTS, change > 1, 1);
        sbk_bank *fresh = ready_bank(&settings, &ids);
        assert_ok(api->init(m.bank, &settings, &ids, NULL, &test_error));
        void *found = draw_to_host(m.bank, below, 1), *expected = draw_to_host(fresh, below, 1);
        assert_memory_equal(found, expected, SLOTS * sizeof(uint32_t));
        free(found), free(expected), api->destroy(fresh);
    }
    end_model(&m);
}

static void check_init(uint32_t generator, sbk_stream_ids ids) {
    sbk_settings settings =
        test_settings(generator, CURAND_MODE_IF_ANY(generator), next_case(&seed), ids.slots);
    settings.offset = below(1000);
    model m = start_model(&settings, &ids, sbk_dist_bits(SBK_U32));
    for (uint64_t left = ids.slots; left > 0; left -= 1 + below(left < 80 ? left : 80)) {
        uint64_t slot = left - 1, id = ids.list ? ids.list[slot] : ids.first + slot * ids.stride;
        assert_int_equal(sbk_stream_id(m.view, slot), id);
        if (id == SBK_VACANT) continue;
        check_slot(m.view, slot,
                   sbk_init(generator, bank_info(m.bank).effective_seed, id, settings.offset));
    }
    check_skip(&m, next_case(&seed) >> (1 + below(63)));
    end_model(&m);
}

static void init_and_skip_equal_the_table_free_jumps(void **state) {
    (void)state;
    FOR_EACH_RNG_GENERATOR(g) {
        for (size_t s = 0; s < COUNT_OF(shapes); s++) {
            uint64_t stride = 1 + (next_case(&seed) >> (12 + below(52)));
            check_init(g, sbk_strided_ids(shapes[s], below(1ULL << 63), stride));
            check_init(g, scattered_ids(shapes[s], s % 2 ? 53 : 4));
        }
    }
}

int main(int argc, char **argv) {
    start_path_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sampler_gives_the_inline_values),
        cmocka_unit_test(every_shape_gives_the_inline_values),
        cmocka_unit_test(vacant_slots_keep_their_places_unwritten),
        cmocka_unit_test(threads_give_the_inline_values),
        cmocka_unit_test(philox_counters_carry),
        cmocka_unit_test(a_kept_philox_block_serves_only_its_own_place),
        cmocka_unit_test(mrg32k3a_words_step_where_the_inline_ones_do),
        cmocka_unit_test(init_and_skip_equal_the_table_free_jumps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
