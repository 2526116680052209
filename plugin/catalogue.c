#include "plugin/catalogue.h"

#include "kernels/generators/generator.h"
#include "plugin/functions.h"
#include "plugin/sized_struct.h"

enum {
    FIELD_a = SBK_FIELD_A,
    FIELD_b = SBK_FIELD_B,
    FIELD_c = SBK_FIELD_C,
    FIELD_d = SBK_FIELD_D,
    FIELD_n = SBK_FIELD_N,
    FIELD_i = SBK_FIELD_I,
    FIELD_j = SBK_FIELD_J,
    FIELD_table = SBK_FIELD_TABLE
};

/* clang-format off */
#define PARAMETER(name, field, least, most, ends, value, has_default) \
    {sizeof(sbk_parameter_info), field, name, (ends) == SBK_FROM_INFINITY ? -HUGE_VAL : (least), \
     (ends) == SBK_TO_INFINITY ? HUGE_VAL : (most), value, (ends) == SBK_WITHOUT_LEAST, has_default}
#define NEEDS(name, field, range) PARAMETER(#name, FIELD_##field, range, 0, false)
#define MAY(name, field, range, value) PARAMETER(#name, FIELD_##field, range, value, true)
/* C has no empty lists, so each opens with a blank. */
#define DISTRIBUTION(constant, number, name, types, values, parameters, summary) \
    [constant] = {#name, summary, types, values, {{0}, parameters(NEEDS, MAY)}},
/* clang-format on */
static const sbk_distribution_row distributions[] = {SBK_DISTRIBUTION_ROWS(DISTRIBUTION)};

const sbk_distribution_row *sbk_find_distribution(uint32_t kind) {
    return kind < SBK_DISTRIBUTION_COUNT ? &distributions[kind] : NULL;
}

#define LISTS(constant, first, second) [constant] = {first, second},
const char *const sbk_table_lists[SBK_DISTRIBUTION_COUNT][2] = {SBK_TABLE_LIST_ROWS(LISTS)};

typedef struct sampler_shape {
    uint8_t words, draws, flags;
} sampler_shape;

#define SHAPE(name, distribution, type, uses, ...) {__VA_ARGS__},
#define RNG_SHAPE(name) {0, 1, 0},
static const sampler_shape shapes[] = {SBK_SAMPLERS(SHAPE, RNG_SHAPE, SBK_PASS_OVER)};

typedef struct sampler_use {
    uint8_t id, kind, type, uses;
} sampler_use;

#define USE(name, distribution, type, uses)                                                        \
    {SBK_SAMPLER_##name, SBK_NUMBER_OF_##distribution, type, uses},
#define OWN_USE(name, distribution, type, uses, ...) USE(name, distribution, type, uses)
#define RNG_USE(name) USE(name, name, SBK_EITHER_WIDTH, SBK_FOR_STREAMS)
static const sampler_use uses[] = {SBK_SAMPLERS(OWN_USE, RNG_USE, USE)};

/* The back ends' buffers and turns rest on these. */
#define CHECK_SHAPE(name, distribution, type, uses, words, draws, flags)                           \
    _Static_assert(                                                                                \
        ((words) & ((words)-1)) == 0 &&                                                            \
            (words) <= ((flags)&SBK_REJECTS ? SBK_MAX_SAMPLE_WORDS : 4) && (draws) <= 2 &&         \
            (draws)*SBK_DRAW_VALUES_OF_##distribution <=                                           \
                ((flags) & (SBK_REJECTS | SBK_BRANCH_FREE) || (uses)&SBK_FOR_ANY_POINTS ? 1        \
                 : (words) == 1                                                         ? 2        \
                                : SBK_MAX_SAMPLE_VALUES),                                          \
        #name " has words or values that only SBK_BY_RNG allows; see method.h");
SBK_SAMPLERS(CHECK_SHAPE, SBK_PASS_OVER, SBK_PASS_OVER)

/* The kind whose samplers serve each kind. */
/* clang-format off */
#define SBK_ATTEMPTS_OWNER(name, other) SBK_NUMBER_OF_##name
#define SBK_ANY_WORDS_OWNER(name, other) SBK_NUMBER_OF_##name
#define SBK_LENT_OWNER(name, lender) SBK_NUMBER_OF_##lender
#define OWNER_BY_WAY(name, way, other, ...) way##OWNER(name, other)
#define OWNER(constant, number, name, ...) \
    [constant] = SBK_WITH_COMMAS(OWNER_BY_WAY, name, SBK_METHOD_OF_##name),
/* clang-format on */
static const uint8_t owners[] = {SBK_DISTRIBUTION_ROWS(OWNER)};

bool sbk_find_sampler(uint32_t kind, uint32_t type, uint32_t use, sbk_sampler *sampler) {
    type = SBK_SAMPLER_TYPE_OF(type);
    for (const sampler_use *row = uses; row < uses + sizeof uses / sizeof *uses; row++) {
        if (row->kind != owners[kind] || (row->type != type && row->type != SBK_EITHER_WIDTH) ||
            !(row->uses & use))
            continue;
        const sampler_shape *shape = &shapes[row->id];
        /* The parameters are many bytes, and are prepared next. */
        sampler->id = row->id, sampler->tag = 1 + 4 * kind + type;
        sampler->value_bytes = SBK_TYPE_BYTES(type), sampler->words = shape->words;
        sampler->draw_values = distributions[kind].values;
        sampler->values = shape->draws * sampler->draw_values;
        sampler->rejects = shape->flags & SBK_REJECTS;
        sampler->takes_outputs = use == SBK_FOR_CURAND_OUTPUTS;
        return true;
    }
    return false;
}

static sbk_status check_number(const char *what, uint32_t number, uint32_t count,
                               sbk_error *error) {
    if (number < count) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_UNSUPPORTED, "there is no %s %u; this plugin has %u, from 0",
                    what, number, count);
}

#define GENERATOR(constant, number, keyword, of_kind, default_streams, default_order, text)        \
    [constant] = {                                                                                 \
        .kind = (of_kind), .name = #keyword, .summary = (text), .streams = (default_streams)},

sbk_status sbk_api_describe_generator(uint32_t generator, sbk_generator_info *info,
                                      sbk_error *error) {
    static const sbk_generator_info rows[] = {SBK_GENERATOR_ROWS(GENERATOR)};
    SBK_TRY(SBK_CHECK_RESULT(info, error));
    SBK_TRY(check_number("generator", generator, SBK_GENERATOR_COUNT, error));
    sbk_generator_info ours = rows[generator];
    ours.state_bytes = sbk_state_words(sbk_find_generator(generator)) * (uint32_t)sizeof(uint32_t);
    ours.has_curand_mode = sbk_find_generator(generator)->curand_use != 0;
    ours.point_bits = sbk_find_generator(generator)->point_bits;
    SBK_GIVE(info, &ours);
    return SBK_OK;
}

static uint32_t parameter_count(const sbk_distribution_row *row) {
    uint32_t count = 0;
    while (row->parameters[1 + count].name) count++;
    return count;
}

sbk_status sbk_api_describe_distribution(uint32_t kind, sbk_distribution_info *info,
                                         sbk_error *error) {
    SBK_TRY(SBK_CHECK_RESULT(info, error));
    SBK_TRY(check_number("distribution", kind, SBK_DISTRIBUTION_COUNT, error));
    const sbk_distribution_row *row = &distributions[kind];
    sbk_distribution_info ours = {.types = row->types,
                                  .name = row->name,
                                  .summary = row->summary,
                                  .parameter_count = parameter_count(row),
                                  .values = row->values,
                                  .lists = {sbk_table_lists[kind][0], sbk_table_lists[kind][1]}};
    for (uint32_t type = SBK_U32; type <= SBK_F64; type++) {
        sbk_sampler sampler;
        ours.has_points |= sbk_find_sampler(kind, type, SBK_FOR_POINTS, &sampler);
        if (!sbk_find_sampler(kind, type, SBK_FOR_STREAMS, &sampler)) continue;
        ours.words[sampler.value_bytes == sizeof(uint64_t)] = sampler.words;
        ours.draws = shapes[sampler.id].draws;
        ours.word_rule = sampler.words == 0 ? SBK_WORDS_ANY
                         : sampler.rejects  ? SBK_WORDS_PER_ATTEMPT
                                            : SBK_WORDS_FIXED;
    }
    SBK_GIVE(info, &ours);
    return SBK_OK;
}

sbk_status sbk_api_describe_parameter(uint32_t kind, uint32_t parameter, sbk_parameter_info *info,
                                      sbk_error *error) {
    SBK_TRY(SBK_CHECK_RESULT(info, error));
    SBK_TRY(check_number("distribution", kind, SBK_DISTRIBUTION_COUNT, error));
    SBK_TRY(check_number("parameter", parameter, parameter_count(&distributions[kind]), error));
    SBK_GIVE(info, &distributions[kind].parameters[1 + parameter]);
    return SBK_OK;
}
