#include "plugin/distributions/entries.h"

#include "plugin/distributions/alias.h"

#include <inttypes.h>
#include <stdlib.h>

sbk_status sbk_no_table_memory(uint64_t count, sbk_error *error) {
    return SBK_FAIL(error, SBK_ERROR_NO_MEMORY, "no host memory for a table of %" PRIu64 " values",
                    count);
}

sbk_status sbk_allocate_entries(sbk_entries *made, uint64_t count, uint64_t first,
                                sbk_error *error) {
    /* NOLINTNEXTLINE(clang-analyzer-optin.portability.UnixAPI): empty lists have been refused */
    made->entries = calloc(count, sizeof *made->entries), made->count = count, made->first = first;
    return made->entries ? SBK_OK : sbk_no_table_memory(count, error);
}

sbk_status sbk_check_list(const sbk_list *list, uint64_t least_count, uint64_t most_count,
                          double least, double most, sbk_error *error) {
    if (least_count == most_count && list->count != least_count) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the %s must be %" PRIu64 " numbers, not %" PRIu64, list->name, least_count,
                        list->count);
    }
    if (list->count < least_count || list->count > most_count) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the %s must be %" PRIu64 " to %" PRIu64 " numbers, not %" PRIu64,
                        list->name, least_count, most_count, list->count);
    }
    if (!list->numbers) return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "%s is NULL", list->name);
    for (uint64_t i = 0; i < list->count; i++) {
        if (list->numbers[i] >= least && list->numbers[i] <= most) continue;
        char range[64];
        snprintf(range, sizeof range, "finite and %s", least > 0 ? "above 0" : "not negative");
        if (most != DBL_MAX) snprintf(range, sizeof range, "from %g to %g", least, most);
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "%s[%" PRIu64 "] is %.16g, but must be %s",
                        list->name, i, list->numbers[i], range);
    }
    return SBK_OK;
}

/* Weights are divided by their greatest, so that sums of them cannot overflow. */
static sbk_status check_weights(const sbk_list *list, uint64_t least_count, uint64_t most_count,
                                double *greatest, sbk_error *error) {
    SBK_TRY(sbk_check_list(list, least_count, most_count, 0, DBL_MAX, error));
    *greatest = 0;
    for (uint64_t i = 0; i < list->count; i++) *greatest = fmax(*greatest, list->numbers[i]);
    if (*greatest > 0) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "all %s are 0, but one must be positive",
                    list->name);
}

sbk_status sbk_build_discrete(const sbk_list lists[2], sbk_entries *made, sbk_error *error) {
    double greatest;
    SBK_TRY(check_weights(lists, 1, SBK_MAX_TABLE_WEIGHTS, &greatest, error));
    uint32_t bits = lists->count < 2 ? 1 : sbk_bits_for(lists->count);
    *made = (sbk_entries){sbk_build_alias_table(lists->numbers, lists->count, greatest, bits),
                          1ULL << bits,
                          0,
                          lists->count - 1,
                          0,
                          false};
    return made->entries ? SBK_OK : sbk_no_table_memory(lists->count, error);
}

/* Whether a stretch of intervals that all have a chance lies between two neighbouring floats. */
static bool is_finer_than_floats(const sbk_entries *made, const double *places) {
    for (uint64_t start = 0, end = 0; start < made->first; start = ++end) {
        for (const uint64_t *chance = made->entries + end * SBK_KNOT_ENTRIES + SBK_KNOT_CHANCE;
             end < made->first &&
             (chance[0] != chance[SBK_KNOT_ENTRIES] || places[end] == places[end + 1]);
             chance += SBK_KNOT_ENTRIES)
            end++;
        if (places[start] != places[end] && sbk_number_above(places[start], false) >= places[end])
            return true;
    }
    return false;
}

static sbk_status build_density(const sbk_list lists[2], bool is_linear, sbk_entries *made,
                                sbk_error *error) {
    SBK_TRY(sbk_check_list(&lists[0], 2, SBK_MAX_LIST, -SBK_MOST_SHAPE, SBK_MOST_SHAPE, error));
    const uint64_t intervals = lists[0].count - 1;
    const double *x = lists[0].numbers, *y = lists[1].numbers;
    double greatest, total = 0;
    SBK_TRY(
        check_weights(&lists[1], intervals + is_linear, intervals + is_linear, &greatest, error));
    SBK_TRY(sbk_allocate_entries(made, (intervals + 1) * SBK_KNOT_ENTRIES, intervals, error));
    for (uint64_t i = 0; i <= intervals; i++) {
        uint64_t *knot = made->entries + i * SBK_KNOT_ENTRIES;
        knot[SBK_KNOT_CHANCE] = sbk_pattern_of_f64(total),
        knot[SBK_KNOT_PLACE] = sbk_pattern_of_f64(x[i]);
        if (i == intervals) break;
        if (x[i + 1] < x[i]) {
            return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                            "%s[%" PRIu64 "] is %.16g, which is below the %.16g before it",
                            lists[0].name, i + 1, x[i + 1], x[i]);
        }
        double start = sbk_div_f64(y[i], greatest),
               both = sbk_add_f64(start, sbk_div_f64(y[i + is_linear], greatest));
        knot[SBK_KNOT_LEAN] = sbk_pattern_of_f64(both == 0 ? 0.5 : sbk_div_f64(start, both));
        total = sbk_fma_f64(both, is_linear ? sbk_sub_f64(x[i + 1], x[i]) : 1, total);
    }
    made->scale = fmax(fabs(x[0]), fabs(x[intervals]));
    if (total < DBL_MIN) return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the density has no area");
    for (uint64_t *chance = made->entries + SBK_KNOT_CHANCE; chance < made->entries + made->count;
         chance += SBK_KNOT_ENTRIES)
        *chance = sbk_pattern_of_f64(sbk_div_f64(sbk_f64_of_pattern(*chance), total));
    made->needs_doubles = is_finer_than_floats(made, x);
    return SBK_OK;
}

sbk_status sbk_build_histogram(const sbk_list lists[2], sbk_entries *made, sbk_error *error) {
    return build_density(lists, false, made, error);
}

sbk_status sbk_build_piecewise_linear(const sbk_list lists[2], sbk_entries *made,
                                      sbk_error *error) {
    return build_density(lists, true, made, error);
}

static sbk_status build_categories(const sbk_list *list, double unit, sbk_entries *made,
                                   sbk_error *error) {
    SBK_TRY(sbk_allocate_entries(made, 2 * list->count, list->count, error));
    double rest = 0;
    for (uint64_t i = list->count; i-- != 0;) {
        double own = sbk_div_f64(list->numbers[i], unit);
        made->entries[2 * i] = sbk_pattern_of_f64(own),
                          made->entries[2 * i + 1] = sbk_pattern_of_f64(rest);
        rest = sbk_add_f64(rest, own);
    }
    return SBK_OK;
}

sbk_status sbk_build_dirichlet(const sbk_list lists[2], sbk_entries *made, sbk_error *error) {
    SBK_TRY(sbk_check_list(lists, 1, SBK_MAX_LIST, DBL_TRUE_MIN, DBL_MAX, error));
    SBK_TRY(build_categories(lists, 1, made, error));
    if (sbk_f64_of_pattern(made->entries[1]) <= DBL_MAX) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the sum of the %s overflows", lists->name);
}

sbk_status sbk_build_multinomial(const sbk_list lists[2], sbk_entries *made, sbk_error *error) {
    double greatest;
    SBK_TRY(check_weights(lists, 1, SBK_MAX_LIST, &greatest, error));
    return build_categories(lists, greatest, made, error);
}

sbk_status sbk_build_colours(const sbk_list lists[2], sbk_entries *made, sbk_error *error) {
    SBK_TRY(sbk_check_list(lists, 1, SBK_MAX_LIST, 0, SBK_MAX_TRIALS, error));
    SBK_TRY(sbk_allocate_entries(made, 2 * lists->count, lists->count, error));
    for (uint64_t i = lists->count; i-- != 0;) {
        uint64_t own = (uint64_t)lists->numbers[i];
        if ((double)own != lists->numbers[i]) {
            return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                            "%s[%" PRIu64 "] is %.16g, but must be a whole number", lists->name, i,
                            lists->numbers[i]);
        }
        made->entries[2 * i] = own, made->entries[2 * i + 1] = made->greatest_value;
        made->greatest_value += own;
        if (made->greatest_value > SBK_MAX_TRIALS)
            return SBK_FAIL(error, SBK_ERROR_ARGUMENT, "the %s sum to more than 1e15", lists->name);
    }
    return SBK_OK;
}
