/* The examples' own restart files. Each is written as a draft and then renamed, so a job killed at
 * any moment leaves the old file or the new one. */
#ifndef EXAMPLES_FILES_H
#define EXAMPLES_FILES_H

#include <limits.h>
#include <stdint.h>

typedef struct file_name {
    char text[PATH_MAX];
} file_name;

__attribute__((format(printf, 1, 2))) file_name name_file(const char *format, ...);

file_name draft_of(const char *path);

/* Syncs the draft of `path`, and puts it in its place. */
void publish_draft(const char *path);

typedef struct file_part {
    void *data;
    uint64_t bytes;
} file_part;

/* Replaces a file with `count` parts, each after its length and hash. */
void write_parts(const char *path, const file_part *parts, int count);

/* Reads and verifies them. The caller frees their data. */
void read_parts(const char *path, file_part *parts, int count);

#endif
