/* Chooses the instruction set. */
#include "kernels/backends/cpu/instruction_set.h"

#include <pthread.h>
#include <stdlib.h>
#include <strings.h>

static pthread_once_t once = PTHREAD_ONCE_INIT;
static const sbk_cpu_path *chosen;
static const char *chosen_name;

static void choose(void) {
    const struct {
        const char *name;
        const sbk_cpu_path *path;
        bool is_usable;
    } paths[] = {
        {"portable", &sbk_cpu_portable, true},
#ifdef __x86_64__
        {"avx2", &sbk_cpu_avx2, __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")},
        {"avx512", &sbk_cpu_avx512,
         __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
             __builtin_cpu_supports("avx512dq")},
#endif
    };
    const char *wanted = getenv("SEEDBANK_CPU_PATH");
    for (size_t i = 0; i < sizeof paths / sizeof *paths && paths[i].is_usable; i++) {
        chosen = paths[i].path, chosen_name = paths[i].name;
        if (wanted && strcasecmp(wanted, chosen_name) == 0) break;
    }
}

const sbk_cpu_path *sbk_cpu_chosen_path(void) {
    pthread_once(&once, choose);
    return chosen;
}

const char *sbk_cpu_path_name(void) {
    pthread_once(&once, choose);
    return chosen_name;
}
