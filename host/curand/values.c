#include "values.h"

#include "gpu.h"
#include "host_normals.h"
#include "words.h"

static sbk_distribution distribution_of(const request *r) {
    const uint32_t real = is_wide(r->output) ? SBK_F64 : SBK_F32;
    if (r->output < UNIFORM) return sbk_dist_bits(is_wide(r->output) ? SBK_U64 : SBK_U32);
    if (r->output < NORMAL) return sbk_dist(SBK_DIST_UNIFORM, real, 0, 1);
    if (is_poisson(r->output)) return sbk_dist(SBK_DIST_POISSON, SBK_U32, r->mean, 0);
    return sbk_dist(r->output < LOGNORMAL ? SBK_DIST_NORMAL : SBK_DIST_LOGNORMAL, real, r->mean,
                    r->deviation);
}

static sbk_status fill(const generator *g, const request *r) {
    const sbk_distribution d = distribution_of(r);
    return api->fill(g->bank, &d, r->out, r->count, g->stream, NULL);
}

static sbk_status seek(const generator *g, uint64_t place) {
    return api->seek_fill(g->bank, place, g->stream, NULL);
}

static sbk_status write_points(generator *g, const request *r) {
    const sbk_distribution d = distribution_of(r);
    const uint64_t count = r->count / g->dimensions;
    const uint64_t first = g->family->has_long_words ? g->offset : (uint32_t)g->offset;
    sbk_status written = api->points(g->bank, &d, r->out, first, count, g->stream, NULL);
    if (written == SBK_OK) g->offset += count;
    return written;
}

/* Counts of our own, which take any number of words. The place stays. */
static sbk_status write_counts(const generator *g, const request *r) {
    sbk_status written = fill(g, r);
    return written != SBK_OK ? written : seek(g, g->family->works_in_rounds ? 0 : g->place);
}

/* The plugin orders a bank's calls across streams. An empty one on each side of our own kernel puts
 * that in the same order. */
static sbk_status join_order(const generator *g) {
    return g->is_on_host ? SBK_OK : api->skip(g->bank, 0, g->stream, NULL);
}

static sbk_status convert(const generator *g, const request *r, const uint32_t *words) {
    if (!g->is_on_host)
        return convert_words_on_gpu(r, words, g->stream) ? join_order(g) : SBK_ERROR_DEVICE;
    for (size_t i = 0; i < r->count; i++) convert_word(*r, i, words[i]);
    return SBK_OK;
}

/* The rest of the present round; or else whole ones; or else all, from rounds that are kept. */
static sbk_status write_rounds(generator *g, request *r) {
    const uint64_t round = round_places(g);
    uint32_t *end = (uint32_t *)g->words.memory + KEPT_WORDS;
    sbk_status written;
    if (g->place != 0) {
        if (r->count > round - g->place) r->count = round - g->place;
        written = join_order(g);
        if (written == SBK_OK) written = convert(g, r, end - round + g->place);
    } else if (r->count > KEPT_WORDS || r->count % round == 0) {
        r->count -= r->count % round;
        written = fill(g, r);
    } else {
        const uint64_t words = (r->count / round + 1) * round;
        written = fill(g, &(request){WORDS, end - words, .count = words});
        if (written == SBK_OK) written = convert(g, r, end - words);
    }
    if (written == SBK_OK) g->place = (g->place + r->count) % round;
    return written;
}

static sbk_status write_on_host(const generator *g, const request *r, uint64_t place_after) {
    sbk_view view;
    sbk_status ready = api->view(g->bank, SBK_VIEW_LAYOUT, SBK_RNG_GENERATORS, &view, NULL);
    if (ready != SBK_OK) return ready;
    write_host_normals(g, view, r);
    return seek(g, place_after);
}

static sbk_status write_turns(generator *g, const request *r) {
    const uint32_t turn_places = g->family->turn_places;
    const uint64_t in_turn = g->place % turn_places;
    const uint64_t places =
        g->family->pairs_normals && is_normal(r->output) ? r->count / 2 : r->count;
    const uint64_t place_after = (g->place + places) % round_places(g);

    /* In cuRAND, each replay of a graph starts at the place where the call was captured. */
    const bool seeks = g->is_in_graph || (in_turn != 0 && r->output != g->last_output);
    sbk_status written = seeks ? seek(g, g->place) : SBK_OK;
    if (written == SBK_OK)
        written =
            g->is_on_host && is_normal(r->output) ? write_on_host(g, r, place_after) : fill(g, r);
    if (written != SBK_OK) return written;
    g->offset += (in_turn + places) / turn_places;
    g->place = place_after, g->last_output = r->output;
    return SBK_OK;
}

sbk_status write_part(generator *g, request *r) {
    if (has_points(g)) return write_points(g, r);
    if (is_poisson(r->output)) return write_counts(g, r);
    return g->family->works_in_rounds ? write_rounds(g, r) : write_turns(g, r);
}
