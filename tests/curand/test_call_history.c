/* The calls that the stand-in keeps, so that NVIDIA's library can repeat them. */
#include "host/curand/history.h"
#include "tests/support/support.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

typedef struct script {
    run calls[5000];
    size_t count, visited;
} script;

static status check_call(output_kind output, uint64_t count, void *context) {
    script *s = context;
    assert_true(s->visited < s->count);
    assert_int_equal(output, s->calls[s->visited].output);
    assert_int_equal(count, s->calls[s->visited++].count);
    return SUCCESS;
}

/* Neighbours differ in output. Stretches of loops, of any period, lie between other calls. */
static void write_script(script *s, uint64_t *cases) {
    size_t period = 0;
    *s = (script){.count = 1 + next_case(cases) % COUNT_OF(s->calls)};
    for (size_t i = 0; i < s->count; i++) {
        if (next_case(cases) % 100 == 0) period = 2 * (next_case(cases) % 40);
        const run fresh = {.count = 1 + next_case(cases) % 2, .output = i % 2 ? NORMAL : WORDS};
        s->calls[i] = period != 0 && period <= i ? s->calls[i - period] : fresh;
    }
}

TEST(it_gives_back_the_calls_that_were_made) {
    static script s;
    history h = {0};
    uint64_t cases = 1;
    for (int i = 0; i < 200; i++) {
        write_script(&s, &cases);
        restart_history(&h, 0, 0, ORDER_DEFAULT);
        for (const run *r = s.calls; r != s.calls + s.count; r++) {
            for (uint64_t value = 0; value < r->count; value++) add_to_history(&h, r->output, 1);
        }
        assert_int_equal(walk_history(&h, check_call, &s), SUCCESS);
        assert_int_equal(s.visited, s.count);
    }
    free_history(&h);
}

TEST(timesteps_that_repeat_take_no_more_room) {
    history h = {0};
    add_to_history(&h, WORDS, 5);
    for (int step = 0; step < MOST_RUNS; step++) {
        add_to_history(&h, UNIFORM, 1000);
        add_to_history(&h, NORMAL, 3000);
        add_to_history(&h, UNIFORM_DOUBLE, 10);
    }
    assert_false(h.is_lost);
    assert_in_range(h.count, 1, 10);
    free_history(&h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gives_back_the_calls_that_were_made),
        cmocka_unit_test(timesteps_that_repeat_take_no_more_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
