/* A prepared distribution. */
#ifndef SEEDBANK_PLUGIN_DISTRIBUTIONS_TABLE_H
#define SEEDBANK_PLUGIN_DISTRIBUTIONS_TABLE_H

#include "kernels/backends/backend.h"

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

#endif
