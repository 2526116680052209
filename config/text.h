/* How text is written in a value: blanks, quotes, ${VARIABLE} and ${VARIABLE:-DEFAULT}. */
#ifndef SEEDBANK_CONFIG_TEXT_H
#define SEEDBANK_CONFIG_TEXT_H

#include <seedbank/status.h>

/* The longest "key = value", comment aside, and the longest value after expansion. */
enum { SBK_MAX_ENTRY_BYTES = 190 };

typedef struct sbk_text {
    char bytes[SBK_MAX_ENTRY_BYTES + 1];
} sbk_text;

/* Blanks include the invisible ones that come with pasted text. sbk_trim cuts both ends. */
const char *sbk_skip_blanks(const char *text);
char *sbk_trim(char *text);

/* Without the blanks before `end`, of a text that opens with none. */
size_t sbk_trimmed_length(const char *text, const char *end);

/* Past the closing quote of the text that opens at `quoted`, or NULL if there is none. */
const char *sbk_skip_quoted(const char *quoted);

static inline bool sbk_is_quote(char c) { return c == '"' || c == '\''; }

/* Takes off quotes and expands variables. */
sbk_status sbk_decode(const char *written, sbk_text *text, sbk_error *error);

/* Whether a value takes in a variable that may differ between the processes of one job. */
bool sbk_may_vary_by_process(const char *written);

/* Whether `word` stands in `text` with no letter or digit beside it. Letter case is ignored. */
bool sbk_has_word(const char *text, const char *word);

/* Writes a legal name so that it decodes to itself, in a file or an override. */
sbk_text sbk_encode(const char *name);

#endif
