/** @file
 * Finds and opens the plugin. Link seedbank::loader, or copy this file and seedbank_loader.c into
 * a simulator: they need only libdl and the headers under seedbank/. */
#ifndef SEEDBANK_LOADER_H
#define SEEDBANK_LOADER_H

#include <seedbank/api.h>

#ifdef __cplusplus
extern "C" {
#endif

/** An open plugin. */
typedef struct sbk_plugin {
    const sbk_api *api; /**< Its functions, which are valid until it is closed. */
    void *library;      /**< The handle from `dlopen`. */
} sbk_plugin;

/** Opens the plugin at `path`. With NULL it takes the first of: the file that SEEDBANK_PLUGIN
 * names, libseedbank.so in ../lib or ../lib64 from the program's folder, and the same on the
 * dynamic linker's search path. On success the API has every function of these headers. Any thread;
 * blocks. */
sbk_status sbk_plugin_open(const char *path, sbk_plugin *plugin, sbk_error *error);

/** Closes and clears `plugin`, or does nothing if it is NULL or cleared. Destroy its banks
 * first. */
void sbk_plugin_close(sbk_plugin *plugin);

#ifdef __cplusplus
}
#endif

#endif
