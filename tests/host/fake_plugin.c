/* A library with an API of the version and size that the build asks for, and no functions. */
#include <seedbank/api.h>

#ifndef SYMBOL
#define SYMBOL seedbank_get_api
#endif
#ifndef MAJOR
#define MAJOR SBK_API_MAJOR
#endif
#ifndef MINOR
#define MINOR 0
#endif
#ifndef SIZE
#define SIZE sizeof(sbk_api)
#endif

__attribute__((visibility("default"))) const sbk_api *SYMBOL(uint32_t major) {
    static const sbk_api api = {.size = SIZE, .major = MAJOR, .minor = MINOR};
    return major == MAJOR || major == 0 ? &api : NULL;
}
