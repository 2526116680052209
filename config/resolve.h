/* The rules that settings from every source must meet. */
#ifndef SEEDBANK_CONFIG_RESOLVE_H
#define SEEDBANK_CONFIG_RESOLVE_H

#include "config/keywords.h"

#include <seedbank/status.h>

enum { SBK_MAX_DIMENSIONS = 21201, SBK_MAX_THREADS = 1024 };

#define SBK_NEEDLESS_SEED "unscrambled Sobol takes no seed; remove it, or set scramble = owen"
#define SBK_RANDOM_ON_RANKS                                                                        \
    "seed = random would differ between the %u ranks; give them all one number"

bool sbk_config_has_points(const sbk_settings *settings);

/* For a generator of the catalogue. */
uint64_t sbk_config_default_streams(uint32_t generator);

static inline bool sbk_config_takes_seed(const sbk_settings *settings) {
    return !sbk_config_has_points(settings) || settings->scramble != SBK_SCRAMBLE_NONE;
}

/* On failure `culprit` is the key to mend, so that the reader can name its line. */
sbk_status sbk_config_check(const sbk_settings *settings, sbk_config_key *culprit,
                            sbk_error *error);

#endif
