#include "common/options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* What getopt_long returns. Option i is FIRST_OPTION + i. */
enum { NOT_AN_OPTION = 1, HELP = 'h', FIRST_OPTION = 256 };

static void print_help(const char *program, const char *summary, const example_option *options) {
    printf("usage: %s [FILE.ini] [KEY=VALUE ...] [--OPTION VALUE ...]\n\n%s\n"
           "KEY=VALUE overrides the file's [rng] section, as in seed=7 or device=cpu.\n\n",
           program, summary);
    for (; options->name; options++) printf("  --%-12s %s\n", options->name, options->help);
}

static void set_option(const example_option *option, const char *value) {
    if (option->path) {
        if (!*value) fail("--%s needs a path, but is empty", option->name);
        *option->path = value;
        return;
    }
    char *end;
    errno = 0;
    uint64_t number = strtoull(value, &end, 10);
    if (!isdigit((unsigned char)*value) || *end || errno || number < option->least ||
        number > option->most) {
        fail("--%s is \"%s\", but must be a whole number from %" PRIu64 " to %" PRIu64,
             option->name, value, option->least, option->most);
    }
    *option->number = number;
}

static struct option *getopt_table(const example_option *options) {
    size_t count = 0;
    while (options[count].name) count++;
    struct option *table = host_array(count + 2, sizeof *table);
    for (size_t i = 0; i < count; i++) {
        table[i] = (struct option){options[i].name, required_argument, NULL, FIRST_OPTION + (int)i};
    }
    table[count] = (struct option){"help", no_argument, NULL, HELP};
    return table;
}

/* Not a folder, since parameter sweeps name theirs like run=3. */
static bool is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

sbk_settings read_command_line(int argc, char **argv, const char *summary,
                               const example_option *options) {
    struct option *table = getopt_table(options);
    const char **overrides = host_array((uint64_t)argc, sizeof *overrides);
    sbk_settings_source source = sbk_default_settings_source();
    source.overrides = overrides;

    for (int found; (found = getopt_long(argc, argv, "-h", table, NULL)) != -1;) {
        if (found == HELP) {
            print_help(argv[0], summary, options);
            exit(EXIT_SUCCESS);
        } else if (found >= FIRST_OPTION) {
            set_option(&options[found - FIRST_OPTION], optarg);
        } else if (found != NOT_AN_OPTION) {
            fail("see %s --help", argv[0]);
        } else if (strchr(optarg, '=') && !is_file(optarg)) {
            overrides[source.override_count++] = optarg;
        } else if (source.path) {
            fail("both %s and %s are given; name one INI file", source.path, optarg);
        } else {
            source.path = optarg;
        }
    }
    if (optind < argc) fail("nothing may follow --; see %s --help", argv[0]);

    sbk_settings settings = sbk_default_settings();
    check(api->read_settings(&source, &settings, &last_error));
    free(overrides);
    free(table);
    return settings;
}
