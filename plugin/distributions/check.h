/* Holds the caller's description of a distribution to its row in the catalogue. */
#ifndef SEEDBANK_PLUGIN_DISTRIBUTIONS_CHECK_H
#define SEEDBANK_PLUGIN_DISTRIBUTIONS_CHECK_H

#include "plugin/bank.h"
#include "plugin/catalogue.h"

/* Checks the kind, the type and each fixed parameter by itself. A table must be on the bank's
 * device. */
sbk_status sbk_make_request(const sbk_bank *bank, const sbk_distribution *distribution,
                            sbk_request *request, sbk_error *error);

/* Checks the parameters against each other and the type. */
sbk_status sbk_check_together(const sbk_request *request, sbk_error *error);

/* Where a real parameter is kept. */
static inline double *sbk_real_field(sbk_request *r, uint32_t field) {
    return field == SBK_FIELD_A   ? &r->a
           : field == SBK_FIELD_B ? &r->b
           : field == SBK_FIELD_C ? &r->c
                                  : &r->d;
}

/* Holds a value to its range. A real one is also rounded to the type, and put in the request. */
sbk_status sbk_take_parameter(sbk_request *request, const sbk_parameter_info *parameter,
                              double value, sbk_error *error);

static inline bool sbk_is_given(const sbk_parameter_array *array) {
    return array->data || array->stride || array->row_stride || array->type || array->reserved;
}

#endif
