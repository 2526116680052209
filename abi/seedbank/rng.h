/** @file
 * An sbk_rng is one stream's state in registers: make or load it, draw words, store it. It is 56
 * flat bytes with no pointers, so you may copy it, keep it in arrays or write it to files.
 *
 * Only the generators of SBK_ALL_RNG_GENERATORS fit in one. A call that names another, or one that
 * is not the bank's, or a slot past the bank's end, stops the program. OpenCL and SYCL have no way
 * to stop, so there it gives an rng with no stream, which is never stored. */
#ifndef SEEDBANK_RNG_H
#define SEEDBANK_RNG_H

#include "detail/generators/rng_state.h"
#include "detail/generators/skip_ahead.h"
#include "detail/misuse.h"

/** A rejection sampler gives up after this many attempts in a row. With sound words the chance of
 * that is below 2^-128, so it happens only to a state that is stuck, such as one of all zeros. */
#define SBK_MAX_ATTEMPTS 256

/** Reads a slot that is not vacant. A constant `generator` compiles to that generator's code alone;
 * SBK_WITH_GENERATOR gives the constant that the settings have chosen. */
SBK_HOT sbk_rng sbk_load(sbk_view bank, uint32_t generator, uint64_t slot) {
    if (!sbk_insist_on_slot(bank, generator, slot) || !sbk_insist_on_rng(generator))
        return sbk_blank_rng(generator, SBK_NO_SLOT);
    sbk_rng rng = sbk_blank_rng(generator, slot);
    if (sbk_is_counter(generator)) {
        uint64_t position = ((SBK_GLOBAL const uint64_t *)bank.states)[slot];
        sbk_origin origin = *(SBK_GLOBAL const sbk_origin *)SBK_ALIGNED(bank.origin, 16);
        uint64_t stream = origin.first_id + slot * origin.id_stride;
        if (bank.ids) stream = bank.ids[slot];
        rng.state.philox = sbk_philox_resume(origin.seed, stream, origin.offset, position);
    } else {
        /* Loops index a copy, here and below. An rng that they indexed would reach registers too
         * late for nvcc to unroll the caller's loop, and CUDA 13.0's ptxas would miscompile it. */
        sbk_recurrence state = {{0}};
        SBK_GLOBAL const uint32_t *column = (SBK_GLOBAL const uint32_t *)bank.states + slot;
        SBK_UNROLL
        for (int i = 0; i < SBK_RECURRENCE_WORDS; i++, column += bank.pitch) {
            if (i < sbk_recurrence_words(generator)) state.word[i] = *column;
        }
        rng.state.recurrence = state;
    }
    return rng;
}

/** Writes an rng back to the slot of `bank` that it came from. An rng that came from no slot, such
 * as a keyed one, is not stored. */
SBK_HOT void sbk_store(sbk_view bank, const sbk_rng *rng) {
    if (rng->slot >= bank.slots || !sbk_insist_on_generator(bank, rng->generator)) return;
    if (sbk_is_counter(rng->generator)) {
        ((SBK_GLOBAL uint64_t *)bank.states)[rng->slot] = sbk_philox_position(&rng->state.philox);
    } else {
        sbk_recurrence state = rng->state.recurrence;
        SBK_GLOBAL uint32_t *column = (SBK_GLOBAL uint32_t *)bank.states + rng->slot;
        SBK_UNROLL
        for (int i = 0; i < SBK_RECURRENCE_WORDS; i++, column += bank.pitch) {
            if (i < sbk_recurrence_words(rng->generator)) *column = state.word[i];
        }
    }
}

/** Passes over `words` words. Philox takes constant time, the others time in log(words). */
SBK_INLINE void sbk_skip(sbk_rng *rng, uint64_t words) {
    if (sbk_is_counter(rng->generator)) {
        sbk_philox_skip(&rng->state.philox, words);
    } else {
        rng->state.recurrence = sbk_skip_words(rng->generator, rng->state.recurrence, words);
    }
}

/** A stream with no bank, and no hashing of the seed. For cuRAND's generators it is the one that
 * curand_init(seed, stream, offset) gives. */
SBK_INLINE sbk_rng sbk_init(uint32_t generator, uint64_t seed, uint64_t stream, uint64_t offset) {
    sbk_rng rng = sbk_blank_rng(generator, SBK_NO_SLOT);
    if (!sbk_insist_on_rng(generator)) return rng;
    if (sbk_is_counter(generator)) {
        rng.state.philox = sbk_philox_at(seed, stream, offset >> 2, (uint32_t)offset & 3);
    } else {
        rng.state.recurrence =
            sbk_skip_streams(generator, sbk_recurrence_seed(generator, seed), stream);
        sbk_skip(&rng, offset);
    }
    return rng;
}

/** Stream `id` as init would start it in a bank with this origin, such as *bank.origin. */
SBK_INLINE sbk_rng sbk_start(sbk_origin origin, uint32_t generator, uint64_t id) {
    sbk_rng rng = sbk_init(generator, origin.seed, id, origin.offset);
    if (sbk_is_counter(generator)) return rng;
    for (uint64_t i = 0; i < origin.warm_up; i++) sbk_output(&rng);
    return rng;
}

/** Gives a slot of a bank with explicit ids the stream `id`, from the bank's seed and offset, and
 * returns its rng; store that to finish. In other banks ids are fixed, so the slot's own id
 * restarts the slot and any other id gives an rng that is not stored. */
SBK_INLINE sbk_rng sbk_occupy(sbk_view bank, uint32_t generator, uint64_t slot, uint64_t id) {
    if (!sbk_insist_on_slot(bank, generator, slot)) return sbk_blank_rng(generator, SBK_NO_SLOT);
    sbk_rng rng = sbk_start(*bank.origin, generator, id);
    if (bank.ids) bank.ids[slot] = id;
    if (sbk_stream_id(bank, slot) == id) rng.slot = slot;
    return rng;
}

/* Every distribution draws through this. The plugin puts in a function of its own, to compile a
 * sampler once for all generators. */
#ifndef SBK_WORD_SOURCE
#define SBK_WORD_SOURCE sbk_next_words
#endif

/** The next word of the stream. */
SBK_HOT uint32_t sbk_bits_u32(sbk_rng *rng) { return SBK_WORD_SOURCE(rng, 1).x; }

/** The next two words: the same as single calls, in less code. */
SBK_HOT sbk_u32x2 sbk_bits2_u32(sbk_rng *rng) {
    sbk_u32x4 words = SBK_WORD_SOURCE(rng, 2);
    sbk_u32x2 pair = {words.x, words.y};
    return pair;
}

/** The next four words, likewise. */
SBK_HOT sbk_u32x4 sbk_bits4_u32(sbk_rng *rng) { return SBK_WORD_SOURCE(rng, 4); }

/** The next two words as one number, the first as the low half. */
SBK_HOT uint64_t sbk_bits_u64(sbk_rng *rng) {
    sbk_u32x2 words = sbk_bits2_u32(rng);
    return sbk_join_words(words.x, words.y);
}

#endif
