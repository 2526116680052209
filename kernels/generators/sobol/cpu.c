/* Sobol on the CPU. */
#include "kernels/backends/cpu/threads.h"
#include "kernels/generators/sobol/start.h"
#include "kernels/generators/sobol/transform.h"

static int init(const sbk_storage *storage, const sbk_init_job *job, void *queue) {
    (void)queue;
    sbk_start_control(storage->control, job);
    for (uint32_t dimension = 0; dimension < sbk_sobol_dimensions(storage->view); dimension++)
        sbk_sobol_start_dimension(storage->view, job, dimension);
    return 0;
}

typedef void write_fn(const sbk_sobol_dimension *d, const sbk_points_job *job, uint64_t index,
                      uint64_t place, uint64_t end);

/* Neighbouring Gray codes differ in one bit, so each point is one vector away from the last. */
#define DEFINE_WRITE(name, coordinate_bits, value_bits, sample)                                    \
    static void write_##name(const sbk_sobol_dimension *d, const sbk_points_job *job,              \
                             uint64_t index, uint64_t place, uint64_t end) {                       \
        const sbk_sobol_scramble scramble = d->scramble;                                           \
        const sbk_sampler_parameters parameters = job->parameters;                                 \
        uint64_t sum = sbk_sobol_sum(d->direction, index);                                         \
        uint##value_bits##_t *out = job->out;                                                      \
        for (; place < end; place++) {                                                             \
            out[place] = sbk_transform_##name(                                                     \
                &parameters,                                                                       \
                sbk_sobol_finish_u##coordinate_bits(                                               \
                    &scramble, (uint##coordinate_bits##_t)(sum >> (64 - (coordinate_bits)))));     \
            sum ^= d->direction[sbk_lowest_bit_u64(++index | UINT64_C(1) << 63)];                  \
        }                                                                                          \
    }
SBK_TRANSFORMS(DEFINE_WRITE)

#define LIST_WRITE(name, ...) [SBK_TRANSFORM_##name] = write_##name,
static write_fn *const writers[] = {SBK_TRANSFORMS(LIST_WRITE)};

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
        writers[c->job->transform](&dimensions[d], c->job, first + begin % count, begin, next);
    }
}

static int points(const sbk_storage *storage, const sbk_points_job *job, void *queue) {
    (void)queue;
    uint64_t values = sbk_sobol_dimensions(storage->view) * job->count;
    sbk_cpu_share(sbk_cpu_threads_for(storage->device, values), values, 1, write_places,
                  &(call){storage, job});
    return 0;
}

const sbk_engine sbk_cpu_sobol_engine = {.init = init, .points = points};
