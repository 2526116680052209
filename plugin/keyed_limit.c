#include "plugin/keyed_limit.h"

#include "kernels/backends/cpu/scalar.h"
#include "plugin/distributions/prepare.h"

#include <inttypes.h>
#include <seedbank/keyed.h>

/* Every sampler accepts over 29% of its attempts, so a long run averages fewer than these. */
#define MOST_ATTEMPTS 4
#define MOST_WORDS_A_VALUE ((uint64_t)MOST_ATTEMPTS * SBK_MAX_SAMPLE_WORDS)

/* The margin is at least eight deviations of the trial's count. */
#define TRIAL_ATTEMPTS 65536
#define TRIAL_MARGIN 1024

/* One Bernoulli trial in 2^32 takes a second word. */
#define SPARE_WORDS 64

/* Those that the sampler is sure to accept of so many, by a trial with words that never change. */
static uint64_t least_accepted(const sbk_sampler *sampler, uint64_t attempts) {
    sbk_rng rng = sbk_keyed((sbk_key){0}, 0, 0);
    uint64_t accepted = 0;
    for (uint32_t attempt = 0; attempt < TRIAL_ATTEMPTS; attempt++) {
        uint32_t words[SBK_MAX_SAMPLE_WORDS];
        for (uint32_t i = 0; i < sampler->words; i++) words[i] = sbk_bits_u32(&rng);
        accepted += !sbk_cpu_sample(sampler, SBK_PHILOX, words).rejected;
    }
    const uint64_t by_trial =
        accepted > TRIAL_MARGIN ? attempts * (accepted - TRIAL_MARGIN) / TRIAL_ATTEMPTS : 0;
    return by_trial > attempts / MOST_ATTEMPTS ? by_trial : attempts / MOST_ATTEMPTS;
}

/* A bound on the mean, for a sampler that is a function of an rng. */
static uint64_t words_a_draw(uint32_t kind, const sbk_sampler *sampler) {
    const uint64_t values = sampler->values, real = sampler->value_bytes / sizeof(uint32_t);
    const uint64_t key_words = 4, count_attempt = 4, share_attempt = 8;
    switch (kind) {
    case SBK_DIST_BALL:
        return 5 * real;
    case SBK_DIST_ROTATION:
        return 3 * real;
    case SBK_DIST_MULTIVARIATE_NORMAL:
    case SBK_DIST_BROWNIAN:
        return (values + values % 2) * real;
    case SBK_DIST_PERMUTATION:
    case SBK_DIST_WITHOUT_REPLACEMENT: {
        const sbk_selection selection = sampler->parameters.permutation;
        const bool swaps =
            selection.size == selection.population && !sbk_is_long_selection(selection);
        return swaps ? values : key_words;
    }
    case SBK_DIST_MULTINOMIAL:
    case SBK_DIST_MULTIVARIATE_HYPERGEOMETRIC:
        return values * count_attempt * MOST_ATTEMPTS;
    case SBK_DIST_DIRICHLET:
        return values * share_attempt * MOST_ATTEMPTS;
    default:
        return values * MOST_WORDS_A_VALUE;
    }
}

/* `wanted` only spares a trial where the answer is plain without one. */
static uint64_t most_samples(uint32_t kind, const sbk_sampler *sampler, bool varies,
                             uint64_t wanted) {
    if (kind == SBK_DIST_BERNOULLI) return SBK_KEYED_WORDS - SPARE_WORDS;
    if (sampler->words == 0) return SBK_KEYED_WORDS / words_a_draw(kind, sampler);
    const uint64_t attempts = SBK_KEYED_WORDS / sampler->words;
    if (!sampler->rejects) return attempts;
    if (varies || wanted <= attempts / MOST_ATTEMPTS) return attempts / MOST_ATTEMPTS;
    return least_accepted(sampler, attempts);
}

static uint64_t divide_up(uint64_t a, uint64_t b) { return a / b + (a % b != 0); }

sbk_status sbk_check_keyed_limit(const sbk_bank *philox, const sbk_distribution *distribution,
                                 uint64_t ids, uint64_t count, bool is_fill, sbk_error *error) {
    if (count <= SBK_KEYED_WORDS / MOST_WORDS_A_VALUE) return SBK_OK;
    sbk_sampler sampler;
    sbk_arguments arguments;
    bool varies;
    SBK_TRY(sbk_prepare_varying(philox, distribution, &sampler, &arguments, &varies, error));

    /* A fill shares out turns. A whole number of them fits a step, so their length is no matter. */
    const uint64_t wanted = divide_up(divide_up(count, sampler.values), is_fill ? ids : 1);
    const uint64_t most = most_samples(distribution->kind, &sampler, varies, wanted);
    if (wanted <= most) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                    "count is %" PRIu64 ", but an id has 2^26 words a step, enough for %" PRIu64
                    " values of this distribution; more could repeat the next step's, so use more "
                    "ids or steps, or a bank",
                    count, most * sampler.values);
}
