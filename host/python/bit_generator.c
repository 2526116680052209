/* One slot of a bank behind NumPy's callbacks. */
#include "native.h"

/* NumPy's bitgen_t. */
typedef struct numpy_bitgen {
    void *state;
    uint64_t (*next_uint64)(void *state);
    uint32_t (*next_uint32)(void *state);
    double (*next_double)(void *state);
    uint64_t (*next_raw)(void *state);
} numpy_bitgen;

SBK_OUT_OF_LINE void look_ahead(slot_ref *ref) {
    const sbk_philox at = sbk_load(ref->bank, SBK_PHILOX, ref->slot).state.philox;
    const uint64_t block = at.next_block - (at.waiting != 0);
    ref->seed = at.key, ref->id = at.stream, ref->offset = ref->bank.origin->offset,
    ref->first = 4 * block;
    for (size_t i = 0; i < WORDS_AHEAD / 4; i++) {
        const sbk_u32x4 b = sbk_philox_block(at.key, at.stream, block + i);
        uint32_t *words = ref->words + 4 * i;
        words[0] = b.x, words[1] = b.y, words[2] = b.z, words[3] = b.w;
    }
}

/* The bank's methods may have moved the slot, or given it another stream. */
SBK_INLINE uint64_t take_philox(slot_ref *ref, uint32_t count) {
    uint64_t *position = (uint64_t *)ref->bank.states + ref->slot;
    const sbk_origin *origin = ref->bank.origin;
    if (!SBK_LIKELY(*position - ref->first <= WORDS_AHEAD - count && origin->seed == ref->seed &&
                    origin->offset == ref->offset &&
                    sbk_stream_id(ref->bank, ref->slot) == ref->id))
        look_ahead(ref);
    const uint32_t *words = ref->words + (*position - ref->first);
    *position += count;
    return count == 1 ? words[0] : sbk_join_words(words[0], words[1]);
}

SBK_INLINE uint64_t take(slot_ref *ref, uint32_t generator, uint32_t count) {
    if (sbk_is_counter(generator)) return take_philox(ref, count);
    sbk_rng rng = sbk_load(ref->bank, generator, ref->slot);
    const uint64_t words = count == 1 ? sbk_bits_u32(&rng) : sbk_bits_u64(&rng);
    sbk_store(ref->bank, &rng);
    return words;
}

#define CALLBACKS(constant, ...)                                                                   \
    static uint64_t constant##_u64(void *ref) { return take(ref, constant, 2); }                   \
    static uint32_t constant##_u32(void *ref) { return (uint32_t)take(ref, constant, 1); }         \
    static double constant##_f64(void *ref) {                                                      \
        return sbk_uniform_from_words_f64(take(ref, constant, 2));                                 \
    }
SBK_RNG_ROWS(CALLBACKS)

EXPORT void sbk_python_bind(slot_ref *ref, numpy_bitgen *bitgen) {
#define ROW(constant, ...)                                                                         \
    [constant] = {NULL, constant##_u64, constant##_u32, constant##_f64, constant##_u64},
    static const numpy_bitgen callbacks[] = {SBK_RNG_ROWS(ROW)};
    *bitgen = callbacks[ref->bank.generator], bitgen->state = ref;
    if (sbk_is_counter(ref->bank.generator)) look_ahead(ref);
}

EXPORT void sbk_python_load(const slot_ref *ref, sbk_rng *rng) { *rng = load_slot(ref); }

EXPORT void sbk_python_store(const slot_ref *ref, sbk_rng *rng) {
    rng->slot = ref->slot;
    rng->generator = ref->bank.generator;
    sbk_store(ref->bank, rng);
}

EXPORT uint32_t sbk_python_rng_generators(void) { return SBK_ALL_RNG_GENERATORS; }

EXPORT uint64_t sbk_python_rng_bytes(void) { return sizeof(sbk_rng); }

EXPORT uint64_t sbk_python_ref_bytes(void) { return sizeof(slot_ref); }

EXPORT uint64_t sbk_python_stream_id(const slot_ref *ref) {
    return sbk_stream_id(ref->bank, ref->slot);
}
