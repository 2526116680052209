/* Dirichlet shares. Which category an attempt is for depends on all the attempts before it, so each
 * member of a lane's team makes one as if those were accepted. The team keeps them up to the first
 * that is not. A lane goes on to its next share while others try again. */
#include "kernels/backends/cuda/any_generator.cuh"
#include "kernels/backends/cuda/vectors.cuh"

namespace seedbank {
namespace {

/* So many categories have their plans in shared memory. Later ones work theirs out each time. */
constexpr uint32_t most_plans = 512;

/* Small blocks spread a few lanes over the device. */
constexpr uint32_t threads = 128;

struct Call {
    Draws draws;
    sbk_table_view table;
    uint32_t team_log2;
};

/* A category of a draw, but never its last, which takes what is left. */
struct Place {
    uint64_t round;
    uint32_t category;

    __device__ __forceinline__ Place after(uint32_t steps, uint32_t categories) const {
        const uint32_t sum = category + steps;
        if (sum <= categories) return sum < categories ? Place{round, sum} : Place{round + 1, 0};
        return {round + sum / categories, sum % categories};
    }
};

/* A team is part of a warp, and all of the warp calls these. */
struct Team {
    uint32_t size, rank;

    template <typename T>
    __device__ __forceinline__ T value_of(uint32_t member, T own) const {
        return __shfl_sync(~0U, own, member, size);
    }

    /* How many members it holds for, before the first for which it does not. */
    __device__ __forceinline__ uint32_t leading(bool condition) const {
        const uint32_t from_first =
            __ballot_sync(~0U, condition) >> (threadIdx.x - rank) % warp_threads;
        return min(size, __clz(__brev(~from_first)));
    }

    __device__ __forceinline__ void take_state_of(uint32_t member, sbk_rng &rng) const {
        uint32_t words[sizeof rng.state / sizeof(uint32_t)];
        memcpy(words, &rng.state, sizeof words);
        SBK_UNROLL
        for (uint32_t &word : words) word = value_of(member, word);
        memcpy(&rng.state, words, sizeof words);
    }
};

__device__ __noinline__ sbk_ratio_plan plan_category(sbk_table_view table, uint32_t category) {
    return sbk_plan_category(table, category);
}

__global__ void __launch_bounds__(threads, 4) hand_out_shares(Call call) {
    extern __shared__ sbk_ratio_plan plans[];
    const uint32_t categories = call.table.first - 1;
    for (uint32_t v = threadIdx.x; v < min(categories, most_plans); v += threads)
        plans[v] = plan_category(call.table, v);
    __syncthreads();

    const Walk &walk = call.draws.walk;
    const FillStep step(walk, 1, 1);
    const Team team = {1U << call.team_log2, threadIdx.x & ((1U << call.team_log2) - 1)};
    const uint64_t lane = (uint64_t{blockIdx.x} * threads + threadIdx.x) >> call.team_log2,
                   slot = walk.slot_of(step.plan, lane),
                   rounds = call.draws.rounds_from(lane, slot);
    sbk_rng rng = rounds != 0 ? walk.load(walk.view.generator, slot)
                              : sbk_blank_rng(walk.view.generator, SBK_NO_SLOT);
    Place next = {0, 0};
    double left = 1;
    SBK_NO_UNROLL
    for (uint32_t refusals = 0; __any_sync(~0U, next.round < rounds);) {
        const Place own = next.after(team.rank, categories);
        const bool is_wanted = own.round < rounds, ends_draw = own.category + 1 == categories;
        uint32_t words[beta_f64_sampler::words];
        skip_any(rng, team.rank * beta_f64_sampler::words);
        next_input<beta_f64_sampler>(rng, nullptr, words);
        sbk_ratio_plan plan = own.category < most_plans ? plans[own.category]
                                                        : plan_category(call.table, own.category);
        plan.is_share = false;
        const sbk_sample sample = sbk_try_beta(&plan, words, true);
        const double odds = sbk_f64_of_sample(sample.rejected ? sbk_no_sample() : sample);
        const bool gives_up = team.rank == 0 && refusals + 1 == SBK_MAX_ATTEMPTS;
        const uint32_t kept = team.leading(is_wanted && (!sample.rejected || gives_up));

        double own_left = left;
        SBK_NO_UNROLL
        for (uint32_t member = 0; member + 1 < team.size; member++) {
            const double passed =
                team.value_of(member, ends_draw ? 1 : sbk_div_f64(own_left, sbk_add_f64(1, odds)));
            if (team.rank > member) own_left = passed;
        }
        if (team.rank < kept) {
            const sbk_row row = sbk_row_of(&call.draws.rounds, lane, own.round);
            left = sbk_put_share(row, own.category, own_left, odds);
            if (ends_draw)
                sbk_put_real(row, categories, sbk_held_positive(left, row.is_wide)), left = 1;
        }

        next = next.after(kept, categories);
        refusals = kept == 0 ? refusals + 1 : kept < team.size;
        if (team.rank + 1 == kept && next.round == rounds) walk.store(rng);
        if (team.size == 1) continue;
        left = team.value_of(max(kept, 1U) - 1, left);
        team.take_state_of(min(kept, team.size - 1), rng);
    }
    step.finish(walk);
}

} // namespace

int write_shares(const Rngs &rngs, const sbk_array_job &job, bool is_fill, void *queue) {
    Call call = {Draws(rngs, job, is_fill), job.sampler.parameters.dirichlet, 0};
    const uint64_t lanes = call.draws.walk.lanes, categories = call.table.first - 1;
    /* A member of a recurrence's team steps past the words of those before it. */
    const uint64_t most =
        std::min({uint64_t{rngs.device.processors} * 4 * threads / lanes,
                  call.draws.most_rounds() * categories,
                  uint64_t{sbk_is_counter(rngs.view.generator) ? warp_threads : 8}});
    while (2U << call.team_log2 <= most) call.team_log2++;
    Shape shape(lanes << call.team_log2,
                std::min<uint64_t>(categories, most_plans) * sizeof(sbk_ratio_plan));
    shape.block = threads;
    return launch(hand_out_shares, shape, queue, call);
}

} // namespace seedbank
