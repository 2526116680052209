#define _GNU_SOURCE

#include "plugin/checkpoint/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define PARTIAL_SUFFIX ".sbk-partial"
#define MOST_LINKS 40
#define FLUSH_BYTES (8U << 20)

static sbk_status fail(const sbk_replacement *r, const char *action, int code, sbk_error *error) {
    return SBK_FAIL_NATIVE(error, SBK_ERROR_IO, code, "%.700s: cannot %s: %s", r->path, action,
                           strerror(code));
}

/* Opens the folder of `path`, seen from the present one, and takes its name. Returns an errno. */
static int move_to(sbk_replacement *r, char *path) {
    char *slash = strrchr(path, '/');
    char *name = slash ? slash + 1 : path;
    if (!*name) return ENOENT;
    if (strlen(name) + strlen(PARTIAL_SUFFIX) > NAME_MAX) return ENAMETOOLONG;
    stpcpy(r->name, name);
    stpcpy(stpcpy(r->partial_name, name), PARTIAL_SUFFIX);
    *name = '\0';
    int folder = openat(r->folder, slash ? path : ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) return errno;
    if (r->folder >= 0) close(r->folder);
    r->folder = folder;
    return 0;
}

/* A symbolic link stays, and the file that it names is replaced or made. Returns an errno. */
static int find_target(sbk_replacement *r) {
    char path[PATH_MAX];
    if (strlen(r->path) >= sizeof path) return ENAMETOOLONG;
    stpcpy(path, r->path);
    for (int links = 0; links <= MOST_LINKS; links++) {
        int code = move_to(r, path);
        if (code != 0) return code;
        ssize_t length = readlinkat(r->folder, r->name, path, sizeof path - 1);
        if (length < 0) return errno == EINVAL || errno == ENOENT ? 0 : errno;
        path[length] = '\0';
    }
    return ELOOP;
}

/* A child of fork may hold the file too, so closing it need not unlock it. */
static void let_go(int file) {
    flock(file, LOCK_UN);
    close(file);
}

/* Waits for the file's lock, and says whether the partial name is still the file's. On a file
 * system without locks, keeping two saves off one path is left to the caller. */
static bool lock_partial(const sbk_replacement *r, int file) {
    while (flock(file, LOCK_EX) != 0 && errno == EINTR) continue;
    struct stat held, named;
    return fstat(file, &held) == 0 &&
           fstatat(r->folder, r->partial_name, &named, AT_SYMLINK_NOFOLLOW) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

/* A target has one partial name, so killed saves leave at most one file. A live save holds its
 * lock until the name is free again; whatever can be locked under that name is a leftover.
 * Returns an errno. */
static int create_partial(sbk_replacement *r, mode_t mode) {
    const int flags = O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC;
    for (int attempts = 0; attempts < 1 << 16; attempts++) {
        int file = openat(r->folder, r->partial_name, flags | O_CREAT | O_EXCL, mode);
        bool is_new = file >= 0;
        if (!is_new && errno != EEXIST) return errno;
        if (!is_new) file = openat(r->folder, r->partial_name, flags);
        if (file < 0 && errno == ENOENT) continue;
        if (file < 0) return errno;

        bool is_ours = lock_partial(r, file);
        if (is_ours && is_new) {
            r->file = file;
            return 0;
        }
        int code = is_ours && unlinkat(r->folder, r->partial_name, 0) != 0 ? errno : 0;
        let_go(file);
        if (code != 0) return code;
    }
    return EBUSY;
}

sbk_status sbk_replacement_open(sbk_replacement *r, const char *path, sbk_error *error) {
    *r = (sbk_replacement){.path = path, .folder = AT_FDCWD, .file = -1};
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && S_ISDIR(old.st_mode)) return fail(r, "save", EISDIR, error);
    if (exists && !S_ISREG(old.st_mode)) {
        return SBK_FAIL_NATIVE(error, SBK_ERROR_IO, EINVAL,
                               "%.700s: is not a regular file, so it cannot be replaced whole",
                               path);
    }
    /* Renaming would get past the permissions with which a user has protected the file. */
    if (exists && faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) != 0)
        return fail(r, "save", errno, error);

    int code = find_target(r);
    if (code != 0) return fail(r, "save", code, error);
    mode_t mode = exists ? old.st_mode & 0777 : 0666;
    code = create_partial(r, mode);
    if (code != 0) return fail(r, "create its " PARTIAL_SUFFIX " file", code, error);
    /* The umask applies to new checkpoints only. Some file systems have no modes to set. */
    if (exists) (void)fchmod(r->file, mode);
    return SBK_OK;
}

sbk_status sbk_replacement_write(sbk_replacement *r, const void *data, uint64_t bytes,
                                 sbk_error *error) {
    for (uint64_t done = 0; done < bytes;) {
        ssize_t wrote = write(r->file, (const char *)data + done, bytes - done);
        if (wrote < 0 && errno == EINTR) continue;
        if (wrote <= 0) return fail(r, "write", wrote < 0 ? errno : ENOSPC, error);
        done += (uint64_t)wrote;
    }
    r->written += bytes;
    /* Lets the disk work while the next chunks are made. Its errors come back from fsync. */
    uint64_t whole = r->written / FLUSH_BYTES * FLUSH_BYTES;
    if (whole > r->flushed) {
        (void)sync_file_range(r->file, (off_t)r->flushed, (off_t)(whole - r->flushed),
                              SYNC_FILE_RANGE_WRITE);
        r->flushed = whole;
    }
    return SBK_OK;
}

sbk_status sbk_replacement_commit(sbk_replacement *r, sbk_error *error) {
    if (fsync(r->file) != 0) return fail(r, "write", errno, error);
    if (renameat(r->folder, r->partial_name, r->folder, r->name) != 0)
        return fail(r, "replace the file", errno, error);
    let_go(r->file);
    r->file = -1;
    /* EINVAL: this file system does not sync folders. */
    if (fsync(r->folder) == 0 || errno == EINVAL) return SBK_OK;
    return fail(r, "sync the folder, so a crash may bring the old file back", errno, error);
}

void sbk_replacement_close(sbk_replacement *r) {
    if (r->file >= 0) {
        unlinkat(r->folder, r->partial_name, 0);
        let_go(r->file);
    }
    if (r->folder >= 0) close(r->folder);
}
