#include "arguments.h"

#include "number.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#define SEE_HELP "; see seedbank --help"

enum { OPERAND = 1 }; /* getopt's code for an argument that is no option */

static const char *const commands[] = {"info",   "config",    "fill", "draw",    "inspect",
                                       "header", "as-curand", "help", "version", NULL};

static const struct option options[] = {{"config", required_argument, NULL, 'c'},
                                        {"section", required_argument, NULL, 'S'},
                                        {"restore", required_argument, NULL, 'r'},
                                        {"dist", required_argument, NULL, 'd'},
                                        {"type", required_argument, NULL, 't'},
                                        {"format", required_argument, NULL, 'f'},
                                        {"save", required_argument, NULL, 's'},
                                        {"count", required_argument, NULL, 'n'},
                                        {"help", no_argument, NULL, 'h'},
                                        {"version", no_argument, NULL, 'V'},
                                        {NULL, 0, NULL, 0}};

static const char *const options_of[] = {[INFO] = "",         [CONFIG] = "cSr", [FILL] = "cSrdtfsn",
                                         [DRAW] = "cSrdtfsn", [INSPECT] = "",   [HEADER] = ""};

static int find_word(const char *const *words, const char *text) {
    for (int i = 0; words[i]; i++) {
        if (strcasecmp(words[i], text) == 0) return i;
    }
    return -1;
}

static bool is_help(const char *text) {
    return strcmp(text, "--help") == 0 || strcmp(text, "-h") == 0;
}

static const char *option_name(int code) {
    const struct option *option = options;
    while (option->val != code) option++;
    return option->name;
}

static outcome take_option(int code, const char *value, arguments *parsed) {
    static const char *const types[] = {"u32", "u64", "f32", "f64", "i32", "i64", NULL};
    static const char *const formats[] = {"text", "raw", NULL};
    switch (code) {
    case 'c':
        if (parsed->config) return MISUSE("--config is given twice; settings come from one file");
        parsed->config = value;
        return DONE;
    case 'S':
        parsed->section = value;
        return DONE;
    case 'r':
        parsed->checkpoints[parsed->checkpoint_count++] = sbk_from_file(value);
        return DONE;
    case 'd':
        parsed->distribution = value;
        return DONE;
    case 's':
        parsed->save = value;
        return DONE;
    case 't':
        parsed->type = find_word(types, value);
        return parsed->type >= 0
                   ? DONE
                   : MISUSE("unknown type \"%s\"; choose from u32, u64, f32, f64, i32, i64", value);
    case 'f':
        parsed->is_raw = find_word(formats, value) == 1;
        return find_word(formats, value) >= 0
                   ? DONE
                   : MISUSE("unknown format \"%s\"; choose text or raw", value);
    default: {
        const char *fault;
        parsed->has_count = parse_count(value, strlen(value), &parsed->count, &fault);
        return parsed->has_count
                   ? DONE
                   : MISUSE("-n \"%s\" is not a count, such as 1000 or 1e6: it %s", value, fault);
    }
    }
}

/* Not a folder, since parameter sweeps name theirs like run=3. */
static bool is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

static bool are_one_file(const char *first, const char *second) {
    struct stat a, b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

/* A shell pattern such as --restore T=1.rank*.sbk gives several files after one option. */
static outcome take_operand(const char *text, bool follows_restore, arguments *parsed) {
    if (parsed->command == INFO || parsed->command == HEADER)
        return MISUSE("%s takes no arguments", commands[parsed->command]);
    bool has_equals = strchr(text, '=') != NULL;
    if (parsed->command == INSPECT || (follows_restore && (!has_equals || is_file(text)))) {
        return take_option('r', text, parsed);
    }
    if (!has_equals) {
        return MISUSE("\"%s\" is not KEY=VALUE; a settings file follows --config", text);
    }
    parsed->overrides[parsed->override_count++] = text;
    return DONE;
}

static outcome check_together(const arguments *parsed) {
    if (parsed->command == INSPECT && parsed->checkpoint_count != 1) {
        return MISUSE("inspect takes one checkpoint" SEE_HELP);
    }
    if (parsed->command == DRAW && !parsed->has_count) {
        return MISUSE("draw needs -n K, the number of values from every stream");
    }
    if (parsed->save && !parsed->has_count)
        return MISUSE("--save needs -n: without it, fill never ends");
    if (parsed->save && parsed->config && are_one_file(parsed->save, parsed->config)) {
        return MISUSE("--save %s would replace the settings file; give the checkpoint another name",
                      parsed->save);
    }
    if (parsed->section && !parsed->config) return MISUSE("--section needs --config FILE");
    return DONE;
}

/* `argv` opens with the command. */
static outcome parse_rest(int argc, char **argv, arguments *parsed) {
    int last_option = 0;
    for (int code; (code = getopt_long(argc, argv, "-:n:h", options, NULL)) != -1;) {
        if (code == 'h' || code == 'V') {
            parsed->command = code == 'h' ? HELP : VERSION;
            return DONE;
        }
        if (code == ':') return MISUSE("%s needs a value" SEE_HELP, argv[optind - 1]);
        if (code == '?' && optopt) return MISUSE("unknown option -%c" SEE_HELP, optopt);
        if (code == '?') return MISUSE("unknown option %s" SEE_HELP, argv[optind - 1]);
        if (code == OPERAND) {
            TRY(take_operand(optarg, last_option == 'r', parsed));
            continue;
        }
        if (!strchr(options_of[parsed->command], code)) {
            return MISUSE("%s takes no --%s" SEE_HELP, commands[parsed->command],
                          option_name(code));
        }
        TRY(take_option(code, optarg, parsed));
        last_option = code;
    }
    for (; optind < argc; optind++) TRY(take_operand(argv[optind], last_option == 'r', parsed));
    return check_together(parsed);
}

/* Our options end at the program's name. */
static outcome parse_program(char **words, arguments *parsed) {
    for (; *words && **words == '-'; words++) {
        if (strcmp(*words, "--") == 0) {
            words++;
            break;
        }
        if (strcmp(*words, "--report") == 0) {
            parsed->reports = true;
        } else if (strcmp(*words, "--alone") == 0) {
            parsed->is_alone = true;
        } else if (is_help(*words)) {
            parsed->command = HELP;
            return DONE;
        } else {
            return MISUSE("as-curand has no option %s" SEE_HELP, *words);
        }
    }
    parsed->program = words;
    return *words ? DONE : MISUSE("as-curand needs a program to run" SEE_HELP);
}

outcome parse_arguments(int argc, char **argv, arguments *parsed) {
    *parsed = (arguments){.distribution = "bits", .type = DEFAULT_TYPE};
    if (argc < 2)
        return MISUSE(
            "give a command: info, config, fill, draw, inspect, header or as-curand" SEE_HELP);

    int found = find_word(commands, argv[1]);
    if (is_help(argv[1])) found = HELP;
    if (strcmp(argv[1], "--version") == 0) found = VERSION;
    if (found < 0) return MISUSE("unknown command \"%s\"" SEE_HELP, argv[1]);
    parsed->command = (command)found;
    if (found >= HELP) return DONE;
    if (found == AS_CURAND) return parse_program(argv + 2, parsed);

    parsed->overrides = calloc((size_t)argc, sizeof *parsed->overrides);
    parsed->checkpoints = calloc((size_t)argc, sizeof *parsed->checkpoints);
    if (!parsed->overrides || !parsed->checkpoints) return FAIL("out of memory");
    return parse_rest(argc - 1, argv + 1, parsed);
}

void free_arguments(arguments *parsed) {
    free((void *)parsed->overrides);
    free(parsed->checkpoints);
}
