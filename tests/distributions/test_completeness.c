/* No kind of the catalogue goes untested. Each test names all that lack something. */
#include "tests/support/examples.h"

#include <stdio.h>
#include <string.h>

/* What a kind lacks, or NULL. */
typedef const char *lack_finder(uint32_t kind, const char *name);

static void assert_no_kind_lacks(lack_finder *find) {
    int lacking = 0;
    for (uint32_t kind = 0; kind < SBK_DISTRIBUTION_COUNT; kind++) {
        const char *name = info_of(kind).name, *lack = find(kind, name);
        if (lack) print_error("%s has no %s\n", name, lack), lacking++;
    }
    assert_int_equal(lacking, 0);
}

/* `format` is for sscanf, and picks out a word of a line. */
static bool has_word(const char *path, const char *format, const char *word) {
    FILE *file = fopen(path, "r");
    if (!file) return false;
    bool is_found = false;
    for (char line[512], found[sizeof line]; !is_found && fgets(line, sizeof line, file);) {
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
        is_found = sscanf(line, format, found) == 1 && strcmp(found, word) == 0;
    }
    fclose(file);
    return is_found;
}

/* Read as text, since the file needs SciPy to run. */
static bool defines(const char *kind, const char *function) {
    char path[4096];
    snprintf(path, sizeof path, "%s/kinds/%s.py", DISTRIBUTIONS_FOLDER, kind);
    return has_word(path, "def %[^(]", function);
}

static const char *lack_of_rows(uint32_t kind, const char *name) {
    (void)name;
    if (!first_case(kind, USE_EXAMPLE)) return "row for `example` in cases.txt";
    if (!first_case(kind, USE_PLOT) && kind != SBK_DIST_BITS) return "row for `plot` in cases.txt";
    return NULL;
}

static const char *lack_of_fit(uint32_t kind, const char *name) {
    if (!first_case(kind, USE_FIT)) return "row for `fit` in cases.txt";
    return defines(name, "reference") ? NULL : "function `reference` in its file in kinds/";
}

/* The answers of `table` are for other lists than its example's, so the model keeps those cases. */
static const char *lack_of_answer(uint32_t kind, const char *name) {
    if (!first_case(kind, USE_ANSWER | USE_EVERY_GENERATOR) && kind != SBK_DIST_TABLE)
        return "row for `answer` in cases.txt";
    if (!defines(name, "model")) return "function `model` in its file in kinds/";
    if (!has_word(NUMBERS_FOLDER "/known_answers.txt", "philox %*s %*s %s", name))
        return "known answer; run tests/numbers/model/write_answers.py";
    return NULL;
}

static void every_kind_has_an_example_and_a_plot(void **state) {
    (void)state;
    assert_no_kind_lacks(lack_of_rows);
}

static void every_kind_has_a_fit(void **state) {
    (void)state;
    assert_no_kind_lacks(lack_of_fit);
}

static void every_kind_has_a_known_answer(void **state) {
    (void)state;
    assert_no_kind_lacks(lack_of_answer);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_has_an_example_and_a_plot),
        cmocka_unit_test(every_kind_has_a_fit),
        cmocka_unit_test(every_kind_has_a_known_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
