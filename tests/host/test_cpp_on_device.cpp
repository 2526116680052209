// The C++ calls whose arguments lie on the device: keyed arrays, and categorical tables.
#include <algorithm>
#include <seedbank.hpp>

#include "tests/support/support.h"

using words = std::vector<uint32_t>;
using pair_list = std::vector<std::array<uint64_t, 2>>;

// A copy of a vector on the back end under test, with a container's data and size.
template <class Item>
class on_device {
  public:
    explicit on_device(const std::vector<Item> &items)
        : size_(items.size()),
          data_(static_cast<Item *>(device_clone(test_device, items.data(), bytes())),
                [](void *memory) { device_free(test_device, memory); }) {}
    Item *data() const { return data_.get(); }
    size_t size() const { return size_; }

    std::vector<Item> read() const {
        std::vector<Item> items(size_);
        device_copy(test_device, items.data(), data(), bytes());
        return items;
    }

  private:
    size_t bytes() const { return size_ * sizeof(Item); }
    size_t size_;
    std::unique_ptr<Item, void (*)(void *)> data_;
};

static sbk::keyed_rngs make_rngs(const std::string &setting = "generator=philox") {
    sbk::plugin plugin(PLUGIN_PATH);
    return {plugin, plugin.read_settings("", {"seed=3", setting}), "noise", test_device};
}

template <class Ids, class Step>
static words bits_of(const sbk::keyed_rngs &noise, const Ids &ids, Step step, size_t count) {
    on_device<uint32_t> out{words(count)};
    noise.draw(sbk::bits(), ids, step, out);
    return out.read();
}

template <class Call>
static void assert_throws(const char *reason, Call call) {
    try {
        call();
    } catch (const sbk::error &error) {
        assert_int_equal(error.status(), SBK_ERROR_ARGUMENT);
        assert_non_null(strstr(error.what(), reason));
        return;
    }
    fail_msg("nothing was thrown for \"%s\"", reason);
}

static void values_follow_their_ids_whatever_generator_the_settings_name(void **) {
    sbk::plugin plugin(PLUGIN_PATH);
    const sbk_key key = plugin.derive_key(plugin.read_settings("", {"seed=3"}), "noise");
    const std::vector<uint64_t> ids = {7, 1ULL << 40, 7};
    for (const char *setting : {"generator=xorwow", "generator=mtgp32", "streams=1e12"}) {
        const sbk::keyed_rngs noise = make_rngs(setting);
        assert_true(noise.key().bits == key.bits && noise.device() == test_device);
        const words drawn = bits_of(noise, on_device<uint64_t>(ids), 5, 6);
        for (size_t i = 0; i < 3; i++) {
            sbk_rng rng = sbk_keyed(key, ids[i], 5);
            assert_int_equal(drawn[i], sbk_bits_u32(&rng));
            assert_int_equal(drawn[3 + i], sbk_bits_u32(&rng));
            assert_int_equal(drawn[i], noise.rng(ids[i], 5)());
        }
        assert_int_equal(bits_of(noise, sbk_strided_ids(4, 1, 2), 5, 4)[3], drawn[0]);
    }
}

static void a_tile_has_the_grids_values_and_its_halo_wraps(void **) {
    const sbk::keyed_rngs noise = make_rngs();
    const size_t rows = 4;
    const sbk_tile box = sbk::tile({rows, 5}, std::array<int, 2>{-1, 3}, {3, 4U});
    const words drawn = bits_of(noise, box, 0, 12);
    const uint64_t ids[] = {18, 19, 15, 16, 3, 4, 0, 1, 8, 9, 5, 6};
    for (size_t i = 0; i < 12; i++) assert_int_equal(drawn[i], noise.rng(ids[i], 0)());
}

static void a_pair_is_the_same_from_either_end(void **) {
    const sbk::keyed_rngs noise = make_rngs();
    const on_device<std::array<uint64_t, 2>> pairs(pair_list{{2, 9}, {9, 2}, {2, 8}});
    const words drawn = bits_of(noise, pairs, 1U, 3);
    sbk_rng rng = sbk_keyed_pair(noise.key(), 2, 9, 1);
    const uint32_t word = sbk_bits_u32(&rng);
    assert_true(drawn[0] == word && drawn[1] == word && drawn[2] != word);
    assert_int_equal(noise.pair(9, 2, 1)(), word);
}

static void the_step_may_lie_on_the_device(void **) {
    sbk::keyed_rngs noise = make_rngs();
    const sbk_tile box = sbk::tile({9}, {0}, {9});
    const on_device<uint64_t> steps({11, SBK_KEYED_ARRAY_STEPS});
    assert_true(bits_of(noise, box, steps.data(), 9) == bits_of(noise, box, 11, 9));
    assert_int_equal(noise.bad_draws(), 0);
    if (test_device == SBK_DEVICE_CPU) {
        assert_throws("2^38", [&] { bits_of(noise, box, steps.data() + 1, 9); });
    } else {
        assert_true(bits_of(noise, box, steps.data() + 1, 9) == words(9, UINT32_MAX));
        assert_int_equal(noise.bad_draws(), 9);
    }
}

static void bad_steps_tiles_and_arrays_throw(void **) {
    const sbk::keyed_rngs noise = make_rngs();
    const sbk_tile box = sbk::tile({9}, {0}, {3});
    assert_throws("step is -1", [&] { bits_of(noise, box, -1, 3); });
    assert_throws("2^38", [&] { bits_of(noise, box, SBK_KEYED_ARRAY_STEPS, 3); });
    assert_throws("2^40", [&] { noise.rng(0, -1); });
    assert_throws("2^40", [&] { noise.pair(0, 1, SBK_KEYED_STEPS); });
    assert_throws("each of 3 ids", [&] { bits_of(noise, box, 0, 4); });
    assert_throws("each of 3 ids", [&] { noise.draw(sbk::bits(), box, 0, words()); });
    float flat[2];
    assert_throws("each of 3 ids", [&] { noise.draw(sbk::normal(), box, 0, flat); });
    assert_throws("one length", [] { sbk::tile({4, 4}, {0}, {2, 2}); });
    assert_throws("one length", [] { sbk::tile(words(7, 1), words(7), words(7, 1)); });
    assert_throws("negative", [] { sbk::tile({-4}, {0}, {2}); });
    const sbk_tile vast = sbk::tile({1ULL << 33, 1ULL << 32}, {0, 0}, {1, 1});
    assert_throws("2^64", [&] { bits_of(noise, vast, 0, 1); });
    noise.draw(sbk::bits(), std::vector<uint64_t>(), 0, words()); // a rank with no particles
}

static void a_categorical_table_follows_its_latest_weights(void **) {
    sbk::plugin plugin(PLUGIN_PATH);
    sbk::bank bank(plugin, plugin.read_settings("", {"seed=3", "streams=8"}),
                   sbk_default_bank_options(test_device));
    bank.init();
    const on_device<float> first({0, 2, 0});
    const on_device<double> second({1, 0, 3});
    const on_device<uint32_t> out{words(400)};
    const auto times_drawn = [&](const sbk::table &table, uint32_t index) {
        bank.fill(table.distribution(), out);
        const words drawn = out.read();
        return std::count(drawn.begin(), drawn.end(), index);
    };
    sbk::table table = sbk::table::categorical(bank, first.data(), 3);
    assert_int_equal(times_drawn(table, 1), 400);
    table.update(bank, second.data(), 3);
    assert_int_equal(times_drawn(table, 1), 0);
    assert_in_range(times_drawn(table, 2), 300 - 35, 300 + 35); // four deviations
    assert_throws("weights", [&] { table.update(bank, second.data(), 2); });
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const CMUnitTest tests[] = {
        cmocka_unit_test(values_follow_their_ids_whatever_generator_the_settings_name),
        cmocka_unit_test(a_tile_has_the_grids_values_and_its_halo_wraps),
        cmocka_unit_test(a_pair_is_the_same_from_either_end),
        cmocka_unit_test(the_step_may_lie_on_the_device),
        cmocka_unit_test(bad_steps_tiles_and_arrays_throw),
        cmocka_unit_test(a_categorical_table_follows_its_latest_weights),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
