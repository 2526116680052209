/* Draw and fill give the known answers. The argument is cuda, or a CPU path to force. */
#include "tests/numbers/answer_file.h"

#include <stdlib.h>

#define ARRAY_ANSWERS 96

static uint64_t pattern_at(const void *array, uint32_t type, size_t i) {
    return type_bytes(type) == 4 ? ((const uint32_t *)array)[i] : ((const uint64_t *)array)[i];
}

static size_t values_in_a_turn(const answer_case *c) {
    size_t philox = c->generator == SBK_PHILOX;
    switch (c->q.d.kind) {
    case SBK_DIST_BELOW:
    case SBK_DIST_GAMMA:
    case SBK_DIST_POISSON:
    case SBK_DIST_BINOMIAL:
        return 1;
    case SBK_DIST_NORMAL:
    case SBK_DIST_LOGNORMAL:
        return philox ? 4 : 2;
    case SBK_DIST_DIRECTION:
        return philox ? 12 : 3;
    default:
        return philox ? 4 : 1;
    }
}

/* Fill takes the same values from each stream as draw, but lays them out turn by turn. */
static bool answer_by_array(const answer_case *c, const void *context, uint64_t *values) {
    bool is_fill = *(const bool *)context;
    if (c->q.d.kind > SBK_DIST_TABLE || (is_fill && c->generator == SBK_MTGP32)) return false;
    size_t turn = is_fill ? values_in_a_turn(c) : 1;
    void *array =
        write_to_host(c->bank, c->q.d, is_fill ? ANSWER_COUNT : ANSWER_VALUES, is_fill, 0);
    for (size_t i = 0; i < ANSWER_COUNT; i++) {
        size_t j = i / ANSWER_STREAMS, slot = i % ANSWER_STREAMS;
        values[i] =
            pattern_at(array, c->q.d.type, (j / turn * ANSWER_STREAMS + slot) * turn + j % turn);
    }
    free(array);
    return true;
}

static void draw_gives_the_known_answers(void **state) {
    (void)state;
    assert_known_answers(answer_by_array, &(bool){false}, ARRAY_ANSWERS);
}

static void fill_gives_the_known_answers(void **state) {
    (void)state;
    assert_known_answers(answer_by_array, &(bool){true}, ARRAY_ANSWERS);
}

int main(int argc, char **argv) {
    if (argc != 2 || setenv("SEEDBANK_CPU_PATH", argv[1], 1) != 0) return EXIT_FAILURE;
    start_tests(argc, argv);
    sbk_plugin_info info = sbk_default_plugin_info();
    if (api->plugin_info(&info, &test_error) != SBK_OK) return EXIT_FAILURE;
    if (test_device == SBK_DEVICE_CPU && strcmp(info.cpu_path, argv[1]) != 0) return TEST_SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(draw_gives_the_known_answers),
        cmocka_unit_test(fill_gives_the_known_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
