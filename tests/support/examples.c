#include "tests/support/examples.h"

bool example_at(size_t index, sbk_distribution *example) {
    const test_case *c = case_at(USE_EXAMPLE, index);
    if (c) *example = c->distribution;
    return c != NULL;
}

sbk_table *table_of(const sbk_bank *bank, const test_case *c) {
    sbk_table *table = NULL;
    if (c->lengths[0] != 0)
        assert_ok(api->prepare_table(bank, c->distribution.kind, c->lists[0], c->lengths[0],
                                     c->lengths[1] != 0 ? c->lists[1] : NULL, c->lengths[1], &table,
                                     &test_error));
    return table;
}

sbk_table *example_table(const sbk_bank *bank, uint32_t kind) {
    const test_case *c = first_case(kind, USE_EXAMPLE);
    return c ? table_of(bank, c) : NULL;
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

sbk_table_view view_of(const sbk_table *table) {
    sbk_table_view view = {0};
    if (table) assert_ok(api->table_view(table, SBK_VIEW_LAYOUT, &view, &test_error));
    return view;
}

size_t draw_values_of(sbk_distribution d) {
    uint32_t values = info_of(d.kind).values;
    return values != 0 ? values : d.table ? view_of(d.table).first : d.n;
}

flat_case flatten(sbk_distribution d) {
    sbk_table_view table = view_of(d.table);
    return (flat_case){d.kind, d.type, d.a, d.b, d.c, d.d, d.n, d.i, d.j, table.mask, table.first};
}
