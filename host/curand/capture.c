#include "capture.h"

#include "libraries.h"

#include <dlfcn.h>
#include <pthread.h>

static int (*ask_if_capturing)(void *stream, int *state);

static void find_driver(void) {
    ask_if_capturing = (int (*)(void *, int *))function_in(open_library("libcuda.so.1", RTLD_LAZY),
                                                           "cuStreamIsCapturing");
}

bool is_capturing(void *stream) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (!stream) return false;
    pthread_once(&once, find_driver);
    int state = 0;
    return ask_if_capturing && ask_if_capturing(stream, &state) == 0 && state != 0;
}
