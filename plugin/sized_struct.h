/* Structs that open with their size, from callers built against older or newer headers. */
#ifndef SEEDBANK_PLUGIN_SIZED_STRUCT_H
#define SEEDBANK_PLUGIN_SIZED_STRUCT_H

#include <seedbank/detail/text/error.h>

/* `theirs` may not be NULL, or shorter than the struct was in 1.0. When a struct grows, the fields
 * that a shorter one lacks read as zero. */
sbk_status sbk_take_struct(void *ours, uint32_t size, const void *theirs, const char *name,
                           sbk_error *error);

/* Checks a result before any work is done, so that sbk_give_struct cannot fail. */
sbk_status sbk_check_result(const void *theirs, uint32_t size, const char *name, sbk_error *error);
void sbk_give_struct(void *theirs, const void *ours, uint32_t size);

#define SBK_TAKE(ours, theirs, error) sbk_take_struct(ours, sizeof *(ours), theirs, #theirs, error)
#define SBK_CHECK_RESULT(theirs, error) sbk_check_result(theirs, sizeof *(theirs), #theirs, error)
#define SBK_GIVE(theirs, ours) sbk_give_struct(theirs, ours, sizeof *(ours))

#define SBK_REQUIRE(pointer, error)                                                                \
    do {                                                                                           \
        if (!(pointer)) return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "%s is NULL", #pointer);        \
    } while (0)

#endif
