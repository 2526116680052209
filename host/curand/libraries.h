/* Opening libraries past the stand-in's own dlopen. */
#ifndef SEEDBANK_CURAND_LIBRARIES_H
#define SEEDBANK_CURAND_LIBRARIES_H

/* The C library's dlopen. */
void *open_library(const char *name, int flags);

/* A new reference to the stand-in. */
void *open_stand_in(void);

typedef void (*any_function)(void);

any_function function_in(void *library, const char *name);

#endif
