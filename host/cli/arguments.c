#include "arguments.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SEE_HELP "; see seedbank --help"

enum { OPERAND = 1 }; /* getopt's code for an argument that is no option */

static const char *const commands[] = {"info",    "config", "fill",    "draw",
                                       "inspect", "help",   "version", NULL};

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

static const char *const options_of[] = {
    [INFO] = "", [CONFIG] = "cSr", [FILL] = "cSrdtfsn", [DRAW] = "cSrdtfsn", [INSPECT] = ""};

static int find_word(const char *const *words, const char *text) {
    for (int i = 0; words[i]; i++) {
        if (strcasecmp(words[i], text) == 0) return i;
    }
    return -1;
}

static const char *option_name(int code) {
    const struct option *option = options;
    while (option->val != code) option++;
    return option->name;
}

bool parse_count(const char *text, uint64_t *count) {
    char digits[64] = {0};
    if (!isdigit((unsigned char)*text) || strlen(text) >= sizeof digits) return false;
    for (char *out = digits; *text; text++) {
        if (*text != '_') *out++ = *text;
    }
    char *end = NULL;
    errno = 0;
    *count = strtoull(digits, &end, strpbrk(digits, "xX") ? 16 : 10);
    if (!*end) return errno == 0;

    /* A double holds every whole number up to 2^53. */
    double value = strtod(digits, &end);
    if (*end || !strpbrk(digits, "eE") || value != floor(value) || value > 0x1p53) return false;
    *count = (uint64_t)value;
    return true;
}

static outcome take_option(int code, const char *value, arguments *parsed) {
    static const char *const types[] = {"u32", "u64", "f32", "f64", NULL};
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
                   : MISUSE("unknown type \"%s\"; choose from u32, u64, f32, f64", value);
    case 'f':
        parsed->is_raw = find_word(formats, value) == 1;
        return find_word(formats, value) >= 0
                   ? DONE
                   : MISUSE("unknown format \"%s\"; choose text or raw", value);
    default:
        parsed->has_count = parse_count(value, &parsed->count);
        return parsed->has_count ? DONE
                                 : MISUSE("-n \"%s\" is not a count, such as 1000 or 1e6", value);
    }
}

/* A shell pattern such as --restore step.rank*.sbk gives several files after one option. */
static outcome take_operand(const char *text, bool follows_restore, arguments *parsed) {
    if (parsed->command == INFO) return MISUSE("info takes no arguments");
    if (parsed->command != INSPECT && strchr(text, '=')) {
        parsed->overrides[parsed->override_count++] = text;
        return DONE;
    }
    if (parsed->command == INSPECT || follows_restore) return take_option('r', text, parsed);
    return MISUSE("\"%s\" is not KEY=VALUE; a settings file follows --config", text);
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

outcome parse_arguments(int argc, char **argv, arguments *parsed) {
    *parsed = (arguments){.distribution = "bits", .type = DEFAULT_TYPE};
    if (argc < 2) return MISUSE("give a command: info, config, fill, draw or inspect" SEE_HELP);

    int found = find_word(commands, argv[1]);
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0) found = HELP;
    if (strcmp(argv[1], "--version") == 0) found = VERSION;
    if (found < 0) return MISUSE("unknown command \"%s\"" SEE_HELP, argv[1]);
    parsed->command = (command)found;
    if (found >= HELP) return DONE;

    parsed->overrides = calloc((size_t)argc, sizeof *parsed->overrides);
    parsed->checkpoints = calloc((size_t)argc, sizeof *parsed->checkpoints);
    if (!parsed->overrides || !parsed->checkpoints) return FAIL("out of memory");
    return parse_rest(argc - 1, argv + 1, parsed);
}

void free_arguments(arguments *parsed) {
    free((void *)parsed->overrides);
    free(parsed->checkpoints);
}
