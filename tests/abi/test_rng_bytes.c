/* An sbk_rng that one release wrote to a file goes on in every later one. */
#include "tests/support/support.h"

uint64_t steps_frozen(void *bytes, uint32_t generator, uint64_t step);
uint64_t steps_today(void *bytes, uint32_t generator, uint64_t step);

static void an_rng_has_the_bytes_that_release_1_0_gives_it(void **state) {
    (void)state;
    FOR_EACH_IN(generator, SBK_RNG_GENERATORS) {
        uint8_t frozen[56] = {0}, today[56] = {0};
        for (uint64_t step = 0; step < 100; step++) {
            assert_int_equal(steps_today(today, generator, step),
                             steps_frozen(frozen, generator, step));
            assert_memory_equal(today, frozen, sizeof frozen);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_rng_has_the_bytes_that_release_1_0_gives_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
