// sbk::philox4x32 is the standard's engine, and our Philox is Random123's.
#include <Random123/philox.h>

#include <array>
#include <iomanip>
#include <random>
#include <seedbank_engines.hpp>
#include <sstream>

#include "tests/support/support.h"

namespace {

using counter = philox4x32_ctr_t;

void assert_next_blocks(sbk::philox4x32 &engine, philox4x32_key_t key, counter c) {
    for (int block = 0; block < 3; block++, c.incr()) {
        for (uint32_t word : philox4x32_R(10, c, key)) assert_int_equal(engine(), word);
    }
}

// The value that the standard requires, in [rand.predef].
void ten_thousandth_word_is_the_standards(void **) {
    sbk::philox4x32 called, skipped;
    for (int i = 1; i < 10000; i++) called();
    skipped.discard(9999);
    assert_true(called == skipped);
    assert_int_equal(called(), 1955073260);
    assert_true(called != skipped);
}

void streams_are_random123s_counters(void **) {
    uint64_t seed = 123;
    for (int i = 0; i < 1000; i++) {
        uint64_t key = next_case(&seed), id = next_case(&seed), block = next_case(&seed) >> 2;
        counter c = {{uint32_t(block), uint32_t(block >> 32), uint32_t(id), uint32_t(id >> 32)}};
        philox4x32_key_t k = {{uint32_t(key), uint32_t(key >> 32)}};
        sbk_rng rng = sbk_init(SBK_PHILOX, key, id, 4 * block);
        for (uint32_t word : philox4x32_R(10, c, k)) assert_int_equal(sbk_bits_u32(&rng), word);
        sbk::philox4x32 engine(key, id, 4 * block);
        assert_next_blocks(engine, k, c);
    }
}

void counter_carries_through_128_bits(void **) {
    for (uint32_t high : {5U, ~0U}) {
        sbk::philox4x32 engine(42), skipped(42);
        engine.set_counter({high, ~0U, ~0U, ~1U});
        skipped.set_counter(std::array<uint_fast32_t, 4>{high, ~0U, ~0U, ~1U});
        assert_next_blocks(engine, {{42, 0}}, {{~1U, ~0U, ~0U, high}});
        skipped.discard(1), skipped.discard(11);
        assert_true(skipped == engine);
    }
}

void seed_sequence_gives_the_key(void **) {
    std::seed_seq sequence{1, 2, 3};
    philox4x32_key_t key;
    sequence.generate(key.begin(), key.end());
    sbk::philox4x32 engine(sequence), copy(engine);
    assert_next_blocks(engine, key, {});
    engine.seed(sequence);
    assert_true(engine == copy);
    const int seed = 20111115;
    engine.seed(seed), copy.seed();
    assert_true(engine == copy);
}

void text_is_the_standards_and_reads_back(void **) {
    sbk::philox4x32 engine(7), read;
    std::ostringstream out;
    engine.discard(5);
    out << std::hex << engine << ' ' << 255;
    assert_true(out.str() == "7 0 2 0 0 0 0 ff");
    engine.set_counter({0, 3, ~0U, ~0U});
    for (int i = 0; i < 10; i++) {
        std::stringstream text;
        text << engine;
        text >> read;
        assert_true(read == engine);
        assert_int_equal(read(), engine());
    }
    std::istringstream bad("1 2 3 4 5 6 4");
    assert_true(!(bad >> read) && read == engine);
}

} // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(ten_thousandth_word_is_the_standards),
        cmocka_unit_test(streams_are_random123s_counters),
        cmocka_unit_test(counter_carries_through_128_bits),
        cmocka_unit_test(seed_sequence_gives_the_key),
        cmocka_unit_test(text_is_the_standards_and_reads_back),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
