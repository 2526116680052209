/* Exit statuses, and messages on standard error. */
#ifndef SEEDBANK_CLI_COMPLAIN_H
#define SEEDBANK_CLI_COMPLAIN_H

#include <seedbank/status.h>

/* The last two are a shell's. */
typedef enum outcome {
    DONE = 0,
    FAILED = 1,
    MISUSED = 2,
    CANNOT_RUN = 126,
    NOT_FOUND = 127
} outcome;

__attribute__((format(printf, 1, 2))) void complain(const char *format, ...);

#define FAIL(...) (complain(__VA_ARGS__), FAILED)
#define MISUSE(...) (complain(__VA_ARGS__), MISUSED)

static inline outcome check(sbk_status status, const sbk_error *error) {
    return status == SBK_OK ? DONE : FAIL("%s", error->message);
}

#define TRY(step)                                                                                  \
    do {                                                                                           \
        outcome tried = (step);                                                                    \
        if (tried != DONE) return tried;                                                           \
    } while (0)

#endif
