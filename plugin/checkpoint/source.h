/* Bytes from a file, from memory or from a callback. */
#ifndef SEEDBANK_PLUGIN_CHECKPOINT_SOURCE_H
#define SEEDBANK_PLUGIN_CHECKPOINT_SOURCE_H

#include <seedbank/checkpoint.h>
#include <seedbank/detail/text/error.h>

/* Short enough that a message has room for two. */
typedef struct sbk_source_name {
    char text[320];
} sbk_source_name;

typedef struct sbk_input {
    sbk_source source; /* with `bytes` set for a file too */
    sbk_source_name name;
    bool has_file;
    int file;
} sbk_input;

/* `index` names a source that has no path. Close the input whether or not this succeeds. */
sbk_status sbk_source_open(sbk_input *in, const sbk_source *source, uint64_t index,
                           sbk_error *error);
/* The bytes must lie within the source. */
sbk_status sbk_source_read(const sbk_input *in, uint64_t offset, void *data, uint64_t bytes,
                           sbk_error *error);
void sbk_source_close(sbk_input *in);

#endif
