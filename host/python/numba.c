/* The scalar calls, with the flat arguments that Numba passes. Each returns a 64-bit integer. */
#include "../scalar/scalar.h"
#include "native.h"

/* Last, since its macros take the names of some calls. */
#include "../scalar/calls.h"

/* A table's view and its kind. */
typedef struct known_table {
    sbk_table_view view;
    uint64_t kind;
} known_table;

EXPORT uint64_t sbk_numba_keyed(sbk_rng *rng, uint64_t key, uint64_t id, uint64_t step) {
    if (step >= SBK_KEYED_STEPS) return false;
    sbk_scalar_keyed(rng, key, id, step);
    return true;
}

EXPORT uint64_t sbk_numba_keyed_pair(sbk_rng *rng, uint64_t key, uint64_t i, uint64_t j,
                                     uint64_t step) {
    if (step >= SBK_KEYED_STEPS) return false;
    *rng = sbk_keyed_pair((sbk_key){key}, i, j, step);
    return true;
}

EXPORT uint64_t sbk_numba_tile_sites(const sbk_tile *tile) { return sbk_tile_sites(tile); }

EXPORT uint64_t sbk_numba_tile_id(const sbk_tile *tile, uint64_t place) {
    return sbk_tile_id(tile, place);
}

EXPORT uint64_t sbk_numba_metropolis(sbk_rng *rng, double log_ratio) {
    return sbk_metropolis(rng, log_ratio);
}

EXPORT uint64_t sbk_numba_turn_to_axis(sbk_f64x3 *turned, double x, double y, double z,
                                       double axis_x, double axis_y, double axis_z) {
    sbk_scalar_turn_to_axis(&(sbk_f64x3){x, y, z}, &(sbk_f64x3){axis_x, axis_y, axis_z}, turned);
    return true;
}

EXPORT uint64_t sbk_numba_categorical(sbk_rng *rng, const void *weights, uint64_t count,
                                      uint64_t weight_bytes) {
    return weight_bytes == sizeof(float) ? sbk_categorical_f32(rng, weights, count)
                                         : sbk_categorical_f64(rng, weights, count);
}

EXPORT uint64_t sbk_numba_branch(sbk_rng *parent, sbk_rng *child) {
    sbk_scalar_branch(parent, child);
    return true;
}

EXPORT uint64_t sbk_numba_load(sbk_rng *rng, const sbk_view *bank, uint64_t slot) {
    if (slot >= bank->slots) return false;
    sbk_scalar_load(rng, bank, slot);
    return true;
}

EXPORT uint64_t sbk_numba_store(const sbk_view *bank, const sbk_rng *rng) {
    if (rng->slot < bank->slots && rng->generator != bank->generator) return false;
    sbk_scalar_store(bank, rng);
    return true;
}

/* A draw of one value may have no array, and is then returned as its pattern. */
EXPORT uint64_t sbk_numba_draw(sbk_rng *rng, uint64_t kind, uint64_t type, double a, double b,
                               double c, double d, uint64_t n, int64_t i, int64_t j,
                               const known_table *table, void *out, uint64_t count) {
    sbk_distribution given;
    given.kind = (uint32_t)kind, given.a = a, given.b = b, given.c = c, given.d = d, given.n = n,
    given.i = i, given.j = j;
    union {
        uint64_t wide;
        uint32_t narrow;
        double f64;
        float f32;
    } one = {UINT64_MAX};
    const bool is_done = sbk_scalar_draw(rng, &given, (uint32_t)type, table ? &table->view : NULL,
                                         out ? out : &one, count);
    return out ? is_done : type & 1 ? one.wide : one.narrow;
}

#define TEXT(...) #__VA_ARGS__
#define CASE(constant, statement) [constant] = TEXT(statement),

/* The statement of calls.h for a kind and a type of its row, which a kernel compiles. */
EXPORT const char *sbk_numba_statement(uint32_t kind, uint32_t type) {
    typedef const char *const statements[SBK_DISTRIBUTION_COUNT];
    static statements of_f32 = {SBK_DISTRIBUTION_ROWS(F32_CASE)},
                      of_f64 = {SBK_DISTRIBUTION_ROWS(F64_CASE)},
                      of_counts = {SBK_DISTRIBUTION_ROWS(COUNT_CASE)};
    if (kind >= SBK_DISTRIBUTION_COUNT) return NULL;
    return (type == SBK_F32 ? of_f32 : type == SBK_F64 ? of_f64 : of_counts)[kind];
}
