/* Values on standard output. */
#ifndef SEEDBANK_CLI_OUTPUT_H
#define SEEDBANK_CLI_OUTPUT_H

#include "complain.h"

#include <seedbank/distribution.h>

static inline size_t value_bytes(uint32_t type) {
    return type == SBK_U32 || type == SBK_F32 || type == SBK_I32 ? 4 : 8;
}

/* Writes and flushes. Returns 0 or errno. */
int write_values(const void *values, uint64_t count, uint32_t type, bool is_raw);

outcome check_write(int error_number);

#endif
