/* Works out a table's entries from the caller's lists. Each kind's header has their layout. */
#ifndef SEEDBANK_PLUGIN_DISTRIBUTIONS_ENTRIES_H
#define SEEDBANK_PLUGIN_DISTRIBUTIONS_ENTRIES_H

#include "plugin/catalogue.h"
#include "plugin/sized_struct.h"

typedef struct sbk_list {
    const char *name;
    const double *numbers;
    uint64_t count;
} sbk_list;

/* `entries` is for free(), whether or not the builder fails. */
typedef struct sbk_entries {
    uint64_t *entries;
    uint64_t count, first, greatest_value;
    double scale;       /* of real values: their greatest bound, mean or deviation */
    bool needs_doubles; /* no float lies in some part of a density */
} sbk_entries;

typedef sbk_status sbk_builder(const sbk_list lists[2], sbk_entries *made, sbk_error *error);

sbk_builder sbk_build_discrete, sbk_build_histogram, sbk_build_piecewise_linear,
    sbk_build_covariance, sbk_build_bridge, sbk_build_dirichlet, sbk_build_multinomial,
    sbk_build_colours, sbk_build_categorical;

/* For builders. The first refuses a list that is too short or long, or has a number out of range.
 */
sbk_status sbk_check_list(const sbk_list *list, uint64_t least_count, uint64_t most_count,
                          double least, double most, sbk_error *error);
sbk_status sbk_allocate_entries(sbk_entries *made, uint64_t count, uint64_t first,
                                sbk_error *error);
sbk_status sbk_no_table_memory(uint64_t count, sbk_error *error);

#endif
