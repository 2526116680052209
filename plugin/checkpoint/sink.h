/* Bytes on their way to a file, to memory or to a callback. */
#ifndef SEEDBANK_PLUGIN_CHECKPOINT_SINK_H
#define SEEDBANK_PLUGIN_CHECKPOINT_SINK_H

#include "plugin/checkpoint/header.h"
#include "plugin/checkpoint/replace.h"

#include <seedbank/checkpoint.h>

typedef struct sbk_output_stream {
    sbk_sink sink;
    uint64_t written;
    bool has_file;
    sbk_replacement file;
} sbk_output_stream;

/* For a checkpoint of `bytes` bytes. Close the stream whether or not these succeed. */
sbk_status sbk_sink_open(sbk_output_stream *out, const sbk_sink *sink, uint64_t bytes,
                         sbk_error *error);
sbk_status sbk_sink_write(sbk_output_stream *out, const void *data, uint64_t bytes,
                          sbk_error *error);
sbk_status sbk_sink_commit(sbk_output_stream *out, const sbk_header *header, sbk_error *error);
void sbk_sink_close(sbk_output_stream *out);

#endif
