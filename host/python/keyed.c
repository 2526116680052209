/* A keyed draw with plain numbers for its parameters, in less time than a launch takes. */
#include "numpy_array.h"

/* draw_keyed(Error, api, bank, key, ids, listed, step, out, count, stream, type, kind, a, b, c, d,
 * n, i, j) takes addresses. `ids` is that of an sbk_stream_ids, or of a list if `listed` counts
 * one. It gives True, or does nothing and gives False if a parameter is no plain number. */
PyObject *draw_keyed(PyObject *module, PyObject *const *given, Py_ssize_t count) {
    (void)module, (void)count;
    enum {
        ERROR,
        API,
        BANK,
        KEY,
        IDS,
        LISTED,
        STEP,
        OUT,
        COUNT,
        STREAM,
        TYPE,
        KIND,
        A,
        B,
        C,
        D,
        N,
        I,
        J
    };
    for (int i = A; i <= J; i++) {
        if (!(i < N ? is_real(given[i]) : PyLong_CheckExact(given[i]))) return Py_NewRef(Py_False);
    }
    sbk_distribution d =
        sbk_dist((uint32_t)PyLong_AsLong(given[KIND]), (uint32_t)PyLong_AsLong(given[TYPE]),
                 double_of(given[A]), double_of(given[B]));
    d.c = double_of(given[C]), d.d = double_of(given[D]), d.n = PyLong_AsUnsignedLongLong(given[N]);
    d.i = PyLong_AsLongLong(given[I]), d.j = PyLong_AsLongLong(given[J]);
    const sbk_api *api = PyLong_AsVoidPtr(given[API]);
    const sbk_bank *bank = PyLong_AsVoidPtr(given[BANK]);
    const void *named = PyLong_AsVoidPtr(given[IDS]);
    const sbk_stream_ids list = sbk_explicit_ids(PyLong_AsUnsignedLongLong(given[LISTED]), named),
                         *ids = list.slots != 0 ? &list : named;
    const sbk_key key = {PyLong_AsUnsignedLongLong(given[KEY])};
    const uint64_t step = PyLong_AsUnsignedLongLong(given[STEP]),
                   values = PyLong_AsUnsignedLongLong(given[COUNT]);
    void *out = PyLong_AsVoidPtr(given[OUT]), *stream = PyLong_AsVoidPtr(given[STREAM]);
    if (PyErr_Occurred()) return NULL;

    sbk_error error;
    PyThreadState *thread = PyEval_SaveThread();
    const sbk_status status =
        api->draw_keyed(bank, &key, ids, step, &d, out, values, stream, &error);
    PyEval_RestoreThread(thread);
    return status == SBK_OK ? Py_NewRef(Py_True) : raise_refusal(given[ERROR], status, &error);
}
