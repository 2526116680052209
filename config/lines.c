#include "config/lines.h"

#include <seedbank/detail/text/error.h>

#include <errno.h>
#include <string.h>

static sbk_status refuse_file(sbk_lines *lines, const char *reason, sbk_error *error) {
    lines->number = 0;
    return SBK_FAIL(error, SBK_ERROR_SETTINGS, "%s", reason);
}

static int next_byte(FILE *file) {
    int c;
    while ((c = getc_unlocked(file)) == EOF && ferror(file) && errno == EINTR) clearerr(file);
    return c;
}

sbk_status sbk_read_line(sbk_lines *lines, sbk_error *error) {
    size_t length = 0;
    lines->number++;
    lines->is_cut = false;
    for (int c; (c = next_byte(lines->file)) != EOF;) {
        if (c == '\0') return refuse_file(lines, "not UTF-8 text; save it as UTF-8", error);
        if (++lines->bytes > SBK_MAX_INI_BYTES) {
            return refuse_file(lines, "larger than the limit of 16 MiB; give [rng] its own file",
                               error);
        }
        if (c == '\r') {
            int next = next_byte(lines->file);
            lines->bytes += next == '\n';
            if (next != '\n') (void)ungetc(next, lines->file);
        }
        if (c == '\r' || c == '\n') break;
        lines->is_cut = length == sizeof lines->text - 1;
        if (!lines->is_cut) lines->text[length++] = (char)c;
    }
    lines->text[length] = '\0';
    if (!ferror(lines->file)) return SBK_OK;
    lines->number = 0;
    return SBK_FAIL_NATIVE(error, SBK_ERROR_IO, errno, "cannot read: %s", strerror(errno));
}
