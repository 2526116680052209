/* A battery's verdict is worth only as much as the order of the words that it was fed. */
#include <seedbank/catalogue/generators.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include <cmocka.h>

enum { STREAMS = 64 };

static void read_pattern(const char *pattern, const char *generator, void *out, size_t bytes) {
    char command[sizeof PATTERNS_PATH + 64];
    snprintf(command, sizeof command, "'%s' %s generator=%s", PATTERNS_PATH, pattern, generator);
    FILE *words = popen(command, "r"); // NOLINT(cert-env33-c): the command is our own
    assert_non_null(words);
    assert_int_equal(fread(out, 1, bytes, words), bytes);
    pclose(words);
}

/* The neighbours come from a bank's draw, which shares no step with the diagonal's matrix. */
static void check_diagonal(const char *generator) {
    uint32_t neighbours[STREAMS][STREAMS], diagonal[STREAMS];
    read_pattern("neighbours", generator, neighbours, sizeof neighbours);
    read_pattern("diagonal", generator, diagonal, sizeof diagonal);
    for (int i = 0; i < STREAMS; i++) assert_int_equal(diagonal[i], neighbours[i][i]);
}

static void diagonal_is_word_i_of_stream_i(void **state) {
    (void)state;
#define CHECK_ROW(constant, number, name, ...) check_diagonal(#name);
    SBK_RNG_ROWS(CHECK_ROW)
}

static void particles_take_eight_words_each_in_every_step(void **state) {
    (void)state;
    enum { PARTICLES = 1 << 20, WORDS = 8 };
    static uint32_t steps[2][PARTICLES][WORDS], neighbours[2 * WORDS][STREAMS];
    read_pattern("particles", "xoshiro128", steps, sizeof steps);
    read_pattern("neighbours", "xoshiro128", neighbours, sizeof neighbours);
    for (int word = 0; word < 2 * WORDS; word++) {
        for (int i = 0; i < STREAMS; i++)
            assert_int_equal(steps[word / WORDS][i][word % WORDS], neighbours[word][i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(diagonal_is_word_i_of_stream_i),
        cmocka_unit_test(particles_take_eight_words_each_in_every_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
