#include "plugin/distributions/each.h"

#include "plugin/distributions/check.h"

#include <inttypes.h>

static sbk_status check_array(uint32_t kind, size_t index, const sbk_parameter_array *array,
                              sbk_error *error) {
    const sbk_distribution_row *row = sbk_find_distribution(kind);
    const sbk_parameter_info *p = &row->parameters[1 + index];
    bool sets_length = row->values == 0 && !sbk_table_lists[kind][0];
    if (!p->name || p->field == SBK_FIELD_TABLE || sets_length) {
        return SBK_FAIL(
            error, SBK_ERROR_ARGUMENT,
            "each[%zu] has an array, but the %s distribution has no parameter there that can vary",
            index, row->name);
    }
    if (!array->data)
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the data of each[%zu] is NULL", index);
    if (array->reserved != 0)
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the reserved field of each[%zu] must be 0",
                        index);
    uint32_t types =
        p->field < SBK_REAL_FIELDS ? SBK_INTEGER_TYPES | SBK_REAL_TYPES : SBK_INTEGER_TYPES;
    if (array->type <= SBK_I64 && types >> array->type & 1) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the array of the %s distribution's %s must hold %s",
                    row->name, p->name,
                    types == SBK_INTEGER_TYPES ? "integers" : "one of the six types");
}

sbk_status sbk_take_arrays(const sbk_distribution *d, const sbk_request *request,
                           sbk_arguments *arguments, sbk_error *error) {
    const sbk_distribution_row *row = sbk_find_distribution(d->kind);
    *arguments = (sbk_arguments){.fixed = *request};
    for (size_t index = 0; index < SBK_MAX_PARAMETERS; index++) {
        if (!sbk_is_given(&d->each[index])) continue;
        SBK_TRY(check_array(d->kind, index, &d->each[index], error));
        const sbk_parameter_info *p = &row->parameters[1 + index];
        double least = p->excludes_least ? nextafter(p->least, HUGE_VAL) : p->least;
        arguments->fields[p->field] = (sbk_varying){d->each[index], least, p->most};
    }
    return SBK_OK;
}

static bool is_within_reach(int64_t stride, uint64_t count) {
    uint64_t size = stride < 0 ? 0 - (uint64_t)stride : (uint64_t)stride;
    return size <= (uint64_t)PTRDIFF_MAX / 32 / count;
}

/* Goes through the checks of fixed parameters with the draw's own, for their message. */
static sbk_status explain(const sbk_arguments *arguments, uint64_t lane, uint64_t round,
                          const char **culprit, sbk_error *error) {
    sbk_request r = arguments->fixed;
    sbk_read_arguments(arguments, SBK_NUMBER_FIELDS, lane, round, &r);
    for (const sbk_parameter_info *p = sbk_find_distribution(r.kind)->parameters + 1; p->name;
         p++) {
        if (p->field == SBK_FIELD_TABLE || !arguments->fields[p->field].array.data) continue;
        const sbk_parameter_array *array = &arguments->fields[p->field].array;
        int64_t index = sbk_element_index(array, lane, round);
        double value = sbk_real_element(array, index);
        sbk_status status = sbk_take_parameter(&r, p, value, error);
        if (status == SBK_OK && p->field > SBK_FIELD_N && array->type == SBK_U64 &&
            sbk_integer_element(array, index) > INT64_MAX)
            status = SBK_FAIL(error, SBK_ERROR_ARGUMENT, "%s is %.16g, but must be below 2^63",
                              p->name, value);
        if (status == SBK_OK) continue;
        *culprit = p->name;
        return status;
    }
    return sbk_check_together(&r, error);
}

sbk_status sbk_check_arrays(const sbk_bank *bank, const sbk_array_job *job,
                            sbk_arguments *arguments, bool is_fill, void *queue, sbk_error *error) {
    const sbk_rounds rounds = sbk_rounds_of(&bank->storage, job, is_fill);
    for (const sbk_parameter_info *p = sbk_find_distribution(arguments->fixed.kind)->parameters + 1;
         p->name; p++) {
        if (p->field == SBK_FIELD_TABLE || !arguments->fields[p->field].array.data) continue;
        sbk_parameter_array *array = &arguments->fields[p->field].array;
        uint32_t bytes = SBK_TYPE_BYTES(array->type);
        SBK_TRY(sbk_check_array(bank, array->data, 1, bytes, bytes, p->name, queue, error));
        if (is_fill && array->row_stride != 0)
            return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                            "a fill has no rows, so the row_stride of %s must be 0", p->name);
        if (!is_within_reach(array->stride, is_fill ? rounds.draws : rounds.slots) ||
            (!is_fill && !is_within_reach(array->row_stride, rounds.draws / rounds.slots)))
            return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the strides of %s overflow", p->name);
        if (is_fill && rounds.draws > rounds.slots)
            array->row_stride = array->stride * (int64_t)rounds.slots;
    }
    if (!bank->backend->find_bad_draw) return SBK_OK;
    uint64_t draw = bank->backend->find_bad_draw(&bank->storage, job, is_fill);
    if (draw == UINT64_MAX) return SBK_OK;
    sbk_error reason = sbk_default_error();
    const char *culprit = "the parameters";
    const uint64_t lane = draw % rounds.slots, round = draw / rounds.slots;
    explain(arguments, lane, round, &culprit, &reason);
    char row[32] = "";
    if (!is_fill && round != 0) snprintf(row, sizeof row, ", in row %" PRIu64, round);
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "at index %" PRIu64 " of %s%s: %.900s",
                    is_fill ? draw : lane, culprit, row, reason.message);
}
