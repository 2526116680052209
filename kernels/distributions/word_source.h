/* One slot of any generator as an rng. In a file that includes this first,
 * the inline distributions get their words from one real function. So a sampler is compiled once,
 * however many generators there are, and serves MTGP32 too. */
#ifndef SEEDBANK_KERNELS_DISTRIBUTIONS_WORD_SOURCE_H
#define SEEDBANK_KERNELS_DISTRIBUTIONS_WORD_SOURCE_H

#ifdef SEEDBANK_RNG_H
#error "include word_source.h before the distributions"
#endif

#include "kernels/generators/mtgp32/serial.h"

#include <seedbank/detail/generators/rng_state.h>

typedef struct sbk_word_source {
    sbk_rng rng;             /* first, so that a pointer to it is one to the source */
    sbk_mtgp32_serial block; /* has a state if the generator is no sbk_rng */
} sbk_word_source;

SBK_OUT_OF_LINE sbk_u32x4 sbk_source_words(sbk_rng *rng, int count) {
    sbk_mtgp32_serial *block = &((sbk_word_source *)rng)->block;
    if (!block->state) return sbk_next_words(rng, count);
    sbk_u32x4 words = {sbk_mtgp32_serial_next(block), 0, 0, 0};
    if (count >= 2) words.y = sbk_mtgp32_serial_next(block);
    if (count == 4)
        words.z = sbk_mtgp32_serial_next(block), words.w = sbk_mtgp32_serial_next(block);
    return words;
}

#define SBK_WORD_SOURCE sbk_source_words
#include <seedbank/rng.h>

/* The words of any sampler's attempt. `w` has room for four at least. */
SBK_INLINE void sbk_take_any_words(sbk_rng *rng, uint32_t *w, uint32_t count) {
    SBK_NO_UNROLL
    for (uint32_t i = 0; i < count; i += 4) {
        sbk_u32x4 words = sbk_source_words(rng, count < 4 ? (int)count : 4);
        w[i] = words.x, w[i + 1] = words.y, w[i + 2] = words.z, w[i + 3] = words.w;
    }
}

SBK_INLINE sbk_word_source sbk_open_words(sbk_view view, uint64_t slot) {
    sbk_word_source source = {sbk_load(view, view.generator, slot), {NULL, 0}};
    if (!(SBK_ONLY(view.generator) & SBK_ALL_RNG_GENERATORS))
        source.block.state = sbk_mtgp32_slot(view, slot);
    return source;
}

SBK_INLINE void sbk_close_words(sbk_view view, const sbk_word_source *source) {
    sbk_store(view, &source->rng);
    if (source->block.state) sbk_mtgp32_serial_finish(&source->block);
}

#endif
