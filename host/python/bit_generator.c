/* One slot of a bank behind NumPy's callbacks. */
#include "native.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

/* NumPy's bitgen_t. */
typedef struct numpy_bitgen {
    void *state;
    uint64_t (*next_uint64)(void *state);
    uint32_t (*next_uint32)(void *state);
    double (*next_double)(void *state);
    uint64_t (*next_raw)(void *state);
} numpy_bitgen;

#ifdef __x86_64__
/* Four blocks to a vector. Each word is the low half of a lane, and the high half is never read. */
__attribute__((target("avx2"))) static void make_words_in_avx2(slot_ref *ref, uint64_t block) {
    enum { VECTORS = 2 };
    const __m256i first = _mm256_set1_epi64x(SBK_PHILOX_MULTIPLIER_0),
                  second = _mm256_set1_epi64x(SBK_PHILOX_MULTIPLIER_1);
    const __m256i id = _mm256_set1_epi64x((int64_t)ref->id), order = _mm256_setr_epi64x(0, 2, 1, 3);
    __m256i keys[SBK_PHILOX_ROUNDS][2];
    for (uint32_t round = 0; round < SBK_PHILOX_ROUNDS; round++) {
        keys[round][0] =
            _mm256_set1_epi32((int32_t)((uint32_t)ref->seed + round * SBK_PHILOX_KEY_STEP_0));
        keys[round][1] = _mm256_set1_epi32(
            (int32_t)((uint32_t)(ref->seed >> 32) + round * SBK_PHILOX_KEY_STEP_1));
    }
    for (__m256i *out = (__m256i *)ref->words; out != (__m256i *)(ref->words + WORDS_AHEAD);) {
        __m256i x[VECTORS], y[VECTORS], z[VECTORS], w[VECTORS];
        SBK_UNROLL
        for (int v = 0; v < VECTORS; v++, block += 4) {
            x[v] = _mm256_add_epi64(_mm256_set1_epi64x((int64_t)block), order),
            y[v] = _mm256_srli_epi64(x[v], 32);
            z[v] = id, w[v] = _mm256_srli_epi64(id, 32);
        }
        SBK_UNROLL
        for (int round = 0; round < SBK_PHILOX_ROUNDS; round++) {
            SBK_UNROLL
            for (int v = 0; v < VECTORS; v++) {
                const __m256i p = _mm256_mul_epu32(x[v], first), q = _mm256_mul_epu32(z[v], second);
                x[v] = _mm256_shuffle_epi32(q, 0xB1) ^ (y[v] ^ keys[round][0]), y[v] = q;
                z[v] = _mm256_shuffle_epi32(p, 0xB1) ^ (w[v] ^ keys[round][1]), w[v] = p;
            }
        }
        SBK_UNROLL
        for (int v = 0; v < VECTORS; v++) {
            const __m256i low = _mm256_blend_epi32(x[v], _mm256_slli_epi64(y[v], 32), 0xAA),
                          high = _mm256_blend_epi32(z[v], _mm256_slli_epi64(w[v], 32), 0xAA);
            _mm256_storeu_si256(out++, _mm256_unpacklo_epi64(low, high));
            _mm256_storeu_si256(out++, _mm256_unpackhi_epi64(low, high));
        }
    }
}
#endif

SBK_OUT_OF_LINE void look_ahead(slot_ref *ref) {
    const sbk_philox at = sbk_load(ref->bank, SBK_PHILOX, ref->slot).state.philox;
    const uint64_t block = at.next_block - (at.waiting != 0);
    ref->seed = at.key, ref->id = at.stream, ref->offset = ref->bank.origin->offset,
    ref->first = 4 * block;
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        make_words_in_avx2(ref, block);
        return;
    }
#endif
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
