#include "plugin/distributions/parameters.h"

#include <float.h>
#include <inttypes.h>

/* What the checks need to know of float or double. */
typedef struct real_type {
    const char *name, *remedy;
    double least, most; /* positive normal numbers */
    double least_exponential, most_exponential, most_normal;
} real_type;

static const real_type *type_of(const sbk_distribution *d) {
    static const real_type f32 = {"f32", "use f64", FLT_MIN, FLT_MAX, 0x1p-24, 22.9, 6.77};
    static const real_type f64 = {"f64", "use other units", DBL_MIN, DBL_MAX, 0x1p-53, 36.8, 8.66};
    return d->type == SBK_F32 ? &f32 : &f64;
}

typedef enum sign_rule { ANY_SIGN, NOT_NEGATIVE, POSITIVE } sign_rule;

/* Checks a parameter and rounds it to the result's type, which is how an inline call gets it. */
static sbk_status take(const sbk_distribution *d, const char *name, sign_rule rule, double *value,
                       sbk_error *error) {
    static const char *const wanted[] = {"finite", "finite and not negative",
                                         "finite and positive"};
    double given = *value;
    if (!isfinite(given) || (rule == NOT_NEGATIVE && given < 0) ||
        (rule == POSITIVE && given <= 0)) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the %s is %g, but must be %s", name, given,
                        wanted[rule]);
    }
    if (d->type == SBK_F32) *value = sbk_narrow(given);
    if (isinf(*value) || (rule != ANY_SIGN && given > 0 && *value == 0)) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "f32 is too narrow for the %s %g; use f64", name,
                        given);
    }
    return SBK_OK;
}

static sbk_status too_narrow(const sbk_distribution *d, const char *name, const char *fault,
                             sbk_error *error) {
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "%s is too narrow for this %s distribution: %s; %s",
                    type_of(d)->name, name, fault, type_of(d)->remedy);
}

sbk_status sbk_check_integer_fits(const char *name, uint32_t type, uint64_t greatest,
                                  sbk_error *error) {
    if (type == SBK_U64 || greatest <= UINT32_MAX) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                    "u32 is too narrow for this %s distribution: values may reach %" PRIu64
                    "; use u64",
                    name, greatest);
}

sbk_status sbk_below_parameters(const sbk_bank *bank, const sbk_distribution *d,
                                sbk_sampler_parameters *p, sbk_error *error) {
    (void)bank;
    if (d->n == 0) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the bound is 0, but must be at least 1");
    }
    p->bound = d->n;
    return sbk_check_integer_fits("below", d->type, d->n - 1, error);
}

sbk_status sbk_uniform_parameters(const sbk_bank *bank, const sbk_distribution *d,
                                  sbk_sampler_parameters *p, sbk_error *error) {
    double low = d->a, high = d->b;
    SBK_TRY(take(d, "uniform's lower end", ANY_SIGN, &low, error));
    SBK_TRY(take(d, "uniform's upper end", ANY_SIGN, &high, error));
    if (d->a >= d->b) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the uniform's lower end is %g, but must be below its upper end %g", d->a,
                        d->b);
    }
    if (high - low > type_of(d)->most)
        return too_narrow(d, "uniform", "its width overflows", error);

    bool reaches_high = bank->settings.mode == SBK_MODE_CURAND, is_empty;
    if (d->type == SBK_F32) {
        p->range_f32 = sbk_prepare_range_f32((float)low, (float)high);
        is_empty = p->range_f32.least >= high;
        if (reaches_high) p->range_f32.most = (float)high;
    } else {
        p->range_f64 = sbk_prepare_range_f64(low, high);
        is_empty = p->range_f64.least >= high;
        if (reaches_high) p->range_f64.most = high;
    }
    return is_empty ? too_narrow(d, "uniform", "no number lies between its ends", error) : SBK_OK;
}

/* Serves normals and log-normals, and sets the least and greatest normal value. */
static sbk_status take_normal(const sbk_distribution *d, const char *mean_name,
                              const char *deviation_name, sbk_sampler_parameters *p, double ends[2],
                              sbk_error *error) {
    double mean = d->a, deviation = d->b;
    SBK_TRY(take(d, mean_name, ANY_SIGN, &mean, error));
    SBK_TRY(take(d, deviation_name, NOT_NEGATIVE, &deviation, error));
    if (d->type == SBK_F32) {
        p->normal_f32.mean = (float)mean, p->normal_f32.deviation = (float)deviation;
    } else {
        p->normal_f64.mean = mean, p->normal_f64.deviation = deviation;
    }
    ends[0] = sbk_fma_f64(-type_of(d)->most_normal, deviation, mean);
    ends[1] = sbk_fma_f64(type_of(d)->most_normal, deviation, mean);
    return SBK_OK;
}

sbk_status sbk_normal_parameters(const sbk_bank *bank, const sbk_distribution *d,
                                 sbk_sampler_parameters *p, sbk_error *error) {
    (void)bank;
    double ends[2];
    SBK_TRY(take_normal(d, "normal's mean", "normal's deviation", p, ends, error));
    if (ends[0] < -type_of(d)->most || ends[1] > type_of(d)->most) {
        return too_narrow(d, "normal", "values may overflow", error);
    }
    return SBK_OK;
}

/* For a distribution of positive values. */
static sbk_status check_reach(const sbk_distribution *d, const char *name, double least,
                              double most, sbk_error *error) {
    if (most > type_of(d)->most) return too_narrow(d, name, "values may overflow", error);
    if (least < type_of(d)->least) return too_narrow(d, name, "values may underflow", error);
    return SBK_OK;
}

sbk_status sbk_lognormal_parameters(const sbk_bank *bank, const sbk_distribution *d,
                                    sbk_sampler_parameters *p, sbk_error *error) {
    (void)bank;
    double ends[2];
    SBK_TRY(take_normal(d, "log-normal's mu", "log-normal's sigma", p, ends, error));
    /* The margin covers the rounding of mu + sigma z to a float. */
    return check_reach(d, "log-normal", sbk_exp_f64(ends[0]), sbk_exp_f64(ends[1] + 1e-4), error);
}

sbk_status sbk_exponential_parameters(const sbk_bank *bank, const sbk_distribution *d,
                                      sbk_sampler_parameters *p, sbk_error *error) {
    (void)bank;
    double rate = d->a;
    SBK_TRY(take(d, "exponential's rate", POSITIVE, &rate, error));
    if (d->type == SBK_F32) {
        p->half_mean_f32 = sbk_div_f32(0.5F, (float)rate);
    } else {
        p->half_mean_f64 = sbk_div_f64(0.5, rate);
    }
    return check_reach(d, "exponential", type_of(d)->least_exponential / rate,
                       type_of(d)->most_exponential / rate, error);
}

sbk_status sbk_gamma_parameters(const sbk_bank *bank, const sbk_distribution *d,
                                sbk_sampler_parameters *p, sbk_error *error) {
    (void)bank;
    double shape = d->a, scale = d->b;
    SBK_TRY(take(d, "gamma's shape", POSITIVE, &shape, error));
    SBK_TRY(take(d, "gamma's scale", POSITIVE, &scale, error));
    p->gamma = sbk_prepare_gamma(shape, scale);
    double root = sbk_fma_f64(p->gamma.c, type_of(d)->most_normal, 1);
    double most = root * root * root * p->gamma.d * scale;
    /* Small values stop at the least normal number, which must be lost in the mean's rounding. */
    return check_reach(d, "gamma", shape * scale * type_of(d)->least_exponential, most, error);
}

sbk_status sbk_check_poisson_mean(double mean, sbk_error *error) {
    if (sbk_is_from_zero_to(mean, SBK_MAX_POISSON_MEAN)) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                    "the Poisson mean is %.15g, but must be from 0 to %g", mean,
                    SBK_MAX_POISSON_MEAN);
}

sbk_status sbk_poisson_parameters(const sbk_bank *bank, const sbk_distribution *d,
                                  sbk_sampler_parameters *p, sbk_error *error) {
    (void)bank;
    SBK_TRY(sbk_check_poisson_mean(d->a, error));
    p->counts = sbk_prepare_poisson(d->a);
    /* Ten deviations out, the chance is below what the least uniform can accept. */
    double greatest = sbk_fma_f64(10, sbk_sqrt_f64(d->a), d->a);
    return sbk_check_integer_fits("Poisson", d->type, (uint64_t)greatest, error);
}

sbk_status sbk_binomial_parameters(const sbk_bank *bank, const sbk_distribution *d,
                                   sbk_sampler_parameters *p, sbk_error *error) {
    (void)bank;
    if (!sbk_is_from_zero_to(d->a, 1)) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the binomial's probability is %.15g, but must be from 0 to 1", d->a);
    }
    if (d->n > SBK_MAX_TRIALS) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the binomial has %" PRIu64 " trials, but may have at most %g", d->n,
                        (double)SBK_MAX_TRIALS);
    }
    p->counts = sbk_prepare_binomial(d->n, d->a);
    return sbk_check_integer_fits("binomial", d->type, d->n, error);
}
