#include "kernels/backends/cpu/weights.h"

#define DEVIATIONS_IN_REACH 7

/* The weight of k + 1 over that of k. */
static double weight_ratio(const sbk_counts *c, double k) {
    if (c->trials == 0) return c->mean / (k + 1);
    return c->mean * (c->trials - k) / ((c->trials - c->mean) * (k + 1));
}

/* Counts that cannot occur get 0. */
static void tabulate_weights(sbk_cpu_weights *w, const sbk_counts *c) {
    const int64_t whole = (int64_t)c->mean, reach = (int64_t)w->reach;
    double *middle = w->table + reach + 1;
    middle[0] = sbk_count_weight((double)whole, c->mean, c->trials);
    for (int64_t i = 0; i < reach; i++) {
        middle[i + 1] = middle[i] * weight_ratio(c, (double)(whole + i));
    }
    for (int64_t i = -1; i >= -reach - 1; i--) {
        middle[i] = whole + i < 0 ? 0 : middle[i + 1] * (1 / weight_ratio(c, (double)(whole + i)));
    }
}

/* By Stirling's formula, the log of the Poisson mass at mean (1 + x), less that at the mean, is
 * mean x - (mean (1 + x) + 1/2) log(1 + x). Here x is `direction` times distance / mean. Within
 * reach of a wide distribution |x| < 0.1, and what is left out is below 2e-5. */
static void add_poisson_series(double *series, double mean, double direction) {
    double power = 1;
    for (int j = 1; j < SBK_CPU_WEIGHT_TERMS; j++) {
        power *= -direction / mean;
        series[j] += power / j * (j == 1 ? 0.5 : 0.5 - mean / (j - 1));
    }
}

static void estimate_weights(sbk_cpu_weights *w, const sbk_counts *c) {
    double variance = c->trials == 0 ? c->mean : c->mean * (1 - c->mean / c->trials);
    w->reach = (uint64_t)(DEVIATIONS_IN_REACH * sbk_sqrt_f64(variance));
    w->is_tabled = 2 * (w->reach + 1) <= SBK_CPU_TABLED_COUNTS;
    if (w->is_tabled) {
        tabulate_weights(w, c);
        return;
    }
    w->peak = sbk_count_weight(c->mean, c->mean, c->trials);
    for (int j = 0; j < SBK_CPU_WEIGHT_TERMS; j++) w->series[j] = 0;
    add_poisson_series(w->series, c->mean, 1);
    if (c->trials != 0) add_poisson_series(w->series, c->trials - c->mean, -1);
}

void sbk_cpu_prepare_weights(sbk_cpu_weights *weights, const sbk_sampler *sampler) {
    const sbk_sampler_parameters *p = &sampler->parameters;
    switch (sampler->id) {
    case SBK_SAMPLER_poisson_u32:
    case SBK_SAMPLER_poisson_u64:
        if (p->poisson.mean >= SBK_LEAST_REJECTION_MEAN) {
            estimate_weights(weights, &p->poisson);
        }
        break;
    default:
        break;
    }
}
