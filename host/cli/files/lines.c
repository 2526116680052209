#include "lines.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { DOS_END_OF_FILE = 0x1A };

static outcome put(lines *in, size_t place, int byte) {
    if (place == in->capacity) {
        char *larger = realloc(in->text, 2 * place + 256);
        if (!larger) return FAIL("%s: out of memory for a line of %zu bytes", in->path, place);
        in->text = larger, in->capacity = 2 * place + 256;
    }
    in->text[place] = (char)byte;
    return DONE;
}

/* Each CR ends a line. But Python's csv module on Windows ends one with CR CR LF. */
static void pass_returns(lines *in) {
    int byte;
    while ((byte = getc_unlocked(in->file)) == '\r') in->empty_lines++;
    if (byte == '\n') {
        in->empty_lines = 0;
    } else {
        (void)ungetc(byte, in->file);
    }
}

outcome next_line(lines *in) {
    in->number++;
    if (in->empty_lines != 0) return in->empty_lines--, put(in, 0, '\0');
    size_t length = 0;
    int byte;
    while ((byte = getc_unlocked(in->file)) != EOF && byte != '\n' && byte != '\r') {
        if (byte == '\0') return FAIL("%s: is binary or UTF-16; save it as UTF-8 text", in->path);
        if (byte != DOS_END_OF_FILE) TRY(put(in, length++, byte));
    }
    if (byte == '\r') pass_returns(in);
    if (ferror(in->file)) return FAIL("%s: %s", in->path, strerror(errno));
    in->has_ended = byte == EOF && length == 0;
    TRY(put(in, length, '\0'));
    if (strncmp(in->text, BYTE_ORDER_MARK, 3) == 0) memmove(in->text, in->text + 3, length - 2);
    return DONE;
}
