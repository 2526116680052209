/* How calls report failure. A refused call changes nothing, and the plugin never prints or exits.
 */
#ifndef SEEDBANK_STATUS_H
#define SEEDBANK_STATUS_H

#include "base.h"

typedef int32_t sbk_status;

enum {
    SBK_OK = 0,
    SBK_ERROR_ARGUMENT = 1,      /* a null, out-of-range or misplaced argument */
    SBK_ERROR_SETTINGS = 2,      /* settings that are malformed or contradict each other */
    SBK_ERROR_UNSUPPORTED = 3,   /* not declared by the caller, or not offered by the generator */
    SBK_ERROR_VERSION = 4,       /* a table, struct, layout or format of another version */
    SBK_ERROR_NO_MEMORY = 5,     /* on the host or on the device */
    SBK_ERROR_NO_DEVICE = 6,     /* no driver, no such GPU, or a build without CUDA */
    SBK_ERROR_DEVICE = 7,        /* a CUDA call failed; native_code is its cudaError_t */
    SBK_ERROR_UNINITIALISED = 8, /* the bank needs an init or a restore first */
    SBK_ERROR_IO = 9,            /* native_code is errno, or what a callback returned */
    SBK_ERROR_DAMAGED = 10,      /* not a checkpoint, or a truncated or altered one */
    SBK_ERROR_MISMATCH = 11,     /* sound checkpoints that do not fit the bank or each other */
    SBK_ERROR_LOAD = 12          /* the loader found no plugin */
};

/* The caller owns it and may pass NULL instead. A call that fails writes all of it, and one that
 * succeeds leaves it alone. This struct never grows, so it needs no initialising. */
typedef struct sbk_error {
    uint32_t size;
    int32_t native_code;
    char message[1016];
} sbk_error;

SBK_INLINE sbk_error sbk_default_error(void) {
    sbk_error error = {sizeof error, 0, {0}};
    return error;
}

#endif
