#include "plugin/checkpoint/restoration.h"

sbk_status sbk_open_source(sbk_restoration *r, uint64_t source, sbk_error *error) {
    const sbk_source *sources = r->options.sources;
    const sbk_source *wanted = (const sbk_source *)((const char *)sources + source * sources->size);
    SBK_TRY(sbk_reader_open(&r->reader, wanted, source, error));
    r->open_source = source;
    return SBK_OK;
}

sbk_status sbk_turn_to_source(sbk_restoration *r, uint64_t source, sbk_error *error) {
    if (source == r->open_source) return SBK_OK;
    SBK_TRY(sbk_open_source(r, source, error));
    if (r->reader.extent.header_checksum == r->notes[source].header_checksum) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_IO, "%s: changed while it was read", r->reader.in.name.text);
}
