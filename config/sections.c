/* Reads line by line, and parses only our own sections: the rest may be in any syntax. */
#include "config/sections.h"

#include "config/value.h"

#include <seedbank/detail/text/error.h>

#include <errno.h>
#include <string.h>

#define REFUSE(...) SBK_FAIL(scan->error, SBK_ERROR_SETTINGS, __VA_ARGS__)

typedef struct scanner {
    FILE *file;
    const char *name;
    sbk_section *common, *named;
    sbk_section other;    /* an [rng.*] section that is checked but not wanted */
    sbk_section *current; /* NULL in the simulator's sections */
    char context[SBK_MAX_ENTRY_BYTES + 8];
    uint32_t line;
    size_t bytes;
    sbk_error *error;
    bool is_cut; /* the line goes on past `text` */
    char text[4096];
} scanner;

static sbk_status refuse_file(scanner *scan, const char *reason) {
    scan->line = 0;
    return REFUSE("%s", reason);
}

static int next_byte(FILE *file) {
    int c;
    while ((c = getc_unlocked(file)) == EOF && ferror(file) && errno == EINTR) clearerr(file);
    return c;
}

/* Lines end with LF, CR LF or CR. */
static sbk_status read_line(scanner *scan) {
    size_t length = 0;
    scan->line++;
    scan->is_cut = false;
    for (int c; (c = next_byte(scan->file)) != EOF;) {
        if (c == '\0') return refuse_file(scan, "not UTF-8 text; save it as UTF-8");
        if (++scan->bytes > SBK_MAX_INI_BYTES) {
            return refuse_file(scan, "larger than the limit of 16 MiB; give [rng] its own file");
        }
        if (c == '\r') {
            int next = next_byte(scan->file);
            scan->bytes += next == '\n';
            if (next != '\n') (void)ungetc(next, scan->file);
        }
        if (c == '\r' || c == '\n') break;
        scan->is_cut = length == sizeof scan->text - 1;
        if (!scan->is_cut) scan->text[length++] = (char)c;
    }
    scan->text[length] = '\0';
    if (!ferror(scan->file)) return SBK_OK;
    scan->line = 0;
    return SBK_FAIL_NATIVE(scan->error, SBK_ERROR_IO, errno, "cannot read: %s", strerror(errno));
}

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
    scan->current->header_line = scan->line;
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
    scan->current->lines[key] = scan->line;
    memcpy(scan->current->values[key].bytes, value, strlen(value) + 1);

    /* A variable need not be set if its entry is not used. */
    if (strstr(value, "${")) return SBK_OK;
    sbk_settings scratch = sbk_default_settings();
    return sbk_assign(&scratch, key, value, scan->error);
}

static sbk_status read_entry(scanner *scan, char *text) {
    char *value = text + strcspn(text, "=:;#");
    if (is_comment_or_end(*value) || value == text) {
        return REFUSE("expected key = value%s, but found \"%.60s\"", scan->context, text);
    }
    *value++ = '\0';
    value += sbk_skip_blanks(value) - value;

    const char *after_quotes = sbk_is_quote(*value) ? sbk_skip_quoted(value) : value;
    if (!after_quotes) return REFUSE("the quote that opens the value is not closed");
    size_t length = (size_t)(after_quotes - value) + strcspn(after_quotes, ";#");
    bool has_comment = value[length] != '\0';
    value[length] = '\0';
    value = sbk_trim(value);
    const char *word = sbk_trim(text);

    if (strlen(word) + 1 + strlen(value) > SBK_MAX_ENTRY_BYTES || (scan->is_cut && !has_comment)) {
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

static sbk_status read_lines(scanner *scan) {
    while (!feof(scan->file)) {
        SBK_TRY(read_line(scan));
        char *text = scan->text + (sbk_skip_blanks(scan->text) - scan->text);
        if (*text == '[') {
            SBK_TRY(enter_section(scan, text + 1));
        } else if (scan->current && !*text && scan->is_cut) {
            return REFUSE("the line is indented by more than %zu bytes", sizeof scan->text - 1);
        } else if (scan->current && !is_comment_or_end(*text)) {
            SBK_TRY(read_entry(scan, text));
        }
    }
    return SBK_OK;
}

sbk_status sbk_read_sections(FILE *file, const char *name, sbk_section *common, sbk_section *named,
                             uint32_t *line, sbk_error *error) {
    scanner scan = {.file = file, .name = name, .common = common, .named = named, .error = error};
    sbk_status status = read_lines(&scan);
    *line = scan.line;
    return status;
}
