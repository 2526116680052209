/* Linux keeps no record of a thread's first affinity, and libgomp narrows it before the plugin is
 * loaded. But OpenMP's places are cut from that affinity, so together they stay within it. */
#define _GNU_SOURCE
#include "kernels/backends/cpu/job_cores.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

typedef struct runtime_search {
    int to_pass;
    char path[PATH_MAX];
} runtime_search;

/* Python's wheels load private copies under longer names, which no global look-up finds. */
static int find_runtime(struct dl_phdr_info *library, size_t size, void *argument) {
    (void)size;
    static const char *const prefixes[] = {"libgomp", "libomp", "libiomp", "libnvomp"};
    runtime_search *search = argument;
    const char *slash = strrchr(library->dlpi_name, '/');
    const char *name = slash ? slash + 1 : library->dlpi_name;
    for (size_t i = 0; i < sizeof prefixes / sizeof *prefixes; i++) {
        if (strncmp(name, prefixes[i], strlen(prefixes[i])) != 0 || search->to_pass-- > 0) continue;
        snprintf(search->path, sizeof search->path, "%s", library->dlpi_name);
        return 1;
    }
    return 0;
}

/* Adds all of a runtime's places to `job`, if `own` is one of them. */
static void add_places(void *runtime, const cpu_set_t *own, cpu_set_t *job) {
    int (*binding)(void), (*count_places)(void), (*count_cores)(int);
    void (*list_cores)(int, int *);
    *(void **)&binding = dlsym(runtime, "omp_get_proc_bind");
    *(void **)&count_places = dlsym(runtime, "omp_get_num_places");
    *(void **)&count_cores = dlsym(runtime, "omp_get_place_num_procs");
    *(void **)&list_cores = dlsym(runtime, "omp_get_place_proc_ids");
    if (!binding || !count_places || !count_cores || !list_cores || !binding()) return;

    cpu_set_t all = *job;
    bool bound_the_caller = false;
    for (int place = 0, places = count_places(); place < places; place++) {
        int cores[CPU_SETSIZE], count = count_cores(place);
        if (count > CPU_SETSIZE) return;
        list_cores(place, cores);
        cpu_set_t set;
        CPU_ZERO(&set);
        for (int i = 0; i < count; i++) CPU_SET((size_t)cores[i], &set);
        bound_the_caller |= CPU_EQUAL(&set, own);
        CPU_OR(&all, &all, &set);
    }
    if (bound_the_caller) *job = all;
}

void sbk_cpu_allow_job_cores(pthread_attr_t *attributes, uint32_t threads) {
    cpu_set_t own;
    if (sched_getaffinity(0, sizeof own, &own) != 0 || CPU_COUNT(&own) >= (int)threads) return;
    cpu_set_t job = own;
    runtime_search search = {0};
    for (int passed = 0; dl_iterate_phdr(find_runtime, &search); search.to_pass = ++passed) {
        void *runtime = dlopen(search.path, RTLD_LAZY | RTLD_NOLOAD);
        if (!runtime) continue;
        add_places(runtime, &own, &job);
        dlclose(runtime);
    }
    if (!CPU_EQUAL(&job, &own)) pthread_attr_setaffinity_np(attributes, sizeof job, &job);
}
