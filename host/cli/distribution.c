#include "distribution.h"

#include "catalogue.h"
#include "number.h"

#include <ctype.h>
#include <string.h>

static int folded(char letter) { return letter == '-' ? '_' : tolower((unsigned char)letter); }

/* Whether `text` has this name before its parameters, in either case, and with - or _. */
static bool is_named(const char *text, const char *name) {
    for (; *name; text++, name++) {
        if (folded(*text) != folded(*name)) return false;
    }
    return !*text || *text == ':';
}

static outcome refuse(const char *text, const char *fault, const char *usage) {
    return MISUSE("--dist \"%.200s\": %s; the form is %s", text, fault, usage);
}

static double *real_field(sbk_distribution *d, uint32_t field) {
    double *const fields[] = {
        [SBK_FIELD_A] = &d->a, [SBK_FIELD_B] = &d->b, [SBK_FIELD_C] = &d->c, [SBK_FIELD_D] = &d->d};
    return fields[field];
}

static outcome parse_parameters(const form *f, const char *text, sbk_distribution *d) {
    const char *rest = text + strcspn(text, ":");
    uint32_t given = 0;
    for (; *rest; given++) {
        if (given == f->info.parameter_count) return refuse(text, "too many parameters", f->usage);
        const sbk_parameter_info *p = &f->parameters[given];
        size_t length = strcspn(++rest, ",");
        bool is_count = p->field == SBK_FIELD_N;
        if (!(is_count ? parse_count(rest, length, &d->n, NULL)
                       : parse_real(rest, length, real_field(d, p->field)))) {
            return MISUSE("--dist \"%.200s\": the %s %s; the form is %s", text, p->name,
                          is_count ? "must be a count below 2^64, such as 1000 or 1e6"
                                   : "is not a number",
                          f->usage);
        }
        rest += length;
    }
    if (!may_end_after(f, given)) return refuse(text, "too few parameters", f->usage);
    for (; given < f->info.parameter_count; given++) {
        const sbk_parameter_info *p = &f->parameters[given];
        if (p->field == SBK_FIELD_N) {
            d->n = (uint64_t)p->default_value;
        } else {
            *real_field(d, p->field) = p->default_value;
        }
    }
    return DONE;
}

static outcome parse_weights(const char *text, request *wanted) {
    static const char usage[] = WEIGHTS_USAGE " with up to 4096 weights";
    for (const char *rest = text + strcspn(text, ":"); *rest;) {
        if (wanted->weight_count == MAX_WEIGHTS) return refuse(text, "too many parameters", usage);
        size_t length = strcspn(++rest, ",");
        if (!parse_real(rest, length, &wanted->weights[wanted->weight_count++])) {
            return refuse(text, "a weight is not a number", usage);
        }
        rest += length;
    }
    return wanted->weight_count ? DONE : refuse(text, "too few parameters", usage);
}

static bool find_form(const sbk_api *api, const char *text, form *f) {
    if (is_named(text, "table")) return describe_form(api, SBK_DIST_TABLE, f);
    if (is_named(text, "poisson_table") && describe_form(api, SBK_DIST_POISSON, f)) {
        f->kind = SBK_DIST_TABLE;
        memcpy(f->usage, POISSON_TABLE_USAGE, sizeof POISSON_TABLE_USAGE);
        return true;
    }
    for (uint32_t kind = 0; describe_form(api, kind, f); kind++) {
        if (!f->needs_table && is_named(text, f->info.name)) return true;
    }
    return false;
}

/* A mean, in a, keeps clear by half the range, as in the Python package. */
static bool may_pass_32_bits(const sbk_distribution *d) {
    return d->n > UINT32_MAX + (uint64_t)(d->kind == SBK_DIST_BELOW) || d->a > 0x1p31;
}

outcome parse_distribution(const sbk_api *api, const arguments *parsed, request *wanted) {
    const char *text = parsed->distribution;
    form f;
    if (!find_form(api, text, &f)) {
        return MISUSE("unknown distribution \"%.*s\"; seedbank --help lists them",
                      (int)strcspn(text, ":"), text);
    }
    sbk_distribution *distribution = &wanted->distribution;
    *distribution = sbk_dist(f.kind, SBK_F64, 0, 0);
    wanted->info = f.info;
    wanted->weight_count = 0;
    TRY(f.needs_table ? parse_weights(text, wanted) : parse_parameters(&f, text, distribution));
    if (parsed->type != DEFAULT_TYPE) {
        distribution->type = (uint32_t)parsed->type;
    } else if (f.info.types & SBK_INTEGER_TYPES) {
        distribution->type = may_pass_32_bits(distribution) ? SBK_U64 : SBK_U32;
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
