/** @file
 * What an INI file says, as a plain struct. docs/settings.md describes the keys. */
#ifndef SEEDBANK_SETTINGS_H
#define SEEDBANK_SETTINGS_H

#include "view.h"

/** Whose values a bank gives. */
enum {
    SBK_MODE_PORTABLE = 0, /**< Ours, with the same bits on every device. */
    SBK_MODE_CURAND = 1    /**< cuRAND's own. */
};

/** How Sobol points are randomised. */
enum {
    SBK_SCRAMBLE_NONE = 0, /**< Not at all. */
    SBK_SCRAMBLE_OWEN = 1  /**< By Owen's scramble, from the seed. */
};

/** Where a bank lives. Also the bits of a set of back ends, such as SBK_DEVICE_CPU |
 * SBK_DEVICE_CUDA. */
enum {
    SBK_DEVICE_AUTO = 0, /**< A GPU if there is one and the caller can use it, or else the CPU. */
    SBK_DEVICE_CPU = 1,  /**< The CPU. */
    SBK_DEVICE_CUDA = 2  /**< A GPU, with no falling back. */
};

/** As a device_index: the GPU that is current in the thread that creates the bank. */
#define SBK_CURRENT_DEVICE (-1)

/** The room for a bank's name, with its closing NUL. */
#define SBK_NAME_BYTES 64

/** All that describes a bank. Start from sbk_default_settings, and set fields or call
 * read_settings. */
typedef struct sbk_settings {
    uint32_t size;      /**< This struct's size in bytes. */
    uint32_t generator; /**< SBK_PHILOX and so on. */
    uint64_t seed;      /**< With `run` and `name`, it gives the effective seed. */
    uint64_t run;       /**< The index of a replica or array job. */
    /** How many the whole job has. 0: cuRAND's LEGACY count for the generator. */
    uint64_t streams;
    uint64_t first_stream; /**< The id of the job's first stream. */
    uint64_t offset;       /**< Words skipped in every stream, as in `curand_init`. */
    uint64_t fill_offset;  /**< Where fill starts, as in `curandSetGeneratorOffset`. */
    uint32_t mode;         /**< SBK_MODE_PORTABLE or SBK_MODE_CURAND. */
    /** 1 if the reader drew `seed` from the system. A restore then adopts the checkpoint's seed. */
    uint32_t seed_is_random;
    uint32_t rank;        /**< Which share of the streams this bank takes, from 0. */
    uint32_t ranks;       /**< How many shares there are. */
    uint32_t dimensions;  /**< Those of a Sobol point, 1 to 21201. */
    uint32_t scramble;    /**< SBK_SCRAMBLE_NONE or, for Sobol, SBK_SCRAMBLE_OWEN. */
    uint32_t device;      /**< SBK_DEVICE_AUTO and so on. */
    int32_t device_index; /**< Which GPU, or SBK_CURRENT_DEVICE. */
    uint32_t threads;     /**< CPU threads for one call, 1 to 1024. */
    /** 0, or the reader's mark on settings that give no rank under a launcher. Leave it alone. */
    uint32_t reserved;
    /** What the bank is for. It ends with a NUL, and ASCII letter case is ignored. */
    char name[SBK_NAME_BYTES];
} sbk_settings;

/** Philox with seed 0, in portable mode, for one rank and one thread, on SBK_DEVICE_AUTO. */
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

/** The `streams` with which fill has cuRAND's DEFAULT order, which a program gets unless it sets
 * another. 0 for Sobol, and for a generator that cuRAND lacks. */
SBK_INLINE uint64_t sbk_curand_default_streams(uint32_t generator) {
#define SBK_ROW_DEFAULT_ORDER(constant, number, name, kind, streams, default_order_streams, ...)   \
    if (generator == (constant)) return default_order_streams;
    SBK_GENERATOR_ROWS(SBK_ROW_DEFAULT_ORDER)
#undef SBK_ROW_DEFAULT_ORDER
    return 0;
}

/** Where settings come from. Later sources win: the base, the file or text, the overrides. Any
 * pointer may be NULL, and at most one of `path` and `text` is set. */
typedef struct sbk_settings_source {
    uint32_t size;           /**< This struct's size in bytes. */
    uint32_t override_count; /**< The length of `overrides`. */
    /** Stands for the keys that are not given. Without it they take defaults, and `seed` is
     * required. */
    const sbk_settings *base;
    const char *path; /**< An INI file. */
    const char *text; /**< INI text, which ends with a NUL. */
    /** NAME reads [rng.NAME] over [rng]. */
    const char *section;
    /** Each is "key=value". */
    const char *const *overrides;
} sbk_settings_source;

/** A source with nothing in it. */
SBK_INLINE sbk_settings_source sbk_default_settings_source(void) {
    sbk_settings_source source = {sizeof source, 0, NULL, NULL, NULL, NULL, NULL};
    return source;
}

/** Printed settings always fit in this many bytes. */
#define SBK_SETTINGS_TEXT_BYTES 2048

#endif
