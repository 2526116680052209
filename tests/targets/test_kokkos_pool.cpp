// The pool gives each index its bank's stream, through Kokkos's own interface.
#include "kokkos_test.hpp"

// The host, passed off as a space that no bank lies in, such as HIP's.
using far_device = Kokkos::Device<Kokkos::DefaultHostExecutionSpace, Kokkos::HostSpace>;

template <>
struct sbk::detail::back_end_of<far_device> : std::integral_constant<uint32_t, 0> {};

namespace {

constexpr uint64_t states = 101;
using default_space = Kokkos::DefaultExecutionSpace;
using generator = sbk::kokkos_pool<>::generator_type;

// Where the default space's own banks lie.
constexpr uint32_t near = sbk::detail::back_end_of<default_space>::value == SBK_DEVICE_CUDA
                              ? SBK_DEVICE_CUDA
                              : SBK_DEVICE_CPU;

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

// Takes a word from each state, and does not wait.
template <class Pool>
void step(const Pool &pool, sbk::bank &twin) {
    Kokkos::parallel_for(
        Kokkos::RangePolicy<typename Pool::execution_space>(0, states), KOKKOS_LAMBDA(uint64_t i) {
            auto state = pool.get_state(i);
            state.urand();
            pool.free_state(state);
        });
    twin.skip(1);
}

// Whether two banks on any devices hold the same streams at the same places.
void assert_saves_as(sbk::bank &&bank, sbk::bank &twin) {
    std::vector<unsigned char> saved = bank.checkpoint(1);
    sbk::bank resumed(twin.api(), twin.settings());
    resumed.restore(sbk_from_memory(saved.data(), saved.size()));
    assert_true(resumed.checkpoint(1) == twin.checkpoint(1));
}

void assert_saves_as(sbk::bank &bank, sbk::bank &twin) { assert_saves_as(std::move(bank), twin); }

void calls_are_the_banks_draws(void **) {
    FOR_EACH_RNG_GENERATOR(kind) {
        sbk::bank bank = bank_of(kind, states, near), twin = bank_of(kind, states);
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
        assert_saves_as(bank, twin);
    }
}

template <class Device, uint32_t BankDevice>
struct on {
    using pool_type = sbk::kokkos_pool<Device>;
    sbk::bank bank = bank_of(SBK_XORWOW, states, BankDevice), twin = bank_of(SBK_XORWOW, states);
};

template <class On>
void every_save_holds_what_the_pool_drew(void **) {
    On t;
    {
        typename On::pool_type pool(t.bank);
        for (int save = 0; save < 2; save++) {
            step(pool, t.twin);
            assert_saves_as(t.bank, t.twin);
        }
        step(pool, t.twin);
        assert_saves_as(pool.bank(), t.twin);
        step(pool, t.twin);
    }
    assert_saves_as(t.bank, t.twin);
}

template <class On>
void the_pool_goes_on_from_the_banks_calls(void **) {
    On t;
    typename On::pool_type pool(t.bank);
    std::vector<unsigned char> start = t.bank.checkpoint(0);
    step(pool, t.twin);
    for (sbk::bank *bank : {&t.bank, &t.twin}) bank->skip(7);
    step(pool, t.twin);
    assert_saves_as(t.bank, t.twin);

    step(pool, t.twin);
    for (sbk::bank *bank : {&t.bank, &t.twin})
        bank->restore(sbk_from_memory(start.data(), start.size()));
    step(pool, t.twin);
    assert_saves_as(t.bank, t.twin);

    sbk_settings reseeded = t.twin.settings();
    reseeded.seed++;
    for (sbk::bank *bank : {&t.bank, &t.twin}) bank->init(&reseeded);
    step(pool, t.twin);
    assert_saves_as(t.bank, t.twin);
}

template <class On>
void copies_by_hand_still_serve_around_the_c_api(void **) {
    On t;
    sbk_bank *handle = t.bank.get();
    typename On::pool_type pool(t.bank);
    step(pool, t.twin);
    pool.copy_to(t.bank);
    for (sbk_bank *bank : {handle, t.twin.get()}) sbk::call(api->skip, bank, uint64_t{5}, nullptr);
    pool.copy_from(t.bank);
    step(pool, t.twin);
    sbk::bank other = bank_of(SBK_XORWOW, states);
    pool.copy_to(other);
    assert_saves_as(other, t.twin);
}

template <class On>
void pools_share_a_bank_and_keep_it_alive(void **) {
    On t;
    typename On::pool_type first(t.bank);
    step(first, t.twin);
    typename On::pool_type second(t.bank), copy;
    copy = second;
    t.bank = bank_of(SBK_PHILOX, states);
    step(second, t.twin);
    step(first, t.twin);
    assert_saves_as(copy.bank(), t.twin);

    second.copy_from(t.bank);
    t.twin = bank_of(SBK_PHILOX, states);
    step(copy, t.twin);
    assert_saves_as(t.bank, t.twin);
}

void a_change_that_a_copy_missed_is_an_error(void **) {
    on<far_device, SBK_DEVICE_CPU> t;
    sbk::kokkos_pool<far_device> pool(t.bank);
    sbk::call(api->skip, t.bank.get(), uint64_t{5}, nullptr);
    step(pool, t.twin);
    assert_throws("call pool.copy_from(bank)", [&] { t.bank.checkpoint(1); });
}

void seeds_and_settings_make_a_bank_in_the_pools_space(void **) {
    using pool_type = sbk::kokkos_pool<default_space, SBK_XOSHIRO128>;
    sbk_settings settings = test_settings(SBK_XOSHIRO128, SBK_MODE_PORTABLE, 9, states);
    settings.device = SBK_DEVICE_AUTO;
    const default_space space;
    for (const pool_type &pool : {pool_type(9, states), pool_type(space, 9, states), pool_type(9),
                                  pool_type(space, 9), pool_type(settings)}) {
        sbk::bank twin = bank_of(SBK_XOSHIRO128, states);
        ASSERT_DRAWS(uniform(), 0.0, g.drand());
        assert_int_equal(pool.bank().info().device, near);
    }
    assert_int_equal(pool_type(9).size(), 65536);
    assert_int_equal(pool_type(settings).size(), states);
}

void a_keyed_pool_gives_the_keyed_arrays(void **) {
    const sbk_key key = {2026};
    const sbk::kokkos_keyed_pool<> pool(key, 7, 1000);
    Kokkos::View<double *> ours("ours", states);
    Kokkos::parallel_for(
        states, KOKKOS_LAMBDA(uint64_t i) { ours(i) = pool.get_state(i).normal(); });
    auto drawn = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace(), ours);

    double expected[states];
    const sbk_stream_ids ids = sbk_strided_ids(states, 1000, 1);
    const sbk_distribution normal = sbk_dist(SBK_DIST_NORMAL, SBK_F64, 0, 1);
    sbk::call(api->draw_keyed, bank_of(SBK_PHILOX, 1).get(), &key, &ids, uint64_t{7}, &normal,
              expected, uint64_t{1}, nullptr);
    assert_memory_equal(drawn.data(), expected, sizeof expected);
}

void wrong_uses_are_refused(void **) {
    sbk::bank bank = bank_of(SBK_XORWOW, states);
    assert_throws("xorwow", [&] { sbk::kokkos_pool<default_space, SBK_PHILOX> pool(bank); });
    sbk::kokkos_pool<> first(bank);
    assert_throws("another memory space", [&] { sbk::kokkos_pool<far_device> pool(bank); });
    assert_throws("empty", [] { sbk::kokkos_pool<>().bank(); });
    assert_throws("2^40", [] { sbk::kokkos_keyed_pool<> pool({1}, SBK_KEYED_STEPS); });
#ifdef KOKKOS_ENABLE_CUDA
    assert_throws("make the bank on the CPU", [] {
        sbk::kokkos_pool<Kokkos::DefaultHostExecutionSpace> pool(bank_of(SBK_XORWOW, 1, near));
    });
#endif
}

using in_place = on<default_space, near>;
using from_the_cpu = on<default_space, SBK_DEVICE_CPU>;
using on_a_copy = on<far_device, SBK_DEVICE_CPU>;

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a template.
#define IN_EACH_PLACE(test)                                                                        \
    cmocka_unit_test(test<in_place>), cmocka_unit_test(test<from_the_cpu>),                        \
        cmocka_unit_test(test<on_a_copy>)
// NOLINTEND(bugprone-macro-parentheses)

} // namespace

int main(int argc, char **argv) {
    const CMUnitTest tests[] = {
        cmocka_unit_test(calls_are_the_banks_draws),
        IN_EACH_PLACE(every_save_holds_what_the_pool_drew),
        IN_EACH_PLACE(the_pool_goes_on_from_the_banks_calls),
        IN_EACH_PLACE(copies_by_hand_still_serve_around_the_c_api),
        IN_EACH_PLACE(pools_share_a_bank_and_keep_it_alive),
        cmocka_unit_test(a_change_that_a_copy_missed_is_an_error),
        cmocka_unit_test(seeds_and_settings_make_a_bank_in_the_pools_space),
        cmocka_unit_test(a_keyed_pool_gives_the_keyed_arrays),
        cmocka_unit_test(wrong_uses_are_refused),
    };
    return run_in_kokkos(argc, argv, tests);
}
