/** @file
 * The catalogue of generators. Their constants and masks, the keywords of INI files, and what the
 * API's describe_generator says all follow from these rows. */
#ifndef SEEDBANK_CATALOGUE_GENERATORS_H
#define SEEDBANK_CATALOGUE_GENERATORS_H

/** The kinds of generator. */
enum {
    SBK_KIND_COUNTER = 0,    /**< An sbk_rng whose state is a position in its stream. */
    SBK_KIND_RECURRENCE = 1, /**< An sbk_rng whose state is a linear recurrence of up to 6 words. */
    SBK_KIND_BLOCK = 2,      /**< A state that a thread block shares. */
    SBK_KIND_POINTS = 3      /**< Quasi-random points, with no streams or states. */
};

/** X(constant, number, name, kind, streams, streams of cuRAND's DEFAULT order, summary) for each
 * generator of SBK_KIND_COUNTER.
 *
 * `streams` is a bank's default count, which is that of cuRAND's LEGACY order. A stream generator
 * that cuRAND lacks has 0 in the next place. */
/* clang-format off */
#define SBK_COUNTER_ROWS(X)                                                                        \
    X(SBK_PHILOX, 0, philox, SBK_KIND_COUNTER, 65536, 65536,                                       \
      "Philox4x32-10, the default: the smallest state, and skips in constant time")

/** The same rows for those of SBK_KIND_RECURRENCE. */
#define SBK_RECURRENCE_ROWS(X)                                                                     \
    X(SBK_XORWOW, 1, xorwow, SBK_KIND_RECURRENCE, 4096, 4096,                                      \
      "XORWOW, to reproduce cuRAND's default generator")                                           \
    X(SBK_MRG32K3A, 2, mrg32k3a, SBK_KIND_RECURRENCE, 4096, 81920,                                 \
      "MRG32k3a, to reproduce results or for a second opinion")                                    \
    X(SBK_XOSHIRO128, 6, xoshiro128, SBK_KIND_RECURRENCE, 4096, 0,                                 \
      "xoshiro128++, for speed when a thread draws many values")

/** The same rows for those that do not fit in an sbk_rng. */
#define SBK_OTHER_GENERATOR_ROWS(X)                                                                \
    X(SBK_MTGP32, 3, mtgp32, SBK_KIND_BLOCK, 64, 192,                                              \
      "MTGP32, to reproduce results or for one stream a thread block")                             \
    X(SBK_SOBOL32, 4, sobol32, SBK_KIND_POINTS, 0, 0,                                              \
      "Sobol points of 32 bits, for integrals of smooth functions")                                \
    X(SBK_SOBOL64, 5, sobol64, SBK_KIND_POINTS, 0, 0,                                              \
      "Sobol points of 64 bits, for more points or finer tails")
/* clang-format on */

/** The rows of all that fit in an sbk_rng. */
#define SBK_RNG_ROWS(X) SBK_COUNTER_ROWS(X) SBK_RECURRENCE_ROWS(X)
/** The rows of every generator. */
#define SBK_GENERATOR_ROWS(X) SBK_RNG_ROWS(X) SBK_OTHER_GENERATOR_ROWS(X)

/* Each names every column, since OpenCL 1.2 has no variadic macros. */
#define SBK_ROW_CONSTANT(constant, number, name, a, b, c, summary) constant = (number),
/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define SBK_ROW_COUNTED(constant, number, name, a, b, c, summary) +1
#define SBK_ROW_BIT(constant, number, name, a, b, c, summary) | SBK_ONLY(constant)

/** The generators. */
enum { SBK_GENERATOR_ROWS(SBK_ROW_CONSTANT) };

/** How many generators these headers know. Numbers run from 0 with no gaps. */
#define SBK_GENERATOR_COUNT (0 SBK_GENERATOR_ROWS(SBK_ROW_COUNTED))

/** Sets of generators are masks, such as SBK_ONLY(SBK_PHILOX) | SBK_ONLY(SBK_XORWOW). */
#define SBK_ONLY(generator) (1U << (generator))

/** The mask of all that sbk_load and sbk_rng serve in these headers. */
#define SBK_ALL_RNG_GENERATORS (0U SBK_RNG_ROWS(SBK_ROW_BIT))

/** Those of them that every release serves. This mask never grows. */
#define SBK_RNG_GENERATORS (SBK_ONLY(SBK_PHILOX) | SBK_ONLY(SBK_XORWOW) | SBK_ONLY(SBK_MRG32K3A))

#endif
