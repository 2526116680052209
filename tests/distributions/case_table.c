#include "tests/distributions/case_table.h"

#include "tests/support/support.h"

#include <seedbank/random.h>

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PATH DISTRIBUTIONS_FOLDER "/cases.txt"

typedef struct parameter {
    const char *name, *field;
} parameter;

/* The table is read before the plugin is loaded, so this comes from the header. */
#define NEEDS(name, field, ...)                                                                    \
    { #name, #field }
#define KIND(constant, number, name, types, values, PARAMETERS, summary)                           \
    [constant] = {#name, types, {{NULL, NULL}, PARAMETERS(NEEDS, NEEDS)}},
static const struct {
    const char *name;
    uint32_t types;
    parameter parameters[1 + SBK_MAX_PARAMETERS + 1]; /* from 1, and up to one with no name */
} kinds[] = {SBK_DISTRIBUTION_ROWS(KIND)};

/* Each in the order of its constants. */
static const char *const fields[] = {"a", "b", "c", "d", "n", "i", "j", "table", NULL};
static const char *const types[] = {"u32", "u64", "f32", "f64", "i32", "i64", NULL};
static const char *const uses[] = {"example",         "answer",  "fit",     "plot",
                                   "every_generator", "sobol32", "sobol64", "gsl",
                                   "layout",          "curand",  NULL};

typedef struct bound {
    enum { NO_BOUND, NUMBER, PARAMETER, LEAST_NORMAL, BELOW_ONE } form;
    uint32_t field;
    double number;
} bound;

static bound bounds[SBK_DISTRIBUTION_COUNT][2];
static test_case cases[2048];
static size_t case_count;
static int line_number;

static void require(bool holds, const char *need) {
    if (holds) return;
    fprintf(stderr, "%s:%d: %s\n", PATH, line_number, need);
    exit(EXIT_FAILURE);
}

/* The place of the NULL, if it is not there. */
static uint32_t index_in(const char *const *names, const char *name) {
    uint32_t i = 0;
    while (names[i] && strcmp(names[i], name) != 0) i++;
    return i;
}

void *field_of(sbk_distribution *d, uint32_t field) {
    void *const places[] = {&d->a, &d->b, &d->c, &d->d, &d->n, &d->i, &d->j, &d->table};
    return places[field];
}

static void read_number(char **text, uint32_t field, void *to) {
    const char *start = *text;
    if (field < SBK_FIELD_N) {
        *(double *)to = strtod(start, text);
    } else if (field == SBK_FIELD_N) {
        *(uint64_t *)to = strtoull(start, text, 10);
    } else {
        *(int64_t *)to = strtoll(start, text, 10);
    }
    require(*text != start && strspn(*text, ",])") != 0,
            "give every parameter, and integers in plain digits");
    *text += strspn(*text, ", ");
}

/* A matrix is read row after row. */
static size_t read_list(char **text, double *list) {
    size_t length = 0;
    int depth = 0;
    do {
        if (**text == '[' || **text == ']') {
            depth += **text == '[' ? 1 : -1;
            *text += 1 + strspn(*text + 1, ", ");
        } else {
            require(length < LONGEST_LIST, "the list is too long");
            read_number(text, SBK_FIELD_A, &list[length++]);
        }
    } while (depth > 0);
    return length;
}

static void read_case(uint32_t kind, char *text) {
    const uint32_t narrow = kinds[kind].types == SBK_REAL_TYPES     ? SBK_F32
                            : kinds[kind].types == SBK_SIGNED_TYPES ? SBK_I32
                                                                    : SBK_U32;
    test_case c = {.distribution = sbk_dist(kind, narrow, 0, 0)};
    for (const parameter *p = &kinds[kind].parameters[1]; p->name; p++) {
        uint32_t field = index_in(fields, p->field);
        if (field != SBK_FIELD_TABLE) read_number(&text, field, field_of(&c.distribution, field));
    }
    for (size_t i = 0; i < 2 && *text == '['; i++) c.lengths[i] = read_list(&text, c.lists[i]);
    require(*text == ')', "there are too many parameters");

    uint32_t widths = 2;
    for (char *word = strtok(text + 1, " \n"); word; word = strtok(NULL, " \n")) {
        uint32_t type = index_in(types, word), use = index_in(uses, word);
        require(types[type] || uses[use], "a word is neither a type nor a use");
        if (types[type]) c.distribution.type = type, widths = 1;
        if (uses[use]) c.uses |= 1U << use;
    }
    require(c.uses != 0, "the row has no use");
    require(widths == 2 || !(c.uses & USE_EXAMPLE), "an example is for both widths");
    require(case_count + widths <= COUNT_OF(cases), "the table has outgrown case_table.c");
    for (; widths != 0; widths--, c.distribution.type++) cases[case_count++] = c;
}

static bound read_bound(uint32_t kind, const char *word) {
    require(word != NULL, "give two bounds");
    if (strcmp(word, "least_normal") == 0) return (bound){.form = LEAST_NORMAL};
    if (strcmp(word, "below_one") == 0) return (bound){.form = BELOW_ONE};
    for (const parameter *p = &kinds[kind].parameters[1]; p->name; p++) {
        if (strcmp(word, p->name) == 0) return (bound){PARAMETER, index_in(fields, p->field), 0};
    }
    char *end = NULL;
    double number = strtod(word, &end);
    require(*end == '\0', "a bound is neither a number nor a parameter");
    return (bound){NUMBER, 0, number};
}

static void read_row(char *line) {
    char *rest = line + strcspn(line, "( ");
    const bool is_case = *rest == '(';
    require(is_case || strncmp(rest, " within ", 8) == 0, "expected \"(\" or \" within \"");
    *rest++ = '\0';
    uint32_t kind = 0;
    while (kind < COUNT_OF(kinds) && strcmp(kinds[kind].name, line) != 0) kind++;
    require(kind < COUNT_OF(kinds), "the catalogue has no such kind");
    if (is_case) {
        read_case(kind, rest);
        return;
    }
    bounds[kind][0] = read_bound(kind, strtok(rest + strlen("within"), " \n"));
    bounds[kind][1] = read_bound(kind, strtok(NULL, " \n"));
}

/* Before any test can start threads, change the rounding or make allocations fail. */
__attribute__((constructor)) static void read_table(void) {
    FILE *file = fopen(PATH, "r");
    require(file != NULL, "cannot open it");
    for (char line[512]; fgets(line, sizeof line, file);) {
        line_number++;
        if (line[0] != '#' && line[0] != '\n') read_row(line);
    }
    fclose(file);
}

const test_case *case_at(unsigned wanted, size_t index) {
    for (const test_case *c = cases; c < cases + case_count; c++) {
        if (c->uses & wanted && index-- == 0) return c;
    }
    return NULL;
}

const test_case *first_case(uint32_t kind, unsigned wanted) {
    for (const test_case *c = cases; c < cases + case_count; c++) {
        if (c->uses & wanted && c->distribution.kind == kind) return c;
    }
    return NULL;
}

static double value_of(bound b, sbk_distribution *d, double if_none) {
    const bool is_single = d->type == SBK_F32;
    switch (b.form) {
    case NUMBER:
        return b.number;
    case PARAMETER:
        return b.field < SBK_FIELD_N    ? *(double *)field_of(d, b.field)
               : b.field == SBK_FIELD_N ? (double)d->n
                                        : (double)*(int64_t *)field_of(d, b.field);
    case LEAST_NORMAL:
        return is_single ? FLT_MIN : DBL_MIN;
    case BELOW_ONE:
        return 1 - (is_single ? FLT_EPSILON : DBL_EPSILON) / 2;
    default:
        return if_none;
    }
}

bool is_within_bounds(sbk_distribution d, double value) {
    return isfinite(value) && value >= value_of(bounds[d.kind][0], &d, -INFINITY) &&
           value <= value_of(bounds[d.kind][1], &d, INFINITY);
}
