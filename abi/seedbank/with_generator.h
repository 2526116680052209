/** @file
 * One branch on a bank's generator for a whole kernel or loop. The settings then choose the
 * generator, and each draw is as fast as if the code had named it. */
#ifndef SEEDBANK_WITH_GENERATOR_H
#define SEEDBANK_WITH_GENERATOR_H

#include "rng.h"

/* NOLINTBEGIN(bugprone-macro-parentheses) */
/* clang-format off */
#ifndef __OPENCL_VERSION__

/** Runs a statement or a block, in which `name` is a constant that equals bank.generator:
 *
 *     SBK_WITH_GENERATOR(bank, generator, {
 *         sbk_rng rng = sbk_load(bank, generator, i);
 *         ...
 *     });
 *
 * The block is compiled for each generator of SBK_ALL_RNG_GENERATORS, with all that it inlines.
 * `return`, `break` and `continue` mean what they would outside it, and in C++ `name` can be a
 * template's argument. A bank of another generator stops the program, as rng.h describes. */
#define SBK_WITH_GENERATOR(bank, name, ...) {                                                      \
        if ((bank).generator == SBK_XOSHIRO128) {                                                  \
            const uint32_t name = SBK_XOSHIRO128; __VA_ARGS__;                                     \
        } else if ((bank).generator == SBK_XORWOW) {                                               \
            const uint32_t name = SBK_XORWOW; __VA_ARGS__;                                         \
        } else if ((bank).generator == SBK_MRG32K3A) {                                             \
            const uint32_t name = SBK_MRG32K3A; __VA_ARGS__;                                       \
        } else {                                                                                   \
            (void)sbk_insist_on_rng((bank).generator);                                             \
            const uint32_t name = SBK_PHILOX; __VA_ARGS__;                                         \
        }                                                                                          \
    }

#else

/* OpenCL 1.2 has no variadic macros, so there a comma in the block needs parentheses round it. */
#define SBK_WITH_GENERATOR(bank, name, block) {                                                    \
        if ((bank).generator == SBK_XOSHIRO128) {                                                  \
            const uint32_t name = SBK_XOSHIRO128; block;                                           \
        } else if ((bank).generator == SBK_XORWOW) {                                               \
            const uint32_t name = SBK_XORWOW; block;                                               \
        } else if ((bank).generator == SBK_MRG32K3A) {                                             \
            const uint32_t name = SBK_MRG32K3A; block;                                             \
        } else {                                                                                   \
            (void)sbk_insist_on_rng((bank).generator);                                             \
            const uint32_t name = SBK_PHILOX; block;                                               \
        }                                                                                          \
    }

#endif
/* clang-format on */
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
