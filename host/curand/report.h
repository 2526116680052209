/* What became of each call, for the warnings and for the report at exit. Texts are kept, and told
 * apart by address. */
#ifndef SEEDBANK_CURAND_REPORT_H
#define SEEDBANK_CURAND_REPORT_H

#include "interface.h"

typedef enum fate { SERVED, PASSED_ON, DIFFERING, REFUSED } fate;

void note_call(const char *subject, fate what, const char *cause, uint64_t values);

/* These print a line, the first time for each subject and cause. `obstacle` says why NVIDIA's
 * library could not take over. */
void warn_of_differences(const char *subject, const char *cause, const char *obstacle);
void note_refused(const char *subject, const char *cause, const char *obstacle);

/* The same, where the bank has values of its own to offer. */
void note_refused_values(const char *subject, const char *cause, const char *obstacle);

#endif
