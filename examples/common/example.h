/* The plugin's table, and the examples' answer to any failure: print its message and exit. */
#ifndef EXAMPLES_EXAMPLE_H
#define EXAMPLES_EXAMPLE_H

#include <seedbank/api.h>

#ifdef __cplusplus
extern "C" {
#endif

extern const sbk_api *api;
extern sbk_error last_error;

/* Sets `api`. The plugin stays loaded until the program ends. */
void load_plugin(void);

__attribute__((noreturn, format(printf, 1, 2))) void fail(const char *format, ...);

/* Takes the status of a call that was given &last_error. */
void check(sbk_status status);

/* Zeroed memory, for free(). */
void *host_array(uint64_t count, size_t element_bytes);

#ifdef __cplusplus
}
#endif

#endif
