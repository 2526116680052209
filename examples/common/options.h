/* The command line of every example: [FILE.ini] [KEY=VALUE ...] [--OPTION VALUE ...] */
#ifndef EXAMPLES_OPTIONS_H
#define EXAMPLES_OPTIONS_H

#include "common/example.h"

#ifdef __cplusplus
extern "C" {
#endif

/* One of the simulator's own options: a number from `least` to `most`, or else a path. */
typedef struct example_option {
    const char *name;
    const char *help;
    uint64_t *number;
    uint64_t least, most;
    const char **path;
} example_option;

/* Sets the options, whose list ends with a NULL name, and has the plugin read the rest. */
sbk_settings read_command_line(int argc, char **argv, const char *summary,
                               const example_option *options);

#ifdef __cplusplus
}
#endif

#endif
