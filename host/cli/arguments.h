/* The command line, parsed. */
#ifndef SEEDBANK_CLI_ARGUMENTS_H
#define SEEDBANK_CLI_ARGUMENTS_H

#include "complain.h"

#include <seedbank/checkpoint.h>

typedef enum command {
    INFO,
    CONFIG,
    FILL,
    DRAW,
    INSPECT,
    HEADER,
    AS_CURAND,
    HELP,
    VERSION
} command;

enum { DEFAULT_TYPE = -1 };

typedef struct arguments {
    command command;
    const char *config;
    const char *section;
    const char **overrides;
    uint32_t override_count;
    sbk_source *checkpoints; /* to restore or to inspect */
    uint32_t checkpoint_count;
    const char *distribution;
    int type;
    bool is_raw;
    const char *save;
    bool has_count;
    uint64_t count;
    char **program; /* for as-curand, with its arguments */
    bool reports, is_alone;
} arguments;

/* Call free_arguments whatever the outcome. */
outcome parse_arguments(int argc, char **argv, arguments *parsed);
void free_arguments(arguments *parsed);

#endif
