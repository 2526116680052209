/* A generator of the stand-in's and one of NVIDIA's, which get the same calls and must give the
 * same statuses and bytes. They are on the host or the GPU, as the test is. */
#ifndef SEEDBANK_TESTS_CURAND_TWINS_H
#define SEEDBANK_TESTS_CURAND_TWINS_H

#include "tests/support/support.h"

#include <curand.h>

enum { OURS, THEIRS };

typedef enum call {
    WORDS,
    LONG_WORDS,
    UNIFORM,
    UNIFORM_DOUBLE,
    NORMAL,
    NORMAL_DOUBLE,
    LOGNORMAL,
    LOGNORMAL_DOUBLE,
    POISSON,
    SEED,
    OFFSET,
    ORDER,
    DIMENSIONS,
    STREAM,
    SEEDS
} call;

typedef struct step {
    call call;
    uint64_t number; /* a count, or the value to set */
    double mean, deviation;
} step;

#define MOST_VALUES 2000000

typedef struct twins {
    curandGenerator_t generator[2];
    void *out[2];
    double tolerance; /* for normals and log-normals */
    char steps[4096]; /* so far, for a failure's message */
} twins;

void open_libraries(void);

/* Whether the stand-in may not use NVIDIA's library. */
void set_alone(bool is_alone);

void create_twins(twins *t, curandRngType_t type);
void destroy_twins(twins *t);

/* For one of the two, with no check. */
curandStatus_t take_step(twins *t, int side, step s);

/* Compares what a step has left in the arrays, and a little past its end. */
void compare_arrays(twins *t, step s);

curandStatus_t step_both(twins *t, step s);

/* What goes to standard error between these two. */
void start_listening(void);
const char *stop_listening(void);

#endif
