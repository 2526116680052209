#define _GNU_SOURCE

#include "plugin/checkpoint/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#define ACCESS_LIST "system.posix_acl_access"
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
    if (strlen(name) > SBK_MAX_TARGET_NAME) return ENAMETOOLONG;
    stpcpy(r->name, name);
    *name = '\0';
    int folder = (int)TEMP_FAILURE_RETRY(
        openat(r->folder, slash ? path : ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC));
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
        ssize_t length = TEMP_FAILURE_RETRY(readlinkat(r->folder, r->name, path, sizeof path - 1));
        if (length < 0) return errno == EINVAL || errno == ENOENT ? 0 : errno;
        path[length] = '\0';
    }
    return ELOOP;
}

/* These may fail: only root gives files away, and some file systems have no owners or modes. */
static void copy_access(const sbk_replacement *r, const struct stat *old) {
    bool keeps_group = TEMP_FAILURE_RETRY(fchown(r->file, (uid_t)-1, old->st_gid)) == 0;
    struct stat now;
    if (!keeps_group && TEMP_FAILURE_RETRY(fstat(r->file, &now)) == 0)
        keeps_group = now.st_gid == old->st_gid;

    char list[4096];
    ssize_t bytes = TEMP_FAILURE_RETRY(getxattr(r->path, ACCESS_LIST, list, sizeof list));
    if (bytes > 0) TEMP_FAILURE_RETRY(fsetxattr(r->file, ACCESS_LIST, list, (size_t)bytes, 0));

    /* Another group gets no more than everybody had. */
    mode_t withheld = keeps_group ? 0 : (~old->st_mode & S_IRWXO) << 3;
    TEMP_FAILURE_RETRY(fchmod(r->file, old->st_mode & 0777 & ~withheld));
    TEMP_FAILURE_RETRY(fchown(r->file, old->st_uid, (gid_t)-1));
}

sbk_status sbk_replacement_open(sbk_replacement *r, const char *path, sbk_error *error) {
    *r = (sbk_replacement){.path = path, .folder = AT_FDCWD, .file = -1};
    struct stat old;
    bool exists = TEMP_FAILURE_RETRY(stat(path, &old)) == 0;
    if (exists && S_ISDIR(old.st_mode)) return fail(r, "save", EISDIR, error);
    if (exists && !S_ISREG(old.st_mode)) {
        return SBK_FAIL_NATIVE(error, SBK_ERROR_IO, EINVAL,
                               "%.700s: is not a regular file, so it cannot be replaced whole",
                               path);
    }
    /* Renaming would get past the permissions with which a user has protected the file. */
    if (exists && TEMP_FAILURE_RETRY(faccessat(AT_FDCWD, path, W_OK, AT_EACCESS)) != 0)
        return fail(r, "save", errno, error);

    int code = find_target(r);
    if (code != 0) return fail(r, "save", code, error);
    code = sbk_partial_begin(&r->partial, r->folder, r->name);
    if (code != 0) return fail(r, "name its " SBK_PARTIAL_SUFFIX " file", code, error);
    r->file = (int)TEMP_FAILURE_RETRY(openat(
        r->folder, r->partial.name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666));
    if (r->file < 0) return fail(r, "create its " SBK_PARTIAL_SUFFIX " file", errno, error);
    r->has_partial = true;
    if (exists) copy_access(r, &old);
    return SBK_OK;
}

static sbk_status fail_on_partial(sbk_replacement *r, const char *action, int code,
                                  sbk_error *error) {
    r->was_removed = code == ENOENT || code == ESTALE;
    return fail(r, action, code, error);
}

sbk_status sbk_replacement_write(sbk_replacement *r, const void *data, uint64_t bytes,
                                 sbk_error *error) {
    for (uint64_t done = 0; done < bytes;) {
        ssize_t wrote = TEMP_FAILURE_RETRY(write(r->file, (const char *)data + done, bytes - done));
        if (wrote <= 0) return fail_on_partial(r, "write", wrote < 0 ? errno : ENOSPC, error);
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

sbk_status sbk_replacement_finish(sbk_replacement *r, sbk_error *error) {
    if (TEMP_FAILURE_RETRY(fsync(r->file)) != 0) return fail_on_partial(r, "write", errno, error);
    /* A network file system may report a full quota only here. After a signal the file is closed
     * all the same, and fsync has vouched for its bytes. */
    bool is_closed = close(r->file) == 0 || errno == EINTR;
    r->file = -1;
    return is_closed ? SBK_OK : fail_on_partial(r, "write", errno, error);
}

sbk_status sbk_replacement_commit(sbk_replacement *r, sbk_error *error) {
    if (TEMP_FAILURE_RETRY(renameat(r->folder, r->partial.name, r->folder, r->name)) != 0)
        return fail_on_partial(r, "replace the file", errno, error);
    r->has_partial = false;
    /* EINVAL: this file system does not sync folders. */
    if (TEMP_FAILURE_RETRY(fsync(r->folder)) == 0 || errno == EINVAL) return SBK_OK;
    return fail(r, "sync the folder, so a crash may bring the old file back", errno, error);
}

void sbk_replacement_close(sbk_replacement *r) {
    if (r->file >= 0) close(r->file);
    if (r->has_partial) TEMP_FAILURE_RETRY(unlinkat(r->folder, r->partial.name, 0));
    sbk_partial_end(&r->partial);
    if (r->folder >= 0) close(r->folder);
}
