/* The examples of tests/distributions/cases.txt, and what the plugin says of their kinds. */
#ifndef SEEDBANK_TESTS_EXAMPLES_H
#define SEEDBANK_TESTS_EXAMPLES_H

#include "tests/distributions/case_table.h"
#include "tests/distributions/flat_case.h"
#include "tests/support/support.h"

/* Each comes in a narrow type and then a wide one. False past the last. It has no table yet. */
bool example_at(size_t index, sbk_distribution *example);

/* From a case's lists, or those of a kind's first example. NULL if the kind takes no table. */
sbk_table *table_of(const sbk_bank *bank, const test_case *c);
sbk_table *example_table(const sbk_bank *bank, uint32_t kind);

sbk_distribution_info info_of(uint32_t kind);
sbk_parameter_info parameter_of(uint32_t kind, uint32_t index);

/* Zeros if it has no table. */
sbk_table_view view_of(const sbk_table *table);
size_t draw_values_of(sbk_distribution d);
flat_case flatten(sbk_distribution d);

#endif
