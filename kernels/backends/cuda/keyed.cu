/* Draw and fill from keyed rngs, by the kernels that serve a Philox bank. */
#include "kernels/backends/cuda/bad_step.cuh"
#include "kernels/backends/cuda/engines.cuh"
#include "kernels/backends/cuda/samplers.cuh"

#include <algorithm>

namespace seedbank {

Rngs::Rngs(sbk_device on, const sbk_keyed_rngs &keyed)
    : sbk_storage{{}, nullptr, &sbk_philox_generator, on, nullptr}, is_keyed(true),
      id_kind(keyed.id_kind), key(keyed.key), step(keyed.step), first_id(keyed.first_id),
      id_stride(keyed.id_stride), step_on_device(keyed.step_on_device) {
    view.generator = SBK_PHILOX, view.slots = keyed.slots;
    if (id_kind == SBK_IDS_EXPLICIT) view.ids = const_cast<uint64_t *>(keyed.list);
    if (id_kind == SBK_IDS_PAIRS) pairs = keyed.list;
    if (id_kind == SBK_IDS_TILE) tile = TileIds(keyed.tile);
}

namespace {

__global__ void __launch_bounds__(block_threads) mark_at_bad_step(Rngs rngs, Marks marks) {
    mark_if_bad_step(rngs, marks);
}

Marks marks_for(const sbk_keyed_rngs &keyed, const sbk_array_job &job, bool is_fill) {
    const sbk_sampler &sampler = job.sampler;
    const uint32_t turn_samples =
        sampler.words == 0 || job.arguments ? 1 : sbk_turn_samples(SBK_PHILOX, &sampler);
    return {sbk_row_at(job.out, 1, sampler.value_bytes == sizeof(uint64_t)),
            is_fill ? job.count : job.count * keyed.slots,
            bad_mark(SBK_SAMPLER_TYPE_OF(sampler.tag - 1)),
            sampler.draw_values,
            is_fill ? turn_samples * sampler.values : 0,
            keyed.bad_draws};
}

__global__ void __launch_bounds__(block_threads) scale_slots(sbk_scaling_job job) {
    if (thread_index() < job.slots && !sbk_scale_normals(&job, thread_index()))
        atomicAdd(reinterpret_cast<unsigned long long *>(job.arguments.bad_draws), job.count);
}

Writer *writer_for(const sbk_array_job &job) {
    const sbk_sampler &sampler = job.sampler;
    if (sampler.id == SBK_SAMPLER_permutation &&
        sbk_is_long_selection(sampler.parameters.permutation))
        return write_long_selection;
    return sampler.words == 0 || job.arguments ? write_slots : write_philox;
}

} // namespace

int write_keyed(sbk_device device, const sbk_keyed_rngs *keyed, const sbk_array_job *job,
                bool is_fill, void *queue) {
    const Rngs rngs(device, *keyed);
    const Marks marks = marks_for(*keyed, *job, is_fill);
    Writer *const writer = writer_for(*job);
    int code = writer == write_philox && !is_fill ? draw_philox_briefly(rngs, *job, marks, queue)
                                                  : no_such_sampler;
    if (code != no_such_sampler) return code;
    code = writer(rngs, *job, is_fill, queue);
    if (code != 0 || !keyed->step_on_device) return code;
    const uint64_t threads = std::min<uint64_t>(marks.values, device.processors * block_threads);
    return launch(mark_at_bad_step, threads, queue, rngs, marks);
}

int scale_normals(const sbk_scaling_job *job, void *queue) {
    return launch(scale_slots, job->slots, queue, *job);
}

} // namespace seedbank
