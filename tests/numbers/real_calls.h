/* The floating-point cases of calls.h, which includes this once for each width. */

/* A positive number with a pattern below `limit`. One in eight is subnormal. */
#define POSITIVE(bits, limit) OF_PATTERN(1 + ((bits) % ((limit)-1) >> ((bits) % 8 ? 0 : 12)))

SBK_OUT_OF_LINE REAL WIDTH(ask_of_bits)(uint32_t kind, sbk_rng *rng) {
    BITS bits = NEXT_BITS(rng);
    if (kind == ANSWER_LOG) return WIDTH(sbk_log)(POSITIVE(bits, INFINITE_PATTERN));
    if (kind == ANSWER_QUANTILE) {
        return WIDTH(sbk_normal_quantile)(POSITIVE(bits, WIDTH(sbk_pattern_of)(1)));
    }
    REAL x = POSITIVE(bits, WIDTH(sbk_pattern_of)(2)), y = WIDTH(sbk_uniform)(rng);
    REAL sum = WIDTH(sbk_sub)(WIDTH(sbk_mul)(x, y), NEGATED(x));
    REAL ratio = WIDTH(sbk_div)(sum, WIDTH(sbk_add)(y, 1));
    return WIDTH(sbk_sqrt)(WIDTH(sbk_fma)(x, y, ratio));
}

/* The caller's own add after the header's last multiply, and its multiply before the header's add.
 * Neither pair may fuse. */
SBK_INLINE REAL WIDTH(neighbours)(sbk_rng *rng) {
    REAL z = WIDTH(sbk_normal)(rng) + (REAL)0.375;
    REAL u = WIDTH(sbk_uniform)(rng);
    return WIDTH(sbk_add)(u * WIDTH(sbk_uniform)(rng), z);
}

SBK_OUT_OF_LINE REAL WIDTH(ask_one)(const question *q, sbk_table_view table, sbk_rng *rng) {
    REAL a = ROUNDED(q->a), b = ROUNDED(q->b), c = ROUNDED(q->c);
    switch (q->kind) {
    case SBK_DIST_UNIFORM:
    case ANSWER_EXP: {
        REAL x = WIDTH(sbk_between)(rng, a, b);
        return q->kind == ANSWER_EXP ? WIDTH(sbk_exp)(x) : x;
    }
    case SBK_DIST_NORMAL_ICDF:
        return WIDTH(sbk_fma)(WIDTH(sbk_normal_icdf)(rng), b, a);
    case SBK_DIST_EXPONENTIAL:
        return WIDTH(sbk_exponential)(rng, a);
    case SBK_DIST_RAYLEIGH:
        return WIDTH(sbk_rayleigh)(rng, a);
    case SBK_DIST_WEIBULL:
        return WIDTH(sbk_weibull)(rng, a);
    case SBK_DIST_PARETO:
        return WIDTH(sbk_pareto)(rng, a);
    case SBK_DIST_POWER:
        return WIDTH(sbk_power)(rng, a);
    case SBK_DIST_CHISQUARE:
        return WIDTH(sbk_chisquare)(rng, a);
    case SBK_DIST_STUDENT_T:
        return WIDTH(sbk_student_t)(rng, a);
    case SBK_DIST_MAXWELL:
        return WIDTH(sbk_maxwell)(rng, a);
    case SBK_DIST_MAXWELL_JUTTNER:
        return WIDTH(sbk_maxwell_juttner)(rng, a);
    case SBK_DIST_MAXWELL_JUTTNER_MOMENTUM:
        return WIDTH(sbk_maxwell_juttner_momentum)(rng, a);
    case SBK_DIST_GAMMA:
        return WIDTH(sbk_gamma)(rng, a, b);
    case SBK_DIST_BETA:
        return WIDTH(sbk_beta)(rng, a, b);
    case SBK_DIST_LAPLACE:
        return WIDTH(sbk_laplace)(rng, a, b);
    case SBK_DIST_LOGISTIC:
        return WIDTH(sbk_logistic)(rng, a, b);
    case SBK_DIST_CAUCHY:
        return WIDTH(sbk_cauchy)(rng, a, b);
    case SBK_DIST_GUMBEL:
        return WIDTH(sbk_gumbel)(rng, a, b);
    case SBK_DIST_NONCENTRAL_CHISQUARE:
        return WIDTH(sbk_noncentral_chisquare)(rng, a, b);
    case SBK_DIST_F:
        return WIDTH(sbk_f)(rng, a, b);
    case SBK_DIST_WALD:
        return WIDTH(sbk_wald)(rng, a, b);
    case SBK_DIST_VONMISES:
        return WIDTH(sbk_vonmises)(rng, a, b);
    case SBK_DIST_WATT:
        return WIDTH(sbk_watt)(rng, a, b);
    case SBK_DIST_TRIANGULAR:
        return WIDTH(sbk_triangular)(rng, a, b, c);
    case SBK_DIST_NONCENTRAL_F:
        return WIDTH(sbk_noncentral_f)(rng, a, b, c);
    case SBK_DIST_TRUNCATED_NORMAL:
        return WIDTH(sbk_truncated_normal)(rng, a, b, c, ROUNDED(q->d));
    case SBK_DIST_HISTOGRAM:
    case SBK_DIST_PIECEWISE_LINEAR:
        return WIDTH(sbk_tabulated)(rng, table);
    case ANSWER_NEIGHBOURS:
        return WIDTH(neighbours)(rng);
    default:
        return WIDTH(ask_of_bits)(q->kind, rng);
    }
}

SBK_INLINE uint32_t WIDTH(put_pair)(PAIR pair, REAL *x) {
    x[0] = pair.x, x[1] = pair.y;
    return 2;
}

/* Returns 0 if the draw is of one value. */
SBK_OUT_OF_LINE uint32_t WIDTH(ask_several)(const question *q, sbk_table_view table, sbk_rng *rng,
                                            REAL *x) {
    REAL a = ROUNDED(q->a), b = ROUNDED(q->b);
    switch (q->kind) {
    case ANSWER_SINCOS:
        return WIDTH(put_pair)(WIDTH(sbk_sincos)(WIDTH(sbk_between)(rng, a, b)), x);
    case SBK_DIST_NORMAL:
        return WIDTH(put_pair)(WIDTH(sbk_scale_pair)(WIDTH(sbk_normal2)(rng), a, b), x);
    case SBK_DIST_LOGNORMAL:
        return WIDTH(put_pair)(WIDTH(sbk_lognormal2)(rng, a, b), x);
    case SBK_DIST_DISC:
        return WIDTH(put_pair)(WIDTH(sbk_disc)(rng), x);
    case SBK_DIST_DIRECTION:
    case SBK_DIST_BALL: {
        TRIPLE v = q->kind == SBK_DIST_BALL ? WIDTH(sbk_ball)(rng) : WIDTH(sbk_direction)(rng);
        x[0] = v.x, x[1] = v.y, x[2] = v.z;
        return 3;
    }
    case SBK_DIST_ROTATION: {
        QUADRUPLE v = WIDTH(sbk_rotation)(rng);
        x[0] = v.x, x[1] = v.y, x[2] = v.z, x[3] = v.w;
        return 4;
    }
    case SBK_DIST_MULTIVARIATE_NORMAL:
        WIDTH(sbk_multivariate_normal)(rng, table, x);
        break;
    case SBK_DIST_BROWNIAN:
        WIDTH(sbk_brownian)(rng, table, x);
        break;
    case SBK_DIST_DIRICHLET:
        WIDTH(sbk_dirichlet)(rng, table, x);
        break;
    default:
        return 0;
    }
    return (uint32_t)sbk_table_values(table);
}

SBK_OUT_OF_LINE uint32_t WIDTH(ask)(const question *q, sbk_table_view table, sbk_rng *rng,
                                    uint64_t *out) {
    REAL x[ANSWER_VALUES];
    uint32_t count = WIDTH(ask_several)(q, table, rng, x);
    if (count == 0) x[count++] = WIDTH(ask_one)(q, table, rng);
    SBK_NO_UNROLL
    for (uint32_t v = 0; v < count; v++) out[v] = WIDTH(sbk_pattern_of)(x[v]);
    return count;
}

#undef REAL
#undef PAIR
#undef TRIPLE
#undef QUADRUPLE
#undef WIDTH
#undef BITS
#undef NEXT_BITS
#undef OF_PATTERN
#undef INFINITE_PATTERN
#undef ROUNDED
#undef NEGATED
#undef POSITIVE
