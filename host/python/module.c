/* The calls that ctypes would make too slow. They take plain numbers on the CPU, and leave
 * everything else, errors too, to the Python code. */
#include <Python.h>

#include "native.h"

#include <seedbank/random.h>
#include <seedbank_loader.h>
#include <stddef.h>

/* These count references as the headers' Python does, which may not be the one that runs: from 3.12
 * on, Py_RETURN_FALSE takes none. So only the interpreter's own functions count them here. */
#undef Py_CLEAR
#undef Py_DECREF
#undef Py_INCREF
#undef Py_NewRef
#undef Py_XDECREF
#undef Py_XINCREF
#undef Py_XNewRef
#undef Py_RETURN_FALSE
#undef Py_RETURN_NONE
#undef Py_RETURN_NOTIMPLEMENTED
#undef Py_RETURN_TRUE
#pragma GCC poison Py_DECREF Py_INCREF Py_XDECREF Py_XINCREF

/* A call for more values than this lets other threads run. */
#define MOST_VALUES_WITH_GIL 512

/* The slots of a Generator's every call. Its numbers depend on this. */
#define LANES 65536

/* Set once, at import. */
static PyTypeObject *numpy_integer, *numpy_floating;
static PyObject *no_arguments;

/* The start of a NumPy array, which all extensions compile in. */
typedef struct numpy_array {
    PyObject base;
    void *data;
    int dimensions;
    Py_ssize_t *shape;
} numpy_array;

/* _Source in _source.py. */
typedef struct source {
    const sbk_api *api;
    const sbk_bank *bank;
    slot_ref *slot;
    PyObject *kinds, *empty, *general;
    bool is_on_gpu;
} source;

#define FIELD(name, field, ...) offsetof(sbk_distribution, field)
#define ROW(constant, number, name, types, values, parameters, summary)                            \
    [constant] = {(types) == SBK_REAL_TYPES, {0, parameters(FIELD, FIELD)}},
static const struct {
    bool is_real;
    size_t offsets[1 + SBK_MAX_PARAMETERS]; /* of its parameters' fields, after a 0 */
} rows[] = {SBK_DISTRIBUTION_ROWS(ROW)};

static bool is_sound(void) {
    if (!PyErr_Occurred()) return true;
    PyErr_Clear();
    return false;
}

/* A tensor of one element also converts to a number, but has a shape, and may have a gradient. */
static bool is_scalar(PyObject *number) {
    return PyFloat_CheckExact(number) || PyLong_CheckExact(number) ||
           PyType_IsSubtype(Py_TYPE(number), numpy_floating) ||
           PyType_IsSubtype(Py_TYPE(number), numpy_integer);
}

static bool take_real(PyObject *number, double *value) {
    if (!is_scalar(number)) return false;
    *value = PyLong_CheckExact(number) ? PyLong_AsDouble(number) : PyFloat_AsDouble(number);
    return *value != -1 || is_sound();
}

static bool take_field(PyObject *number, sbk_distribution *d, size_t offset) {
    void *field = (char *)d + offset;
    const bool is_count = offset == offsetof(sbk_distribution, n);
    if (!is_count && offset != offsetof(sbk_distribution, i) &&
        offset != offsetof(sbk_distribution, j))
        return offset != 0 && offset != offsetof(sbk_distribution, table) &&
               take_real(number, field);
    if (!is_scalar(number)) return false;
    const int64_t integer = *(int64_t *)field = PyLong_AsLongLong(number);
    return is_sound() && !(is_count && integer < 0);
}

static uint64_t size_of(const numpy_array *array) {
    uint64_t size = 1;
    for (int axis = 0; axis < array->dimensions; axis++) size *= (uint64_t)array->shape[axis];
    return size;
}

/* Where one call of a Generator draws from. */
typedef struct place {
    sbk_key key;
    uint64_t first_id;
    sbk_rng before, after;
} place;

/* NumPy's samplers hold the slot's lock while they draw without the GIL. Waiting for it may raise.
 */
static bool call_lock(PyObject *method) {
    PyObject *result = PyObject_Call(method, no_arguments, NULL);
    Py_DecRef(result);
    return result != NULL;
}

static bool take_place(const slot_ref *slot, place *taken) {
    if (!call_lock(slot->acquire)) return false;
    taken->before = taken->after = load_slot(slot);
    const sbk_u32x4 w = sbk_bits4_u32(&taken->after);
    sbk_store(slot->bank, &taken->after);
    taken->key.bits = sbk_join_words(w.x, w.y),
    taken->first_id = sbk_join_words(w.z, w.w) / 2 / LANES * LANES;
    return call_lock(slot->release);
}

/* Unless another thread has drawn since. */
static void give_place_back(const slot_ref *slot, const place *taken) {
    if (!call_lock(slot->acquire)) return;
    sbk_rng now = load_slot(slot), then = taken->after;
    if (sbk_bits_u64(&now) == sbk_bits_u64(&then)) sbk_store(slot->bank, &taken->before);
    call_lock(slot->release);
}

static bool fill_from(const source *s, const sbk_distribution *d, double loc, double scale,
                      void *out, uint64_t count) {
    place taken;
    if (!take_place(s->slot, &taken)) return false;
    const sbk_stream_ids ids = sbk_strided_ids(LANES, taken.first_id, 1);
    PyThreadState *thread = count > MOST_VALUES_WITH_GIL ? PyEval_SaveThread() : NULL;
    const bool is_done =
        s->api->fill_keyed(s->bank, &taken.key, &ids, 0, d, out, count, NULL, NULL) == SBK_OK;
    if (is_done && (loc != 0 || scale != 1)) {
        for (double *x = out, *end = x + count; x != end; x++)
            *x = sbk_add_f64(sbk_mul_f64(*x, scale), loc);
    }
    if (thread) PyEval_RestoreThread(thread);
    if (!is_done) give_place_back(s->slot, &taken);
    return is_done;
}

enum { NAME, SIZE, LOC, SCALE, PARAMETERS };

/* NULL, with no exception, leaves the call to Python. */
static PyObject *sample_quickly(const source *s, PyObject *const *given, Py_ssize_t count) {
    PyObject *kind = PyDict_GetItem(s->kinds, given[NAME]);
    double loc, scale;
    if (!kind || count > PARAMETERS + SBK_MAX_PARAMETERS || !take_real(given[LOC], &loc) ||
        !take_real(given[SCALE], &scale) || scale < 0)
        return NULL;
    sbk_distribution d = sbk_dist((uint32_t)PyLong_AsLong(kind), SBK_F64, 0, 0);
    if (d.kind >= SBK_DISTRIBUTION_COUNT) return NULL; /* a newer plugin's */
    const bool is_real = rows[d.kind].is_real;
    d.type = is_real ? SBK_F64 : SBK_I64;
    for (Py_ssize_t i = 0; i < count - PARAMETERS; i++) {
        if (!take_field(given[PARAMETERS + i], &d, rows[d.kind].offsets[1 + i])) return NULL;
    }
    if (given[SIZE] == Py_None) {
        union {
            double real;
            int64_t integer;
        } one;
        if (!fill_from(s, &d, loc, scale, &one, 1)) return NULL;
        return is_real ? PyFloat_FromDouble(one.real) : PyLong_FromLongLong(one.integer);
    }
    if (s->is_on_gpu) return NULL;
    PyObject *out =
        PyObject_CallFunctionObjArgs(s->empty, given[SIZE], is_real ? NULL : &PyLong_Type, NULL);
    if (!out ||
        fill_from(s, &d, loc, scale, ((numpy_array *)out)->data, size_of((numpy_array *)out)))
        return out;
    Py_DecRef(out);
    return NULL;
}

/* sample(name, size, loc, scale, *parameters) */
static PyObject *sample(PyObject *owner, PyObject *const *given, Py_ssize_t count) {
    const source *s = PyLong_AsVoidPtr(PyTuple_GetItem(owner, 0));
    PyObject *result = sample_quickly(s, given, count);
    if (result || PyErr_Occurred()) return result;
    PyObject *arguments = PyTuple_New(count);
    if (!arguments) return NULL;
    for (Py_ssize_t i = 0; i < count; i++) PyTuple_SetItem(arguments, i, Py_NewRef(given[i]));
    result = PyObject_CallObject(s->general, arguments);
    Py_DecRef(arguments);
    return result;
}

#define METHOD(name, function)                                                                     \
    { name, (PyCFunction)(void (*)(void))(function), METH_FASTCALL, NULL }

/* sampler((address of a source, its owner)) gives the function `sample` of that source. */
static PyObject *sampler(PyObject *module, PyObject *const *given, Py_ssize_t count) {
    (void)module, (void)count;
    static PyMethodDef method = METHOD("sample", sample);
    return PyCFunction_NewEx(&method, given[0], NULL);
}

/* with_place(slot, function) calls function(key, first id, lanes), and gives the place back if that
 * raises. */
static PyObject *with_place(PyObject *module, PyObject *const *given, Py_ssize_t count) {
    (void)module, (void)count;
    const slot_ref *slot = PyLong_AsVoidPtr(given[0]);
    place taken;
    if (!take_place(slot, &taken)) return NULL;
    PyObject *result = PyObject_CallFunction(given[1], "KKi", (unsigned long long)taken.key.bits,
                                             (unsigned long long)taken.first_id, LANES);
    if (result) return result;
    PyObject *type, *error, *traceback;
    PyErr_Fetch(&type, &error, &traceback);
    give_place_back(slot, &taken);
    PyErr_Restore(type, error, traceback);
    return NULL;
}

/* write(api, bank, is_fill, array, count, type, kind, a, b, c, d, n, i, j) says whether it has. */
static PyObject *write_array(PyObject *module, PyObject *const *given, Py_ssize_t count) {
    (void)module, (void)count;
#define AT(field) offsetof(sbk_distribution, field)
    static const size_t offsets[] = {AT(a), AT(b), AT(c), AT(d), AT(n), AT(i), AT(j)};
    sbk_distribution d =
        sbk_dist((uint32_t)PyLong_AsLong(given[6]), (uint32_t)PyLong_AsLong(given[5]), 0, 0);
    if (!is_sound()) return PyBool_FromLong(false);
    for (size_t i = 0; i < sizeof offsets / sizeof *offsets; i++) {
        if (!take_field(given[7 + i], &d, offsets[i])) return PyBool_FromLong(false);
    }
    const sbk_api *api = PyLong_AsVoidPtr(given[0]);
    sbk_bank *bank = PyLong_AsVoidPtr(given[1]);
    const numpy_array *out = (numpy_array *)given[3];
    const uint64_t values = PyLong_AsUnsignedLongLong(given[4]);
    PyThreadState *thread = size_of(out) > MOST_VALUES_WITH_GIL ? PyEval_SaveThread() : NULL;
    const sbk_status status =
        (given[2] == Py_True ? api->fill : api->draw)(bank, &d, out->data, values, NULL, NULL);
    if (thread) PyEval_RestoreThread(thread);
    return PyBool_FromLong(status == SBK_OK);
}

EXPORT sbk_status sbk_python_open(const char *path, sbk_plugin *plugin, sbk_error *error) {
    return sbk_plugin_open(path, plugin, error);
}

PyMODINIT_FUNC PyInit__native(void) { /* NOLINT(bugprone-reserved-identifier) */
    static PyMethodDef methods[] = {METHOD("sampler", sampler),
                                    METHOD("with_place", with_place),
                                    METHOD("write", write_array),
                                    {NULL, NULL, 0, NULL}};
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_native",
                                     .m_methods = methods};
    PyObject *numpy = PyImport_ImportModule("numpy");
    if (!numpy) return NULL;
    numpy_integer = (PyTypeObject *)PyObject_GetAttrString(numpy, "integer");
    if (numpy_integer) numpy_floating = (PyTypeObject *)PyObject_GetAttrString(numpy, "floating");
    Py_DecRef(numpy);
    no_arguments = numpy_floating ? PyTuple_New(0) : NULL;
    return no_arguments ? PyModule_Create(&definition) : NULL;
}
