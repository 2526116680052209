#include "common/files.h"

#include "common/example.h"
#include "common/results.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct part_header {
    uint64_t bytes, hash;
} part_header;

static void check_io(bool succeeded, const char *path) {
    if (!succeeded) fail("%s: %s", path, strerror(errno));
}

file_name name_file(const char *format, ...) {
    file_name name;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    if (length >= PATH_MAX) fail("%.60s...: the path is too long", name.text);
    return name;
}

file_name draft_of(const char *path) { return name_file("%s.draft", path); }

static void sync_to_disk(const char *path) {
    int file = open(path, O_RDONLY);
    check_io(file >= 0 && fsync(file) == 0 && close(file) == 0, path);
}

void publish_draft(const char *path) {
    file_name draft = draft_of(path);
    sync_to_disk(draft.text);
    check_io(rename(draft.text, path) == 0, path);
    sync_to_disk(dirname(draft.text));
}

void write_parts(const char *path, const file_part *parts, int count) {
    file_name draft = draft_of(path);
    FILE *file = fopen(draft.text, "wb");
    check_io(file, draft.text);
    for (const file_part *part = parts; part < parts + count; part++) {
        part_header header = {part->bytes, hash_of(part->data, part->bytes)};
        check_io(fwrite(&header, sizeof header, 1, file) == 1 &&
                     fwrite(part->data, 1, part->bytes, file) == part->bytes,
                 draft.text);
    }
    check_io(fclose(file) == 0, draft.text);
    publish_draft(path);
}

static bool read_part(FILE *file, uint64_t file_bytes, file_part *part) {
    part_header header;
    if (fread(&header, sizeof header, 1, file) != 1 || header.bytes > file_bytes) return false;
    *part = (file_part){host_array(header.bytes, 1), header.bytes};
    return fread(part->data, 1, part->bytes, file) == part->bytes &&
           hash_of(part->data, part->bytes) == header.hash;
}

void read_parts(const char *path, file_part *parts, int count) {
    struct stat status;
    FILE *file = fopen(path, "rb");
    check_io(file && fstat(fileno(file), &status) == 0, path);
    for (file_part *part = parts; part < parts + count; part++) {
        if (read_part(file, (uint64_t)status.st_size, part)) continue;
        check_io(!ferror(file), path);
        fail("%s: damaged, or not this program's restart file", path);
    }
    fclose(file);
}
