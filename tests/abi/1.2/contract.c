/* The constants, offsets and slot types that release 1.2 adds to 1.1's. This compiles against the
 * frozen headers and against today's. Never edit a line. */
#include "../1.1/contract.c"

_Static_assert(SBK_API_MINOR >= 2, "SBK_API_MINOR");

CONSTANT(SBK_DIST_BERNOULLI, 52);
CONSTANT(SBK_DIST_CONE, 53);
CONSTANT(SBK_DIST_COSINE_LAW, 54);
CONSTANT(SBK_DIST_HENYEY_GREENSTEIN, 55);
CONSTANT(SBK_DIST_VONMISES_FISHER, 56);
CONSTANT(SBK_DIST_CATEGORICAL, 57);
CONSTANT(SBK_DIST_POWER_LAW, 58);
CONSTANT(SBK_IDS_TILE, 2);
CONSTANT(SBK_IDS_PAIRS, 3);
CONSTANT(SBK_MAX_TILE_DIMENSIONS, 6);
CONSTANT(SBK_AS_NUMBER, 256);

FIXED(sbk_tile, 152);
FIELD(sbk_tile, dimensions, 0, uint32_t);
FIELD(sbk_tile, reserved, 4, uint32_t);
FIELD(sbk_tile, shape, 8, uint64_t[6]);
FIELD(sbk_tile, start, 56, int64_t[6]);
FIELD(sbk_tile, size, 104, uint64_t[6]);

GROWING(sbk_stream_ids, 48);
FIELD(sbk_stream_ids, tile, 40, const sbk_tile *);

GROWING(sbk_api, 360);
SLOT(update_table, 336, sbk_status, sbk_bank *, sbk_table **, const void *, uint32_t, uint64_t,
     void *, sbk_error *);
SLOT(draw_keyed_indirect, 344, sbk_status, const sbk_bank *, const struct sbk_key *,
     const sbk_stream_ids *, const uint64_t *, const sbk_distribution *, void *, uint64_t, void *,
     sbk_error *);
SLOT(fill_keyed_indirect, 352, sbk_status, const sbk_bank *, const struct sbk_key *,
     const sbk_stream_ids *, const uint64_t *, const sbk_distribution *, void *, uint64_t, void *,
     sbk_error *);
