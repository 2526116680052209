/* Host memory behind the back-end interface. */
#include "kernels/backends/cpu/engines.h"
#include "kernels/backends/records.h"
#include "kernels/backends/seek.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define CACHE_LINE 64

static sbk_status status_of(int code) {
    return code == ENOMEM ? SBK_ERROR_NO_MEMORY : SBK_ERROR_DEVICE;
}

static const char *message_of(int code) {
    return code == ENOMEM ? "out of memory" : strerror(code);
}

static int enter(sbk_device device, void **previous) {
    (void)device, (void)previous;
    return 0;
}

static void leave(void *previous) { (void)previous; }

static int allocate(uint64_t bytes, void **memory) {
    return posix_memalign(memory, CACHE_LINE, bytes);
}

static int borrow(uint64_t bytes, void **memory, void *queue) {
    (void)queue;
    return (*memory = malloc(bytes)) ? 0 : ENOMEM;
}

static int give_back(void *memory, void *queue) {
    (void)queue;
    free(memory);
    return 0;
}

static bool reaches(sbk_device device, const void *address, void *queue) {
    (void)device, (void)address, (void)queue;
    return true;
}

static bool is_on_host(sbk_device device, const void *address) {
    return reaches(device, address, NULL);
}

static int wait_for(void *queue) {
    (void)queue;
    return 0;
}

static int copy(void *to, const void *from, uint64_t bytes, void *queue) {
    memcpy(to, from, bytes);
    return wait_for(queue);
}

static int set(void *to, uint8_t value, uint64_t bytes, void *queue) {
    memset(to, value, bytes);
    return wait_for(queue);
}

static int seek_fill(const sbk_storage *storage, sbk_fill_position to, void *queue) {
    sbk_seek_fill(storage->view, storage->control, to);
    return wait_for(queue);
}

static int gather(const sbk_storage *storage, const sbk_move_job *job, void *queue) {
    sbk_move move = sbk_plan_move(storage, job);
    for (uint64_t i = 0; i < job->count; i++) sbk_move_record(&move, i, false);
    return wait_for(queue);
}

static int scatter(const sbk_storage *storage, const sbk_move_job *job, void *queue) {
    sbk_move move = sbk_plan_move(storage, job);
    for (uint64_t i = 0; i < job->count; i++) sbk_move_record(&move, i, true);
    return wait_for(queue);
}

static int find_id(const sbk_storage *storage, sbk_arrivals arrivals, uint64_t *slot, void *queue) {
    const uint64_t places = sbk_places_for(arrivals.count), bytes = 2 * places * sizeof *slot;
    const sbk_id_search search = {malloc(bytes), places};
    if (!search.sets) return ENOMEM;
    memset(search.sets, 0xFF, bytes);
    for (uint64_t i = 0; i < arrivals.count; i++) {
        const uint64_t id = arrivals.ids[i], to = arrivals.slots ? arrivals.slots[i] : i;
        *sbk_place_in_set(search.sets, places, id) = id;
        *sbk_place_in_set(search.sets + places, places, to) = to;
    }
    const sbk_view view = storage->view;
    uint64_t first = 0;
    while (first < view.slots && !sbk_keeps_sought_id(search, view.ids, first)) first++;
    *slot = first < view.slots ? first : UINT64_MAX;
    free(search.sets);
    return wait_for(queue);
}

const sbk_engine sbk_cpu_rng_engine = {sbk_cpu_init, sbk_cpu_skip, sbk_cpu_draw, sbk_cpu_fill,
                                       NULL};

static const sbk_engine *engine_of(uint32_t generator) {
    return sbk_find_generator(generator)->cpu_engine;
}

const sbk_backend sbk_cpu_backend = {
    .kind = SBK_DEVICE_CPU,
    .status_of = status_of,
    .message_of = message_of,
    .reaches = reaches,
    .is_on_host = is_on_host,
    .enter = enter,
    .leave = leave,
    .allocate = allocate,
    .release = free,
    .borrow = borrow,
    .give_back = give_back,
    .copy = copy,
    .set = set,
    .wait = wait_for,
    .seek_fill = seek_fill,
    .copy_later = copy,
    .gather = gather,
    .scatter = scatter,
    .engine_of = engine_of,
    .slot_engine = &sbk_cpu_slot_engine,
    .long_selection_engine = &sbk_cpu_long_selection_engine,
    .shuffle = sbk_cpu_shuffle,
    .find_bad_draw = sbk_cpu_find_bad_draw,
    .find_id = find_id,
    .write_keyed = sbk_cpu_write_keyed,
    .scale_normals = sbk_cpu_scale_normals,
};
