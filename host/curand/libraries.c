#include "libraries.h"

#include <dlfcn.h>
#include <stdatomic.h>
#include <string.h>

typedef void *(*dlopen_function)(const char *name, int flags);

static _Atomic(dlopen_function) next_dlopen;

__attribute__((noinline)) static dlopen_function find_next_dlopen(void) {
    void *symbol = dlsym(RTLD_NEXT, "dlopen");
    /* If another library brought us in, the C library comes before us. */
    if (!symbol) symbol = dlsym(RTLD_DEFAULT, "dlopen");
    dlopen_function function;
    memcpy((void *)&function, (const void *)&symbol, sizeof function);
    next_dlopen = function;
    return function;
}

void *open_library(const char *name, int flags) {
    return (next_dlopen ? next_dlopen : find_next_dlopen())(name, flags);
}

void *open_stand_in(void) {
    Dl_info own;
    dladdr((const void *)&next_dlopen, &own);
    return open_library(own.dli_fname, RTLD_LAZY | RTLD_NOLOAD);
}

any_function function_in(void *library, const char *name) {
    void *symbol = library ? dlsym(library, name) : NULL;
    any_function function; /* ISO C has no cast from data to function pointers */
    memcpy((void *)&function, (const void *)&symbol, sizeof function);
    return function;
}
