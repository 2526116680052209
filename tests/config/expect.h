/* cmocka, and an assertion on messages. */
#ifndef SEEDBANK_TESTS_CONFIG_EXPECT_H
#define SEEDBANK_TESTS_CONFIG_EXPECT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part)) fail_msg("<%s> lacks <%s>", text, part);                          \
    } while (0)

#endif
