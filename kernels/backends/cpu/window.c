#include "kernels/backends/cpu/window.h"

/* One dimension of a walk through a tile's box. */
typedef struct axis {
    uint64_t along;             /* in the box */
    uint64_t start, coordinate; /* in the grid */
    uint64_t stride;
} axis;

static uint64_t coordinate_of(const sbk_tile *tile, uint32_t d, uint64_t along) {
    const sbk_tile line = sbk_tile_of(1, tile->shape + d, tile->start + d, tile->size + d);
    return sbk_tile_id(&line, along);
}

/* As sbk_tile_id, but with divisions for the first site alone. */
static void list_sites(const sbk_tile *tile, uint64_t place, size_t count, uint64_t *restrict ids) {
    const uint32_t last = tile->dimensions - 1;
    axis axes[SBK_MAX_TILE_DIMENSIONS] = {{0}};
    uint64_t id = 0, stride = 1;
    for (uint32_t d = last + 1; d-- != 0; place /= tile->size[d], stride *= tile->shape[d]) {
        const uint64_t along = place % tile->size[d];
        axes[d] = (axis){along, coordinate_of(tile, d, 0), coordinate_of(tile, d, along), stride};
        id += axes[d].coordinate * stride;
    }
    for (uint64_t run; count != 0; count -= run, ids += run) {
        run = sbk_cpu_min(count, sbk_cpu_min(tile->size[last] - axes[last].along,
                                             tile->shape[last] - axes[last].coordinate));
        for (uint64_t i = 0; i < run; i++) ids[i] = id + i;
        for (uint64_t d = last + 1, step = run; d-- != 0; step = 1) {
            axis *a = &axes[d];
            const bool carries = (a->along += step) == tile->size[d];
            const uint64_t next = carries                                  ? a->start
                                  : a->coordinate + step == tile->shape[d] ? 0
                                                                           : a->coordinate + step;
            id += (next - a->coordinate) * a->stride, a->coordinate = next;
            if (!carries) break;
            a->along = 0;
        }
    }
}

static void hold_one_slot(sbk_cpu_window *window, const sbk_keyed_rngs *rngs) {
    const sbk_philox lone = sbk_keyed_slot(rngs, window->first, 0).state.philox;
    window->origin.seed = lone.key, window->origin.first_id = lone.stream;
    window->view.size = 0, window->view.ids = NULL, window->count = 1;
}

/* A computed id may equal SBK_VACANT and yet name a stream, so that one gets a window to itself. */
static void avoid_vacancy(sbk_cpu_window *window, const sbk_keyed_rngs *rngs) {
    uint64_t marks = 0;
    for (size_t i = 0; i < window->count; i++) marks |= window->ids[i] & ~(window->ids[i] + 1);
    if (marks >> 63 == 0) return;
    for (window->count = 0; window->ids[window->count] != SBK_VACANT;) window->count++;
    if (window->count == 0) hold_one_slot(window, rngs);
}

void sbk_cpu_open_window(sbk_cpu_window *window, const sbk_keyed_rngs *rngs, uint64_t first,
                         uint64_t end) {
    window->first = first, window->count = sbk_cpu_min(SBK_CPU_WINDOW, end - first);
    window->origin = (sbk_origin){.seed = rngs->key.bits};
    window->view = (sbk_view){.generator = SBK_PHILOX,
                              .slots = rngs->slots,
                              .origin = &window->origin,
                              .states = window->positions,
                              .pitch = SBK_CPU_WINDOW};
    if (rngs->id_kind == SBK_IDS_STRIDED) {
        window->origin.first_id = rngs->first_id + first * rngs->id_stride;
        window->origin.id_stride = rngs->id_stride;
    } else if (rngs->id_kind == SBK_IDS_EXPLICIT) {
        window->view.ids = (uint64_t *)rngs->list + first;
    } else if (window->count == 1) {
        hold_one_slot(window, rngs);
    } else if (rngs->id_kind == SBK_IDS_TILE) {
        list_sites(&rngs->tile, first, window->count, window->view.ids = window->ids);
        avoid_vacancy(window, rngs);
    } else {
        window->count = sbk_cpu_min(window->count, SBK_CPU_WINDOW / 2);
        window->view.size = SBK_CPU_VIEW_WITH_KEYS, window->view.ids = window->ids;
        sbk_cpu_chosen_path()->name_pairs(rngs->key, rngs->list + 2 * first, window->count,
                                          window->positions + SBK_CPU_WINDOW / 2, window->ids);
        avoid_vacancy(window, rngs);
    }
    const uint64_t position = rngs->step * SBK_KEYED_WORDS;
    for (size_t i = 0, count = window->count; i < count; i++) window->positions[i] = position;
}
