// Which saved states an array of cuRAND's gets. That is settled on the host, so here the header is
// made to ask for the CPU.
#include <seedbank.hpp>

#define SBK_DEVICE_CUDA SBK_DEVICE_CPU
#include <seedbank_curand.hpp>

#include "tests/support/support.h"

#include <cstdlib>

struct alignas(8) curandStateXORWOW {
    uint32_t words[12];
};

namespace {

constexpr uint64_t each = 5, seed = 3;

void an_array_with_no_first_restores_only_a_whole_job(void ** /*state*/) {
    curandStateXORWOW job[2 * each] = {}, resumed[2 * each] = {};
    sbk::init_curand_states(job, 2 * each, seed);
    const auto first = sbk::curand_states_bank(job, each, seed).checkpoint(1);
    const auto second = sbk::curand_states_bank(job + each, each, seed, each).checkpoint(1);
    const sbk_source saved[] = {sbk_from_memory(first.data(), first.size()),
                                sbk_from_memory(second.data(), second.size())};
    const sbk_restore_options both = sbk_restore_from(saved, 2);

    std::string refusal;
    try {
        sbk::curand_states_bank(resumed, each, seed).restore(both);
    } catch (const sbk::error &error) {
        refusal = error.what();
    }
    assert_true(refusal.find("give its first subsequence") != std::string::npos);

    for (const uint64_t start : {uint64_t{0}, each}) {
        sbk::curand_states_bank(resumed, each, seed, start).restore(both);
        assert_memory_equal(resumed, job + start, each * sizeof *job);
    }
    sbk::curand_states_bank(resumed, 2 * each, seed).restore(both);
    assert_memory_equal(resumed, job, sizeof job);
}

} // namespace

int main() {
    setenv("SEEDBANK_PLUGIN", PLUGIN_PATH, 0);
    const CMUnitTest tests[] = {cmocka_unit_test(an_array_with_no_first_restores_only_a_whole_job)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
