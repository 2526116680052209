// The pool gives each index its bank's stream, through Kokkos's own interface.
#include <Kokkos_Random.hpp>
#include <seedbank_kokkos.hpp>

#include "tests/support/support.h"

namespace {

constexpr uint64_t states = 101;
using generator = sbk::kokkos_pool<>::generator_type;

sbk::bank bank_of(uint32_t kind) {
    sbk::bank bank(sbk::plugin(), test_settings(kind, SBK_MODE_PORTABLE, 9, states));
    bank.init();
    return bank;
}

// Visits the indices backwards, as no thread of Kokkos would.
template <class Pool, class Value, class Draw>
void assert_draws(const Pool &pool, sbk::bank &twin, const sbk_distribution &d, Value shift,
                  Draw draw) {
    Kokkos::View<Value *> ours("ours", states);
    Kokkos::parallel_for(
        states, KOKKOS_LAMBDA(uint64_t turn) {
            uint64_t i = states - 1 - turn;
            auto state = pool.get_state(i);
            ours(i) = Value(draw(state));
            pool.free_state(state);
        });
    auto drawn = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace(), ours);
    Value expected[states];
    twin.draw(d, expected, 1);
    for (uint64_t i = 0; i < states; i++) assert_true(drawn(i) == Value(expected[i] + shift));
}

#define ASSERT_DRAWS(distribution, shift, call)                                                    \
    assert_draws(                                                                                  \
        pool, twin, sbk::distribution, shift, KOKKOS_LAMBDA(generator &g) { return call; })

void calls_are_the_banks_draws_and_the_bank_saves_them(void **) {
    FOR_EACH_RNG_GENERATOR(kind) {
        sbk::bank bank = bank_of(kind), twin = bank_of(kind);
        sbk::kokkos_pool<> pool(bank);
        ASSERT_DRAWS(bits(), 0U, g.urand());
        ASSERT_DRAWS(bits(), uint64_t{0}, g.urand64());
        ASSERT_DRAWS(below(5), 3U, g.urand(3, 8));
        ASSERT_DRAWS(below(UINT32_MAX), uint32_t(INT32_MIN), g.rand(INT32_MIN, INT32_MAX));
        ASSERT_DRAWS(below(9), uint64_t(-4), g.rand64(-4, 5));
        ASSERT_DRAWS(below(1ULL << 31), 0U, g.rand());
        ASSERT_DRAWS(below(1ULL << 63), uint64_t{0}, g.rand64());
        ASSERT_DRAWS(uniform(), 0.0F, g.frand());
        ASSERT_DRAWS(uniform(-2, 0), 0.0F, g.frand(-2));
        ASSERT_DRAWS(uniform(1, 3), 0.0, (Kokkos::rand<generator, double>::draw(g, 1, 3)));
        ASSERT_DRAWS(normal(1, 2), 0.0, g.normal(1, 2));
        ASSERT_DRAWS(gamma(0.5), 0.0, sbk_gamma_f64(g.get(), 0.5, 1));
        pool.copy_to(bank);
        assert_true(bank.checkpoint(1) == twin.checkpoint(1));
    }
}

void seed_and_count_make_a_default_banks_streams(void **) {
    sbk::bank twin = bank_of(SBK_XOSHIRO128);
    sbk::kokkos_pool<Kokkos::DefaultExecutionSpace, SBK_XOSHIRO128> pool(9, states);
    ASSERT_DRAWS(uniform(), 0.0, g.drand());
}

void another_generator_is_refused(void **) {
    sbk::bank bank = bank_of(SBK_XORWOW);
    sbk_status status = SBK_OK;
    try {
        sbk::kokkos_pool<Kokkos::DefaultExecutionSpace, SBK_PHILOX> pool(bank);
    } catch (const sbk::error &refusal) {
        status = refusal.status();
    }
    assert_int_equal(status, SBK_ERROR_UNSUPPORTED);
}

} // namespace

int main(int argc, char **argv) {
    start_tests(argc, argv);
    setenv("SEEDBANK_PLUGIN", PLUGIN_PATH, 1);
    Kokkos::ScopeGuard kokkos;
    const CMUnitTest tests[] = {
        cmocka_unit_test(calls_are_the_banks_draws_and_the_bank_saves_them),
        cmocka_unit_test(seed_and_count_make_a_default_banks_streams),
        cmocka_unit_test(another_generator_is_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
