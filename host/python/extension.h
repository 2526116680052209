/* What the files of the extension module share. It has the calls that ctypes would make too slow.
 */
#ifndef SEEDBANK_HOST_PYTHON_EXTENSION_H
#define SEEDBANK_HOST_PYTHON_EXTENSION_H

#include <Python.h>

#include "native.h"

#include <seedbank/api.h>
#include <seedbank/keyed.h>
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

/* Where one call of a Generator draws from. */
typedef struct call_place {
    sbk_key key;
    uint64_t first_id;
    sbk_rng before, after;
} call_place;

/* False, with an exception, if the wait for the slot's lock is interrupted. */
bool take_place(const slot_ref *slot, call_place *taken);
/* Unless another thread has drawn since. An exception that is set stays so. */
void give_place_back(const slot_ref *slot, const call_place *taken);

/* Raises what `exception(message, status, native_code)` makes, and returns NULL. */
PyObject *raise_refusal(PyObject *exception, sbk_status status, const sbk_error *error);

#define AT(field) offsetof(sbk_distribution, field)

static inline bool is_integer_field(size_t offset) {
    return offset == AT(n) || offset == AT(i) || offset == AT(j);
}

/* Where in `each` the array for that field goes, or -1 if a draw has several values or no such
 * parameter. */
int index_of_array(uint32_t kind, size_t offset);

enum { NO_BACKWARD_PASS = -1 };
long current_backward_pass(void);

/* Once, before any call of `sample`. */
bool index_the_catalogue(void);

/* Python's functions, each described where it is defined. */
PyObject *sample(PyObject *owner, PyObject *const *given, Py_ssize_t count, PyObject *keywords);
PyObject *with_place(PyObject *module, PyObject *const *given, Py_ssize_t count);
PyObject *write_array(PyObject *module, PyObject *const *given, Py_ssize_t count);
PyObject *draw_keyed(PyObject *module, PyObject *const *given, Py_ssize_t count);
PyObject *backward_pass(PyObject *module, PyObject *const *given, Py_ssize_t count);
PyObject *reorder(PyObject *module, PyObject *const *given, Py_ssize_t count);

#endif
