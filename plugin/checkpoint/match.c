#include "plugin/checkpoint/match.h"

/* Ranks that take ids in rotation share a range but no id. Two progressions can meet only if their
 * starts differ by a multiple of the greatest common divisor of their strides. */
static bool may_meet(const sbk_header *saved, const sbk_id_set *wanted) {
    uint64_t divisor = saved->id_stride, rest = wanted->stride;
    if (divisor == 0 || rest == 0) return true;
    while (rest != 0) {
        uint64_t remainder = divisor % rest;
        divisor = rest;
        rest = remainder;
    }
    return saved->first_id % divisor == wanted->first % divisor;
}

/* Moves to the first chunk that ends at or after `id`, which is not past the last saved one. */
static sbk_status seek_chunk(sbk_matcher *m, uint64_t id, sbk_id_range *range, sbk_error *error) {
    SBK_TRY(sbk_read_range(m->reader, m->chunk, range, error));
    if (range->last >= id) return SBK_OK;
    uint64_t below = m->chunk;
    m->chunk = m->reader->extent.chunks - 1;
    while (m->chunk - below > 1) {
        uint64_t middle = below + (m->chunk - below) / 2;
        SBK_TRY(sbk_read_range(m->reader, middle, range, error));
        *(range->last < id ? &below : &m->chunk) = middle;
    }
    return sbk_read_range(m->reader, m->chunk, range, error);
}

static void add_run(sbk_matcher *m, uint64_t record, uint64_t count) {
    sbk_run *last = m->run_count ? &m->runs[m->run_count - 1] : NULL;
    if (last && last->place + last->count == m->place && last->record + last->count == record) {
        last->count += (uint32_t)count;
    } else {
        m->runs[m->run_count++] = (sbk_run){m->place, (uint32_t)record, (uint32_t)count};
    }
    m->place += count;
    m->matched += count;
}

static void list_runs(sbk_matcher *m, const sbk_id_range *range) {
    const sbk_reader *reader = m->reader;
    uint64_t records = sbk_chunk_at(&reader->header, &reader->extent, m->chunk).count;
    uint64_t stride = reader->header.id_stride;
    bool keep_in_step = stride != 0 && stride == m->wanted->stride;
    for (uint64_t record = 0; record < records && m->place < m->end;) {
        uint64_t id = sbk_record_id(reader, range, record), wanted = sbk_id_at(m->wanted, m->place);
        if (wanted < id) {
            m->place = sbk_seek_id(m->wanted, m->place, id);
        } else if (wanted > range->last) {
            return;
        } else if (wanted > id) {
            record += stride ? (wanted - id - 1) / stride + 1 : 1;
        } else {
            uint64_t count = keep_in_step ? sbk_smaller(records - record, m->end - m->place) : 1;
            add_run(m, record, count);
            record += count;
        }
    }
}

sbk_status sbk_match_next(sbk_matcher *m, sbk_error *error) {
    const sbk_header *header = &m->reader->header;
    m->run_count = m->matched = 0;
    if (!may_meet(header, m->wanted)) return SBK_OK;
    m->place = sbk_seek_id(m->wanted, m->place, header->first_id);
    for (; m->matched == 0 && m->place < m->end && m->chunk < m->reader->extent.chunks;
         m->chunk++) {
        uint64_t id = sbk_id_at(m->wanted, m->place);
        if (id > header->last_id) break;
        sbk_id_range range;
        SBK_TRY(seek_chunk(m, id, &range, error));
        m->place = sbk_seek_id(m->wanted, m->place, range.first);
        if (m->place >= m->end || sbk_id_at(m->wanted, m->place) > range.last) continue;

        bool is_explicit = header->id_kind == SBK_IDS_EXPLICIT;
        if (is_explicit) SBK_TRY(sbk_read_records(m->reader, m->chunk, &range, error));
        list_runs(m, &range);
        if (!is_explicit && m->matched != 0)
            SBK_TRY(sbk_read_records(m->reader, m->chunk, &range, error));
    }
    return SBK_OK;
}
