/* NVIDIA's own libraries: cuRAND, which takes what the stand-in cannot match, and the driver. */
#ifndef SEEDBANK_CURAND_NVIDIA_H
#define SEEDBANK_CURAND_NVIDIA_H

#include "interface.h"

typedef void (*any_function)(void);

/* Only once has_nvidia has been true. */
any_function nvidia_function(const char *name);

/* Calls NVIDIA's function of that name, which takes arguments of these types. */
#define ASK_NVIDIA(name, types, ...) ((status(*) types)nvidia_function(name))(__VA_ARGS__)

bool has_nvidia(void);
#define WITHOUT_NVIDIA "NVIDIA's library is not at hand"

/* Keeps the library that the program itself opened, if none is kept yet. */
void adopt_nvidia(void *library);

status generate_with_nvidia(void *theirs, const request *r);

bool is_capturing(void *stream);

/* Whether the environment sets it to anything but 0. */
bool is_switched_on(const char *variable);

/* dlopen.c: the C library's dlopen, and a new reference to the stand-in. */
void *open_library(const char *name, int flags);
void *open_stand_in(void);

#endif
