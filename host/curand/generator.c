#include "generator.h"

#include "bank.h"
#include "comparison.h"
#include "hand_over.h"
#include "nvidia.h"
#include "report.h"
#include "switches.h"
#include "values.h"

#include <stdlib.h>

static const family families[] = {
    {"the test generator", .type = 0},
    {"XORWOW", 101, SBK_XORWOW, 1, .is_served = true, .pairs_normals = true,
     .takes_seeded_order = true, .wraps_offsets = true, .slow_host_normals = 1 << 9},
    {"MRG32k3a", 121, SBK_MRG32K3A, 1, .is_served = true, .pairs_normals = true},
    {"MTGP32", 141, SBK_MTGP32, 256, .is_served = true, .starts_at_create = true,
     .works_in_rounds = true},
    {"MT19937", .type = 142},
    {"Philox", 161, SBK_PHILOX, .is_served = true, .turn_places = 4, .slow_host_normals = 1 << 16},
    {"Sobol32", 201, SBK_SOBOL32, .is_served = true, .starts_at_create = true},
    {"scrambled Sobol32", .type = 202},
    {"Sobol64", 203, SBK_SOBOL64, .is_served = true, .starts_at_create = true,
     .has_long_words = true},
    {"scrambled Sobol64", .type = 204},
};

static const family unknown_family = {.name = "an unknown generator"};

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

/* For what the bank can serve only with values of its own, which a user must have asked for. */
static status pass_on_or_differ(generator *g, const char *cause) {
    if (is_alone()) {
        warn_of_differences(g->family->name, g->cause = cause, WITHOUT_NVIDIA);
        return SUCCESS;
    }
    const char *obstacle = hand_over(g, cause);
    if (obstacle) note_refused_values(g->family->name, cause, obstacle);
    return obstacle ? INITIALIZATION_FAILED : SUCCESS;
}

/* Whatever the plugin fails at, cuRAND may not. It lets a negative deviation pass, for one. */
static status settle(generator *g, sbk_status ours, const char *refused_arguments) {
    const status refusal = status_of(ours);
    const char *cause = refusal == OUT_OF_RANGE       ? refused_arguments
                        : ours == SBK_ERROR_NO_DEVICE ? "a GPU that the plugin has no code for"
                                                      : "a call that failed in the plugin";
    return pass_on_or_refuse(g, cause, refusal);
}

status start_streams(generator *g) {
    if (!g->is_stale || leftovers(g) != 0) return SUCCESS;
    /* A graph that held the seeding would give the same values at each replay. */
    if (is_being_captured(g)) {
        if (has_points(g))
            note_refused(g->family->name, "new dimensions", "a graph is being captured");
        return g->bank ? LAUNCH_FAILURE : ALLOCATION_FAILED;
    }
    if (g->family->wraps_offsets && g->offset > 0 - width_for(g, g->order))
        TRY(pass_on_or_differ(g, "an offset so near 2^64"));
    if (g->theirs) return SUCCESS;
    sbk_status started = start_bank(g);
    if (started != SBK_OK) return settle(g, started, "a seed that leaves a dead state");
    if (has_nvidia() && !agrees_with_nvidia(g))
        return pass_on_or_refuse(g, "the installed cuRAND's own values", INITIALIZATION_FAILED);
    note_start(g);
    return SUCCESS;
}

static status begin(generator *g) {
    if (!g->family->is_served) {
        const bool exists = g->family != &unknown_family && has_nvidia();
        return pass_on_or_refuse(g, "that generator", exists ? INITIALIZATION_FAILED : TYPE_ERROR);
    }
    if (!has_plugin())
        return pass_on_or_refuse(g, "calls without the plugin", INITIALIZATION_FAILED);
    if (!g->is_on_host && !plugin_has_gpu())
        return pass_on_or_refuse(g, "a GPU that the plugin does not see", INITIALIZATION_FAILED);
    return g->family->starts_at_create ? start_streams(g) : SUCCESS;
}

static const family *family_of(int type) {
    for (size_t i = 0; i < sizeof families / sizeof *families; i++) {
        if (families[i].type == type) return &families[i];
    }
    return &unknown_family;
}

status create_generator(generator **created, int type, bool is_on_host) {
    if (type == TYPE_DEFAULT || type == TYPE_QUASI_DEFAULT) type++;
    generator *g = malloc(sizeof *g);
    if (!g) return ALLOCATION_FAILED;
    *g =
        (generator){OUR_MARK, family_of(type), type, is_on_host, .dimensions = 1, .is_stale = true};
    g->order = type > TYPE_QUASI_DEFAULT ? ORDER_QUASI : ORDER_DEFAULT;
    status begun = begin(g);
    if (begun == SUCCESS) {
        *created = g;
    } else {
        destroy_generator(g);
    }
    return begun;
}

void destroy_generator(generator *g) {
    if (api) destroy_banks(g);
    free_history(&g->history);
    free(g);
}

status set_order(generator *g, int order) {
    if (has_points(g)) return order == ORDER_QUASI ? SUCCESS : OUT_OF_RANGE;
    if (order < ORDER_BEST || order > (g->is_on_host ? ORDER_LEGACY : ORDER_DYNAMIC) ||
        (order == ORDER_SEEDED && !g->family->takes_seeded_order))
        return OUT_OF_RANGE;
    if (order == g->order) return SUCCESS;
    if (order == ORDER_SEEDED || order == ORDER_DYNAMIC) {
        TRY(pass_on_or_differ(g, order == ORDER_SEEDED ? "the SEEDED order" : "the DYNAMIC order"));
    } else if (leftovers(g) != 0 && width_for(g, order) != g->width) {
        TRY(pass_on_or_differ(g, "a new order in the middle of a round"));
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

/* Hands the generator over if the bank has other values for this request, or is slower at it. */
static status choose_library(generator *g, const request *r) {
    if (is_poisson(r->output)) {
        return has_points(g) ? pass_on_or_refuse(g, poisson_values, TYPE_ERROR)
                             : pass_on_or_differ(g, poisson_values);
    }
    if (is_inexact_normal(g, r->output))
        return pass_on_or_differ(g, "the last bits of its normals on the host");
    /* If these fail, the bank still has the right values. */
    const uint32_t slow_count = g->is_on_host ? g->family->slow_host_normals : 0;
    if (is_normal(r->output) && slow_count != 0 && r->count >= slow_count) {
        hand_over(g, "faster normals on the host");
    } else if (history_is_nearly_full(&g->history)) {
        hand_over(g, "so many changes of distribution");
    }
    return SUCCESS;
}

/* Takes what it writes off the front of the request. */
static status serve(generator *g, request *r) {
    TRY(start_streams(g));
    if (g->theirs) return SUCCESS;
    request part = *r;
    sbk_status written = write_part(g, &part);
    if (written != SBK_OK) return settle(g, written, "arguments that the plugin refuses");
    if (!has_points(g)) add_to_history(&g->history, part.output, part.count);
    take_off_front(r, &part);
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
        TRY(choose_library(g, r));
        if (is_being_captured(g)) g->is_in_graph |= !g->is_stale || leftovers(g) != 0;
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
