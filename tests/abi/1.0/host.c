/* A program written against release 1.0, which calls every slot. Built with the frozen headers, its
 * inline calls are 1.0's numbers and layouts, and today's plugin must agree with them. Built with
 * today's, it shows that such source still compiles. Never edit it. */
#include <seedbank/api.h>
#include <seedbank/mtgp32.h>
#include <seedbank/random.h>
#include <seedbank/sobol.h>

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 70, ROWS = 24, EVERY_GENERATOR = 63 };

static const sbk_api *api;
static sbk_error e;
static long checks;

static void check(bool holds, int line) {
    checks++;
    if (holds) return;
    fprintf(stderr, "host.c:%d: does not hold (last error: %s)\n", line, e.message);
    exit(EXIT_FAILURE);
}

#define CHECK(condition) check(condition, __LINE__)
#define CALL(slot, ...) CHECK(api->slot(__VA_ARGS__, &e) == SBK_OK)

static sbk_bank *open_bank(const char *text, const sbk_stream_ids *ids, sbk_view *view) {
    sbk_settings settings = sbk_default_settings();
    sbk_settings_source source = sbk_default_settings_source();
    sbk_bank_options options = sbk_default_bank_options(SBK_DEVICE_CPU);
    sbk_bank *bank = NULL;
    source.text = text;
    options.ids = ids;
    CALL(read_settings, &source, &settings);
    CALL(create, &settings, &options, &bank);
    CALL(init, bank, NULL, NULL, NULL);
    CALL(view, bank, SBK_VIEW_LAYOUT, EVERY_GENERATOR, view);
    return bank;
}

/* A draw equals the inline `sample` of `values` values, and leaves the slots where that does. */
#define DRAW_IS(distribution, type, values, sample)                                                \
    do {                                                                                           \
        sbk_distribution d = distribution;                                                         \
        type rows[ROWS][SLOTS];                                                                    \
        CALL(draw, bank, &d, rows, ROWS, NULL);                                                    \
        for (size_t i = 0; i < (size_t)SLOTS * ROWS; i += (values)) {                              \
            sbk_rng *rng = &rngs[i / ROWS];                                                        \
            __typeof__(sample) expected = sample;                                                  \
            compare(&expected, &rows[i % ROWS][i / ROWS], sizeof(type), values, __LINE__);         \
        }                                                                                          \
    } while (0)

static void compare(const void *sample, const void *column, size_t width, size_t values, int line) {
    for (size_t v = 0; v < values; v++) {
        check(memcmp((const char *)sample + v * width, (const char *)column + v * SLOTS * width,
                     width) == 0,
              line);
    }
}

#define DRAW_REALS(suffix, type, code, bits)                                                       \
    DRAW_IS(sbk_dist(SBK_DIST_UNIFORM, code, 0, 1), type, 1, sbk_uniform_##suffix(rng));           \
    DRAW_IS(sbk_dist(SBK_DIST_UNIFORM, code, -2, 7), type, 1, sbk_between_##suffix(rng, -2, 7));   \
    DRAW_IS(sbk_dist(SBK_DIST_UNIFORM, code, -2, 7), type, 1,                                      \
            sbk_between_from_words_##suffix(-2, 7, bits(rng)));                                    \
    DRAW_IS(sbk_dist(SBK_DIST_EXPONENTIAL, code, 3, 0), type, 1,                                   \
            sbk_exponential_from_words_##suffix(3, bits(rng)));                                    \
    DRAW_IS(sbk_dist(SBK_DIST_NORMAL, code, 0, 1), type, 2, sbk_normal2_##suffix(rng));            \
    DRAW_IS(sbk_dist(SBK_DIST_NORMAL_ICDF, code, 0, 1), type, 1, sbk_normal_icdf_##suffix(rng));   \
    DRAW_IS(sbk_dist(SBK_DIST_LOGNORMAL, code, 1, 2), type, 2,                                     \
            sbk_lognormal2_##suffix(rng, 1, 2));                                                   \
    DRAW_IS(sbk_dist(SBK_DIST_EXPONENTIAL, code, 3, 0), type, 1,                                   \
            sbk_exponential_##suffix(rng, 3));                                                     \
    DRAW_IS(sbk_dist(SBK_DIST_GAMMA, code, 0.5, 2), type, 1, sbk_gamma_##suffix(rng, 0.5F, 2));    \
    DRAW_IS(sbk_dist(SBK_DIST_DIRECTION, code, 0, 0), type, 3, sbk_direction_##suffix(rng))

static void use_distributions(const char *text) {
    sbk_view view;
    sbk_stream_ids ids = sbk_strided_ids(SLOTS, 5, 3);
    sbk_bank *bank = open_bank(text, &ids, &view);
    sbk_rng rngs[SLOTS];
    for (uint64_t i = 0; i < SLOTS; i++)
        rngs[i] = sbk_start(*view.origin, view.generator, 5 + 3 * i);

    DRAW_REALS(f32, float, SBK_F32, sbk_bits_u32);
    DRAW_REALS(f64, double, SBK_F64, sbk_bits_u64);
    DRAW_IS(sbk_dist_below(SBK_U32, 3000000000U), uint32_t, 1, sbk_below_u32(rng, 3000000000U));
    DRAW_IS(sbk_dist_below(SBK_U64, 77), uint64_t, 1, sbk_below_u64(rng, 77));
    DRAW_IS(sbk_dist(SBK_DIST_POISSON, SBK_U64, 40, 0), uint64_t, 1, sbk_poisson(rng, 40));
    DRAW_IS(sbk_dist_binomial(SBK_U64, 30, 0.25), uint64_t, 1, sbk_binomial(rng, 30, 0.25));

    const double weights[] = {1, 2, 3};
    sbk_table *tables[2];
    CALL(create_table, bank, weights, 3, &tables[0]);
    CALL(create_poisson_table, bank, 10, &tables[1]);
    for (int t = 0; t < 2; t++) {
        sbk_table_view table;
        CALL(table_view, tables[t], SBK_VIEW_LAYOUT, &table);
        DRAW_IS(sbk_dist_table(SBK_U64, tables[t]), uint64_t, 1, sbk_discrete(rng, table));
        api->destroy_table(tables[t]);
    }

    CALL(skip, bank, 1001, NULL);
    for (uint64_t i = 0; i < SLOTS; i++) {
        sbk_rng loaded = sbk_load(view, view.generator, i);
        sbk_skip(&rngs[i], 1001);
        CHECK(sbk_bits_u32(&loaded) == sbk_bits_u32(&rngs[i]));
        sbk_store(view, &loaded);
    }
    DRAW_IS(sbk_dist_bits(SBK_U64), uint64_t, 1, sbk_bits_u64(rng));
    api->destroy(bank);
}

static void use_settings(void) {
    sbk_plugin_info plugin = sbk_default_plugin_info();
    sbk_settings settings = sbk_default_settings();
    sbk_bank_options options = sbk_default_bank_options(SBK_DEVICE_CPU);
    char text[SBK_SETTINGS_TEXT_BYTES];
    sbk_key key;
    uint64_t bytes = 0;
    settings.seed = 42;
    CALL(plugin_info, &plugin);
    CALL(print_settings, &settings, text, sizeof text);
    CALL(derive_key, &settings, "thermostat", &key);
    CALL(bank_bytes, &settings, &options, &bytes);
    CHECK((plugin.generators & EVERY_GENERATOR) == EVERY_GENERATOR && strstr(text, "seed = 42\n"));
    CHECK(key.bits == 0x7114D86CF8B03388U && bytes > UINT64_C(8) * 65536);
}

static void use_moves_and_checkpoints(void) {
    const uint64_t list[] = {9, SBK_VACANT}, second = 1;
    sbk_stream_ids ids = sbk_explicit_ids(2, list);
    sbk_view view;
    sbk_bank *bank = open_bank("[rng]\nseed = 42\n", &ids, &view), *copy = NULL;
    uint64_t record[2], saved[512], bytes = 0, step = 0;
    CALL(gather, bank, NULL, 1, record, SBK_MOVE_VACATE, NULL);
    CALL(scatter, bank, &second, 1, record, 0, NULL);
    CHECK(sbk_is_vacant(view, 0) && sbk_stream_id(view, 1) == 9);

    sbk_sink sink = sbk_to_memory(saved, sizeof saved);
    CALL(checkpoint_bytes, bank, &bytes, NULL);
    CALL(save, bank, 7, &sink, NULL);
    CALL(skip, bank, 5, NULL);
    CALL(clone, bank, &copy, NULL);
    sbk_source source = sbk_from_memory(saved, bytes);
    sbk_restore_options from = sbk_restore_from(&source, 1);
    sbk_checkpoint_info checkpoint = sbk_default_checkpoint_info();
    sbk_bank_info info = sbk_default_bank_info();
    CALL(inspect, &source, 1, &checkpoint, NULL);
    CALL(restore, copy, &from, &step, NULL);
    CALL(describe, copy, &info, NULL, NULL);
    CHECK(step == 7 && checkpoint.streams == 1 && info.effective_seed == 0x5621D469AE780684U);

    uint32_t turns[8];
    sbk_distribution bits = sbk_dist_bits(SBK_U32);
    sbk_rng rng = sbk_init(SBK_PHILOX, info.effective_seed, 9, 0);
    CALL(fill, copy, &bits, turns, 8, NULL);
    for (int i = 4; i < 8; i++) CHECK(turns[i] == sbk_bits_u32(&rng));
    api->destroy(copy);
    api->destroy(bank);
}

static void use_mtgp32_and_sobol(void) {
    sbk_view view;
    sbk_distribution bits = sbk_dist_bits(SBK_U32);
    uint32_t words[600];
    sbk_bank *bank = open_bank("[rng]\ngenerator = mtgp32\nseed = 1\nstreams = 1\n", NULL, &view);
    sbk_mtgp32_parameters set;
    sbk_mtgp32_memory memory;
    CALL(get_mtgp32_parameters, bank, &set, 1, NULL);
    CALL(set_mtgp32_parameters, bank, &set, 1, NULL);
    sbk_mtgp32 rng = sbk_mtgp32_load(view, 0, &memory);
    CALL(draw, bank, &bits, words, 600, NULL);
    CHECK(set.position == 88);
    for (int i = 0; i < 600; i++) CHECK(words[i] == sbk_mtgp32_bits_u32(&rng));
    api->destroy(bank);

    bank = open_bank("[rng]\ngenerator = sobol32\ndimensions = 3\nscramble = owen\nseed = 1\n",
                     NULL, &view);
    CALL(set_sobol_directions, bank, NULL, NULL, 3, 32, NULL);
    CALL(points, bank, &bits, words, 11, 200, NULL);
    for (uint32_t i = 0; i < 600; i++)
        CHECK(words[i] == sbk_sobol_bits_u32(view, 11 + i % 200, i / 200));
    api->destroy(bank);
}

int main(int argc, char **argv) {
    void *library = argc == 2 ? dlopen(argv[1], RTLD_NOW) : NULL;
    CHECK(library);
    sbk_get_api_fn get_api;
    *(void **)&get_api = dlsym(library, SBK_GET_API_SYMBOL);
    api = get_api(SBK_API_MAJOR);
    CHECK(api && api->size >= sizeof *api);

    use_settings();
    use_distributions("[rng]\ngenerator = philox\nseed = 1\noffset = 3\n");
    use_distributions("[rng]\ngenerator = xorwow\nseed = 1\noffset = 3\n");
    use_distributions("[rng]\ngenerator = mrg32k3a\nseed = 1\noffset = 3\n");
    use_moves_and_checkpoints();
    use_mtgp32_and_sobol();
    printf("%ld checks hold\n", checks);
    return 0;
}
