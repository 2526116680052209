/* Numba drops an exception in a worker thread of prange, and with it the rest of that thread's
 * work. So Python's main thread is made to raise one when it goes on. */
#include "extension.h"

#include <stdatomic.h>

static atomic_bool is_pending;

static int raise_for_worker(void *unused) {
    (void)unused;
    atomic_store(&is_pending, false);
    PyErr_SetString(PyExc_RuntimeError,
                    "a call of seedbank.numba was refused inside a parallel loop, which is left "
                    "unfinished; run it without parallel=True to see why");
    return -1;
}

EXPORT uint64_t sbk_numba_note_refusal(void) {
    const bool is_worker = !PyGILState_GetThisThreadState();
    if (is_worker && !atomic_exchange(&is_pending, true) &&
        Py_AddPendingCall(raise_for_worker, NULL) != 0)
        atomic_store(&is_pending, false);
    return false;
}
