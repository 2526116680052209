#include "kernels/backends/cpu/packer.h"

#include "kernels/backends/cpu/scalar.h"

#include <string.h>

/* Packs the attempts of up to a group of lanes, whose words start at `rows`. */
static void pack_group(sbk_cpu_packer *packer, const sbk_cpu_sampler *forms, const uint32_t *rows,
                       uint32_t lanes) {
    const sbk_sampler *sampler = &packer->job->sampler;
    sbk_cpu_attempted values;
    uint64_t accepted =
        sbk_cpu_first_lanes(lanes) &
        ~forms->attempt(&sampler->parameters, packer->weights, rows, lanes, &values);
    uint32_t leading = accepted ? sbk_lowest_bit_u64(accepted) : lanes;
    if (packer->failures + leading >= packer->most_attempts) {
        uint32_t last = packer->most_attempts - packer->failures - 1;
        sbk_cpu_give_up(sampler, rows, last, &values);
        accepted |= 1ULL << last;
    }
    packer->failures = accepted ? lanes + (uint32_t)__builtin_clzll(accepted) - SBK_CPU_GROUP
                                : packer->failures + lanes;

    const size_t bytes = sampler->value_bytes, step = packer->step;
    char *to = (char *)packer->job->out + packer->place * bytes;
    size_t count = 0;
    if (accepted == UINT64_MAX && step == 1) {
        memcpy(to, &values, (count = SBK_CPU_GROUP) * bytes);
    } else if (bytes == sizeof(uint32_t)) {
        for (; accepted != 0; accepted &= accepted - 1)
            ((uint32_t *)to)[count++ * step] = values.narrow[sbk_lowest_bit_u64(accepted)];
    } else {
        for (; accepted != 0; accepted &= accepted - 1)
            ((uint64_t *)to)[count++ * step] = values.wide[sbk_lowest_bit_u64(accepted)];
    }
    packer->place += count * step, packer->owed -= count;
}

void sbk_cpu_pack(sbk_cpu_packer *packer, const uint32_t *words, uint32_t count) {
    const sbk_cpu_path *path = sbk_cpu_chosen_path();
    const sbk_sampler *sampler = &packer->job->sampler;
    sbk_cpu_words rows;
    for (uint32_t left = count / sampler->words, tile; left != 0; left -= tile) {
        tile = (uint32_t)sbk_cpu_min(left, SBK_CPU_TILE);
        path->split_samples(words, sampler->words, tile, &rows);
        words += (size_t)tile * sampler->words;
        for (uint32_t lane = 0; lane < tile; lane += SBK_CPU_GROUP) {
            pack_group(packer, &path->samplers[sampler->id], (uint32_t *)&rows + lane,
                       (uint32_t)sbk_cpu_min(SBK_CPU_GROUP, tile - lane));
        }
    }
}
