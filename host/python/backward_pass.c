/* Whether PyTorch is in a backward pass. Every stateful draw asks, so it must cost next to nothing.
 */
#include "extension.h"

long current_backward_pass(void) {
    static PyObject *name, *ask;
    if (!ask) {
        if (!name) name = PyUnicode_InternFromString("torch._C");
        PyObject *core = name ? PyDict_GetItem(PyImport_GetModuleDict(), name) : NULL;
        if (!core) return NO_BACKWARD_PASS;
        ask = PyObject_GetAttrString(core, "_current_graph_task_id");
    }
    PyObject *number = ask ? PyObject_CallNoArgs(ask) : NULL;
    const long pass = number ? PyLong_AsLong(number) : NO_BACKWARD_PASS;
    if (!number) PyErr_Clear(); /* PyTorch is still being imported */
    Py_DecRef(number);
    return pass;
}

/* backward_pass() gives its number, or -1 outside any. */
PyObject *backward_pass(PyObject *module, PyObject *const *given, Py_ssize_t count) {
    (void)module, (void)given, (void)count;
    return PyLong_FromLong(current_backward_pass());
}
