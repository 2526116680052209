#define _GNU_SOURCE

#include "plugin/checkpoint/source.h"

#include "plugin/float_state.h"
#include "plugin/sized_struct.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Of a long path, the end says most. */
static void name_source(sbk_input *in, uint64_t index) {
    const char *path = in->source.path;
    char *text = in->name.text;
    const size_t room = sizeof in->name.text;
    if (!path || !*path) {
        snprintf(text, room, "checkpoint %" PRIu64, index);
    } else if (strlen(path) < room) {
        snprintf(text, room, "%s", path);
    } else {
        snprintf(text, room, "...%s", path + strlen(path) - (room - sizeof "..."));
    }
}

static sbk_status fail(const sbk_input *in, int code, sbk_error *error) {
    return SBK_FAIL_NATIVE(error, SBK_ERROR_IO, code, "%s: cannot read: %s", in->name.text,
                           strerror(code));
}

static sbk_status open_file(sbk_input *in, sbk_error *error) {
    /* Without O_NONBLOCK, opening a named pipe would wait for a writer. */
    in->file = (int)TEMP_FAILURE_RETRY(
        open(in->source.path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
    in->has_file = in->file >= 0;
    struct stat file;
    if (!in->has_file || TEMP_FAILURE_RETRY(fstat(in->file, &file)) != 0)
        return fail(in, errno, error);
    if (S_ISDIR(file.st_mode)) return fail(in, EISDIR, error);
    in->source.bytes = (uint64_t)file.st_size;
    if (S_ISREG(file.st_mode)) return SBK_OK;
    return SBK_FAIL_NATIVE(
        error, SBK_ERROR_IO, ESPIPE,
        "%s: is not a regular file; a checkpoint is read twice, so copy it to one", in->name.text);
}

sbk_status sbk_source_open(sbk_input *in, const sbk_source *source, uint64_t index,
                           sbk_error *error) {
    in->has_file = false;
    SBK_TRY(SBK_TAKE(&in->source, source, error));
    source = &in->source;
    name_source(in, index);
    switch (source->medium) {
    case SBK_MEDIUM_FILE:
        SBK_REQUIRE(source->path, error);
        if (!*source->path) return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "source->path is empty");
        return open_file(in, error);
    case SBK_MEDIUM_MEMORY:
        SBK_REQUIRE(source->memory, error);
        return SBK_OK;
    case SBK_MEDIUM_CALLBACK:
        SBK_REQUIRE(source->read_at, error);
        return SBK_OK;
    default:
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "%s has the unknown medium %u", in->name.text,
                        source->medium);
    }
}

static sbk_status read_file(const sbk_input *in, uint64_t offset, char *data, uint64_t bytes,
                            sbk_error *error) {
    for (uint64_t done = 0; done < bytes;) {
        ssize_t got =
            TEMP_FAILURE_RETRY(pread(in->file, data + done, bytes - done, (off_t)(offset + done)));
        if (got < 0) return fail(in, errno, error);
        if (got == 0) {
            return SBK_FAIL_NATIVE(error, SBK_ERROR_IO, EIO, "%s: was truncated while it was read",
                                   in->name.text);
        }
        done += (uint64_t)got;
    }
    return SBK_OK;
}

sbk_status sbk_source_read(const sbk_input *in, uint64_t offset, void *data, uint64_t bytes,
                           sbk_error *error) {
    if (bytes == 0) return SBK_OK;
    if (in->has_file) return read_file(in, offset, data, bytes, error);
    if (in->source.medium == SBK_MEDIUM_MEMORY) {
        memcpy(data, (const char *)in->source.memory + offset, bytes);
        return SBK_OK;
    }
    sbk_begin_callback();
    int32_t code = in->source.read_at(in->source.context, offset, data, bytes);
    sbk_end_callback();
    if (code == 0) return SBK_OK;
    return SBK_FAIL_NATIVE(error, SBK_ERROR_IO, code,
                           "%s: the read callback returned %d at byte %" PRIu64, in->name.text,
                           code, offset);
}

void sbk_source_close(sbk_input *in) {
    if (in->has_file) close(in->file);
    in->has_file = false;
}
