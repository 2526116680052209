#include "kernels/backends/cpu/columns.h"

#include "kernels/backends/cpu/engines.h"
#include "kernels/backends/cpu/threads.h"

#include <stdatomic.h>

void sbk_cpu_fix_columns(sbk_cpu_columns *columns, const sbk_request *fixed) {
    for (size_t lane = 0; lane < SBK_CPU_GROUP; lane++) {
        columns->real[0][lane] = fixed->a, columns->real[1][lane] = fixed->b;
        columns->real[2][lane] = fixed->c, columns->real[3][lane] = fixed->d;
        columns->integer[0][lane] = fixed->n, columns->integer[1][lane] = (uint64_t)fixed->i;
        columns->integer[2][lane] = (uint64_t)fixed->j;
    }
}

/* With a constant type, the loop has no branch. */
SBK_INLINE void read_reals(double *restrict column, sbk_parameter_array array, uint32_t type,
                           int64_t start, const uint16_t *offsets, size_t count) {
    array.type = type;
    if (array.stride == 1 && count != 0 && (size_t)(offsets[count - 1] - offsets[0]) == count - 1) {
        start += offsets[0];
        for (size_t i = 0; i < count; i++) column[i] = sbk_real_element(&array, start + (int64_t)i);
        return;
    }
    for (size_t i = 0; i < count; i++)
        column[i] = sbk_real_element(&array, start + offsets[i] * array.stride);
}

static void read_as_given(sbk_cpu_columns *restrict columns, const sbk_arguments *arguments,
                          uint64_t first, const uint16_t *offsets, size_t count, uint64_t round) {
    for (int field = 0; field < SBK_NUMBER_FIELDS; field++) {
        const sbk_parameter_array array = arguments->fields[field].array;
        if (!array.data) continue;
        const int64_t start = sbk_element_index(&array, first, round);
        if (field >= SBK_REAL_FIELDS) {
            for (size_t i = 0; i < count; i++)
                columns->integer[field - SBK_REAL_FIELDS][i] =
                    sbk_integer_element(&array, start + offsets[i] * array.stride);
        } else if (array.type == SBK_F64) {
            read_reals(columns->real[field], array, SBK_F64, start, offsets, count);
        } else {
            read_reals(columns->real[field], array, array.type, start, offsets, count);
        }
    }
}

void sbk_cpu_read_columns(sbk_cpu_columns *columns, const sbk_arguments *arguments, uint64_t first,
                          const uint16_t *offsets, size_t count, uint64_t round) {
    read_as_given(columns, arguments, first, offsets, count, round);
    for (int field = 0; arguments->fixed.type == SBK_F32 && field < SBK_REAL_FIELDS; field++) {
        for (size_t i = 0; arguments->fields[field].array.data && i < count; i++)
            columns->real[field][i] = (float)columns->real[field][i];
    }
}

/* A quick test, in vectors. It may refuse a zero whose sign differs from a bound's. */
static bool are_in_range(const double *column, size_t count, double least, double most) {
    uint64_t marks = 0;
    for (size_t lane = 0; lane < count; lane++) {
        double held = column[lane] > least ? column[lane] : least;
        marks |= sbk_pattern_of_f64(held < most ? held : most) ^ sbk_pattern_of_f64(column[lane]);
    }
    return marks == 0;
}

/* Rounds the columns too. Gives the first lane that has an element out of range, or else `count`.
 */
static size_t first_out_of_range(sbk_cpu_columns *restrict columns, const sbk_arguments *arguments,
                                 size_t count) {
    const uint32_t type = arguments->fixed.type;
    for (int field = 0; field < SBK_NUMBER_FIELDS; field++) {
        const sbk_varying v = arguments->fields[field];
        if (!v.array.data) continue;
        size_t lane = 0;
        if (field < SBK_REAL_FIELDS) {
            if (type != SBK_F32 && are_in_range(columns->real[field], count, v.least, v.most))
                continue;
            while (lane < count && sbk_take_real(&v, type, &columns->real[field][lane])) lane++;
        } else {
            while (lane < count &&
                   sbk_takes_integer(&v, field != SBK_FIELD_N,
                                     columns->integer[field - SBK_REAL_FIELDS][lane]))
                lane++;
        }
        count = lane;
    }
    return count;
}

/* A loop for each distribution, since most have nothing to check. */
#define FIND_FAULTS(constant, number, name, ...)                                                   \
    case constant:                                                                                 \
        for (size_t lane = 0; lane < count; lane++) {                                              \
            sbk_cpu_take_lane(&r, columns, lane);                                                  \
            if (sbk_check_##name##_request(&r).text) return lane;                                  \
        }                                                                                          \
        return count;

/* The first lane that has one, or else `count`. */
static size_t first_fault(sbk_request r, const sbk_cpu_columns *columns, size_t count) {
    switch (r.kind) {
        SBK_DISTRIBUTION_ROWS(FIND_FAULTS)
    default:
        return count;
    }
}

typedef struct search {
    sbk_view view;
    const sbk_arguments *arguments;
    uint64_t first_slot;
    _Atomic uint64_t *found;
} search;

static void search_draws(const void *context, uint64_t begin, uint64_t end) {
    const search *s = context;
    const uint64_t slots = s->view.slots;
    sbk_cpu_columns columns;
    sbk_cpu_fix_columns(&columns, &s->arguments->fixed);
    for (uint64_t draw = begin, length; draw < end; draw += length) {
        uint64_t lane = draw % slots;
        length = sbk_cpu_min(SBK_CPU_GROUP, sbk_cpu_min(end - draw, slots - lane));
        uint16_t offsets[SBK_CPU_GROUP] = {0};
        size_t count = sbk_cpu_list_present(&s->view, s->first_slot + lane, length, offsets);
        read_as_given(&columns, s->arguments, lane, offsets, count, draw / slots);
        size_t bad = first_fault(s->arguments->fixed, &columns,
                                 first_out_of_range(&columns, s->arguments, count));
        if (bad == count) continue;
        uint64_t own = draw + offsets[bad], seen = *s->found;
        while (own < seen && !atomic_compare_exchange_weak(s->found, &seen, own)) {
        }
        return;
    }
}

uint64_t sbk_cpu_find_bad_draw(const sbk_storage *storage, const sbk_array_job *job, bool is_fill) {
    _Atomic uint64_t found = UINT64_MAX;
    search s = {storage->view, job->arguments,
                is_fill && storage->control ? storage->control->fill.next_slot : 0, &found};
    uint64_t draws = sbk_rounds_of(storage, job, is_fill).draws;
    sbk_cpu_share(sbk_cpu_threads_for(storage->device, 2 * draws), draws, SBK_CPU_GROUP,
                  search_draws, &s);
    return found;
}
