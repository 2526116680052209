/** @file
 * The two catalogues as a plugin describes them at run time, which may be newer than these headers.
 * Strings belong to the plugin, and last as long as it is open. */
#ifndef SEEDBANK_CATALOGUE_H
#define SEEDBANK_CATALOGUE_H

#include "distribution.h"

/** A generator, as describe_generator gives it. */
typedef struct sbk_generator_info {
    uint32_t size;            /**< This struct's size in bytes. */
    uint32_t kind;            /**< SBK_KIND_COUNTER and so on. */
    const char *name;         /**< Its keyword in INI files. */
    const char *summary;      /**< What it is, and what it is for. */
    uint64_t streams;         /**< Its streams in a bank whose settings give no count. */
    uint32_t state_bytes;     /**< The size of a slot's state. */
    uint32_t has_curand_mode; /**< 1 if it takes `mode = curand`. */
    uint32_t point_bits;      /**< A coordinate's bits, for SBK_KIND_POINTS. */
    uint32_t reserved;        /**< Always 0. */
} sbk_generator_info;

/** An empty result, with its size set. */
SBK_INLINE sbk_generator_info sbk_default_generator_info(void) {
    sbk_generator_info info = {sizeof info, 0, NULL, NULL, 0, 0, 0, 0, 0};
    return info;
}

/** How a distribution takes its words in portable mode. */
enum {
    SBK_WORDS_FIXED = 0,       /**< `words` of them give `draws` draws. */
    SBK_WORDS_PER_ATTEMPT = 1, /**< The same, but an attempt may be rejected. */
    SBK_WORDS_ANY = 2          /**< No fixed number; `words` is 0, and a call takes whole draws. */
};

/** A distribution, as describe_distribution gives it. */
typedef struct sbk_distribution_info {
    uint32_t size;            /**< This struct's size in bytes. */
    uint32_t types;           /**< Bit t for result type t. */
    const char *name;         /**< That of its function in C++ and Python. */
    const char *summary;      /**< What it gives. */
    uint32_t parameter_count; /**< How many parameters describe_parameter has for it. */
    /** Values in a draw, such as 3 for a direction; 0 if n or the first list says. */
    uint32_t values;
    uint32_t word_rule;   /**< SBK_WORDS_FIXED and so on. */
    uint32_t words[2];    /**< The words taken, for the 32-bit type and the 64-bit one. */
    uint32_t draws;       /**< The draws that those words give. */
    uint32_t has_points;  /**< 1 if Sobol points offer it. */
    uint32_t reserved;    /**< Always 0. */
    const char *lists[2]; /**< The names of the lists that its table is made from, or NULL. */
} sbk_distribution_info;

/** An empty result, with its size set. */
SBK_INLINE sbk_distribution_info sbk_default_distribution_info(void) {
    sbk_distribution_info info = {sizeof info, 0,      NULL, NULL, 0, 0,
                                  0,           {0, 0}, 0,    0,    0, {NULL, NULL}};
    return info;
}

/** The fields of sbk_distribution that hold parameters. */
enum {
    SBK_FIELD_A,    /**< `a`, a real. */
    SBK_FIELD_B,    /**< `b`, a real. */
    SBK_FIELD_C,    /**< `c`, a real. */
    SBK_FIELD_D,    /**< `d`, a real. */
    SBK_FIELD_N,    /**< `n`, a count. */
    SBK_FIELD_I,    /**< `i`, a signed integer. */
    SBK_FIELD_J,    /**< `j`, a signed integer. */
    SBK_FIELD_TABLE /**< `table`, a prepared table. */
};

/** A parameter, as describe_parameter gives it. A distribution may also refuse values in range that
 * contradict each other, or overflow a type. */
typedef struct sbk_parameter_info {
    uint32_t size;    /**< This struct's size in bytes. */
    uint32_t field;   /**< SBK_FIELD_A and so on. */
    const char *name; /**< That of its argument in the bindings. */
    /** Its range is from `least` to `most`. */
    double least, most;
    double default_value;    /**< What the bindings take if it is not given. */
    uint32_t excludes_least; /**< 1 if `least` itself is out of range. */
    uint32_t has_default;    /**< 1 if it may be left out. */
} sbk_parameter_info;

/** An empty result, with its size set. */
SBK_INLINE sbk_parameter_info sbk_default_parameter_info(void) {
    sbk_parameter_info info = {sizeof info, 0, NULL, 0, 0, 0, 0, 0};
    return info;
}

#endif
