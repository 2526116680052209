/* Settings: reading, checking, printing, and what follows from them. Structs that arrive here have
 * this build's size. */
#ifndef SEEDBANK_CONFIG_CONFIG_H
#define SEEDBANK_CONFIG_CONFIG_H

#include <seedbank/settings.h>
#include <seedbank/status.h>

/* Writes `settings` only if everything passes. */
sbk_status sbk_config_read(const sbk_settings_source *source, sbk_settings *settings,
                           sbk_error *error);

/* Checks settings from any source, and brings them to one form: the stream count is filled in, and
 * the name is in lower case with zeros after it. The functions below take that form. */
sbk_status sbk_config_resolve(sbk_settings *settings, sbk_error *error);

sbk_status sbk_config_print(const sbk_settings *settings, char *text, uint64_t capacity,
                            sbk_error *error);

typedef struct sbk_share {
    uint64_t first, count;
} sbk_share;

/* The streams of this rank. */
sbk_share sbk_config_share(const sbk_settings *settings);

uint64_t sbk_effective_seed(const sbk_settings *settings);
uint64_t sbk_purpose_key(const sbk_settings *settings, const char *purpose);

/* The keywords of INI files. */
const char *sbk_generator_name(uint32_t generator);
const char *sbk_mode_name(uint32_t mode);

#endif
