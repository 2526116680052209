/* Tabulated densities, and the tables that give several values a draw. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_PREPARED_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_PREPARED_H

#include "kernels/distributions/family.h"

SBK_PLANNED(histogram, sbk_table_view, r->table)
SBK_PLANNED(piecewise_linear, sbk_table_view, r->table)

SBK_SAMPLER(histogram_f32, histogram) {
    return sbk_one_f32(sbk_narrow_finite(sbk_invert_table(*p, sbk_uniform_at(w, 0, false))));
}

SBK_SAMPLER(histogram_f64, histogram) {
    return sbk_one_f64(sbk_invert_table(*p, sbk_uniform_at(w, 0, true)));
}

/* A draw that is made of standard normals, whether from a stream or from a point. */
typedef struct sbk_shaping {
    sbk_table_view table;
    bool is_bridge;
} sbk_shaping;

SBK_INLINE sbk_shaping sbk_shaping_of(const sbk_request *r) {
    sbk_shaping shaping = {r->table, r->kind == SBK_DIST_BROWNIAN};
    return shaping;
}

SBK_INLINE void sbk_shape_normals(const sbk_shaping *shaping, sbk_row row) {
    shaping->is_bridge ? sbk_bridge(shaping->table, row) : sbk_correlate(shaping->table, row);
}

SBK_PLANNED(multivariate_normal, sbk_shaping, sbk_shaping_of(r))
SBK_PLANNED(brownian, sbk_shaping, sbk_shaping_of(r))

SBK_RNG_SAMPLER(multivariate_normal) {
    sbk_put_normals(rng, row, p->table.first);
    sbk_shape_normals(p, row);
}

SBK_PLANNED(dirichlet, sbk_table_view, r->table)
SBK_RNG_SAMPLER(dirichlet) { sbk_put_dirichlet(rng, *p, row); }

typedef struct sbk_handout {
    sbk_table_view table;
    uint64_t whole;
} sbk_multinomial_parameters, sbk_multivariate_hypergeometric_parameters;

SBK_CHECK(multinomial) { return sbk_check_integer_reach(r, r->n); }
SBK_PREPARE(multinomial) { p->table = r->table, p->whole = r->n; }
SBK_RNG_SAMPLER(multinomial) { sbk_put_multinomial(rng, p->whole, p->table, row); }

SBK_CHECK(multivariate_hypergeometric) {
    if (r->n > r->greatest_in_table)
        return sbk_require(false, "sample must be at most the sum of the colours");
    return sbk_check_integer_reach(r, r->n);
}

SBK_PREPARE(multivariate_hypergeometric) { sbk_prepare_multinomial_parameters(r, p); }
SBK_RNG_SAMPLER(multivariate_hypergeometric) { sbk_put_colours(rng, p->whole, p->table, row); }

/* clang-format off */
#define SBK_PREPARED_SAMPLERS(X, ANY, SAME) \
    SBK_REAL_ROWS(X, histogram, SBK_FOR_STREAMS | SBK_FOR_POINTS, 1, 0) \
    SBK_SAME_REALS(SAME, histogram, piecewise_linear, SBK_FOR_STREAMS | SBK_FOR_POINTS) \
    ANY(multivariate_normal) \
    SAME(multivariate_normal, multivariate_normal, SBK_EITHER_WIDTH, SBK_FOR_POINTS) \
    SAME(multivariate_normal, brownian, SBK_EITHER_WIDTH, SBK_FOR_STREAMS | SBK_FOR_POINTS) \
    ANY(dirichlet) \
    ANY(multinomial) \
    ANY(multivariate_hypergeometric)
/* clang-format on */

#endif
