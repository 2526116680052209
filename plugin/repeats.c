#include "plugin/repeats.h"

#include "plugin/checkpoint/sort.h"

#include <inttypes.h>
#include <seedbank/detail/text/error.h>
#include <stdlib.h>

/* These two write a repeated value, if there is one, and return whether they had the memory. */
static bool find_by_bitmap(const uint64_t *list, uint64_t count, uint64_t least, uint64_t words,
                           uint64_t *repeat) {
    uint64_t *seen = calloc(words, sizeof *seen);
    if (!seen) return false;
    for (uint64_t i = 0; i < count; i++) {
        if (list[i] == SBK_VACANT) continue;
        uint64_t place = list[i] - least, bit = UINT64_C(1) << place % 64;
        if (seen[place / 64] & bit) {
            *repeat = list[i];
            break;
        }
        seen[place / 64] |= bit;
    }
    free(seen);
    return true;
}

static bool find_by_sorting(const uint64_t *list, uint64_t count, uint64_t occupied,
                            uint64_t *repeat) {
    sbk_placed_id *sorted = calloc(occupied, sizeof *sorted);
    if (!sorted) return false;
    for (uint64_t i = 0, next = 0; i < count; i++) {
        if (list[i] != SBK_VACANT) sorted[next++].id = list[i];
    }
    sbk_sort_by_id(sorted, occupied);
    for (uint64_t i = 1; i < occupied && *repeat == SBK_VACANT; i++) {
        if (sorted[i].id == sorted[i - 1].id) *repeat = sorted[i].id;
    }
    free(sorted);
    return true;
}

static uint64_t place_of(uint64_t value, const uint64_t *list, uint64_t from) {
    while (list[from] != value) from++;
    return from;
}

sbk_status sbk_check_no_repeat(const uint64_t *list, uint64_t count, const char *noun,
                               const char *name, sbk_error *error) {
    uint64_t least = UINT64_MAX, greatest = 0, occupied = 0, repeat = SBK_VACANT;
    bool rises = true;
    for (uint64_t i = 0; i < count; i++) {
        if (list[i] == SBK_VACANT) continue;
        rises &= occupied == 0 || list[i] > greatest;
        occupied++;
        if (list[i] < least) least = list[i];
        if (list[i] > greatest) greatest = list[i];
    }
    if (rises) return SBK_OK;

    /* A bitmap is the faster way wherever it is also the smaller. */
    uint64_t words = (greatest - least) / 64 + 1;
    bool searched = words <= 2 * occupied ? find_by_bitmap(list, count, least, words, &repeat)
                                          : find_by_sorting(list, count, occupied, &repeat);
    if (!searched) {
        return SBK_FAIL(error, SBK_ERROR_NO_MEMORY,
                        "no host memory to check %" PRIu64 " %ss for repeats", count, noun);
    }
    if (repeat == SBK_VACANT) return SBK_OK;
    uint64_t first = place_of(repeat, list, 0);
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                    "%s %" PRIu64 " is listed twice, as %s[%" PRIu64 "] and %s[%" PRIu64
                    "]; list each once",
                    noun, repeat, name, first, name, place_of(repeat, list, first + 1));
}
