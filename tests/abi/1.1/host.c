/* A program written against release 1.1, which calls every slot and distribution that it adds. It
 * takes its helpers from 1.0's, and runs that first. Never edit it. */
#define main run_release_1_0
#include "../1.0/host.c"
#undef main

#include <seedbank/memory.h>

/* That of the known answers, which come from the Python model. */
enum { SEED = 20110512 };

static sbk_bank *start_bank(uint32_t generator, sbk_rng *rngs) {
    sbk_settings settings = sbk_default_settings();
    sbk_bank_options options = sbk_default_bank_options(SBK_DEVICE_CPU);
    sbk_bank *bank = NULL;
    sbk_view view;
    settings.generator = generator, settings.seed = SEED, settings.streams = SLOTS;
    CALL(create, &settings, &options, &bank);
    CALL(init, bank, NULL, NULL, NULL);
    CALL(view, bank, SBK_VIEW_LAYOUT, SBK_ALL_RNG_GENERATORS, &view);
    for (uint64_t i = 0; i < SLOTS; i++) rngs[i] = sbk_start(*view.origin, generator, i);
    return bank;
}

#define DIST(name, code, ...)                                                                      \
    ((sbk_distribution){sizeof(sbk_distribution), SBK_DIST_##name, code, __VA_ARGS__})

/* Stream 0 opens with these bits, from the plugin and inline. */
#define FIRST_IS(generator, distribution, type, sample, pattern)                                   \
    do {                                                                                           \
        sbk_rng rngs[SLOTS], *rng = rngs;                                                          \
        sbk_bank *bank = start_bank(generator, rngs);                                              \
        sbk_distribution d = distribution;                                                         \
        type row[SLOTS], value = sample;                                                           \
        const uint64_t expected = pattern;                                                         \
        CALL(draw, bank, &d, row, 1, NULL);                                                        \
        compare(&expected, row, sizeof value, 1, __LINE__);                                        \
        compare(&expected, &value, sizeof value, 1, __LINE__);                                     \
        api->destroy(bank);                                                                        \
    } while (0)

static void use_known_answers(void) {
    FIRST_IS(SBK_XOSHIRO128, sbk_dist_bits(SBK_U64), uint64_t, sbk_bits_u64(rng),
             0x844447BF975441BFU);
    FIRST_IS(SBK_PHILOX, DIST(BETA, SBK_F64, .a = 2.5, .b = 1.25), double,
             sbk_beta_f64(rng, 2.5, 1.25), 0x3FEB14AE2D0313D2U);
    FIRST_IS(SBK_PHILOX, DIST(LAPLACE, SBK_F32, .a = -1.5, .b = 2.75), float,
             sbk_laplace_f32(rng, -1.5F, 2.75F), 0x3FFC93E6U);
    FIRST_IS(SBK_PHILOX, DIST(ZIPF, SBK_U64, .a = 1.0625), uint64_t, sbk_zipf(rng, 1.0625),
             0x226EE68350CU);
}

/* DRAW_IS for calls that write `values` values to `out`. */
#define DRAW_WRITES(distribution, type, values, call)                                              \
    do {                                                                                           \
        struct {                                                                                   \
            type out[values];                                                                      \
        } drawn;                                                                                   \
        type *out = drawn.out;                                                                     \
        DRAW_IS(distribution, type, values, (call, drawn));                                        \
    } while (0)

#define DRAW_1(name, call, suffix, type, code, x)                                                  \
    DRAW_IS(DIST(name, code, .a = (x)), type, 1, sbk_##call##_##suffix(rng, x))
#define DRAW_2(name, call, suffix, type, code, x, y)                                               \
    DRAW_IS(DIST(name, code, .a = (x), .b = (y)), type, 1, sbk_##call##_##suffix(rng, x, y))
#define DRAW_3(name, call, suffix, type, code, x, y, z)                                            \
    DRAW_IS(DIST(name, code, .a = (x), .b = (y), .c = (z)), type, 1,                               \
            sbk_##call##_##suffix(rng, x, y, z))

#define DRAW_NEW_REALS(suffix, type, code)                                                         \
    DRAW_2(BETA, beta, suffix, type, code, 0.75F, 3);                                              \
    DRAW_3(TRIANGULAR, triangular, suffix, type, code, -1, 0.25F, 4);                              \
    DRAW_2(LAPLACE, laplace, suffix, type, code, 1, 2);                                            \
    DRAW_2(LOGISTIC, logistic, suffix, type, code, 1, 2);                                          \
    DRAW_2(CAUCHY, cauchy, suffix, type, code, 1, 2);                                              \
    DRAW_2(GUMBEL, gumbel, suffix, type, code, 1, 2);                                              \
    DRAW_1(RAYLEIGH, rayleigh, suffix, type, code, 2);                                             \
    DRAW_1(WEIBULL, weibull, suffix, type, code, 1.5F);                                            \
    DRAW_1(PARETO, pareto, suffix, type, code, 3);                                                 \
    DRAW_1(POWER, power, suffix, type, code, 3);                                                   \
    DRAW_1(CHISQUARE, chisquare, suffix, type, code, 2.5F);                                        \
    DRAW_2(NONCENTRAL_CHISQUARE, noncentral_chisquare, suffix, type, code, 0.75F, 2);              \
    DRAW_2(F, f, suffix, type, code, 2.5F, 7);                                                     \
    DRAW_3(NONCENTRAL_F, noncentral_f, suffix, type, code, 5, 2.5F, 2);                            \
    DRAW_1(STUDENT_T, student_t, suffix, type, code, 5);                                           \
    DRAW_2(WALD, wald, suffix, type, code, 1, 3);                                                  \
    DRAW_2(VONMISES, vonmises, suffix, type, code, 3, 0.5F);                                       \
    DRAW_IS(DIST(TRUNCATED_NORMAL, code, .a = 1, .b = 2, .c = -1, .d = 4), type, 1,                \
            sbk_truncated_normal_##suffix(rng, 1, 2, -1, 4));                                      \
    DRAW_1(MAXWELL, maxwell, suffix, type, code, 2);                                               \
    DRAW_1(MAXWELL_JUTTNER, maxwell_juttner, suffix, type, code, 0.5F);                            \
    DRAW_1(MAXWELL_JUTTNER_MOMENTUM, maxwell_juttner_momentum, suffix, type, code, 0.5F);          \
    DRAW_2(WATT, watt, suffix, type, code, 1, 2.25F);                                              \
    DRAW_IS(sbk_dist(SBK_DIST_BALL, code, 0, 0), type, 3, sbk_ball_##suffix(rng));                 \
    DRAW_IS(sbk_dist(SBK_DIST_DISC, code, 0, 0), type, 2, sbk_disc_##suffix(rng));                 \
    DRAW_IS(sbk_dist(SBK_DIST_ROTATION, code, 0, 0), type, 4, sbk_rotation_##suffix(rng))

static void use_new_distributions(uint32_t generator) {
    sbk_rng rngs[SLOTS];
    sbk_bank *bank = start_bank(generator, rngs);
    DRAW_NEW_REALS(f32, float, SBK_F32);
    DRAW_NEW_REALS(f64, double, SBK_F64);
    DRAW_IS(DIST(INTEGERS, SBK_I32, .i = -7, .j = 5), int32_t, 1, sbk_integers_i32(rng, -7, 5));
    DRAW_IS(DIST(INTEGERS, SBK_I64, .i = -7, .j = 5), int64_t, 1, sbk_integers_i64(rng, -7, 5));
    DRAW_IS(DIST(GEOMETRIC, SBK_U64, .a = 0.125), uint64_t, 1, sbk_geometric(rng, 0.125));
    DRAW_IS(DIST(NEGATIVE_BINOMIAL, SBK_U64, .a = 1.25, .b = 0.125), uint64_t, 1,
            sbk_negative_binomial(rng, 1.25, 0.125));
    DRAW_IS(DIST(HYPERGEOMETRIC, SBK_U64, .n = 55, .i = 70, .j = 50), uint64_t, 1,
            sbk_hypergeometric(rng, 70, 50, 55));
    DRAW_IS(DIST(LOGSERIES, SBK_U64, .a = 0.875), uint64_t, 1, sbk_logseries(rng, 0.875));
    DRAW_IS(DIST(ZIPF, SBK_I64, .a = 3), uint64_t, 1, sbk_zipf(rng, 3));
    DRAW_WRITES(DIST(PERMUTATION, SBK_U64, .n = 8), uint64_t, 8, sbk_permutation(rng, 8, out));
    DRAW_WRITES(DIST(WITHOUT_REPLACEMENT, SBK_U64, .n = 6, .i = 9), uint64_t, 6,
                sbk_without_replacement(rng, 9, 6, out));

    double means[SLOTS];
    for (int i = 0; i < SLOTS; i++) means[i] = i;
    DRAW_IS(DIST(POISSON, SBK_U64, .each = {sbk_each(means, SBK_F64)}), uint64_t, 1,
            sbk_poisson(rng, means[rng - rngs]));
    uint64_t bad_draws = 1;
    CALL(count_bad_draws, bank, &bad_draws, NULL);
    CHECK(bad_draws == 0);

    sbk_spare_f64 spare = SBK_NO_SPARE;
    DRAW_IS(sbk_dist(SBK_DIST_NORMAL, SBK_F64, 0, 1), double, 1,
            sbk_normal_with_spare_f64(rng, &spare));
    api->destroy(bank);
}

/* The table is made from the first three of `first`, and from `count` of `second`. */
#define DRAW_PREPARED(name, code, trials, first, second, count, type, values, call)                \
    do {                                                                                           \
        sbk_table *prepared = NULL;                                                                \
        sbk_table_view view;                                                                       \
        CALL(prepare_table, bank, SBK_DIST_##name, first, 3, second, count, &prepared);            \
        CALL(table_view, prepared, SBK_VIEW_LAYOUT, &view);                                        \
        DRAW_WRITES(DIST(name, code, .n = (trials), .table = prepared), type, values, call);       \
        api->destroy_table(prepared);                                                              \
    } while (0)

static void use_prepared_tables(void) {
    const double list[] = {1, 4, 9}, covariance[] = {4, 1, 0, 1, 2, -1, 0, -1, 3};
    sbk_rng rngs[SLOTS];
    sbk_bank *bank = start_bank(SBK_PHILOX, rngs);
    DRAW_PREPARED(HISTOGRAM, SBK_F32, 0, list, list, 2, float, 1,
                  *out = sbk_tabulated_f32(rng, view));
    DRAW_PREPARED(PIECEWISE_LINEAR, SBK_F64, 0, list, list, 3, double, 1,
                  *out = sbk_tabulated_f64(rng, view));
    DRAW_PREPARED(MULTIVARIATE_NORMAL, SBK_F64, 0, list, covariance, 9, double, 3,
                  sbk_multivariate_normal_f64(rng, view, out));
    DRAW_PREPARED(BROWNIAN, SBK_F32, 0, list, NULL, 0, float, 3, sbk_brownian_f32(rng, view, out));
    DRAW_PREPARED(DIRICHLET, SBK_F64, 0, list, NULL, 0, double, 3,
                  sbk_dirichlet_f64(rng, view, out));
    DRAW_PREPARED(MULTINOMIAL, SBK_U64, 60, list, NULL, 0, uint64_t, 3,
                  sbk_multinomial(rng, 60, view, out));
    DRAW_PREPARED(MULTIVARIATE_HYPERGEOMETRIC, SBK_U64, 6, list, NULL, 0, uint64_t, 3,
                  sbk_multivariate_hypergeometric(rng, 6, view, out));
    api->destroy(bank);
}

static void use_catalogues(void) {
    sbk_generator_info generator = sbk_default_generator_info();
    sbk_distribution_info distribution = sbk_default_distribution_info();
    sbk_parameter_info parameter = sbk_default_parameter_info();
    const char *text = NULL;
#define CHECK_GENERATOR(constant, number, keyword, ...)                                            \
    CALL(describe_generator, number, &generator);                                                  \
    CHECK(strcmp(generator.name, #keyword) == 0);
#define CHECK_DISTRIBUTION(constant, number, keyword, result_types, ...)                           \
    CALL(describe_distribution, number, &distribution);                                            \
    CHECK(strcmp(distribution.name, #keyword) == 0 &&                                              \
          (distribution.types & (result_types)) == (result_types));
    SBK_GENERATOR_ROWS(CHECK_GENERATOR)
    SBK_DISTRIBUTION_ROWS(CHECK_DISTRIBUTION)
    CALL(describe_parameter, SBK_DIST_TRIANGULAR, 2, &parameter);
    CHECK(parameter.field == SBK_FIELD_C && strcmp(parameter.name, "right") == 0);
    CALL(header_text, &text);
    CHECK(strstr(text, "sbk_view_at"));
}

static void use_memory_and_places(void) {
    sbk_rng rngs[SLOTS];
    sbk_bank *bank = start_bank(SBK_XOSHIRO128, rngs);
    _Alignas(SBK_MEMORY_ALIGNMENT) static char copy[1 << 14];
    void *memory = NULL;
    uint64_t bytes = 0;
    CALL(get_memory, bank, SBK_VIEW_LAYOUT, SBK_ALL_RNG_GENERATORS, &memory, &bytes);
    CHECK(bytes <= sizeof copy);
    sbk_view view = sbk_view_at(memcpy(copy, memory, bytes));
    CHECK(view.slots == SLOTS);
    sbk_rng loaded = sbk_load(view, SBK_XOSHIRO128, 5);
    CHECK(sbk_bits_u32(&loaded) == sbk_bits_u32(&rngs[5]));
    sbk_store(view, &loaded);
    CALL(set_memory, bank, copy, bytes, NULL);

    sbk_distribution bits = sbk_dist_bits(SBK_U32);
    uint32_t word = 0;
    CALL(seek_fill, bank, 5, NULL);
    CALL(fill, bank, &bits, &word, 1, NULL);
    CHECK(word == sbk_bits_u32(&rngs[5]));

    uint64_t items[] = {0, 1, 2, 3, 4, 5, 6, 7}, order[8];
    CALL(shuffle, bank, items, 8, sizeof *items, NULL);
    CHECK(sbk_permutation(&rngs[6], 8, order) && memcmp(items, order, sizeof order) == 0);

    const sbk_key key = {42};
    sbk_stream_ids ids = sbk_strided_ids(2, 9, 3);
    uint32_t drawn[4][2], filled[2][4];
    CALL(draw_keyed, bank, &key, &ids, 7, &bits, drawn, 4, NULL);
    CALL(fill_keyed, bank, &key, &ids, 7, &bits, filled, 8, NULL);
    for (uint64_t i = 0; i < 2; i++) {
        sbk_rng rng = sbk_keyed(key, 9 + 3 * i, 7);
        for (int j = 0; j < 4; j++)
            CHECK(drawn[j][i] == sbk_bits_u32(&rng) && filled[i][j] == drawn[j][i]);
    }
    api->destroy(bank);
}

static void use_curand_states(void) {
    /* From curand_init(SEED, 1, 5, &state) in NVIDIA's header. */
    const uint32_t expected[12] = {0x4A08631E, 0xF4DBBAE3, 0x1643D18B,
                                   0xA2E82A0D, 0x87F3E051, 0x3D50FEE0};
    _Alignas(double) uint32_t states[2][12];
    sbk_settings settings = sbk_default_settings();
    sbk_bank_options options = sbk_default_bank_options(SBK_DEVICE_CPU);
    settings.generator = SBK_XORWOW, settings.mode = SBK_MODE_CURAND;
    settings.seed = SEED, settings.streams = 2, settings.offset = 5;
    options.curand_states = states;
    CALL(init_curand_states, &settings, &options, NULL);
    CHECK(memcmp(states[1], expected, sizeof expected) == 0);
}

int main(int argc, char **argv) {
    CHECK(run_release_1_0(argc, argv) == 0 && api->minor >= 1);
    use_known_answers();
    use_new_distributions(SBK_PHILOX);
    use_new_distributions(SBK_XOSHIRO128);
    use_prepared_tables();
    use_catalogues();
    use_memory_and_places();
    use_curand_states();
    printf("%ld with those of 1.1\n", checks);
    return 0;
}
