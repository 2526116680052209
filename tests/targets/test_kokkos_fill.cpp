// Kokkos::fill_random draws row i of a view from state i, whatever the view's layout.
#include "kokkos_test.hpp"

#include <Kokkos_DynRankView.hpp>

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): it cannot follow counts of references.
namespace {

constexpr uint64_t rows = 37;

template <class View>
auto on_host(const View &view) {
    auto copy = Kokkos::create_mirror_view(view);
    Kokkos::deep_copy(copy, view);
    return copy;
}

// Value j of state i is at j * states + i.
template <class Value>
std::vector<Value> draws_of(const sbk_distribution &d, uint64_t states, uint64_t count) {
    std::vector<Value> values(states * count);
    bank_of(SBK_PHILOX, states).draw(d, values.data(), count);
    return values;
}

template <class View>
void assert_rows_follow_their_states(const View &view) {
    Kokkos::fill_random(view, sbk::kokkos_pool<>(9, rows + 5), -1, 3);
    auto ours = on_host(view);
    auto expected = draws_of<double>(sbk::uniform(-1, 3), rows, 6);
    for (uint64_t i = 0; i < rows; i++) {
        for (uint64_t j = 0; j < 6; j++)
            assert_true(ours(i, j / 3, j % 3) == expected[j * rows + i]);
    }
}

void rows_follow_their_states_in_any_layout(void **) {
    assert_rows_follow_their_states(Kokkos::View<double ***, Kokkos::LayoutLeft>("", rows, 2, 3));
    assert_rows_follow_their_states(Kokkos::View<double ***, Kokkos::LayoutRight>("", rows, 2, 3));
    assert_rows_follow_their_states(Kokkos::DynRankView<double>("", rows, 2, 3));
}

void a_subview_leaves_the_rest_alone(void **) {
    Kokkos::View<float **, Kokkos::LayoutRight> whole("whole", rows, 3);
    Kokkos::fill_random(Kokkos::subview(whole, Kokkos::ALL, 1), sbk::kokkos_pool<>(9), 2);
    auto ours = on_host(whole);
    auto expected = draws_of<float>(sbk::uniform(0, 2), rows, 1);
    for (uint64_t i = 0; i < rows; i++)
        assert_true(ours(i, 0) == 0 && ours(i, 1) == expected[i] && ours(i, 2) == 0);
}

void few_states_take_runs_of_rows_and_go_on(void **) {
    const uint64_t states = 10, run = 4;
    const sbk::kokkos_pool<> pool(9, states);
    Kokkos::View<uint32_t *> first("first", rows), second("second", rows);
    Kokkos::fill_random(Kokkos::DefaultExecutionSpace(), first, pool, 1000);
    Kokkos::fill_random(Kokkos::DefaultExecutionSpace(), second, pool, 5, 1005);
    auto ours = on_host(first), later = on_host(second);
    auto expected = draws_of<uint32_t>(sbk::below(1000), states, 2 * run);
    for (uint64_t i = 0; i < rows; i++) {
        uint64_t state = i / run, before = std::min(run, rows - state * run);
        assert_int_equal(ours(i), expected[i % run * states + state]);
        assert_int_equal(later(i), 5 + expected[(before + i % run) * states + state]);
    }
}

void scalars_complex_numbers_and_empty_views_are_filled(void **) {
    Kokkos::View<Kokkos::complex<double>> one("one");
    const sbk::kokkos_pool<> pool(9, 1);
    Kokkos::fill_random(Kokkos::View<double *>("none", 0), pool, 1);
    Kokkos::fill_random(one, pool, Kokkos::complex<double>(1, 1));
    auto expected = draws_of<double>(sbk::uniform(), 1, 2);
    assert_true(on_host(one)() == Kokkos::complex<double>(expected[0], expected[1]));
}

void a_keyed_pools_rows_follow_their_ids(void **) {
    const sbk_key key = {2026};
    Kokkos::View<double *[3]> part("part", rows - 10);
    Kokkos::fill_random(part, sbk::kokkos_keyed_pool<>(key, 7, 10), 1);
    auto ours = on_host(part);

    double expected[3][rows];
    const sbk_stream_ids ids = sbk_strided_ids(rows, 0, 1);
    const sbk_distribution uniform = sbk_dist(SBK_DIST_UNIFORM, SBK_F64, 0, 1);
    sbk::call(api->draw_keyed, bank_of(SBK_PHILOX, 1).get(), &key, &ids, uint64_t{7}, &uniform,
              expected, uint64_t{3}, nullptr);
    for (uint64_t i = 10; i < rows; i++) {
        for (uint64_t j = 0; j < 3; j++) assert_true(ours(i - 10, j) == expected[j][i]);
    }
}

void a_row_that_could_run_into_the_next_step_is_refused(void **) {
    Kokkos::View<float **> wide("wide", 1, (1 << 23) + 1);
    assert_throws("2^23", [&] { Kokkos::fill_random(wide, sbk::kokkos_keyed_pool<>({1}, 0), 1); });
}

} // namespace
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

int main(int argc, char **argv) {
    const CMUnitTest tests[] = {
        cmocka_unit_test(rows_follow_their_states_in_any_layout),
        cmocka_unit_test(a_subview_leaves_the_rest_alone),
        cmocka_unit_test(few_states_take_runs_of_rows_and_go_on),
        cmocka_unit_test(scalars_complex_numbers_and_empty_views_are_filled),
        cmocka_unit_test(a_keyed_pools_rows_follow_their_ids),
        cmocka_unit_test(a_row_that_could_run_into_the_next_step_is_refused),
    };
    return run_in_kokkos(argc, argv, tests);
}
