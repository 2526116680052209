/* The numbers of cuRAND's host API, so that the stand-in builds without a toolkit. */
#ifndef SEEDBANK_CURAND_INTERFACE_H
#define SEEDBANK_CURAND_INTERFACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The release that the stand-in matches. */
enum { MATCHED_MAJOR = 10, MATCHED_MINOR = 4, MATCHED_PATCH = 0 };
enum { MATCHED_VERSION = 1000 * MATCHED_MAJOR + 100 * MATCHED_MINOR + MATCHED_PATCH };

typedef enum status {
    SUCCESS = 0,
    NOT_INITIALIZED = 101,
    ALLOCATION_FAILED = 102,
    TYPE_ERROR = 103,
    OUT_OF_RANGE = 104,
    LENGTH_NOT_MULTIPLE = 105,
    LAUNCH_FAILURE = 201,
    INITIALIZATION_FAILED = 203
} status;

enum { TYPE_DEFAULT = 100, TYPE_QUASI_DEFAULT = 200 };

enum {
    ORDER_BEST = 100,
    ORDER_DEFAULT = 101,
    ORDER_SEEDED = 102,
    ORDER_LEGACY = 103,
    ORDER_DYNAMIC = 104,
    ORDER_QUASI = 201
};

enum { MOST_DIMENSIONS = 20000, GREATEST_POISSON_MEAN = 400000 };

/* One for each function that fills an array. */
typedef enum output_kind {
    WORDS,
    LONG_WORDS,
    UNIFORM,
    UNIFORM_DOUBLE,
    NORMAL,
    NORMAL_DOUBLE,
    LOGNORMAL,
    LOGNORMAL_DOUBLE,
    POISSON,
    POISSON_BY_METHOD
} output_kind;

typedef struct request {
    output_kind output;
    void *out;
    size_t count;
    double mean, deviation;
    int method;
} request;

static inline bool is_normal(output_kind o) { return o >= NORMAL && o <= LOGNORMAL_DOUBLE; }
static inline bool is_poisson(output_kind o) { return o >= POISSON; }
static inline bool is_wide(output_kind o) {
    return o == LONG_WORDS || o == UNIFORM_DOUBLE || o == NORMAL_DOUBLE || o == LOGNORMAL_DOUBLE;
}

static inline size_t bytes_of(const request *r) { return r->count * (is_wide(r->output) ? 8 : 4); }

static inline void take_off_front(request *r, const request *part) {
    r->out = (char *)r->out + bytes_of(part);
    r->count -= part->count;
}

#define EXPORTED __attribute__((visibility("default")))

#define TRY(step)                                                                                  \
    do {                                                                                           \
        status tried = (step);                                                                     \
        if (tried != SUCCESS) return tried;                                                        \
    } while (0)

#endif
