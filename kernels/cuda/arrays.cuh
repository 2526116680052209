/* Draw and fill on the GPU, for the generators of sbk_rng. */
#ifndef SEEDBANK_KERNELS_CUDA_ARRAYS_CUH
#define SEEDBANK_KERNELS_CUDA_ARRAYS_CUH

#include "kernels/cuda/engines.cuh"
#include "kernels/cuda/stretch.cuh"

namespace seedbank {

template <uint32_t generator, typename Sampler>
__global__ void __launch_bounds__(block_threads)
    write_array(Walk walk, sbk_sampler_parameters parameters) {
    sbk_fill_plan plan = {};
    uint32_t ticket = 0;
    bool moves_fill = walk.control && walk.stretches == 1;
    if (walk.control) plan = read_plan(walk, Turn<generator, Sampler>::values);
    if (moves_fill) ticket = take_ticket(walk);
    Place place = place_of_thread(walk);
    if (place.stretch < walk.stretches) {
        Stretch<generator, Sampler>{walk, parameters, sbk_blank_rng(generator, 0)}.run(
            plan, place.lane, place.stretch);
    }
    if (moves_fill) move_fill_if_last(walk, plan, ticket);
}

/* A few values from each of many Philox slots. With so little to do in a thread, the set-up and the
 * registers of a stretch would leave the memory idle. */
template <typename Sampler>
__global__ void __launch_bounds__(block_threads)
    draw_briefly(sbk_view view, void *array, uint32_t count, uint32_t words,
                 sbk_sampler_parameters parameters) {
    using Turn = seedbank::Turn<SBK_PHILOX, Sampler>;
    uint64_t slot = thread_index();
    if (slot >= view.slots || sbk_is_vacant(view, slot)) return;
    sbk_rng rng = sbk_load(view, SBK_PHILOX, slot);
    static_cast<uint64_t *>(view.states)[slot] += words;
    auto *out = static_cast<typename Turn::Value *>(array) + slot;
    SBK_NO_UNROLL
    for (uint32_t row = 0; row < count; row += Turn::values) {
        Turn turn;
        turn.draw(parameters, rng);
        SBK_UNROLL
        for (uint32_t v = 0; v < Turn::values; v++, out += view.slots) {
            if (row + v < count) *out = turn.value[v];
        }
    }
}

/* Moves the bank past what the stretches wrote. A draw has taken `words` from every slot. */
template <uint32_t generator>
__global__ void move_past(Walk walk, uint64_t words) {
    uint64_t slot = thread_index();
    bool is_lane = slot < walk.lanes;
    if (walk.control) {
        sbk_fill_plan plan = read_plan(walk, walk.turn_values);
        move_fill_if_last(walk, plan, take_ticket(walk));
        words = rounds_of_lane(walk, plan, slot) * walk.turn_words;
        slot = slot_of_lane(walk, plan, slot);
    }
    if (!is_lane) return;
    if constexpr (generator == SBK_PHILOX) {
        static_cast<uint64_t *>(walk.view.states)[slot] += words;
    } else {
        sbk_rng rng = sbk_load(walk.view, generator, slot);
        skip_words<generator>(rng, words);
        sbk_store(walk.view, &rng);
    }
}

template <uint32_t generator, bool is_fill>
int write(const sbk_storage *storage, const sbk_array_job *job, void *queue) {
    const sbk_sampler &sampler = job->sampler;
    Walk walk = plan_walk(*storage, *job, is_fill);
    const uint64_t draw_words = divide_up(job->count, sampler.values) * sampler.words;
    int code = with_sampler<generator>(sampler.id, [&](auto type) {
        using Sampler = decltype(type);
        if constexpr (generator == SBK_PHILOX && !is_fill && !(Sampler::flags & SBK_REJECTS)) {
            if (walk.sure_rounds < fewest_rounds_to_cut) {
                return launch(draw_briefly<Sampler>, walk.lanes, queue, walk.view, job->out,
                              static_cast<uint32_t>(job->count), static_cast<uint32_t>(draw_words),
                              sampler.parameters);
            }
        }
        return launch(write_array<generator, Sampler>, shape_of(walk), queue, walk,
                      sampler.parameters);
    });
    if (code != 0 || walk.stretches == 1) return code;
    return launch(move_past<generator>, walk.lanes, queue, walk, draw_words);
}

template <uint32_t generator>
constexpr sbk_engine rng_engine() {
    return {init_bank, skip_bank, write<generator, false>, write<generator, true>, nullptr};
}

} // namespace seedbank

#endif
