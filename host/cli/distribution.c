#include "distribution.h"

#include "number.h"

#include <string.h>
#include <strings.h>

typedef struct form {
    const char *name;
    const char *usage;
    uint32_t kind;
    uint32_t type;
    bool opens_with_count;
    uint32_t least, most; /* real parameters */
    double a, b;          /* their defaults */
} form;

static const form forms[] = {
    {"bits", "", SBK_DIST_BITS, SBK_U32, false, 0, 0, 0, 0},
    {"below", ":N", SBK_DIST_BELOW, SBK_U32, true, 0, 0, 0, 0},
    {"uniform", "[:LOW,HIGH]", SBK_DIST_UNIFORM, SBK_F64, false, 0, 2, 0, 1},
    {"normal", "[:MEAN[,SD]]", SBK_DIST_NORMAL, SBK_F64, false, 0, 2, 0, 1},
    {"normal-icdf", "[:MEAN[,SD]]", SBK_DIST_NORMAL_ICDF, SBK_F64, false, 0, 2, 0, 1},
    {"lognormal", "[:MU[,SIGMA]]", SBK_DIST_LOGNORMAL, SBK_F64, false, 0, 2, 0, 1},
    {"exponential", "[:RATE]", SBK_DIST_EXPONENTIAL, SBK_F64, false, 0, 1, 1, 0},
    {"gamma", ":SHAPE[,SCALE]", SBK_DIST_GAMMA, SBK_F64, false, 1, 2, 0, 1},
    {"poisson", ":MEAN", SBK_DIST_POISSON, SBK_U32, false, 1, 1, 0, 0},
    {"binomial", ":N,P", SBK_DIST_BINOMIAL, SBK_U32, true, 1, 1, 0, 0},
    {"direction", "", SBK_DIST_DIRECTION, SBK_F64, false, 0, 0, 0, 0},
    {"table", ":W0,W1,... with up to 4096 weights", SBK_DIST_TABLE, SBK_U32, false, 1, MAX_WEIGHTS,
     0, 0},
    {"poisson-table", ":MEAN", SBK_DIST_TABLE, SBK_U32, false, 1, 1, 0, 0}};

static const form *find_form(const char *text, size_t length) {
    for (const form *f = forms; f < forms + sizeof forms / sizeof *forms; f++) {
        if (strlen(f->name) == length && strncasecmp(f->name, text, length) == 0) return f;
    }
    return NULL;
}

static outcome refuse(const form *f, const char *text, const char *fault) {
    return MISUSE("--dist \"%.200s\": %s; the form is %s%s", text, fault, f->name, f->usage);
}

/* `text` opens with the form's name. */
static outcome parse_parameters(const form *f, const char *text, request *wanted) {
    const char *rest = text + strlen(f->name);
    if (f->opens_with_count) {
        size_t length = *rest ? strcspn(++rest, ",") : 0;
        if (!parse_count(rest, length, &wanted->distribution.n, NULL)) {
            return refuse(f, text, "N must be a count below 2^64, such as 1000 or 1e6");
        }
        rest += length;
    }
    uint32_t given = 0;
    while (*rest) {
        if (given == f->most) return refuse(f, text, "too many parameters");
        size_t length = strcspn(++rest, ",");
        if (!parse_real(rest, length, &wanted->weights[given++])) {
            return refuse(f, text, "a parameter is not a number");
        }
        rest += length;
    }
    if (f->most == MAX_WEIGHTS) {
        wanted->weight_count = given;
    } else {
        if (given >= 1) wanted->distribution.a = wanted->weights[0];
        if (given >= 2) wanted->distribution.b = wanted->weights[1];
    }
    bool is_half_a_range = f->kind == SBK_DIST_UNIFORM && given == 1;
    return given < f->least || is_half_a_range ? refuse(f, text, "too few parameters") : DONE;
}

/* A Poisson mean keeps clear by half the range, as in the Python package. */
static bool may_pass_32_bits(const sbk_distribution *d) {
    return d->n > UINT32_MAX + (uint64_t)(d->kind == SBK_DIST_BELOW) || d->a > 0x1p31;
}

outcome parse_distribution(const arguments *parsed, request *wanted) {
    const char *text = parsed->distribution;
    size_t length = strcspn(text, ":");
    const form *f = find_form(text, length);
    if (!f)
        return MISUSE("unknown distribution \"%.*s\"; seedbank --help lists them", (int)length,
                      text);

    sbk_distribution *distribution = &wanted->distribution;
    *distribution = sbk_dist(f->kind, f->type, f->a, f->b);
    wanted->weight_count = 0;
    TRY(parse_parameters(f, text, wanted));
    if (parsed->type != DEFAULT_TYPE) {
        distribution->type = (uint32_t)parsed->type;
    } else if (f->type == SBK_U32 && may_pass_32_bits(distribution)) {
        distribution->type = SBK_U64;
    }
    return DONE;
}

outcome prepare_table(const sbk_api *api, const sbk_bank *bank, request *wanted,
                      sbk_table **table) {
    if (wanted->distribution.kind != SBK_DIST_TABLE) return DONE;
    sbk_error error;
    TRY(check(wanted->weight_count
                  ? api->create_table(bank, wanted->weights, wanted->weight_count, table, &error)
                  : api->create_poisson_table(bank, wanted->distribution.a, table, &error),
              &error));
    wanted->distribution = sbk_dist_table(wanted->distribution.type, *table);
    return DONE;
}
