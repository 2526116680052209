#include "plugin/distributions/check.h"

#include "plugin/distributions/table.h"

#include <inttypes.h>

static sbk_status check_kind_and_type(const sbk_distribution *d, sbk_error *error) {
    const sbk_distribution_row *row = sbk_find_distribution(d->kind);
    if (!row)
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "there is no distribution of kind %u", d->kind);
    if (d->type > SBK_I64) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "there is no result type %u", d->type);
    }
    if (d->reserved != 0) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the distribution's reserved field must be 0");
    }
    if (row->types >> d->type & 1) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the type of %s values must be %s", row->name,
                    row->types == SBK_REAL_TYPES     ? "f32 or f64"
                    : row->types == SBK_SIGNED_TYPES ? "i32 or i64"
                                                     : "u32 or u64, or i32 or i64");
}

/* A value there is a parameter in the wrong place, and would bar a later use of the field. */
static sbk_status check_unused_fields(const sbk_distribution *d, const sbk_distribution_row *row,
                                      sbk_error *error) {
    static const char *const names[] = {"a", "b", "c", "d", "n", "i", "j", "table"};
    bool is_stray[] = {d->a != 0, d->b != 0, d->c != 0, d->d != 0,
                       d->n != 0, d->i != 0, d->j != 0, d->table != NULL};
    for (const sbk_parameter_info *p = row->parameters + 1; p->name; p++)
        is_stray[p->field] = false;
    for (size_t field = 0; field < sizeof names / sizeof *names; field++) {
        if (!is_stray[field]) continue;
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the %s distribution does not use the field %s, which must be 0", row->name,
                        names[field]);
    }
    return SBK_OK;
}

static sbk_status check_range(const char *name, const sbk_parameter_info *p, double value,
                              sbk_error *error) {
    if ((p->excludes_least ? value > p->least : value >= p->least) && value <= p->most)
        return SBK_OK;
    char range[64];
    const char *from = p->excludes_least ? "above" : "at least";
    if (p->least == -DBL_MAX) {
        snprintf(range, sizeof range, "finite");
    } else if (p->least == -HUGE_VAL) {
        snprintf(range, sizeof range, "at most %g", p->most);
    } else if (p->most >= DBL_MAX) {
        bool is_finite = p->field < SBK_REAL_FIELDS && p->most == DBL_MAX;
        snprintf(range, sizeof range, "%s%s %g", is_finite ? "finite and " : "", from, p->least);
    } else if (p->most == SBK_BELOW_ONE_F64) {
        snprintf(range, sizeof range, "%s %g and below 1", from, p->least);
    } else {
        snprintf(range, sizeof range,
                 p->excludes_least ? "above %g and at most %.10g" : "from %g to %.10g", p->least,
                 p->most);
    }
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the %s distribution's %s is %.16g, but must be %s",
                    name, p->name, value, range);
}

sbk_status sbk_take_parameter(sbk_request *r, const sbk_parameter_info *p, double value,
                              sbk_error *error) {
    const char *name = sbk_find_distribution(r->kind)->name;
    SBK_TRY(check_range(name, p, value, error));
    if (p->field >= SBK_REAL_FIELDS) return SBK_OK;
    *sbk_real_field(r, p->field) = value;
    if (r->type != SBK_F32 || sbk_round_parameter(sbk_real_field(r, p->field), p->least))
        return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                    "f32 is too narrow for the %s distribution's %s of %g; use f64", name, p->name,
                    value);
}

static sbk_status take_table(const sbk_bank *bank, const sbk_table *table, sbk_request *r,
                             sbk_error *error) {
    if (!table) return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the distribution's table is NULL");
    SBK_TRY(sbk_check_table(bank, table, r->kind, error));
    if (r->type == SBK_F32 && table->scale != 0 &&
        (table->scale < FLT_MIN || table->scale > FLT_MAX))
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "f32 is too narrow for a table with values near %g; use f64", table->scale);
    if (r->type == SBK_F32 && table->needs_doubles)
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "f32 is too narrow for this table: a part of its density lies between two "
                        "neighbouring floats; use f64, or measure from a nearer origin");
    r->table = table->view, r->greatest_in_table = table->greatest_value;
    return SBK_OK;
}

static double value_of(sbk_request r, uint32_t field) {
    return field < SBK_REAL_FIELDS ? *sbk_real_field(&r, field)
           : field == SBK_FIELD_N  ? (double)r.n
                                   : (double)(field == SBK_FIELD_I ? r.i : r.j);
}

sbk_status sbk_make_request(const sbk_bank *bank, const sbk_distribution *d, sbk_request *r,
                            sbk_error *error) {
    SBK_TRY(check_kind_and_type(d, error));
    const sbk_distribution_row *row = sbk_find_distribution(d->kind);
    SBK_TRY(check_unused_fields(d, row, error));
    *r = (sbk_request){
        d->kind, d->type,  bank->settings.mode == SBK_MODE_CURAND, d->a, d->b, d->c, d->d, d->n,
        d->i,    .j = d->j};
    for (size_t index = 0; row->parameters[1 + index].name; index++) {
        const sbk_parameter_info *p = &row->parameters[1 + index];
        if (p->field == SBK_FIELD_TABLE) {
            SBK_TRY(take_table(bank, d->table, r, error));
        } else if (!sbk_is_given(&d->each[index])) {
            SBK_TRY(sbk_take_parameter(r, p, value_of(*r, p->field), error));
        }
    }
    return SBK_OK;
}

/* Such as "low = 3 and high = 1". */
static void list_parameters(const sbk_request *r, char *text, size_t capacity) {
    const sbk_parameter_info *p = sbk_find_distribution(r->kind)->parameters + 1;
    size_t length = 0;
    for (text[0] = 0; p->name && p->field != SBK_FIELD_TABLE && length < capacity; p++) {
        const char *joint = length == 0 ? "" : p[1].name ? ", " : " and ";
        length += (size_t)snprintf(text + length, capacity - length, "%s%s = %.16g", joint, p->name,
                                   value_of(*r, p->field));
    }
    if (length == 0) snprintf(text, capacity, "values up to %" PRIu64, r->greatest_in_table);
}

sbk_status sbk_check_together(const sbk_request *r, sbk_error *error) {
    static const char *const types[][2] = {
        [SBK_U32] = {"u32", "u64"}, [SBK_U64] = {"u64", "other units"},
        [SBK_F32] = {"f32", "f64"}, [SBK_F64] = {"f64", "other units"},
        [SBK_I32] = {"i32", "i64"}, [SBK_I64] = {"i64", "u64"}};
    sbk_fault fault = sbk_check_request(r);
    if (!fault.text) return SBK_OK;
    const char *name = sbk_find_distribution(r->kind)->name;
    char parameters[256];
    list_parameters(r, parameters, sizeof parameters);
    if (!fault.is_of_type)
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the %s distribution has %s, but %s", name,
                        parameters, fault.text);
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                    "%s is too narrow for the %s distribution with %s: %s; use %s",
                    types[r->type][0], name, parameters, fault.text, types[r->type][1]);
}
