#include "plugin/distributions/check.h"

#include "plugin/catalogue.h"
#include "plugin/distributions/table.h"

static sbk_status check_kind_and_type(const sbk_distribution *d, sbk_error *error) {
    const sbk_distribution_row *row = sbk_find_distribution(d->kind);
    if (!row)
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "there is no distribution of kind %u", d->kind);
    if (d->type > SBK_F64) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "there is no result type %u", d->type);
    }
    if (d->reserved != 0) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the distribution's reserved field must be 0");
    }
    if (row->types >> d->type & 1) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the type of %s values must be %s", row->name,
                    row->types == SBK_REAL_TYPES ? "f32 or f64" : "u32 or u64");
}

/* A value there is a parameter in the wrong place, and would bar a later use of the field. */
static sbk_status check_unused_fields(const sbk_distribution *d, const sbk_distribution_row *row,
                                      sbk_error *error) {
    static const char *const names[] = {"a", "b", "c", "d", "n", "table"};
    bool is_stray[] = {d->a != 0, d->b != 0, d->c != 0, d->d != 0, d->n != 0, d->table != NULL};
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
    if (p->most != DBL_MAX) {
        snprintf(range, sizeof range,
                 p->excludes_least ? "above %g and at most %g" : "from %g to %g", p->least,
                 p->most);
    } else if (p->least == -DBL_MAX) {
        snprintf(range, sizeof range, "finite");
    } else {
        snprintf(range, sizeof range, "%s%s %g", p->field == SBK_FIELD_N ? "" : "finite and ",
                 p->excludes_least ? "above" : "at least", p->least);
    }
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the %s distribution's %s is %.16g, but must be %s",
                    name, p->name, value, range);
}

static sbk_status take_real(const sbk_request *r, const sbk_parameter_info *p, double *value,
                            sbk_error *error) {
    double given = *value;
    SBK_TRY(check_range(r->name, p, given, error));
    if (r->type == SBK_F32) *value = sbk_narrow(given);
    if (!isinf(*value) && !(p->least == 0 && given > 0 && *value == 0)) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                    "f32 is too narrow for the %s distribution's %s of %g; use f64", r->name,
                    p->name, given);
}

static sbk_status take_table(const sbk_bank *bank, const sbk_table *table, sbk_request *r,
                             sbk_error *error) {
    if (!table) return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the distribution's table is NULL");
    if (table->backend != bank->backend || table->device.index != bank->storage.device.index) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the table is on another device than the bank; create one with this bank");
    }
    r->table = table->view, r->greatest_in_table = table->greatest_value;
    return SBK_OK;
}

sbk_status sbk_make_request(const sbk_bank *bank, const sbk_distribution *d, sbk_request *r,
                            sbk_error *error) {
    SBK_TRY(check_kind_and_type(d, error));
    const sbk_distribution_row *row = sbk_find_distribution(d->kind);
    SBK_TRY(check_unused_fields(d, row, error));
    *r =
        (sbk_request){row->name, d->type,  bank->settings.mode == SBK_MODE_CURAND, d->a, d->b, d->c,
                      d->d,      .n = d->n};
    double *const reals[] = {&r->a, &r->b, &r->c, &r->d};
    for (const sbk_parameter_info *p = row->parameters + 1; p->name; p++) {
        SBK_TRY(p->field == SBK_FIELD_TABLE ? take_table(bank, d->table, r, error)
                : p->field == SBK_FIELD_N   ? check_range(r->name, p, (double)d->n, error)
                                            : take_real(r, p, reals[p->field], error));
    }
    return SBK_OK;
}
