#include "distribution.h"

#include "catalogue.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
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

static uint32_t type_of(const sbk_parameter_info *p) {
    return p->field < SBK_FIELD_N ? SBK_F64 : p->field == SBK_FIELD_N ? SBK_U64 : SBK_I64;
}

static void set_field(sbk_distribution *d, uint32_t field, element value) {
    void *const fields[] = {&d->a, &d->b, &d->c, &d->d, &d->n, &d->i, &d->j};
    memcpy(fields[field], &value, sizeof value);
}

static outcome read_each(const char *text, size_t length, const sbk_parameter_info *p,
                         uint32_t index, request *wanted) {
    list *each = &wanted->each[index];
    each->type = type_of(p);
    TRY(read_list(text, length, p->name, (list_use){0}, each));
    if (wanted->each_count != 0 && wanted->each_count != each->count) {
        return FAIL("the file for %s has %" PRIu64 " numbers, but an earlier one has %" PRIu64,
                    p->name, each->count, wanted->each_count);
    }
    wanted->each_count = each->count;
    wanted->distribution.each[index] = sbk_each(each->numbers, each->type);
    return DONE;
}

/* Each reads from the separator at `*rest` on, and leaves that at the next. */
static outcome parse_parameters(const form *f, const char *text, const char **rest,
                                request *wanted) {
    uint32_t given = 0;
    for (; given < f->info.parameter_count && **rest == (given == 0 ? ':' : ','); given++) {
        const sbk_parameter_info *p = &f->parameters[given];
        const char *start = *rest + 1;
        size_t length = strcspn(start, f->info.lists[0] ? ",:" : ",");
        element value = {0};
        if (*start == '@') {
            TRY(read_each(start, length, p, given, wanted));
        } else if (!parse_number(start, length, type_of(p), &value)) {
            return MISUSE("--dist \"%.200s\": the %s %s%s; the form is %s", text, p->name,
                          type_of(p) == SBK_F64 ? "is not " : "must be ", number_form(type_of(p)),
                          f->usage);
        }
        set_field(&wanted->distribution, p->field, value);
        *rest = start + length;
    }
    if (!may_end_after(f, given)) return refuse(text, "too few parameters", f->usage);
    for (; given < f->info.parameter_count; given++)
        set_field(&wanted->distribution, f->parameters[given].field,
                  (element){f->parameters[given].default_value});
    return DONE;
}

static outcome parse_lists(const form *f, const char *text, const char **rest, request *wanted) {
    for (size_t i = 0; i < 2 && f->info.lists[i]; i++) {
        if (**rest != ':')
            return refuse(text,
                          **rest ? "a colon must come before each list" : "too few parameters",
                          f->usage);
        size_t length = strcspn(++*rest, ":");
        wanted->lists[i].type = SBK_F64;
        list_use use = {.has_partner = f->info.lists[1] != NULL};
        if (f->kind == SBK_DIST_MULTIVARIATE_NORMAL && i == 1)
            use.matrix_rows = wanted->lists[0].count;
        TRY(read_list(*rest, length, f->info.lists[i], use, &wanted->lists[i]));
        *rest += length;
    }
    return DONE;
}

static bool find_form(const sbk_api *api, const char *text, form *f) {
    if (is_named(text, "poisson_table") && describe_form(api, SBK_DIST_POISSON, f)) {
        f->kind = SBK_DIST_TABLE;
        memcpy(f->usage, POISSON_TABLE_USAGE, sizeof POISSON_TABLE_USAGE);
        return true;
    }
    for (uint32_t kind = 0; describe_form(api, kind, f); kind++) {
        if (is_named(text, f->info.name)) return true;
    }
    return false;
}

/* The values of bits and below depend on their width, so those two are as narrow as they can be. */
static uint32_t default_type(const request *wanted) {
    const sbk_distribution *d = &wanted->distribution;
    if (!(wanted->info.types & SBK_INTEGER_TYPES)) return SBK_F64;
    if (d->kind == SBK_DIST_BITS) return SBK_U32;
    if (d->kind != SBK_DIST_BELOW || wanted->each_count != 0) return SBK_I64;
    return d->n <= 1ULL << 32 ? SBK_U32 : SBK_U64;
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
    const char *rest = text + strcspn(text, ":");
    TRY(parse_parameters(&f, text, &rest, wanted));
    TRY(parse_lists(&f, text, &rest, wanted));
    if (*rest) return refuse(text, "too many parameters", f.usage);
    if (f.info.values == 0) {
        /* The plugin refuses a size that is out of range, before any is made. */
        uint64_t values = f.info.lists[0] ? wanted->lists[0].count : distribution->n;
        wanted->info.values = values == 0 || values > SBK_MAX_SELECTION ? 1 : (uint32_t)values;
    }
    distribution->type =
        parsed->type == DEFAULT_TYPE ? default_type(wanted) : (uint32_t)parsed->type;
    return DONE;
}

void release_request(request *wanted) {
    free(wanted->lists[0].numbers), free(wanted->lists[1].numbers);
    for (size_t i = 0; i < SBK_MAX_PARAMETERS; i++) free(wanted->each[i].numbers);
}

outcome prepare_table(const sbk_api *api, const sbk_bank *bank, request *wanted,
                      sbk_table **table) {
    sbk_distribution *d = &wanted->distribution;
    const list *lists = wanted->lists;
    sbk_error error;
    if (lists->count != 0) {
        TRY(check(api->prepare_table(bank, d->kind, (const double *)lists[0].numbers,
                                     lists[0].count, (const double *)lists[1].numbers,
                                     lists[1].count, table, &error),
                  &error));
    } else if (d->kind == SBK_DIST_TABLE) {
        if (wanted->each_count != 0)
            return MISUSE("a Poisson table has one mean; use poisson for a file of them");
        TRY(check(api->create_poisson_table(bank, d->a, table, &error), &error));
        d->a = 0;
    }
    d->table = *table;
    return DONE;
}
