/* A profiler's or a batch system's signals interrupt system calls, on network file systems even
 * those that never wait on a local disk. */
#define _GNU_SOURCE

#include "tests/checkpoint/step_files.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static long calls_until_signal = -1;

/* All of these take at most five integers or pointers, which are passed alike. */
#define INTERRUPTIBLE(name)                                                                        \
    __attribute__((visibility("default"))) long interruptible_##name(long, long, long, long,       \
                                                                     long) __asm__(#name);         \
    long interruptible_##name(long a, long b, long c, long d, long e) {                            \
        if (calls_until_signal >= 0 && calls_until_signal-- == 0) return errno = EINTR, -1;        \
        long (*real)(long, long, long, long, long);                                                \
        *(void **)&real = dlsym(RTLD_NEXT, #name);                                                 \
        return real(a, b, c, d, e);                                                                \
    }

INTERRUPTIBLE(open64)
INTERRUPTIBLE(openat64)
INTERRUPTIBLE(stat64)
INTERRUPTIBLE(fstat64)
INTERRUPTIBLE(fstatat64)
INTERRUPTIBLE(faccessat)
INTERRUPTIBLE(readlinkat)
INTERRUPTIBLE(symlinkat)
INTERRUPTIBLE(getrandom)
INTERRUPTIBLE(getxattr)
INTERRUPTIBLE(fchown)
INTERRUPTIBLE(fchmod)
INTERRUPTIBLE(write)
INTERRUPTIBLE(pread64)
INTERRUPTIBLE(fsync)
INTERRUPTIBLE(renameat)
INTERRUPTIBLE(unlinkat)

TEST(save_and_restore_survive_a_signal_in_any_system_call) {
    assert_ok(save_step(0, "real.sbk"));
    assert_int_equal(symlink("real.sbk", "run.sbk") | chmod("real.sbk", 0666), 0);
    long call = 0;
    for (bool was_interrupted = true; was_interrupted; call++) {
        calls_until_signal = call;
        sbk_status status = save_step((uint64_t)call, "run.sbk");
        if (status == SBK_OK) status = restore_file(step_bank, "run.sbk", NULL);
        was_interrupted = calls_until_signal < 0;
        calls_until_signal = -1;

        assert_ok(status);
        assert_int_equal(step_in("real.sbk"), call);
        assert_int_equal(files_in("."), 2);
        struct stat file;
        assert_int_equal(stat("real.sbk", &file), 0);
        assert_int_equal(file.st_mode & 0777, 0666);
    }
    assert_true(call > 15);
}

static int error_at_close;

__attribute__((visibility("default"))) int close_and_fail(int file) __asm__("close");
int close_and_fail(int file) {
    bool was_written = (fcntl(file, F_GETFL) & O_ACCMODE) == O_WRONLY;
    int result = (int)syscall(SYS_close, file);
    return was_written && error_at_close ? (errno = error_at_close, -1) : result;
}

static sbk_status save_with_error_at_close(uint64_t step, int code) {
    error_at_close = code;
    sbk_status status = save_step(step, "run.sbk");
    error_at_close = 0;
    return status;
}

TEST(error_at_close_keeps_the_old_file_unless_it_is_a_signal) {
    assert_ok(save_with_error_at_close(1, EINTR));
    assert_refused(save_with_error_at_close(2, EDQUOT), SBK_ERROR_IO, "run.sbk: cannot write");
    assert_int_equal(test_error.native_code, EDQUOT);
    assert_int_equal(step_in("run.sbk"), 1);
    assert_int_equal(files_in("."), 1);
}

static void do_nothing(int signal_number) { (void)signal_number; }

static void pester(pid_t reader) {
    for (int i = 0; i < 10; i++) {
        nanosleep(&(struct timespec){0, 2000000}, NULL);
        kill(reader, SIGUSR1);
    }
}

/* The reader of a pipe waits in open, inside a line, and between CR and LF. */
TEST(settings_are_read_through_signals) {
    struct sigaction without_restart = {.sa_handler = do_nothing};
    assert_int_equal(sigaction(SIGUSR1, &without_restart, NULL) | mkfifo("run.ini", 0600), 0);
    pid_t reader = getpid(), writer = fork();
    assert_true(writer >= 0);
    if (writer == 0) {
        const char *const pieces[] = {"[rng]\r", "\nseed = 20", "26\r\n"};
        alarm(20);
        pester(reader);
        int file = open("run.ini", O_WRONLY);
        for (size_t i = 0; i < COUNT_OF(pieces); i++) {
            pester(reader);
            if (write(file, pieces[i], strlen(pieces[i])) < 0) _exit(EXIT_FAILURE);
        }
        _exit(EXIT_SUCCESS);
    }
    sbk_settings_source source = {.size = sizeof source, .path = "run.ini"};
    sbk_settings settings = sbk_default_settings();
    sbk_status status = api->read_settings(&source, &settings, &test_error);
    kill(writer, SIGKILL);
    assert_int_equal(TEMP_FAILURE_RETRY(waitpid(writer, NULL, 0)), writer);
    assert_ok(status);
    assert_int_equal(settings.seed, 2026);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    make_step_bank();
    const struct CMUnitTest tests[] = {
        test_in_folder(save_and_restore_survive_a_signal_in_any_system_call),
        test_in_folder(error_at_close_keeps_the_old_file_unless_it_is_a_signal),
        test_in_folder(settings_are_read_through_signals),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    api->destroy(step_bank);
    return failures;
}
