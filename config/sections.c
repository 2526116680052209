/* inih parses the entries. What stands in front of it prevents these misreads:
 *
 *   - it takes an indented line for more of the value before;
 *   - it cuts a section's name at 49 bytes, hides an empty section, and finds fault with the
 *     simulator's own sections;
 *   - it ends a value at a comment mark inside quotes, or at the end of its buffer.
 *
 * A simulator that shares the library can change its comment marks and its buffer, so nothing here
 * depends on those options, and nothing sets them. */
#include "config/sections.h"

#include "config/lines.h"
#include "config/value.h"

#include <seedbank/detail/text/error.h>

#include <ini.h>
#include <string.h>

#define REFUSE(...) SBK_FAIL(scan->error, SBK_ERROR_SETTINGS, __VA_ARGS__)

typedef struct scanner {
    sbk_lines lines;
    const char *name;
    sbk_section *common, *named;
    sbk_section other;    /* an [rng.*] section that is checked but not wanted */
    sbk_section *current; /* NULL in the simulator's sections */
    char context[SBK_MAX_ENTRY_BYTES + 8];
    const char *entry;     /* the line that inih has been given, until it finds a key in it */
    const char *held_back; /* the end of that line, which it has not seen */
    sbk_status status;
    sbk_error *error;
} scanner;

static bool is_comment_or_end(char c) { return c == ';' || c == '#' || c == '\0'; }

static sbk_status enter_section(scanner *scan, char *header) {
    char *close = strchr(header, ']');
    if (close) *close = '\0';
    char *name = strchr(header, '.');
    if (name) *name++ = '\0';
    bool is_ours = sbk_same_word(sbk_trim(header), "rng");
    if (!close && (is_ours || scan->current)) return REFUSE("the section's name has no closing ]");
    scan->current = NULL;
    if (!is_ours) return SBK_OK;
    if (!is_comment_or_end(*sbk_skip_blanks(close + 1))) {
        return REFUSE("text follows the section's name; put each key on a line of its own");
    }

    if (!name) {
        scan->current = scan->common;
    } else {
        name = sbk_trim(name);
        if (!*name || strlen(name) >= SBK_NAME_BYTES) {
            return REFUSE("the NAME of [rng.NAME] must have 1 to %d bytes", SBK_NAME_BYTES - 1);
        }
        scan->current = scan->name && sbk_same_word(name, scan->name) ? scan->named : &scan->other;
        memset(scan->other.lines, 0, sizeof scan->other.lines);
    }
    scan->current->header_line = scan->lines.number;
    (void)snprintf(scan->context, sizeof scan->context, " in [rng%s%s]", name ? "." : "",
                   name ? name : "");
    return SBK_OK;
}

static bool has_control_character(const char *text) {
    while ((unsigned char)*text >= ' ' || *text == '\t') text++;
    return *text != '\0';
}

/* A tight comment follows an unquoted value with no blank between. */
static sbk_status keep_entry(scanner *scan, const char *word, const char *value,
                             bool has_tight_comment) {
    sbk_config_key key;
    SBK_TRY(sbk_find_key(word, scan->context, &key, scan->error));
    if (scan->current->lines[key]) {
        return REFUSE("%s is already set on line %u; keep one of them", sbk_key_words[key],
                      scan->current->lines[key]);
    }
    if (key == SBK_KEY_NAME && has_tight_comment) {
        return REFUSE("; or # would cut the name short; put the name in quotes, or a space before "
                      "the comment");
    }
    scan->current->lines[key] = scan->lines.number;
    memcpy(scan->current->values[key].bytes, value, strlen(value) + 1);

    /* A variable need not be set if its entry is not used. */
    if (strstr(value, "${")) return SBK_OK;
    sbk_settings scratch = sbk_default_settings();
    return sbk_assign(&scratch, key, value, scan->error);
}

static sbk_status refuse_entry(scanner *scan) {
    return REFUSE("expected key = value%s, but found \"%.60s\"", scan->context, scan->entry);
}

/* Takes the comment off a value, which may be in quotes. */
static sbk_status read_entry(scanner *scan, const char *word, const char *start_of_value) {
    if (!start_of_value || !*word || strpbrk(word, ";#")) return refuse_entry(scan);
    char whole[sizeof scan->lines.text];
    (void)snprintf(whole, sizeof whole, "%s%s", start_of_value, scan->held_back);

    const char *after_quotes = sbk_is_quote(*whole) ? sbk_skip_quoted(whole) : whole;
    if (!after_quotes) return REFUSE("the quote that opens the value is not closed");
    size_t length = (size_t)(after_quotes - whole) + strcspn(after_quotes, ";#");
    bool has_comment = whole[length] != '\0';
    whole[length] = '\0';
    const char *value = sbk_trim(whole);

    if (strlen(word) + 1 + strlen(value) > SBK_MAX_ENTRY_BYTES ||
        (scan->lines.is_cut && !has_comment)) {
        return REFUSE("the key and value are longer than the limit of %d bytes",
                      SBK_MAX_ENTRY_BYTES);
    }
    if (has_control_character(word) || has_control_character(value)) {
        return REFUSE("the line has a control character");
    }
    return keep_entry(scan, word, value,
                      has_comment && !sbk_is_quote(*value) && strlen(value) == length &&
                          length > 0);
}

/* Moves to the next line of our sections that is no comment. At the end, `entry` stays NULL. */
static sbk_status find_entry(scanner *scan) {
    sbk_lines *lines = &scan->lines;
    while (!scan->entry && !feof(lines->file)) {
        SBK_TRY(sbk_read_line(lines, scan->error));
        char *text = lines->text + (sbk_skip_blanks(lines->text) - lines->text);
        if (*text == '[') {
            SBK_TRY(enter_section(scan, text + 1));
        } else if (scan->current && !*text && lines->is_cut) {
            return REFUSE("the line is indented by more than %zu bytes", sizeof lines->text - 1);
        } else if (scan->current && !is_comment_or_end(*text)) {
            scan->entry = text;
        }
    }
    return SBK_OK;
}

/* inih looks for a comment only after a blank. So it gets the entry without padding, and only up to
 * the value's first blank or as far as there is room. */
static sbk_status offer_entry(scanner *scan, char *buffer, int capacity) {
    const char *sign = scan->entry + strcspn(scan->entry, "=:");
    const char *value = sbk_skip_blanks(*sign ? sign + 1 : sign);
    int key_bytes = (int)sbk_trimmed_length(scan->entry, sign);
    /* A full buffer would make inih ask for the rest of the line. */
    int room = capacity - 2 - (key_bytes + 1);
    if (room < 0 && !*sign) return refuse_entry(scan);
    if (room < 0) {
        return REFUSE("the key \"%.60s\" is too long for inih, whose lines have %d bytes",
                      scan->entry, capacity);
    }
    int value_bytes = 0;
    while (value_bytes < room && value[value_bytes] > ' ' && value[value_bytes] <= '~')
        value_bytes++;
    (void)snprintf(buffer, (size_t)capacity, "%.*s%.1s%.*s", key_bytes, scan->entry, sign,
                   value_bytes, value);
    scan->held_back = value + value_bytes;
    return SBK_OK;
}

static char *feed_inih(char *buffer, int capacity, void *user) {
    scanner *scan = user;
    if (scan->status == SBK_OK) scan->status = scan->entry ? refuse_entry(scan) : find_entry(scan);
    if (scan->status != SBK_OK || !scan->entry) return NULL;
    scan->status = offer_entry(scan, buffer, capacity);
    return scan->status == SBK_OK ? buffer : NULL;
}

static int take_from_inih(void *user, const char *section, const char *key, const char *value) {
    (void)section;
    scanner *scan = user;
    scan->status = read_entry(scan, key, value);
    scan->entry = NULL;
    return scan->status == SBK_OK;
}

static sbk_status parse(scanner *scan) {
    int outcome = ini_parse_stream(feed_inih, scan, take_from_inih, scan);
    SBK_TRY(scan->status);
    if (scan->entry) return refuse_entry(scan);
    return outcome < 0 ? SBK_FAIL(scan->error, SBK_ERROR_NO_MEMORY, "out of host memory") : SBK_OK;
}

sbk_status sbk_read_sections(FILE *file, const char *name, sbk_section *common, sbk_section *named,
                             uint32_t *line, sbk_error *error) {
    scanner scan = {
        .lines.file = file, .name = name, .common = common, .named = named, .error = error};
    sbk_status status = parse(&scan);
    *line = scan.lines.number;
    return status;
}
