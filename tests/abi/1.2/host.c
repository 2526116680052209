/* A program written against release 1.2, which calls every slot and distribution that it adds. It
 * takes its helpers from 1.0's, which it runs first; 1.1's is a test of its own. Never edit it. */
#define main run_release_1_0
#include "../1.0/host.c"
#undef main

/* The seed is that of the known answers, which come from the Python model. */
static sbk_bank *start_bank(sbk_rng *rngs, sbk_view *view) {
    sbk_stream_ids ids = sbk_strided_ids(SLOTS, 0, 1);
    sbk_bank *bank = open_bank("[rng]\nseed = 20110512\n", &ids, view);
    for (uint64_t i = 0; i < SLOTS; i++) rngs[i] = sbk_start(*view->origin, SBK_PHILOX, i);
    return bank;
}

/* The first value of stream 0 has these bits. */
#define FIRST_IS(sample, pattern)                                                                  \
    do {                                                                                           \
        sbk_rng copy = rngs[0], *rng = &copy;                                                      \
        const double value = sample;                                                               \
        const uint64_t expected = pattern;                                                         \
        compare(&expected, &value, sizeof value, 1, __LINE__);                                     \
    } while (0)

#define DRAW_NEW_REALS(suffix, type, code)                                                         \
    DRAW_IS(sbk_dist_cone(code, 0.5), type, 3, sbk_cone_##suffix(rng, 0.5F));                      \
    DRAW_IS(sbk_dist_cosine_law(code), type, 3, sbk_cosine_law_##suffix(rng));                     \
    DRAW_IS(sbk_dist_henyey_greenstein(code, 0.75), type, 3,                                       \
            sbk_henyey_greenstein_##suffix(rng, 0.75F));                                           \
    DRAW_IS(sbk_dist_vonmises_fisher(code, 2), type, 3, sbk_vonmises_fisher_##suffix(rng, 2));     \
    DRAW_IS(sbk_dist_power_law(code, 2.5, 1, 8), type, 1, sbk_power_law_##suffix(rng, 2.5F, 1, 8))

static void use_new_distributions(void) {
    sbk_rng rngs[SLOTS];
    sbk_view view;
    sbk_bank *bank = start_bank(rngs, &view);
    FIRST_IS(sbk_cone_f64(rng, 0.5).x, 0x3F97EE1796B2B3F9U);
    FIRST_IS(sbk_cosine_law_f64(rng).x, 0x3F98735ADCD243AEU);
    FIRST_IS(sbk_henyey_greenstein_f64(rng, 0.5).x, 0x3F957A9C735EFC4FU);
    FIRST_IS(sbk_vonmises_fisher_f64(rng, 2).x, 0x3FAD6E7C533CCC8AU);
    FIRST_IS(sbk_power_law_f64(rng, 2.35, 1, 8), 0x4008AA3F0CC1BDA5U);
    DRAW_NEW_REALS(f32, float, SBK_F32);
    DRAW_NEW_REALS(f64, double, SBK_F64);
    DRAW_IS(sbk_dist_bernoulli(SBK_U64, 0.3), uint64_t, 1, (uint64_t)sbk_bernoulli(rng, 0.3));

    const double weights[] = {1, 0, 4, 9};
    sbk_table *table = NULL;
    CALL(update_table, bank, &table, weights, SBK_F64, 4, NULL);
    DRAW_IS(sbk_dist_categorical(SBK_U64, table), uint64_t, 1,
            sbk_categorical_f64(rng, weights, 4));
    api->destroy_table(table);

    SBK_WITH_GENERATOR(view, generator, {
        sbk_rng rng = sbk_load(view, generator, 5);
        CHECK(sbk_bits_u64(&rng) == sbk_bits_u64(&rngs[5]));
        CHECK(sbk_metropolis(&rng, 0) && !sbk_metropolis(&rng, -INFINITY));
    });
    const sbk_f64x3 up = {0, 0, 1}, axis = {0, -2, 0}, turned = sbk_turn_to_axis_f64(up, axis);
    CHECK(turned.x == 0 && turned.y == -1 && turned.z == 0);
    api->destroy(bank);
}

static void use_keyed_draws(void) {
    sbk_rng rngs[SLOTS], rng;
    sbk_view view;
    sbk_bank *bank = start_bank(rngs, &view);
    const sbk_key key = {42};
    const uint64_t step = 7, ends[] = {3, 17, 17, 3}, sites[] = {23, 18, 5, 0};
    sbk_distribution bits = sbk_dist_bits(SBK_U64);
    uint64_t out[4];

    sbk_stream_ids ids = sbk_pair_ids(2, ends);
    CALL(draw_keyed, bank, &key, &ids, step, &bits, out, 1, NULL);
    rng = sbk_keyed_pair(key, 17, 3, step);
    CHECK(out[0] == 0x94EC535F2DFE0B7BU && out[1] == out[0] && sbk_bits_u64(&rng) == out[0]);

    const sbk_tile corner = {.dimensions = 2, .shape = {4, 6}, .start = {-1, 5}, .size = {2, 2}};
    ids = sbk_tile_ids(&corner);
    CALL(draw_keyed_indirect, bank, &key, &ids, &step, &bits, out, 1, NULL);
    for (uint64_t place = 0; place < 4; place++) {
        rng = sbk_keyed(key, sites[place], step);
        CHECK(sbk_tile_id(&corner, place) == sites[place] && out[place] == sbk_bits_u64(&rng));
    }

    ids = sbk_strided_ids(1, 9, 1);
    CALL(fill_keyed_indirect, bank, &key, &ids, &step, &bits, out, 4, NULL);
    rng = sbk_keyed(key, 9, step);
    for (int j = 0; j < 4; j++) CHECK(out[j] == sbk_bits_u64(&rng));

    const double deviation = 2;
    double pair[2];
    sbk_distribution normal = sbk_dist_normal(SBK_F64, 0, 1);
    normal.each[1] = sbk_each(&deviation, SBK_F64 + SBK_AS_NUMBER);
    CALL(draw_keyed, bank, &key, &ids, step, &normal, pair, 2, NULL);
    rng = sbk_keyed(key, 9, step);
    const sbk_f64x2 standard = sbk_normal2_f64(&rng);
    CHECK(pair[0] == 2 * standard.x && pair[1] == 2 * standard.y);
    api->destroy(bank);
}

int main(int argc, char **argv) {
    CHECK(run_release_1_0(argc, argv) == 0 && api->minor >= 2);
    use_new_distributions();
    use_keyed_draws();
    printf("%ld with those of 1.2\n", checks);
    return 0;
}
