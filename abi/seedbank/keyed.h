/** @file
 * Philox rngs that need no bank: made from (key, id, step), or branched from a parent. */
#ifndef SEEDBANK_KEYED_H
#define SEEDBANK_KEYED_H

#include "rng.h"
#include "tile.h"

/** The bound on a keyed rng's step. The counter is a 64-bit id, a 40-bit step and 24 bits of
 * blocks. */
#define SBK_KEYED_STEPS (SBK_WIDE(1) << 40)
/** The words of one step. A step that draws more runs into the next step's. */
#define SBK_KEYED_WORDS (SBK_WIDE(1) << 26)

/** Names a family of keyed rngs. It comes from the API's derive_key. */
typedef struct sbk_key {
    uint64_t bits; /**< Philox's key. */
} sbk_key;

/** The rng of `id` at `step`. A step from SBK_KEYED_STEPS up stops the program, as rng.h describes.
 * In a CUDA graph, read the step from device memory: a kernel argument would be replayed. */
SBK_HOT sbk_rng sbk_keyed(sbk_key key, uint64_t id, uint64_t step) {
    sbk_rng rng = sbk_blank_rng(SBK_PHILOX, SBK_NO_SLOT);
    if (!SBK_INSIST(step < SBK_KEYED_STEPS, "a keyed rng's step is negative, or not below 2^40"))
        return rng;
    rng.state.philox = sbk_philox_at(key.bits, id, step * (SBK_KEYED_WORDS / 4), 0);
    return rng;
}

/** The rng of two ids at `step`, which is the same from either end. It is unrelated to that of any
 * other pair, and to the keyed rngs of the same key. */
SBK_INLINE sbk_rng sbk_keyed_pair(sbk_key key, uint64_t i, uint64_t j, uint64_t step) {
    /* A cipher is one to one, so no two pairs get the same key and id. */
    const uint64_t domain = SBK_WIDE(0x73726961702E732E); /* ".s.pairs" */
    sbk_u32x4 pair = sbk_philox_block(key.bits ^ domain, i < j ? j : i, i < j ? i : j);
    key.bits = sbk_join_words(pair.x, pair.y);
    return sbk_keyed(key, sbk_join_words(pair.z, pair.w), step);
}

/** Takes four words of any parent and enciphers them into a child's key and id. The child depends
 * on its ancestry alone, not on the thread, slot or order in which it is born. */
SBK_INLINE sbk_rng sbk_branch(sbk_rng *parent) {
    const uint64_t domain = SBK_WIDE(0x68636E6172622E73); /* "s.branch" */
    sbk_u32x4 w = sbk_bits4_u32(parent);
    sbk_u32x4 child = sbk_philox_block(domain, sbk_join_words(w.z, w.w), sbk_join_words(w.x, w.y));
    return sbk_init(SBK_PHILOX, sbk_join_words(child.x, child.y), sbk_join_words(child.z, child.w),
                    0);
}

#endif
