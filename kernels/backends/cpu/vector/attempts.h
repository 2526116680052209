/* The rejection samplers that have a vector form. Each judges one attempt of up to a group of
 * lanes, and writes the values of those that it accepts. It may leave a lane unsure, and the scalar
 * sampler then decides, so a form needs to be quick only where most attempts fall. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_ATTEMPTS_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_VECTOR_ATTEMPTS_H

#include "kernels/backends/cpu/vector/samplers.h"

typedef sbk_cpu_verdicts verdicts;

typedef verdicts attempt_form(const sbk_sampler_parameters *p, const sbk_cpu_weights *weights,
                              const uint32_t *w, size_t lanes, void *values);

#define ATTEMPT_FORM(name)                                                                         \
    static verdicts judge_##name(const sbk_sampler_parameters *restrict p,                         \
                                 const sbk_cpu_weights *weights SBK_UNUSED,                        \
                                 const uint32_t *restrict w, size_t lanes, void *restrict values)

#define LANES_64_AT_ONCE (VECTORS_AT_ONCE * LANES_64)

/* In its top bit, whether a < b. For finite numbers, unless a is -0. */
SBK_INLINE u64v is_less(f64v a, f64v b) { return (u64v)(a - b); }

SBK_INLINE f64v abs_f64(f64v x) { return (f64v)((u64v)x & ~SBK_SIGN_F64); }

/* For x from 0 to 2^52. */
SBK_INLINE u64v whole_part(f64v x) {
    f64v nearest = x + 0x1p52;
    return (u64v)nearest - (u64v)all_f64(0x1p52) - (is_less(x, nearest - 0x1p52) >> 63);
}

/* From top bits. A lane that is not surely accepted is unsure, unless it is surely refused. */
SBK_INLINE verdicts verdicts_of(u64v is_in_doubt, u64v is_refused) {
    return (verdicts){top_bits_64(is_in_doubt), top_bits_64(is_in_doubt & ~is_refused)};
}

SBK_INLINE void add_verdicts(verdicts *all, verdicts own, size_t lane) {
    all->refused |= own.refused << lane, all->unsure |= own.unsure << lane;
}

ATTEMPT_FORM(below_u32) {
    uint32_t bound = (uint32_t)p->below.bound;
    verdicts all = {0, 0};
    u32v offset = all_u32((uint32_t)p->below.offset);
    for (size_t lane = 0; bound == 0 && lane < lanes; lane += LANES_32)
        store((uint32_t *)values + lane, load(w + lane) + offset);
    if (bound == 0) return all;
    u32v least = all_u32((uint32_t)p->below.least_low_half[0]);
    for (size_t lane = 0; lane < lanes; lane += LANES_32) {
        u64v words = (u64v)load(w + lane);
        u64v even = multiply_low_words(words, all_u64(bound));
        u64v odd = multiply_low_words(lower_high_words(words), all_u64(bound));
        store((uint32_t *)values + lane, join_high_words(even, odd) + offset);
        all.refused |= top_bits_32((u32v)(join_low_words(even, odd) < least)) << lane;
    }
    return all;
}

ATTEMPT_FORM(below_u64) {
    const u64v bound = all_u64(p->below.bound), bound_high = bound >> 32;
    const u64v least = all_u64(p->below.least_low_half[1]);
    verdicts all = {0, 0};
    for (size_t lane = 0; lane < lanes; lane += LANES_64) {
        u64v x = pair_at(w + lane, 0, 0), x_high = lower_high_words(x);
        u64v lowest = multiply_low_words(x, bound);
        u64v first = multiply_low_words(x_high, bound) + (lowest >> 32);
        u64v second = multiply_low_words(x, bound_high) + (first & UINT32_MAX);
        store((uint64_t *)values + lane, (u32v)(multiply_low_words(x_high, bound_high) +
                                                (first >> 32) + (second >> 32) + p->below.offset));
        all.refused |= top_bits_64((u64v)((u64v)join_low_words(lowest, second) < least)) << lane;
    }
    return all;
}

/* The header accepts if u < exp(-x), where x is 3d t^4 times the integral of y^3 / (1 + t y) from 0
 * to 1. By convexity that integral lies between 1 / (4 + 3.2t) and (5 + t) / (20 + 20t), and
 * exp(-x) lies between 1 - x and 1 / (1 + x). So all but a few attempts in 1000 need no logarithm.
 * The rounding errors of both tests are below 2^-40 in u, far inside the margin. */
SBK_INLINE verdicts gamma_verdicts(f64v d, f64v z, f64v t, f64v u) {
    const double margin = 0x1p-30;
    f64v square = z * z, t_square = t * t, quartic = t_square * d * t_square;
    u64v squeezed = is_less(u, fma_f64(square * -0.0331, square, all_f64(1)));
    u64v is_positive = is_less(all_f64(-1), t);
    u64v accepted = is_less(quartic * affine_f64(t, 0.15, 0.75), (1 - margin - u) * (1 + t));
    u64v refused = is_less((1 + margin - u) * affine_f64(t, 3.2 / 3, 4.0 / 3), u * quartic);
    return verdicts_of(~(squeezed | (accepted & is_positive)), refused | ~is_positive);
}

/* The fields of an sbk_gamma, for each lane of a group. */
typedef struct gamma_plans {
    double d[SBK_CPU_GROUP], c[SBK_CPU_GROUP], scale[SBK_CPU_GROUP], power[SBK_CPU_GROUP];
} gamma_plans;

/* The functions below take one plan for all lanes as `alike`, or else `own`. */
#define GAMMA_FIELD(field, i)                                                                      \
    (own != NULL ? (f64v)load(own->field + lane + (i)*LANES_64) : all_f64(alike->field))

SBK_INLINE bool has_boost(const sbk_gamma *alike, const gamma_plans *own, size_t lane) {
    if (!own) return alike->power != 0;
    u64v powers = {0};
    EACH(i) { powers |= (u64v)GAMMA_FIELD(power, i); }
    return has_any_bit(powers, powers);
}

/* As sbk_attempt_gamma, for several vectors. The values replace z, and stop at `least`. A power of
 * 0 gives a factor of exactly 1. */
SBK_INLINE verdicts attempt_gamma(const sbk_gamma *alike, const gamma_plans *own, size_t lane,
                                  f64v *z, const f64v *u, f64v *boost, double least) {
    verdicts all = {0, 0};
    EACH(i) {
        f64v t = GAMMA_FIELD(c, i) * z[i], root = 1 + t;
        add_verdicts(&all, gamma_verdicts(GAMMA_FIELD(d, i), z[i], t, u[i]), i * LANES_64);
        z[i] = root * root * root * GAMMA_FIELD(d, i);
    }
    if (!has_boost(alike, own, lane)) {
        EACH(i) { z[i] *= GAMMA_FIELD(scale, i); }
    } else {
        minus_two_log_f64(boost, 0);
        EACH(i) { boost[i] = boost[i] * -0.25 * GAMMA_FIELD(power, i); }
        exp_f64(boost);
        EACH(i) { z[i] = z[i] * boost[i] * (GAMMA_FIELD(scale, i) * boost[i]); }
    }
    EACH(i) { z[i] = clamp_f64(z[i], all_f64(least), (f64v)all_u64(SBK_INFINITY_F64)); }
    return all;
}

/* The middle of the word's cell. */
SBK_INLINE f64v uniform_of_word(const uint32_t *w, size_t k) {
    static const uint32_t zeros[LANES_64];
    return affine_f64(f64_of_small(load_joined(w + k * SBK_CPU_TILE, zeros)), 0x1p-32, 0x1p-33);
}

SBK_INLINE verdicts judge_gammas_f32(const sbk_gamma *alike, const gamma_plans *own,
                                     const uint32_t *restrict w, size_t lanes,
                                     void *restrict values) {
    float normals[SBK_CPU_GROUP];
    for (size_t lane = 0; lane < lanes; lane += VECTORS_AT_ONCE * LANES_32) {
        f32v x[VECTORS_AT_ONCE], y[VECTORS_AT_ONCE];
        standard_normals_f32(w + lane, x, y);
        EACH(i) { store(normals + lane + i * LANES_32, (u32v)x[i]); }
    }
    verdicts all = {0, 0};
    for (size_t lane = 0; lane < lanes; lane += LANES_64_AT_ONCE) {
        f64v z[VECTORS_AT_ONCE], u[VECTORS_AT_ONCE], boost[VECTORS_AT_ONCE];
        EACH(i) {
            size_t first = lane + i * LANES_64;
            z[i] = load_as_f64(normals + first);
            u[i] = uniform_of_word(w + first, 2);
            boost[i] = uniform_of_word(w + first, 3);
        }
        add_verdicts(&all, attempt_gamma(alike, own, lane, z, u, boost, 0x1p-126), lane);
        EACH(i) { store_as_f32((float *)values + lane + i * LANES_64, z[i]); }
    }
    return all;
}

SBK_INLINE verdicts judge_gammas_f64(const sbk_gamma *alike, const gamma_plans *own,
                                     const uint32_t *restrict w, size_t lanes,
                                     void *restrict values) {
    verdicts all = {0, 0};
    for (size_t lane = 0; lane < lanes; lane += LANES_64_AT_ONCE) {
        f64v z[VECTORS_AT_ONCE], unused[VECTORS_AT_ONCE], u[VECTORS_AT_ONCE],
            boost[VECTORS_AT_ONCE] = {{0}};
        standard_normals_f64(w + lane, z, unused);
        EACH(i) { u[i] = uniform_f64(pair_at(w + lane, 2, i)); }
        if (has_boost(alike, own, lane)) {
            EACH(i) { boost[i] = uniform_f64(pair_at(w + lane, 3, i)); }
        }
        add_verdicts(&all, attempt_gamma(alike, own, lane, z, u, boost, 0x1p-1022), lane);
        EACH(i) { store((double *)values + lane + i * LANES_64, (u32v)z[i]); }
    }
    return all;
}

ATTEMPT_FORM(gamma_f32) { return judge_gammas_f32(&p->gamma, NULL, w, lanes, values); }
ATTEMPT_FORM(gamma_f64) { return judge_gammas_f64(&p->gamma, NULL, w, lanes, values); }

/* As sbk_invert_count. A lane that has stopped keeps a u of at most 0, and so counts no more. One
 * that goes further than nearly any will is left unsure. */
SBK_INLINE verdicts invert_counts(const sbk_counts *c, const uint32_t *w, u64v *counts) {
    const u64v sign = all_u64(SBK_SIGN_F64);
    f64v u[VECTORS_AT_ONCE];
    EACH(i) { u[i] = uniform_f64(pair_at(w, 0, i)), counts[i] = all_u64(0); }
    double mass = c->chance_of_zero;
    for (int k = 0; k < 32; k++) {
        u64v any_goes_on = {0};
        EACH(i) {
            u64v goes_on = is_less(all_f64(fabs(mass)), u[i]);
            counts[i] += goes_on >> 63, any_goes_on |= goes_on;
            u[i] = (u[i] - mass) * (k + 1);
        }
        if (!has_any_bit(any_goes_on, sign)) return (verdicts){0, 0};
        mass *= c->trials == 0 ? c->mean : (c->trials - k) * c->odds;
    }
    verdicts all = {0, 0};
    EACH(i) { all.unsure |= top_bits_64(31 - counts[i]) << i * LANES_64; }
    return all;
}

SBK_INLINE void estimate_weights(const sbk_cpu_weights *weights, double place_of_mean,
                                 const u64v *places, f64v *estimates) {
    if (weights->is_tabled) {
        EACH(i) { estimates[i] = look_up(weights->table, places[i]); }
        return;
    }
    f64v distance[VECTORS_AT_ONCE];
    EACH(i) { distance[i] = f64_of_small(places[i]) - place_of_mean; }
    horner_f64(estimates, distance, weights->series, SBK_CPU_WEIGHT_TERMS);
    exp_f64(estimates);
    EACH(i) { estimates[i] *= weights->peak; }
}

/* As sbk_propose_count, with both sides of its last test multiplied by s. A count out of reach is
 * given the greater weight at the edge, which can refuse it but not accept it. */
SBK_INLINE verdicts propose_counts(const sbk_counts *c, const sbk_cpu_weights *weights,
                                   const uint32_t *w, u64v *counts) {
    const int64_t whole = (int64_t)c->mean;
    const double fraction = c->mean - (double)whole, reach = (double)(int64_t)weights->reach;
    f64v height[VECTORS_AT_ONCE], stretch[VECTORS_AT_ONCE], weight[VECTORS_AT_ONCE];
    u64v places[VECTORS_AT_ONCE], is_open[VECTORS_AT_ONCE], is_far[VECTORS_AT_ONCE];
    EACH(i) {
        f64v u = uniform_f64(pair_at(w, 0, i)) - 0.5, v = uniform_f64(pair_at(w, 1, i));
        f64v s = 0.5 - abs_f64(u), a_over_s = c->a / s;
        is_open[i] = is_less(s, all_f64(0.07)) | is_less(all_f64(c->squeeze), v);
        height[i] = v * c->top * s, stretch[i] = fma_f64(s, all_f64(c->b), a_over_s);

        f64v step = fma_f64(affine_f64(a_over_s, 2, c->b), u, all_f64(fraction + c->shift));
        is_far[i] = is_less(all_f64(reach), abs_f64(step));
        u64v size = whole_part(choose_f64(is_far[i], all_f64(reach), abs_f64(step)));
        u64v offset = size ^ -((u64v)step >> 63);
        counts[i] = (uint64_t)whole + offset, places[i] = weights->reach + 1 + offset;
    }
    estimate_weights(weights, reach + 1 + fraction, places, weight);
    verdicts all = {0, 0};
    EACH(i) {
        f64v limit = stretch[i] * weight[i];
        u64v is_above = (u64v)fma_f64(limit, all_f64(1 + SBK_CPU_WEIGHT_MARGIN), -height[i]);
        u64v is_below = (u64v)fma_f64(limit, all_f64(SBK_CPU_WEIGHT_MARGIN - 1), height[i]);
        add_verdicts(&all, verdicts_of(is_open[i] & (is_far[i] | ~is_below), is_above),
                     i * LANES_64);
    }
    return all;
}

SBK_INLINE verdicts judge_counts(const sbk_counts *c, const sbk_cpu_weights *weights,
                                 const uint32_t *w, size_t lanes, void *values, size_t bytes) {
    verdicts all = {0, 0};
    for (size_t lane = 0; lane < lanes; lane += LANES_64_AT_ONCE) {
        u64v counts[VECTORS_AT_ONCE];
        verdicts own = c->mean < SBK_LEAST_REJECTION_MEAN
                           ? invert_counts(c, w + lane, counts)
                           : propose_counts(c, weights, w + lane, counts);
        add_verdicts(&all, own, lane);
        if (c->counts_failures) {
            EACH(i) { counts[i] = (uint64_t)c->trials - counts[i]; }
        }
        if (bytes == sizeof(uint64_t)) {
            EACH(i) { store((uint64_t *)values + lane + i * LANES_64, (u32v)counts[i]); }
        } else {
            UNROLLED(i, VECTORS_AT_ONCE / 2) {
                store((uint32_t *)values + lane + i * LANES_32,
                      pack_low_words(counts[2 * i], counts[2 * i + 1]));
            }
        }
    }
    return all;
}

ATTEMPT_FORM(counts_u32) { return judge_counts(&p->poisson, weights, w, lanes, values, 4); }
ATTEMPT_FORM(counts_u64) { return judge_counts(&p->poisson, weights, w, lanes, values, 8); }

#endif
