#include "config/error.h"

#include <seedbank/detail/printable.h>

#include <stdarg.h>
#include <stdio.h>

void sbk_report(sbk_error *error, int32_t native_code, const char *format, ...) {
    if (!error) return;
    *error = sbk_default_error();
    error->native_code = native_code;

    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    sbk_mask_unprintable(error->message);
}
