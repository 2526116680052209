/* Arrays from keyed rngs. Each thread moves a window along its share of the slots, and the walks of
 * banks write the window's values. */
#include "kernels/backends/cpu/block.h"
#include "kernels/backends/cpu/engines.h"
#include "kernels/backends/cpu/threads.h"
#include "kernels/backends/cpu/window.h"

typedef struct call {
    sbk_device device; /* with the threads that one window may use */
    const sbk_keyed_rngs *rngs;
    const sbk_array_job *job;
    bool is_fill, has_whole_draws;
    /* Every slot gives so many values, in runs. After those come `rest` more, a run from each. */
    uint64_t values, rest;
    uint32_t run;
} call;

static void write_window(const call *c, const sbk_cpu_window *w) {
    const sbk_storage storage = {.view = w->view, .device = c->device};
    if (c->has_whole_draws) {
        sbk_cpu_write_lanes(&storage, c->job, c->is_fill, w->first, w->count);
        return;
    }
    const uint64_t before = w->first * c->run;
    sbk_cpu_block block = {&storage.view, c->job, 0, w->count, c->values, before, .run = c->run};
    if (block.values != 0) sbk_cpu_write_block(&storage, &block);
    if (c->rest <= before) return;

    const uint64_t rest = sbk_cpu_min(c->rest - before, w->count * c->run);
    block.index += c->values * c->rngs->slots, block.values = c->run, block.slots = rest / c->run;
    if (block.slots != 0) sbk_cpu_write_block(&storage, &block);
    block = sbk_cpu_some_slots(block, block.slots, block.slots + 1), block.values = rest % c->run;
    if (block.values != 0) sbk_cpu_walk_scalars(&block);
}

static void write_slots(const void *context, uint64_t begin, uint64_t end) {
    const call *c = context;
    sbk_cpu_window window;
    for (; begin < end; begin += window.count) {
        sbk_cpu_open_window(&window, c->rngs, begin, end);
        write_window(c, &window);
    }
}

void sbk_cpu_walk_keyed(sbk_device device, const sbk_keyed_rngs *rngs, const sbk_array_job *job,
                        bool is_fill) {
    const sbk_sampler *sampler = &job->sampler;
    call c = {device, rngs, job, is_fill, sampler->words == 0 || job->arguments, job->count, 0, 1};
    uint64_t slots = rngs->slots;
    if (is_fill || slots == 1)
        c.run = sampler->values * (c.has_whole_draws ? 1 : sbk_turn_samples(SBK_PHILOX, sampler));
    if (is_fill) {
        c.values = job->count / c.run / slots * c.run, c.rest = job->count - c.values * slots;
        if (c.values == 0) slots = (c.rest + c.run - 1) / c.run;
    }
    uint32_t threads = 1;
    if (slots > SBK_CPU_WINDOW) {
        const uint64_t values = is_fill ? job->count : job->count * slots;
        threads = sbk_cpu_threads_for(device, sbk_cpu_cost_of(job, values));
        c.device.processors = 1;
    }
    sbk_cpu_share(threads, slots, SBK_CPU_GROUP, write_slots, &c);
}

int sbk_cpu_write_keyed(sbk_device device, const sbk_keyed_rngs *rngs, const sbk_array_job *job,
                        bool is_fill, void *queue) {
    (void)queue;
    if (sbk_engine_for(&sbk_cpu_backend, SBK_PHILOX, job) == &sbk_cpu_long_selection_engine)
        return sbk_cpu_write_keyed_selections(device, rngs, job, is_fill);
    sbk_cpu_walk_keyed(device, rngs, job, is_fill);
    return 0;
}

int sbk_cpu_scale_normals(const sbk_scaling_job *job, void *queue) {
    (void)queue;
    for (uint64_t slot = 0; slot < job->slots; slot++) sbk_scale_normals(job, slot);
    return 0;
}
