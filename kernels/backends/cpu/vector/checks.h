/* The checks of a group's own parameters. They say only whether all pass, so they need no branch,
 * and the compiler makes vectors of them. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_CHECKS_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_CHECKS_H

#include "kernels/backends/cpu/vector/types.h"

/* As sbk_take_real. */
SBK_INLINE bool take_reals(double *column, size_t lanes, const sbk_varying *v, uint32_t type) {
    const double least = v->least, most = v->most;
    uint64_t faults = 0;
    for (size_t lane = 0; lane < lanes; lane++)
        faults += column[lane] >= least && column[lane] <= most ? 0 : 1;
    if (type != SBK_F32 || v->array.type == SBK_F32) return faults == 0;
    for (size_t lane = 0; lane < lanes; lane++)
        faults += sbk_round_parameter(&column[lane], least) ? 0 : 1;
    return faults == 0;
}

/* A range holds all that lies between two of its numbers. */
SBK_INLINE bool take_integers(const uint64_t *column, size_t lanes, const sbk_varying *v,
                              bool is_signed) {
    const uint64_t flip = v->array.type == SBK_U64 ? SBK_SIGN_F64 : 0;
    int64_t least = INT64_MAX, most = INT64_MIN;
    for (size_t lane = 0; lane < lanes; lane++) {
        const int64_t order = (int64_t)(column[lane] ^ flip);
        least = order < least ? order : least, most = order > most ? order : most;
    }
    return sbk_takes_integer(v, is_signed, (uint64_t)least ^ flip) &&
           sbk_takes_integer(v, is_signed, (uint64_t)most ^ flip);
}

/* With a constant type, a rule's limits are constants. */
#define COUNT_FAULTS(name, of_type)                                                                \
    for (size_t lane = 0; lane < lanes; lane++) {                                                  \
        sbk_request r = sbk_cpu_lane_request(columns, lane);                                       \
        r.type = (of_type), r.table = fixed.table, r.greatest_in_table = fixed.greatest_in_table;  \
        faults += sbk_check_##name##_request(&r).text ? 1 : 0;                                     \
    }
#define RULES_CASE(constant, number, name, types, ...)                                             \
    case constant:                                                                                 \
        if ((types) != SBK_REAL_TYPES) {                                                           \
            COUNT_FAULTS(name, fixed.type)                                                         \
        } else if (fixed.type == SBK_F32) {                                                        \
            COUNT_FAULTS(name, SBK_F32)                                                            \
        } else {                                                                                   \
            COUNT_FAULTS(name, SBK_F64)                                                            \
        }                                                                                          \
        break;

static bool keep_the_rules(const sbk_cpu_columns *columns, size_t lanes, const sbk_request fixed) {
    uint64_t faults = 0;
    switch (fixed.kind) {
        SBK_DISTRIBUTION_ROWS(RULES_CASE)
    default:
        break;
    }
    return faults == 0;
}

static bool are_sound(sbk_cpu_columns *columns, size_t count, const sbk_arguments *arguments) {
    const size_t lanes = sbk_cpu_padded(count);
    for (int field = 0; field < SBK_NUMBER_FIELDS; field++) {
        const sbk_varying *v = &arguments->fields[field];
        if (!v->array.data) continue;
        if (field < SBK_REAL_FIELDS
                ? !take_reals(columns->real[field], lanes, v, arguments->fixed.type)
                : !take_integers(columns->integer[field - SBK_REAL_FIELDS], lanes, v,
                                 field != SBK_FIELD_N))
            return false;
    }
    return keep_the_rules(columns, lanes, arguments->fixed);
}

#endif
