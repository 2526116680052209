/* Prints how the time and host memory of init, save and restore grow with the bank. Not a test.
 *   scaling cpu|cuda         2^24 XORWOW slots and ten times as many, through a file in /tmp
 *   scaling cpu|cuda ids     the same with 2^21 shuffled explicit ids
 *   scaling cpu|cuda huge    more than 2^32 Philox slots (32 GiB), through callbacks */
#include "tests/checkpoint/helpers.h"

#include <fcntl.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

typedef struct stopwatch {
    double seconds;
    uint64_t memory;
} stopwatch;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static stopwatch start(void) { return (stopwatch){.memory = resident_memory(), .seconds = now()}; }

/* The process's peak cannot be reset, so the memory is an upper bound. */
static void report(stopwatch from, const char *action, sbk_bank *bank) {
    uint64_t slots = bank_info(bank).slots; /* this also waits for the GPU */
    double seconds = now() - from.seconds;
    printf("%s,%llu,%.2f,%.3f,%.1f\n", action, (unsigned long long)slots, 1e3 * seconds,
           1e9 * seconds / (double)slots, ((double)peak_memory() - (double)from.memory) / MEBIBYTE);
    fflush(stdout);
}

/* What a simulator would do by hand: one copy to the host, a write and an fsync. */
static void copy_and_write(sbk_bank *bank) {
    sbk_view view;
    assert_ok(api->view(bank, SBK_VIEW_LAYOUT, SBK_ONLY(SBK_XORWOW), &view, &test_error));
    size_t bytes = 24 * view.slots;
    char *host = memset(host_alloc(bytes), 1, bytes);
    stopwatch watch = start();
    device_copy(test_device, host, view.states, bytes);
    int file = open("plain", O_WRONLY | O_CREAT, 0600);
    assert_int_equal(write(file, host, bytes), bytes);
    assert_int_equal(fsync(file) | close(file), 0);
    printf("copy_and_write,%llu,%.2f,,\n", (unsigned long long)view.slots,
           1e3 * (now() - watch.seconds));
    free(host);
}

static void measure(uint64_t slots, bool is_explicit) {
    sbk_settings settings = usual_settings(is_explicit ? SBK_PHILOX : SBK_XORWOW, slots);
    sbk_stream_ids ids = sbk_strided_ids(slots, 0, 1);
    uint64_t *list = NULL, *on_device = NULL, cases = 1;
    if (is_explicit) {
        list = host_alloc(slots * sizeof *list);
        for (uint64_t i = 0; i < slots; i++) list[i] = next_case(&cases);
        on_device = device_clone(test_device, list, slots * sizeof *list);
        ids = sbk_explicit_ids(slots, on_device);
    }
    sbk_bank *bank = create_bank(&settings, &ids);
    stopwatch watch = start();
    assert_ok(api->init(bank, NULL, &ids, NULL, &test_error));
    report(watch, "init", bank);
    watch = start();
    assert_ok(save_file(bank, 1, "run.sbk"));
    report(watch, "save", bank);
    watch = start();
    assert_ok(restore_file(bank, "run.sbk", NULL));
    report(watch, "restore", bank);
    assert_int_equal(unlink("run.sbk"), 0);
    free(list), device_free(test_device, on_device);
    api->destroy(bank);
}

static void measure_huge(void) {
    const uint64_t slots = (UINT64_C(1) << 32) + 1000;
    sbk_settings settings = usual_settings(SBK_PHILOX, slots);
    sbk_bank *bank = create_bank(&settings, NULL);
    counting_checkpoint counting = make_counting(&settings, 0, slots);
    sbk_source source = sbk_from_callback(read_counting, &counting, counting.size);
    sbk_restore_options options = sbk_restore_from(&source, 1);
    stopwatch watch = start();
    assert_ok(api->restore(bank, &options, NULL, NULL, &test_error));
    report(watch, "restore", bank);

    uint64_t last = slots - 1, record[2];
    assert_ok(api->gather(bank, &last, 1, record, SBK_MOVE_HOST, NULL, &test_error));
    assert_true(record[0] == last && record[1] == last);
    sbk_sink sink = sbk_to_callback(compare_counting, &counting);
    watch = start();
    assert_ok(api->save(bank, 0, &sink, NULL, &test_error));
    report(watch, "save", bank);
    assert_true(counting.written == counting.size && counting.wrong_pieces == 0);
    api->destroy(bank);
}

static void measure_growth(void **argument) {
    const char *kind = *argument;
    sbk_settings small = usual_settings(SBK_XORWOW, 1 << 16);
    free(saved_after(&small, NULL, 1, 0).bytes); /* loads a GPU's kernels */
    printf("action,slots,ms,ns_per_slot,extra_host_mib\n");
    if (strcmp(kind, "huge") == 0) {
        measure_huge();
        return;
    }
    bool is_explicit = strcmp(kind, "ids") == 0;
    uint64_t slots = is_explicit ? 1 << 21 : 1 << 24;
    measure(slots, is_explicit);
    measure(10 * slots, is_explicit);
    if (is_explicit) return;
    small.streams = slots;
    sbk_bank *bank = ready_bank(&small, NULL);
    copy_and_write(bank);
    api->destroy(bank);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest run[] = {cmocka_unit_test_prestate_setup_teardown(
        measure_growth, enter_new_folder, remove_folder, argc > 2 ? argv[2] : "")};
    return cmocka_run_group_tests(run, NULL, NULL);
}
