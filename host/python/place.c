/* Each call of a Generator takes four words of its bit generator, for a key and the first id. */
#include "extension.h"

/* NumPy's samplers hold the slot's lock while they draw without the GIL. */
static bool call_lock(PyObject *method) {
    static PyObject *no_arguments; /* which spares each call a tuple */
    if (!no_arguments) no_arguments = PyTuple_New(0);
    PyObject *result = PyObject_Call(method, no_arguments, NULL);
    Py_DecRef(result);
    return result != NULL;
}

bool take_place(const slot_ref *slot, call_place *taken) {
    if (!call_lock(slot->acquire)) return false;
    taken->before = taken->after = load_slot(slot);
    const sbk_u32x4 w = sbk_bits4_u32(&taken->after);
    sbk_store(slot->bank, &taken->after);
    taken->key.bits = sbk_join_words(w.x, w.y),
    taken->first_id = sbk_join_words(w.z, w.w) / 2 / LANES * LANES;
    return call_lock(slot->release);
}

void give_place_back(const slot_ref *slot, const call_place *taken) {
    PyObject *type, *error, *traceback;
    PyErr_Fetch(&type, &error, &traceback);
    if (call_lock(slot->acquire)) {
        sbk_rng now = load_slot(slot), then = taken->after;
        if (sbk_bits_u64(&now) == sbk_bits_u64(&then)) sbk_store(slot->bank, &taken->before);
        call_lock(slot->release);
    }
    PyErr_Restore(type, error, traceback);
}

/* with_place(slot, function) calls function(key, first id, lanes), and gives the place back if that
 * raises. */
PyObject *with_place(PyObject *module, PyObject *const *given, Py_ssize_t count) {
    (void)module, (void)count;
    const slot_ref *slot = PyLong_AsVoidPtr(given[0]);
    call_place taken;
    if (!take_place(slot, &taken)) return NULL;
    PyObject *result = PyObject_CallFunction(given[1], "KKi", (unsigned long long)taken.key.bits,
                                             (unsigned long long)taken.first_id, LANES);
    if (!result) give_place_back(slot, &taken);
    return result;
}
