/* The two catalogues as a plugin describes them at run time, which may be newer than these headers.
 * Strings belong to the plugin, and last as long as it is open. */
#ifndef SEEDBANK_CATALOGUE_H
#define SEEDBANK_CATALOGUE_H

#include "distribution.h"

typedef struct sbk_generator_info {
    uint32_t size;
    uint32_t kind;    /* SBK_KIND_COUNTER and so on */
    const char *name; /* its keyword in INI files */
    const char *summary;
    uint64_t streams;     /* in a bank whose settings give no count */
    uint32_t state_bytes; /* in a slot */
    uint32_t has_curand_mode;
    uint32_t point_bits; /* in a coordinate, for SBK_KIND_POINTS */
    uint32_t reserved;
} sbk_generator_info;

SBK_INLINE sbk_generator_info sbk_default_generator_info(void) {
    sbk_generator_info info = {sizeof info, 0, NULL, NULL, 0, 0, 0, 0, 0};
    return info;
}

/* How a distribution takes its words in portable mode. */
enum {
    SBK_WORDS_FIXED = 0,       /* `words` of them give `draws` draws */
    SBK_WORDS_PER_ATTEMPT = 1, /* the same, but an attempt may be rejected */
    SBK_WORDS_ANY = 2          /* no fixed number; `words` is 0, and a call takes whole draws */
};

typedef struct sbk_distribution_info {
    uint32_t size;
    uint32_t types; /* bit t for result type t */
    const char *name;
    const char *summary;
    uint32_t parameter_count;
    uint32_t values; /* in a draw, such as 3 for a direction; 0 if n or the first list says */
    uint32_t word_rule;
    uint32_t words[2]; /* for the 32-bit type and the 64-bit one */
    uint32_t draws;
    uint32_t has_points; /* 1 if Sobol points offer it */
    uint32_t reserved;
    const char *lists[2]; /* the names of those that its table is made from, or NULL */
} sbk_distribution_info;

SBK_INLINE sbk_distribution_info sbk_default_distribution_info(void) {
    sbk_distribution_info info = {sizeof info, 0,      NULL, NULL, 0, 0,
                                  0,           {0, 0}, 0,    0,    0, {NULL, NULL}};
    return info;
}

/* The fields of sbk_distribution that hold parameters. */
enum {
    SBK_FIELD_A,
    SBK_FIELD_B,
    SBK_FIELD_C,
    SBK_FIELD_D,
    SBK_FIELD_N,
    SBK_FIELD_I,
    SBK_FIELD_J,
    SBK_FIELD_TABLE
};

/* A distribution may also refuse values in range that contradict each other, or overflow a type. */
typedef struct sbk_parameter_info {
    uint32_t size;
    uint32_t field;
    const char *name;
    double least, most;
    double default_value;
    uint32_t excludes_least;
    uint32_t has_default;
} sbk_parameter_info;

SBK_INLINE sbk_parameter_info sbk_default_parameter_info(void) {
    sbk_parameter_info info = {sizeof info, 0, NULL, 0, 0, 0, 0, 0};
    return info;
}

#endif
