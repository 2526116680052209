/* A draw's parameters as the plugin holds them, and the check and the plan that each distribution's
 * header gives for them. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_REQUEST_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_REQUEST_H

#include <seedbank/random.h>

#include <float.h>

#define SBK_UNUSED __attribute__((unused))

/* Each parameter is within its range. For SBK_F32 they are rounded to floats, which is how an
 * inline call gets them. */
typedef struct sbk_request {
    uint32_t kind, type;
    bool as_curand;
    double a, b, c, d;
    uint64_t n;
    int64_t i, j;
    sbk_table_view table;
    uint64_t greatest_in_table;
} sbk_request;

/* No text means no fault. It follows "but" in a message, unless a wider type would mend it. */
typedef struct sbk_fault {
    const char *text;
    bool is_of_type;
} sbk_fault;

SBK_INLINE sbk_fault sbk_broken_rule(const char *need) {
    sbk_fault fault = {need, false};
    return fault;
}

SBK_INLINE sbk_fault sbk_misfit(int verdict) {
    sbk_fault fault = {verdict == SBK_MAY_OVERFLOW      ? "values may overflow"
                       : verdict == SBK_MAY_UNDERFLOW   ? "values may underflow"
                       : verdict == SBK_WIDTH_OVERFLOWS ? "its width overflows"
                                                        : "no number lies between its ends",
                       true};
    return fault;
}

/* A header puts commas between its parameters, so each declaration opens and ends with an
 * expression. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define SBK_NAMED(name, field, ...)                                                                \
    (void)r;                                                                                       \
    const SBK_TYPE_IN_##field the_##name = r->field;                                               \
    (void)the_##name
#define SBK_FIELD_OF_REQUEST(name, field, ...) r->field
#define SBK_RULE_KEPT(condition, need)                                                             \
    if (!(condition)) return sbk_broken_rule(need);
#define SBK_TYPE_FITS(verdict)                                                                     \
    {                                                                                              \
        const int fit = (verdict);                                                                 \
        if (fit != SBK_FITS) return sbk_misfit(fit);                                               \
    }

#define SBK_DEFINE_REQUEST(constant, number, name, types, values, parameters, summary)             \
    SBK_INLINE sbk_fault sbk_check_##name##_request(const sbk_request *r) {                        \
        const uint32_t the_type SBK_UNUSED = r->type;                                              \
        const uint64_t the_greatest SBK_UNUSED = r->greatest_in_table;                             \
        parameters(SBK_NAMED, SBK_NAMED);                                                          \
        SBK_RULES_OF_##name(SBK_RULE_KEPT, SBK_TYPE_FITS) return sbk_broken_rule(NULL);            \
    }                                                                                              \
    SBK_INLINE sbk_##name##_plan sbk_plan_##name##_request(const sbk_request *r SBK_UNUSED) {      \
        return sbk_plan_##name(parameters(SBK_FIELD_OF_REQUEST, SBK_FIELD_OF_REQUEST));            \
    }
/* NOLINTEND(bugprone-macro-parentheses) */
SBK_DISTRIBUTION_ROWS(SBK_DEFINE_REQUEST)

#define SBK_PLAN_MEMBER(constant, number, name, ...) sbk_##name##_plan name;
typedef union sbk_sampler_parameters {
    SBK_DISTRIBUTION_ROWS(SBK_PLAN_MEMBER)
} sbk_sampler_parameters;

#define SBK_CHECK_CASE(constant, number, name, ...)                                                \
    case constant:                                                                                 \
        return sbk_check_##name##_request(r);
SBK_INLINE sbk_fault sbk_check_any(const sbk_request *r) {
    switch (r->kind) {
        SBK_DISTRIBUTION_ROWS(SBK_CHECK_CASE)
    default:
        return sbk_broken_rule(NULL);
    }
}

#define SBK_PREPARE_CASE(constant, number, name, ...)                                              \
    case constant:                                                                                 \
        p->name = sbk_plan_##name##_request(r);                                                    \
        break;
SBK_INLINE void sbk_prepare_any(const sbk_request *r, sbk_sampler_parameters *p) {
    switch (r->kind) {
        SBK_DISTRIBUTION_ROWS(SBK_PREPARE_CASE)
    default:
        break;
    }
}

#ifndef __cplusplus
/* The same two, compiled once for the host. */
sbk_fault sbk_check_request(const sbk_request *request);
void sbk_prepare_request(const sbk_request *request, sbk_sampler_parameters *parameters);
#endif

#endif
