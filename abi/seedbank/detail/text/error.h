/* Fills in the caller's error. Every layer of the plugin fails this way. */
#ifndef SEEDBANK_DETAIL_TEXT_ERROR_H
#define SEEDBANK_DETAIL_TEXT_ERROR_H

#include "../../status.h"
#include "printable.h"

#include <stdarg.h>
#include <stdio.h>

/* Control characters in the message are replaced, because it may quote a file. */
__attribute__((format(printf, 3, 4), cold)) static inline void
sbk_report(sbk_error *error, int32_t native_code, const char *format, ...) {
    if (!error) return;
    *error = sbk_default_error();
    error->native_code = native_code;

    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    sbk_mask_unprintable(error->message);
}

/* Macros, so that static analysis sees which status comes back. */
#define SBK_FAIL(error, status, ...) (sbk_report(error, 0, __VA_ARGS__), (status))
#define SBK_FAIL_NATIVE(error, status, code, ...) (sbk_report(error, code, __VA_ARGS__), (status))

#define SBK_TRY(call)                                                                              \
    do {                                                                                           \
        sbk_status tried = (call);                                                                 \
        if (tried != SBK_OK) return tried;                                                         \
    } while (0)

#endif
