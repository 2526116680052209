#include "generator.h"

#include "nvidia.h"
#include "report.h"

#include <pthread.h>
#include <seedbank_loader.h>
#include <stdio.h>
#include <stdlib.h>

static const family families[] = {
    {"the test generator", .type = 0},
    {"XORWOW", 101, true, SBK_XORWOW, 1, .pairs_normals = true, .takes_seeded_order = true,
     .wraps_offsets = true},
    {"MRG32k3a", 121, true, SBK_MRG32K3A, 1, .pairs_normals = true},
    {"MTGP32", 141, true, SBK_MTGP32, 256, .starts_at_create = true, .works_in_rounds = true},
    {"MT19937", .type = 142},
    {"Philox", 161, true, SBK_PHILOX, .turn_places = 4},
    {"Sobol32", 201, true, SBK_SOBOL32, .starts_at_create = true},
    {"scrambled Sobol32", .type = 202},
    {"Sobol64", 203, true, SBK_SOBOL64, .starts_at_create = true, .has_long_words = true},
    {"scrambled Sobol64", .type = 204},
};

const sbk_api *api;
static sbk_error why_no_plugin;

static void open_plugin(void) {
    sbk_plugin plugin;
    if (sbk_plugin_open(NULL, &plugin, &why_no_plugin) == SBK_OK) {
        api = plugin.api;
    } else {
        fprintf(stderr, "seedbank: %s\n", why_no_plugin.message);
    }
}

static bool plugin_has_gpu(void) {
    static _Atomic bool has_seen_one;
    sbk_plugin_info info = sbk_default_plugin_info();
    if (!has_seen_one)
        has_seen_one = api->plugin_info(&info, NULL) == SBK_OK && info.gpu_count != 0;
    return has_seen_one;
}

static status status_of(sbk_status ours) {
    return ours == SBK_OK                ? SUCCESS
           : ours == SBK_ERROR_NO_MEMORY ? ALLOCATION_FAILED
           : ours == SBK_ERROR_NO_DEVICE ? INITIALIZATION_FAILED
           : ours == SBK_ERROR_DEVICE    ? LAUNCH_FAILURE
                                         : OUT_OF_RANGE;
}

/* NVIDIA's library takes the generator over, or else the call is refused. */
static status pass_on_or_refuse(generator *g, const char *cause, status refusal) {
    const char *obstacle = hand_over(g, cause);
    if (obstacle) note_refused(g->family->name, cause, obstacle);
    return obstacle ? refusal : SUCCESS;
}

/* The same, but the bank goes on with values of its own. */
static void pass_on_or_differ(generator *g, const char *cause) {
    const char *obstacle = hand_over(g, cause);
    if (obstacle) warn_of_differences(g->family->name, g->cause = cause, obstacle);
}

/* The plugin checks arguments that cuRAND lets pass, such as a negative deviation. */
static status settle(generator *g, sbk_status ours, const char *cause) {
    status theirs = status_of(ours);
    return theirs == OUT_OF_RANGE ? pass_on_or_refuse(g, cause, theirs) : theirs;
}

static uint64_t width_for(const generator *g, int order) {
    if (has_points(g)) return g->dimensions;
    sbk_generator_info info = sbk_default_generator_info();
    api->describe_generator(g->family->number, &info, NULL);
    return order == ORDER_LEGACY ? info.streams : sbk_curand_default_streams(g->family->number);
}

static sbk_bank_options options_for(const generator *g) {
    return sbk_default_bank_options(g->is_on_host ? SBK_DEVICE_CPU : SBK_DEVICE_CUDA);
}

sbk_status make_scratch(const generator *g, uint64_t bytes, scratch *made) {
    const sbk_bank_options options = options_for(g);
    sbk_settings settings = sbk_default_settings();
    settings.streams = bytes / sizeof(uint64_t);
    sbk_bank *bank = NULL;
    sbk_view view;
    sbk_status result = api->create(&settings, &options, &bank, NULL);
    if (result == SBK_OK) result = api->init(bank, NULL, NULL, g->stream, NULL);
    if (result == SBK_OK)
        result = api->view(bank, SBK_VIEW_LAYOUT, SBK_RNG_GENERATORS, &view, NULL);
    if (result == SBK_OK) {
        *made = (scratch){bank, view.states};
    } else {
        api->destroy(bank);
    }
    return result;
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

static sbk_status start_bank(generator *g) {
    const uint64_t width = width_for(g, g->order);
    sbk_settings settings = sbk_default_settings();
    settings.generator = g->family->number, settings.mode = SBK_MODE_CURAND;
    if (has_points(g)) {
        settings.dimensions = g->dimensions;
    } else {
        settings.seed = g->seed, settings.streams = width, settings.fill_offset = first_value(g);
    }
    if (g->family->works_in_rounds && !g->words.owner) {
        sbk_status borrowed = make_scratch(g, KEPT_WORDS * sizeof(uint32_t), &g->words);
        if (borrowed != SBK_OK) return borrowed;
    }
    if (width != g->width) {
        const sbk_bank_options options = options_for(g);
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

status start_streams(generator *g) {
    if (!g->is_stale || leftovers(g) != 0) return SUCCESS;
    /* A graph that held the seeding would give the same values at each replay. */
    if (!g->is_on_host && is_capturing(g->stream)) {
        if (has_points(g))
            note_refused(g->family->name, "new dimensions", "a graph is being captured");
        return g->bank ? LAUNCH_FAILURE : ALLOCATION_FAILED;
    }
    if (g->family->wraps_offsets && g->offset > 0 - width_for(g, g->order))
        pass_on_or_differ(g, "an offset so near 2^64");
    if (g->theirs) return SUCCESS;
    sbk_status started = start_bank(g);
    if (started != SBK_OK) return settle(g, started, "a seed that leaves a dead state");
    g->is_stale = false;
    const uint64_t round = round_places(g); /* 0 for points */
    g->place = round != 0 ? first_value(g) % round : 0;
    begin_history(g);
    return SUCCESS;
}

static status begin(generator *g) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (!g->family->is_served)
        return pass_on_or_refuse(g, "that generator",
                                 has_nvidia() ? INITIALIZATION_FAILED : TYPE_ERROR);
    pthread_once(&once, open_plugin);
    if (!api) return pass_on_or_refuse(g, "calls without the plugin", INITIALIZATION_FAILED);
    if (!g->is_on_host && !plugin_has_gpu())
        return pass_on_or_refuse(g, "a GPU that the plugin does not see", INITIALIZATION_FAILED);
    return g->family->starts_at_create ? start_streams(g) : SUCCESS;
}

status create_generator(generator **created, int type, bool is_on_host) {
    if (type == TYPE_DEFAULT || type == TYPE_QUASI_DEFAULT) type++;
    const family *f = families, *end = families + sizeof families / sizeof *families;
    while (f != end && f->type != type) f++;
    if (f == end) return TYPE_ERROR;
    generator *g = malloc(sizeof *g);
    if (!g) return ALLOCATION_FAILED;
    *g = (generator){f, is_on_host, .dimensions = 1, .is_stale = true};
    g->order = type > TYPE_QUASI_DEFAULT ? ORDER_QUASI : ORDER_DEFAULT;
    status begun = begin(g);
    if (begun == SUCCESS) {
        *created = g;
    } else {
        destroy_generator(g);
    }
    return begun;
}

static void destroy_banks(generator *g) {
    api->destroy(g->bank);
    api->destroy(g->words.owner);
    for (retired_bank *next; g->retired; g->retired = next) {
        next = g->retired->next;
        api->destroy(g->retired->bank);
        free(g->retired);
    }
}

void destroy_generator(generator *g) {
    if (api) destroy_banks(g);
    free(g->history.runs);
    free(g);
}

status set_order(generator *g, int order) {
    if (has_points(g)) return order == ORDER_QUASI ? SUCCESS : OUT_OF_RANGE;
    if (order < ORDER_BEST || order > (g->is_on_host ? ORDER_LEGACY : ORDER_DYNAMIC) ||
        (order == ORDER_SEEDED && !g->family->takes_seeded_order))
        return OUT_OF_RANGE;
    if (order == g->order) return SUCCESS;
    if (order == ORDER_SEEDED || order == ORDER_DYNAMIC) {
        pass_on_or_differ(g, order == ORDER_SEEDED ? "the SEEDED order" : "the DYNAMIC order");
    } else if (leftovers(g) != 0 && width_for(g, order) != g->width) {
        pass_on_or_differ(g, "a new order in the middle of a round");
    }
    g->order = order, g->is_stale = true;
    return SUCCESS;
}

static const char poisson_values[] = "Poisson values";

static status check_request(const generator *g, const request *r) {
    if (r->count == 0) return SUCCESS;
    if (r->output == (g->family->has_long_words ? WORDS : LONG_WORDS)) return TYPE_ERROR;
    const uint32_t multiple = g->family->pairs_normals && is_normal(r->output) ? 2 : g->dimensions;
    if (r->count % multiple != 0) return LENGTH_NOT_MULTIPLE;
    bool has_bad_mean = is_poisson(r->output) && !(r->mean > 0 && r->mean <= GREATEST_POISSON_MEAN);
    return has_bad_mean ? OUT_OF_RANGE : SUCCESS;
}

/* NULL if the bank has cuRAND's values for it. */
static const char *mismatch_in(const generator *g, const request *r) {
    if (is_poisson(r->output)) return poisson_values;
    if (is_normal(r->output) && g->is_on_host && inverts_cdf(g))
        return "the last bits of its normals on the host";
    return NULL;
}

/* Takes what it writes off the front of the request. */
static status serve(generator *g, request *r) {
    TRY(start_streams(g));
    if (g->theirs) return SUCCESS;
    request part = *r;
    sbk_status written = write_part(g, &part);
    if (written != SBK_OK) return settle(g, written, "arguments that the plugin refuses");
    if (!has_points(g)) add_to_history(g, &part);
    r->out = (char *)r->out + part.count * (is_wide(r->output) ? 8 : 4);
    r->count -= part.count;
    return SUCCESS;
}

status generate(generator *g, const request *r) {
    if (!g) return NOT_INITIALIZED;
    request rest = *r;
    /* At once, so that its arguments are NVIDIA's to judge. */
    if (!g->theirs && is_poisson(r->output)) hand_over(g, poisson_values);
    if (!g->theirs) {
        TRY(check_request(g, r));
        if (r->count == 0) return SUCCESS;
        if (!g->is_on_host && is_capturing(g->stream)) g->is_in_graph |= !g->is_stale;
        const char *mismatch = mismatch_in(g, r);
        if (is_poisson(r->output) && has_points(g))
            return pass_on_or_refuse(g, mismatch, TYPE_ERROR);
        if (mismatch) pass_on_or_differ(g, mismatch);
        while (!g->theirs && rest.count != 0) TRY(serve(g, &rest));
    }
    if (g->theirs) TRY(generate_with_nvidia(g->theirs, &rest));
    note_call(g->family->name,
              g->theirs  ? PASSED_ON
              : g->cause ? DIFFERING
                         : SERVED,
              g->cause, r->count);
    return SUCCESS;
}
