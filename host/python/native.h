/* What the parts of the Python package's C code share. */
#ifndef SEEDBANK_HOST_PYTHON_NATIVE_H
#define SEEDBANK_HOST_PYTHON_NATIVE_H

#include <seedbank/uniform.h>

/* For ctypes and Numba. */
#define EXPORT __attribute__((visibility("default")))

enum { WORDS_AHEAD = 512 };

/* The stream stays in its bank between calls, so checkpoints and array calls see every draw. */
typedef struct slot_ref {
    sbk_view bank;
    uint64_t slot;
    /* The Python methods of the slot's lock. */
    void *acquire, *release;
    /* Philox's words from the position `first` on, and the stream that they are of. */
    uint64_t seed, id, offset, first;
    uint32_t words[WORDS_AHEAD];
} slot_ref;

SBK_INLINE sbk_rng load_slot(const slot_ref *ref) {
    return sbk_load(ref->bank, ref->bank.generator, ref->slot);
}

#endif
