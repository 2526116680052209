/* Sobol's descriptors, and its points on the CPU. */
#include "kernels/backends/cpu/instruction_set.h"
#include "kernels/backends/cpu/threads.h"
#include "kernels/generators/sobol/start.h"

#include <string.h>

static int init(const sbk_storage *storage, const sbk_init_job *job, void *queue) {
    (void)queue;
    sbk_start_control(storage->control, job);
    for (uint32_t dimension = 0; dimension < sbk_sobol_dimensions(storage->view); dimension++)
        sbk_sobol_start_dimension(storage->view, job, storage->generator->point_bits, dimension);
    return 0;
}

static void write_dimension(const sbk_sobol_dimension *d, const sbk_points_job *job, uint64_t index,
                            uint64_t place, uint64_t end) {
    const sbk_sampler *sampler = &job->sampler;
    const sbk_cpu_path *path = sbk_cpu_chosen_path();
    const sbk_cpu_sampler *forms = &path->samplers[sampler->id];
    sbk_cpu_words rows;
    for (; place < end; place += SBK_CPU_TILE, index += SBK_CPU_TILE) {
        uint32_t count = (uint32_t)sbk_cpu_min(SBK_CPU_TILE, end - place);
        uint32_t grouped = count / SBK_CPU_GROUP * SBK_CPU_GROUP;
        char *out = (char *)job->out + place * sampler->value_bytes;
        path->sobol_coordinates(d, index, count, sampler->words, &rows);
        forms->many(&sampler->parameters, rows.row[0], grouped,
                    &(sbk_cpu_target){.out = out, .run = 1, .values = 1, .ahead = 4096});
        for (size_t i = grouped; i < count; i++) {
            const uint32_t words[] = {rows.row[0][i], rows.row[sampler->words - 1][i]};
            sbk_sample sample = forms->one(&sampler->parameters, words);
            memcpy(out + i * sampler->value_bytes, sample.value, sampler->value_bytes);
        }
    }
}

typedef struct call {
    const sbk_storage *storage;
    const sbk_points_job *job;
} call;

static void write_places(const void *context, uint64_t begin, uint64_t end) {
    const call *c = context;
    const sbk_sobol_dimension *dimensions = c->storage->view.states;
    uint64_t count = c->job->count, first = sbk_sobol_first_point(c->storage->control, c->job);
    for (uint64_t d = begin / count, next; begin < end; d++, begin = next) {
        next = (d + 1) * count < end ? (d + 1) * count : end;
        write_dimension(&dimensions[d], c->job, first + begin % count, begin, next);
    }
}

static int points(const sbk_storage *storage, const sbk_points_job *job, void *queue) {
    (void)queue;
    uint64_t values = sbk_sobol_dimensions(storage->view) * job->count;
    sbk_cpu_share(sbk_cpu_threads_for(storage->device, values), values, 1, write_places,
                  &(call){storage, job});
    return 0;
}

static const sbk_engine engine = {.init = init, .points = points};

const sbk_generator sbk_sobol32_generator = {
    .point_bits = 32, .curand_use = SBK_FOR_CURAND_POINTS_32, .cpu_engine = &engine};
const sbk_generator sbk_sobol64_generator = {
    .point_bits = 64, .curand_use = SBK_FOR_CURAND_POINTS_64, .cpu_engine = &engine};
