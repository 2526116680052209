/* The API leaves its caller's floating-point modes and flags alone, and is deaf to them. */
#define _GNU_SOURCE
#include "tests/faults/whole_job.h"

#include <fenv.h>

/* fenv.h lacks flush-to-zero, and x86's flag and trap for subnormal operands. */
#ifdef __x86_64__
#include <xmmintrin.h>
static uint64_t other_bits(void) { return _mm_getcsr() & ~(unsigned)_MM_EXCEPT_INEXACT; }
static void flush_to_zero(void) { _mm_setcsr(_mm_getcsr() | _MM_FLUSH_ZERO_ON | 0x40); }
static void trap_subnormals(void) { _mm_setcsr(_mm_getcsr() & ~(unsigned)_MM_MASK_DENORM); }
#else
static uint64_t modes(void) {
    uint64_t fpcr;
    __asm__ volatile("mrs %0, fpcr" : "=r"(fpcr));
    return fpcr;
}
static uint64_t other_bits(void) {
    uint64_t fpsr;
    __asm__ volatile("mrs %0, fpsr" : "=r"(fpsr));
    return modes() << 32 | (fpsr & ~(uint64_t)FE_INEXACT);
}
static void flush_to_zero(void) { __asm__ volatile("msr fpcr, %0" : : "r"(modes() | 1U << 24)); }
static void trap_subnormals(void) { __asm__ volatile("msr fpcr, %0" : : "r"(modes() | 1U << 15)); }
#endif

#define ALL_BUT_INEXACT (FE_ALL_EXCEPT & ~FE_INEXACT)

static struct {
    int flags, traps, rounding;
    uint64_t other;
} expected;

static bool is_as_expected(void) {
    return fetestexcept(ALL_BUT_INEXACT) == expected.flags && fegetexcept() == expected.traps &&
           fegetround() == expected.rounding && other_bits() == expected.other;
}

static uint64_t run_after(void (*set_up)(void)) {
    whole_job job = {.threads = 3, .is_well = is_as_expected};
    start_whole_job(&job);
    fesetenv(FE_DFL_ENV);
    if (set_up) set_up();
    expected.flags = fetestexcept(ALL_BUT_INEXACT), expected.traps = fegetexcept();
    expected.rounding = fegetround(), expected.other = other_bits();
    run_whole_job(&job);
    fesetenv(FE_DFL_ENV);
    finish_whole_job(&job);
    return job.hash;
}

static void no_call_raises_a_flag(void **state) {
    (void)state;
    run_after(NULL);
}

static void raise_some_flags(void) { feraiseexcept(FE_DIVBYZERO | FE_OVERFLOW); }

static void no_call_clears_a_flag(void **state) {
    (void)state;
    run_after(raise_some_flags);
}

static void set_every_trap(void) {
    feenableexcept(FE_ALL_EXCEPT);
    trap_subnormals();
}

static void no_call_trips_a_trap(void **state) {
    (void)state;
    run_after(set_every_trap);
}

static void round_up_and_flush(void) {
    fesetround(FE_UPWARD);
    flush_to_zero();
}

static void values_ignore_the_rounding_mode_and_flush_to_zero(void **state) {
    (void)state;
    assert_int_equal(run_after(round_up_and_flush), run_after(NULL));
}

static int32_t save_again_and_round_down(void *bank, const void *data, uint64_t bytes) {
    (void)data, (void)bytes;
    char saved[4096];
    sbk_sink sink = sbk_to_memory(saved, sizeof saved);
    sbk_status status = api->save(bank, 0, &sink, NULL, &test_error);
    return status | fesetround(FE_DOWNWARD) | feraiseexcept(FE_INVALID);
}

static void what_a_callback_changes_stays_changed(void **state) {
    (void)state;
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 2);
    sbk_bank *bank = ready_bank(&settings, NULL), *other = ready_bank(&settings, NULL);
    sbk_sink sink = sbk_to_callback(save_again_and_round_down, other);
    fesetenv(FE_DFL_ENV);
    assert_ok(api->save(bank, 0, &sink, NULL, &test_error));
    int rounding = fegetround(), flags = fetestexcept(ALL_BUT_INEXACT);
    fesetenv(FE_DFL_ENV);
    assert_int_equal(rounding, FE_DOWNWARD);
    assert_int_equal(flags, FE_INVALID);
    api->destroy(bank);
    api->destroy(other);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_call_raises_a_flag),
        cmocka_unit_test(no_call_clears_a_flag),
        cmocka_unit_test(values_ignore_the_rounding_mode_and_flush_to_zero),
        cmocka_unit_test(what_a_callback_changes_stays_changed),
        cmocka_unit_test(no_call_trips_a_trap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
