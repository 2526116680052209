/* Lays the sources of settings over each other: base, [rng], [rng.NAME], overrides. */
#include "config/config.h"
#include "config/launcher.h"
#include "config/resolve.h"
#include "config/sections.h"
#include "config/unranked.h"
#include "config/value.h"

#include <seedbank/detail/text/error.h>

#include <errno.h>
#include <string.h>
#include <strings.h>

enum { COMMON, NAMED, OVERRIDES, LAYERS, NOT_GIVEN = -1 };

typedef struct reader {
    const sbk_settings_source *source;
    /* The "lines" of the overrides are their places in the list, from 1. */
    sbk_section layers[LAYERS];
    sbk_error fault; /* what is wrong, before its place is put in front */
    sbk_error *error;
} reader;

/* Passes on a failure, with its place. */
static sbk_status at_place(const reader *r, int layer, uint32_t line, sbk_status status) {
    if (status == SBK_OK) return SBK_OK;
    const char *file = r->source->path ? r->source->path : "settings";
    const char *fault = r->fault.message;
    int32_t code = r->fault.native_code;
    if (layer == OVERRIDES) {
        sbk_report(r->error, code, "override \"%.200s\": %s", r->source->overrides[line - 1],
                   fault);
    } else if (line) {
        sbk_report(r->error, code, "%.500s:%u: %s", file, line, fault);
    } else {
        sbk_report(r->error, code, "%.500s: %s", file, fault);
    }
    return status;
}

static int top_layer(const reader *r, sbk_config_key key) {
    int layer = OVERRIDES;
    while (layer != NOT_GIVEN && !r->layers[layer].lines[key]) layer--;
    return layer;
}

static sbk_status at_key(const reader *r, sbk_config_key key, sbk_status status) {
    int layer = top_layer(r, key);
    return at_place(r, layer, layer == NOT_GIVEN ? 0 : r->layers[layer].lines[key], status);
}

#define FAULT(...) SBK_FAIL(&r->fault, SBK_ERROR_SETTINGS, __VA_ARGS__)

static FILE *open_file(const char *path) {
    for (;;) {
        FILE *file = fopen(path, "re");
        if (file || errno != EINTR) return file;
    }
}

static sbk_status read_ini(reader *r, uint32_t *line) {
    const sbk_settings_source *source = r->source;
    const char *name = source->section && *source->section ? source->section : NULL;
    if (!source->path && !source->text) {
        return name ? FAULT("section \"%s\" is asked for, but no INI file is given", name) : SBK_OK;
    }
    FILE *file = source->path ? open_file(source->path)
                              : fmemopen((void *)source->text, strlen(source->text), "r");
    if (!file) {
        return SBK_FAIL_NATIVE(&r->fault, errno == ENOMEM ? SBK_ERROR_NO_MEMORY : SBK_ERROR_IO,
                               errno, "cannot open: %s", strerror(errno));
    }
    sbk_section *named = &r->layers[NAMED];
    sbk_status status = sbk_read_sections(file, name, &r->layers[COMMON], named, line, &r->fault);
    (void)fclose(file);
    SBK_TRY(status);

    *line = 0;
    if (!name) {
        if (r->layers[COMMON].header_line) return SBK_OK;
        return FAULT("no [rng] section; put a line [rng] above the settings");
    }
    if (!named->header_line) {
        bool is_whole_header = strncasecmp(name, "rng", 3) == 0 && (!name[3] || name[3] == '.');
        return FAULT("no [rng.%s] section; %s", name,
                     is_whole_header ? "ask for [rng.NAME] by NAME alone, and for [rng] by no name"
                                     : "add one, even an empty one");
    }
    if (!named->lines[SBK_KEY_NAME]) {
        named->lines[SBK_KEY_NAME] = named->header_line;
        named->values[SBK_KEY_NAME] = sbk_encode(name);
    }
    return SBK_OK;
}

static sbk_status read_override(reader *r, uint32_t place) {
    sbk_text copy;
    const char *override = r->source->overrides[place - 1];
    if (strnlen(override, sizeof copy.bytes) == sizeof copy.bytes) {
        return FAULT("longer than the limit of %d bytes", SBK_MAX_ENTRY_BYTES);
    }
    memcpy(copy.bytes, override, strlen(override) + 1);
    char *value = strchr(copy.bytes, '=');
    if (!value) return FAULT("expected key=value, such as seed=42");
    *value = '\0';
    value = sbk_trim(value + 1);

    sbk_config_key key;
    SBK_TRY(sbk_find_key(sbk_trim(copy.bytes), "", &key, &r->fault));
    r->layers[OVERRIDES].lines[key] = place;
    memcpy(r->layers[OVERRIDES].values[key].bytes, value, strlen(value) + 1);
    return SBK_OK;
}

static sbk_status apply(reader *r, sbk_config_key key, sbk_settings *settings) {
    int layer = top_layer(r, key);
    if (layer == NOT_GIVEN) return SBK_OK;
    return at_key(r, key, sbk_assign(settings, key, r->layers[layer].values[key].bytes, &r->fault));
}

static bool is_auto(const reader *r, sbk_config_key key) {
    int layer = top_layer(r, key);
    return layer != NOT_GIVEN && sbk_is_auto(r->layers[layer].values[key].bytes);
}

static sbk_status apply_launcher(reader *r, sbk_settings *settings) {
    bool has_auto_rank = is_auto(r, SBK_KEY_RANK);
    if (has_auto_rank != is_auto(r, SBK_KEY_RANKS)) {
        return at_key(
            r, has_auto_rank ? SBK_KEY_RANK : SBK_KEY_RANKS,
            FAULT("rank and ranks must come from one launcher; make both auto or neither"));
    }
    if (!has_auto_rank) return SBK_OK;
    return at_key(r, SBK_KEY_RANK, sbk_take_launchers_rank(settings, &r->fault));
}

/* Ranks that share out one sequence of points need one scramble. */
static sbk_status check_scramble_is_shared(reader *r, sbk_settings chosen) {
    SBK_TRY(apply(r, SBK_KEY_SEED, &chosen));
    if (!chosen.seed_is_random) return SBK_OK;
    SBK_TRY(apply(r, SBK_KEY_RANKS, &chosen));
    SBK_TRY(apply_launcher(r, &chosen));
    if (chosen.ranks <= 1) return SBK_OK;
    return at_key(r, SBK_KEY_SEED, FAULT(SBK_RANDOM_ON_RANKS, chosen.ranks));
}

/* A section cannot unset a key, so it does not inherit one that its own choices rule out. */
static sbk_status drop_inherited(reader *r, sbk_settings chosen) {
    const uint32_t *own = r->layers[NAMED].lines;
    uint32_t *inherited = r->layers[COMMON].lines;
    if (!own[SBK_KEY_GENERATOR] && !own[SBK_KEY_SCRAMBLE]) return SBK_OK;
    SBK_TRY(apply(r, SBK_KEY_GENERATOR, &chosen));
    if (!sbk_config_has_points(&chosen)) {
        inherited[SBK_KEY_DIMENSIONS] = inherited[SBK_KEY_SCRAMBLE] = 0;
        return SBK_OK;
    }
    SBK_TRY(apply(r, SBK_KEY_SCRAMBLE, &chosen));
    if (sbk_config_takes_seed(&chosen)) {
        SBK_TRY(check_scramble_is_shared(r, chosen));
    } else {
        inherited[SBK_KEY_SEED] = inherited[SBK_KEY_RUN] = 0;
    }
    inherited[SBK_KEY_STREAMS] = inherited[SBK_KEY_FIRST_STREAM] = 0;
    inherited[SBK_KEY_RANK] = inherited[SBK_KEY_RANKS] = 0;
    return SBK_OK;
}

/* The rules that turn on whether a key is given, which a struct cannot show. */
static sbk_status check_given(reader *r, sbk_settings *settings) {
    bool has_rank = top_layer(r, SBK_KEY_RANK) != NOT_GIVEN;
    bool has_ranks = top_layer(r, SBK_KEY_RANKS) != NOT_GIVEN;
    bool is_one_rank = has_ranks && settings->ranks == 1 && !is_auto(r, SBK_KEY_RANKS);
    if (is_one_rank && !has_rank) {
        settings->rank = 0;
    } else if (has_rank != has_ranks) {
        return at_key(r, has_rank ? SBK_KEY_RANK : SBK_KEY_RANKS,
                      FAULT("%s; give both or neither",
                            has_rank ? "rank is set without ranks" : "ranks is set without rank"));
    }
    bool has_seed = top_layer(r, SBK_KEY_SEED) != NOT_GIVEN;
    if (!has_seed && !r->source->base && sbk_config_takes_seed(settings)) {
        return at_key(r, SBK_KEY_SEED,
                      FAULT("seed is required; set it to a number, such as seed=42, or to random"));
    }
    if (has_seed && !sbk_config_takes_seed(settings)) {
        return at_key(r, SBK_KEY_SEED, FAULT(SBK_NEEDLESS_SEED));
    }
    return SBK_OK;
}

/* An override goes to every section that a program reads, and only their names tell them apart. */
static sbk_status check_name_is_sections_own(reader *r, const sbk_settings *settings) {
    const char *section = r->source->section;
    if (!r->layers[NAMED].header_line || top_layer(r, SBK_KEY_NAME) != OVERRIDES ||
        sbk_has_word(settings->name, section)) {
        return SBK_OK;
    }
    return at_key(r, SBK_KEY_NAME,
                  FAULT("one name would give [rng.%s] the streams of every other section; tell "
                        "jobs apart by run, or keep the section in the name, as in name=%s.%s",
                        section, settings->name, section));
}

/* Whether the program, or a script around it, may have made the key's value from the rank. */
static bool may_follow_rank(const reader *r, sbk_config_key key, bool is_default) {
    int layer = top_layer(r, key);
    if (layer == OVERRIDES) return true;
    if (layer != NOT_GIVEN) return sbk_may_vary_by_process(r->layers[layer].values[key].bytes);
    const sbk_settings *base = r->source->base;
    return base && !sbk_is_unranked(base) && !is_default;
}

/* For settings that say nothing of ranks. */
static sbk_status guard_unranked(reader *r, sbk_settings *s) {
    if (s->ranks > 1 || !sbk_may_have_other_ranks() || may_follow_rank(r, SBK_KEY_RUN, !s->run) ||
        may_follow_rank(r, SBK_KEY_NAME, !*s->name)) {
        return SBK_OK;
    }
    if (s->seed_is_random && top_layer(r, SBK_KEY_SEED) != NOT_GIVEN)
        SBK_TRY(at_key(r, SBK_KEY_SEED, sbk_check_random_seed(&r->fault)));
    bool may_differ = may_follow_rank(r, SBK_KEY_SEED, false) ||
                      may_follow_rank(r, SBK_KEY_FIRST_STREAM, !s->first_stream) ||
                      may_follow_rank(r, SBK_KEY_OFFSET, !s->offset) ||
                      may_follow_rank(r, SBK_KEY_FILL_OFFSET, !s->fill_offset);
    if (!may_differ && !sbk_config_has_points(s)) sbk_mark_unranked(s);
    return SBK_OK;
}

static sbk_status check_source(const sbk_settings_source *source, sbk_error *error) {
    if (source->path && source->text) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the source has both a path and text; give one");
    }
    for (uint32_t i = 0; i < source->override_count; i++) {
        if (source->overrides && source->overrides[i]) continue;
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "override %u of %u is NULL", i,
                        source->override_count);
    }
    return SBK_OK;
}

sbk_status sbk_config_read(const sbk_settings_source *source, sbk_settings *settings,
                           sbk_error *error) {
    SBK_TRY(check_source(source, error));
    reader state = {.source = source, .error = error};
    reader *r = &state;

    uint32_t line = 0;
    sbk_status status = read_ini(r, &line);
    SBK_TRY(at_place(r, COMMON, line, status));
    for (uint32_t i = 0; i < source->override_count; i++) {
        SBK_TRY(at_place(r, OVERRIDES, i + 1, read_override(r, i + 1)));
    }

    sbk_settings result = source->base ? *source->base : sbk_default_settings();
    bool has_ranks = top_layer(r, SBK_KEY_RANKS) != NOT_GIVEN; /* a Sobol section drops the key */
    SBK_TRY(drop_inherited(r, result));
    for (sbk_config_key key = 0; key < SBK_KEY_COUNT; key++) SBK_TRY(apply(r, key, &result));
    SBK_TRY(check_given(r, &result));
    SBK_TRY(apply_launcher(r, &result));

    sbk_config_key culprit = SBK_KEY_GENERATOR;
    status = sbk_config_check(&result, &culprit, &r->fault);
    SBK_TRY(at_key(r, culprit, status));
    SBK_TRY(check_name_is_sections_own(r, &result));

    /* The count stays 0 if it is not given, so that a simulator can put in its own. */
    uint64_t streams = result.streams;
    SBK_TRY(sbk_config_resolve(&result, error));
    result.streams = streams;
    result.reserved = 0;
    if (!has_ranks) SBK_TRY(guard_unranked(r, &result));
    *settings = result;
    return SBK_OK;
}
