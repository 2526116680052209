/** @file
 * The hypergeometric distribution: the good items in a sample that is taken from an urn without
 * replacement.
 *
 *     P(k) = C(good, k) C(bad, sample - k) / C(good + bad, sample)
 *
 * Method: rejection. The chances are log-concave, so a hat that is flat round the mode, and then
 * falls as the chances do at its edges, lies above them all. */
#ifndef SEEDBANK_DISTRIBUTIONS_HYPERGEOMETRIC_H
#define SEEDBANK_DISTRIBUTIONS_HYPERGEOMETRIC_H

#include "../detail/distributions/inputs.h"

#define SBK_PARAMETERS_OF_hypergeometric(NEEDS, MAY)                                               \
    NEEDS(good, i, SBK_FROM(0, SBK_MAX_TRIALS)), NEEDS(bad, j, SBK_FROM(0, SBK_MAX_TRIALS)),       \
        NEEDS(sample, n, SBK_NOT_NEGATIVE)
#define SBK_RULES_OF_hypergeometric(RULE, FITS)                                                    \
    RULE(the_sample <= (uint64_t)(the_good + the_bad), "sample must be at most good + bad")        \
    FITS(sbk_fit_of_counts(the_type,                                                               \
                           the_sample < (uint64_t)the_good ? the_sample : (uint64_t)the_good))
#define SBK_METHOD_OF_hypergeometric SBK_BY_ATTEMPTS(4, 4, SBK_REJECTS | SBK_BRANCH_FREE)

#if SBK_HAS_DOUBLES

/* The rarer colour is counted in the smaller of the sample and the rest. A step from the mode adds
 * to the first two cells of the table of colours by parts, and takes from the other two. */
typedef struct sbk_hypergeometric_plan {
    double cells[4];     /* at the mode, each plus 1 */
    double slope, rests; /* the parts of a step's log chance that are linear, and constant */
    double least, most;  /* steps */
    double flat_start, flat_width, area_below, area_above, decay_below, decay_above;
    double origin, direction; /* the value is origin + direction * step */
} sbk_hypergeometric_plan;

/* A tail whose chances fall by `above / below` a step. Gives its area. */
SBK_INLINE double sbk_plan_tail(double above, double below, double *decay) {
    double ratio = sbk_clamp_f64(sbk_div_f64(above, below), 1 / SBK_POW2_64_F64, 1);
    *decay = sbk_minus_log(ratio);
    return sbk_div_f64(ratio, sbk_sub_f64(1, ratio));
}

SBK_INLINE void sbk_plan_urn_hat(sbk_hypergeometric_plan *p, double deviation) {
    const double *y = p->cells, reach = sbk_floor(sbk_add_f64(deviation, 0.6));
    double down = reach < -p->least ? reach : -p->least, up = reach < p->most ? reach : p->most;
    p->flat_start = -down, p->flat_width = sbk_add_f64(sbk_add_f64(down, up), 1);
    double past_down = sbk_add_f64(down, 1), past_up = sbk_add_f64(up, 1);
    p->area_below = sbk_plan_tail(
        sbk_mul_f64(sbk_sub_f64(y[0], past_down), sbk_sub_f64(y[1], past_down)),
        sbk_mul_f64(sbk_add_f64(y[2], down), sbk_add_f64(y[3], down)), &p->decay_below);
    p->area_above =
        sbk_plan_tail(sbk_mul_f64(sbk_sub_f64(y[2], past_up), sbk_sub_f64(y[3], past_up)),
                      sbk_mul_f64(sbk_add_f64(y[0], up), sbk_add_f64(y[1], up)), &p->decay_above);
}

SBK_INLINE sbk_hypergeometric_plan sbk_plan_hypergeometric(int64_t good_count, int64_t bad_count,
                                                           uint64_t sample_count) {
    double good = sbk_real_of_count((uint64_t)good_count),
           bad = sbk_real_of_count((uint64_t)bad_count);
    double sample = sbk_real_of_count(sample_count), all = sbk_add_f64(good, bad);
    double rest = sbk_sub_f64(all, sample), rare = bad < good ? bad : good;
    double part = rest < sample ? rest : sample, common = sbk_sub_f64(all, rare);
    double mode = sbk_floor(
        sbk_div_f64(sbk_mul_f64(sbk_add_f64(part, 1), sbk_add_f64(rare, 1)), sbk_add_f64(all, 2)));

    sbk_hypergeometric_plan p;
    double *y = p.cells;
    y[0] = sbk_add_f64(mode, 1), y[1] = sbk_add_f64(sbk_sub_f64(common, part), y[0]);
    y[2] = sbk_add_f64(sbk_sub_f64(rare, mode), 1), y[3] = sbk_add_f64(sbk_sub_f64(part, mode), 1);
    p.least = -mode, p.most = sbk_sub_f64(rare < part ? rare : part, mode);
    /* The two products nearly cancel, so the first one's rounding is put back. */
    double product = sbk_mul_f64(y[0], y[1]);
    double excess =
        sbk_sub_f64(sbk_fma_f64(y[2], y[3], -product), sbk_fma_f64(y[0], y[1], -product));
    p.slope = sbk_log_near_f64(sbk_div_f64(sbk_mul_f64(y[2], y[3]), product),
                               sbk_div_f64(excess, product));
    p.rests = 0;
    SBK_UNROLL
    for (int i = 0; i < 4; i++) p.rests = sbk_add_f64(p.rests, sbk_stirling_rest(y[i]));

    double spread =
        sbk_mul_f64(sbk_mul_f64(rare, common), sbk_mul_f64(part, sbk_sub_f64(all, part)));
    double cube = all > 1 ? sbk_mul_f64(sbk_mul_f64(all, all), sbk_sub_f64(all, 1)) : 1;
    sbk_plan_urn_hat(&p, sbk_sqrt_f64(sbk_div_f64(spread, cube)));

    double good_in_part = bad < good ? sbk_sub_f64(part, mode) : mode;
    p.origin = rest < sample ? sbk_sub_f64(good, good_in_part) : good_in_part;
    p.direction = (bad < good) == (rest < sample) ? 1 : -1;
    return p;
}

/* log(Gamma(y + step) / Gamma(y)) - step log y, plus Stirling's rest at y. No term cancels. */
SBK_INLINE double sbk_factorial_bend(double y, double step) {
    double share = sbk_div_f64(step, y), x = sbk_add_f64(y, step);
    return sbk_fma_f64(sbk_sub_f64(x, 0.5), sbk_log_bend(share),
                       sbk_fma_f64(sbk_sub_f64(step, 0.5), share, sbk_stirling_rest(x)));
}

/* The log of a step's chance over the mode's. */
SBK_INLINE double sbk_urn_log_chance(const sbk_hypergeometric_plan *p, double step) {
    double sum = sbk_fma_f64(step, p->slope, p->rests);
    SBK_UNROLL
    for (int i = 0; i < 4; i++)
        sum = sbk_sub_f64(sum, sbk_factorial_bend(p->cells[i], i < 2 ? step : -step));
    return sum;
}

SBK_INLINE sbk_sample sbk_try_hypergeometric(const sbk_hypergeometric_plan *plan, const uint32_t *w,
                                             bool is_wide) {
    (void)is_wide;
    const sbk_hypergeometric_plan p = *plan;
    double area = sbk_add_f64(sbk_add_f64(p.area_below, p.area_above), p.flat_width);
    double u = sbk_uniform_at(w, 0, true), place = sbk_fma_f64(u, area, -p.area_below);
    bool is_below = place < 0, is_flat = !is_below && place < p.flat_width;
    /* Each tail is measured from its far end, where the uniform is finest. */
    double share = sbk_div_f64(sbk_mul_f64(is_below ? u : sbk_sub_f64(1, u), area),
                               is_below ? p.area_below : p.area_above);
    double decay = is_below ? p.decay_below : p.decay_above;
    double past = sbk_floor(sbk_div_f64(sbk_minus_log(share < 1 ? share : 1), decay));
    double offset = is_flat    ? sbk_floor(place)
                    : is_below ? sbk_sub_f64(-1, past)
                               : sbk_add_f64(p.flat_width, past);
    double proposal = sbk_add_f64(p.flat_start, offset),
           step = sbk_clamp_f64(proposal, p.least, p.most);
    uint64_t value = sbk_small_count(sbk_fma_f64(step, p.direction, p.origin));
    double room = sbk_fma_f64(is_flat ? 0 : decay, sbk_add_f64(past, 1),
                              sbk_minus_log(sbk_uniform_at(w, 1, true)));
    return sbk_count_if(-sbk_urn_log_chance(&p, step) <= room && step == proposal, value);
}

SBK_DEFINE_DRAW(hypergeometric)

/** The good items in a sample. `good` and `bad` are each at most SBK_MAX_TRIALS, and the sample at
 * most their sum. */
SBK_INLINE uint64_t sbk_hypergeometric(sbk_rng *rng, uint64_t good, uint64_t bad, uint64_t sample) {
    return sbk_count_of_sample(
        sbk_draw_hypergeometric(rng, (int64_t)good, (int64_t)bad, sample, true));
}

#endif

#endif
