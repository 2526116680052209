/* Draw, fill and points give the known answers. The argument is cuda, or a CPU path to force. */
#include "tests/generators/points.h"
#include "tests/numbers/answer_file.h"

#include <stdlib.h>

#define ARRAY_ANSWERS 220
#define POINT_ANSWERS 78

static uint64_t pattern_at(const void *array, uint32_t type, size_t i) {
    return type_bytes(type) == 4 ? ((const uint32_t *)array)[i] : ((const uint64_t *)array)[i];
}

static size_t values_in_a_turn(const answer_case *c) {
    size_t words = type_bytes(c->d.type) / 4, values = 1;
    switch (c->d.kind) {
    case SBK_DIST_BELOW:
    case SBK_DIST_GAMMA:
    case SBK_DIST_POISSON:
    case SBK_DIST_BINOMIAL:
    case SBK_DIST_BETA:
        return 1;
    case SBK_DIST_BALL:
        return 3;
    case SBK_DIST_NORMAL:
    case SBK_DIST_LOGNORMAL:
        words *= 2, values = 2;
        break;
    case SBK_DIST_DIRECTION:
        words *= 2, values = 3;
        break;
    case SBK_DIST_TABLE:
        words = 2;
        break;
    default:
        break;
    }
    if (c->generator == SBK_MTGP32) return 256 / words * values;
    if (c->generator == SBK_PHILOX) return c->d.kind == SBK_DIST_DIRECTION ? 12 : 4;
    return values;
}

/* Fill takes the same values from each stream as draw, but lays them out turn by turn. */
static bool answer_by_array(const answer_case *c, const void *context, uint64_t *values) {
    bool is_fill = *(const bool *)context;
    if (c->d.kind >= SBK_DISTRIBUTION_COUNT || is_sobol(c)) return false;
    size_t turn = is_fill ? values_in_a_turn(c) : 1;
    size_t per_slot = turn > ANSWER_VALUES ? turn : ANSWER_VALUES;
    void *array =
        write_to_host(c->bank, c->d, is_fill ? per_slot * ANSWER_STREAMS : per_slot, is_fill, 0);
    for (size_t i = 0; i < ANSWER_COUNT; i++) {
        size_t j = i / ANSWER_STREAMS, slot = i % ANSWER_STREAMS;
        values[i] =
            pattern_at(array, c->d.type, (j / turn * ANSWER_STREAMS + slot) * turn + j % turn);
    }
    free(array);
    return true;
}

static bool answer_by_points(const answer_case *c, const void *context, uint64_t *values) {
    (void)context;
    if (!is_sobol(c)) return false;
    void *array = points_to_host(c->bank, c->d, 0, ANSWER_VALUES);
    for (size_t i = 0; i < ANSWER_COUNT; i++) {
        size_t j = i / ANSWER_STREAMS, dimension = i % ANSWER_STREAMS;
        values[i] = pattern_at(array, c->d.type, dimension * ANSWER_VALUES + j);
    }
    free(array);
    return true;
}

static void points_are_the_known_answers(void **state) {
    (void)state;
    assert_known_answers(answer_by_points, NULL, POINT_ANSWERS);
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
        cmocka_unit_test(points_are_the_known_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
