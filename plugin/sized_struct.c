#include "plugin/sized_struct.h"

#include <string.h>

/* A size past this was never set. */
#define LARGEST_STRUCT 4096U

static uint32_t size_of(const void *sized) { return *(const uint32_t *)sized; }

static void copy_into_size(void *to, uint32_t to_size, const void *from, uint32_t from_size) {
    memcpy(to, from, to_size < from_size ? to_size : from_size);
    if (from_size < to_size) memset((char *)to + from_size, 0, to_size - from_size);
    *(uint32_t *)to = to_size;
}

sbk_status sbk_check_result(const void *theirs, uint32_t first_size, const char *name,
                            sbk_error *error) {
    if (!theirs) return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "%s is NULL", name);
    if (size_of(theirs) < first_size || size_of(theirs) > LARGEST_STRUCT) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "%s has size %u, not %u to %u; start from its initialiser in the header",
                        name, size_of(theirs), first_size, LARGEST_STRUCT);
    }
    return SBK_OK;
}

sbk_status sbk_take_struct(void *ours, uint32_t size, const void *theirs, uint32_t first_size,
                           const char *name, sbk_error *error) {
    SBK_TRY(sbk_check_result(theirs, first_size, name, error));
    for (uint32_t byte = size; byte < size_of(theirs); byte++) {
        if (((const unsigned char *)theirs)[byte] != 0) {
            return SBK_FAIL(error, SBK_ERROR_VERSION,
                            "%s sets a field at byte %u, past the %u bytes that this plugin knows; "
                            "use a newer plugin",
                            name, byte, size);
        }
    }
    copy_into_size(ours, size, theirs, size_of(theirs));
    return SBK_OK;
}

void sbk_give_struct(void *theirs, const void *ours, uint32_t size) {
    copy_into_size(theirs, size_of(theirs), ours, size);
}
