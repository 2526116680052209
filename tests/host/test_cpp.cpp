#include <algorithm>
#include <array>
#include <random>
#include <seedbank.hpp>

#include "tests/support/support.h"

static_assert(!std::is_copy_constructible_v<sbk::bank> &&
              std::is_nothrow_move_constructible_v<sbk::bank>);
static_assert(std::is_trivially_copyable_v<sbk::rng>);

// The plugin's handle dies here, so the bank must keep the library open.
static sbk::bank make_bank(const std::string &generator) {
    sbk::plugin plugin(PLUGIN_PATH);
    sbk::bank bank(plugin, plugin.read_settings("", {"seed=3", "streams=2", generator}));
    bank.init();
    return bank;
}

static void an_rng_gives_the_words_of_its_slot_to_the_standard_library(void **) {
    for (const char *generator :
         {"generator=philox", "generator=xorwow", "generator=mrg32k3a", "generator=xoshiro128"}) {
        sbk::bank bank = make_bank(generator);
        std::array<uint32_t, 14> words{};
        bank.clone().draw(sbk::bits(), words.data(), 7);

        sbk::rng rng(bank.view(), 1);
        assert_int_equal(rng(), words[1]);
        rng.discard(4);
        assert_int_equal(std::uniform_int_distribution<uint32_t>()(rng), words[11]);
        rng.store(bank.view());
        assert_int_equal(sbk::rng(bank.view(), 1)(), words[13]);
    }
}

static void a_checkpoint_in_memory_rewinds_the_bank(void **) {
    sbk::bank bank = make_bank("generator=xorwow");
    std::vector<unsigned char> saved = bank.checkpoint(17);
    std::vector<double> first(5);
    std::vector<double> again(5);
    bank.fill(sbk::normal(), first);
    (bank.skip)(9); // cmocka has a macro of that name
    assert_int_equal(bank.restore(sbk_from_memory(saved.data(), saved.size())), 17);
    bank.fill(sbk::normal(), again);
    assert_true(first == again && first[0] != 0);
}

static void a_table_gives_only_values_that_have_weight(void **) {
    sbk::bank bank = make_bank("generator=philox");
    sbk::table table(bank, {0, 0, 1});
    std::vector<uint32_t> values(50);
    bank.fill(table.distribution(), values);
    assert_int_equal(std::count(values.begin(), values.end(), 2), 50);
    assert_non_null(sbk::table::poisson(bank, 3).view().entries);
}

static void each_draw_takes_its_own_parameter(void **) {
    sbk::bank bank = make_bank("generator=philox");
    const int lows[] = {-9, 0, 4, 0, 70}, highs[] = {-8, 5, 71};
    int64_t values[3];
    bank.fill(sbk::each<1>(sbk::each<0>(sbk::integers(0, 0), lows, 2), highs), values);
    assert_true(values[0] == -9 && values[1] == 4 && values[2] == 70 && bank.bad_draws() == 0);
}

static void a_shuffle_moves_whole_items(void **) {
    sbk::bank bank = make_bank("generator=philox"), twin = bank.clone();
    struct {
        int place;
        double twice;
    } items[20];
    for (int i = 0; i < 20; i++) items[i] = {i, 2.0 * i};
    int order[20];
    bank.shuffle(items, 20);
    twin.fill(sbk::permutation(20), order);
    for (int i = 0; i < 20; i++)
        assert_true(items[i].place == order[i] && items[i].twice == 2 * order[i]);
}

static void sobol_points_start_where_asked(void **) {
    sbk::plugin plugin(PLUGIN_PATH);
    sbk::bank bank(plugin, plugin.read_settings("", {"generator=sobol32"}));
    bank.init();
    uint32_t points[2];
    bank.points(sbk::bits(), points, 1, 2);
    assert_true(points[0] == 0x80000000 && points[1] == 0xC0000000);
}

static void a_refusal_throws_its_status_and_message(void **) {
    try {
        make_bank("generator=xorwoh");
        fail();
    } catch (const sbk::error &error) {
        assert_int_equal(error.status(), SBK_ERROR_SETTINGS);
        assert_true(std::string(error.what()).find("did you mean \"xorwow\"") != std::string::npos);
    }
}

static void an_older_plugin_is_refused(void **) {
    try {
        sbk::plugin older(FAKES "/libfake_release_1_0.so");
        fail();
    } catch (const sbk::error &error) {
        assert_int_equal(error.status(), SBK_ERROR_VERSION);
    }
}

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(an_rng_gives_the_words_of_its_slot_to_the_standard_library),
        cmocka_unit_test(a_checkpoint_in_memory_rewinds_the_bank),
        cmocka_unit_test(a_table_gives_only_values_that_have_weight),
        cmocka_unit_test(each_draw_takes_its_own_parameter),
        cmocka_unit_test(a_shuffle_moves_whole_items),
        cmocka_unit_test(sobol_points_start_where_asked),
        cmocka_unit_test(a_refusal_throws_its_status_and_message),
        cmocka_unit_test(an_older_plugin_is_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
