#include "common/example.h"

#include <seedbank_loader.h>

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

const sbk_api *api;
sbk_error last_error;

void load_plugin(void) {
    static sbk_plugin plugin;
    check(sbk_plugin_open(NULL, &plugin, &last_error));
    api = plugin.api;
}

/* One write, so that the lines of several MPI ranks do not mix. */
void fail(const char *format, ...) {
    char message[BUFSIZ];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s\n", message);
    exit(EXIT_FAILURE);
}

void check(sbk_status status) {
    if (status != SBK_OK) fail("%s", last_error.message);
}

void *host_array(uint64_t count, size_t element_bytes) {
    void *array = calloc(count ? count : 1, element_bytes);
    if (!array) fail("no memory for %" PRIu64 " elements of %zu bytes", count, element_bytes);
    return array;
}
