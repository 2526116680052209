#include "bank.h"

#include <stdlib.h>

uint64_t width_for(const generator *g, int order) {
    if (has_points(g)) return g->dimensions;
    sbk_generator_info info = sbk_default_generator_info();
    api->describe_generator(g->family->number, &info, NULL);
    return order == ORDER_LEGACY ? info.streams : sbk_curand_default_streams(g->family->number);
}

/* A graph may still read it. If there is no memory to note that, it is never freed. */
static void retire_bank(generator *g) {
    if (!g->is_in_graph) {
        api->destroy(g->bank);
        return;
    }
    retired_bank *node = malloc(sizeof *node);
    if (node) *node = (retired_bank){g->bank, g->retired}, g->retired = node;
}

sbk_status start_bank(generator *g) {
    const uint64_t width = width_for(g, g->order);
    sbk_settings settings = sbk_default_settings();
    settings.generator = g->family->number, settings.mode = SBK_MODE_CURAND;
    if (has_points(g)) {
        settings.dimensions = g->dimensions;
    } else {
        settings.seed = g->seed, settings.streams = width, settings.fill_offset = first_value(g);
    }
    if (g->family->works_in_rounds && !g->words.memory) {
        sbk_status borrowed =
            make_scratch(g->is_on_host, KEPT_WORDS * sizeof(uint32_t), g->stream, &g->words);
        if (borrowed != SBK_OK) return borrowed;
    }
    if (width != g->width) {
        const sbk_bank_options options =
            sbk_default_bank_options(g->is_on_host ? SBK_DEVICE_CPU : SBK_DEVICE_CUDA);
        sbk_bank *bank;
        sbk_status created = api->create(&settings, &options, &bank, NULL);
        if (created != SBK_OK) return created;
        retire_bank(g);
        g->bank = bank, g->width = width;
    }
    sbk_status started = api->init(g->bank, &settings, NULL, g->stream, NULL);
    /* This waits, as cuRAND does, so the program may go on in any stream. */
    return started != SBK_OK ? started : api->describe(g->bank, NULL, NULL, g->stream, NULL);
}

void note_start(generator *g) {
    const uint64_t round = round_places(g); /* 0 for points */
    g->place = round != 0 ? first_value(g) % round : 0;
    g->is_stale = false;
    begin_history(g);
}

void destroy_banks(generator *g) {
    api->destroy(g->bank);
    free_scratch(&g->words);
    for (retired_bank *next; g->retired; g->retired = next) {
        next = g->retired->next;
        api->destroy(g->retired->bank);
        free(g->retired);
    }
}
