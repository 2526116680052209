/* The floating-point cases of answers.h, which includes this once for each width. */

SBK_INLINE reply WIDTH(one)(REAL x) { return one_integer(WIDTH(sbk_pattern_of)(x)); }

SBK_INLINE reply WIDTH(two)(PAIR pair) {
    return reply_of(2, WIDTH(sbk_pattern_of)(pair.x), WIDTH(sbk_pattern_of)(pair.y), 0);
}

/* A positive number with a pattern below `limit`. One in eight is subnormal. */
#define POSITIVE(bits, limit) OF_PATTERN(1 + ((bits) % ((limit)-1) >> ((bits) % 8 ? 0 : 12)))

SBK_OUT_OF_LINE reply WIDTH(ask_of_bits)(uint32_t kind, sbk_rng *rng) {
    BITS bits = NEXT_BITS(rng);
    if (kind == ANSWER_LOG) return WIDTH(one)(WIDTH(sbk_log)(POSITIVE(bits, INFINITE_PATTERN)));
    if (kind == ANSWER_QUANTILE) {
        return WIDTH(one)(WIDTH(sbk_normal_quantile)(POSITIVE(bits, WIDTH(sbk_pattern_of)(1))));
    }
    REAL x = POSITIVE(bits, WIDTH(sbk_pattern_of)(2)), y = WIDTH(sbk_uniform)(rng);
    REAL sum = WIDTH(sbk_sub)(WIDTH(sbk_mul)(x, y), NEGATED(x));
    REAL ratio = WIDTH(sbk_div)(sum, WIDTH(sbk_add)(y, 1));
    return WIDTH(one)(WIDTH(sbk_sqrt)(WIDTH(sbk_fma)(x, y, ratio)));
}

/* The caller's own add after the header's last multiply, and its multiply before the header's add.
 * Neither pair may fuse. */
SBK_INLINE REAL WIDTH(neighbours)(sbk_rng *rng) {
    REAL z = WIDTH(sbk_normal)(rng) + (REAL)0.375;
    REAL u = WIDTH(sbk_uniform)(rng);
    return WIDTH(sbk_add)(u * WIDTH(sbk_uniform)(rng), z);
}

SBK_OUT_OF_LINE reply WIDTH(ask)(const question *q, sbk_rng *rng) {
    REAL a = ROUNDED(q->a), b = ROUNDED(q->b);
    switch (q->kind) {
    case SBK_DIST_UNIFORM:
    case ANSWER_EXP:
    case ANSWER_SINCOS: {
        REAL x = WIDTH(sbk_between)(rng, a, b);
        if (q->kind == ANSWER_SINCOS) return WIDTH(two)(WIDTH(sbk_sincos)(x));
        return WIDTH(one)(q->kind == ANSWER_EXP ? WIDTH(sbk_exp)(x) : x);
    }
    case SBK_DIST_NORMAL:
        return WIDTH(two)(WIDTH(sbk_scale_pair)(WIDTH(sbk_normal2)(rng), a, b));
    case SBK_DIST_NORMAL_ICDF:
        return WIDTH(one)(WIDTH(sbk_fma)(WIDTH(sbk_normal_icdf)(rng), b, a));
    case SBK_DIST_LOGNORMAL:
        return WIDTH(two)(WIDTH(sbk_lognormal2)(rng, a, b));
    case SBK_DIST_EXPONENTIAL:
        return WIDTH(one)(WIDTH(sbk_exponential)(rng, a));
    case SBK_DIST_GAMMA:
        return WIDTH(one)(WIDTH(sbk_gamma)(rng, a, b));
    case SBK_DIST_BETA:
        return WIDTH(one)(WIDTH(sbk_beta)(rng, a, b));
    case SBK_DIST_TRIANGULAR:
        return WIDTH(one)(WIDTH(sbk_triangular)(rng, a, b, ROUNDED(q->c)));
    case SBK_DIST_DIRECTION:
    case SBK_DIST_BALL: {
        TRIPLE v = q->kind == SBK_DIST_BALL ? WIDTH(sbk_ball)(rng) : WIDTH(sbk_direction)(rng);
        return reply_of(3, WIDTH(one)(v.x).x, WIDTH(one)(v.y).x, WIDTH(one)(v.z).x);
    }
    case ANSWER_NEIGHBOURS:
        return WIDTH(one)(WIDTH(neighbours)(rng));
    default:
        return WIDTH(ask_of_bits)(q->kind, rng);
    }
}

/* Points take each distribution by a rising function of their bits. */
SBK_OUT_OF_LINE reply WIDTH(ask_point)(const question *q, source *s) {
    REAL a = ROUNDED(q->a), b = ROUNDED(q->b);
    if (q->kind == SBK_DIST_EXPONENTIAL)
        return WIDTH(one)(WIDTH(sbk_exponential_from_words)(a, ~NEXT_BITS(&s->rng) >> UNUSED_BITS));
    if (q->kind == SBK_DIST_UNIFORM && q->b == 1)
        return WIDTH(one)(WIDTH(sbk_sobol_uniform)(s->bank, s->point, s->dimension));
    if (q->kind != SBK_DIST_NORMAL && q->kind != SBK_DIST_LOGNORMAL) return WIDTH(ask)(q, &s->rng);
    REAL x = WIDTH(sbk_fma)(WIDTH(sbk_sobol_normal)(s->bank, s->point, s->dimension), b, a);
    return WIDTH(one)(q->kind == SBK_DIST_NORMAL ? x : WIDTH(sbk_exp)(x));
}

#undef REAL
#undef PAIR
#undef TRIPLE
#undef WIDTH
#undef BITS
#undef NEXT_BITS
#undef UNUSED_BITS
#undef OF_PATTERN
#undef INFINITE_PATTERN
#undef ROUNDED
#undef NEGATED
#undef POSITIVE
