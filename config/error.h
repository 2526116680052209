/* Fills in the caller's error. */
#ifndef SEEDBANK_CONFIG_ERROR_H
#define SEEDBANK_CONFIG_ERROR_H

#include <seedbank/status.h>

/* Control characters in the message are replaced, because it may quote a file. */
__attribute__((format(printf, 3, 4))) void sbk_report(sbk_error *error, int32_t native_code,
                                                      const char *format, ...);

/* Macros, so that static analysis sees which status comes back. */
#define SBK_FAIL(error, status, ...) (sbk_report(error, 0, __VA_ARGS__), (status))
#define SBK_FAIL_NATIVE(error, status, code, ...) (sbk_report(error, code, __VA_ARGS__), (status))

#define SBK_TRY(call)                                                                              \
    do {                                                                                           \
        sbk_status tried = (call);                                                                 \
        if (tried != SBK_OK) return tried;                                                         \
    } while (0)

#endif
