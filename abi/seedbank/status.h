/** @file
 * How calls report failure. A refused call changes nothing, and the plugin never prints or exits.
 */
#ifndef SEEDBANK_STATUS_H
#define SEEDBANK_STATUS_H

#include "base.h"

/** What a call returns: SBK_OK, or the reason for its failure. */
typedef int32_t sbk_status;

enum {
    SBK_OK = 0,                  /**< The call did its work. */
    SBK_ERROR_ARGUMENT = 1,      /**< A null, out-of-range or misplaced argument. */
    SBK_ERROR_SETTINGS = 2,      /**< Settings that are malformed or contradict each other. */
    SBK_ERROR_UNSUPPORTED = 3,   /**< Not declared by the caller, or not offered by a generator. */
    SBK_ERROR_VERSION = 4,       /**< A table, struct, layout or format of another version. */
    SBK_ERROR_NO_MEMORY = 5,     /**< Too little, on the host or on the device. */
    SBK_ERROR_NO_DEVICE = 6,     /**< No driver, no such GPU, or a build without CUDA. */
    SBK_ERROR_DEVICE = 7,        /**< A CUDA call failed; native_code is its cudaError_t. */
    SBK_ERROR_UNINITIALISED = 8, /**< The bank needs an init or a restore first. */
    SBK_ERROR_IO = 9,            /**< I/O failed; native_code is errno, or a callback's code. */
    SBK_ERROR_DAMAGED = 10,      /**< Not a checkpoint, or a truncated or altered one. */
    SBK_ERROR_MISMATCH = 11,     /**< Sound checkpoints that do not fit the bank or each other. */
    SBK_ERROR_LOAD = 12          /**< The loader found no plugin. */
};

/** Why a call failed. The caller owns it and may pass NULL instead. A call that fails writes all of
 * it, and one that succeeds leaves it alone. This struct never grows, so it needs no
 * initialising. */
typedef struct sbk_error {
    uint32_t size;       /**< This struct's size in bytes. */
    int32_t native_code; /**< The code of CUDA, the system or a callback, or else 0. */
    char message[1016];  /**< Where, what and how to mend it. It ends with a NUL. */
} sbk_error;

/** An error with an empty message. */
SBK_INLINE sbk_error sbk_default_error(void) {
    sbk_error error = {sizeof error, 0, {0}};
    return error;
}

#endif
