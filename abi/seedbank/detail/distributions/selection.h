/* `size` different integers below `population`, in a uniform order. There are three methods:
 *
 *   swaps    Fisher and Yates's, for a short permutation.
 *   ranks    Each integer has an endless random key, and those with the least keys come in order.
 *            It serves where most of a large population is taken.
 *   claims   Each place has an endless run of proposals, and takes the first that no earlier
 *            place has.
 *
 * The last two take four words, for a Philox stream that any thread can read anywhere. Their
 * results do not depend on how they are found, so the plugin finds them in parallel. */
#ifndef SEEDBANK_DETAIL_DISTRIBUTIONS_SELECTION_H
#define SEEDBANK_DETAIL_DISTRIBUTIONS_SELECTION_H

#include "../../distributions/below.h"
#include "../../keyed.h"
#include "row.h"

#if SBK_HAS_DOUBLES

#define SBK_SHORT_SELECTION 256

/* Two keys that agree for so many words are taken as equal, with a chance of 2^-256. */
#define SBK_RANK_WORDS 8

typedef struct sbk_selection {
    uint64_t population, size;
} sbk_selection;

typedef struct sbk_selection_key {
    uint64_t key, stream;
} sbk_selection_key;

SBK_INLINE bool sbk_goes_by_ranks(sbk_selection s) {
    return s.population > SBK_SHORT_SELECTION && 2 * s.size > s.population;
}

SBK_INLINE sbk_selection_key sbk_take_selection_key(sbk_rng *rng) {
    sbk_rng child = sbk_branch(rng);
    sbk_selection_key key = {child.state.philox.key, child.state.philox.stream};
    return key;
}

/* Word `depth` of an integer's key is word depth * 2^32 + integer of the stream. */
SBK_INLINE uint32_t sbk_rank_word(sbk_selection_key k, uint32_t member, uint32_t depth) {
    sbk_u32x4 b = sbk_philox_block(k.key, k.stream, sbk_join_words(member, depth) >> 2);
    return member & 2 ? (member & 1 ? b.w : b.z) : (member & 1 ? b.y : b.x);
}

/* For keys that agree before word `depth`. */
SBK_INLINE bool sbk_ranks_before(sbk_selection_key k, uint32_t a, uint32_t b, uint32_t depth) {
    SBK_NO_UNROLL
    for (; depth < SBK_RANK_WORDS; depth++) {
        uint32_t of_a = sbk_rank_word(k, a, depth), of_b = sbk_rank_word(k, b, depth);
        if (of_a != of_b) return of_a < of_b;
    }
    return a < b;
}

/* A claim is place * 2^32 + attempt, and its words open block attempt * 2^32 + place. This gives
 * the proposal of the first claim from `*claim` on that is fair, and leaves `*claim` at that one.
 */
SBK_INLINE uint64_t sbk_propose_member(sbk_selection_key k, uint64_t population, uint64_t *claim) {
    for (;; ++*claim) {
        sbk_u32x4 b = sbk_philox_block(k.key, k.stream, *claim << 32 | *claim >> 32);
        uint64_t member;
        if (sbk_attempt_below_u64(population, sbk_join_words(b.x, b.y), &member)) return member;
    }
}

/* By swaps or claims, in time that grows as the square of the size. */
SBK_INLINE void sbk_put_short_selection(sbk_rng *rng, sbk_selection s, sbk_row row) {
    if (s.size == s.population) {
        for (uint32_t place = 0; place < s.size; place++) {
            uint32_t other = place == 0 ? 0 : sbk_below_u32(rng, place + 1);
            if (other != place) sbk_put_count(row, place, sbk_get_count(row, other));
            sbk_put_count(row, other, place);
        }
        return;
    }
    sbk_selection_key key = sbk_take_selection_key(rng);
    for (uint64_t claim = 0; claim >> 32 < s.size;) {
        uint64_t member = sbk_propose_member(key, s.population, &claim), place = claim >> 32;
        bool is_taken = false;
        for (uint64_t earlier = 0; earlier < place; earlier++)
            is_taken |= sbk_get_count(row, earlier) == member;
        sbk_put_count(row, place, member);
        claim = is_taken ? claim + 1 : (place + 1) << 32;
    }
}

/* Puts an integer at a place of a heap that has its greatest key on top, or below that place. */
SBK_INLINE void sbk_sift_down(sbk_selection_key k, sbk_row heap, uint64_t size, uint64_t place,
                              uint32_t member) {
    for (uint64_t child; (child = 2 * place + 1) < size; place = child) {
        uint32_t greater = (uint32_t)sbk_get_count(heap, child);
        if (child + 1 < size &&
            sbk_ranks_before(k, greater, (uint32_t)sbk_get_count(heap, child + 1), 0))
            greater = (uint32_t)sbk_get_count(heap, ++child);
        if (sbk_ranks_before(k, greater, member, 0)) break;
        sbk_put_count(heap, place, greater);
    }
    sbk_put_count(heap, place, member);
}

/* By heapsort, which needs no memory but the result's. */
SBK_INLINE void sbk_put_ranks(sbk_selection_key k, sbk_selection s, sbk_row heap) {
    for (uint64_t place = s.size; place-- != 0;)
        sbk_sift_down(k, heap, s.size, place, (uint32_t)place);
    for (uint64_t member = s.size; member < s.population; member++) {
        if (sbk_ranks_before(k, (uint32_t)member, (uint32_t)sbk_get_count(heap, 0), 0))
            sbk_sift_down(k, heap, s.size, 0, (uint32_t)member);
    }
    for (uint64_t size = s.size; --size != 0;) {
        uint32_t last = (uint32_t)sbk_get_count(heap, size);
        sbk_put_count(heap, size, sbk_get_count(heap, 0));
        sbk_sift_down(k, heap, size, 0, last);
    }
}

#endif

#endif
