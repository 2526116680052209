/* The catalogue's distributions as types, for the kernels that check and plan each draw. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_DISTRIBUTIONS_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_DISTRIBUTIONS_CUH

#include "kernels/backends/cuda/samplers.cuh"

#include <seedbank/catalogue.h>

namespace seedbank {

/* A function of an rng, which has no attempts. */
struct NoMethod {
    static constexpr uint32_t narrow_words = 0, wide_words = 0;
    static constexpr bool rejects = false;
};

#define SBK_ATTEMPTS_METHOD(name, narrow, wide, traits)                                            \
    struct name##_method {                                                                         \
        static constexpr uint32_t narrow_words = narrow, wide_words = wide;                        \
        static constexpr bool rejects = (traits)&SBK_REJECTS;                                      \
        static __device__ __forceinline__ sbk_sample attempt(const sbk_##name##_plan &plan,        \
                                                             const uint32_t *w, bool is_wide) {    \
            return sbk_try_##name(&plan, w, is_wide);                                              \
        }                                                                                          \
    };
#define SBK_ANY_WORDS_METHOD(name, ...) using name##_method = NoMethod;
#define SBK_LENT_METHOD(name, lender, ...) using name##_method = lender##_method;
#define SBK_METHOD_BY_WAY(name, way, ...) way##METHOD(name, __VA_ARGS__)
#define SBK_METHOD_TYPE(constant, number, name, ...)                                               \
    SBK_WITH_COMMAS(SBK_METHOD_BY_WAY, name, SBK_METHOD_OF_##name)
SBK_PLAIN_DISTRIBUTION_ROWS(SBK_METHOD_TYPE)

template <typename... Fields>
constexpr uint32_t set_of(Fields... fields) {
    return (0U | ... | (1U << fields));
}

enum Field { field_a, field_b, field_c, field_d, field_n, field_i, field_j };
static_assert(int{field_n} == SBK_FIELD_N && field_j + 1 == SBK_FIELD_TABLE);

#define SBK_FIELD_NUMBER(name, field, ...) field_##field
#define SBK_FIT_TESTED(verdict) &&(verdict) == SBK_FITS
#define SBK_DISTRIBUTION_TYPE(constant, number, name, types, draw_values, parameters, summary)     \
    struct name##_distribution : name##_method {                                                   \
        using Plan = sbk_##name##_plan;                                                            \
        static constexpr uint32_t kind = constant, values = draw_values;                           \
        static constexpr uint32_t fields = set_of(parameters(SBK_FIELD_NUMBER, SBK_FIELD_NUMBER)); \
        static constexpr bool is_real = (types) == SBK_REAL_TYPES;                                 \
        static __device__ __forceinline__ bool takes(const sbk_request &request) {                 \
            const sbk_request *r = &request;                                                       \
            [[maybe_unused]] const uint32_t the_type = r->type;                                    \
            parameters(SBK_NAMED, SBK_NAMED);                                                      \
            return true SBK_RULES_OF_##name(SBK_RULE_TESTED, SBK_FIT_TESTED);                      \
        }                                                                                          \
        static __device__ __forceinline__ Plan plan(const sbk_request &request) {                  \
            return sbk_plan_##name##_request(&request);                                            \
        }                                                                                          \
    };
SBK_PLAIN_DISTRIBUTION_ROWS(SBK_DISTRIBUTION_TYPE)

/* A trial as an attempt of one word. That is rejected where it ties with the probability's leading
 * digits, and the trial must then be left to sbk_succeeds. */
struct Bernoulli : bernoulli_distribution {
    static constexpr uint32_t narrow_words = 1, wide_words = 1;

    static __device__ __forceinline__ sbk_sample attempt(Plan chance, const uint32_t *w, bool) {
        /* The conversion stops at 2^32 - 1, so a chance of 1 ties only with that word. */
        const uint32_t leading = __double2uint_rz(sbk_mul_f64(chance, SBK_POW2_32_F64));
        return sbk_attempt(w[0] != leading, w[0] < leading, w[0] < leading);
    }
};

/* A plan of integers has a division, which few attempts need. As in the inline call, it is put off.
 */
template <typename Distribution>
struct DividingLate : Distribution {
    static __device__ __forceinline__ sbk_sample attempt(const sbk_below_plan &plan,
                                                         const uint32_t *w, bool is_wide) {
        uint64_t wide = 0;
        uint32_t narrow = 0;
        const bool is_fair = is_wide ? sbk_attempt_below_u64(plan.bound, sbk_pair_at(w, 0), &wide)
                                     : sbk_attempt_below_u32(plan.bound, w[0], &narrow);
        const uint64_t value = (is_wide ? wide : narrow) + plan.offset;
        return sbk_attempt(is_fair, value, value);
    }
};

template <typename Distribution>
constexpr bool can_vary = Distribution::fields != 0 && Distribution::wide_words != 0;

/* Calls `work` with a value of the distribution's type, if that has parameters and attempts, and
 * rejects or not as asked. */
template <bool rejects, typename Work>
int with_distribution(uint32_t kind, Work work) {
#define SBK_DISTRIBUTION_CASE(constant, number, name, ...)                                         \
    if constexpr (can_vary<name##_distribution> && name##_distribution::rejects == rejects) {      \
        if (kind == constant) return work(name##_distribution{});                                  \
    }
    SBK_PLAIN_DISTRIBUTION_ROWS(SBK_DISTRIBUTION_CASE)
#undef SBK_DISTRIBUTION_CASE
    return no_such_sampler;
}

} // namespace seedbank

#endif
