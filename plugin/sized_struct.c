#include "plugin/sized_struct.h"

#include <string.h>

/* A size past this was never set. */
#define LARGEST_STRUCT 4096U

static uint32_t size_of(const void *sized) { return *(const uint32_t *)sized; }

sbk_status sbk_check_result(const void *theirs, uint32_t size, const char *name, sbk_error *error) {
    if (!theirs) return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "%s is NULL", name);
    if (size_of(theirs) < size || size_of(theirs) > LARGEST_STRUCT) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "%s has size %u, not %u; start from its initialiser in the header", name,
                        size_of(theirs), size);
    }
    return SBK_OK;
}

sbk_status sbk_take_struct(void *ours, uint32_t size, const void *theirs, const char *name,
                           sbk_error *error) {
    SBK_TRY(sbk_check_result(theirs, size, name, error));
    for (uint32_t byte = size; byte < size_of(theirs); byte++) {
        if (((const unsigned char *)theirs)[byte] != 0) {
            return SBK_FAIL(error, SBK_ERROR_VERSION,
                            "%s sets a field at byte %u, past the %u bytes that this plugin knows; "
                            "use a newer plugin",
                            name, byte, size);
        }
    }
    memcpy(ours, theirs, size);
    *(uint32_t *)ours = size;
    return SBK_OK;
}

void sbk_give_struct(void *theirs, const void *ours, uint32_t size) {
    uint32_t their_size = size_of(theirs);
    memset(theirs, 0, their_size);
    memcpy(theirs, ours, size);
    *(uint32_t *)theirs = their_size;
}
