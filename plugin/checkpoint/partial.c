/* Only listing the folder finds the files of killed saves, and if each rank of a job listed the
 * files of all, the work would grow with the square of the ranks. So a save puts up a marker, a
 * link with a fixed name, and lists the folder only if it meets another's. A marker blocks
 * nothing, and a save that cannot put one up always lists. */
#define _GNU_SOURCE

#include "plugin/checkpoint/partial.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <xxhash.h>

#define MARKER_SUFFIX ".sbk-saving"
#define ABANDONED_SECONDS 3600

/* After the target's name: the machine, the process, and a hash of that name with a random number.
 * The hash tells targets apart whose names are too long to stand there whole. */
#define TAIL_FORMAT ".%016" PRIx64 "-%08x-%016" PRIx64 SBK_PARTIAL_SUFFIX
#define TAIL_BYTES (1 + 16 + 1 + 8 + 1 + 16 + strlen(SBK_PARTIAL_SUFFIX))

/* Containers on one kernel each count their own processes. */
static uint64_t identify_machine(void) {
    struct stat processes;
    if (TEMP_FAILURE_RETRY(stat("/proc/self/ns/pid", &processes)) != 0) return 0;
    int file =
        (int)TEMP_FAILURE_RETRY(open("/proc/sys/kernel/random/boot_id", O_RDONLY | O_CLOEXEC));
    if (file < 0) return 0;
    char boot[36];
    ssize_t got = TEMP_FAILURE_RETRY(read(file, boot, sizeof boot));
    close(file);
    return got == sizeof boot ? XXH3_64bits_withSeed(boot, sizeof boot, processes.st_ino) : 0;
}

static bool remove_name(int folder, const char *name) {
    return TEMP_FAILURE_RETRY(unlinkat(folder, name, 0)) == 0 || errno == ENOENT;
}

static bool is_abandoned(int folder, const char *name) {
    struct stat file;
    return TEMP_FAILURE_RETRY(fstatat(folder, name, &file, AT_SYMLINK_NOFOLLOW)) == 0 &&
           file.st_mtime < time(NULL) - ABANDONED_SECONDS;
}

/* Whether `name` is that of a partial file for our target, and if so whether its writer is known to
 * have ended. */
static bool is_sibling(const sbk_partial *partial, const char *name, bool *has_ended) {
    size_t length = strlen(partial->name), stem = length - TAIL_BYTES;
    if (strlen(name) != length || strncmp(name, partial->name, stem + 1) != 0) return false;
    char *rest;
    uint64_t machine = strtoull(name + stem + 1, &rest, 16);
    if (*rest != '-') return false;
    long process = strtol(rest + 1, &rest, 16);
    if (*rest != '-') return false;
    uint64_t tag = strtoull(rest + 1, &rest, 16);
    if (stem < partial->target_bytes && tag >> 32 != partial->target_hash) return false;
    *has_ended = machine != 0 && machine == partial->machine && process > 0 &&
                 kill((pid_t)process, 0) != 0 && errno == ESRCH;
    return strcmp(rest, SBK_PARTIAL_SUFFIX) == 0;
}

/* Passes on the name of each partial file for our target that may still have a writer, and removes
 * the others. `visit` may be NULL. Returns whether the target now has no partial file at all. */
static bool sweep(const sbk_partial *partial, sbk_partial_visitor visit, void *context) {
    int folder = (int)TEMP_FAILURE_RETRY(openat(partial->folder, ".", O_RDONLY | O_CLOEXEC));
    DIR *listing = folder < 0 ? NULL : fdopendir(folder);
    if (!listing) {
        if (folder >= 0) close(folder);
        return false;
    }
    bool is_clear = true, has_ended = false;
    for (struct dirent *entry; errno = 0, (entry = readdir(listing)) || errno == EINTR;) {
        if (!entry || !is_sibling(partial, entry->d_name, &has_ended)) continue;
        bool is_left_over = has_ended || is_abandoned(folder, entry->d_name);
        if (!is_left_over && visit) visit(context, entry->d_name);
        is_clear &= is_left_over && remove_name(folder, entry->d_name);
    }
    is_clear &= errno == 0;
    closedir(listing);
    return is_clear;
}

static bool remove_leftovers(const sbk_partial *partial) { return sweep(partial, NULL, NULL); }

static bool put_up_marker(const sbk_partial *partial) {
    return TEMP_FAILURE_RETRY(symlinkat(partial->name, partial->folder, partial->marker)) == 0;
}

static bool marker_is_ours(const sbk_partial *partial) {
    char named[NAME_MAX + 1] = {0};
    return TEMP_FAILURE_RETRY(readlinkat(partial->folder, partial->marker, named, NAME_MAX)) > 0 &&
           strcmp(named, partial->name) == 0;
}

int sbk_partial_begin(sbk_partial *partial, int folder, const char *target) {
    uint32_t unique;
    if (TEMP_FAILURE_RETRY(getrandom(&unique, sizeof unique, 0)) < 0) return errno;
    *partial = (sbk_partial){.folder = folder,
                             .machine = identify_machine(),
                             .target_bytes = strlen(target),
                             .target_hash = (uint32_t)XXH3_64bits(target, strlen(target))};
    stpcpy(partial->name, target);

    /* Some file systems refuse a name that is cut inside a UTF-8 character. */
    size_t stem = strnlen(target, NAME_MAX - TAIL_BYTES);
    while (stem > 0 && (target[stem] & 0xC0) == 0x80) stem--;
    snprintf(partial->name + stem, sizeof partial->name - stem, TAIL_FORMAT, partial->machine,
             (unsigned)getpid(), (uint64_t)partial->target_hash << 32 | unique);
    stpcpy(stpcpy(partial->marker, target), MARKER_SUFFIX);

    partial->found_marker = !put_up_marker(partial);
    if (partial->found_marker) {
        remove_leftovers(partial);
        /* Taking it over tells its owner, if that lives, not to take it down unchecked. */
        if (remove_name(folder, partial->marker)) put_up_marker(partial);
    }
    return 0;
}

static bool is_alone(const sbk_partial *partial) {
    return !partial->found_marker && marker_is_ours(partial);
}

void sbk_partial_visit(const sbk_partial *partial, sbk_partial_visitor visit, void *context) {
    if (!is_alone(partial)) sweep(partial, visit, context);
}

void sbk_partial_end(const sbk_partial *partial) {
    if (!*partial->marker) return;
    if (is_alone(partial) || remove_leftovers(partial))
        remove_name(partial->folder, partial->marker);
}
