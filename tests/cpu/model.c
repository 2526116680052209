#include "tests/cpu/model.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void start_path_tests(int argc, char **argv) {
    if (argc != 2 || setenv("SEEDBANK_CPU_PATH", argv[1], 1) != 0) exit(EXIT_FAILURE);
    start_tests(argc, argv);
    sbk_plugin_info info = sbk_default_plugin_info();
    if (api->plugin_info(&info, &test_error) != SBK_OK) exit(EXIT_FAILURE);
    if (strcmp(info.cpu_path, argv[1]) == 0) return;
    printf("%s is in use, since this CPU lacks %s\n", info.cpu_path, argv[1]);
    exit(strcmp(argv[1], "portable") == 0 ? EXIT_FAILURE : TEST_SKIPPED);
}

typedef struct sample {
    uint32_t count;
    uint64_t value[3];
} sample;

static sample integer(uint64_t x) { return (sample){1, {x}}; }
static sample one_f32(float x) { return integer(sbk_pattern_of_f32(x)); }
static sample one_f64(double x) { return integer(sbk_pattern_of_f64(x)); }

static sample two_f32(sbk_f32x2 v) {
    return (sample){2, {sbk_pattern_of_f32(v.x), sbk_pattern_of_f32(v.y)}};
}

static sample two_f64(sbk_f64x2 v) {
    return (sample){2, {sbk_pattern_of_f64(v.x), sbk_pattern_of_f64(v.y)}};
}

static sample next_f32(const model *m, sbk_rng *rng) {
    float a = (float)m->distribution.a, b = (float)m->distribution.b;
    bool is_curand = m->mode == SBK_MODE_CURAND;
    switch (m->distribution.kind) {
    case SBK_DIST_UNIFORM:
        return one_f32(is_curand ? sbk_curand_uniform_f32(rng) : sbk_between_f32(rng, a, b));
    case SBK_DIST_NORMAL:
        return two_f32(sbk_scale_pair_f32(
            is_curand ? sbk_curand_normal2_f32(rng) : sbk_normal2_f32(rng), a, b));
    case SBK_DIST_NORMAL_ICDF:
        return one_f32(sbk_fma_f32(sbk_normal_icdf_f32(rng), b, a));
    case SBK_DIST_LOGNORMAL:
        return two_f32(is_curand ? sbk_curand_lognormal2_f32(rng, a, b)
                                 : sbk_lognormal2_f32(rng, a, b));
    case SBK_DIST_EXPONENTIAL:
        return one_f32(sbk_exponential_f32(rng, a));
    case SBK_DIST_GAMMA:
        return one_f32(sbk_gamma_f32(rng, a, b));
    default: {
        sbk_f32x3 d = sbk_direction_f32(rng);
        return (sample){
            3, {sbk_pattern_of_f32(d.x), sbk_pattern_of_f32(d.y), sbk_pattern_of_f32(d.z)}};
    }
    }
}

static sample next_f64(const model *m, sbk_rng *rng) {
    double a = m->distribution.a, b = m->distribution.b;
    bool is_curand = m->mode == SBK_MODE_CURAND;
    switch (m->distribution.kind) {
    case SBK_DIST_UNIFORM:
        return one_f64(is_curand ? sbk_curand_host_uniform_f64(rng) : sbk_between_f64(rng, a, b));
    case SBK_DIST_NORMAL:
        return two_f64(sbk_scale_pair_f64(
            is_curand ? sbk_curand_normal2_f64(rng) : sbk_normal2_f64(rng), a, b));
    case SBK_DIST_NORMAL_ICDF:
        return one_f64(sbk_fma_f64(sbk_normal_icdf_f64(rng), b, a));
    case SBK_DIST_LOGNORMAL:
        return two_f64(is_curand ? sbk_curand_lognormal2_f64(rng, a, b)
                                 : sbk_lognormal2_f64(rng, a, b));
    case SBK_DIST_EXPONENTIAL:
        return one_f64(sbk_exponential_f64(rng, a));
    case SBK_DIST_GAMMA:
        return one_f64(sbk_gamma_f64(rng, a, b));
    default: {
        sbk_f64x3 d = sbk_direction_f64(rng);
        return (sample){
            3, {sbk_pattern_of_f64(d.x), sbk_pattern_of_f64(d.y), sbk_pattern_of_f64(d.z)}};
    }
    }
}

static sample next_sample(const model *m, sbk_rng *rng) {
    const sbk_distribution *d = &m->distribution;
    if (d->type == SBK_F32) return next_f32(m, rng);
    if (d->type == SBK_F64) return next_f64(m, rng);
    if (d->kind == SBK_DIST_POISSON) return integer(sbk_poisson(rng, d->a));
    if (d->kind == SBK_DIST_BINOMIAL) return integer(sbk_binomial(rng, d->n, d->a));
    if (d->kind == SBK_DIST_BELOW) {
        return integer(d->type == SBK_U32 ? sbk_below_u32(rng, (uint32_t)d->n)
                                          : sbk_below_u64(rng, d->n));
    }
    if (d->kind == SBK_DIST_TABLE) {
        sbk_table_view table = {.size = sizeof table};
        assert_ok(api->table_view(d->table, SBK_VIEW_LAYOUT, &table, &test_error));
        return integer(sbk_discrete(rng, table));
    }
    return integer(d->type == SBK_U32 ? sbk_bits_u32(rng) : sbk_bits_u64(rng));
}

static uint32_t turn_values(const model *m) {
    uint32_t kind = m->distribution.kind;
    if (kind == SBK_DIST_BELOW || kind == SBK_DIST_GAMMA || kind == SBK_DIST_POISSON ||
        kind == SBK_DIST_BINOMIAL)
        return 1;
    if (m->view.generator == SBK_PHILOX) return kind == SBK_DIST_DIRECTION ? 12 : 4;
    if (kind == SBK_DIST_DIRECTION) return 3;
    return kind == SBK_DIST_NORMAL || kind == SBK_DIST_LOGNORMAL ? 2 : 1;
}

static sbk_rng load_slot(sbk_view view, uint64_t slot) {
    return sbk_load(view, view.generator, slot);
}

model start_model(const sbk_settings *settings, const sbk_stream_ids *ids,
                  sbk_distribution distribution) {
    model m = {ready_bank(settings, ids),
               {.size = sizeof m.view},
               .mode = settings->mode,
               .distribution = distribution};
    assert_ok(api->view(m.bank, SBK_VIEW_LAYOUT, SBK_ALL_RNG_GENERATORS, &m.view, &test_error));
    m.rngs = host_alloc(m.view.slots * sizeof *m.rngs);
    for (uint64_t slot = 0; slot < m.view.slots; slot++) m.rngs[slot] = load_slot(m.view, slot);
    uint32_t offset_turn = settings->generator == SBK_PHILOX ? 4 : 1;
    m.next_slot = m.view.slots ? settings->fill_offset / offset_turn % m.view.slots : 0;
    m.used = turn_values(&m);
    m.dropped = m.used == 1 ? 0 : (uint32_t)(settings->fill_offset % offset_turn);
    if (distribution.kind == SBK_DIST_DIRECTION) m.dropped *= 3;
    return m;
}

void end_model(model *m) {
    api->destroy(m->bank);
    free(m->rngs);
}

void use_words(model *m, uint64_t slot, uint32_t words) {
    if (sbk_is_vacant(m->view, slot)) return;
    while (words-- > 0) sbk_output(&m->rngs[slot]);
    sbk_store(m->view, &m->rngs[slot]);
}

void check_slot(sbk_view view, uint64_t slot, sbk_rng rng) {
    sbk_rng stored = load_slot(view, slot);
    if (view.generator == SBK_PHILOX) {
        assert_int_equal(stored.state.philox.next_block, rng.state.philox.next_block);
        assert_int_equal(stored.state.philox.waiting, rng.state.philox.waiting);
    } else {
        assert_memory_equal(&stored.state.recurrence, &rng.state.recurrence,
                            sizeof rng.state.recurrence);
    }
}

static void check_states(const model *m) {
    for (uint64_t slot = 0; slot < m->view.slots; slot++) {
        if (!sbk_is_vacant(m->view, slot)) check_slot(m->view, slot, m->rngs[slot]);
    }
}

static void check_value(const model *m, const char *values, uint64_t index, bool is_vacant,
                        uint64_t expected) {
    size_t bytes = type_bytes(m->distribution.type);
    uint64_t found = 0;
    memcpy(&found, values + index * bytes, bytes);
    if (bytes == sizeof(uint32_t)) expected = (uint32_t)expected;
    if (is_vacant) memset(memset(&expected, 0, sizeof expected), UNWRITTEN, bytes);
    if (found == expected) return;
    print_error("value %zu of kind %u, type %u, mode %u, from %zu slots of generator %u\n",
                (size_t)index, m->distribution.kind, m->distribution.type, m->mode,
                (size_t)m->view.slots, m->view.generator);
    assert_int_equal(found, expected);
}

void check_draw(model *m, uint64_t count, size_t element_offset) {
    char *values = write_to_host(m->bank, m->distribution, count, false, element_offset);
    for (uint64_t slot = 0; slot < m->view.slots; slot++) {
        for (uint64_t row = 0; row < count;) {
            sample s = next_sample(m, &m->rngs[slot]);
            for (uint32_t v = 0; v < s.count && row < count; v++, row++) {
                check_value(m, values, row * m->view.slots + slot, sbk_is_vacant(m->view, slot),
                            s.value[v]);
            }
        }
    }
    free(values);
    check_states(m);
}

static void start_turn(model *m) {
    m->turn_is_vacant = sbk_is_vacant(m->view, m->next_slot);
    for (uint32_t made = 0; made < turn_values(m);) {
        sample s = next_sample(m, &m->rngs[m->next_slot]);
        for (uint32_t v = 0; v < s.count; v++) m->turn[made++] = s.value[v];
    }
    m->used = m->dropped, m->dropped = 0;
    m->next_slot = (m->next_slot + 1) % m->view.slots;
}

void check_fill(model *m, uint64_t count, size_t element_offset) {
    char *values = write_to_host(m->bank, m->distribution, count, true, element_offset);
    for (uint64_t index = 0; index < count; index++) {
        if (m->used == turn_values(m)) start_turn(m);
        check_value(m, values, index, m->turn_is_vacant, m->turn[m->used++]);
    }
    free(values);
    check_states(m);
}

void check_skip(model *m, uint64_t words) {
    assert_ok((api->skip)(m->bank, words, NULL, &test_error));
    uint32_t generator = m->view.generator;
    sbk_jump jump = sbk_jump_words(generator, generator == SBK_PHILOX ? 0 : words);
    for (uint64_t slot = 0; slot < m->view.slots; slot++) {
        if (generator == SBK_PHILOX) {
            sbk_philox_skip(&m->rngs[slot].state.philox, words);
        } else {
            sbk_jump_apply(generator, jump, &m->rngs[slot].state.recurrence);
        }
    }
    check_states(m);
}
