#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include "seedbank_loader.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PLUGIN_FILE "libseedbank.so"

/* The installation's folder of libraries, from its folder of programs. */
#ifndef SEEDBANK_BIN_TO_LIB
#define SEEDBANK_BIN_TO_LIB "../lib"
#endif

__attribute__((format(printf, 2, 3))) static void report(sbk_error *error, const char *format,
                                                         ...) {
    if (!error) return;
    *error = sbk_default_error();
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
}

static bool find_beside_program(char path[PATH_MAX]) {
    static const char *const folders[] = {SEEDBANK_BIN_TO_LIB, "../lib", "../lib64"};
    ssize_t length = readlink("/proc/self/exe", path, PATH_MAX - 1);
    if (length <= 0) return false;
    path[length] = '\0';
    char *last_slash = strrchr(path, '/');
    if (!last_slash) return false;
    size_t room = PATH_MAX - (size_t)(last_slash - path);
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++) {
        int bytes = snprintf(last_slash, room, "/%s/" PLUGIN_FILE, folders[i]);
        if ((size_t)bytes < room && access(path, F_OK) == 0) return true;
    }
    return false;
}

static sbk_status find_api(void *library, const char *path, const sbk_api **found,
                           sbk_error *error) {
    void *symbol = dlsym(library, SBK_GET_API_SYMBOL);
    if (!symbol) {
        report(error, "%s: not a Seedbank plugin: it has no symbol " SBK_GET_API_SYMBOL, path);
        return SBK_ERROR_LOAD;
    }
    sbk_get_api_fn get_api = NULL; /* ISO C has no cast from data to function pointers */
    memcpy((void *)&get_api, (const void *)&symbol, sizeof get_api);

    const int minor = SBK_API_MINOR;
    const sbk_api *api = get_api(SBK_API_MAJOR);
    if (api && api->major == SBK_API_MAJOR && api->minor >= minor && api->size >= sizeof *api) {
        *found = api;
        return SBK_OK;
    }
    if (!api) api = get_api(0);
    if (!api) {
        report(error, "%s: offers no API, and this program needs version %d.%d", path,
               SBK_API_MAJOR, minor);
        return SBK_ERROR_VERSION;
    }
    report(error,
           "%s: has API version %d.%d (%u bytes), but this program needs %d.%d (%zu bytes); %s",
           path, api->major, api->minor, api->size, SBK_API_MAJOR, minor, sizeof *api,
           api->major > SBK_API_MAJOR ? "rebuild the program, or use an older plugin"
                                      : "use a newer plugin");
    return SBK_ERROR_VERSION;
}

sbk_status sbk_plugin_open(const char *path, sbk_plugin *plugin, sbk_error *error) {
    if (!plugin || (path && !*path)) {
        report(error, "sbk_plugin_open: %s",
               plugin ? "the path is empty; pass NULL to search" : "`plugin` is NULL");
        return SBK_ERROR_ARGUMENT;
    }

    const char *advice = "";
    char beside_program[PATH_MAX];
    if (!path) {
        path = secure_getenv("SEEDBANK_PLUGIN");
        advice = "; check SEEDBANK_PLUGIN";
    }
    if (!path || !*path) {
        path = find_beside_program(beside_program) ? beside_program : PLUGIN_FILE;
        advice = "; set SEEDBANK_PLUGIN to the path of " PLUGIN_FILE;
    }

    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        report(error, "cannot load the Seedbank plugin: %s%s", dlerror(), advice);
        return SBK_ERROR_LOAD;
    }
    sbk_status status = find_api(library, path, &plugin->api, error);
    if (status == SBK_OK) {
        plugin->library = library;
    } else {
        dlclose(library);
    }
    return status;
}

void sbk_plugin_close(sbk_plugin *plugin) {
    if (!plugin || !plugin->library) return;
    dlclose(plugin->library);
    plugin->api = NULL;
    plugin->library = NULL;
}
