/* The stand-in beside the live library, over seeded random sequences of calls. */
#include "tests/curand/twins.h"

#include <string.h>

#define TEST(name) static void name(void **state)
#define PICK(cases, list) ((list)[next_case(cases) % COUNT_OF(list)])

typedef struct subject {
    curandRngType_t type;
    uint32_t round;     /* values, in the DEFAULT order */
    int host_sequences; /* few where cuRAND takes long to seed its streams */
} subject;

static const subject subjects[] = {
    {CURAND_RNG_PSEUDO_DEFAULT, 4096, 6},  {CURAND_RNG_PSEUDO_MRG32K3A, 81920, 2},
    {CURAND_RNG_PSEUDO_MTGP32, 49152, 20}, {CURAND_RNG_PSEUDO_PHILOX4_32_10, 262144, 20},
    {CURAND_RNG_QUASI_SOBOL32, 420, 20},   {CURAND_RNG_QUASI_SOBOL64, 420, 20},
};

static bool is_on_gpu(void) { return test_device == SBK_DEVICE_CUDA; }
static bool has_points(const subject *s) { return s->type >= CURAND_RNG_QUASI_DEFAULT; }
static bool inverts_cdf(const subject *s) {
    return has_points(s) || s->type == CURAND_RNG_PSEUDO_MTGP32;
}

static uint64_t any_count(const subject *s, uint64_t *cases) {
    const uint64_t any = next_case(cases), sizes[] = {any % 10,
                                                      any % 10,
                                                      any % 600,
                                                      any % (2ULL * s->round),
                                                      s->round,
                                                      2ULL * s->round,
                                                      any % (any % 5 ? 300000 : MOST_VALUES)};
    uint64_t count = PICK(cases, sizes);
    return has_points(s) && any % 11 != 0 ? count / 42 * 42 + (count < 42 ? 42 : 0) : count;
}

/* Only what the stand-in serves by itself, and what cuRAND refuses. */
static step served_step(const subject *s, uint64_t *cases) {
    const uint64_t any = next_case(cases), orders[] = {100, 101, 101, 103, 103, 105, 201};
    const uint64_t dimensions[] = {0, 1, 2, 3, 7, 42, 20001}, seeds[] = {0, 0, 1, any};
    const uint64_t offsets[] = {0, any % 9, any % s->round, any >> (has_points(s) ? 33 : any % 63)};
    switch (next_case(cases) % 24) {
    case 0:
    case 1:
        return (step){SEED, .number = PICK(cases, seeds)};
    case 2:
        return (step){OFFSET, .number = PICK(cases, offsets)};
    case 3:
        return (step){ORDER, .number = PICK(cases, orders)};
    case 4:
        return (step){DIMENSIONS, .number = PICK(cases, dimensions)};
    case 5:
        return (step){SEEDS, .number = 0};
    default:
        break;
    }
    step made = {(call)(any % POISSON), any_count(s, cases), 0, 1};
    if (any >> 40 & 1)
        made.mean = (double)(any >> 48) / 3e4 - 1, made.deviation = (double)(any >> 8 & 255) / 99;
    return made;
}

/* On a GPU, cuRAND's MTGP32 reads out of bounds if its order changes in the middle of a round. */
static bool may_cut_round(const subject *s, step made, bool is_legacy) {
    return s->type == CURAND_RNG_PSEUDO_MTGP32 && is_on_gpu() && made.call == ORDER &&
           (is_legacy || made.number == CURAND_ORDERING_PSEUDO_LEGACY);
}

static int sequences_of(const subject *s) { return is_on_gpu() ? 60 : s->host_sequences; }

TEST(alone_it_gives_curands_statuses_and_values_for_any_sequence) {
    const subject *s = *state;
    uint64_t cases = s->type;
    set_alone(true);
    for (int sequence = 0; sequence < sequences_of(s); sequence++) {
        twins t;
        create_twins(&t, s->type);
        /* There alone, normals are another rounding of the same words. */
        if (inverts_cdf(s) && !is_on_gpu()) t.tolerance = 2e-5;
        if (sequence % 2) step_both(&t, (step){ORDER, .number = CURAND_ORDERING_PSEUDO_LEGACY});
        for (int i = 0; i < 40; i++) {
            step made = served_step(s, &cases);
            if (!may_cut_round(s, made, sequence % 2)) step_both(&t, made);
        }
        destroy_twins(&t);
    }
}

static step passed_step(const subject *s, uint64_t *cases) {
    const uint64_t count = any_count(s, cases) % 5000 / 42 * 42 + 42;
    const step steps[] = {{POISSON, count, 7.5, 0},
                          {POISSON, count, 5000, 0},
                          {NORMAL, count, 1, -2},
                          {NORMAL_DOUBLE, count, 1, 2},
                          {ORDER, .number = CURAND_ORDERING_PSEUDO_SEEDED},
                          {ORDER, .number = CURAND_ORDERING_PSEUDO_LEGACY}};
    return PICK(cases, steps);
}

TEST(nvidias_library_takes_over_anywhere_in_a_sequence) {
    const subject *s = *state;
    uint64_t cases = s->type + 1000;
    set_alone(false);
    for (int sequence = 0; sequence < sequences_of(s); sequence++) {
        twins t;
        create_twins(&t, s->type);
        if (s->host_sequences < 3 && !is_on_gpu())
            step_both(&t, (step){ORDER, .number = CURAND_ORDERING_PSEUDO_LEGACY});
        for (int i = 0; i < 24; i++) {
            bool passes = i >= sequence % 16 && next_case(&cases) % 4 == 0;
            step made = (passes ? passed_step : served_step)(s, &cases);
            if (!may_cut_round(s, made, false)) step_both(&t, made);
        }
        destroy_twins(&t);
    }
}

/* Small numbers meet cuRAND's own counters, which large ones miss. */
TEST(short_calls_between_restarts_give_curands_values) {
    const subject *s = *state;
    uint64_t cases = s->type + 2000;
    set_alone(false);
    for (int sequence = 0; sequence < 5 * sequences_of(s); sequence++) {
        twins t;
        create_twins(&t, s->type);
        step_both(&t, (step){ORDER, .number = CURAND_ORDERING_PSEUDO_LEGACY});
        for (int i = 0; i < 8; i++) {
            const uint64_t few = next_case(&cases) % 6;
            const step steps[] = {{WORDS, .number = few},      {UNIFORM_DOUBLE, .number = few},
                                  {NORMAL, few, 0, 1},         {SEED, .number = few % 2},
                                  {OFFSET, .number = few / 2}, {SEEDS, .number = 0}};
            step_both(&t, PICK(&cases, steps));
        }
        if (sequence % 2) step_both(&t, (step){POISSON, 3, 5, 0});
        step_both(&t, (step){UNIFORM, .number = 9});
        destroy_twins(&t);
    }
}

/* Only from the start: if this order comes later, cuRAND's own values can vary from run to run. */
TEST(the_dynamic_order_is_nvidias) {
    const subject *s = *state;
    set_alone(false);
    twins t;
    create_twins(&t, s->type);
    step_both(&t, (step){SEED, .number = 7});
    step_both(&t, (step){ORDER, .number = CURAND_ORDERING_PSEUDO_DYNAMIC});
    assert_int_equal(step_both(&t, (step){UNIFORM, .number = MOST_VALUES}), CURAND_STATUS_SUCCESS);
    destroy_twins(&t);
}

TEST(offsets_wrap_round_as_curands_do) {
    const subject *s = *state;
    const step steps[] = {{WORDS, .number = 3},
                          {UNIFORM, .number = 1000},
                          {UNIFORM, .number = 300000},
                          {SEED, .number = 5},
                          {UNIFORM, .number = 10}};
    for (int is_last_round = 0; is_last_round < 2; is_last_round++) {
        set_alone(!has_points(s) && !(is_last_round && s->type == CURAND_RNG_PSEUDO_DEFAULT));
        twins t;
        create_twins(&t, s->type);
        step_both(&t, (step){OFFSET, .number = 0ULL - (is_last_round ? 5 : s->round)});
        for (size_t i = 0; i < COUNT_OF(steps); i++) step_both(&t, steps[i]);
        destroy_twins(&t);
    }
}

TEST(other_generators_are_nvidias) {
    (void)state;
    set_alone(false);
    const curandRngType_t types[] = {CURAND_RNG_PSEUDO_MT19937, CURAND_RNG_QUASI_SCRAMBLED_SOBOL32,
                                     CURAND_RNG_QUASI_SCRAMBLED_SOBOL64};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        twins t;
        create_twins(&t, types[i]);
        step_both(&t, (step){DIMENSIONS, .number = 2});
        assert_int_equal(step_both(&t, (step){NORMAL, 1000, 1, 2}), CURAND_STATUS_SUCCESS);
        destroy_twins(&t);
    }
}

TEST(a_long_history_is_replayed_in_pieces) {
    (void)state;
    set_alone(false);
    twins t;
    create_twins(&t, CURAND_RNG_PSEUDO_PHILOX4_32_10);
    step_both(&t, (step){WORDS, .number = 3});
    for (int i = 0; i < 3; i++) step_both(&t, (step){UNIFORM_DOUBLE, .number = MOST_VALUES - 1});
    step_both(&t, (step){POISSON, 1000, 3, 0});
    step_both(&t, (step){WORDS, .number = 300000});
    destroy_twins(&t);
}

/* The history of calls holds 2^20 changes that follow no pattern, and any number that do. */
TEST(nvidias_library_takes_over_after_any_number_of_changes) {
    (void)state;
    set_alone(false);
    for (int has_pattern = 0; has_pattern < 2; has_pattern++) {
        twins t;
        uint64_t cases = 3;
        create_twins(&t, CURAND_RNG_PSEUDO_MTGP32);
        for (int i = 0; i < (1 << 20) + 1000; i++) {
            const step s = {i % 2 ? UNIFORM : WORDS,
                            .number = 1 + (has_pattern ? (uint64_t)i % 6 : next_case(&cases) % 64)};
            t.steps[0] = 0;
            assert_int_equal(take_step(&t, OURS, s), take_step(&t, THEIRS, s));
        }
        assert_int_equal(step_both(&t, (step){POISSON, 1000, 3, 0}), CURAND_STATUS_SUCCESS);
        destroy_twins(&t);
    }
}

TEST(other_values_come_with_one_line) {
    (void)state;
    set_alone(true);
    twins t;
    create_twins(&t, CURAND_RNG_PSEUDO_XORWOW);
    start_listening();
    curandStatus_t served = take_step(&t, OURS, (step){NORMAL, 10000, 0, 1});
    assert_string_equal(stop_listening(), "");
    assert_int_equal(served, CURAND_STATUS_SUCCESS);

    enum { COUNT = 10000, MEAN = 9 };
    start_listening();
    take_step(&t, OURS, (step){POISSON, COUNT, MEAN, 0});
    served = take_step(&t, OURS, (step){POISSON, COUNT, MEAN, 0});
    const char *line = stop_listening();
    assert_int_equal(served, CURAND_STATUS_SUCCESS);
    assert_non_null(strstr(line, "XORWOW's values may differ"));
    assert_non_null(strstr(line, "Poisson"));
    assert_ptr_equal(strchr(line, '\n'), line + strlen(line) - 1);

    static unsigned counts[COUNT];
    device_copy(test_device, counts, t.out[OURS], sizeof counts);
    unsigned sum = 0;
    for (size_t i = 0; i < COUNT; i++) sum += counts[i];
    assert_in_range(sum, MEAN * COUNT - 5 * 300, MEAN * COUNT + 5 * 300);
    destroy_twins(&t);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    open_libraries();
    const struct CMUnitTest others[] = {
        cmocka_unit_test(other_values_come_with_one_line),
        cmocka_unit_test(other_generators_are_nvidias),
        cmocka_unit_test(a_long_history_is_replayed_in_pieces),
    };
    int failures = cmocka_run_group_tests(others, NULL, NULL);
    /* Millions of launches would take a minute, and the history is the same on a GPU. */
    const struct CMUnitTest on_host[] = {
        cmocka_unit_test(nvidias_library_takes_over_after_any_number_of_changes)};
    if (!is_on_gpu()) failures += cmocka_run_group_tests(on_host, NULL, NULL);
    for (size_t i = 0; i < COUNT_OF(subjects); i++) {
        void *s = (void *)&subjects[i];
        const struct CMUnitTest tests[] = {
            cmocka_unit_test_prestate(alone_it_gives_curands_statuses_and_values_for_any_sequence,
                                      s),
            cmocka_unit_test_prestate(nvidias_library_takes_over_anywhere_in_a_sequence, s),
            cmocka_unit_test_prestate(short_calls_between_restarts_give_curands_values, s),
            cmocka_unit_test_prestate(the_dynamic_order_is_nvidias, s),
            cmocka_unit_test_prestate(offsets_wrap_round_as_curands_do, s),
        };
        print_message("type %d\n", subjects[i].type);
        failures += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failures;
}
