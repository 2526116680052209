/* The seedbank command: an ordinary host of the plugin. */
#include "commands.h"
#include "output.h"

#include <errno.h>
#include <seedbank_loader.h>
#include <stdio.h>

static outcome run_with(const sbk_api *api, const arguments *parsed) {
    switch (parsed->command) {
    case INFO:
        return run_info(api);
    case HEADER:
        return run_header(api);
    case CONFIG:
        return run_config(api, parsed);
    case INSPECT:
        return run_inspect(api, parsed);
    default:
        return run_generate(api, parsed);
    }
}

static outcome run(const arguments *parsed) {
    if (parsed->command == VERSION) {
        puts("seedbank " SEEDBANK_VERSION);
        return DONE;
    }
    if (parsed->command == AS_CURAND) return run_as_curand(parsed);
    sbk_plugin plugin = {NULL, NULL};
    sbk_error error;
    sbk_status opened = sbk_plugin_open(NULL, &plugin, &error);
    outcome result = DONE;
    if (parsed->command == HELP) {
        print_help(plugin.api, &error);
    } else {
        TRY(check(opened, &error));
        result = run_with(plugin.api, parsed);
    }
    sbk_plugin_close(&plugin);
    return result;
}

int main(int argc, char **argv) {
    arguments parsed;
    outcome result = parse_arguments(argc, argv, &parsed);
    if (result == DONE) result = run(&parsed);

    /* fill and draw check their own writes. */
    bool has_checked = parsed.command == FILL || parsed.command == DRAW;
    if (result == DONE && !has_checked && (fflush(stdout) != 0 || ferror(stdout))) {
        result = check_write(errno);
    }
    free_arguments(&parsed);
    return (int)result;
}
