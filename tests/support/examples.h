/* Ordinary parameters for every distribution. */
#ifndef SEEDBANK_TESTS_EXAMPLES_H
#define SEEDBANK_TESTS_EXAMPLES_H

#include "tests/numbers/question.h"
#include "tests/support/support.h"

/* Each comes in a narrow type and then a wide one. False past the last. It has no table yet. */
bool example_at(size_t index, sbk_distribution *example);

/* From lists that model/prepared.py has too, or NULL if the kind takes no table. */
sbk_table *example_table(const sbk_bank *bank, uint32_t kind);

sbk_distribution_info info_of(uint32_t kind);
sbk_parameter_info parameter_of(uint32_t kind, uint32_t index);
void *field_of(sbk_distribution *d, uint32_t field);

/* Zeros if it has no table. */
sbk_table_view view_of(const sbk_table *table);
size_t draw_values_of(sbk_distribution d);
question question_of(sbk_distribution d);

#endif
