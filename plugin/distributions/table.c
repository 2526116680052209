/* The functions that make, show and destroy tables. */
#include "plugin/distributions/table.h"

#include "plugin/distributions/check.h"
#include "plugin/distributions/entries.h"
#include "plugin/functions.h"

#include <stdlib.h>

static sbk_builder *const builders[SBK_DISTRIBUTION_COUNT] = {
    [SBK_DIST_TABLE] = sbk_build_discrete,
    [SBK_DIST_HISTOGRAM] = sbk_build_histogram,
    [SBK_DIST_PIECEWISE_LINEAR] = sbk_build_piecewise_linear,
    [SBK_DIST_MULTIVARIATE_NORMAL] = sbk_build_covariance,
    [SBK_DIST_BROWNIAN] = sbk_build_bridge,
    [SBK_DIST_DIRICHLET] = sbk_build_dirichlet,
    [SBK_DIST_MULTINOMIAL] = sbk_build_multinomial,
    [SBK_DIST_MULTIVARIATE_HYPERGEOMETRIC] = sbk_build_colours,
    [SBK_DIST_CATEGORICAL] = sbk_build_categorical};

sbk_status sbk_check_table(const sbk_bank *bank, const sbk_table *table, uint32_t kind,
                           sbk_error *error) {
    if (table->backend != bank->backend || table->device.index != bank->storage.device.index) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the table is on another device than the bank; create one with this bank");
    }
    if (table->kind != kind) {
        return SBK_FAIL(
            error, SBK_ERROR_ARGUMENT, "the table was prepared for the %s distribution, not for %s",
            sbk_find_distribution(table->kind)->name, sbk_find_distribution(kind)->name);
    }
    return SBK_OK;
}

sbk_status sbk_new_table(const sbk_bank *bank, uint32_t kind, const sbk_entries *from,
                         sbk_table **table, sbk_error *error) {
    sbk_table *made = malloc(sizeof *made);
    if (!made) return sbk_no_table_memory(from->count, error);
    uint64_t bytes = from->count * sizeof *from->entries;
    void *memory = NULL;
    sbk_status status = sbk_allocate(bank->backend, bank->storage.device, bytes, &memory, error);
    *made = (sbk_table){bank->backend,
                        bank->storage.device,
                        sbk_table_view_at(memory, (uint32_t)(from->count - 1), from->first),
                        from->greatest_value,
                        kind,
                        from->scale,
                        from->needs_doubles};
    if (status == SBK_OK && from->entries)
        status = sbk_copy(bank, memory, from->entries, bytes, NULL, error);
    if (status == SBK_OK) {
        *table = made;
    } else {
        sbk_api_destroy_table(made);
    }
    return status;
}

sbk_status sbk_api_prepare_table(const sbk_bank *bank, uint32_t kind, const double *first,
                                 uint64_t first_count, const double *second, uint64_t second_count,
                                 sbk_table **table, sbk_error *error) {
    SBK_REQUIRE(bank, error);
    SBK_REQUIRE(table, error);
    const sbk_distribution_row *row = sbk_find_distribution(kind);
    if (!row)
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "there is no distribution of kind %u", kind);
    const char *const *names = sbk_table_lists[kind];
    if (!names[0])
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the %s distribution takes no table", row->name);
    if (!names[1] && second_count != 0)
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the %s distribution takes one list, its %s, so the second must be empty",
                        row->name, names[0]);
    const sbk_list lists[] = {{names[0], first, first_count}, {names[1], second, second_count}};
    sbk_entries made = {0};
    sbk_status status = builders[kind](lists, &made, error);
    if (status == SBK_OK) status = sbk_new_table(bank, kind, &made, table, error);
    free(made.entries);
    return status;
}

sbk_status sbk_api_create_table(const sbk_bank *bank, const double *weights, uint64_t count,
                                sbk_table **table, sbk_error *error) {
    return sbk_api_prepare_table(bank, SBK_DIST_TABLE, weights, count, NULL, 0, table, error);
}

static double poisson_mass(int64_t k, double mean) { return sbk_count_weight((double)k, mean, 0); }

/* The last count, going from the mode in `direction`, with a chance that two words can resolve. */
static int64_t poisson_end(double mean, int64_t direction) {
    int64_t end = (int64_t)mean;
    for (int64_t step = SBK_MAX_TABLE_WEIGHTS; step != 0; step /= 2) {
        int64_t k = end + direction * step;
        if (k >= 0 && poisson_mass(k, mean) >= 0x1p-64) end = k;
    }
    return end;
}

sbk_status sbk_api_create_poisson_table(const sbk_bank *bank, double mean, sbk_table **table,
                                        sbk_error *error) {
    SBK_REQUIRE(bank, error);
    sbk_distribution poisson = sbk_dist(SBK_DIST_POISSON, SBK_U64, mean, 0);
    SBK_TRY(sbk_make_request(bank, &poisson, &(sbk_request){0}, error));
    int64_t first = poisson_end(mean, -1);
    uint64_t count = (uint64_t)(poisson_end(mean, 1) - first + 1);
    double *weights = malloc(count * sizeof *weights);
    if (!weights) return sbk_no_table_memory(count, error);
    for (uint64_t i = 0; i < count; i++) weights[i] = poisson_mass(first + (int64_t)i, mean);
    sbk_status status = sbk_api_create_table(bank, weights, count, table, error);
    if (status == SBK_OK)
        (*table)->view.first = (uint64_t)first, (*table)->greatest_value += (uint64_t)first;
    free(weights);
    return status;
}

sbk_status sbk_api_table_view(const sbk_table *table, uint32_t layout, sbk_table_view *view,
                              sbk_error *error) {
    SBK_REQUIRE(table, error);
    SBK_REQUIRE(view, error);
    SBK_TRY(sbk_check_layout(layout, error));
    *view = table->view;
    return SBK_OK;
}

void sbk_api_destroy_table(sbk_table *table) {
    if (!table) return;
    if (table->view.entries)
        sbk_release(table->backend, table->device, (void *)table->view.entries);
    free(table);
}
