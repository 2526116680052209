/* Puts an array's items in a given order, in place, by following the order's cycles. One walk would
 * wait for memory at every step, so several go on at once. */
#include "numpy_array.h"

enum { MOST_WALKS = 16, MOST_SAVED_BYTES = 4096 };

/* No index has this bit. It marks a place whose item has gone, and where a walk began, the other
 * bits say which of the saved items that is. */
#define GONE 0x80000000U

/* The place `gap` awaits the item of the place `source`. */
typedef struct walk {
    uint32_t gap, source;
} walk;

typedef struct job {
    char *items, *saved;
    Py_ssize_t stride;
    uint32_t *order, count, most_walks;
} job;

/* Inlined with a constant size, the copies are plain moves. */
SBK_HOT void follow_cycles(job j, size_t bytes) {
    walk walks[MOST_WALKS];
    uint32_t walking = 0, spare[MOST_WALKS]; /* from spare[walking] on, the unused saved items */
    for (uint32_t i = 0; i < j.most_walks; i++) spare[i] = i;
    for (uint32_t start = 0; start < j.count || walking != 0;) {
        for (; start < j.count && walking < j.most_walks; start++) {
            if (j.order[start] & GONE) continue;
            memcpy(j.saved + spare[walking] * bytes, j.items + start * j.stride, bytes);
            walks[walking] = (walk){start, j.order[start]};
            j.order[start] = GONE | spare[walking++];
        }
        for (uint32_t i = 0; i < walking;) {
            const walk w = walks[i];
            const uint32_t next = j.order[w.source];
            if (next & GONE) {
                walks[i] = walks[--walking], spare[walking] = next & ~GONE;
                memcpy(j.items + w.gap * j.stride, j.saved + spare[walking] * bytes, bytes);
            } else {
                __builtin_prefetch(j.order + next), __builtin_prefetch(j.items + next * j.stride);
                memmove(j.items + w.gap * j.stride, j.items + w.source * j.stride, bytes);
                j.order[w.source] = GONE, walks[i++] = (walk){w.source, next};
            }
        }
    }
}

/* reorder(array, item_bytes, order) does array[...] = array[order], for items that each lie in one
 * piece. The order is a permutation in uint32, and is used up. */
PyObject *reorder(PyObject *module, PyObject *const *given, Py_ssize_t count) {
    (void)module, (void)count;
    const numpy_array *array = (numpy_array *)given[0], *order = (numpy_array *)given[2];
    const size_t bytes = PyLong_AsSize_t(given[1]);
    const uint32_t walks = bytes <= MOST_SAVED_BYTES / MOST_WALKS ? MOST_WALKS : 1;
    const job j = {array->data,
                   PyMem_Malloc(walks * bytes),
                   array->strides[0],
                   (uint32_t *)order->data,
                   (uint32_t)order->shape[0],
                   walks};
    if (!j.saved) return PyErr_NoMemory();
    bytes == 8 ? follow_cycles(j, 8) : bytes == 4 ? follow_cycles(j, 4) : follow_cycles(j, bytes);
    PyMem_Free(j.saved);
    return Py_NewRef(Py_None);
}
