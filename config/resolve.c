#include "config/resolve.h"

#include "config/config.h"
#include "config/unranked.h"

#include <seedbank/detail/text/error.h>
#include <seedbank/detail/text/printable.h>

#include <inttypes.h>
#include <string.h>

#define REQUIRE(condition, key, ...)                                                               \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            *culprit = (key);                                                                      \
            return SBK_FAIL(error, SBK_ERROR_SETTINGS, __VA_ARGS__);                               \
        }                                                                                          \
    } while (0)

typedef struct generator_row {
    uint32_t kind, streams;
} generator_row;

#define GENERATOR_ROW(constant, number, name, kind, streams, ...) [constant] = {kind, streams},
static const generator_row rows[] = {SBK_GENERATOR_ROWS(GENERATOR_ROW)};

bool sbk_config_has_points(const sbk_settings *settings) {
    return settings->generator < SBK_GENERATOR_COUNT &&
           rows[settings->generator].kind == SBK_KIND_POINTS;
}

uint64_t sbk_config_default_streams(uint32_t generator) { return rows[generator].streams; }

static uint64_t stream_count(const sbk_settings *settings) {
    return settings->streams ? settings->streams : rows[settings->generator].streams;
}

static sbk_status check_fields(const sbk_settings *s, sbk_config_key *culprit, sbk_error *error) {
    REQUIRE(s->generator < SBK_GENERATOR_COUNT, SBK_KEY_GENERATOR,
            "generator is %u, but this plugin has generators 0 to %d", s->generator,
            SBK_GENERATOR_COUNT - 1);
    REQUIRE(s->mode <= SBK_MODE_CURAND, SBK_KEY_MODE, "mode is %u, which is no SBK_MODE_ constant",
            s->mode);
    REQUIRE(s->scramble <= SBK_SCRAMBLE_OWEN, SBK_KEY_SCRAMBLE,
            "scramble is %u, which is no SBK_SCRAMBLE_ constant", s->scramble);
    REQUIRE(s->device <= SBK_DEVICE_CUDA, SBK_KEY_DEVICE,
            "device is %u, which is no SBK_DEVICE_ constant", s->device);
    REQUIRE(s->device_index >= SBK_CURRENT_DEVICE, SBK_KEY_DEVICE,
            "device_index is %d; give a GPU's number or SBK_CURRENT_DEVICE", s->device_index);
    REQUIRE(s->seed_is_random <= 1, SBK_KEY_SEED, "seed_is_random is %u, but must be 0 or 1",
            s->seed_is_random);
    REQUIRE(s->reserved == 0 || s->reserved & SBK_MARK_BIT, SBK_KEY_GENERATOR,
            "the settings' reserved field is not 0; start from sbk_default_settings()");
    REQUIRE(memchr(s->name, '\0', sizeof s->name), SBK_KEY_NAME,
            "name has no closing NUL; it may hold up to %d bytes", SBK_NAME_BYTES - 1);
    /* A name's bytes are hashed, so in another encoding the same name would give other numbers. */
    REQUIRE(sbk_printable_span(s->name) == strlen(s->name), SBK_KEY_NAME,
            "name must be UTF-8 text without control characters");
    REQUIRE(s->ranks >= 1, SBK_KEY_RANKS, "ranks is 0, but must be at least 1");
    REQUIRE(s->rank < s->ranks, SBK_KEY_RANK, "rank is %u, but with ranks = %u it must be 0 to %u",
            s->rank, s->ranks, s->ranks - 1);
    REQUIRE(s->dimensions >= 1 && s->dimensions <= SBK_MAX_DIMENSIONS, SBK_KEY_DIMENSIONS,
            "dimensions is %u, but must be 1 to %d", s->dimensions, SBK_MAX_DIMENSIONS);
    REQUIRE(s->threads >= 1 && s->threads <= SBK_MAX_THREADS, SBK_KEY_THREADS,
            "threads is %u, but must be 1 to %d", s->threads, SBK_MAX_THREADS);
    return SBK_OK;
}

static sbk_status check_sobol(const sbk_settings *s, sbk_config_key *culprit, sbk_error *error) {
    const char *name = sbk_generator_name(s->generator);
    REQUIRE(s->streams == 0, SBK_KEY_STREAMS, "%s has points, not streams; remove streams", name);
    REQUIRE(s->first_stream == 0, SBK_KEY_FIRST_STREAM,
            "%s has points, not streams; remove first_stream", name);
    REQUIRE(s->ranks == 1, SBK_KEY_RANKS,
            "%s has no streams to share among ranks; give each rank its own range of points", name);
    REQUIRE(sbk_config_takes_seed(s) || (s->seed == 0 && !s->seed_is_random), SBK_KEY_SEED,
            SBK_NEEDLESS_SEED);
    REQUIRE(sbk_config_takes_seed(s) || s->run == 0, SBK_KEY_RUN,
            "unscrambled %s is the same in every run; remove run, or set scramble = owen", name);
    return SBK_OK;
}

static sbk_status check_streams(const sbk_settings *s, sbk_config_key *culprit, sbk_error *error) {
    const char *name = sbk_generator_name(s->generator);
    REQUIRE(s->mode != SBK_MODE_CURAND || sbk_curand_default_streams(s->generator) != 0,
            SBK_KEY_MODE, "cuRAND has no %s, so mode = curand has nothing to match; remove it",
            name);
    REQUIRE(s->dimensions == 1, SBK_KEY_DIMENSIONS,
            "dimensions is for sobol32 and sobol64, not for %s; remove it", name);
    REQUIRE(s->scramble == SBK_SCRAMBLE_NONE, SBK_KEY_SCRAMBLE,
            "scramble is for sobol32 and sobol64, not for %s; remove it", name);
    REQUIRE(stream_count(s) - 1 <= UINT64_MAX - s->first_stream, SBK_KEY_FIRST_STREAM,
            "%" PRIu64 " streams from first_stream = %" PRIu64
            " run past the last id, 2^64-1; lower one of them",
            stream_count(s), s->first_stream);
    REQUIRE(s->ranks == 1 || !s->seed_is_random, SBK_KEY_SEED, SBK_RANDOM_ON_RANKS, s->ranks);
    REQUIRE(s->ranks == 1 || s->fill_offset == 0, SBK_KEY_FILL_OFFSET,
            "fill_offset is for one rank only, but ranks is %u; offset skips words on any number",
            s->ranks);
    return SBK_OK;
}

sbk_status sbk_config_check(const sbk_settings *settings, sbk_config_key *culprit,
                            sbk_error *error) {
    SBK_TRY(check_fields(settings, culprit, error));
    return sbk_config_has_points(settings) ? check_sobol(settings, culprit, error)
                                           : check_streams(settings, culprit, error);
}

sbk_status sbk_config_resolve(sbk_settings *settings, sbk_error *error) {
    sbk_config_key culprit;
    SBK_TRY(sbk_config_check(settings, &culprit, error));

    settings->streams = stream_count(settings);
    if (settings->device != SBK_DEVICE_CUDA) settings->device_index = SBK_CURRENT_DEVICE;
    size_t length = strlen(settings->name);
    for (size_t i = 0; i < length; i++) settings->name[i] = sbk_lower(settings->name[i]);
    memset(settings->name + length, 0, sizeof settings->name - length);
    if (!sbk_is_unranked(settings)) settings->reserved = 0;
    return SBK_OK;
}

static uint64_t streams_before(const sbk_settings *settings, uint32_t rank) {
    return (uint64_t)(__extension__(unsigned __int128) settings->streams * rank / settings->ranks);
}

sbk_share sbk_config_share(const sbk_settings *settings) {
    uint64_t before = streams_before(settings, settings->rank);
    return (sbk_share){settings->first_stream + before,
                       streams_before(settings, settings->rank + 1) - before};
}
