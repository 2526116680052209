/* A call of a Generator: values of a distribution, times a scale and plus a loc.
 *
 * It is made here, and refused here, if its result is a number or a NumPy array, or a new CuPy
 * array from plain numbers. */
#include "call.h"

/* Where the values go. */
typedef struct target {
    const sbk_bank *bank;
    void *data, *stream;
    uint64_t count;
} target;

static sbk_status fill_from(const call *c, const call_place *taken, target to, sbk_error *error) {
    const sbk_api *api = c->source->api;
    const sbk_stream_ids ids = sbk_strided_ids(LANES, taken->first_id, 1);
    if (c->first_list == c->count)
        return api->fill_keyed(to.bank, &taken->key, &ids, 0, &c->distribution, to.data, to.count,
                               to.stream, error);
    const numpy_array *first = array_at(c, c->first_list), *second = array_at(c, c->count - 1);
    sbk_table *table;
    sbk_status status = api->prepare_table(
        to.bank, c->distribution.kind, (double *)first->data, size_of(first),
        (double *)second->data, c->first_list + 1 < c->count ? size_of(second) : 0, &table, error);
    if (status != SBK_OK) return status;
    sbk_distribution prepared = c->distribution;
    prepared.table = table;
    status = api->fill_keyed(to.bank, &taken->key, &ids, 0, &prepared, to.data, to.count, to.stream,
                             error);
    api->destroy_table(table);
    return status;
}

static bool fill(const call *c, target to) {
    call_place taken;
    if (!take_place(c->source->slot, &taken)) return false;
    sbk_error error;
    const bool is_long = to.count > MOST_VALUES_WITH_GIL || c->first_list < c->count;
    PyThreadState *thread = is_long ? PyEval_SaveThread() : NULL;
    const sbk_status status = fill_from(c, &taken, to, &error);
    if (thread) PyEval_RestoreThread(thread);
    if (status == SBK_OK) return true;
    give_place_back(c->source->slot, &taken);
    raise_refusal(c->source->exception, status, &error);
    return false;
}

static bool is_shifted(const call *c) {
    return c->arrays[LOC] || c->arrays[SCALE] || c->loc != 0 || c->scale != 1;
}

/* The two steps round as NumPy's do. Inlined with constant strides, this becomes vector code. */
SBK_HOT void shift_by(double *x, uint64_t count, const double *loc, bool has_locs,
                      const double *scale, bool has_scales) {
    for (uint64_t i = 0; i < count; i++) x[i] = x[i] * scale[i * has_scales] + loc[i * has_locs];
}

static void shift_doubles(const call *c, double *x, uint64_t count) {
    const numpy_array *locs = array_at(c, LOC), *scales = array_at(c, SCALE);
    const double *loc = locs ? (double *)locs->data : &c->loc;
    const double *scale = scales ? (double *)scales->data : &c->scale;
    const bool has_locs = locs && size_of(locs) > 1, has_scales = scales && size_of(scales) > 1;
    PyThreadState *thread = count > MOST_VALUES_WITH_GIL ? PyEval_SaveThread() : NULL;
    if (has_locs) {
        has_scales ? shift_by(x, count, loc, true, scale, true)
                   : shift_by(x, count, loc, true, scale, false);
    } else {
        has_scales ? shift_by(x, count, loc, false, scale, true)
                   : shift_by(x, count, loc, false, scale, false);
    }
    if (thread) PyEval_RestoreThread(thread);
}

static PyObject *object_at(const call *c, Py_ssize_t i, double number) {
    return c->arrays[i] ? Py_NewRef(c->arrays[i]) : PyFloat_FromDouble(number);
}

static PyObject *shift_in_python(const call *c, PyObject *out) {
    return PyObject_CallFunction(c->source->shift, "ONN", out, object_at(c, LOC, c->loc),
                                 object_at(c, SCALE, c->scale));
}

static PyObject *make_number(const call *c) {
    union {
        double f64;
        float f32;
        int64_t i64;
        uint64_t u64;
    } one;
    if (!fill(c, (target){c->source->cpu_bank, &one, NULL, 1})) return NULL;
    const uint32_t type = c->distribution.type;
    if (type == SBK_I64) return PyLong_FromLongLong(one.i64);
    if (type == SBK_U64) return PyLong_FromUnsignedLongLong(one.u64);
    const double real = type == SBK_F32 ? one.f32 : one.f64; /* floats are scaled only by 0 */
    return PyFloat_FromDouble(is_shifted(c) ? real * c->scale + c->loc : real);
}

static PyObject *write_on_host(call *c, PyObject *out) {
    const numpy_array *array = (numpy_array *)out;
    const uint64_t count = size_of(array);
    if (c->has_arrays && !describe_arrays(c, array)) return NULL;
    if (!fill(c, (target){c->source->cpu_bank, array->data, NULL, count})) return NULL;
    if (!is_shifted(c)) return Py_NewRef(out);
    if (c->distribution.type != SBK_F64 || !has_one_stride(array_at(c, LOC), count) ||
        !has_one_stride(array_at(c, SCALE), count))
        return shift_in_python(c, out);
    shift_doubles(c, (double *)array->data, count);
    return Py_NewRef(out);
}

static PyObject *write_on_gpu(const call *c, PyObject *described) {
    PyObject *out;
    unsigned long long bank, data, stream, count;
    if (!PyArg_ParseTuple(described, "OKKKK", &out, &bank, &data, &stream, &count)) return NULL;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    if (!fill(c, (target){(sbk_bank *)bank, (void *)data, (void *)stream, count})) return NULL;
    return is_shifted(c) ? shift_in_python(c, out) : Py_NewRef(out);
}

static PyObject *make_array(call *c, bool is_on_gpu) {
    PyObject *shape = shape_of_result(c);
    if (!shape) return NULL;
    PyObject *dtype = numpy.dtypes[c->distribution.type];
    PyObject *made = PyObject_CallFunctionObjArgs(is_on_gpu ? c->source->new_on_gpu : numpy.empty,
                                                  shape, dtype, NULL);
    PyObject *result = !made ? NULL : is_on_gpu ? write_on_gpu(c, made) : write_on_host(c, made);
    Py_DecRef(shape), Py_DecRef(made);
    return result;
}

static PyObject *leave_to_python(const call *c, PyObject *out) {
    PyObject *arguments = PyTuple_New(2 + c->count);
    if (!arguments) return NULL;
    PyTuple_SetItem(arguments, 0, Py_NewRef(numpy.dtypes[c->distribution.type]));
    PyTuple_SetItem(arguments, 1, Py_NewRef(out ? out : Py_None));
    for (Py_ssize_t i = 0; i < c->count; i++)
        PyTuple_SetItem(arguments, 2 + i, Py_NewRef(c->given[i]));
    PyObject *result = PyObject_CallObject(c->source->in_python, arguments);
    Py_DecRef(arguments);
    return result;
}

static bool is_made_here(const call *c, PyObject *out) {
    const int flags = IS_C_CONTIGUOUS | IS_ALIGNED | IS_WRITEABLE;
    if (out)
        return c->row->values == 1 && is_array_of(out, 1U << c->distribution.type, flags) &&
               (c->given[SIZE] == Py_None || has_shape((numpy_array *)out, c->given[SIZE]));
    return c->source->new_on_gpu == Py_None || has_only_numbers(c);
}

static bool passes(PyObject *check) {
    PyObject *none = PyObject_CallNoArgs(check);
    Py_DecRef(none);
    return none;
}

static PyObject *make(call *c, PyObject *out) {
    if (current_backward_pass() != NO_BACKWARD_PASS && !passes(c->source->refuse_recomputation))
        return NULL;
    if (!is_made_here(c, out)) return leave_to_python(c, out);
    if (!take_arguments(c)) return NULL;
    if (c->first_list < c->count && values_in_a_draw(c) > c->source->most_categories)
        return leave_to_python(c, out);
    const bool is_single = c->given[SIZE] == Py_None && !c->has_arrays && c->row->values == 1;
    if (!out && !is_single && c->source->new_on_gpu != Py_None) return make_array(c, true);
    if (c->source->refuse_capture != Py_None && !passes(c->source->refuse_capture)) return NULL;
    return out ? write_on_host(c, out) : is_single ? make_number(c) : make_array(c, false);
}

/* sample(name, size, loc, scale, *parameters, *lists, dtype=, out=), where the keywords come in
 * this order, and the second only with the first. */
PyObject *sample(PyObject *owner, PyObject *const *given, Py_ssize_t count, PyObject *keywords) {
    const source *s = PyLong_AsVoidPtr(PyTuple_GetItem(owner, 0));
    const Py_ssize_t named = keywords ? PyTuple_Size(keywords) : 0;
    call c = {.source = s, .given = given, .count = count};
    if (!take_name(&c) || !take_type(&c, named > 0 ? given[count] : NULL)) return NULL;
    PyObject *result = make(&c, named > 1 && given[count + 1] != Py_None ? given[count + 1] : NULL);
    for (Py_ssize_t i = LOC; i < count; i++) {
        if (c.arrays[i]) Py_DecRef(c.arrays[i]);
    }
    return result;
}
