/* Puts a NumPy array's items in a given order, in place. */
#include "numpy_array.h"

#include <seedbank/detail/reorder.h>

/* reorder(array, item_bytes, order) does array[...] = array[order], for items that each lie in one
 * piece. The order is a permutation in uint32, and is used up. */
PyObject *reorder(PyObject *module, PyObject *const *given, Py_ssize_t count) {
    (void)module, (void)count;
    const numpy_array *array = (numpy_array *)given[0], *order = (numpy_array *)given[2];
    const size_t bytes = PyLong_AsSize_t(given[1]);
    const sbk_reordering job = {array->data, array->strides[0], (uint32_t *)order->data,
                                (uint32_t)order->shape[0],
                                PyMem_Malloc(sbk_walks_for(bytes) * bytes)};
    if (!job.saved) return PyErr_NoMemory();
    sbk_reorder(job, bytes);
    PyMem_Free(job.saved);
    return Py_NewRef(Py_None);
}
