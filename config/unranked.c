#include "config/unranked.h"

#include "config/launcher.h"

#include <seedbank/detail/text/error.h>

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

static uint32_t mark_of(const sbk_settings *s) {
    const uint64_t numbers[] = {s->seed, s->run, s->first_stream, s->offset, s->fill_offset};
    uint64_t of_name = XXH3_64bits(s->name, strnlen(s->name, sizeof s->name));
    return (uint32_t)XXH3_64bits_withSeed(numbers, sizeof numbers, of_name) | SBK_MARK_BIT;
}

void sbk_mark_unranked(sbk_settings *settings) { settings->reserved = mark_of(settings); }

bool sbk_is_unranked(const sbk_settings *settings) {
    return settings->reserved != 0 && settings->ranks == 1 &&
           settings->reserved == mark_of(settings);
}

sbk_status sbk_check_ranked(const sbk_settings *settings, sbk_error *error) {
    const char *sign = sbk_is_unranked(settings) ? sbk_sign_of_later_rank() : NULL;
    if (!sign) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_SETTINGS,
                    "%s is %.40s, but the settings give no rank, so every rank would draw the same "
                    "numbers; add the lines \"rank = auto\" and \"ranks = auto\" to [rng], or "
                    "\"ranks = 1\" if each process is to have all the streams",
                    sign, getenv(sign));
}

sbk_status sbk_check_random_seed(sbk_error *error) {
    const char *sign = sbk_sign_of_later_rank();
    if (!sign) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_SETTINGS,
                    "seed = random would differ between the ranks, and %s is %.40s; give them all "
                    "one number, or add the line \"ranks = 1\" if each process is a run of its own",
                    sign, getenv(sign));
}
