/* The entries of a categorical table: a running sum for each weight, and then room for a GPU's
 * work. */
#ifndef SEEDBANK_KERNELS_BACKENDS_RUNNING_SUMS_H
#define SEEDBANK_KERNELS_BACKENDS_RUNNING_SUMS_H

#include <seedbank/distributions/categorical.h>

typedef struct sbk_sums_job {
    const void *weights;
    uint64_t count;
    bool is_wide;
    uint64_t *entries;
    uint64_t *bad_draws; /* where a GPU counts weights that are not sound, as one */
} sbk_sums_job;

/* A GPU cuts the weights into so many parts, and keeps three entries for each. */
SBK_INLINE uint64_t sbk_parts_of_weights(uint64_t count) {
    return count < 1 << 21 ? count / 2048 + 1 : 1024;
}

SBK_INLINE uint64_t sbk_entries_for_weights(uint64_t count) {
    return count + 3 * sbk_parts_of_weights(count);
}

/* On the host. It writes nothing, and gives false, unless the weights are sound. */
static inline bool sbk_put_running_sums(const sbk_sums_job *job) {
    const uint64_t greatest = sbk_greatest_weight(job->weights, job->count, job->is_wide);
    if (!sbk_are_sound_weights(greatest)) return false;
    const sbk_weight_sum total =
        sbk_sum_of_weights(job->weights, job->count, job->is_wide, greatest);
    sbk_weight_sum sum = {0, 0};
    for (uint64_t i = 0; i < job->count; i++) {
        sum = sbk_add_weight(sum, sbk_weight_at(job->weights, i, job->is_wide), greatest);
        job->entries[i] = sbk_running_sum(sum, total);
    }
    return true;
}

#endif
