/* Finds the entries of [rng] and [rng.NAME] in INI text, which may hold anything else besides. */
#ifndef SEEDBANK_CONFIG_SECTIONS_H
#define SEEDBANK_CONFIG_SECTIONS_H

#include "config/keywords.h"
#include "config/text.h"

#include <stdio.h>

typedef struct sbk_section {
    uint32_t header_line;           /* 0 if there is no such section */
    uint32_t lines[SBK_KEY_COUNT];  /* 0 for a key that is not given */
    sbk_text values[SBK_KEY_COUNT]; /* as written */
} sbk_section;

/* Fills in `common` from [rng], and `named` from [rng.NAME] unless `name` is NULL; both start as
 * zeros. It checks the entries of every [rng] and [rng.*] section, but leaves variables alone.
 * On failure `line` is the faulty line, or 0 for a fault of the whole file. */
sbk_status sbk_read_sections(FILE *file, const char *name, sbk_section *common, sbk_section *named,
                             uint32_t *line, sbk_error *error);

#endif
