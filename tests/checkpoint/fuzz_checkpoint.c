/* A libFuzzer target. An input is up to three checkpoints end to end. Their checksums and lengths
 * are made right, so that the checks behind those are reached, and the step picks the bank. */
#include "tests/checkpoint/helpers.h"
#include "tests/support/examples.h"

enum { MOST_SOURCES = 3, MOST_BYTES = 1 << 14, MAGIC_BYTES = 8, MOST_SLOTS = 64 };
enum { TAGS = 1 + 4 * SBK_DISTRIBUTION_COUNT, LARGEST_CURAND_STRUCT = 64 };

/* What goes on with an unfinished turn of each tag. */
static sbk_distribution finishers[TAGS];

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerInitialize(const int *argc, char ***argv) {
    start_tests(*argc, *argv);
    sbk_settings settings = usual_settings(SBK_PHILOX, 1);
    sbk_bank *bank = ready_bank(&settings, NULL);
    sbk_distribution d;
    for (size_t i = 0; example_at(i, &d); i++) {
        sbk_distribution *finisher = &finishers[1 + 4 * d.kind + d.type % 4];
        if (finisher->size) continue;
        *finisher = d;
        finisher->table = example_table(bank, d.kind);
    }
    api->destroy(bank);
    return 0;
}

static void require(bool condition) {
    if (!condition) abort();
}

/* It may overflow, as it might in the plugin. */
static uint64_t claimed_size(const uint8_t *header) {
    uint64_t has_ids = get_number(header + AT_ID_KIND, 4) == SBK_IDS_EXPLICIT;
    uint64_t streams = get_number(header + AT_STREAMS, 8);
    uint64_t each = get_number(header + AT_CHUNK_RECORDS, 4);
    return PLAIN_HEADER_BYTES + 4 * get_number(header + AT_TURN_OUTPUTS, 4) +
           has_ids * 8 * get_number(header + AT_SLOTS, 8) +
           streams * (4 * get_number(header + AT_STATE_WORDS, 4) + 8 * has_ids) +
           (each ? (streams + each - 1) / each : 0) * (8 + RANGE_BYTES * has_ids);
}

static blob mend(const uint8_t *data, size_t size) {
    blob mended = {NULL, size};
    if (size >= PLAIN_HEADER_BYTES && claimed_size(data) <= MOST_BYTES)
        mended.size = claimed_size(data);
    mended.bytes = host_alloc(mended.size);
    for (size_t i = 0; i < mended.size; i++) mended.bytes[i] = data[i % size];
    reseal(mended);
    return mended;
}

/* Whatever is restored must be safe to draw from, and must come back from a save unchanged. */
static void exercise(sbk_bank *bank, blob checkpoint) {
    blob saved = save_blob(bank, 0);
    require(verify_blob(saved) == SBK_OK && restore_blob(bank, saved) == SBK_OK);
    assert_same_blob(save_blob(bank, 0), saved);

    uint64_t tag = get_number(checkpoint.bytes + AT_TAG, 4);
    uint64_t values[300];
    (void)api->fill(bank, &finishers[tag % TAGS], values, COUNT_OF(values), NULL, NULL);
    sbk_distribution rejecting = sbk_dist_below(SBK_U32, 0x80000001);
    (void)api->fill(bank, &rejecting, values, 20, NULL, NULL);
}

static void restore_into_some_bank(const blob *checkpoints, size_t count) {
    sbk_source source = sbk_from_memory(checkpoints->bytes, checkpoints->size);
    sbk_checkpoint_info info = sbk_default_checkpoint_info();
    sbk_settings settings = sbk_default_settings();
    if (api->inspect(&source, 0, &info, &settings, NULL) != SBK_OK) return;

    uint32_t way = info.step & 3;
    uint64_t slots = info.step >> 2 & 1 ? info.slots % MOST_SLOTS : info.step >> 3 & 31;
    uint64_t list[MOST_SLOTS];
    uint64_t first = get_number(checkpoints->bytes + AT_FIRST_ID, 8) + (info.step >> 8 & 7);
    uint64_t stride = info.step >> 11 & 3 ? info.step >> 11 & 3 : info.id_stride + !info.id_stride;
    for (uint64_t i = 0; i < slots; i++) list[i] = first + (slots - 1 - i) * stride;
    sbk_stream_ids ids =
        way ? sbk_explicit_ids(slots, list) : sbk_strided_ids(slots, first, stride);

    static _Alignas(SBK_MEMORY_ALIGNMENT) uint8_t memory[1 << 17], before[sizeof memory];
    sbk_bank_options options = sbk_default_bank_options(SBK_DEVICE_CPU);
    options.ids = &ids, options.memory = memory, options.memory_bytes = sizeof memory;
    static _Alignas(SBK_MEMORY_ALIGNMENT) uint8_t structs[MOST_SLOTS * LARGEST_CURAND_STRUCT];
    static uint8_t structs_before[sizeof structs];
    memset(structs, 0, sizeof structs);
    if (info.has_curand_states != (info.step >> 13 & 1)) options.curand_states = structs;
    sbk_bank *bank = NULL;
    if (api->create(&settings, &options, &bank, NULL) != SBK_OK) return;
    if (info.step >> 14 & 1) (void)api->init(bank, NULL, NULL, NULL, NULL);
    sbk_mtgp32_parameters sets[MOST_SLOTS];
    if (info.step >> 15 & 1 && api->get_mtgp32_parameters(bank, sets, slots, NULL, NULL) == SBK_OK)
        (void)api->set_mtgp32_parameters(bank, sets, slots, NULL, NULL);
    memcpy(structs_before, structs, sizeof structs);
    uint64_t bytes = bank_info(bank).memory_bytes;
    memcpy(before, memory, bytes);
    if (restore_blobs(bank, checkpoints, count, way, way == SBK_RESTORE_LISTED_IDS ? &ids : NULL) ==
        SBK_OK) {
        exercise(bank, checkpoints[0]);
    } else {
        require(memcmp(before, memory, bytes) == 0);
        require(memcmp(structs_before, structs, sizeof structs) == 0);
    }
    api->destroy(bank);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    blob checkpoints[MOST_SOURCES];
    size_t count = 0, start = 0;
    for (size_t at = MAGIC_BYTES; at + MAGIC_BYTES <= size && count + 1 < MOST_SOURCES; at++) {
        if (data[at] != data[0] || memcmp(data + at, data, MAGIC_BYTES) != 0) continue;
        checkpoints[count++] = mend(data + start, at - start);
        start = at;
    }
    checkpoints[count++] = mend(data + start, size - start);
    (void)verify_blob(checkpoints[0]);
    restore_into_some_bank(checkpoints, count);
    free_blobs(checkpoints, count);
    return 0;
}
