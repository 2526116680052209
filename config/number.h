/* Whole numbers as people write them. */
#ifndef SEEDBANK_CONFIG_NUMBER_H
#define SEEDBANK_CONFIG_NUMBER_H

#include <stdint.h>

typedef enum sbk_number_fault {
    SBK_NUMBER_OK,
    SBK_NUMBER_MALFORMED,
    SBK_NUMBER_NEGATIVE,
    SBK_NUMBER_TOO_LARGE,
    SBK_NUMBER_FRACTION,
    SBK_NUMBER_COMMA,
    SBK_NUMBER_POINT
} sbk_number_fault;

/* Reads 42, 042, +42, 0x2A, 1_000, 1000.0 and 2.5e6 exactly, whatever the locale. */
sbk_number_fault sbk_parse_number(const char *text, uint64_t *number);

#endif
