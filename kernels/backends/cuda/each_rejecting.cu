/* Arrays of parameters for the distributions that reject, with a thread for each slot. */
#include "kernels/backends/cuda/each_lane.cuh"

namespace seedbank {
namespace {

/* Small blocks spread a default bank evenly over the device. */
constexpr uint32_t each_block = 128;

template <typename Lane>
__global__ void __launch_bounds__(each_block, 4) write_lanes(EachCall call) {
    const Walk &walk = call.walk;
    const FillStep step(walk, 1, 1);
    const uint64_t index = uint64_t{blockIdx.x} * each_block + threadIdx.x;
    const uint64_t slot = walk.slot_of(step.plan, index);
    if (index < walk.lanes && !walk.is_vacant(slot)) {
        Lane lane = {call, index, walk.load(walk.view.generator, slot)};
        lane.write(0, call.rounds_of(index));
        lane.count_bad_draws();
        walk.store(lane.rng);
    }
    step.finish(walk);
}

template <typename Distribution, bool is_wide>
int write(const WholeDraws &draws, void *queue) {
    using Lane = EachLane<Distribution, is_wide, double>;
    Shape shape = draws.walk.lanes;
    shape.block = each_block;
    return launch(write_lanes<Lane>, shape, queue, Lane::plan_call(draws));
}

} // namespace

int write_each_rejecting(const WholeDraws &draws, void *queue) {
    return with_distribution<true>(draws.arguments.fixed.kind, [&](auto distribution) {
        using Given = decltype(distribution);
        using D = std::conditional_t<std::is_same_v<typename Given::Plan, sbk_below_plan>,
                                     DividingLate<Given>, Given>;
        if constexpr (D::is_real || D::narrow_words != D::wide_words) {
            if (draws.rounds.value_bytes == sizeof(uint32_t)) return write<D, false>(draws, queue);
        }
        return write<D, true>(draws, queue);
    });
}

} // namespace seedbank
