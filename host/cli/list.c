#include "list.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* `path` may end in #COLUMN, unless a file has that whole name. */
static outcome read_file(char *path, list_use use, list *read) {
    char *choice = access(path, F_OK) == 0 ? NULL : strrchr(path, '#');
    if (choice) *choice++ = '\0';
    FILE *file = fopen(path, "r");
    if (!file) return FAIL("%s: %s", path, strerror(errno));
    outcome result = read_table(file, path, choice, use, read);
    (void)fclose(file);
    return result;
}

outcome read_list(const char *text, size_t length, const char *name, list_use use, list *read) {
    if (*text == '@') {
        char *path = strndup(text + 1, length - 1);
        if (!path) return FAIL("out of memory");
        outcome result = read_file(path, use, read);
        free(path);
        return result;
    }
    for (const char *end = text + length; text <= end; text += length + 1) {
        element found;
        length = strcspn(text, ",:");
        if (!parse_number(text, length, read->type, &found))
            return MISUSE("--dist: \"%.*s\" in the %s is not a number",
                          length < 40 ? (int)length : 40, text, name);
        TRY(append(read, found));
    }
    return DONE;
}
