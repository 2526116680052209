/* The plugin's size logic, built as a later release would build it: each of the structs below has
 * gained a field since the caller was compiled. tests/abi holds the whole plugin to 1.0's sizes. */
#include "plugin/sized_struct.h"
#include "tests/support/support.h"

#include <string.h>

#define GROWN(type)                                                                                \
    struct {                                                                                       \
        type released;                                                                             \
        double appended;                                                                           \
    }

enum { OLD_BYTES = 48 };

/* Bytes that are not zero follow an older caller's struct. */
typedef union old_struct {
    sbk_sink sink;
    unsigned char bytes[256];
} old_struct;

static old_struct old_sink(void) {
    old_struct old;
    memset(&old, UNWRITTEN, sizeof old);
    sbk_sink sink = sbk_to_memory(NULL, 77);
    sink.size = OLD_BYTES;
    memcpy(&old, &sink, OLD_BYTES);
    return old;
}

static void an_appended_field_reads_as_zero_from_an_older_caller(void **state) {
    (void)state;
    old_struct old = old_sink();
    GROWN(sbk_sink) ours = {.appended = 1};
    assert_ok(SBK_TAKE(&ours, &old.sink, &test_error));
    assert_int_equal(ours.released.size, sizeof ours);
    assert_int_equal(ours.released.capacity, 77);
    assert_true(ours.appended == 0);
}

static void an_appended_field_is_read_from_a_caller_that_has_it(void **state) {
    (void)state;
    GROWN(sbk_sink) theirs = {sbk_to_memory(NULL, 77), 2.5}, ours;
    theirs.released.size = sizeof theirs;
    assert_ok(SBK_TAKE(&ours, &theirs.released, &test_error));
    assert_true(ours.appended == 2.5);
}

static void a_result_stops_at_the_end_of_an_older_callers_struct(void **state) {
    (void)state;
    old_struct old = old_sink();
    GROWN(sbk_sink) ours = {sbk_to_memory(NULL, 78), 2.5};
    assert_ok(SBK_CHECK_RESULT(&old.sink, &test_error));
    SBK_GIVE(&old.sink, &ours);
    assert_int_equal(old.sink.size, OLD_BYTES);
    assert_int_equal(old.sink.capacity, 78);
    for (size_t i = OLD_BYTES; i < sizeof old; i++) assert_int_equal(old.bytes[i], UNWRITTEN);
}

static void a_newer_callers_result_ends_in_zeros(void **state) {
    (void)state;
    GROWN(sbk_sink) theirs = {{.size = sizeof theirs}, 2.5};
    sbk_sink ours = sbk_to_memory(NULL, 78);
    SBK_GIVE(&theirs.released, &ours);
    assert_int_equal(theirs.released.size, sizeof theirs);
    assert_int_equal(theirs.released.capacity, 78);
    assert_true(theirs.appended == 0);
}

static void a_struct_shorter_than_in_any_release_is_refused(void **state) {
    (void)state;
    old_struct old = old_sink();
    GROWN(sbk_sink) ours;
    old.sink.size--;
    assert_refused(SBK_TAKE(&ours, &old.sink, &test_error), SBK_ERROR_ARGUMENT, "size 47");
    assert_refused(SBK_CHECK_RESULT(&old.sink, &test_error), SBK_ERROR_ARGUMENT, "size 47");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_appended_field_reads_as_zero_from_an_older_caller),
        cmocka_unit_test(an_appended_field_is_read_from_a_caller_that_has_it),
        cmocka_unit_test(a_result_stops_at_the_end_of_an_older_callers_struct),
        cmocka_unit_test(a_newer_callers_result_ends_in_zeros),
        cmocka_unit_test(a_struct_shorter_than_in_any_release_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
