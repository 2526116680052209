#include "config/text.h"

#include "config/keywords.h"

#include <seedbank/detail/text/error.h>

#include <stdlib.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
#define DIGITS "0123456789"

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static size_t blank_bytes(const char *text) {
    /* No-break space, zero-width space and byte-order mark. */
    static const char *const wide[] = {"\xC2\xA0", "\xE2\x80\x8B", "\xEF\xBB\xBF"};
    if (*text == ' ' || (*text >= '\t' && *text <= '\r')) return 1;
    for (size_t i = 0; (unsigned char)*text >= 0x80 && i < sizeof wide / sizeof *wide; i++) {
        if (starts_with(text, wide[i])) return strlen(wide[i]);
    }
    return 0;
}

const char *sbk_skip_blanks(const char *text) {
    for (size_t bytes; (bytes = blank_bytes(text)) != 0;) text += bytes;
    return text;
}

size_t sbk_trimmed_length(const char *text, const char *end) {
    size_t length = 0;
    for (const char *c = text; c < end; c = sbk_skip_blanks(c + 1)) length = (size_t)(c - text) + 1;
    return length;
}

char *sbk_trim(char *text) {
    text += sbk_skip_blanks(text) - text;
    text[sbk_trimmed_length(text, text + strlen(text))] = '\0';
    return text;
}

const char *sbk_skip_quoted(const char *quoted) {
    const char *c = quoted;
    do {
        c = strchr(c + 1, *quoted);
    } while (c && *++c == *quoted);
    return c;
}

typedef struct expansion {
    const char *text;
    size_t bytes;
    size_t written_bytes; /* of what it stands for */
} expansion;

/* `reference` opens with "${". As in a shell, a default also stands in for an empty value. */
static sbk_status look_up(const char *reference, expansion *found, sbk_error *error) {
    sbk_text name = {{0}};
    size_t length = strspn(reference + 2, LETTERS DIGITS);
    const char *end = reference + 2 + length;
    const char *fallback = starts_with(end, ":-") ? end + 2 : NULL;
    if (fallback) end = fallback + strcspn(fallback, "}$\"'");
    if (length == 0 || length >= sizeof name.bytes || *end != '}') {
        return SBK_FAIL(
            error, SBK_ERROR_SETTINGS,
            "a variable is written ${NAME}, with letters, digits and _, or "
            "${NAME:-DEFAULT}, with no $ or quote in DEFAULT; $${ stands for a plain ${");
    }
    memcpy(name.bytes, reference + 2, length);
    const char *value = getenv(name.bytes);
    size_t written_bytes = (size_t)(end + 1 - reference);
    if (fallback && (!value || !*value)) {
        *found = (expansion){fallback, (size_t)(end - fallback), written_bytes};
    } else if (value) {
        *found = (expansion){value, strlen(value), written_bytes};
    } else {
        return SBK_FAIL(error, SBK_ERROR_SETTINGS, "the environment variable %s is not set",
                        name.bytes);
    }
    return SBK_OK;
}

/* These would pass as part of a name, and silently give numbers that the user did not mean. */
static sbk_status check_unquoted(const char *written, sbk_error *error) {
    static const char *const curly[] = {"\xE2\x80\x98", "\xE2\x80\x9C", "\xE2\x80\x9E"};
    for (size_t i = 0; i < sizeof curly / sizeof *curly; i++) {
        if (!starts_with(written, curly[i])) continue;
        return SBK_FAIL(error, SBK_ERROR_SETTINGS, "%s has curly quotes; type plain ones", written);
    }
    for (const char *c = written; (c = strchr(c, '$')) != NULL; c++) {
        if (strspn(c + 1, LETTERS) == 0) continue;
        return SBK_FAIL(error, SBK_ERROR_SETTINGS,
                        "%s looks like a variable; write ${NAME}, or put plain text in quotes", c);
    }
    return SBK_OK;
}

sbk_status sbk_decode(const char *written, sbk_text *text, sbk_error *error) {
    const char *c = written;
    const char *end = written + strlen(written);
    bool is_quoted = sbk_is_quote(*written);
    if (is_quoted) {
        if (sbk_skip_quoted(written) != end) {
            return SBK_FAIL(error, SBK_ERROR_SETTINGS,
                            "%s must end at its closing quote; double a quote inside it", written);
        }
        c++;
        end--;
    } else {
        SBK_TRY(check_unquoted(written, error));
    }

    *text = (sbk_text){{0}};
    for (size_t length = 0; c < end;) {
        bool is_doubled = (is_quoted && *c == *written) || starts_with(c, "$${");
        expansion piece = {c, 1, is_doubled ? 2 : 1};
        if (starts_with(c, "${")) SBK_TRY(look_up(c, &piece, error));
        if (piece.bytes > SBK_MAX_ENTRY_BYTES - length) {
            return SBK_FAIL(error, SBK_ERROR_SETTINGS, "%s expands past the limit of %d bytes",
                            written, SBK_MAX_ENTRY_BYTES);
        }
        memcpy(text->bytes + length, piece.text, piece.bytes);
        length += piece.bytes;
        c += piece.written_bytes;
    }
    return SBK_OK;
}

/* Schedulers name those that number a job, or a task of an array of jobs, in this way. */
static bool is_job_wide(const char *variable) {
    return strstr(variable, "JOB") || strstr(variable, "ARRAY") ||
           strcmp(variable, "SGE_TASK_ID") == 0;
}

bool sbk_may_vary_by_process(const char *written) {
    for (const char *c = written; (c = strstr(c, "${")) != NULL; c++) {
        if (c > written && c[-1] == '$') continue;
        sbk_text name = {{0}};
        memcpy(name.bytes, c + 2, strspn(c + 2, LETTERS DIGITS));
        const char *value = getenv(name.bytes);
        if (value && *value && !is_job_wide(name.bytes)) return true;
    }
    return false;
}

static bool is_letter_or_digit(char c) { return c && c != '_' && strchr(LETTERS DIGITS, c); }

bool sbk_has_word(const char *text, const char *word) {
    for (const char *start = text; *start; start++) {
        size_t length = 0;
        while (word[length] && sbk_lower(start[length]) == sbk_lower(word[length])) length++;
        bool is_joined =
            (start > text && is_letter_or_digit(start[-1])) || is_letter_or_digit(start[length]);
        if (!word[length] && !is_joined) return true;
    }
    return false;
}

sbk_text sbk_encode(const char *name) {
    sbk_text text = {{0}};
    char *out = text.bytes;
    bool is_plain = name[strspn(name, LETTERS DIGITS ".-")] == '\0';
    if (!is_plain) *out++ = '"';
    for (const char *c = name; *c; c++) {
        if (*c == '"' || starts_with(c, "${")) *out++ = *c;
        *out++ = *c;
    }
    if (!is_plain) *out = '"';
    return text;
}
