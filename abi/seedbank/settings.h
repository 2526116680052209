/* What an INI file says, as a plain struct. docs/settings.md describes the keys. */
#ifndef SEEDBANK_SETTINGS_H
#define SEEDBANK_SETTINGS_H

#include "view.h"

enum { SBK_MODE_PORTABLE = 0, SBK_MODE_CURAND = 1 };
enum { SBK_SCRAMBLE_NONE = 0, SBK_SCRAMBLE_OWEN = 1 };

/* Also the bits of a set of back ends, such as SBK_DEVICE_CPU | SBK_DEVICE_CUDA. */
enum { SBK_DEVICE_AUTO = 0, SBK_DEVICE_CPU = 1, SBK_DEVICE_CUDA = 2 };

/* As a device_index: the GPU that is current in the thread that creates the bank. */
#define SBK_CURRENT_DEVICE (-1)

#define SBK_NAME_BYTES 64

typedef struct sbk_settings {
    uint32_t size;
    uint32_t generator;
    uint64_t seed;
    uint64_t run;
    uint64_t streams; /* 0: cuRAND's LEGACY count for the generator */
    uint64_t first_stream;
    uint64_t offset;
    uint64_t fill_offset;
    uint32_t mode;
    /* 1 if the reader drew `seed` from the system. A restore then adopts the checkpoint's seed. */
    uint32_t seed_is_random;
    uint32_t rank;
    uint32_t ranks;
    uint32_t dimensions;
    uint32_t scramble;
    uint32_t device;
    int32_t device_index;
    uint32_t threads;
    uint32_t reserved;
    char name[SBK_NAME_BYTES]; /* ends with a NUL; ASCII letter case is ignored */
} sbk_settings;

SBK_INLINE sbk_settings sbk_default_settings(void) {
    sbk_settings settings = {sizeof settings,
                             SBK_PHILOX,
                             0,
                             0,
                             0,
                             0,
                             0,
                             0,
                             SBK_MODE_PORTABLE,
                             0,
                             0,
                             1,
                             1,
                             SBK_SCRAMBLE_NONE,
                             SBK_DEVICE_AUTO,
                             SBK_CURRENT_DEVICE,
                             1,
                             0,
                             {0}};
    return settings;
}

/* The `streams` with which fill has cuRAND's DEFAULT order, which a program gets unless it sets
 * another. 0 for Sobol, and for a generator that cuRAND lacks. */
SBK_INLINE uint64_t sbk_curand_default_streams(uint32_t generator) {
#define SBK_ROW_DEFAULT_ORDER(constant, number, name, kind, streams, default_order_streams, ...)   \
    if (generator == (constant)) return default_order_streams;
    SBK_GENERATOR_ROWS(SBK_ROW_DEFAULT_ORDER)
#undef SBK_ROW_DEFAULT_ORDER
    return 0;
}

/* Where settings come from. Later sources win: the base, the file or text, the overrides. Any
 * pointer may be NULL, and at most one of `path` and `text` is set. */
typedef struct sbk_settings_source {
    uint32_t size;
    uint32_t override_count;
    /* Stands for the keys that are not given. Without it they take defaults, and `seed` is
     * required. */
    const sbk_settings *base;
    const char *path;
    const char *text;
    /* NAME reads [rng.NAME] over [rng]. */
    const char *section;
    /* Each is "key=value". */
    const char *const *overrides;
} sbk_settings_source;

SBK_INLINE sbk_settings_source sbk_default_settings_source(void) {
    sbk_settings_source source = {sizeof source, 0, NULL, NULL, NULL, NULL, NULL};
    return source;
}

/* Printed settings always fit in this many bytes. */
#define SBK_SETTINGS_TEXT_BYTES 2048

#endif
