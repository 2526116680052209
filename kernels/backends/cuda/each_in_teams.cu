/* Arrays of parameters for the distributions that take a fixed number of words, and Bernoulli
 * trials.
 *
 * Where the slots would leave the device idle, a team of threads in one block shares each lane. A
 * member skips to where its rounds should begin. But a bad draw takes no words, and a trial may
 * take two, so it goes again if the member before it ends elsewhere. */
#include "kernels/backends/cuda/each_lane.cuh"

namespace seedbank {
namespace {

constexpr uint32_t least_block = 128, most_block = 512;

struct Teams {
    uint32_t members, width_log2; /* a block has 2^width_log2 neighbouring lanes */
    uint64_t member_rounds;
    /* Values replace their parameters, so nothing is written until every start is sure. */
    bool is_in_place;
};

struct Start {
    decltype(sbk_rng::state) state;
    bool is_new;
};

__device__ __forceinline__ bool is_at(const sbk_rng &rng, const Start &start) {
    if (sbk_is_counter(rng.generator))
        return sbk_philox_position(&rng.state.philox) == sbk_philox_position(&start.state.philox);
    bool is_same = true;
    SBK_UNROLL
    for (int i = 0; i < SBK_RECURRENCE_WORDS; i++)
        is_same &= rng.state.recurrence.word[i] == start.state.recurrence.word[i];
    return is_same;
}

template <typename Lane>
__global__ void __launch_bounds__(most_block, Lane::is_light ? 2 : 1)
    write_in_teams(EachCall call, Teams teams) {
    extern __shared__ Start starts[];
    const Walk &walk = call.walk;
    const FillStep step(walk, 1, 1);
    const uint32_t width = 1U << teams.width_log2, member = threadIdx.x >> teams.width_log2;
    const uint64_t index = uint64_t{blockIdx.x} * width + (threadIdx.x & (width - 1));
    const uint64_t slot = walk.slot_of(step.plan, index), rounds = call.rounds_of(index);
    const uint64_t begin = min(member * teams.member_rounds, rounds);
    const bool draws = index < walk.lanes && !walk.is_vacant(slot);
    const bool is_last = member + 1 == teams.members;

    Lane lane = {call, index, sbk_blank_rng(walk.view.generator, SBK_NO_SLOT), !teams.is_in_place};
    if (draws) {
        lane.rng = walk.load(walk.view.generator, slot);
        skip_any(lane.rng, begin * Lane::words);
    }
    SBK_NO_UNROLL
    for (bool goes = draws;;) {
        if (teams.members > 1) {
            if (goes) starts[threadIdx.x].state = lane.rng.state;
            starts[threadIdx.x].is_new = false;
        }
        if (goes) lane.write(begin, min(begin + teams.member_rounds, rounds));
        if (teams.members == 1) break;

        __syncthreads();
        const bool misleads = draws && !is_last && !is_at(lane.rng, starts[threadIdx.x + width]);
        if (misleads) starts[threadIdx.x + width] = {lane.rng.state, true};
        if (__syncthreads_or(misleads)) {
            goes = starts[threadIdx.x].is_new;
        } else if (lane.writes) {
            break;
        } else {
            goes = draws, lane.writes = true;
        }
        if (goes) lane.rng.state = starts[threadIdx.x].state;
    }
    lane.count_bad_draws();
    if (is_last) walk.store(lane.rng);
    step.finish(walk);
}

Teams plan_teams(const WholeDraws &draws, uint32_t words, uint32_t group) {
    const Walk &walk = draws.walk;
    const uint64_t rounds = divide_up(draws.rounds.draws, draws.rounds.slots);
    bool is_in_place = false;
    for (const sbk_varying &field : draws.arguments.fields)
        is_in_place |= field.array.data == walk.out;

    /* Several waves spread evenly, but are not worth narrower rows or a second pass. */
    const uint64_t room = uint64_t{walk.device.processors} * most_block,
                   waves = is_in_place ? 1 : 4;
    const uint64_t wanted =
        std::max(room / walk.lanes,
                 std::min<uint64_t>(waves * room / walk.lanes, most_block / warp_threads));
    const uint64_t words_worth_a_skip = sbk_is_counter(walk.view.generator) ? 32 : 128;
    const uint64_t most =
        std::min({wanted, rounds * words / words_worth_a_skip, uint64_t{most_block}});
    Teams teams = {1, 0, 0, false};
    while (2 * teams.members <= most) teams.members *= 2;
    const uint32_t block = std::clamp(teams.members * warp_threads, least_block, most_block);
    teams.width_log2 = __builtin_ctz(block / teams.members);
    teams.member_rounds = divide_up(rounds, teams.members * group) * group;
    teams.is_in_place = is_in_place && teams.members > 1;
    return teams;
}

template <typename Distribution, bool is_wide, typename Element>
int write(const WholeDraws &draws, void *queue) {
    using Lane = EachLane<Distribution, is_wide, Element>;
    const Teams teams = plan_teams(draws, Lane::words, Lane::group);
    Shape shape = draws.walk.lanes * teams.members;
    shape.block = teams.members << teams.width_log2;
    if (teams.members > 1) shape.shared_bytes = shape.block * sizeof(Start);
    return launch(write_in_teams<Lane>, shape, queue, Lane::plan_call(draws), teams);
}

/* Reals go fastest with arrays of their own type. Counts have a kernel for either. */
template <typename Distribution>
int write_any_width(const WholeDraws &draws, void *queue) {
    static_assert(Distribution::is_real || Distribution::narrow_words == Distribution::wide_words);
    const uint32_t type =
        Distribution::is_real ? draws.arguments.fixed.type : draws.arguments.fields[0].array.type;
    return type == SBK_F32 ? write<Distribution, !Distribution::is_real, float>(draws, queue)
                           : write<Distribution, true, double>(draws, queue);
}

} // namespace

int write_each_in_teams(const WholeDraws &draws, void *queue) {
    const sbk_arguments &arguments = draws.arguments;
    if (arguments.fixed.kind == SBK_DIST_BERNOULLI)
        return arguments.fields[0].array.data ? write_any_width<Bernoulli>(draws, queue)
                                              : write<Bernoulli, true, NoElement>(draws, queue);
    return with_distribution<false>(arguments.fixed.kind, [&](auto distribution) {
        return write_any_width<decltype(distribution)>(draws, queue);
    });
}

} // namespace seedbank
