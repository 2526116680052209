/* Structs that open with their size, from callers built against older or newer headers. The
 * caller's struct may end before ours does, so read only the copy that SBK_TAKE makes. */
#ifndef SEEDBANK_PLUGIN_SIZED_STRUCT_H
#define SEEDBANK_PLUGIN_SIZED_STRUCT_H

#include <seedbank/api.h>
#include <seedbank/detail/text/error.h>

/* Each struct's size in the release that brought it. These never change. */
#define SBK_FIRST_SIZE(pointer)                                                                    \
    _Generic(*(pointer), sbk_bank_info : 64U, sbk_bank_options : 32U, sbk_checkpoint_info : 64U,   \
             sbk_distribution : 48U, sbk_plugin_info : 352U, sbk_restore_options : 40U,            \
             sbk_settings : 160U, sbk_settings_source : 48U, sbk_sink : 48U, sbk_source : 48U,     \
             sbk_stream_ids : 40U, sbk_generator_info : 48U, sbk_distribution_info : 72U,          \
             sbk_parameter_info : 48U)

/* The fields that a shorter struct lacks read as zero. A longer one may set none that ours lacks.
 */
sbk_status sbk_take_struct(void *ours, uint32_t size, const void *theirs, uint32_t first_size,
                           const char *name, sbk_error *error);

/* Checks a result before any work is done, so that sbk_give_struct cannot fail. */
sbk_status sbk_check_result(const void *theirs, uint32_t first_size, const char *name,
                            sbk_error *error);

/* A shorter struct gets the fields that it has, and a longer one zeros after ours. */
void sbk_give_struct(void *theirs, const void *ours, uint32_t size);

#define SBK_TAKE(ours, theirs, error)                                                              \
    sbk_take_struct(ours, sizeof *(ours), theirs, SBK_FIRST_SIZE(theirs), #theirs, error)
#define SBK_CHECK_RESULT(theirs, error)                                                            \
    sbk_check_result(theirs, SBK_FIRST_SIZE(theirs), #theirs, error)
#define SBK_GIVE(theirs, ours) sbk_give_struct(theirs, ours, sizeof *(ours))

#define SBK_REQUIRE(pointer, error)                                                                \
    do {                                                                                           \
        if (!(pointer)) return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "%s is NULL", #pointer);        \
    } while (0)

#endif
