/* What the examples print: progress, estimates with error bars, and hashes. */
#ifndef EXAMPLES_RESULTS_H
#define EXAMPLES_RESULTS_H

#include "common/example.h"

typedef struct estimate {
    double value, standard_error;
} estimate;

/* Sums over a part of a run that is independent of the other parts. */
typedef struct batch {
    double count, sum, sum_of_squares;
} batch;

double mean_of(batch all);

/* A function of the sums over two or more batches. Its error comes from leaving out one batch at a
 * time, so correlations within a batch, however long, are counted. */
estimate jackknife(double (*function)(batch all), const batch *batches, uint64_t count);

uint64_t hash_of(const void *data, uint64_t bytes);

/* Keeps a line up to date on standard error, if that is a terminal, and clears it at the end. */
void show_progress(uint64_t done, uint64_t total);

void print_setup(uint64_t count, const char *things, const sbk_settings *settings);
void print_estimate(const char *name, estimate result, double exact);
void print_hash(uint64_t hash);

#endif
