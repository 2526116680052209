/* Takes the arguments of a Generator's call. Python converts each that is not yet a number or a
 * plain array. */
#include "call.h"

#include <seedbank/random.h>

#define PARAMETER(name, field, ...)                                                                \
    { #name, AT(field) }
#define ROW(constant, number, name, types, values, parameters, summary)                            \
    [constant] = {#name, types, values, {{NULL, 0}, parameters(PARAMETER, PARAMETER)}},
static const catalogue_row rows[] = {SBK_DISTRIBUTION_ROWS(ROW)};

#define LISTS(constant, first, second) [constant] = {first, second},
static const char *const list_names[SBK_DISTRIBUTION_COUNT][2] = {SBK_TABLE_LIST_ROWS(LISTS)};

static PyObject *kinds; /* by name */

bool index_the_catalogue(void) {
    bool is_done = (kinds = PyDict_New());
    for (long kind = 0; is_done && kind < SBK_DISTRIBUTION_COUNT; kind++) {
        PyObject *number = PyLong_FromLong(kind);
        is_done = number && PyDict_SetItemString(kinds, rows[kind].name, number) == 0;
        Py_DecRef(number);
    }
    return is_done;
}

int index_of_array(uint32_t kind, size_t offset) {
    if (kind >= SBK_DISTRIBUTION_COUNT || rows[kind].values != 1) return -1;
    for (int index = 0; index < SBK_MAX_PARAMETERS; index++) {
        if (rows[kind].parameters[1 + index].offset == offset) return index;
    }
    return -1;
}

static size_t offset_at(const call *c, Py_ssize_t i) {
    return c->row->parameters[1 + i - PARAMETERS].offset;
}

static bool is_count(const call *c, Py_ssize_t i) {
    return i >= PARAMETERS && is_integer_field(offset_at(c, i));
}

static bool is_number(const call *c, Py_ssize_t i, PyObject *value) {
    return is_count(c, i) ? is_integer(value) : is_real(value);
}

bool has_only_numbers(const call *c) {
    for (Py_ssize_t i = LOC; i < c->count; i++) {
        if (i >= c->first_list || !is_number(c, i, c->given[i])) return false;
    }
    return true;
}

bool take_name(call *c) {
    PyObject *number = PyDict_GetItem(kinds, c->given[NAME]);
    if (!number) return PyErr_SetObject(PyExc_KeyError, c->given[NAME]), false;
    const uint32_t kind = (uint32_t)PyLong_AsLong(number);
    c->row = &rows[kind], c->distribution.size = sizeof c->distribution,
    c->distribution.kind = kind;
    c->first_list = c->count - !!list_names[kind][0] - !!list_names[kind][1];
    return true;
}

bool take_type(call *c, PyObject *given) {
    if (!given) {
        c->distribution.type = c->row->types == SBK_REAL_TYPES         ? SBK_F64
                               : c->distribution.kind == SBK_DIST_BITS ? SBK_U64
                                                                       : SBK_I64;
        return true;
    }
    PyObject *doubles = numpy.dtypes[SBK_F64];
    PyObject *dtype = given == (PyObject *)((numpy_dtype *)doubles)->scalar_type
                          ? Py_NewRef(doubles)
                          : PyObject_CallFunctionObjArgs(numpy.dtype, given, NULL);
    if (!dtype) return false;
    c->distribution.type = type_of((numpy_dtype *)dtype);
    const bool is_offered = c->row->types >> c->distribution.type & 1;
    if (!is_offered) /* only the methods that give reals pass on a user's */
        PyErr_Format(PyExc_TypeError, "dtype must be float32 or float64, not %S", dtype);
    Py_DecRef(dtype);
    return is_offered;
}

static bool take_count(call *c, Py_ssize_t i, PyObject *number) {
    int overflow;
    int64_t *field = (int64_t *)((char *)&c->distribution + offset_at(c, i));
    *field = PyLong_AsLongLongAndOverflow(number, &overflow);
    if (overflow > 0 && c->distribution.kind == SBK_DIST_BELOW) {
        PyObject *bound = PyNumber_Index(number);
        c->distribution.n = bound ? PyLong_AsUnsignedLongLong(bound) : 0;
        Py_DecRef(bound);
        return !PyErr_Occurred();
    }
    if (!overflow && (*field >= 0 || offset_at(c, i) != AT(n))) return true;
    PyErr_Format(overflow ? PyExc_OverflowError : PyExc_ValueError, "%s is %S, but must %s",
                 c->row->parameters[1 + i - PARAMETERS].name, number,
                 overflow ? "be from -2**63 to 2**63 - 1" : "not be negative");
    return false;
}

static bool take_number(call *c, Py_ssize_t i, PyObject *number) {
    if (is_count(c, i)) return take_count(c, i, number);
    double *field = i == LOC     ? &c->loc
                    : i == SCALE ? &c->scale
                                 : (double *)((char *)&c->distribution + offset_at(c, i));
    *field = double_of(number);
    return *field != -1 || !PyErr_Occurred();
}

static bool take_argument(call *c, Py_ssize_t i) {
    PyObject *given = c->given[i];
    if (i >= c->first_list) {
        const char *name = list_names[c->distribution.kind][i - c->first_list];
        return (c->arrays[i] = PyObject_CallFunction(c->source->as_list, "sO", name, given));
    }
    if (is_number(c, i, given)) return take_number(c, i, given);
    const uint32_t types = is_count(c, i) ? SBK_INTEGER_TYPES : 1 << SBK_F64;
    PyObject *value =
        is_array_of(given, types, IS_C_CONTIGUOUS | IS_ALIGNED) && ((numpy_array *)given)->axes != 0
            ? Py_NewRef(given)
            : PyObject_CallFunctionObjArgs(is_count(c, i) ? c->source->counts : c->source->reals,
                                           given, NULL);
    if (value && !is_number(c, i, value)) return c->arrays[i] = value, c->has_arrays = true;
    const bool is_taken = value && take_number(c, i, value);
    Py_DecRef(value);
    return is_taken;
}

bool take_arguments(call *c) {
    for (Py_ssize_t i = LOC; i < c->count; i++) {
        if (!take_argument(c, i)) return false;
    }
    if (c->has_arrays && c->row->values == 0 && c->first_list == c->count) {
        PyErr_Format(PyExc_TypeError, "the parameters of %s must be integers, not arrays",
                     c->row->name);
        return false;
    }
    const numpy_array *scales = array_at(c, SCALE);
    const double *scale = scales ? (double *)scales->data : &c->scale;
    const uint64_t count = scales ? size_of(scales) : 1;
    double negatives = 0; /* in this form, compilers make vector code */
    for (uint64_t i = 0; i < count; i++) negatives = scale[i] < 0 ? 1 : negatives;
    if (negatives != 0) PyErr_SetString(PyExc_ValueError, "the scale must not be negative");
    return negatives == 0;
}
