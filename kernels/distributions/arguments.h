/* Parameters that have a value for each draw. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_ARGUMENTS_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_ARGUMENTS_H

#include "kernels/distributions/request.h"

#include <seedbank/catalogue.h>

/* Those before the table. The first four are real. */
enum { SBK_NUMBER_FIELDS = SBK_FIELD_TABLE, SBK_REAL_FIELDS = SBK_FIELD_N };

/* A call is rounds of one draw from each lane, so a fill's array has a row stride too. */
typedef struct sbk_varying {
    sbk_parameter_array array;
    double least, most; /* both allowed */
} sbk_varying;

typedef struct sbk_arguments {
    sbk_request fixed;
    sbk_varying fields[SBK_NUMBER_FIELDS];
    uint64_t *bad_draws; /* where a GPU counts them */
} sbk_arguments;

SBK_INLINE int64_t sbk_element_index(const sbk_parameter_array *array, uint64_t lane,
                                     uint64_t round) {
    return (int64_t)lane * array->stride + (int64_t)round * array->row_stride;
}

/* A signed element keeps its sign. */
SBK_INLINE uint64_t sbk_integer_element(const sbk_parameter_array *array, int64_t index) {
    if (SBK_TYPE_BYTES(array->type) == 8) return ((const uint64_t *)array->data)[index];
    uint32_t word = ((const uint32_t *)array->data)[index];
    return array->type == SBK_I32 ? (uint64_t)(int32_t)word : word;
}

SBK_INLINE double sbk_real_element(const sbk_parameter_array *array, int64_t index) {
    if (array->type == SBK_F64) return ((const double *)array->data)[index];
    if (array->type == SBK_F32) return sbk_widen(((const float *)array->data)[index]);
    uint64_t whole = sbk_integer_element(array, index);
    return array->type == SBK_U64 ? (double)whole : (double)(int64_t)whole;
}

/* Rounds a parameter to a float, unless that would overflow or lose all of a positive one. */
SBK_INLINE bool sbk_round_parameter(double *value, double least) {
    double given = *value;
    *value = sbk_widen(sbk_narrow(given));
    return *value == given || (fabs(*value) <= FLT_MAX && (*value != 0 || least < 0));
}

/* These two say whether an element is in range. */
SBK_INLINE bool sbk_take_real(const sbk_varying *v, uint32_t result_type, double *value) {
    if (!(*value >= v->least && *value <= v->most)) return false;
    return result_type != SBK_F32 || v->array.type == SBK_F32 ||
           sbk_round_parameter(value, v->least);
}

SBK_INLINE bool sbk_takes_integer(const sbk_varying *v, bool is_signed, uint64_t value) {
    if (value >> 63 && is_signed != (v->array.type != SBK_U64)) return false;
    double real = is_signed || value >> 63 == 0 ? (double)(int64_t)value : 0x1p63;
    return real >= v->least && real <= v->most;
}

/* Brings the first `fields` of a request up to date for a draw, and says whether all are in range.
 */
SBK_INLINE bool sbk_read_arguments(const sbk_arguments *arguments, int fields, uint64_t lane,
                                   uint64_t round, sbk_request *r) {
    double *const reals[] = {&r->a, &r->b, &r->c, &r->d};
    uint64_t *const integers[] = {&r->n, (uint64_t *)&r->i, (uint64_t *)&r->j};
    bool is_sound = true;
    SBK_UNROLL
    for (int field = 0; field < fields; field++) {
        const sbk_varying *v = &arguments->fields[field];
        if (!v->array.data) continue;
        int64_t index = sbk_element_index(&v->array, lane, round);
        if (field < SBK_REAL_FIELDS) {
            *reals[field] = sbk_real_element(&v->array, index);
            is_sound &= sbk_take_real(v, r->type, reals[field]);
        } else {
            uint64_t value = *integers[field - SBK_REAL_FIELDS] =
                sbk_integer_element(&v->array, index);
            is_sound &= sbk_takes_integer(v, field != SBK_FIELD_N, value);
        }
    }
    return is_sound;
}

#endif
