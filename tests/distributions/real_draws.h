/* The floating-point half of calls.h, which includes this once for each width. */

SBK_INLINE uint32_t WIDTH(put1)(REAL *x, REAL value) {
    x[0] = value;
    return 1;
}

SBK_INLINE uint32_t WIDTH(put2)(REAL *x, VECTOR(2) v) {
    x[0] = v.x, x[1] = v.y;
    return 2;
}

SBK_INLINE uint32_t WIDTH(put3)(REAL *x, VECTOR(3) v) {
    x[0] = v.x, x[1] = v.y, x[2] = v.z;
    return 3;
}

SBK_INLINE uint32_t WIDTH(put4)(REAL *x, VECTOR(4) v) {
    x[0] = v.x, x[1] = v.y, x[2] = v.z, x[3] = v.w;
    return 4;
}

/* The inline normals are standard ones. */
SBK_INLINE REAL WIDTH(scaled_normal)(sbk_rng *rng, REAL mean, REAL deviation) {
    return WIDTH(sbk_fma)(WIDTH(sbk_normal)(rng), deviation, mean);
}

SBK_INLINE REAL WIDTH(scaled_normal_icdf)(sbk_rng *rng, REAL mean, REAL deviation) {
    return WIDTH(sbk_fma)(WIDTH(sbk_normal_icdf)(rng), deviation, mean);
}

SBK_DISTRIBUTION_ROWS(REAL_FUNCTION)

SBK_OUT_OF_LINE uint32_t WIDTH(draw_reals)(const flat_case *q, sbk_table_view table,
                                           sbk_rng *stream, REAL *x) {
    /* Arrays take both values of a pair, where these two rows' calls would drop the second. */
    if (q->kind == SBK_DIST_NORMAL)
        return WIDTH(put2)(x, WIDTH(sbk_scale_pair)(WIDTH(sbk_normal2)(stream), FIELD_a, FIELD_b));
    if (q->kind == SBK_DIST_LOGNORMAL)
        return WIDTH(put2)(x, WIDTH(sbk_lognormal2)(stream, FIELD_a, FIELD_b));
    switch (q->kind) {
        SBK_DISTRIBUTION_ROWS(REAL_ROW)
    default:
        return 0;
    }
}

SBK_OUT_OF_LINE uint32_t WIDTH(draw_patterns)(const flat_case *q, sbk_table_view table,
                                              sbk_rng *rng, uint64_t *out) {
    REAL x[MOST_DRAW_REALS];
    uint32_t count = WIDTH(draw_reals)(q, table, rng, x);
    SBK_NO_UNROLL
    for (uint32_t v = 0; v < count; v++) out[v] = WIDTH(sbk_pattern_of)(x[v]);
    return count;
}

#undef REAL
#undef VECTOR
#undef WIDTH
#undef ROUNDED
