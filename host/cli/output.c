#include "output.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "raw output is memory as it stands");

/* 9 and 17 digits tell any two floats and any two doubles apart. */
static int print_value(const void *values, uint64_t i, uint32_t type) {
    switch (type) {
    case SBK_U32:
        return printf("%" PRIu32 "\n", ((const uint32_t *)values)[i]);
    case SBK_U64:
        return printf("%" PRIu64 "\n", ((const uint64_t *)values)[i]);
    case SBK_I32:
        return printf("%" PRId32 "\n", ((const int32_t *)values)[i]);
    case SBK_I64:
        return printf("%" PRId64 "\n", ((const int64_t *)values)[i]);
    case SBK_F32:
        return printf("%.9g\n", (double)((const float *)values)[i]);
    default:
        return printf("%.17g\n", ((const double *)values)[i]);
    }
}

int write_values(const void *values, uint64_t count, uint32_t type, bool is_raw) {
    if (is_raw && fwrite(values, value_bytes(type), count, stdout) != count) return errno;
    for (uint64_t i = 0; !is_raw && i < count; i++) {
        if (print_value(values, i, type) < 0) return errno;
    }
    return fflush(stdout) == 0 ? 0 : errno;
}

outcome check_write(int error_number) {
    return error_number ? FAIL("cannot write the output: %s", strerror(error_number)) : DONE;
}
