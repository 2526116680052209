/* Draw and fill on the GPU with a thread for each slot: for the functions of an rng, and for draws
 * with parameters of their own. One kernel serves nearly all, so that each is compiled once. */
#include "kernels/distributions/word_source.h"

#include "kernels/backends/cuda/any_generator.cuh"
#include "kernels/backends/cuda/engines.cuh"
#include "kernels/backends/cuda/walk.cuh"

#include <type_traits>

namespace seedbank {
namespace {

struct Call {
    Walk walk; /* its count is of draws */
    sbk_rounds rounds;
    sbk_sampler sampler;
    bool has_arguments, varies_by_round;
    sbk_arguments arguments;
    uint64_t whole_rounds, longer_lanes, round_bytes;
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
struct AnyLane {
    static __device__ __forceinline__ void walk(const Call &call, uint64_t lane, uint64_t slot,
                                                uint64_t rounds) {
        sbk_word_source source = call.walk.is_keyed
                                     ? sbk_word_source{call.walk.load_keyed(slot), {}}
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
};

/* One distribution whose only array is of its first parameter, from an sbk_rng, all in registers. A
 * lane goes on to its next draw while others try again, and a warp falls into step after each run,
 * which keeps its addresses close. */
template <uint32_t kind, typename Sampler, uint32_t element_type>
struct HotLane {
    static constexpr uint32_t run = 128;
    using Element = std::conditional_t<element_type == SBK_F32, float, double>;

    static bool serves(const sbk_array_job &job) {
        const sbk_arguments &given = *job.arguments;
        return given.fixed.kind == kind && given.fields[0].array.type == element_type &&
               !given.fields[1].array.data &&
               (kind == SBK_DIST_POISSON || given.fixed.type == element_type);
    }

    static __device__ __forceinline__ sbk_sample attempt(const Call &call, Element element,
                                                         sbk_rng &rng) {
        sbk_varying first = call.arguments.fields[0];
        sbk_request request = call.arguments.fixed;
        first.array.data = &element, first.array.type = element_type;
        request.kind = kind, request.a = sbk_real_element(&first.array, 0);
        if (!(request.a >= first.least && request.a <= first.most) || sbk_check_any(&request).text)
            return sbk_one_value(count_bad(call.arguments.bad_draws, request.type));
        sbk_sampler_parameters parameters;
        uint32_t input[Sampler::words];
        sbk_prepare_any(&request, &parameters);
        next_input<Sampler>(rng, nullptr, input);
        return Sampler::sample(parameters, input);
    }

    static __device__ __forceinline__ void walk(const Call &call, uint64_t lane, uint64_t slot,
                                                uint64_t rounds) {
        const sbk_parameter_array &array = call.arguments.fields[0].array;
        const Element *place =
            static_cast<const Element *>(array.data) + sbk_element_index(&array, lane, 0);
        sbk_rng rng = call.walk.load(call.walk.view.generator, slot);
        sbk_row row = sbk_row_of(&call.rounds, lane, 0);
        if (kind != SBK_DIST_POISSON) row.is_wide = element_type == SBK_F64;
        Element element = *place;
        SBK_NO_UNROLL
        while (rounds != 0) {
            uint32_t left = min(rounds, uint64_t{run}), attempts = 0;
            rounds -= left;
            const uint32_t last = rounds == 0;
            SBK_NO_UNROLL
            while (left != 0) {
                const Element next = left > last ? place[array.row_stride] : 0;
                const sbk_sample sample = attempt(call, element, rng);
                if (sample.rejected && ++attempts != SBK_MAX_ATTEMPTS) continue;
                sbk_put_count(row, 0, sample.value[0]);
                row.out = static_cast<char *>(row.out) + call.round_bytes;
                place += array.row_stride, element = next, left--, attempts = 0;
            }
        }
        call.walk.store(rng);
    }
};

template <typename Lane>
__global__ void __launch_bounds__(block_threads, 2) walk_slots(Call call) {
    const Walk &walk = call.walk;
    const FillStep step(walk, 1, 1);
    const uint64_t lane = thread_index(), slot = walk.slot_of(step.plan, lane);
    if (lane < walk.lanes && !walk.is_vacant(slot))
        Lane::walk(call, lane, slot, call.whole_rounds + (lane < call.longer_lanes));
    step.finish(walk);
}

using Kernel = void (*)(Call);

template <typename... Hot>
Kernel kernel_among(const sbk_view &view, const sbk_array_job &job) {
    Kernel kernel = walk_slots<AnyLane>;
    if (job.arguments && SBK_ONLY(view.generator) & SBK_ALL_RNG_GENERATORS)
        ((kernel = Hot::serves(job) ? walk_slots<Hot> : kernel), ...);
    return kernel;
}

constexpr auto kernel_for = kernel_among<HotLane<SBK_DIST_POISSON, poisson_u64_sampler, SBK_F32>,
                                         HotLane<SBK_DIST_POISSON, poisson_u64_sampler, SBK_F64>,
                                         HotLane<SBK_DIST_GAMMA, gamma_f32_sampler, SBK_F32>,
                                         HotLane<SBK_DIST_GAMMA, gamma_f64_sampler, SBK_F64>>;

} // namespace

int write_slots(const Rngs &rngs, const sbk_array_job &job, bool is_fill, void *queue) {
    const sbk_rounds rounds = sbk_rounds_of(&rngs, &job, is_fill);
    Call call = {plan_walk(rngs, job, is_fill, 1),
                 rounds,
                 job.sampler,
                 job.arguments != nullptr,
                 false,
                 {},
                 rounds.draws / rounds.slots,
                 rounds.draws % rounds.slots,
                 rounds.slots * rounds.value_bytes};
    call.walk.count = call.rounds.draws, call.walk.tag = 0;
    call.walk.lanes = std::min(call.rounds.slots, call.rounds.draws);
    if (job.arguments) call.arguments = *job.arguments;
    for (const sbk_varying &field : call.arguments.fields)
        call.varies_by_round |= field.array.row_stride != 0;
    return launch(kernel_for(rngs.view, job), call.walk.lanes, queue, call);
}

namespace {

__global__ void __launch_bounds__(block_threads)
    shape_each_point(sbk_rounds rounds, sbk_shaping shaping) {
    if (thread_index() < rounds.draws)
        sbk_shape_normals(&shaping, sbk_row_of(&rounds, thread_index(), 0));
}

int shape_points(const sbk_storage *, const sbk_points_job *job, void *queue) {
    const sbk_rounds rounds = {
        job->out, job->count, job->count, job->sampler.values, job->sampler.value_bytes, false};
    return launch(shape_each_point, job->count, queue, rounds,
                  job->sampler.parameters.multivariate_normal);
}

} // namespace

const sbk_engine slot_engine = {nullptr, nullptr, from_bank<write_slots, false>,
                                from_bank<write_slots, true>, shape_points};

} // namespace seedbank
