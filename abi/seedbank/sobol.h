/** @file
 * Sobol points in a kernel or a CPU loop. A coordinate is a function of its index and dimension, so
 * there is nothing to load or store.
 *
 * Indices count from the bank's offset. Their sum is below 2^32 for sobol32 and 2^64 for sobol64,
 * and a dimension is below sbk_sobol_dimensions. Any other, or a bank of another generator, stops
 * the program as rng.h describes. */
#ifndef SEEDBANK_SOBOL_H
#define SEEDBANK_SOBOL_H

#include "detail/generators/sobol_digits.h"
#include "normal.h"
#include "uniform.h"

/** The generators that these functions serve. */
#define SBK_SOBOL_GENERATORS (SBK_ONLY(SBK_SOBOL32) | SBK_ONLY(SBK_SOBOL64))

/** How many coordinates the bank's points have. */
SBK_INLINE uint32_t sbk_sobol_dimensions(sbk_view bank) { return (uint32_t)bank.pitch; }

SBK_INLINE bool sbk_insist_on_coordinate(sbk_view bank, uint64_t index, uint32_t dimension) {
    const bool is_narrow = bank.generator == SBK_SOBOL32;
    return sbk_insist_on_generator(bank, is_narrow ? SBK_SOBOL32 : SBK_SOBOL64) &&
           SBK_INSIST(
               dimension < sbk_sobol_dimensions(bank),
               "a Sobol dimension is past the bank's last; raise `dimensions` in the settings") &&
           SBK_INSIST(index <= (~SBK_WIDE(0) >> (is_narrow ? 32 : 0)) - bank.origin->offset,
                      "a Sobol index is past the last point; sobol64 has more than sobol32");
}

/** The coordinate's first 32 binary digits. */
SBK_INLINE uint32_t sbk_sobol_bits_u32(sbk_view bank, uint64_t index, uint32_t dimension) {
    if (!sbk_insist_on_coordinate(bank, index, dimension)) return 0;
    SBK_GLOBAL const sbk_sobol_dimension *d =
        (SBK_GLOBAL const sbk_sobol_dimension *)bank.states + dimension;
    uint64_t sum = sbk_sobol_sum(d->direction, bank.origin->offset + index);
    return sbk_sobol_finish_u32(&d->scramble, (uint32_t)(sum >> 32));
}

/** The coordinate's first 64 binary digits. Those of sobol32 go on to the middle of their cell: a
 * one, and then zeros. */
SBK_INLINE uint64_t sbk_sobol_bits_u64(sbk_view bank, uint64_t index, uint32_t dimension) {
    if (!sbk_insist_on_coordinate(bank, index, dimension)) return 0;
    SBK_GLOBAL const sbk_sobol_dimension *d =
        (SBK_GLOBAL const sbk_sobol_dimension *)bank.states + dimension;
    return sbk_sobol_finish_u64(&d->scramble,
                                sbk_sobol_sum(d->direction, bank.origin->offset + index));
}

/** The coordinate, strictly inside (0, 1). */
SBK_INLINE float sbk_sobol_uniform_f32(sbk_view bank, uint64_t index, uint32_t dimension) {
    return sbk_uniform_from_words_f32(sbk_sobol_bits_u32(bank, index, dimension));
}

/** The coordinate as a standard normal, by the inverse CDF, which keeps the points' strata. */
SBK_INLINE float sbk_sobol_normal_f32(sbk_view bank, uint64_t index, uint32_t dimension) {
    return sbk_normal_icdf_from_words_f32(sbk_sobol_bits_u32(bank, index, dimension));
}

#if SBK_HAS_DOUBLES

SBK_INLINE double sbk_sobol_uniform_f64(sbk_view bank, uint64_t index, uint32_t dimension) {
    return sbk_uniform_from_words_f64(sbk_sobol_bits_u64(bank, index, dimension));
}

SBK_INLINE double sbk_sobol_normal_f64(sbk_view bank, uint64_t index, uint32_t dimension) {
    return sbk_normal_icdf_from_words_f64(sbk_sobol_bits_u64(bank, index, dimension));
}

#endif

#endif
