/* Categorical tables, whose weights may change and may lie on a GPU. */
#include "plugin/distributions/entries.h"
#include "plugin/distributions/table.h"
#include "plugin/functions.h"

#include <inttypes.h>

static sbk_status refuse_weights(const sbk_sums_job *job, sbk_error *error) {
    for (uint64_t i = 0; i < job->count; i++) {
        const uint64_t weight = sbk_weight_at(job->weights, i, job->is_wide);
        if (weight < SBK_INFINITY_F64) continue;
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "weights[%" PRIu64 "] is %.16g, but must be finite and not negative", i,
                        sbk_f64_of_pattern(weight));
    }
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "all weights are 0, but one must be positive");
}

static sbk_status sum_on_host(const sbk_sums_job *job, sbk_error *error) {
    return sbk_put_running_sums(job) ? SBK_OK : refuse_weights(job, error);
}

static sbk_status check_count(uint64_t count, sbk_error *error) {
    if (count >= 1 && count <= SBK_MAX_TABLE_WEIGHTS) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the weights must be 1 to %u numbers, not %" PRIu64,
                    SBK_MAX_TABLE_WEIGHTS, count);
}

static sbk_entries shape_for(uint64_t count) {
    return (sbk_entries){
        .count = sbk_entries_for_weights(count), .first = count, .greatest_value = count - 1};
}

sbk_status sbk_build_categorical(const sbk_list lists[2], sbk_entries *made, sbk_error *error) {
    SBK_TRY(check_count(lists->count, error));
    if (!lists->numbers) return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "weights is NULL");
    *made = shape_for(lists->count);
    SBK_TRY(sbk_allocate_entries(made, made->count, made->first, error));
    return sum_on_host(&(sbk_sums_job){lists->numbers, lists->count, true, made->entries, NULL},
                       error);
}

static sbk_status check_table(const sbk_bank *bank, const sbk_table *table, uint64_t count,
                              sbk_error *error) {
    SBK_TRY(sbk_check_table(bank, table, SBK_DIST_CATEGORICAL, error));
    if (table->view.first == count) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                    "the table has %" PRIu64 " weights, not %" PRIu64
                    "; pad the weights with zeros, or make another table",
                    table->view.first, count);
}

static sbk_status sum_on_device(const sbk_bank *bank, const sbk_sums_job *job, void *queue,
                                sbk_error *error) {
    if (!bank->backend->put_running_sums) return sum_on_host(job, error);
    SBK_TRY_ON_BANK(bank, bank->backend->put_running_sums(job, queue), "sum the weights", error);
    return SBK_OK;
}

sbk_status sbk_api_update_table(sbk_bank *bank, sbk_table **table, const void *weights,
                                uint32_t type, uint64_t count, void *queue, sbk_error *error) {
    SBK_REQUIRE(bank, error);
    SBK_REQUIRE(table, error);
    if (type != SBK_F32 && type != SBK_F64)
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the type of the weights must be f32 or f64");
    SBK_TRY(check_count(count, error));
    SBK_TRY(sbk_check_array(bank, weights, count, SBK_TYPE_BYTES(type), SBK_TYPE_BYTES(type),
                            "weights", queue, error));
    const sbk_entries shape = shape_for(count);
    sbk_table *target = *table;
    SBK_TRY(target ? check_table(bank, target, count, error)
                   : sbk_new_table(bank, SBK_DIST_CATEGORICAL, &shape, &target, error));
    const sbk_sums_job job = {weights, count, type == SBK_F64, (uint64_t *)target->view.entries,
                              bank->bad_draws};
    const sbk_status status = sum_on_device(bank, &job, queue, error);
    if (status == SBK_OK) {
        *table = target;
    } else if (!*table) {
        sbk_api_destroy_table(target);
    }
    return status;
}
