/* The steps of a Brownian bridge: the last time first, and then the middle of each gap, breadth
 * first. */
#include "plugin/distributions/entries.h"

#include <stdlib.h>

/* Times are numbered from 1, and 0 is the start. */
typedef struct gap {
    uint32_t earlier, later;
} gap;

static void weigh_step(uint64_t *step, const double *times, gap g, uint32_t middle) {
    double start = g.earlier == 0 ? 0 : times[g.earlier - 1],
           span = sbk_sub_f64(times[g.later - 1], start);
    double before = sbk_sub_f64(times[middle - 1], start),
           after = sbk_sub_f64(times[g.later - 1], times[middle - 1]);
    step[SBK_BRIDGE_TO] = middle - 1;
    step[SBK_BRIDGE_EARLIER] = g.earlier == 0 ? 0 : g.earlier - 1,
    step[SBK_BRIDGE_LATER] = g.later - 1;
    step[SBK_BRIDGE_EARLIER_WEIGHT] =
        sbk_pattern_of_f64(g.earlier == 0 ? 0 : sbk_div_f64(after, span));
    step[SBK_BRIDGE_LATER_WEIGHT] = sbk_pattern_of_f64(sbk_div_f64(before, span));
    step[SBK_BRIDGE_DEVIATION] =
        sbk_pattern_of_f64(sbk_sqrt_f64(sbk_mul_f64(before, sbk_div_f64(after, span))));
}

/* `gaps` has room for one a step. */
static void order_steps(uint64_t *step, const double *times, uint32_t count, gap *gaps) {
    step[SBK_BRIDGE_TO] = count - 1,
    step[SBK_BRIDGE_DEVIATION] = sbk_pattern_of_f64(sbk_sqrt_f64(times[count - 1]));
    gap *end = gaps;
    if (count > 1) *end++ = (gap){0, count};
    for (; gaps < end; gaps++) {
        uint32_t middle = (gaps->earlier + gaps->later) / 2;
        weigh_step(step += SBK_BRIDGE_ENTRIES, times, *gaps, middle);
        if (middle - gaps->earlier > 1) *end++ = (gap){gaps->earlier, middle};
        if (gaps->later - middle > 1) *end++ = (gap){middle, gaps->later};
    }
}

/* A step moves the normal that was in its place to where its own was. */
static void follow_normals(uint64_t *step, uint32_t count, uint32_t *place_of,
                           uint32_t *normal_at) {
    for (uint32_t i = 0; i < count; i++) place_of[i] = normal_at[i] = i;
    for (uint32_t i = 0; i < count; i++, step += SBK_BRIDGE_ENTRIES) {
        uint32_t from = place_of[i], moved = normal_at[step[SBK_BRIDGE_TO]];
        step[SBK_BRIDGE_FROM] = from;
        place_of[moved] = from, normal_at[from] = moved;
    }
}

sbk_status sbk_build_bridge(const sbk_list lists[2], sbk_entries *made, sbk_error *error) {
    SBK_TRY(sbk_check_list(lists, 1, SBK_MAX_LIST, 0, SBK_MOST_SHAPE, error));
    const double *times = lists->numbers;
    const uint32_t count = (uint32_t)lists->count;
    for (uint32_t i = 1; i < count; i++) {
        if (times[i] > times[i - 1]) continue;
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "times[%u] is %.16g, but must be after the %.16g before it", i, times[i],
                        times[i - 1]);
    }
    SBK_TRY(sbk_allocate_entries(made, (uint64_t)count * SBK_BRIDGE_ENTRIES, count, error));
    made->scale = sbk_sqrt_f64(times[count - 1]);
    gap *gaps = malloc(count * sizeof *gaps);
    uint32_t *places = malloc(2 * sizeof *places * count);
    sbk_status status = gaps && places ? SBK_OK : sbk_no_table_memory(count, error);
    if (gaps && places) {
        order_steps(made->entries, times, count, gaps);
        follow_normals(made->entries, count, places, places + count);
    }
    free(places), free(gaps);
    return status;
}
