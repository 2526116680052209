/* The functions that make, show and destroy discrete tables. */
#include "plugin/distributions/table.h"

#include "plugin/distributions/alias.h"
#include "plugin/distributions/check.h"
#include "plugin/functions.h"

#include <inttypes.h>
#include <stdlib.h>

static sbk_status no_memory(uint64_t count, sbk_error *error) {
    return SBK_FAIL(error, SBK_ERROR_NO_MEMORY, "no host memory for a table of %" PRIu64 " values",
                    count);
}

static sbk_status check_weights(const double *weights, uint64_t count, double *greatest,
                                sbk_error *error) {
    if (count == 0 || count > SBK_MAX_TABLE_WEIGHTS) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "a table takes 1 to %u weights, not %" PRIu64,
                        SBK_MAX_TABLE_WEIGHTS, count);
    }
    SBK_REQUIRE(weights, error);
    *greatest = 0;
    for (uint64_t i = 0; i < count; i++) {
        if (!isfinite(weights[i]) || weights[i] < 0) {
            return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                            "weight %" PRIu64 " is %g, but must be finite and not negative", i,
                            weights[i]);
        }
        if (weights[i] > *greatest) *greatest = weights[i];
    }
    if (*greatest > 0) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "all weights are 0, but one must be positive");
}

static sbk_status upload(const sbk_bank *bank, const uint64_t *entries, sbk_table *table,
                         sbk_error *error) {
    uint64_t bytes = (table->view.mask + 1ULL) * sizeof *entries;
    void *memory = NULL;
    SBK_TRY(sbk_allocate(table->backend, table->device, bytes, &memory, error));
    table->view.entries = memory;
    return sbk_copy(bank, memory, entries, bytes, NULL, error);
}

static sbk_status create(const sbk_bank *bank, const double *weights, uint64_t count,
                         uint64_t first, sbk_table **table, sbk_error *error) {
    SBK_REQUIRE(bank, error);
    SBK_REQUIRE(table, error);
    double greatest;
    SBK_TRY(check_weights(weights, count, &greatest, error));
    uint32_t bits = 1;
    while (1ULL << bits < count) bits++;

    sbk_table *made = malloc(sizeof *made);
    if (!made) return no_memory(count, error);
    sbk_table_view view = {sizeof view, (1U << bits) - 1, first, NULL};
    *made = (sbk_table){bank->backend, bank->storage.device, view, first + count - 1};
    uint64_t *entries = sbk_build_alias_table(weights, count, greatest, bits);
    sbk_status status = entries ? upload(bank, entries, made, error) : no_memory(count, error);
    free(entries);
    if (status == SBK_OK) {
        *table = made;
    } else {
        sbk_api_destroy_table(made);
    }
    return status;
}

sbk_status sbk_api_create_table(const sbk_bank *bank, const double *weights, uint64_t count,
                                sbk_table **table, sbk_error *error) {
    return create(bank, weights, count, 0, table, error);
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
    if (!weights) return no_memory(count, error);
    for (uint64_t i = 0; i < count; i++) weights[i] = poisson_mass(first + (int64_t)i, mean);
    sbk_status status = create(bank, weights, count, (uint64_t)first, table, error);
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
