/* Whether a bank holds an id that a scatter brings, in a slot that the scatter leaves alone. */
#ifndef SEEDBANK_KERNELS_BACKENDS_ID_SEARCH_H
#define SEEDBANK_KERNELS_BACKENDS_ID_SEARCH_H

#include <seedbank/view.h>

/* Id i goes to slots[i], or with no list to slot i. */
typedef struct sbk_arrivals {
    const uint64_t *ids, *slots;
    uint64_t count;
} sbk_arrivals;

/* Two hash sets of `places` each, one after the other: the ids that come, and the slots that they
 * go to. SBK_VACANT marks a free place. */
typedef struct sbk_id_search {
    uint64_t *sets;
    uint64_t places;
} sbk_id_search;

/* A power of two. While that is cheap the sets are sparse, so that one look dismisses most ids. */
SBK_INLINE uint64_t sbk_places_for(uint64_t count) {
    uint64_t places = 1024;
    while (places < 2 * count || (places < 32 * count && places < 1 << 17)) places *= 2;
    return places;
}

/* The place that holds the value, or else the free one that it would take. */
SBK_INLINE uint64_t *sbk_place_in_set(uint64_t *set, uint64_t places, uint64_t value) {
    const uint64_t odd = SBK_WIDE(0x9E3779B97F4A7C15), half_mixed = value * odd,
                   mixed = (half_mixed ^ half_mixed >> 32) * odd;
    uint64_t place = (mixed ^ mixed >> 32) & (places - 1);
    while (set[place] != SBK_VACANT && set[place] != value) place = (place + 1) & (places - 1);
    return set + place;
}

SBK_INLINE bool sbk_keeps_sought_id(sbk_id_search search, const uint64_t *ids, uint64_t slot) {
    return ids[slot] != SBK_VACANT &&
           *sbk_place_in_set(search.sets, search.places, ids[slot]) != SBK_VACANT &&
           *sbk_place_in_set(search.sets + search.places, search.places, slot) == SBK_VACANT;
}

#endif
