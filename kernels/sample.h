/* One function for each row of SBK_SAMPLERS. The mathematics is the inline header's. */
#ifndef SEEDBANK_KERNELS_SAMPLE_H
#define SEEDBANK_KERNELS_SAMPLE_H

#include "kernels/sampler.h"

#define SBK_SAMPLE(name)                                                                           \
    SBK_INLINE sbk_sample sbk_sample_##name(                                                       \
        const sbk_sampler_parameters *p __attribute__((unused)), const uint32_t *w)

SBK_INLINE sbk_sample sbk_one_value(uint64_t value) {
    sbk_sample sample = {{value, 0, 0}, false};
    return sample;
}

SBK_INLINE uint64_t sbk_pair_at(const uint32_t *w, size_t pair) {
    return sbk_join_words(w[2 * pair], w[2 * pair + 1]);
}

SBK_INLINE sbk_u32x4 sbk_four_words(const uint32_t *w) {
    sbk_u32x4 words = {w[0], w[1], w[2], w[3]};
    return words;
}

SBK_INLINE sbk_sample sbk_one_f32(float value) { return sbk_one_value(sbk_pattern_of_f32(value)); }

SBK_INLINE sbk_sample sbk_two_f32(sbk_f32x2 pair) {
    sbk_sample sample = {{sbk_pattern_of_f32(pair.x), sbk_pattern_of_f32(pair.y), 0}, false};
    return sample;
}

SBK_INLINE sbk_sample sbk_one_normal_f32(const sbk_sampler_parameters *p, float z) {
    return sbk_one_f32(sbk_fma_f32(z, p->normal_f32.deviation, p->normal_f32.mean));
}

SBK_INLINE sbk_sample sbk_two_normals_f32(const sbk_sampler_parameters *p, sbk_f32x2 z) {
    return sbk_two_f32(sbk_scale_pair_f32(z, p->normal_f32.mean, p->normal_f32.deviation));
}

SBK_INLINE sbk_sample sbk_one_f64(double value) { return sbk_one_value(sbk_pattern_of_f64(value)); }

SBK_INLINE sbk_sample sbk_two_f64(sbk_f64x2 pair) {
    sbk_sample sample = {{sbk_pattern_of_f64(pair.x), sbk_pattern_of_f64(pair.y), 0}, false};
    return sample;
}

SBK_INLINE sbk_sample sbk_one_normal_f64(const sbk_sampler_parameters *p, double z) {
    return sbk_one_f64(sbk_fma_f64(z, p->normal_f64.deviation, p->normal_f64.mean));
}

SBK_INLINE sbk_sample sbk_two_normals_f64(const sbk_sampler_parameters *p, sbk_f64x2 z) {
    return sbk_two_f64(sbk_scale_pair_f64(z, p->normal_f64.mean, p->normal_f64.deviation));
}

SBK_INLINE sbk_sample sbk_rejected_unless(bool accepted, sbk_sample sample) {
    sample.rejected = !accepted;
    return sample;
}

SBK_SAMPLE(bits_u32) { return sbk_one_value(w[0]); }
SBK_SAMPLE(bits_u64) { return sbk_one_value(sbk_pair_at(w, 0)); }

SBK_SAMPLE(uniform_f32) {
    return sbk_one_f32(sbk_onto_range_f32(p->range_f32, sbk_uniform_from_words_f32(w[0])));
}

SBK_SAMPLE(normal_f32) { return sbk_two_normals_f32(p, sbk_normal2_from_words_f32(w[0], w[1])); }

SBK_SAMPLE(normal_icdf_f32) { return sbk_one_normal_f32(p, sbk_normal_icdf_from_words_f32(w[0])); }

SBK_SAMPLE(lognormal_f32) {
    return sbk_two_f32(sbk_exp_pair_f32(sbk_scale_pair_f32(
        sbk_normal2_from_words_f32(w[0], w[1]), p->normal_f32.mean, p->normal_f32.deviation)));
}

SBK_SAMPLE(uniform_f64) {
    return sbk_one_f64(
        sbk_onto_range_f64(p->range_f64, sbk_uniform_from_words_f64(sbk_pair_at(w, 0))));
}

SBK_SAMPLE(normal_f64) {
    return sbk_two_normals_f64(p, sbk_normal2_from_words_f64(sbk_pair_at(w, 0), sbk_pair_at(w, 1)));
}

SBK_SAMPLE(normal_icdf_f64) {
    return sbk_one_normal_f64(p, sbk_normal_icdf_from_words_f64(sbk_pair_at(w, 0)));
}

SBK_SAMPLE(lognormal_f64) {
    return sbk_two_f64(sbk_exp_pair_f64(
        sbk_scale_pair_f64(sbk_normal2_from_words_f64(sbk_pair_at(w, 0), sbk_pair_at(w, 1)),
                           p->normal_f64.mean, p->normal_f64.deviation)));
}

SBK_SAMPLE(below_u32) {
    uint32_t value;
    bool accepted = sbk_attempt_below_u32(p->bound, w[0], &value);
    return sbk_rejected_unless(accepted, sbk_one_value(value));
}

SBK_SAMPLE(below_u64) {
    uint64_t value;
    bool accepted = sbk_attempt_below_u64(p->bound, sbk_pair_at(w, 0), &value);
    return sbk_rejected_unless(accepted, sbk_one_value(value));
}

SBK_SAMPLE(exponential_f32) {
    return sbk_one_f32(sbk_scaled_square_radius_f32(p->half_mean_f32, w[0]));
}

SBK_SAMPLE(exponential_f64) {
    return sbk_one_f64(sbk_scaled_square_radius_f64(p->half_mean_f64, sbk_pair_at(w, 0)));
}

SBK_SAMPLE(gamma_f32) {
    float value;
    bool accepted = sbk_attempt_gamma_f32(&p->gamma, sbk_four_words(w), &value);
    return sbk_rejected_unless(accepted, sbk_one_f32(value));
}

SBK_SAMPLE(gamma_f64) {
    double value;
    bool accepted =
        sbk_attempt_gamma_f64(&p->gamma, sbk_four_words(w), sbk_four_words(w + 4), &value);
    return sbk_rejected_unless(accepted, sbk_one_f64(value));
}

SBK_SAMPLE(count_u64) {
    uint64_t value;
    bool accepted = sbk_attempt_count(&p->counts, sbk_four_words(w), &value);
    return sbk_rejected_unless(accepted, sbk_one_value(value));
}

SBK_SAMPLE(count_u32) { return sbk_sample_count_u64(p, w); }

SBK_SAMPLE(direction_f32) {
    sbk_f32x3 d = sbk_direction_from_words_f32(w[0], w[1]);
    sbk_sample sample = {
        {sbk_pattern_of_f32(d.x), sbk_pattern_of_f32(d.y), sbk_pattern_of_f32(d.z)}, false};
    return sample;
}

SBK_SAMPLE(direction_f64) {
    sbk_f64x3 d = sbk_direction_from_words_f64(sbk_pair_at(w, 0), sbk_pair_at(w, 1));
    sbk_sample sample = {
        {sbk_pattern_of_f64(d.x), sbk_pattern_of_f64(d.y), sbk_pattern_of_f64(d.z)}, false};
    return sample;
}

SBK_SAMPLE(table_u64) {
    return sbk_one_value(sbk_discrete_from_words(p->table, sbk_pair_at(w, 0)));
}

SBK_SAMPLE(table_u32) { return sbk_sample_table_u64(p, w); }

SBK_SAMPLE(curand_uniform_f32) {
    return sbk_one_f32(sbk_onto_range_f32(p->range_f32, sbk_curand_uniform_from_word_f32(w[0])));
}

SBK_SAMPLE(curand_normal_f32) {
    return sbk_two_normals_f32(p, sbk_curand_normal2_from_words_f32(w[0], w[1]));
}

SBK_SAMPLE(curand_lognormal_f32) {
    return sbk_two_f32(sbk_curand_lognormal2_of_f32(sbk_curand_normal2_from_words_f32(w[0], w[1]),
                                                    p->normal_f32.mean, p->normal_f32.deviation));
}

SBK_SAMPLE(curand_uniform_f64) {
    return sbk_one_f64(
        sbk_onto_range_f64(p->range_f64, sbk_curand_uniform_from_pair_f64(w[0], w[1])));
}

SBK_SAMPLE(curand_normal_f64) {
    return sbk_two_normals_f64(p, sbk_curand_normal2_from_words_f64(sbk_four_words(w)));
}

SBK_SAMPLE(curand_lognormal_f64) {
    return sbk_two_f64(
        sbk_curand_lognormal2_of_f64(sbk_curand_normal2_from_words_f64(sbk_four_words(w)),
                                     p->normal_f64.mean, p->normal_f64.deviation));
}

SBK_SAMPLE(curand_mrg_uniform_f32) {
    return sbk_one_f32(sbk_onto_range_f32(p->range_f32, sbk_curand_uniform_from_mrg_f32(w[0])));
}

SBK_SAMPLE(curand_mrg_normal_f32) {
    return sbk_two_normals_f32(p, sbk_curand_normal2_from_mrg_f32(w[0], w[1]));
}

SBK_SAMPLE(curand_mrg_lognormal_f32) {
    return sbk_two_f32(sbk_curand_lognormal2_of_f32(sbk_curand_normal2_from_mrg_f32(w[0], w[1]),
                                                    p->normal_f32.mean, p->normal_f32.deviation));
}

SBK_SAMPLE(curand_mrg_uniform_f64) {
    return sbk_one_f64(sbk_onto_range_f64(p->range_f64, sbk_curand_uniform_from_mrg_f64(w[0])));
}

SBK_SAMPLE(curand_mrg_normal_f64) {
    return sbk_two_normals_f64(p, sbk_curand_normal2_from_mrg_f64(w[0], w[1]));
}

SBK_SAMPLE(curand_mrg_lognormal_f64) {
    return sbk_two_f64(sbk_curand_lognormal2_of_f64(sbk_curand_normal2_from_mrg_f64(w[0], w[1]),
                                                    p->normal_f64.mean, p->normal_f64.deviation));
}

SBK_SAMPLE(curand_mtgp_normal_f32) {
    return sbk_one_normal_f32(p, sbk_curand_normal_from_word_f32(w[0]));
}

SBK_SAMPLE(curand_mtgp_lognormal_f32) {
    return sbk_one_f32(sbk_curand_lognormal_of_f32(sbk_curand_normal_from_word_f32(w[0]),
                                                   p->normal_f32.mean, p->normal_f32.deviation));
}

SBK_SAMPLE(curand_mtgp_uniform_f64) {
    return sbk_one_f64(sbk_onto_range_f64(p->range_f64, sbk_curand_uniform_from_word_f64(w[0])));
}

SBK_SAMPLE(curand_mtgp_normal_f64) {
    return sbk_one_normal_f64(p, sbk_curand_normal_from_word_f64(w[0]));
}

SBK_SAMPLE(curand_mtgp_lognormal_f64) {
    return sbk_one_f64(sbk_curand_lognormal_of_f64(sbk_curand_normal_from_word_f64(w[0]),
                                                   p->normal_f64.mean, p->normal_f64.deviation));
}

#endif
