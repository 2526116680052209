/* NumPy's arrays, without its headers. Every extension compiles these layouts in, so they stay. */
#ifndef SEEDBANK_HOST_PYTHON_NUMPY_ARRAY_H
#define SEEDBANK_HOST_PYTHON_NUMPY_ARRAY_H

#include "extension.h"

enum { MOST_AXES = 64, IS_C_CONTIGUOUS = 0x1, IS_ALIGNED = 0x100, IS_WRITEABLE = 0x400 };

/* The start of a dtype. */
typedef struct numpy_dtype {
    PyObject base;
    PyTypeObject *scalar_type;
    char kind, letter, byte_order;
} numpy_dtype;

/* The start of an array. */
typedef struct numpy_array {
    PyObject base;
    char *data;
    int axes;
    Py_ssize_t *shape, *strides;
    PyObject *owner;
    const numpy_dtype *dtype;
    int flags;
} numpy_array;

/* NumPy's objects of these names, set at import. */
extern struct numpy_objects {
    PyObject *dtype, *empty, *floating, *integer, *ndarray;
    PyObject *dtypes[SBK_I64 + 1]; /* by the plugin's types */
} numpy;

enum { OTHER_TYPE = SBK_I64 + 1 };

static inline uint32_t type_of(const numpy_dtype *dtype) {
    if (dtype->byte_order == (PY_BIG_ENDIAN ? '<' : '>')) return OTHER_TYPE;
    switch (dtype->letter) {
    case 'd':
        return SBK_F64;
    case 'f':
        return SBK_F32;
    case 'l':
    case 'q':
        return SBK_I64;
    case 'L':
    case 'Q':
        return SBK_U64;
    case 'i':
        return SBK_I32;
    case 'I':
        return SBK_U32;
    default:
        return OTHER_TYPE;
    }
}

static inline uint64_t size_of(const numpy_array *array) {
    uint64_t size = 1;
    for (int axis = 0; axis < array->axes; axis++) size *= (uint64_t)array->shape[axis];
    return size;
}

/* Whether it is an ndarray that has these flags, and one of a set of types. */
static inline bool is_array_of(PyObject *object, uint32_t types, int flags) {
    const numpy_array *array = (numpy_array *)object;
    return (PyObject *)Py_TYPE(object) == numpy.ndarray && (array->flags & flags) == flags &&
           types >> type_of(array->dtype) & 1;
}

/* For contiguous arrays of the plugin's types. */
static inline uintptr_t end_of(const numpy_array *array) {
    return (uintptr_t)array->data + size_of(array) * (type_of(array->dtype) & 1 ? 8 : 4);
}

static inline bool overlap(const numpy_array *a, const numpy_array *b) {
    return (uintptr_t)a->data < end_of(b) && (uintptr_t)b->data < end_of(a);
}

static inline bool is_integer(PyObject *object) {
    return PyLong_CheckExact(object) ||
           PyType_IsSubtype(Py_TYPE(object), (PyTypeObject *)numpy.integer);
}

/* A tensor of one element also converts to a number, but has a shape, and may have a gradient. */
static inline bool is_real(PyObject *object) {
    return PyFloat_CheckExact(object) || is_integer(object) ||
           PyType_IsSubtype(Py_TYPE(object), (PyTypeObject *)numpy.floating);
}

/* For a real. -1 may mean an exception. */
static inline double double_of(PyObject *number) {
    return PyLong_CheckExact(number) ? PyLong_AsDouble(number) : PyFloat_AsDouble(number);
}

#endif
