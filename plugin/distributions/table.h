/* A prepared distribution. */
#ifndef SEEDBANK_PLUGIN_DISTRIBUTIONS_TABLE_H
#define SEEDBANK_PLUGIN_DISTRIBUTIONS_TABLE_H

#include "plugin/bank.h"
#include "plugin/distributions/entries.h"

struct sbk_table {
    const sbk_backend *backend;
    sbk_device device;
    sbk_table_view view;
    uint64_t greatest_value; /* or the size of an urn */
    uint32_t kind;
    /* As in sbk_entries. */
    double scale;
    bool needs_doubles;
};

/* On the bank's device. If `from` has no entries, they are left to be written there. */
sbk_status sbk_new_table(const sbk_bank *bank, uint32_t kind, const sbk_entries *from,
                         sbk_table **table, sbk_error *error);

/* Refuses a table of another kind, or on another device than the bank's. */
sbk_status sbk_check_table(const sbk_bank *bank, const sbk_table *table, uint32_t kind,
                           sbk_error *error);

#endif
