/* The generators and distributions that the shared test bodies run over. */
#ifndef SEEDBANK_TESTS_BANK_CASES_H
#define SEEDBANK_TESTS_BANK_CASES_H

#include "tests/support/support.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct array_case {
    sbk_distribution distribution;
    uint32_t mode;
    uint32_t values, words; /* of one sample in portable mode; no words if they are not fixed */
} array_case;

size_t array_case_count(void);
#define ARRAY_CASE_COUNT array_case_count()

/* The table's rows for `layout` and then for `curand`, which have every shape of sampler. A table's
 * case gets `table`. */
array_case array_case_at(size_t index, const sbk_table *table);
sbk_table *make_test_table(void);

/* `count`, rounded down to whole draws if the case takes no others. */
uint64_t count_for(array_case c, uint64_t count);

/* Compares and frees two arrays from draw_to_host or fill_to_host. */
void assert_same_and_free(void *a, void *b, size_t bytes);

/* Two banks go on alike. This advances both. */
void assert_same_streams(sbk_bank *a, sbk_bank *b);

#ifdef __cplusplus
}
#endif

#endif
