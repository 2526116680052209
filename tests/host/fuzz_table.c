/* A libFuzzer target for @FILE. Its input's first byte picks the column, the type and the use, and
 * the rest is the file. A refusal must say why, once. A file that is read must give the same
 * numbers behind a byte-order mark, and with CR for each LF. */
#include "host/cli/files/table.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static int complaints;

static void require(bool condition) {
    if (!condition) abort();
}

void complain(const char *format, ...) {
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    require(vsnprintf(message, sizeof message, format, arguments) > 0);
    va_end(arguments);
    complaints++;
}

static outcome read_text(char *text, size_t size, uint8_t picks, list *read) {
    static const char *const choices[] = {NULL, NULL, NULL, "1", "2", "3", "w", "all"};
    static const uint32_t types[] = {SBK_F64, SBK_F64, SBK_U64, SBK_I64};
    const list_use use = {picks >> 5 & 1, picks >> 6};
    FILE *file = fmemopen(text, size, "r");
    require(file);
    *read = (list){.type = types[picks >> 3 & 3]}, complaints = 0;
    outcome result = read_table(file, "file", choices[picks & 7], use, read);
    require(fclose(file) == 0 && complaints == (result != DONE));
    require(result != DONE || read->count != 0);
    return result;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size-- < 2) return 0;
    char *marked = malloc(3 + size);
    require(marked);
    char *text = marked + 3;
    marked[0] = '\xEF', marked[1] = '\xBB', marked[2] = '\xBF';
    memcpy(text, data + 1, size);

    list read, again = {0};
    if (read_text(text, size, *data, &read) == DONE && !memchr(text, '\r', size) &&
        !memchr(text, '\xEF', size)) {
        for (size_t i = 0; i < size; i++) {
            if (text[i] == '\n') text[i] = '\r';
        }
        require(read_text(marked, 3 + size, *data, &again) == DONE && again.count == read.count);
        require(memcmp(read.numbers, again.numbers, read.count * sizeof(element)) == 0);
    }
    free(read.numbers), free(again.numbers), free(marked);
    return 0;
}
