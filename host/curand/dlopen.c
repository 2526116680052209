/* Preloading reaches the programs that link libcurand. This reaches those that open it by any name
 * or path: they get the stand-in, which keeps what they asked for as its fallback. */
#include "libraries.h"
#include "nvidia.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Tries the folders that the caller's own dlopen would, since its run path is not ours. */
static void *open_from_folders(void *caller, const char *name, int flags) {
    Dl_info info;
    Dl_serinfo size;
    void *object = NULL, *library = NULL;
    if (!dladdr1(caller, &info, &object, RTLD_DL_LINKMAP) ||
        dlinfo(object, RTLD_DI_SERINFOSIZE, &size) != 0)
        return NULL;
    Dl_serinfo *folders = malloc(size.dls_size);
    if (!folders) return NULL;
    *folders = size;
    dlinfo(object, RTLD_DI_SERINFO, folders);
    const Dl_serpath *folder = folders->dls_serpath;
    for (unsigned i = 0; !library && i < size.dls_cnt; i++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/%s", folder[i].dls_name, name);
        library = open_library(path, flags);
    }
    free(folders);
    return library;
}

__attribute__((noinline)) static void *open_in_place_of(const char *name, int flags, void *caller) {
    const bool is_path = strchr(name, '/');
    void *theirs = open_library(name, flags | RTLD_NOLOAD);
    if (!theirs && !is_path) theirs = open_from_folders(caller, name, flags);
    if (!theirs) theirs = open_library(name, flags);
    /* A program that probes for the library should go on to where it really lies. */
    if (!theirs) return NULL;
    adopt_nvidia(theirs);
    return open_stand_in();
}

static bool names_curand(const char *name) {
    static const char major[] = "libcurand.so.10";
    const char *file = basename(name);
    return strcmp(file, "libcurand.so") == 0 || strncmp(file, major, strlen(major)) == 0;
}

/* The C library searches the run path of whoever it will return to, so this must jump to it. */
EXPORTED void *dlopen(const char *file, int mode) {
    if (file && names_curand(file))
        return open_in_place_of(file, mode, __builtin_return_address(0));
    return open_library(file, mode);
}
