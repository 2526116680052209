#include "tests/checkpoint/helpers.h"

#include <ftw.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

sbk_settings usual_settings(uint32_t generator, uint64_t streams) {
    return test_settings(generator, SBK_MODE_PORTABLE, 0xFEDCBA9876543210U, streams);
}

blob save_blob(sbk_bank *bank, uint64_t step) {
    blob saved = {0};
    assert_ok(api->checkpoint_bytes(bank, &saved.size, NULL, &test_error));
    saved.bytes = host_alloc(saved.size);
    saved.bytes[saved.size] = UNWRITTEN;
    sbk_sink sink = sbk_to_memory(saved.bytes, saved.size);
    assert_ok(api->save(bank, step, &sink, NULL, &test_error));
    assert_int_equal(saved.bytes[saved.size], UNWRITTEN);
    return saved;
}

blob saved_after(const sbk_settings *settings, const sbk_stream_ids *ids, uint64_t words,
                 uint64_t step) {
    sbk_bank *bank = ready_bank(settings, ids);
    assert_ok(api->skip(bank, words, NULL, &test_error));
    blob saved = save_blob(bank, step);
    api->destroy(bank);
    return saved;
}

sbk_status restore_blobs(sbk_bank *bank, const blob *checkpoints, size_t count, uint32_t wanted,
                         const sbk_stream_ids *list) {
    static const char *const names[] = {"a.sbk", "b.sbk", "c.sbk", "d.sbk"};
    sbk_source *sources = host_alloc(count * sizeof *sources);
    for (size_t i = 0; i < count; i++) {
        sources[i] = sbk_from_memory(checkpoints[i].bytes, checkpoints[i].size);
        sources[i].path = i < COUNT_OF(names) ? names[i] : NULL;
    }
    sbk_restore_options options = sbk_restore_from(sources, count);
    options.wanted = wanted;
    if (list) options.ids = list->list, options.id_count = list->slots;
    sbk_status status = api->restore(bank, &options, NULL, NULL, &test_error);
    free(sources);
    return status;
}

sbk_status restore_blob(sbk_bank *bank, blob checkpoint) {
    return restore_blobs(bank, &checkpoint, 1, SBK_RESTORE_BANK_IDS, NULL);
}

sbk_status verify_blob(blob checkpoint) {
    sbk_source source = sbk_from_memory(checkpoint.bytes, checkpoint.size);
    return api->inspect(&source, 1, NULL, NULL, &test_error);
}

sbk_status save_file(sbk_bank *bank, uint64_t step, const char *path) {
    sbk_sink sink = sbk_to_file(path);
    return api->save(bank, step, &sink, NULL, &test_error);
}

sbk_status restore_file(sbk_bank *bank, const char *path, uint64_t *step) {
    sbk_source source = sbk_from_file(path);
    sbk_restore_options options = sbk_restore_from(&source, 1);
    return api->restore(bank, &options, step, NULL, &test_error);
}

blob copy_blob(blob original) {
    return (blob){memcpy(host_alloc(original.size), original.bytes, original.size), original.size};
}

void free_blobs(blob *blobs, size_t count) {
    for (size_t i = 0; i < count; i++) free(blobs[i].bytes);
}

void assert_same_blob(blob a, blob b) {
    assert_int_equal(a.size, b.size);
    assert_memory_equal(a.bytes, b.bytes, a.size);
    free(a.bytes);
    free(b.bytes);
}

blob memory_of(sbk_bank *bank) {
    void *start = NULL;
    uint64_t bytes = 0;
    assert_ok(api->get_memory(bank, SBK_VIEW_LAYOUT, UINT32_MAX, &start, &bytes, &test_error));
    blob memory = {host_alloc(bytes), bytes};
    device_copy(bank_info(bank).device, memory.bytes, start, memory.size);
    return memory;
}

blob records_of(sbk_bank *bank) {
    sbk_bank_info info = bank_info(bank);
    blob records = {host_alloc(info.slots * info.record_bytes), info.slots * info.record_bytes};
    assert_ok(api->gather(bank, NULL, info.slots, records.bytes, SBK_MOVE_HOST, NULL, &test_error));
    return records;
}

blob drawn(sbk_bank *bank, sbk_distribution distribution, uint64_t count) {
    return (blob){draw_to_host(bank, distribution, count),
                  count * bank_info(bank).slots * type_bytes(distribution.type)};
}

blob filled(sbk_bank *bank, sbk_distribution distribution, uint64_t count) {
    return (blob){fill_to_host(bank, distribution, count), count * type_bytes(distribution.type)};
}

uint32_t made_up_state(uint64_t id, uint32_t word) {
    uint64_t mixed = id * 8 + word;
    return (uint32_t)(next_case(&mixed) >> 33) | 1;
}

void shuffle(uint64_t *ids, uint64_t count, uint64_t *cases) {
    for (; count > 1; count--) {
        uint64_t other = next_case(cases) % count, held = ids[other];
        ids[other] = ids[count - 1];
        ids[count - 1] = held;
    }
}

static char folder[32];

int enter_new_folder(void **state) {
    (void)state;
    memcpy(folder, "/tmp/seedbank-XXXXXX", sizeof "/tmp/seedbank-XXXXXX");
    return !mkdtemp(folder) || chdir(folder) != 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int remove_folder(void **state) {
    (void)state;
    return chdir("/") != 0 || nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS) != 0;
}

uint64_t resident_memory(void) {
    char line[128], *second = line;
    FILE *file = fopen("/proc/self/statm", "r");
    assert_non_null(file);
    assert_non_null(fgets(line, sizeof line, file));
    fclose(file);
    assert_true(strtoull(line, &second, 10) > 0);
    return strtoull(second, NULL, 10) * (uint64_t)sysconf(_SC_PAGESIZE);
}

uint64_t peak_memory(void) {
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_SELF, &usage), 0);
    return (uint64_t)usage.ru_maxrss * 1024;
}
