/* Draw, fill and points give the known answers. The argument is cuda, or a CPU path to force. */
#include "tests/generators/points.h"
#include "tests/numbers/answer_file.h"
#include "tests/support/examples.h"

#include <stdlib.h>

#define ARRAY_ANSWERS 283
#define POINT_ANSWERS 84

static uint64_t pattern_at(const void *array, uint32_t type, size_t i) {
    return type_bytes(type) == 4 ? ((const uint32_t *)array)[i] : ((const uint64_t *)array)[i];
}

/* As the manual gives it. */
static size_t values_in_a_turn(const answer_case *c) {
    sbk_distribution_info info = info_of(c->d.kind);
    size_t values = draw_values_of(c->d);
    if (info.word_rule != SBK_WORDS_FIXED) return values;
    if (c->generator == SBK_MTGP32)
        return 256ULL / info.words[type_bytes(c->d.type) == 8] * info.draws * values;
    return (c->generator == SBK_PHILOX ? 4 : info.draws) * values;
}

/* Fill takes the same values from each stream as draw, but lays them out turn by turn. */
static bool answer_by_array(const answer_case *c, const void *context, uint64_t *values) {
    bool is_fill = *(const bool *)context;
    if (c->d.kind >= SBK_DISTRIBUTION_COUNT || is_sobol(c)) return false;
    size_t whole = values_in_a_turn(c), turn = is_fill ? whole : 1;
    size_t per_slot = (ANSWER_VALUES + whole - 1) / whole * whole;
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
    start_tests_on_path(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(draw_gives_the_known_answers),
        cmocka_unit_test(fill_gives_the_known_answers),
        cmocka_unit_test(points_are_the_known_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
