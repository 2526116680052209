/* Draw and fill on the GPU with a thread for each slot, for the functions of an rng, and for
 * MTGP32's draws with parameters of their own. One kernel serves all, so that each is compiled
 * once. */
#include "kernels/distributions/word_source.h"

#include "kernels/backends/cuda/engines.cuh"
#include "kernels/backends/cuda/samplers.cuh"
#include "kernels/backends/cuda/vectors.cuh"

namespace seedbank {
namespace {

struct Call : WholeDraws {
    sbk_sampler sampler;
    bool has_arguments, varies_by_round;
};

__device__ __noinline__ bool prepare_any(const sbk_request *request,
                                         sbk_sampler_parameters *parameters) {
    if (sbk_check_any(request).text) return false;
    sbk_prepare_any(request, parameters);
    return true;
}

/* Writes the first draw of an attempt, even one that is rejected, and says whether it is. */
__device__ __noinline__ bool attempt_any(uint32_t id, const sbk_sampler_parameters *parameters,
                                         const uint32_t *words, sbk_row row) {
#define SBK_ATTEMPT_CASE(name, ...)                                                                \
    case SBK_SAMPLER_##name:                                                                       \
        if constexpr (name##_sampler::uses & SBK_FOR_STREAMS) {                                    \
            const sbk_sample sample = name##_sampler::sample(*parameters, words);                  \
            for (uint32_t v = 0; v < name##_sampler::draw_values; v++)                             \
                sbk_put_count(row, v, sample.value[v]);                                            \
            return sample.rejected;                                                                \
        }                                                                                          \
        break;
    switch (id) { SBK_SAMPLERS(SBK_ATTEMPT_CASE, SBK_PASS_OVER, SBK_PASS_OVER) }
    return false;
}

__device__ __noinline__ void draw_from_rng(uint32_t id, const sbk_sampler_parameters *parameters,
                                           sbk_rng *rng, sbk_row row) {
#define SBK_RNG_SAMPLER_CASE(name)                                                                 \
    case SBK_SAMPLER_##name:                                                                       \
        return sbk_sample_##name(&parameters->name, rng, row);
    switch (id) { SBK_SAMPLERS(SBK_PASS_OVER, SBK_RNG_SAMPLER_CASE, SBK_PASS_OVER) }
}

/* Counts a draw whose parameters are bad, and gives what marks its values. */
__device__ __noinline__ uint64_t count_bad(uint64_t *bad_draws, uint32_t type) {
    atomicAdd(reinterpret_cast<unsigned long long *>(bad_draws), 1);
    return bad_mark(type);
}

__device__ __forceinline__ void draw_any(const sbk_sampler &sampler,
                                         const sbk_sampler_parameters &parameters, sbk_rng *rng,
                                         sbk_row row) {
    if (sampler.words == 0) return draw_from_rng(sampler.id, &parameters, rng, row);
    bool rejected = true;
    SBK_NO_UNROLL
    for (int attempt = 0; rejected && attempt < SBK_MAX_ATTEMPTS; attempt++) {
        uint32_t words[SBK_MAX_SAMPLE_WORDS];
        sbk_take_any_words(rng, words, sampler.words);
        rejected = attempt_any(sampler.id, &parameters, words, row);
    }
}

/* Any distribution from any generator, through real calls. */
__device__ __forceinline__ void walk_lane(const Call &call, uint64_t lane, uint64_t slot,
                                          uint64_t rounds) {
    sbk_word_source source = call.walk.is_keyed ? sbk_word_source{call.walk.load_keyed(slot), {}}
                                                : sbk_open_words(call.walk.view, slot);
    sbk_sampler_parameters parameters = call.sampler.parameters;
    bool is_sound = true;
    SBK_NO_UNROLL
    for (uint64_t round = 0; round < rounds; round++) {
        if (call.has_arguments && (round == 0 || call.varies_by_round)) {
            sbk_request request = call.arguments.fixed;
            is_sound =
                sbk_read_arguments(&call.arguments, SBK_NUMBER_FIELDS, lane, round, &request) &&
                prepare_any(&request, &parameters);
        }
        const sbk_row row = sbk_row_of(&call.rounds, lane, round);
        if (is_sound) {
            draw_any(call.sampler, parameters, &source.rng, row);
            continue;
        }
        const uint64_t mark = count_bad(call.arguments.bad_draws, call.arguments.fixed.type);
        for (uint32_t v = 0; v < call.rounds.values; v++) sbk_put_count(row, v, mark);
    }
    sbk_close_words(call.walk.view, &source);
}

__global__ void __launch_bounds__(block_threads, 2) walk_slots(Call call) {
    const Walk &walk = call.walk;
    const FillStep step(walk, 1, 1);
    const uint64_t lane = thread_index(), slot = walk.slot_of(step.plan, lane);
    if (lane < walk.lanes && !walk.is_vacant(slot))
        walk_lane(call, lane, slot, call.rounds_of(lane));
    step.finish(walk);
}

} // namespace

int write_slots(const Rngs &rngs, const sbk_array_job &job, bool is_fill, void *queue) {
    if (Writer *writer = writer_of_vectors(rngs, job)) return writer(rngs, job, is_fill, queue);
    Call call = {{rngs, job, is_fill}, job.sampler, job.arguments != nullptr, false};
    const bool is_trial = job.sampler.id == SBK_SAMPLER_bernoulli;
    if (is_trial && !job.arguments) {
        call.arguments.fixed.kind = SBK_DIST_BERNOULLI;
        call.arguments.fixed.a = job.sampler.parameters.bernoulli;
    }
    if ((job.arguments || is_trial) && SBK_ONLY(rngs.view.generator) & SBK_ALL_RNG_GENERATORS) {
        const int code =
            (job.sampler.rejects ? write_each_rejecting : write_each_in_teams)(call, queue);
        if (code != no_such_sampler) return code;
    }
    for (const sbk_varying &field : call.arguments.fields)
        call.varies_by_round |= field.array.row_stride != 0;
    return launch(walk_slots, call.walk.lanes, queue, call);
}

const sbk_engine slot_engine = {nullptr, nullptr, from_bank<write_slots, false>,
                                from_bank<write_slots, true>, shape_points};

} // namespace seedbank
