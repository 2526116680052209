/* One distribution in one type, for a kernel. gpu.py puts the headers before this text, and
 * defines FUNCTION, NAME, KIND, TYPE, VALUES, TAKES_TABLE, and the STATEMENT of
 * host/scalar/calls.h. */
#pragma nv_diag_suppress declared_but_not_referenced

namespace {

struct known_table {
    sbk_table_view view;
    uint64_t kind;
};

constexpr bool is_wide = TYPE == SBK_U64 || TYPE == SBK_I64 || TYPE == SBK_F64;
constexpr uint64_t most = TYPE == SBK_I32 ? 0x7FFFFFFF : 0xFFFFFFFF;

/* A count that 32 bits cannot hold is all ones. */
struct narrow_count {
    uint32_t bits;
    SBK_MEMBER void operator=(uint64_t count) {
        bits = KIND == SBK_DIST_BITS || KIND == SBK_DIST_INTEGERS || count <= most ? count : ~0U;
    }
};

/* The headers' calls write several counts in 64 bits, and a kernel has no room to narrow them. */
SBK_INLINE sbk_row narrow_row(narrow_count *out, uint64_t greatest) {
    (void)SBK_INSIST(greatest <= most, "the values of " NAME " may need an array of 64 bits");
    return sbk_row_at(out, 1, false);
}

SBK_INLINE void sbk_without_replacement(sbk_rng *rng, uint64_t population, uint64_t size,
                                        narrow_count *out) {
    const sbk_selection plan = {population, size};
    if (sbk_takes_permutation(size) && size <= population)
        sbk_put_permutation(rng, &plan, narrow_row(out, population - 1));
}

SBK_INLINE void sbk_permutation(sbk_rng *rng, uint64_t size, narrow_count *out) {
    sbk_without_replacement(rng, size, size, out);
}

SBK_INLINE void sbk_multinomial(sbk_rng *rng, uint64_t trials, sbk_table_view table,
                                narrow_count *out) {
    const sbk_handout plan = {table, trials};
    sbk_put_multinomial(rng, &plan, narrow_row(out, trials));
}

SBK_INLINE void sbk_multivariate_hypergeometric(sbk_rng *rng, uint64_t sample, sbk_table_view table,
                                                narrow_count *out) {
    const sbk_handout plan = {table, sample};
    sbk_put_multivariate_hypergeometric(rng, &plan, narrow_row(out, sample));
}

template <int type>
struct types {
    using real = double;
    using value = narrow_count;
};
template <>
struct types<SBK_U64> {
    using real = double;
    using value = uint64_t;
};
template <>
struct types<SBK_I64> : types<SBK_U64> {};
template <>
struct types<SBK_F32> {
    using real = float;
    using value = float;
};
template <>
struct types<SBK_F64> {
    using real = double;
    using value = double;
};
using real = types<TYPE>::real;
using value = types<TYPE>::value;

} // namespace

extern "C" __device__ void FUNCTION(void *out, uint64_t count, void *state, real a, real b, real c,
                                    real d, uint64_t n, uint64_t i, uint64_t j, void *table) {
    const known_table known = TAKES_TABLE ? *(known_table *)table : known_table{{}, KIND};
    (void)SBK_INSIST(known.kind == KIND, "the table is not of " NAME);
    /* `if` would take a marked value for true. */
    (void)SBK_INSIST(KIND != SBK_DIST_BERNOULLI || sbk_takes_bernoulli(a),
                     "the probability must be from 0 to 1");
    const uint64_t values = VALUES != 0 ? VALUES : TAKES_TABLE ? known.view.first : n;
    (void)SBK_INSIST(values != 0 && (count == values || count % values == 0),
                     "the array must hold whole draws of " NAME);
    const struct {
        real a, b, c, d;
        uint64_t n, i, j;
        sbk_table_view table;
    } p = {a, b, c, d, n, i, j, known.view};
    sbk_rng *const rng = (sbk_rng *)state, *const rng_and = rng;
    SBK_NO_UNROLL
    for (uint64_t at = 0; at < count; at += values) {
        value *const x = (value *)out + at;
        /* A draw of counts that writes nothing leaves all ones. */
        if (VALUES == 0 && TYPE != SBK_F32 && TYPE != SBK_F64)
            for (uint64_t v = 0; v < values; v++) x[v] = SBK_NO_COUNT;
        STATEMENT;
    }
}
