#include "kernels/backends/cpu/columns.h"

#include "kernels/backends/cpu/engines.h"
#include "kernels/backends/cpu/threads.h"

#include <stdatomic.h>

/* Fewer are checked sooner one at a time. */
#define LANES_WORTH_VECTORS 4

void sbk_cpu_fix_columns(sbk_cpu_columns *restrict columns, const sbk_request *fixed,
                         size_t lanes) {
    for (size_t lane = 0; lane < sbk_cpu_padded(sbk_cpu_min(lanes, SBK_CPU_GROUP)); lane++) {
        columns->real[0][lane] = fixed->a, columns->real[1][lane] = fixed->b;
        columns->real[2][lane] = fixed->c, columns->real[3][lane] = fixed->d;
        columns->integer[0][lane] = fixed->n, columns->integer[1][lane] = (uint64_t)fixed->i;
        columns->integer[2][lane] = (uint64_t)fixed->j;
    }
}

SBK_INLINE void read_element(void *restrict column, size_t lane, const sbk_parameter_array *array,
                             int64_t index, bool is_real) {
    if (is_real) {
        ((double *)column)[lane] = sbk_real_element(array, index);
    } else {
        ((uint64_t *)column)[lane] = sbk_integer_element(array, index);
    }
}

/* With a constant type, the loops have no branch. The padding repeats lane 0. */
SBK_INLINE void read_column(void *restrict column, sbk_parameter_array array, uint32_t type,
                            bool is_real, int64_t start, const uint16_t *offsets, size_t count) {
    array.type = type;
    const int64_t first = start + offsets[0] * array.stride;
    if (array.stride == 1 && sbk_cpu_adjoin(offsets, count)) {
        for (size_t i = 0; i < count; i++)
            read_element(column, i, &array, first + (int64_t)i, is_real);
    } else {
        for (size_t i = 0; i < count; i++)
            read_element(column, i, &array, start + offsets[i] * array.stride, is_real);
    }
    for (size_t i = count; i < sbk_cpu_padded(count); i++)
        read_element(column, i, &array, first, is_real);
}

static void read_as_given(sbk_cpu_columns *restrict columns, const sbk_arguments *arguments,
                          uint64_t first, const uint16_t *offsets, size_t count, uint64_t round) {
    for (int field = 0; field < SBK_NUMBER_FIELDS; field++) {
        const sbk_parameter_array array = arguments->fields[field].array;
        if (!array.data) continue;
        const int64_t start = sbk_element_index(&array, first, round);
        if (field >= SBK_REAL_FIELDS) {
            uint64_t *column = columns->integer[field - SBK_REAL_FIELDS];
            SBK_TYPE_BYTES(array.type) == 8
                ? read_column(column, array, SBK_U64, false, start, offsets, count)
                : read_column(column, array, array.type, false, start, offsets, count);
        } else {
            double *column = columns->real[field];
            array.type == SBK_F64 ? read_column(column, array, SBK_F64, true, start, offsets, count)
            : array.type == SBK_F32
                ? read_column(column, array, SBK_F32, true, start, offsets, count)
                : read_column(column, array, array.type, true, start, offsets, count);
        }
    }
}

void sbk_cpu_read_columns(sbk_cpu_columns *columns, const sbk_arguments *arguments, uint64_t first,
                          const uint16_t *offsets, size_t count, uint64_t round) {
    read_as_given(columns, arguments, first, offsets, count, round);
    for (int field = 0; arguments->fixed.type == SBK_F32 && field < SBK_REAL_FIELDS; field++) {
        const sbk_parameter_array *array = &arguments->fields[field].array;
        if (!array->data || array->type == SBK_F32) continue;
        for (size_t i = 0; i < sbk_cpu_padded(count); i++)
            columns->real[field][i] = (float)columns->real[field][i];
    }
}

static bool is_sound(const sbk_arguments *arguments, uint64_t lane, uint64_t round) {
    sbk_request r = arguments->fixed;
    return sbk_read_arguments(arguments, SBK_NUMBER_FIELDS, lane, round, &r) &&
           !sbk_check_request(&r).text;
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
    const sbk_cpu_path *path = sbk_cpu_chosen_path();
    sbk_cpu_columns columns;
    sbk_cpu_fix_columns(&columns, &s->arguments->fixed, end - begin);
    uint64_t lane = begin % slots, round = begin / slots;
    for (uint64_t draw = begin, length; draw < end; draw += length, lane += length) {
        if (lane == slots) lane = 0, round++;
        length = sbk_cpu_min(SBK_CPU_GROUP, sbk_cpu_min(end - draw, slots - lane));
        uint16_t offsets[SBK_CPU_GROUP] = {0};
        size_t count = sbk_cpu_list_present(&s->view, s->first_slot + lane, length, offsets),
               bad = 0;
        if (count >= LANES_WORTH_VECTORS) {
            read_as_given(&columns, s->arguments, lane, offsets, count, round);
            if (path->are_sound(&columns, count, s->arguments)) continue;
        }
        while (bad < count && is_sound(s->arguments, lane + offsets[bad], round)) bad++;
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
