/* NVIDIA's own cuRAND, which takes what the stand-in cannot match. */
#ifndef SEEDBANK_CURAND_NVIDIA_H
#define SEEDBANK_CURAND_NVIDIA_H

#include "interface.h"
#include "libraries.h"

/* Only once has_nvidia has been true. */
any_function nvidia_function(const char *name);

/* Calls NVIDIA's function of that name, which takes arguments of these types. */
#define ASK_NVIDIA(name, types, ...) ((status(*) types)nvidia_function(name))(__VA_ARGS__)

bool has_nvidia(void);
#define WITHOUT_NVIDIA "NVIDIA's library is not at hand"

/* Keeps the library that the program itself opened, if none is kept yet. */
void adopt_nvidia(void *library);

/* That of the copy of cuRAND whose code is at `caller`, or NULL. */
any_function callers_own_function(const char *name, const void *caller);

status generate_with_nvidia(void *theirs, const request *r);

#endif
