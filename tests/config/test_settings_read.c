#include "config/config.h"
#include "expect.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define TEXT(...) ((sbk_settings_source){.size = sizeof(sbk_settings_source), .text = __VA_ARGS__})
#define FILE_AT(...)                                                                               \
    ((sbk_settings_source){.size = sizeof(sbk_settings_source), .path = __VA_ARGS__})
#define OVERRIDES(...)                                                                             \
    .overrides = (const char *[]){__VA_ARGS__},                                                    \
    .override_count = COUNT(((const char *[]){__VA_ARGS__}))

static sbk_settings accepted(sbk_settings_source source) {
    sbk_settings settings = sbk_default_settings();
    sbk_error error;
    if (sbk_config_read(&source, &settings, &error) != SBK_OK) fail_msg("%s", error.message);
    return settings;
}

/* Also checks that the refusal changes nothing. */
static sbk_error refused(sbk_settings_source source, sbk_status status, const char *message) {
    sbk_settings before;
    memset(&before, 0x5A, sizeof before);
    sbk_settings settings = before;
    sbk_error error = sbk_default_error();
    sbk_status got = sbk_config_read(&source, &settings, &error);
    assert_contains(error.message, message);
    assert_int_equal(got, status);
    assert_memory_equal(&settings, &before, sizeof before);
    assert_int_equal(sbk_config_read(&source, &settings, NULL), status);
    return error;
}

static char *with_run_of(const char *head, char filler, size_t count, const char *tail) {
    char *text = test_malloc(strlen(head) + count + strlen(tail) + 1);
    char *run = stpcpy(text, head);
    memset(run, filler, count);
    stpcpy(run + count, tail);
    return text;
}

static void files_as_people_write_them_equal_the_clean_one(void **state) {
    (void)state;
    static const char *const texts[] = {
        "[rng]\ngenerator = mrg32k3a\nseed = 77\nstreams = 2500\n",
        "\xEF\xBB\xBF[rng]\r\ngenerator = mrg32k3a\r\nseed = 77\r\nstreams = 2500",
        "[rng]\rgenerator = mrg32k3a\rseed = 77\rstreams = 2500\r",
        " [ RNG ] \n\tGenerator\t:\tMRG32k3a \n    SEED=77\n\n  Streams = 2500\t\n",
        "[rng]#a\ngenerator = mrg32k3a;b\n  # seed = 1\nseed = 77 # it's \"c\nstreams=2500 ;d=1\n",
        "[rng]\ngenerator = 'mrg32k3a' ; x\nseed = \"77\"#y\nstreams = \" 2500 \"\n",
        "[rng]\ngenerator\xC2\xA0=\xC2\xA0mrg32k3a\xC2\xA0\nseed = 77\xE2\x80\x8B\nstreams = "
        "2500\n",
        "[rng] ; 20 \xB0"
        "C in Latin-1\ngenerator = mrg32k3a\nseed = 77\nstreams = 2500\n",
        "seed = 5\n[mesh\n\"\n=\n[rngs]\nseed=6\n[rng]\ngenerator = mrg32k3a\nseed = 77\n"
        "[log]\nseed = ${NOT_SET}\n[rng]\nstreams = 2500\n[rng.other]\nseed = ${NOT_SET}\n"};
    sbk_settings expected = sbk_default_settings();
    expected.generator = SBK_MRG32K3A;
    expected.seed = 77;
    expected.streams = 2500;
    for (size_t i = 0; i < COUNT(texts); i++) {
        sbk_settings settings = accepted(TEXT(texts[i]));
        assert_memory_equal(&settings, &expected, sizeof expected);
    }
}

static void every_key_reaches_its_field(void **state) {
    (void)state;
    sbk_settings s =
        accepted(TEXT("[rng]\ngenerator=mtgp32\nseed=2\nrun=3\nname=Ions\nmode=curand\n"
                      "streams=4\nfirst_stream=5\nrank=6\nranks=7\noffset=8\n"
                      "device=CUDA:9\nthreads=10\n"));
    const uint64_t fields[] = {s.seed,   s.run,   s.streams, s.first_stream,
                               s.rank,   s.ranks, s.offset,  (uint64_t)s.device_index,
                               s.threads};
    for (size_t i = 0; i < COUNT(fields); i++) assert_int_equal(fields[i], i + 2);
    assert_true(s.generator == SBK_MTGP32 && s.mode == SBK_MODE_CURAND &&
                s.device == SBK_DEVICE_CUDA);
    assert_string_equal(s.name, "ions");

    s = accepted(TEXT("[rng]\ngenerator=sobol64\ndimensions=21201\nscramble=owen\nseed=1\nfill_"
                      "offset=11\ndevice=cpu"));
    assert_true(s.generator == SBK_SOBOL64 && s.scramble == SBK_SCRAMBLE_OWEN &&
                s.device == SBK_DEVICE_CPU);
    assert_true(s.dimensions == 21201 && s.fill_offset == 11 && s.streams == 0);
}

static void numbers_are_read_exactly(void **state) {
    (void)state;
    static const struct {
        const char *text;
        uint64_t value;
    } cases[] = {{"seed=0", 0},
                 {"seed=010", 10},
                 {"seed=+7", 7},
                 {"seed=0XfF", 255},
                 {"seed=0x1e3", 483},
                 {"seed=12_345_678", 12345678},
                 {"seed=2.5E+3", 2500},
                 {"seed=1.000e3", 1000},
                 {"seed=2500.00", 2500},
                 {"seed=70e-1", 7},
                 {"seed=0e99999", 0},
                 {"seed=9007199254740993.0", 9007199254740993},
                 {"seed=18446744073709551615", UINT64_MAX},
                 {"seed=1.8446744073709551615e19", UINT64_MAX},
                 {"seed=0xFFFF_FFFF_FFFF_FFFF", UINT64_MAX}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_int_equal(accepted(TEXT(NULL, OVERRIDES(cases[i].text))).seed, cases[i].value);
    }
}

static void faulty_lines_are_named_with_their_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"seed = 18446744073709551616", "is out of range"},
        {"seed = 0x10000000000000000", "is out of range"},
        {"seed = 2e19", "is out of range"},
        {"seed = -3", "is negative"},
        {"seed = 7 7", "is not a number"},
        {"seed = 0x", "is not a number"},
        {"seed = 1e", "is not a number"},
        {"seed = 1__0", "is not a number"},
        {"seed = 1.5", "has a fraction"},
        {"seed = 2,500", "ambiguous comma"},
        {"seed = 2.000", "ambiguous point"},
        {"seed = ; none", "seed has no value"},
        {"seed 5", "expected key = value in [rng]"},
        {"seed ; = 5", "expected key = value in [rng]"},
        {"= 5", "expected key = value in [rng]"},
        {"seed = \"5", "not closed"},
        {"seed = \"5\" 6", "must end at its closing quote"},
        {"seed = 5\x1B[2J", "control character"},
        {"se\xC2\x9BJ = 5", "unknown key \"se?\?J\""},
        {"se\x9BJ = 5", "unknown key \"se?J\""},
        {"s\xC3\x9Bt = 5", "unknown key \"s\xC3\x9Bt\""},
        {"seed = ${NOT_SET}", "NOT_SET is not set"},
        {"seed = ${EMPTY}", "its variable is empty"},
        {"seed = ${A:1}", "written ${NAME}"},
        {"seed = ${A:-${B}}", "no $ or quote in DEFAULT"},
        {"seed = ${A:-1", "written ${NAME}"},
        {"streams = default", "curand_default or curand_legacy"},
        {"rank = auto\nranks = 2", "both auto or neither"},
        {"ranks = auto\nrank = 0", "both auto or neither"},
        {"name = job$ID", "looks like a variable"},
        {"name = job#3", "would cut the name short"},
        {"name = \xE2\x80\x9Cjob\xE2\x80\x9D", "curly quotes"},
        {"name = caf\xE9", "must be UTF-8"},
        {"seed = 1", "seed is already set on line 2"},
        {"sede = 1", "unknown key \"sede\" in [rng]; did you mean \"seed\"?"},
        {"First-Stream = 1", "did you mean \"first_stream\"?"},
        {"%s%n = 1", "unknown key \"%s%n\" in [rng]; choose from generator, seed"},
        {"generator = filox", "did you mean \"philox\"?"},
        {"mode = fast", "choose from portable, curand"},
        {"device = GPU:1", "unknown device \"GPU\"; did you mean \"cuda\"?"},
        {"device = cpu:1", "only cuda takes a number"},
        {"device = cuda:-1", "is negative"},
        {"streams = 0", "from 1 to"},
        {"threads = 1025", "from 1 to 1024"},
        {"dimensions = 21202", "from 1 to 21201"},
        {"dimensions = 2", "not for philox"},
        {"scramble = owen", "not for philox"},
        {"rank = 0", "rank is set without ranks"},
        {"ranks = 2", "ranks is set without rank"},
        {"rank = 2\nranks = 2", "must be 0 to 1"},
        {"fill_offset = 1\nrank = 0\nranks = 2", "one rank only"},
        {"first_stream = 18446744073709551615\nstreams = 2", "run past the last id"},
        {"streams = 2\ngenerator = sobol32\nscramble = owen", "points, not streams"},
        {"[rng.a", "no closing ]"},
        {"[rng.]", "1 to 63 bytes"},
        {"[rng] run = 1", "a line of its own"}};
    assert_int_equal(setenv("EMPTY", "", 1), 0);
    for (size_t i = 0; i < COUNT(cases); i++) {
        char text[256];
        bool is_about_seed =
            strncmp(cases[i][0], "seed", 4) == 0 && !strstr(cases[i][1], "already");
        snprintf(text, sizeof text, "[rng]\r\n%s\n%s\n", is_about_seed ? "" : "seed = 1",
                 cases[i][0]);
        sbk_error error = refused(TEXT(text), SBK_ERROR_SETTINGS, cases[i][1]);
        assert_contains(error.message, "settings:3: ");
    }
}

static void the_seed_is_required_unless_sobol_is_unscrambled(void **state) {
    (void)state;
    refused(TEXT("[rng]\n"), SBK_ERROR_SETTINGS, "seed is required");
    refused(TEXT("[rng]\ngenerator=sobol32\nscramble=owen"), SBK_ERROR_SETTINGS,
            "seed is required");
    refused(TEXT("[rng]\ngenerator=sobol32\nseed=0"), SBK_ERROR_SETTINGS, ":3: unscrambled Sobol");
    refused(TEXT("[rng]\ngenerator=sobol32\nrun=1"), SBK_ERROR_SETTINGS, ":3: unscrambled sobol32");
    assert_int_equal(accepted(TEXT("[rng]\ngenerator=sobol32")).generator, SBK_SOBOL32);
}

static void a_random_seed_is_fresh_and_for_one_rank(void **state) {
    (void)state;
    sbk_settings first = accepted(TEXT("[rng]\nseed = Random"));
    assert_int_equal(first.seed_is_random, 1);
    assert_int_not_equal(first.seed, accepted(TEXT("[rng]\nseed = random")).seed);
    assert_int_equal(accepted(TEXT(NULL, .base = &first, OVERRIDES("seed=1"))).seed_is_random, 0);
    refused(TEXT("[rng]\nseed=random\nrank=0\nranks=2"), SBK_ERROR_SETTINGS, ":2: seed = random");

    const char *text = "[rng]\nseed=random\nrank=0\nranks=2\n[rng.plain]\ngenerator=sobol32\n"
                       "[rng.owen]\ngenerator=sobol32\nscramble=owen";
    refused(TEXT(text, .section = "owen"), SBK_ERROR_SETTINGS, ":2: seed = random");
    assert_int_equal(accepted(TEXT(text, .section = "owen", OVERRIDES("seed=5"))).seed, 5);
    assert_int_equal(accepted(TEXT(text, .section = "plain")).seed_is_random, 0);
}

static void later_sources_win(void **state) {
    (void)state;
    sbk_settings base = sbk_default_settings();
    base.seed = base.run = base.offset = base.streams = 1;
    const char *text =
        "[rng.Ions]\noffset=3\nstreams=3\n[rng]\nrun=2\noffset=2\nstreams=${NOT_SET}";
    sbk_settings s = accepted(
        TEXT(text, .base = &base, .section = "IONS", OVERRIDES("streams=9", " Streams = 4 ")));
    assert_true(s.seed == 1 && s.run == 2 && s.offset == 3 && s.streams == 4);
    assert_string_equal(s.name, "ions");

    refused(TEXT(text, .section = "atoms"), SBK_ERROR_SETTINGS, "no [rng.atoms] section");
    refused(TEXT(text, .section = "rng.ions"), SBK_ERROR_SETTINGS, "by NAME alone");
    refused(TEXT(text, .section = "rng"), SBK_ERROR_SETTINGS, "[rng] by no name");
    refused(TEXT(NULL, .section = "atoms"), SBK_ERROR_SETTINGS, "no INI file is given");
    refused(TEXT("[rng]\nseed=1\n[rng.a]\nsead=1"), SBK_ERROR_SETTINGS, "\"sead\" in [rng.a]");
    refused(TEXT(NULL, OVERRIDES("seed=1", "run=x")), SBK_ERROR_SETTINGS, "override \"run=x\": ");
    refused(TEXT(NULL, OVERRIDES("seed")), SBK_ERROR_SETTINGS, "expected key=value");
    refused(TEXT(NULL, OVERRIDES("seed=1", NULL)), SBK_ERROR_ARGUMENT, "override 1 of 2 is NULL");
    refused(TEXT("", .path = "a.ini"), SBK_ERROR_ARGUMENT, "both a path and text");
}

static void one_name_for_every_section_is_refused(void **state) {
    (void)state;
    const char *text = "[rng]\nseed=1\n[rng.ion]\n[rng.light]\nname=photons";
    refused(TEXT(text, .section = "ion", OVERRIDES("name=job7")), SBK_ERROR_SETTINGS,
            "as in name=job7.ion");
    refused(TEXT(text, .section = "ion", OVERRIDES("name=production")), SBK_ERROR_SETTINGS,
            "every other section");
    refused(TEXT(text, .section = "light", OVERRIDES("name=")), SBK_ERROR_SETTINGS, "[rng.light]");
    sbk_settings s = accepted(TEXT(text, .section = "Ion", OVERRIDES("name=job7_ion")));
    assert_string_equal(s.name, "job7_ion");
    s = accepted(TEXT(text, OVERRIDES("name=job7")));
    assert_string_equal(s.name, "job7");
}

static void a_section_does_not_inherit_what_its_generator_lacks(void **state) {
    (void)state;
    const char *streams = "[rng]\nseed=1\nrun=2\nstreams=5\nfirst_stream=6\nrank=1\nranks=3\n"
                          "[rng.plain]\ngenerator=sobol32\n"
                          "[rng.owen]\ngenerator=sobol32\nscramble=owen";
    sbk_settings s = accepted(TEXT(streams, .section = "plain"));
    assert_true(s.seed == 0 && s.run == 0 && s.streams == 0 && s.first_stream == 0 && s.ranks == 1);
    s = accepted(TEXT(streams, .section = "owen"));
    assert_true(s.seed == 1 && s.run == 2 && s.streams == 0 && s.rank == 0);

    const char *points = "[rng]\ngenerator=sobol64\ndimensions=9\nscramble=owen\nseed=1\nrun=2\n"
                         "[rng.noise]\ngenerator=xorwow\n[rng.plain]\nscramble=none";
    s = accepted(TEXT(points, .section = "noise"));
    assert_true(s.seed == 1 && s.run == 2 && s.dimensions == 1 && s.scramble == SBK_SCRAMBLE_NONE);
    s = accepted(TEXT(points, .section = "plain"));
    assert_true(s.seed == 0 && s.run == 0 && s.dimensions == 9);
}

static void curands_orders_give_the_count_of_the_final_generator(void **state) {
    (void)state;
    static const struct {
        const char *generator;
        uint64_t default_order, legacy_order;
    } cases[] = {{"generator=philox", 65536, 65536},
                 {"generator=xorwow", 4096, 4096},
                 {"generator=mrg32k3a", 81920, 4096},
                 {"generator=mtgp32", 192, 64}};
    const char *text = "[rng]\nseed=1\nstreams = CURAND_DEFAULT\ngenerator=mrg32k3a";
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *generator = cases[i].generator;
        assert_int_equal(accepted(TEXT(text, OVERRIDES(generator))).streams,
                         cases[i].default_order);
        assert_int_equal(
            accepted(TEXT(text, OVERRIDES("streams=curand_legacy", generator))).streams,
            cases[i].legacy_order);
    }
    assert_int_equal(accepted(TEXT("[rng]\ngenerator=sobol32\nstreams=curand_default")).streams, 0);
}

static void variables_expand_once_and_names_stay_text(void **state) {
    (void)state;
    assert_int_equal(setenv("EMPTY", "", 1), 0);
    assert_int_equal(setenv("TASK", "12", 1), 0);
    assert_int_equal(setenv("ODD", "'${task} ;#", 1), 0);
    assert_int_equal(accepted(TEXT("[rng]\nseed = ${TASK}0${TASK}")).seed, 12012);
    static const char *const cases[][2] = {
        {"[rng]\nseed=1\nname = job ${TASK} ; note", "job 12"},
        {"[rng]\nseed=1\nname = ${ODD}", "'${task} ;#"},
        {"[rng]\nseed=1\nname = ' it''s ; #1 $${x} '", " it's ; #1 ${x} "},
        {"[rng]\nseed=1\nname = it's a=b:c", "it's a=b:c"},
        {"[rng]\nseed=1\nname = ${TASK:-1}, ${NOT_SET:-a b}, ${EMPTY:-c}${NOT_SET:-}",
         "12, a b, c"},
        {"[rng]\nseed=1\nname =", ""}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        sbk_settings settings = accepted(TEXT(cases[i][0]));
        assert_string_equal(settings.name, cases[i][1]);
    }
}

static void limits_spare_comments_and_other_sections(void **state) {
    (void)state;
    static const struct {
        const char *head;
        char filler;
        size_t count;
        const char *tail, *refusal;
    } cases[] = {{"[rng]\nseed=1 ;", 'x', 10000, " seed=2", NULL},
                 {"[mesh]\n", 'x', 10000, "[rng]\n[rng]\nseed=1", NULL},
                 {"[rng]\nseed=", '0', 184, "1", NULL},
                 {"[rng]\nseed=", '0', 185, "1", "limit of 190 bytes"},
                 {"[rng]\nseed", ' ', 300, "= 1", NULL},
                 {"[rng]\nseed =", ' ', 300, "1", NULL},
                 {"[rng]\nseed=1\n", 'k', 300, "=1", "too long"},
                 {"[rng]\nseed=1\n", 'k', 300, "", "expected key = value"},
                 {"[rng]\nseed=1", ' ', 5000, "2", "limit of 190 bytes"},
                 {"[rng]\nseed=1\n", ' ', 5000, "run=2", "indented by more"},
                 {"[rng]\nseed=1\nname=", 'n', 63, "", NULL},
                 {"[rng]\nseed=1\nname=", 'n', 64, "", "the limit is 63"},
                 {"[rng]\nseed=1\n[rng.", 'n', 63, "]\nseed=2", NULL},
                 {"[rng]\nseed=1\n[rng.", 'n', 64, "]", "1 to 63 bytes"},
                 {"[rng]\nseed=1\n;", 'x', 16 << 20, "", "limit of 16 MiB"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        char *text = with_run_of(cases[i].head, cases[i].filler, cases[i].count, cases[i].tail);
        if (cases[i].refusal) {
            refused(TEXT(text), SBK_ERROR_SETTINGS, cases[i].refusal);
        } else {
            assert_int_equal(accepted(TEXT(text)).seed, 1);
        }
        test_free(text);
    }

    char *long_override = with_run_of("seed=", '0', 186, "");
    refused(TEXT(NULL, OVERRIDES(long_override)), SBK_ERROR_SETTINGS, "limit of 190 bytes");
    assert_int_equal(setenv("LONG", long_override, 1), 0);
    refused(TEXT(NULL, OVERRIDES("name=${LONG}")), SBK_ERROR_SETTINGS, "expands past the limit");
    test_free(long_override);
}

static void files_that_hold_no_settings_say_why(void **state) {
    (void)state;
    refused(TEXT(""), SBK_ERROR_SETTINGS, "no [rng] section");
    sbk_error error =
        refused(FILE_AT(SAMPLES "/absent.ini"), SBK_ERROR_IO, "absent.ini: cannot open");
    assert_int_equal(error.native_code, ENOENT);
    assert_int_equal(refused(FILE_AT(SAMPLES), SBK_ERROR_IO, "cannot read").native_code, EISDIR);

    static const char utf16[] = "\xFE\xFF\0[\0r\0n\0g\0]";
    char path[] = "utf16-XXXXXX";
    int file = mkstemp(path);
    assert_int_equal(write(file, utf16, sizeof utf16 - 1), sizeof utf16 - 1);
    close(file);
    refused(FILE_AT(path), SBK_ERROR_SETTINGS, "not UTF-8 text; save it as UTF-8");
    unlink(path);
}

static void the_sample_files_read(void **state) {
    (void)state;
    assert_int_equal(accepted(FILE_AT(SAMPLES "/minimal.ini")).seed, 42);
    assert_int_equal(accepted(FILE_AT(SAMPLES "/curand.ini")).fill_offset, 2);
    assert_int_equal(
        accepted(FILE_AT(SAMPLES "/several-banks.ini", .section = "thermostat")).streams, 1000000);
    assert_int_equal(accepted(FILE_AT(SAMPLES "/several-banks.ini", .section = "paths")).dimensions,
                     64);
}

static void printed_settings_read_back_for_any_name(void **state) {
    (void)state;
    static const char *const pieces[] = {
        "\"", "'", ";",  "#", " ", "$", "{",        "}",        "${",          "=",
        ":",  "[", "\\", "%", "a", "Z", "\xC3\x89", "\xC2\xA0", "\xE2\x80\x9C"};
    unsigned short random[3] = {1, 2, 3};
    for (int round = 0; round < 5000; round++) {
        sbk_settings settings = sbk_default_settings();
        settings.generator = (uint32_t)round % SBK_GENERATOR_COUNT;
        if (settings.generator != SBK_SOBOL32 && settings.generator != SBK_SOBOL64)
            settings.seed = UINT64_MAX - (uint64_t)nrand48(random);
        settings.device = (uint32_t)nrand48(random) % 3;
        settings.device_index = (int32_t)(nrand48(random) % 3) - 1;
        char *end = settings.name;
        for (long length = nrand48(random) % 62; end - settings.name < length;) {
            size_t piece = (size_t)(round < 500 ? round : nrand48(random)) % COUNT(pieces);
            end = stpcpy(end, pieces[piece]);
        }
        char text[SBK_SETTINGS_TEXT_BYTES];
        assert_int_equal(sbk_config_print(&settings, text, sizeof text, NULL), SBK_OK);
        assert_int_equal(sbk_config_resolve(&settings, NULL), SBK_OK);
        sbk_settings again = accepted(TEXT(text));
        assert_memory_equal(&again, &settings, sizeof again);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_as_people_write_them_equal_the_clean_one),
        cmocka_unit_test(every_key_reaches_its_field),
        cmocka_unit_test(numbers_are_read_exactly),
        cmocka_unit_test(faulty_lines_are_named_with_their_cause),
        cmocka_unit_test(the_seed_is_required_unless_sobol_is_unscrambled),
        cmocka_unit_test(a_random_seed_is_fresh_and_for_one_rank),
        cmocka_unit_test(later_sources_win),
        cmocka_unit_test(one_name_for_every_section_is_refused),
        cmocka_unit_test(a_section_does_not_inherit_what_its_generator_lacks),
        cmocka_unit_test(curands_orders_give_the_count_of_the_final_generator),
        cmocka_unit_test(variables_expand_once_and_names_stay_text),
        cmocka_unit_test(limits_spare_comments_and_other_sections),
        cmocka_unit_test(files_that_hold_no_settings_say_why),
        cmocka_unit_test(the_sample_files_read),
        cmocka_unit_test(printed_settings_read_back_for_any_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
