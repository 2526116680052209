/* Several machines and users save to one path. Children of fork play their parts, on a file system
 * that grants every lock, as one with locks local to each node does. */
#define _GNU_SOURCE

#include "tests/checkpoint/step_files.h"

#include <fcntl.h>
#include <glob.h>
#include <grp.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <time.h>
#include <unistd.h>

#define STANDS_IN_FOR(name) __asm__(name) __attribute__((visibility("default")))

int grant_lock(int file, int operation) STANDS_IN_FOR("flock");
ssize_t write_or_stop(int file, const void *data, size_t bytes) STANDS_IN_FOR("write");
int open_on_machine(const char *path, int flags, mode_t mode) STANDS_IN_FOR("open64");

static int writes_until_stop = -1;
static bool is_elsewhere;

int grant_lock(int file, int operation) {
    (void)file, (void)operation;
    return 0;
}

ssize_t write_or_stop(int file, const void *data, size_t bytes) {
    if (writes_until_stop >= 0 && writes_until_stop-- == 0) raise(SIGSTOP);
    return syscall(SYS_write, file, data, bytes);
}

int open_on_machine(const char *path, int flags, mode_t mode) {
    if (is_elsewhere && strstr(path, "boot_id")) path = "/proc/sys/kernel/random/uuid";
    return (int)syscall(SYS_openat, AT_FDCWD, path, flags, mode);
}

enum { HERE, ELSEWHERE };
enum { SELF = 0, FIRST_USER = 60001, SECOND_USER = 60002, PROJECT = 60100, OTHERS = 60200 };

/* Returns a child that has stopped half-way through its save. Other users are in PROJECT. */
static pid_t half_save(uint64_t step, int machine, uid_t user) {
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        if (user != SELF && (setgroups(1, &(gid_t){PROJECT}) || setgid(user) || setuid(user)))
            _exit(EXIT_FAILURE);
        /* A failed test must leave no stopped child behind. */
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        is_elsewhere = machine == ELSEWHERE;
        writes_until_stop = 2;
        _exit(save_step(step, "run.sbk") == SBK_OK ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int outcome = 0;
    assert_int_equal(waitpid(child, &outcome, WUNTRACED), child);
    assert_true(WIFSTOPPED(outcome));
    return child;
}

static int end_with(pid_t child, int signal_number) {
    int outcome = -1;
    assert_int_equal(kill(child, signal_number), 0);
    assert_int_equal(waitpid(child, &outcome, 0), child);
    return outcome;
}

static void finish(pid_t child) { assert_int_equal(end_with(child, SIGCONT), 0); }
static void kill_save(pid_t child) { assert_true(WIFSIGNALED(end_with(child, SIGKILL))); }

/* Counts the partial files, and makes it look as if they were last written that long ago. */
static size_t partial_files(time_t minutes_old) {
    glob_t found = {0};
    (void)glob("*.sbk-partial", 0, NULL, &found);
    size_t count = found.gl_pathc;
    struct timespec then = {time(NULL) - 60 * minutes_old, 0}, times[] = {then, then};
    for (size_t i = 0; i < count; i++)
        assert_int_equal(utimensat(AT_FDCWD, found.gl_pathv[i], times, 0), 0);
    globfree(&found);
    return count;
}

TEST(overlapping_saves_each_put_their_own_whole_file_in_place) {
    for (int machine = HERE; machine <= ELSEWHERE; machine++) {
        pid_t first = half_save(1, machine, SELF), second = half_save(2, machine, SELF);
        finish(first);
        assert_int_equal(step_in("run.sbk"), 1);
        assert_ok(save_step(3, "run.sbk"));
        assert_int_equal(step_in("run.sbk"), 3);
        assert_int_equal(partial_files(0), 1);
        finish(second);
        assert_int_equal(step_in("run.sbk"), 2);
        assert_int_equal(files_in("."), 1);
    }
}

TEST(next_save_on_the_machine_removes_what_a_killed_one_left) {
    pid_t live = half_save(1, HERE, SELF);
    for (int i = 0; i < 3; i++) kill_save(half_save(2, HERE, SELF));
    assert_int_equal(partial_files(0), 2);
    assert_ok(save_step(3, "run.sbk"));
    assert_int_equal(partial_files(0), 1);
    kill_save(live);
    assert_ok(save_step(4, "run.sbk"));
    assert_int_equal(files_in("."), 1);
}

TEST(save_that_is_killed_after_an_overlapping_one_has_ended_is_cleared_away_too) {
    for (int survivor = 0; survivor < 2; survivor++) {
        pid_t first = half_save(1, HERE, SELF), second = half_save(2, HERE, SELF);
        finish(survivor ? second : first);
        kill_save(survivor ? first : second);
        assert_ok(save_step(3, "run.sbk"));
        assert_int_equal(files_in("."), 1);
    }
}

TEST(file_from_another_machine_is_removed_after_an_hour) {
    kill_save(half_save(1, ELSEWHERE, SELF));
    assert_int_equal(partial_files(55), 1);
    assert_ok(save_step(2, "run.sbk"));
    assert_int_equal(partial_files(65), 1);
    assert_ok(save_step(3, "run.sbk"));
    assert_int_equal(files_in("."), 1);
}

TEST(suspended_save_that_was_taken_for_dead_starts_again) {
    pid_t suspended = half_save(1, ELSEWHERE, SELF);
    assert_int_equal(partial_files(65), 1);
    assert_ok(save_step(2, "run.sbk"));
    assert_int_equal(partial_files(0), 0);
    finish(suspended);
    assert_int_equal(step_in("run.sbk"), 1);
    assert_int_equal(files_in("."), 1);
}

TEST(files_that_only_look_like_partial_ones_are_kept) {
    const char *const names[] = {"run.sbk.sbk-partial", "run.sbk.2.sbk-partial",
                                 "run.sbk.backup.sbk-partial", "other.sbk.sbk-partial"};
    kill_save(half_save(1, HERE, SELF));
    for (size_t i = 0; i < COUNT_OF(names); i++) assert_ok(save_step(1, names[i]));
    assert_int_equal(partial_files(65), 5);
    assert_ok(save_step(2, "run.sbk"));
    assert_int_equal(partial_files(0), 4);
    for (size_t i = 0; i < COUNT_OF(names); i++) assert_int_equal(step_in(names[i]), 1);
}

static void assert_access(uid_t owner, gid_t group, mode_t mode) {
    struct stat status;
    assert_int_equal(stat("run.sbk", &status), 0);
    assert_int_equal(status.st_uid, owner);
    assert_int_equal(status.st_gid, group);
    assert_int_equal(status.st_mode & 0777, mode);
}

static void share_folder(gid_t group, mode_t mode) {
    assert_ok(save_step(0, "run.sbk"));
    assert_int_equal(chown("run.sbk", FIRST_USER, group) | chmod("run.sbk", mode), 0);
    assert_int_equal(chmod(".", 0777), 0);
}

TEST(replaced_file_keeps_its_group_and_for_root_its_owner) {
    share_folder(PROJECT, 0660);
    assert_ok(save_step(1, "run.sbk"));
    assert_access(FIRST_USER, PROJECT, 0660);
    finish(half_save(2, HERE, SECOND_USER));
    assert_access(SECOND_USER, PROJECT, 0660);
    finish(half_save(3, HERE, FIRST_USER));
    assert_int_equal(step_in("run.sbk"), 3);
}

TEST(group_that_cannot_be_kept_passes_no_rights_to_another) {
    share_folder(OTHERS, 0664);
    finish(half_save(1, HERE, FIRST_USER));
    assert_access(FIRST_USER, FIRST_USER, 0644);
}

TEST(replaced_file_keeps_its_access_control_list) {
    /* Linux's form of "u::rw,u:SECOND_USER:rw,g::-,m::rw,o::-": a version, then tag, rights, id. */
    const uint32_t list[] = {2,          0x60001, UINT32_MAX, 0x60002, SECOND_USER, 0x00004,
                             UINT32_MAX, 0x60010, UINT32_MAX, 0x00020, UINT32_MAX};
    uint32_t kept[COUNT_OF(list)];
    share_folder(PROJECT, 0600);
    assert_int_equal(setxattr("run.sbk", "system.posix_acl_access", list, sizeof list, 0), 0);
    finish(half_save(1, HERE, FIRST_USER));
    assert_int_equal(getxattr("run.sbk", "system.posix_acl_access", kept, sizeof kept),
                     sizeof kept);
    assert_memory_equal(kept, list, sizeof list);
}

TEST(killed_save_of_a_colleague_does_not_block_the_path) {
    /* In a sticky folder the colleague's files cannot even be removed. */
    for (mode_t sticky = 0; sticky <= S_ISVTX; sticky += S_ISVTX) {
        assert_int_equal(chmod(".", 0777 | sticky), 0);
        mode_t before = umask(077);
        kill_save(half_save(1, HERE, FIRST_USER));
        umask(before);
        finish(half_save(2, HERE, SECOND_USER));
        assert_int_equal(step_in("run.sbk"), 2);
        assert_int_equal(partial_files(0), sticky != 0);
        assert_int_equal(unlink("run.sbk"), 0);
    }
}

/* With the argument `users` after the back end, the tests that need root to act as others. */
int main(int argc, char **argv) {
    const struct CMUnitTest machines[] = {
        test_in_folder(overlapping_saves_each_put_their_own_whole_file_in_place),
        test_in_folder(next_save_on_the_machine_removes_what_a_killed_one_left),
        test_in_folder(save_that_is_killed_after_an_overlapping_one_has_ended_is_cleared_away_too),
        test_in_folder(file_from_another_machine_is_removed_after_an_hour),
        test_in_folder(suspended_save_that_was_taken_for_dead_starts_again),
        test_in_folder(files_that_only_look_like_partial_ones_are_kept),
    };
    const struct CMUnitTest users[] = {
        test_in_folder(replaced_file_keeps_its_group_and_for_root_its_owner),
        test_in_folder(group_that_cannot_be_kept_passes_no_rights_to_another),
        test_in_folder(replaced_file_keeps_its_access_control_list),
        test_in_folder(killed_save_of_a_colleague_does_not_block_the_path),
    };
    bool as_users = argc > 2;
    if (as_users && geteuid() != 0) {
        puts("needs root, to act as several users");
        return TEST_SKIPPED;
    }
    start_tests(argc, argv);
    make_step_bank();
    int failures = as_users ? cmocka_run_group_tests(users, NULL, NULL)
                            : cmocka_run_group_tests(machines, NULL, NULL);
    api->destroy(step_bank);
    return failures;
}
