/* The command that runs a program with the stand-in for libcurand preloaded. */
#define _GNU_SOURCE
#include "commands.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define STAND_IN "libseedbank_curand.so"

/* Holds the stand-in under NVIDIA's names. */
#define ALIASES "seedbank"

/* The installation's folder of libraries, or the build tree's. */
static outcome find_stand_in(char folder[PATH_MAX]) {
    char program[PATH_MAX], path[2 * PATH_MAX];
    if (!realpath("/proc/self/exe", program))
        return FAIL("cannot find this command's own folder: %s", strerror(errno));
    *strrchr(program, '/') = 0;
    static const char *const places[] = {SEEDBANK_BIN_TO_LIB, "../lib"};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        snprintf(path, sizeof path, "%s/%s/" STAND_IN, program, places[i]);
        if (!realpath(path, folder)) continue;
        *strrchr(folder, '/') = 0;
        if (!strpbrk(folder, " :;")) return DONE;
        return FAIL("the dynamic linker cannot preload from %s, since that path has a space, colon "
                    "or semicolon; install elsewhere",
                    folder);
    }
    return FAIL("cannot find " STAND_IN " in %s/" SEEDBANK_BIN_TO_LIB, program);
}

static outcome set_variable(const char *variable, const char *value) {
    return setenv(variable, value, 1) == 0 ? DONE : FAIL("out of memory");
}

static outcome add_to_list(const char *variable, const char *folder, const char *name,
                           bool comes_first) {
    const char *others = getenv(variable), *colon = others && *others ? ":" : "";
    char *list;
    if (!others) others = "";
    int length = comes_first ? asprintf(&list, "%s/%s%s%s", folder, name, colon, others)
                             : asprintf(&list, "%s%s%s/%s", others, colon, folder, name);
    if (length < 0) return FAIL("out of memory");
    outcome result = set_variable(variable, list);
    free(list);
    return result;
}

outcome run_as_curand(const arguments *parsed) {
    char folder[PATH_MAX];
    TRY(find_stand_in(folder));
    /* A sanitizer's runtime must stay the first that is preloaded. */
    TRY(add_to_list("LD_PRELOAD", folder, STAND_IN, false));
    if (parsed->reports) TRY(set_variable("SEEDBANK_CURAND_REPORT", "1"));
    if (parsed->is_alone) {
        TRY(set_variable("SEEDBANK_CURAND_ALONE", "1"));
        TRY(add_to_list("LD_LIBRARY_PATH", folder, ALIASES, true));
    }
    execvp(parsed->program[0], parsed->program);
    int cause = errno;
    complain("cannot run %s: %s", parsed->program[0], strerror(cause));
    return cause == ENOENT ? NOT_FOUND : CANNOT_RUN;
}
