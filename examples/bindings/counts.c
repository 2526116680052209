/* Counts decays in the cells of a detector, one stream a cell, and resumes if it finds a
 * checkpoint. counts_c counts.ini counts.sbk STEPS */
#include <inttypes.h>
#include <seedbank_loader.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static sbk_error error;

static void check(sbk_status status) {
    if (status == SBK_OK) return;
    fprintf(stderr, "%s\n", error.message);
    exit(1);
}

static bool is_count(const char *text) {
    return *text && strlen(text) <= 9 && strspn(text, "0123456789") == strlen(text);
}

int main(int argc, char **argv) {
    if (argc != 4 || !is_count(argv[3])) {
        fprintf(stderr, "usage: %s INI CHECKPOINT STEPS, a whole number below 10^9\n", argv[0]);
        return 2;
    }
    sbk_plugin plugin;
    check(sbk_plugin_open(NULL, &plugin, &error));
    const sbk_api *api = plugin.api;

    sbk_settings_source ini = sbk_default_settings_source();
    ini.path = argv[1];
    sbk_settings settings = sbk_default_settings();
    check(api->read_settings(&ini, &settings, &error));

    sbk_bank *bank = NULL;
    sbk_bank_options options = sbk_default_bank_options(SBK_DEVICE_CPU);
    check(api->create(&settings, &options, &bank, &error));

    uint64_t step = 0;
    sbk_source saved = sbk_from_file(argv[2]);
    sbk_restore_options restore = sbk_restore_from(&saved, 1);
    check(access(argv[2], F_OK) == 0 ? api->restore(bank, &restore, &step, NULL, &error)
                                     : api->init(bank, NULL, NULL, NULL, &error));

    sbk_bank_info info = sbk_default_bank_info();
    check(api->describe(bank, &info, NULL, NULL, &error));
    uint32_t *counts = malloc(info.slots * sizeof *counts);
    sbk_distribution decays = sbk_dist_poisson(SBK_U32, 4.5);
    for (long left = strtol(argv[3], NULL, 10); left > 0; left--) {
        check(api->draw(bank, &decays, counts, 1, NULL, &error));
        uint64_t total = 0;
        for (uint64_t cell = 0; cell < info.slots; cell++) total += counts[cell];
        printf("step %" PRIu64 ": %" PRIu64 "\n", ++step, total);
    }

    sbk_sink sink = sbk_to_file(argv[2]);
    check(api->save(bank, step, &sink, NULL, &error));
    free(counts);
    api->destroy(bank);
    sbk_plugin_close(&plugin);
    return 0;
}
