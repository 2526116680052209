/* The known answers that are of no distribution. answers.h includes this once for each width. */

/* A positive number with a pattern below `limit`. One in eight is subnormal. */
#define POSITIVE(bits, limit) OF_PATTERN(1 + ((bits) % ((limit)-1) >> ((bits) % 8 ? 0 : 12)))

SBK_OUT_OF_LINE REAL WIDTH(function_of_bits)(uint32_t kind, sbk_rng *rng) {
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

SBK_OUT_OF_LINE uint32_t WIDTH(call_function)(const flat_case *q, sbk_rng *rng, uint64_t *out) {
    REAL x;
    if (q->kind == ANSWER_EXP || q->kind == ANSWER_SINCOS) {
        x = WIDTH(sbk_between)(rng, ROUNDED(q->a), ROUNDED(q->b));
        if (q->kind == ANSWER_SINCOS) {
            PAIR pair = WIDTH(sbk_sincos)(x);
            out[0] = WIDTH(sbk_pattern_of)(pair.x), out[1] = WIDTH(sbk_pattern_of)(pair.y);
            return 2;
        }
        x = WIDTH(sbk_exp)(x);
    } else if (q->kind == ANSWER_NEIGHBOURS) {
        x = WIDTH(neighbours)(rng);
    } else {
        x = WIDTH(function_of_bits)(q->kind, rng);
    }
    out[0] = WIDTH(sbk_pattern_of)(x);
    return 1;
}

#undef REAL
#undef PAIR
#undef WIDTH
#undef BITS
#undef NEXT_BITS
#undef OF_PATTERN
#undef INFINITE_PATTERN
#undef ROUNDED
#undef NEGATED
#undef POSITIVE
