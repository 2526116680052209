#include "plugin/distributions/distributions.h"
#include "plugin/distributions/parameters.h"

#define SHAPE(name, bytes, words, values, flags, generators)                                       \
    {SBK_SAMPLER_##name, 0, bytes, words, values, flags, {0}},
static const sbk_sampler shapes[] = {SBK_SAMPLERS(SHAPE)};

#define GENERATORS(name, bytes, words, values, flags, generators) generators,
static const uint32_t generators_of[] = {SBK_SAMPLERS(GENERATORS)};

enum { CURAND_FAMILIES = 3 };

/* The fields of sbk_distribution that hold parameters. */
enum { FIELD_A = 1, FIELD_B = 2, FIELD_N = 4, FIELD_TABLE = 8, FIELDS_A_B = FIELD_A | FIELD_B };

/* Samplers are given in pairs: for 32-bit and for 64-bit values. */
typedef struct kind {
    const char *name;
    sbk_prepare_fn *prepare; /* NULL if there are no parameters */
    uint8_t fields;
    bool is_real;
    uint8_t portable[2];
    /* In curand mode, the first of these that serves the generator, if any are given. */
    uint8_t curand[CURAND_FAMILIES][2];
} kind;

/* clang-format off */
#define INTEGER(name) .is_real = false, .portable = {SBK_SAMPLER_##name##_u32, SBK_SAMPLER_##name##_u64}
#define FLOATS(name) {SBK_SAMPLER_##name##_f32, SBK_SAMPLER_##name##_f64}
#define REAL(name) .is_real = true, .portable = FLOATS(name)

static const kind kinds[] = {
    [SBK_DIST_BITS] = {"bits", NULL, 0, INTEGER(bits)},
    [SBK_DIST_BELOW] = {"below", sbk_below_parameters, FIELD_N, INTEGER(below)},
    [SBK_DIST_UNIFORM] = {"uniform", sbk_uniform_parameters, FIELDS_A_B, REAL(uniform),
        {FLOATS(curand_uniform), FLOATS(curand_mrg_uniform),
         {SBK_SAMPLER_curand_uniform_f32, SBK_SAMPLER_curand_mtgp_uniform_f64}}},
    [SBK_DIST_NORMAL] = {"normal", sbk_normal_parameters, FIELDS_A_B, REAL(normal),
        {FLOATS(curand_normal), FLOATS(curand_mrg_normal), FLOATS(curand_mtgp_normal)}},
    [SBK_DIST_NORMAL_ICDF] = {"inverse-CDF normal", sbk_normal_parameters, FIELDS_A_B,
        REAL(normal_icdf)},
    [SBK_DIST_LOGNORMAL] = {"log-normal", sbk_lognormal_parameters, FIELDS_A_B, REAL(lognormal),
        {FLOATS(curand_lognormal), FLOATS(curand_mrg_lognormal), FLOATS(curand_mtgp_lognormal)}},
    [SBK_DIST_EXPONENTIAL] = {"exponential", sbk_exponential_parameters, FIELD_A,
        REAL(exponential)},
    [SBK_DIST_GAMMA] = {"gamma", sbk_gamma_parameters, FIELDS_A_B, REAL(gamma)},
    [SBK_DIST_POISSON] = {"Poisson", sbk_poisson_parameters, FIELD_A, INTEGER(count)},
    [SBK_DIST_BINOMIAL] = {"binomial", sbk_binomial_parameters, FIELD_A | FIELD_N,
        INTEGER(count)},
    [SBK_DIST_DIRECTION] = {"direction", NULL, 0, REAL(direction)},
    [SBK_DIST_TABLE] = {"table", sbk_table_parameters, FIELD_TABLE, INTEGER(table)},
};
/* clang-format on */

static sbk_status check_kind_and_type(const sbk_distribution *d, sbk_error *error) {
    if (d->kind >= sizeof kinds / sizeof *kinds) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "there is no distribution of kind %u", d->kind);
    }
    if (d->type > SBK_F64) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "there is no result type %u", d->type);
    }
    if (d->reserved != 0) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the distribution's reserved field must be 0");
    }
    const kind *k = &kinds[d->kind];
    if (k->is_real != (d->type >= SBK_F32)) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the type of %s values must be %s", k->name,
                        k->is_real ? "f32 or f64" : "u32 or u64");
    }
    return SBK_OK;
}

/* A value there is a parameter in the wrong place, and would bar a later use of the field. */
static sbk_status check_unused_fields(const sbk_distribution *d, const kind *k, sbk_error *error) {
    static const char *const names[] = {"a", "b", "n", "table"};
    const bool is_set[] = {d->a != 0, d->b != 0, d->n != 0, d->table != NULL};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (!is_set[i] || k->fields >> i & 1) continue;
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the %s distribution does not use the field %s, which must be 0", k->name,
                        names[i]);
    }
    return SBK_OK;
}

static uint32_t choose_sampler(const sbk_bank *bank, const kind *k, bool is_wide) {
    for (int family = 0; family < CURAND_FAMILIES; family++) {
        uint32_t id = k->curand[family][is_wide];
        if (bank->settings.mode == SBK_MODE_CURAND && id != 0 &&
            (generators_of[id] & SBK_ONLY(bank->storage.view.generator))) {
            return id;
        }
    }
    return k->portable[is_wide];
}

sbk_status sbk_prepare_sampler(const sbk_bank *bank, const sbk_distribution *distribution,
                               sbk_sampler *sampler, sbk_error *error) {
    sbk_distribution ours;
    SBK_TRY(SBK_TAKE(&ours, distribution, error));
    SBK_TRY(check_kind_and_type(&ours, error));
    const kind *k = &kinds[ours.kind];
    SBK_TRY(check_unused_fields(&ours, k, error));
    *sampler = shapes[choose_sampler(bank, k, ours.type == SBK_U64 || ours.type == SBK_F64)];
    sampler->tag = 1 + 4 * ours.kind + ours.type;
    return k->prepare ? k->prepare(bank, &ours, &sampler->parameters, error) : SBK_OK;
}
