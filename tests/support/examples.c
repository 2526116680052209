#include "tests/support/examples.h"

/* Each stays valid if any of its parameters shrink by up to a half. */
static const sbk_distribution examples[] = {
    {.kind = SBK_DIST_BITS},
    {.kind = SBK_DIST_BELOW, .n = 3000000019},
    {.kind = SBK_DIST_UNIFORM, .a = -3, .b = 5},
    {.kind = SBK_DIST_NORMAL, .a = 1, .b = 3},
    {.kind = SBK_DIST_NORMAL_ICDF, .a = 1, .b = 3},
    {.kind = SBK_DIST_LOGNORMAL, .a = 0.5, .b = 0.25},
    {.kind = SBK_DIST_EXPONENTIAL, .a = 3},
    {.kind = SBK_DIST_GAMMA, .a = 1.25, .b = 2},
    {.kind = SBK_DIST_POISSON, .a = 12},
    {.kind = SBK_DIST_POISSON, .a = 1e6},
    {.kind = SBK_DIST_BINOMIAL, .n = 45, .a = 0.7},
    {.kind = SBK_DIST_BINOMIAL, .n = 1000000000, .a = 0.25},
    {.kind = SBK_DIST_DIRECTION},
    {.kind = SBK_DIST_TABLE},
    {.kind = SBK_DIST_BETA, .a = 1.25, .b = 0.75},
    {.kind = SBK_DIST_TRIANGULAR, .a = -1, .b = 0.25, .c = 4},
    {.kind = SBK_DIST_BALL},
    {.kind = SBK_DIST_INTEGERS, .i = -2000000000, .j = 1000000000},
    {.kind = SBK_DIST_LAPLACE, .a = 1, .b = 2},
    {.kind = SBK_DIST_LOGISTIC, .a = 1, .b = 2},
    {.kind = SBK_DIST_CAUCHY, .a = 1, .b = 2},
    {.kind = SBK_DIST_GUMBEL, .a = 1, .b = 2},
    {.kind = SBK_DIST_RAYLEIGH, .a = 2},
    {.kind = SBK_DIST_WEIBULL, .a = 1.5},
    {.kind = SBK_DIST_PARETO, .a = 3},
    {.kind = SBK_DIST_POWER, .a = 3},
    {.kind = SBK_DIST_CHISQUARE, .a = 2.5},
    {.kind = SBK_DIST_NONCENTRAL_CHISQUARE, .a = 1.5, .b = 2},
    {.kind = SBK_DIST_NONCENTRAL_CHISQUARE, .a = 0.75, .b = 2},
    {.kind = SBK_DIST_F, .a = 2.5, .b = 7},
    {.kind = SBK_DIST_NONCENTRAL_F, .a = 5, .b = 2.5, .c = 2},
    {.kind = SBK_DIST_STUDENT_T, .a = 5},
    {.kind = SBK_DIST_WALD, .a = 1, .b = 3},
    {.kind = SBK_DIST_VONMISES, .a = 3, .b = 0.5},
    {.kind = SBK_DIST_TRUNCATED_NORMAL, .a = 1, .b = 2, .c = -1, .d = 4},
    {.kind = SBK_DIST_MAXWELL, .a = 2},
    {.kind = SBK_DIST_MAXWELL_JUTTNER, .a = 0.5},
    {.kind = SBK_DIST_MAXWELL_JUTTNER_MOMENTUM, .a = 0.5},
    {.kind = SBK_DIST_WATT, .a = 1, .b = 2.25},
    {.kind = SBK_DIST_GEOMETRIC, .a = 0.125},
    {.kind = SBK_DIST_NEGATIVE_BINOMIAL, .a = 1.25, .b = 0.125},
    {.kind = SBK_DIST_HYPERGEOMETRIC, .i = 70, .j = 50, .n = 55},
    {.kind = SBK_DIST_LOGSERIES, .a = 0.875},
    {.kind = SBK_DIST_ZIPF, .a = 6},
    {.kind = SBK_DIST_DISC},
    {.kind = SBK_DIST_ROTATION},
    {.kind = SBK_DIST_PERMUTATION, .n = 7},
    {.kind = SBK_DIST_PERMUTATION, .n = 257},
    {.kind = SBK_DIST_WITHOUT_REPLACEMENT, .i = 9, .n = 6},
    {.kind = SBK_DIST_WITHOUT_REPLACEMENT, .i = 300, .n = 200},
    {.kind = SBK_DIST_WITHOUT_REPLACEMENT, .i = 520, .n = 260},
    {.kind = SBK_DIST_HISTOGRAM},
    {.kind = SBK_DIST_PIECEWISE_LINEAR},
    {.kind = SBK_DIST_MULTIVARIATE_NORMAL},
    {.kind = SBK_DIST_BROWNIAN},
    {.kind = SBK_DIST_DIRICHLET},
    {.kind = SBK_DIST_MULTINOMIAL, .n = 60},
    {.kind = SBK_DIST_MULTIVARIATE_HYPERGEOMETRIC, .n = 30},
};

bool example_at(size_t index, sbk_distribution *example) {
    if (index / 2 >= COUNT_OF(examples)) return false;
    *example = examples[index / 2], example->size = sizeof *example;
    uint32_t types = info_of(example->kind).types;
    example->type = types == SBK_REAL_TYPES     ? SBK_F32
                    : types == SBK_SIGNED_TYPES ? SBK_I32
                                                : SBK_U32;
    example->type += (uint32_t)(index % 2);
    return true;
}

sbk_table *example_table(const sbk_bank *bank, uint32_t kind) {
    static const double knots[] = {-1, 0, 0.5, 4, 5}, weights[] = {3, 0, 5, 1.5, 0.5},
                        colours[] = {9, 0, 30, 4, 12};
    static const double times[] = {0, 0.125, 0.25, 2, 7, 7.5}, shapes[] = {2, 0.5, 7, 0.015625};
    /* The third value is the sum of the first two. */
    static const double covariance[] = {4,    1, 5,  -1,  0,    1, 2, 3, 0.5, 0, 5, 3, 8,
                                        -0.5, 0, -1, 0.5, -0.5, 9, 0, 0, 0,   0, 0, 0};
    const double *first = weights, *second = NULL;
    size_t first_count = 5, second_count = 0;
    if (!info_of(kind).lists[0]) return NULL;
    if (kind == SBK_DIST_HISTOGRAM) first = knots, second = weights, second_count = 4;
    if (kind == SBK_DIST_PIECEWISE_LINEAR) first = knots, second = weights, second_count = 5;
    if (kind == SBK_DIST_MULTIVARIATE_NORMAL) first = knots, second = covariance, second_count = 25;
    if (kind == SBK_DIST_BROWNIAN) first = times, first_count = COUNT_OF(times);
    if (kind == SBK_DIST_DIRICHLET) first = shapes, first_count = COUNT_OF(shapes);
    if (kind == SBK_DIST_MULTIVARIATE_HYPERGEOMETRIC) first = colours;
    sbk_table *table = NULL;
    assert_ok(api->prepare_table(bank, kind, first, first_count, second, second_count, &table,
                                 &test_error));
    return table;
}

sbk_distribution_info info_of(uint32_t kind) {
    sbk_distribution_info info = sbk_default_distribution_info();
    assert_ok(api->describe_distribution(kind, &info, &test_error));
    return info;
}

sbk_parameter_info parameter_of(uint32_t kind, uint32_t index) {
    sbk_parameter_info info = sbk_default_parameter_info();
    assert_ok(api->describe_parameter(kind, index, &info, &test_error));
    return info;
}

void *field_of(sbk_distribution *d, uint32_t field) {
    void *const fields[] = {&d->a, &d->b, &d->c, &d->d, &d->n, &d->i, &d->j, &d->table};
    return fields[field];
}

sbk_table_view view_of(const sbk_table *table) {
    sbk_table_view view = {0};
    if (table) assert_ok(api->table_view(table, SBK_VIEW_LAYOUT, &view, &test_error));
    return view;
}

size_t draw_values_of(sbk_distribution d) {
    uint32_t values = info_of(d.kind).values;
    return values != 0 ? values : d.table ? view_of(d.table).first : d.n;
}

question question_of(sbk_distribution d) {
    sbk_table_view table = view_of(d.table);
    return (question){d.kind, d.type, d.a, d.b,        d.c,         d.d,
                      d.n,    d.i,    d.j, table.mask, table.first, 0};
}
