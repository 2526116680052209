/* Broadcasts the arrays of a Generator's call, by NumPy's rules. */
#include "call.h"

static PyObject *tuple_of(const Py_ssize_t *lengths, int axes) {
    PyObject *tuple = PyTuple_New(axes);
    for (int axis = 0; tuple && axis < axes; axis++)
        PyTuple_SetItem(tuple, axis, PyLong_FromSsize_t(lengths[axis]));
    return tuple;
}

/* What the arrays broadcast to, if they do. */
static PyObject *common_shape(const call *c) {
    Py_ssize_t lengths[MOST_AXES], *const end = lengths + MOST_AXES;
    int axes = 0;
    for (Py_ssize_t i = LOC; i < c->first_list; i++) {
        const numpy_array *array = array_at(c, i);
        for (int back = 1; array && back <= array->axes; back++) {
            if (back > axes || end[-back] == 1) end[-back] = array->shape[array->axes - back];
            if (back > axes) axes = back;
        }
    }
    return tuple_of(end - axes, axes);
}

/* A draw of several values lies along a further axis. */
PyObject *shape_of_result(const call *c) {
    PyObject *size = c->given[SIZE];
    if (c->row->values == 1) return size == Py_None ? common_shape(c) : Py_NewRef(size);
    PyObject *draws = size == Py_None
                          ? common_shape(c)
                          : PyObject_CallFunctionObjArgs(c->source->shape_for, size, NULL);
    PyObject *last = draws ? Py_BuildValue("(K)", (unsigned long long)values_in_a_draw(c)) : NULL;
    PyObject *shape = last ? PySequence_Concat(draws, last) : NULL;
    Py_DecRef(draws), Py_DecRef(last);
    return shape;
}

static bool is_length(PyObject *number, Py_ssize_t length) {
    int overflow;
    return PyLong_CheckExact(number) && PyLong_AsLongLongAndOverflow(number, &overflow) == length;
}

bool has_shape(const numpy_array *array, PyObject *size) {
    if (!PyTuple_CheckExact(size)) return array->axes == 1 && is_length(size, array->shape[0]);
    bool is_same = PyTuple_Size(size) == array->axes;
    for (int axis = 0; is_same && axis < array->axes; axis++)
        is_same = is_length(PyTuple_GetItem(size, axis), array->shape[axis]);
    return is_same;
}

static bool check_fit(const numpy_array *array, const Py_ssize_t *shape, int axes) {
    bool fits = array->axes <= axes;
    for (int back = 1; fits && back <= array->axes; back++) {
        const Py_ssize_t length = array->shape[array->axes - back];
        fits = length == 1 || length == shape[axes - back];
    }
    if (fits) return true;
    PyObject *own = tuple_of(array->shape, array->axes), *wanted = tuple_of(shape, axes);
    if (own && wanted)
        PyErr_Format(PyExc_ValueError,
                     "parameters of the shape %R do not fit draws of the shape %R", own, wanted);
    Py_DecRef(own), Py_DecRef(wanted);
    return false;
}

/* Replaces an array by a copy that has an element for each draw. */
static bool spread(call *c, Py_ssize_t i, const Py_ssize_t *shape, int axes) {
    PyObject *copy = PyObject_CallFunction(numpy.empty, "NO", tuple_of(shape, axes),
                                           numpy.dtypes[type_of(array_at(c, i)->dtype)]);
    const bool is_done = copy && PyObject_SetItem(copy, Py_Ellipsis, c->arrays[i]) == 0;
    Py_DecRef(c->arrays[i]), c->arrays[i] = copy;
    return is_done;
}

bool describe_arrays(call *c, const numpy_array *out) {
    const int axes = out->axes - (c->row->values != 1);
    const uint64_t draws = size_of(out) == 0 ? 0 : size_of(out) / values_in_a_draw(c);
    for (Py_ssize_t i = LOC; i < c->first_list; i++) {
        const numpy_array *array = array_at(c, i);
        if (!array) continue;
        if (!check_fit(array, out->shape, axes)) return false;
        if (i < PARAMETERS) continue;
        if ((overlap(array, out) || !has_one_stride(array, draws)) &&
            !spread(c, i, out->shape, axes))
            return false;
        array = array_at(c, i);
        c->distribution.each[i - PARAMETERS] =
            (sbk_parameter_array){array->data, size_of(array) != 1, 0, type_of(array->dtype), 0};
    }
    return true;
}
