/* Banks far larger than the host memory that a save or a restore may take. */
#include "tests/checkpoint/helpers.h"

/* Half of what the docs allow, so that a second copy of the ids could not hide in it. */
#define ALLOWANCE (UINT64_C(32) << 20)

#ifdef __has_feature
#define IS_SANITIZED (__has_feature(address_sanitizer) || __has_feature(thread_sanitizer))
#elif defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define IS_SANITIZED 1
#else
#define IS_SANITIZED 0
#endif

typedef struct baseline {
    void *ballast;
    uint64_t resident;
} baseline;

/* A process's peak cannot be reset, so take up memory until it stands at its peak again. */
static baseline rise_to_peak(void) {
    uint64_t resident = resident_memory(), peak = peak_memory();
    uint64_t gap = peak > resident ? peak - resident : 0;
    void *ballast = memset(host_alloc(gap), 1, gap);
    return (baseline){ballast, resident_memory()};
}

static void assert_peak_within(baseline before, uint64_t extra) {
    /* A sanitizer's own memory would be counted too. */
    if (!IS_SANITIZED) assert_in_range(peak_memory(), 0, before.resident + extra);
    free(before.ballast);
}

TEST(explicit_ids_take_16_bytes_each) {
    const uint64_t slots = 3 << 20;
    sbk_settings settings = usual_settings(SBK_PHILOX, 1);
    uint64_t *list = host_alloc(slots * sizeof *list), cases = 1;
    for (uint64_t i = 0; i < slots; i++) list[i] = next_case(&cases);
    sbk_stream_ids ids = sbk_explicit_ids(slots, list);
    sbk_bank *bank = ready_bank(&settings, &ids);

    baseline before = rise_to_peak();
    assert_ok(save_file(bank, 1, "run.sbk"));
    assert_ok(restore_file(bank, "run.sbk", NULL));
    assert_peak_within(before, ALLOWANCE + 16 * slots);
    free(list);
    api->destroy(bank);
}

static sbk_status restore_counting(sbk_bank *bank, counting_checkpoint a, counting_checkpoint b) {
    sbk_source sources[] = {sbk_from_callback(read_counting, &a, a.size),
                            sbk_from_callback(read_counting, &b, b.size)};
    sbk_restore_options options = sbk_restore_from(sources, 2);
    return api->restore(bank, &options, NULL, NULL, &test_error);
}

/* A restore ticks off 2^26 streams at a time, and this bank is a little larger. */
TEST(strided_ids_take_nothing) {
    const uint64_t first = 5, slots = (1 << 26) + 1000, cut = slots - 400;
    sbk_settings settings = usual_settings(SBK_PHILOX, slots);
    settings.first_stream = first;
    sbk_bank *bank = ready_bank(&settings, NULL);
    counting_checkpoint low = make_counting(&settings, 0, cut);

    baseline before = rise_to_peak();
    assert_refused(restore_counting(bank, low, make_counting(&settings, cut + 1, 999)),
                   SBK_ERROR_MISMATCH, "stream id 67109464 is missing");
    assert_refused(restore_counting(bank, low, make_counting(&settings, cut - 1, 999)),
                   SBK_ERROR_MISMATCH, "stream id 67109463 is doubled");
    assert_ok(restore_counting(bank, low, make_counting(&settings, cut, 999)));
    counting_checkpoint whole = make_counting(&settings, first, slots);
    sbk_sink sink = sbk_to_callback(compare_counting, &whole);
    assert_ok(api->save(bank, 0, &sink, NULL, &test_error));
    assert_int_equal(whole.written, whole.size);
    assert_int_equal(whole.wrong_pieces, 0);
    assert_peak_within(before, ALLOWANCE);
    api->destroy(bank);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    /* A GPU's driver takes memory for the kernels when they first run. */
    sbk_settings settings = usual_settings(SBK_PHILOX, 1);
    free(saved_after(&settings, NULL, 1, 0).bytes);
    const struct CMUnitTest tests[] = {
        test_in_folder(explicit_ids_take_16_bytes_each),
        cmocka_unit_test(strided_ids_take_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
