/* The two ways to a Poisson or binomial count. Means below 10 invert the CDF, and the others use
 * Hoermann's transformed rejection, PTRS and BTRS (1993). */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_COUNTING_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_COUNTING_H

#include "../math/whole.h"
#include "estimate.h"
#include "mass.h"

#if SBK_HAS_DOUBLES

#define SBK_LEAST_REJECTION_MEAN 10
#define SBK_UNROLLED_COUNTS 16

/** A Poisson or binomial distribution, prepared for sbk_count. Its fields are private. */
typedef struct sbk_counts {
    /** @privatesection */
    /* A binomial counts whichever outcome is the rarer. */
    double mean;
    double trials; /* 0 for Poisson */
    /* For inversion: the chance of 0, and a binomial's p / (1 - p). */
    double chance_of_zero, odds;
    /* For rejection, in the papers' names. A uniform u in (-1/2, 1/2) proposes
     * mean + shift + (2a / s + b) u, where s = 1/2 - |u|, under a hat of top / (a / s^2 + b). */
    double a, b, shift, top, squeeze;
    bool counts_failures;
    double mode; /* of a binomial that is not inverted */
} sbk_counts;

/* Accepts every attempt, as -1 successes. */
SBK_INLINE sbk_counts sbk_no_counts(void) {
    sbk_counts c = {0, -1, 1, 0, 0, 0, 0, 0, 0, true, 0};
    return c;
}

/* Rounding may leave the chances summing to less than u, which is then refused. */
SBK_INLINE bool sbk_invert_count(const sbk_counts *c, double u, int64_t *count) {
    /* Both sides are kept multiplied by k!, which saves a division at each step. */
    double mass = c->chance_of_zero, k = 0;
    *count = 0;
    if (c->trials == 0) {
        /* The loop below, with constants for k. */
        SBK_UNROLL
        for (int step = 1; step <= SBK_UNROLLED_COUNTS; step++) {
            if (u <= mass) return true;
            u = sbk_mul_f64(sbk_sub_f64(u, mass), step);
            mass = sbk_mul_f64(mass, c->mean);
            *count = step;
        }
        k = SBK_UNROLLED_COUNTS;
    }
    for (; u > mass; ++*count) {
        if (*count == 64) return false;
        u = sbk_sub_f64(u, mass);
        mass = sbk_mul_f64(mass, c->trials == 0 ? c->mean
                                                : sbk_mul_f64(sbk_sub_f64(c->trials, k), c->odds));
        k = sbk_add_f64(k, 1);
        u = sbk_mul_f64(u, k);
    }
    return true;
}

SBK_INLINE bool sbk_propose_count(const sbk_counts *c, double u, double v, int64_t *count) {
    double s = sbk_sub_f64(0.5, fabs(u)), a_over_s = sbk_div_f64(c->a, s);
    /* The mean's whole part is added last, as an integer, or a large one would round the rest. */
    *count = (int64_t)c->mean;
    double fraction = sbk_add_f64(sbk_sub_f64(c->mean, (double)*count), c->shift);
    double step = sbk_fma_f64(sbk_fma_f64(a_over_s, 2, c->b), u, fraction);
    if (fabs(step) > SBK_POW2_52_F64) return false;
    *count += (int64_t)step - (step < 0);
    if (s >= 0.07 && v <= c->squeeze) return true;
    double k = (double)*count;
    if (k < 0 || (c->trials != 0 && k > c->trials)) return false;
    if (c->trials == 0 && k >= 1 && s >= SBK_ESTIMATE_LEAST_UNIFORM &&
        v >= SBK_ESTIMATE_LEAST_UNIFORM) {
        sbk_estimate guess = sbk_estimate_poisson(
            sbk_narrow(k), sbk_narrow(sbk_sub_f64(c->mean, k)), sbk_narrow(c->a), sbk_narrow(c->b),
            sbk_narrow(s), sbk_narrow(sbk_mul_f64(v, c->top)));
        if (sbk_estimate_settles(guess)) return guess.margin > 0;
    }
    double stretch = sbk_add_f64(sbk_div_f64(a_over_s, s), c->b);
    return sbk_mul_f64(v, c->top) <= sbk_mul_f64(stretch, sbk_count_weight(k, c->mean, c->trials));
}

/* One attempt from two uniforms. */
SBK_INLINE bool sbk_judge_count(const sbk_counts *c, double u, double v, uint64_t *value) {
    int64_t count;
    bool accepted = c->mean < SBK_LEAST_REJECTION_MEAN
                        ? sbk_invert_count(c, u, &count)
                        : sbk_propose_count(c, sbk_sub_f64(u, 0.5), v, &count);
    *value = (uint64_t)(c->counts_failures ? (int64_t)c->trials - count : count);
    return accepted;
}

#endif

#endif
