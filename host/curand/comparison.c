#include "comparison.h"

#include "bank.h"
#include "gpu.h"
#include "hand_over.h"
#include "nvidia.h"
#include "values.h"

#include <stdlib.h>
#include <string.h>

typedef enum verdict { UNKNOWN, SAME, DIFFERENT } verdict;

/* A count ends inside a block of Philox, and is a whole number of pairs and of points. */
enum { DIMENSIONS = 3, SAMPLE_VALUES = 6 * 2731 };

/* Whole blocks of Philox. After such an offset, cuRAND 10.3.1 leaves a last part unwritten. */
enum { SAMPLE_OFFSET = 1234564 };

typedef struct trial {
    generator ours, nvidias;
    scratch out[2];
    char *found[2];
} trial;

static bool write_all(generator *g, request rest) {
    while (rest.count != 0) {
        request part = rest;
        if (write_part(g, &part) != SBK_OK) return false;
        take_off_front(&rest, &part);
    }
    return true;
}

static bool fetch(const generator *g, const request *r, void *to) {
    if (!g->is_on_host) return copy_from_gpu(to, r->out, bytes_of(r));
    memcpy(to, r->out, bytes_of(r));
    return true;
}

/* The words go on into a second round, which shows how many streams there are. */
static size_t count_of(const generator *g, output_kind output) {
    return SAMPLE_VALUES + (output == WORDS ? round_places(g) : 0);
}

static verdict compare_outputs(trial *t) {
    generator *g = &t->ours;
    for (output_kind output = WORDS; output < POISSON; output++) {
        const bool is_absent = output == (g->family->has_long_words ? WORDS : LONG_WORDS);
        if (is_absent || is_inexact_normal(g, output)) continue;
        request r = {output, t->out[0].memory, count_of(g, output), 0.1, .deviation = 1.7};
        if (!write_all(g, r) || !fetch(g, &r, t->found[0])) return UNKNOWN;
        r.out = t->out[1].memory;
        if (generate_with_nvidia(t->nvidias.theirs, &r) != SUCCESS || !fetch(g, &r, t->found[1]))
            return UNKNOWN;
        if (memcmp(t->found[0], t->found[1], bytes_of(&r)) != 0) return DIFFERENT;
    }
    return SAME;
}

static verdict run_trial(trial *t) {
    if (start_bank(&t->ours) != SBK_OK || hand_over(&t->nvidias, NULL)) return UNKNOWN;
    note_start(&t->ours);
    const size_t bytes = count_of(&t->ours, WORDS) * sizeof(double);
    for (int i = 0; i < 2; i++) {
        t->found[i] = malloc(bytes);
        if (!t->found[i] || make_scratch(t->ours.is_on_host, bytes, NULL, &t->out[i]) != SBK_OK)
            return UNKNOWN;
    }
    return compare_outputs(t);
}

static verdict compare_samples(const generator *g) {
    const generator fresh = {OUR_MARK,
                             g->family,
                             g->type,
                             g->is_on_host,
                             .order = g->order,
                             .dimensions = DIMENSIONS,
                             .seed = 0x0123456789ABCDEF,
                             .offset = g->family->works_in_rounds ? 0 : SAMPLE_OFFSET,
                             .is_stale = true};
    trial t = {.ours = fresh, .nvidias = fresh};
    const verdict found = run_trial(&t);
    if (t.nvidias.theirs) ASK_NVIDIA("curandDestroyGenerator", (void *), t.nvidias.theirs);
    destroy_banks(&t.ours);
    for (int i = 0; i < 2; i++) {
        free_scratch(&t.out[i]);
        free(t.found[i]);
    }
    return found;
}

static bool is_matched_release(void) {
    int version = 0;
    ASK_NVIDIA("curandGetVersion", (int *), &version);
    return version == MATCHED_VERSION;
}

bool agrees_with_nvidia(const generator *g) {
    static _Atomic verdict verdicts[SBK_GENERATOR_COUNT][2][2];
    _Atomic verdict *kept = &verdicts[g->family->number][g->is_on_host][g->order == ORDER_LEGACY];
    /* On the host no toolkit has a say, and cuRAND can take a second to seed. */
    if (*kept == UNKNOWN) *kept = g->is_on_host && is_matched_release() ? SAME : compare_samples(g);
    return *kept == SAME;
}
