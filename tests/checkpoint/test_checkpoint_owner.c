/* The ranks of a job save to one path. */
#define _GNU_SOURCE

#include "tests/checkpoint/step_files.h"

#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define CURE "put the rank in the file's name"

static bool stops_before_rename;

__attribute__((visibility("default"))) int stop_and_rename(int, const char *, int,
                                                           const char *) __asm__("renameat");
int stop_and_rename(int from_folder, const char *from, int to_folder, const char *to) {
    if (stops_before_rename) raise(SIGSTOP);
    return (int)syscall(SYS_renameat2, from_folder, from, to_folder, to, 0);
}

static sbk_status save_with(sbk_settings settings, const sbk_stream_ids *ids, const char *path) {
    sbk_bank *bank = ready_bank(&settings, ids);
    sbk_status status = save_file(bank, 0, path);
    api->destroy(bank);
    return status;
}

static sbk_settings share(uint32_t rank, uint32_t ranks) {
    sbk_settings settings = usual_settings(SBK_PHILOX, 120);
    settings.rank = rank, settings.ranks = ranks;
    return settings;
}

static sbk_status save_share(uint32_t rank, uint32_t ranks, const char *path) {
    return save_with(share(rank, ranks), NULL, path);
}

static uint64_t first_id_in(const char *path) {
    sbk_source source = sbk_from_file(path);
    sbk_checkpoint_info info = sbk_default_checkpoint_info();
    assert_ok(api->inspect(&source, 1, &info, NULL, &test_error));
    return info.first_id;
}

static pid_t start_child(void) {
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) prctl(PR_SET_PDEATHSIG, SIGKILL);
    return child;
}

/* Returns a child that has written and checked all, and has only to rename its file. */
static pid_t nearly_save(uint32_t rank, uint32_t ranks, const char *path) {
    pid_t child = start_child();
    stops_before_rename = child == 0;
    if (child == 0) _exit((int)save_share(rank, ranks, path));
    int outcome = 0;
    assert_int_equal(waitpid(child, &outcome, WUNTRACED), child);
    assert_true(WIFSTOPPED(outcome));
    return child;
}

static int status_of(pid_t child) {
    int outcome = 0;
    assert_int_equal(kill(child, SIGCONT), 0);
    assert_int_equal(waitpid(child, &outcome, 0), child);
    assert_true(WIFEXITED(outcome));
    return WEXITSTATUS(outcome);
}

TEST(rank_does_not_replace_the_file_of_another) {
    assert_ok(save_share(1, 3, "run.sbk"));
    assert_refused(save_share(2, 3, "run.sbk"), SBK_ERROR_ARGUMENT, "run.sbk: rank 1 of 3 saves");
    assert_int_equal(first_id_in("run.sbk"), 40);
    assert_int_equal(files_in("."), 1);
    assert_ok(save_share(1, 3, "run.sbk"));
}

TEST(another_job_or_number_of_ranks_replaces_it) {
    assert_ok(save_share(1, 3, "run.sbk"));
    assert_ok(save_share(1, 4, "run.sbk"));
    assert_ok(save_share(0, 1, "run.sbk"));
    assert_ok(save_share(1, 2, "run.sbk"));
    assert_int_equal(first_id_in("run.sbk"), 60);
    sbk_settings other = share(0, 2);
    other.run = 1;
    assert_ok(save_with(other, NULL, "run.sbk"));
    assert_int_equal(first_id_in("run.sbk"), 0);
}

TEST(save_that_has_not_yet_reached_the_path_is_seen) {
    pid_t first = nearly_save(1, 3, "run.sbk");
    assert_refused(save_share(2, 3, "run.sbk"), SBK_ERROR_ARGUMENT, CURE);
    assert_refused(save_share(0, 3, "run.sbk"), SBK_ERROR_ARGUMENT, CURE);
    assert_int_equal(status_of(first), SBK_OK);
    assert_int_equal(first_id_in("run.sbk"), 40);
    assert_int_equal(files_in("."), 1);
}

TEST(of_ranks_that_save_at_once_at_most_one_succeeds) {
    enum { RANKS = 6 };
    for (int round = 0; round < 20; round++) {
        if (round % 2) assert_ok(save_share(0, 1, "run.sbk"));
        int gate[2], successes = 0;
        pid_t children[RANKS];
        assert_int_equal(pipe(gate), 0);
        for (uint32_t rank = 0; rank < RANKS; rank++) {
            if ((children[rank] = start_child()) != 0) continue;
            close(gate[1]);
            _exit(read(gate[0], &(char){0}, 1) != 0 ? 99 : (int)save_share(rank, RANKS, "run.sbk"));
        }
        close(gate[0]), close(gate[1]);
        for (uint32_t rank = 0; rank < RANKS; rank++) {
            int status = status_of(children[rank]);
            if (status != SBK_OK) assert_int_equal(status, SBK_ERROR_ARGUMENT);
            successes += status == SBK_OK;
        }
        assert_in_range(successes, 0, 1);
        (void)unlink("run.sbk");
    }
}

TEST(long_names_that_differ_only_at_the_end_are_different_paths) {
    char names[2][240];
    for (int rank = 0; rank < 2; rank++) snprintf(names[rank], sizeof *names, "%0230d", rank);
    pid_t first = nearly_save(0, 2, names[0]), second = nearly_save(1, 2, names[1]);
    assert_ok(save_share(1, 2, names[1]));
    assert_int_equal(status_of(first), SBK_OK);
    assert_int_equal(status_of(second), SBK_OK);
}

static sbk_status save_own_ids(const char *rank, const char *ranks, uint64_t first_id) {
    assert_int_equal(setenv("PMI_RANK", rank, 1) | setenv("PMI_SIZE", ranks, 1), 0);
    sbk_stream_ids ids = sbk_strided_ids(10, first_id, 1);
    sbk_status status = save_with(share(0, 1), &ids, "run.sbk");
    assert_int_equal(unsetenv("PMI_RANK") | unsetenv("PMI_SIZE"), 0);
    return status;
}

TEST(bank_with_ids_of_its_own_has_the_launchers_rank) {
    assert_ok(save_own_ids("1", "2", 10));
    assert_refused(save_own_ids("0", "2", 0), SBK_ERROR_ARGUMENT, CURE);
    assert_ok(save_own_ids("1", "2", 20));
    assert_ok(save_own_ids("1", "4", 30));
    assert_int_equal(first_id_in("run.sbk"), 30);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        test_in_folder(rank_does_not_replace_the_file_of_another),
        test_in_folder(another_job_or_number_of_ranks_replaces_it),
        test_in_folder(save_that_has_not_yet_reached_the_path_is_seen),
        test_in_folder(of_ranks_that_save_at_once_at_most_one_succeeds),
        test_in_folder(long_names_that_differ_only_at_the_end_are_different_paths),
        test_in_folder(bank_with_ids_of_its_own_has_the_launchers_rank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
