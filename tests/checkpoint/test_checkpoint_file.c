/* A file is replaced whole or not at all. These run on the CPU, since a GPU does not survive fork.
 */
#include "tests/checkpoint/step_files.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define NOBODY 65534

static mode_t mode_of(const char *path) {
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    return status.st_mode;
}

/* Returns when the child is about to begin its first save. */
static pid_t start_saving(uint64_t step, uint64_t saves) {
    int ready[2];
    assert_int_equal(pipe(ready), 0);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        if (api->init(step_bank, NULL, NULL, NULL, NULL) != SBK_OK) _exit(EXIT_FAILURE);
        if (api->skip(step_bank, step, NULL, NULL) != SBK_OK) _exit(EXIT_FAILURE);
        close(ready[1]);
        while (saves-- != 0) {
            if (save_file(step_bank, step, "run.sbk") != SBK_OK) _exit(EXIT_FAILURE);
        }
        _exit(EXIT_SUCCESS);
    }
    close(ready[1]);
    char nothing;
    assert_int_equal(read(ready[0], &nothing, 1), 0);
    close(ready[0]);
    return child;
}

TEST(killed_saves_leave_the_old_checkpoint_or_the_new) {
    uint64_t cases = 1, last = 0, old = 0, half_written = 0;
    assert_ok(save_step(0, "run.sbk"));
    /* The delays follow the disk's speed, so that about half the kills come before the rename. */
    uint64_t most_nanoseconds = 2000000;
    for (uint64_t step = 1; step <= 200; step++) {
        pid_t child = start_saving(step, 100000);
        uint64_t delay = next_case(&cases) % most_nanoseconds;
        nanosleep(&(struct timespec){(time_t)(delay / 1000000000), (long)(delay % 1000000000)},
                  NULL);
        int outcome = 0;
        assert_int_equal(kill(child, SIGKILL), 0);
        assert_int_equal(waitpid(child, &outcome, 0), child);
        assert_true(WIFSIGNALED(outcome));

        uint64_t found = step_in("run.sbk");
        assert_true(found == last || found == step);
        old += found == last;
        most_nanoseconds = 1000 + most_nanoseconds * (found == last ? 11 : 9) / 10;
        last = found;
        assert_in_range(files_in("."), 1, 3);
        half_written += files_in(".") == 3;
    }
    print_message("%d old, %d new, %d with a partial file\n", (int)old, 200 - (int)old,
                  (int)half_written);
    assert_true(old > 0 && old < 200 && half_written > 0);
    assert_ok(save_step(201, "run.sbk"));
    assert_int_equal(files_in("."), 1);
}

TEST(saves_to_one_path_at_once_all_succeed) {
    assert_ok(save_step(0, "run.sbk"));
    pid_t children[4];
    for (uint64_t i = 0; i < 4; i++) children[i] = start_saving(i + 1, 8);
    for (int i = 0; i < 4; i++) {
        int outcome = -1;
        while (waitpid(children[i], &outcome, WNOHANG) == 0) assert_true(step_in("run.sbk") <= 4);
        assert_int_equal(outcome, 0);
    }
    assert_in_range(step_in("run.sbk"), 1, 4);
    assert_int_equal(files_in("."), 1);
}

static void assert_old_file_is_kept(sbk_status status, int code, const char *words) {
    assert_refused(status, SBK_ERROR_IO, words);
    assert_int_equal(test_error.native_code, code);
    assert_int_equal(step_in("run.sbk"), 1);
    assert_int_equal(files_in("."), 1);
}

static rlim_t swap_limit(int resource, rlim_t most) {
    struct rlimit limit;
    assert_int_equal(getrlimit(resource, &limit), 0);
    rlim_t before = limit.rlim_cur;
    limit.rlim_cur = most;
    assert_int_equal(setrlimit(resource, &limit), 0);
    return before;
}

TEST(full_disk_keeps_the_old_file) {
    assert_ok(save_step(1, "run.sbk"));
    uint64_t bytes = 0;
    assert_ok(api->checkpoint_bytes(step_bank, &bytes, NULL, &test_error));
    const rlim_t rooms[] = {0, 100, bytes / 2, bytes - 1};
    assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    for (size_t i = 0; i < COUNT_OF(rooms); i++) {
        rlim_t before = swap_limit(RLIMIT_FSIZE, rooms[i]);
        sbk_status status = save_step(2, "run.sbk");
        swap_limit(RLIMIT_FSIZE, before);
        assert_old_file_is_kept(status, EFBIG, "run.sbk: cannot write");
    }
}

/* Permissions do not bind root. */
static sbk_status save_as_user(mode_t folder_mode, mode_t file_mode) {
    bool is_root = geteuid() == 0;
    assert_int_equal(chmod("run.sbk", file_mode) | chmod(".", folder_mode), 0);
    if (is_root) assert_int_equal(seteuid(NOBODY), 0);
    sbk_status status = save_step(2, "run.sbk");
    if (is_root) assert_int_equal(seteuid(0), 0);
    assert_int_equal(chmod(".", 0700), 0);
    return status;
}

TEST(read_only_folder_or_file_keeps_the_old_file) {
    assert_ok(save_step(1, "run.sbk"));
    assert_old_file_is_kept(save_as_user(0555, 0666), EACCES, "run.sbk: cannot create");
    assert_old_file_is_kept(save_as_user(0777, 0444), EACCES, "run.sbk: cannot save");
    assert_ok(save_as_user(0777, 0666));
}

TEST(new_file_follows_the_umask_and_a_replaced_one_keeps_its_mode) {
    mode_t before = umask(027);
    assert_ok(save_step(1, "run.sbk"));
    assert_int_equal(mode_of("run.sbk"), S_IFREG | 0640);
    assert_int_equal(chmod("run.sbk", 0664), 0);
    assert_ok(save_step(2, "run.sbk"));
    assert_int_equal(mode_of("run.sbk"), S_IFREG | 0664);
    umask(before);
}

TEST(links_stay_and_their_target_is_replaced) {
    assert_int_equal(mkdir("scratch", 0700), 0);
    assert_int_equal(symlink("scratch/latest", "run.sbk") | symlink("real", "scratch/latest"), 0);
    for (uint64_t step = 1; step <= 2; step++) {
        assert_ok(save_step(step, "run.sbk"));
        assert_int_equal(step_in("scratch/real"), step);
        assert_true(S_ISLNK(mode_of("run.sbk")) && S_ISLNK(mode_of("scratch/latest")));
        assert_int_equal(files_in(".") + files_in("scratch"), 4);
    }
    /* A link in the marker's place is never written through. */
    assert_int_equal(symlink("scratch/real", "other.sbk.sbk-saving"), 0);
    assert_ok(save_step(3, "other.sbk"));
    assert_int_equal(step_in("scratch/real"), 2);
}

TEST(longest_name_is_saved) {
    char name[244] = {0};
    memset(name, 'n', sizeof name - 1);
    assert_ok(save_step(1, name));
    assert_int_equal(step_in(name), 1);
}

TEST(paths_that_are_no_regular_files_are_refused) {
    assert_int_equal(mkdir("folder", 0700) | mkfifo("pipe", 0600) | symlink("loop", "loop"), 0);
    char long_name[5000] = {0};
    memset(long_name, 'n', sizeof long_name - 1);
    const char *const cases[][2] = {
        {"folder", "Is a directory"},          {"folder/", "Is a directory"},
        {"pipe", "not a regular file"},        {"loop", "symbolic links"},
        {"absent/run.sbk", "No such file"},    {"pipe/run.sbk", "Not a directory"},
        {long_name, "File name too long"},     {long_name + 4700, "File name too long"},
        {"new\nline/run.sbk", "new?line/run"}, {"absent/", "No such file"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(save_step(1, cases[i][0]), SBK_ERROR_IO, cases[i][1]);
        assert_refused(restore_file(step_bank, cases[i][0], NULL), SBK_ERROR_IO, cases[i][1]);
    }
    assert_int_equal(files_in("."), 3);
    assert_true(S_ISFIFO(mode_of("pipe")));
}

TEST(thousands_of_files_need_one_descriptor) {
    enum { RANKS = 3000 };
    static char paths[RANKS][16];
    static sbk_source sources[RANKS];
    sbk_settings job = usual_settings(SBK_PHILOX, RANKS);
    for (uint32_t rank = 0; rank < RANKS; rank++) {
        sbk_stream_ids one = sbk_strided_ids(1, rank, RANKS);
        blob saved = saved_after(&job, &one, rank, 0);
        snprintf(paths[rank], sizeof *paths, "%u.sbk", rank);
        FILE *file = fopen(paths[rank], "wb");
        assert_non_null(file);
        assert_int_equal(fwrite(saved.bytes, 1, saved.size, file), saved.size);
        assert_int_equal(fclose(file), 0);
        free(saved.bytes);
        sources[rank] = sbk_from_file(paths[rank]);
    }
    sbk_bank *whole = create_bank(&job, NULL);
    sbk_restore_options options = sbk_restore_from(sources, RANKS);
    int lowest_free = dup(STDERR_FILENO);
    close(lowest_free);
    rlim_t before = swap_limit(RLIMIT_NOFILE, (rlim_t)lowest_free + 1);
    sbk_status status = api->restore(whole, &options, NULL, NULL, &test_error);
    swap_limit(RLIMIT_NOFILE, before);
    assert_ok(status);
    blob records = records_of(whole);
    for (size_t id = 0; id < RANKS; id++)
        assert_int_equal(get_number(records.bytes + 16 * id + 8, 8), id);
    free(records.bytes);
    api->destroy(whole);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    make_step_bank();
    const struct CMUnitTest tests[] = {
        test_in_folder(killed_saves_leave_the_old_checkpoint_or_the_new),
        test_in_folder(saves_to_one_path_at_once_all_succeed),
        test_in_folder(full_disk_keeps_the_old_file),
        test_in_folder(read_only_folder_or_file_keeps_the_old_file),
        test_in_folder(new_file_follows_the_umask_and_a_replaced_one_keeps_its_mode),
        test_in_folder(links_stay_and_their_target_is_replaced),
        test_in_folder(longest_name_is_saved),
        test_in_folder(paths_that_are_no_regular_files_are_refused),
        test_in_folder(thousands_of_files_need_one_descriptor),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    api->destroy(step_bank);
    return failures;
}
