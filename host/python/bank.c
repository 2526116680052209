/* A bank's draws and fills on the CPU. */
#include "numpy_array.h"

/* The plugin can read a parameter in place if it has the result's shape, or that of a draw's row.
 */
static bool take_array(PyObject *given, const numpy_array *out, bool is_fill,
                       sbk_parameter_array *each) {
    if (!is_array_of(given, SBK_INTEGER_TYPES | SBK_REAL_TYPES, IS_C_CONTIGUOUS | IS_ALIGNED))
        return false;
    const numpy_array *array = (numpy_array *)given;
    const bool is_row = !is_fill && array->axes == 1;
    if (array->axes != out->axes - is_row || array->axes == 0 || size_of(out) == 0 ||
        memcmp(array->shape, out->shape + is_row, (size_t)array->axes * sizeof *out->shape) != 0)
        return false;
    *each = sbk_each(array->data, type_of(array->dtype));
    each->row_stride = is_fill || is_row ? 0 : out->shape[1];
    return !overlap(array, out);
}

static bool take_field(sbk_distribution *d, size_t offset, PyObject *given, const numpy_array *out,
                       bool is_fill) {
    void *field = (char *)d + offset;
    if (!is_real(given)) {
        const int index = index_of_array(d->kind, offset);
        return index >= 0 && take_array(given, out, is_fill, &d->each[index]);
    }
    if (!is_integer_field(offset)) {
        *(double *)field = double_of(given);
    } else if (is_integer(given)) {
        *(uint64_t *)field = PyLong_AsUnsignedLongLongMask(given);
    } else {
        return false;
    }
    return !PyErr_Occurred();
}

/* write(Error, api, bank, is_fill, array, count, kind, a, b, c, d, n, i, j) gives the array back.
 * It gives None, and does nothing, if the plugin cannot take that array or a parameter as it is. */
PyObject *write_array(PyObject *module, PyObject *const *given, Py_ssize_t count) {
    (void)module, (void)count;
    enum { ERROR, API, BANK, IS_FILL, ARRAY, COUNT, KIND, FIELDS };
    static const size_t offsets[] = {AT(a), AT(b), AT(c), AT(d), AT(n), AT(i), AT(j)};
    const numpy_array *out = (numpy_array *)given[ARRAY];
    const bool is_fill = given[IS_FILL] == Py_True;
    sbk_distribution d =
        sbk_dist((uint32_t)PyLong_AsUnsignedLongMask(given[KIND]), type_of(out->dtype), 0, 0);
    bool is_plain = !PyErr_Occurred() && d.type != OTHER_TYPE;
    for (size_t i = 0; is_plain && i < sizeof offsets / sizeof *offsets; i++)
        is_plain = take_field(&d, offsets[i], given[FIELDS + i], out, is_fill);
    if (!is_plain) return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);

    const sbk_api *api = PyLong_AsVoidPtr(given[API]);
    sbk_bank *bank = PyLong_AsVoidPtr(given[BANK]);
    const uint64_t values = PyLong_AsUnsignedLongLong(given[COUNT]);
    sbk_error error;
    PyThreadState *thread = size_of(out) > MOST_VALUES_WITH_GIL ? PyEval_SaveThread() : NULL;
    const sbk_status status =
        (is_fill ? api->fill : api->draw)(bank, &d, out->data, values, NULL, &error);
    if (thread) PyEval_RestoreThread(thread);
    return status == SBK_OK ? Py_NewRef(given[ARRAY]) : raise_refusal(given[ERROR], status, &error);
}
