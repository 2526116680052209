#include "complain.h"

#include <seedbank/detail/text/printable.h>

#include <stdarg.h>
#include <stdio.h>

void complain(const char *format, ...) {
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    /* Messages quote arguments, which must not drive the terminal. */
    sbk_mask_unprintable(message);
    fprintf(stderr, "seedbank: %s\n", message);
}
