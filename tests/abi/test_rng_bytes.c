/* An sbk_rng that one release wrote to a file goes on in every later one. */
#include "tests/support/support.h"

typedef uint64_t steps_fn(void *bytes, uint32_t generator, uint64_t step);
steps_fn steps_1_0, steps_1_1, steps_1_2, steps_today;

static void assert_same_bytes(steps_fn *steps_frozen, uint32_t generators) {
    FOR_EACH_IN(generator, generators) {
        uint8_t frozen[56] = {0}, today[56] = {0};
        for (uint64_t step = 0; step < 100; step++) {
            assert_int_equal(steps_today(today, generator, step),
                             steps_frozen(frozen, generator, step));
            assert_memory_equal(today, frozen, sizeof frozen);
        }
    }
}

static void an_rng_has_the_bytes_that_each_release_gives_it(void **state) {
    (void)state;
    assert_same_bytes(steps_1_0, SBK_RNG_GENERATORS);
    assert_same_bytes(steps_1_1, SBK_RNG_GENERATORS | SBK_ONLY(SBK_XOSHIRO128));
    assert_same_bytes(steps_1_2, SBK_RNG_GENERATORS | SBK_ONLY(SBK_XOSHIRO128));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_rng_has_the_bytes_that_each_release_gives_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
