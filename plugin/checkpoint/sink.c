#include "plugin/checkpoint/sink.h"

#include "plugin/checkpoint/owner.h"
#include "plugin/float_state.h"
#include "plugin/sized_struct.h"

#include <inttypes.h>
#include <string.h>

sbk_status sbk_sink_open(sbk_output_stream *out, const sbk_sink *sink, uint64_t bytes,
                         sbk_error *error) {
    *out = (sbk_output_stream){0};
    SBK_TRY(SBK_TAKE(&out->sink, sink, error));
    sink = &out->sink;
    switch (sink->medium) {
    case SBK_MEDIUM_FILE:
        SBK_REQUIRE(sink->path, error);
        if (!*sink->path) return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "sink->path is empty");
        out->has_file = true;
        return sbk_replacement_open(&out->file, sink->path, error);
    case SBK_MEDIUM_MEMORY:
        SBK_REQUIRE(sink->memory, error);
        if (bytes <= sink->capacity) return SBK_OK;
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the checkpoint takes %" PRIu64 " bytes, but the capacity is %" PRIu64
                        "; ask checkpoint_bytes",
                        bytes, sink->capacity);
    case SBK_MEDIUM_CALLBACK:
        SBK_REQUIRE(sink->write, error);
        return SBK_OK;
    default:
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "sink has the unknown medium %u", sink->medium);
    }
}

sbk_status sbk_sink_write(sbk_output_stream *out, const void *data, uint64_t bytes,
                          sbk_error *error) {
    uint64_t offset = out->written;
    out->written += bytes;
    if (out->has_file) return sbk_replacement_write(&out->file, data, bytes, error);
    if (out->sink.medium == SBK_MEDIUM_MEMORY) {
        memcpy((char *)out->sink.memory + offset, data, bytes);
        return SBK_OK;
    }
    sbk_begin_callback();
    int32_t code = out->sink.write(out->sink.context, data, bytes);
    sbk_end_callback();
    if (code == 0) return SBK_OK;
    return SBK_FAIL_NATIVE(error, SBK_ERROR_IO, code,
                           "the write callback returned %d at byte %" PRIu64, code, offset);
}

sbk_status sbk_sink_commit(sbk_output_stream *out, const sbk_header *header, sbk_error *error) {
    if (!out->has_file) return SBK_OK;
    SBK_TRY(sbk_replacement_finish(&out->file, error));
    SBK_TRY(sbk_check_owner(&out->file, header, error));
    return sbk_replacement_commit(&out->file, error);
}

void sbk_sink_close(sbk_output_stream *out) {
    if (out->has_file) sbk_replacement_close(&out->file);
    out->has_file = false;
}
