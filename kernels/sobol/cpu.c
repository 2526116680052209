/* Sobol on the CPU. */
#include "kernels/sobol/start.h"
#include "kernels/sobol/transform.h"

static int init(const sbk_storage *storage, const sbk_init_job *job, void *queue) {
    (void)queue;
    sbk_start_control(storage->control, job);
    for (uint32_t dimension = 0; dimension < sbk_sobol_dimensions(storage->view); dimension++)
        sbk_sobol_start_dimension(storage->view, job, dimension);
    return 0;
}

typedef void write_fn(const sbk_sobol_dimension *d, const sbk_points_job *job, uint64_t index,
                      uint64_t place);

/* Neighbouring Gray codes differ in one bit, so each point is one vector away from the last. */
#define DEFINE_WRITE(name, coordinate_bits, value_bits, sample)                                    \
    static void write_##name(const sbk_sobol_dimension *d, const sbk_points_job *job,              \
                             uint64_t index, uint64_t place) {                                     \
        const sbk_sobol_scramble scramble = d->scramble;                                           \
        const sbk_sampler_parameters parameters = job->parameters;                                 \
        uint64_t sum = sbk_sobol_sum(d->direction, index);                                         \
        uint##value_bits##_t *out = job->out;                                                      \
        for (uint64_t end = place + job->count; place < end; place++) {                            \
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

static int points(const sbk_storage *storage, const sbk_points_job *job, void *queue) {
    (void)queue;
    const sbk_sobol_dimension *dimensions = storage->view.states;
    uint64_t index = sbk_sobol_first_point(storage->control, job);
    for (uint32_t d = 0; d < sbk_sobol_dimensions(storage->view); d++)
        writers[job->transform](&dimensions[d], job, index, d * job->count);
    return 0;
}

const sbk_engine sbk_cpu_sobol_engine = {.init = init, .points = points};
