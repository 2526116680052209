#include "catalogue.h"
#include "commands.h"
#include "distribution.h"

#include <stdio.h>

enum { MARGIN = 24 };

/* A long name has a line of its own. */
static void print_entry(const char *name, const char *summary) {
    int width = printf("  %s", name);
    if (width > MARGIN - 2) width = 0, putchar('\n');
    printf("%*s%s", MARGIN - width, "", summary);
}

static void print_generators(const sbk_api *api) {
    puts("Generators:");
    sbk_generator_info info = sbk_default_generator_info();
    for (uint32_t number = 0; api->describe_generator(number, &info, NULL) == SBK_OK; number++) {
        printf("  %-12s%s\n", info.name, info.summary);
    }
}

static void print_distributions(const sbk_api *api) {
    puts("Distributions, each followed by the defaults of its optional parameters:");
    form f;
    for (uint32_t kind = 0; describe_form(api, kind, &f); kind++) {
        print_entry(f.usage, f.info.summary);
        const char *separator = " [";
        for (uint32_t i = 0; i < f.info.parameter_count; i++) {
            if (!f.parameters[i].has_default) continue;
            printf("%s%.15g", separator, f.parameters[i].default_value);
            separator = ",";
        }
        puts(*separator == ',' ? "]" : "");
    }
    print_entry(POISSON_TABLE_USAGE, "Poisson counts from a prepared table\n");
    puts("@FILE may stand for a list, or for a parameter that has a value for each draw.\n"
         "@FILE#2 or @FILE#NAME takes one column of a table, and @FILE#all every number.");
}

void print_help(const sbk_api *api, const sbk_error *error) {
    fputs("Reproducible random streams for Monte Carlo simulators.\n"
          "\n"
          "Usage:\n"
          "  seedbank info                             the plugin's versions and devices\n"
          "  seedbank config  [SETTINGS]               the resolved settings, as INI\n"
          "  seedbank fill    [SETTINGS] [OUTPUT] -n N N values; endless without -n\n"
          "  seedbank draw    [SETTINGS] [OUTPUT] -n K K rows of one value from every stream\n"
          "  seedbank inspect CHECKPOINT               verifies and describes a checkpoint\n"
          "  seedbank header                           the kernels' header, as one text\n"
          "  seedbank as-curand [--report] [--alone] PROGRAM [ARGUMENTS]\n"
          "                                            runs a cuRAND program on Seedbank\n"
          "\n"
          "Settings:\n"
          "  --config FILE         reads the [rng] section of an INI file\n"
          "  --section NAME        reads [rng.NAME] over it\n"
          "  KEY=VALUE             overrides one of: generator, seed, run, name, mode,\n"
          "                        streams, first_stream, rank, ranks, offset, fill_offset,\n"
          "                        dimensions, scramble, device, threads\n"
          "  --restore CHECKPOINT  goes on from a checkpoint, which supplies the settings\n"
          "                        that are not given; may repeat\n"
          "\n"
          "Output:\n"
          "  --dist NAME[:P1,...]  one of the distributions below; by default bits\n"
          "  --type TYPE           u32, u64, i32, i64, f32 or f64; by default f64 or i64,\n"
          "                        but unsigned for bits and below\n"
          "  --format FORMAT       text (default), one value a line; or raw, little-endian\n"
          "  --save CHECKPOINT     saves the streams after the last value\n"
          "\n"
          "Options of as-curand:\n"
          "  --report              prints at exit what was served and what was passed on\n"
          "  --alone               passes nothing on to NVIDIA's library, and needs none\n"
          "\n",
          stdout);
    if (api) {
        print_generators(api);
        putchar('\n');
        print_distributions(api);
    } else {
        printf("The plugin lists the generators and distributions, but:\n  %s\n", error->message);
    }
    fputs("\n"
          "Examples:\n"
          "  seedbank fill seed=42 --dist normal:0,2 -n 5\n"
          "  seedbank config generator=xoshiro128 seed=random > run.ini\n"
          "  seedbank draw --config run.ini streams=4 --dist uniform -n 2 --save half.sbk\n"
          "  seedbank draw --restore half.sbk --dist uniform -n 2\n"
          "  seedbank inspect half.sbk\n"
          "  seedbank fill seed=1 --format raw | dieharder -g 200 -a\n"
          "\n"
          "Values are made on the CPU. SEEDBANK_PLUGIN names another plugin than the\n"
          "installed one. The exit status is 0, 1 for an error, or 2 for wrong usage.\n",
          stdout);
}
