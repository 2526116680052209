/* A file's lines, whole and counted. inih's own reader would cut a long one in two, stop at a NUL
 * and run on past a lone CR. */
#ifndef SEEDBANK_CONFIG_LINES_H
#define SEEDBANK_CONFIG_LINES_H

#include <seedbank/status.h>

#include <stdio.h>

enum { SBK_MAX_INI_BYTES = 16 << 20 };

typedef struct sbk_lines {
    FILE *file;
    size_t bytes;
    uint32_t number; /* from 1, or 0 after a fault of the whole file */
    bool is_cut;     /* the line goes on past `text` */
    char text[4096];
} sbk_lines;

/* Lines end with LF, CR LF or CR, which `text` does not get. */
sbk_status sbk_read_line(sbk_lines *lines, sbk_error *error);

#endif
