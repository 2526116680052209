/* One call of a Generator. Each function that gives false or NULL has raised an exception. */
#ifndef SEEDBANK_HOST_PYTHON_CALL_H
#define SEEDBANK_HOST_PYTHON_CALL_H

#include "numpy_array.h"

/* _Source in _source.py, which describes the functions. */
typedef struct source {
    const sbk_api *api;
    const sbk_bank *cpu_bank;
    const slot_ref *slot;
    uint64_t most_categories;
    PyObject *reals, *counts, *as_list, *shape_for, *shift, *exception, *in_python;
    PyObject *refuse_recomputation;
    PyObject *refuse_capture, *new_on_gpu; /* None where they are not needed */
} source;

typedef struct catalogue_row {
    const char *name;
    uint32_t types, values;
    struct parameter {
        const char *name;
        size_t offset;
    } parameters[1 + SBK_MAX_PARAMETERS]; /* after an empty one */
} catalogue_row;

/* The arguments, of which those from LOC on may be arrays. The lists come last. */
enum { NAME, SIZE, LOC, SCALE, PARAMETERS, MOST_ARGUMENTS = PARAMETERS + SBK_MAX_PARAMETERS + 1 };

typedef struct call {
    const source *source;
    const catalogue_row *row;
    PyObject *const *given;
    Py_ssize_t count, first_list;
    sbk_distribution distribution;
    double loc, scale;
    PyObject *arrays[MOST_ARGUMENTS]; /* the call's own references, or NULL for a number */
    bool has_arrays;                  /* before the lists */
} call;

static inline numpy_array *array_at(const call *c, Py_ssize_t i) {
    return (numpy_array *)c->arrays[i];
}

static inline uint64_t values_in_a_draw(const call *c) {
    return c->row->values != 0        ? c->row->values
           : c->first_list < c->count ? size_of(array_at(c, c->first_list))
                                      : c->distribution.n;
}

static inline bool has_one_stride(const numpy_array *array, uint64_t draws) {
    return !array || size_of(array) == 1 || size_of(array) == draws;
}

/* arguments.c. The given dtype may be NULL, for the widest. */
bool take_name(call *c);
bool take_type(call *c, PyObject *given);
bool take_arguments(call *c);
/* Whether the arguments, before they are taken, are all numbers. It raises nothing. */
bool has_only_numbers(const call *c);

/* shapes.c. The shape is in any form that NumPy takes. */
PyObject *shape_of_result(const call *c);
/* Whether `size` is an int, or a tuple of them, that gives its shape. It raises nothing. */
bool has_shape(const numpy_array *array, PyObject *size);
/* Broadcasts the arrays to the draws in `out`, and puts the parameters' in the distribution. */
bool describe_arrays(call *c, const numpy_array *out);

#endif
