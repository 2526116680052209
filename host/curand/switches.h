/* The variables that the options of `seedbank as-curand` set. */
#ifndef SEEDBANK_CURAND_SWITCHES_H
#define SEEDBANK_CURAND_SWITCHES_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static inline bool is_switched_on(const char *variable) {
    const char *value = getenv(variable);
    return value && *value && strcmp(value, "0") != 0;
}

static inline bool is_alone(void) { return is_switched_on("SEEDBANK_CURAND_ALONE"); }
static inline bool wants_report(void) { return is_switched_on("SEEDBANK_CURAND_REPORT"); }

#endif
