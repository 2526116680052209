// The CLHEP engine, through CLHEP's own interfaces.
#include <seedbank_clhep.hpp>

#include <CLHEP/Random/RandGauss.h>
#include <CLHEP/Random/Random.h>

#include <cmath>
#include <cstdio>
#include <cstring>
#include <set>
#include <sstream>
#include <thread>

#include "tests/support/support.h"

namespace {

// The first block of Random123's known answers for Philox4x32-10, whose key and counter are zero.
void its_words_are_philoxs(void **) {
    sbk::clhep_engine ours(0);
    CLHEP::HepRandomEngine &engine = ours;
    assert_int_equal(static_cast<unsigned>(engine), 0x6627E8D5);
    assert_int_equal(static_cast<unsigned>(engine), 0xE169C58D);
    const double expected = engine.flat();
    double values[2];
    engine.setSeed(0, 0), engine.flatArray(2, values);
    assert_true(values[1] == expected && values[0] > 0 && values[0] < 1);
    sbk_rng rng = sbk_init(SBK_PHILOX, 0, 0, 2);
    assert_true(expected == sbk_uniform_f64(&rng));
}

double simulate(sbk::clhep_engine &engine, uint64_t event) {
    engine.start_event(event, 3);
    CLHEP::RandGauss gauss(engine);
    double sum = 0;
    for (uint64_t i = 0; i <= event % 7; i++) sum += gauss.fire();
    return sum / std::sqrt(static_cast<double>(event % 7 + 1));
}

void an_event_is_the_same_on_any_thread(void **) {
    constexpr size_t events = 6000, workers = 3;
    std::vector<double> alone(events), shared(events);
    sbk::clhep_engine engine(sbk_key{77});
    double squares = 0;
    for (size_t event = 0; event < events; event++)
        alone[event] = simulate(engine, event), squares += alone[event] * alone[event];
    std::vector<std::thread> threads;
    for (size_t worker = 0; worker < workers; worker++) {
        threads.emplace_back([&shared, worker] {
            sbk::clhep_engine own(sbk_key{77});
            for (size_t done = worker; done < events; done += workers)
                shared[events - 1 - done] = simulate(own, events - 1 - done);
        });
    }
    for (std::thread &thread : threads) thread.join();
    assert_true(alone == shared);
    assert_true(std::abs(squares - events) < 5 * std::sqrt(2 * events));
}

// As Geant4's workers do before each event.
void every_seed_of_a_list_counts(void **) {
    const long lists[][4] = {{5, 0}, {5, 6, 0}, {6, 5, 0}, {0, 6, 0}, {5, 6, 7, 0}, {5, 6, 8, 0}};
    sbk::clhep_engine engine;
    CLHEP::HepRandomEngine *before = CLHEP::HepRandom::getTheEngine();
    CLHEP::HepRandom::setTheEngine(&engine);
    std::vector<double> seen;
    for (const long *list : lists) {
        CLHEP::HepRandom::setTheSeeds(list, -1);
        sbk::clhep_engine replay;
        replay.setSeeds(CLHEP::HepRandom::getTheSeeds());
        const double first = engine.flat();
        assert_true(first == replay.flat());
        for (double other : seen) assert_true(first != other);
        seen.push_back(first);
    }
    engine.setSeeds(lists[1], 1);
    assert_true(engine.flat() == seen[1]);
    engine.setSeeds(lists[4], 2);
    assert_true(engine.flat() == seen[1]);
    CLHEP::HepRandom::setTheEngine(before);
}

sbk::clhep_engine seeded(const std::vector<long> &seeds) {
    sbk::clhep_engine engine;
    engine.setSeeds(seeds.data(), static_cast<int>(seeds.size()));
    return engine;
}

void a_seed_of_0_does_not_end_a_counted_list(void **) {
    std::set<double> firsts;
    for (long digits = 0; digits < 81; digits++)
        firsts.insert(seeded({digits % 3, digits / 3 % 3, digits / 9 % 3, digits / 27}).flat());
    assert_int_equal(firsts.size(), 81);
}

// Geant4 ends its two seeds with a 0, and may pass a luxury level as their count.
void lists_that_release_1_1_took_whole_keep_their_words(void **) {
    assert_int_equal(static_cast<unsigned>(seeded({5, 6})), 0x03DAE66B);
    assert_int_equal(static_cast<unsigned>(seeded({5, 6, 0})), 0x03DAE66B);
    assert_int_equal(static_cast<unsigned>(seeded({5, 6, 7, 8})), 0xF5733C45);
    sbk::clhep_engine three = seeded({5, 6, 7}), one = seeded({5, 0});
    three.start_event(2, 1), one.start_event(2, 1);
    assert_int_equal(static_cast<unsigned>(three), 0xD953BF7B);
    assert_int_equal(static_cast<unsigned>(one), 0x7A05C897);
}

double first_of_event(sbk::clhep_engine engine) { return engine.start_event(9), engine.flat(); }

void an_event_follows_from_every_seed_however_they_came(void **) {
    std::set<double> firsts;
    for (const std::vector<long> &seeds : {std::vector<long>{5, 0}, {5, 6}, {5, 7}, {5, 6, 7}}) {
        sbk::clhep_engine engine = seeded(seeds);
        const double first = first_of_event(engine);
        firsts.insert(first);
        for (uint64_t event = 0; event < 4; engine.start_event(event++)) {
            sbk::clhep_engine restored, replayed;
            assert_true(restored.get(engine.put()));
            replayed.setSeeds(engine.getSeeds());
            for (const sbk::clhep_engine &same : {engine, restored, replayed})
                assert_true(first_of_event(same) == first);
        }
    }
    assert_int_equal(firsts.size(), 4);
}

void a_run_past_32_bits_is_refused(void **) {
    try {
        volatile uint64_t run = uint64_t{1} << 32;
        sbk::clhep_engine().start_event(0, run);
        fail();
    } catch (const std::out_of_range &refusal) {
        assert_non_null(std::strstr(refusal.what(), "runs below 2^24"));
    }
}

void its_state_restores_from_a_vector_a_stream_and_a_file(void **) {
    sbk::clhep_engine saved(-9), from_vector, from_text, from_file;
    saved.start_event(12), static_cast<void>(static_cast<float>(saved));
    assert_true(from_vector.get(saved.put()));
    std::stringstream text;
    text << std::hex << static_cast<CLHEP::HepRandomEngine &>(saved) << "next";
    std::string rest;
    assert_true(text >> static_cast<CLHEP::HepRandomEngine &>(from_text) >> rest && rest == "next");
    saved.saveStatus("engine.conf"), from_file.restoreStatus("engine.conf");
    assert_int_equal(std::remove("engine.conf"), 0);
    sbk::clhep_engine copy = saved;
    const double next = saved.flat();
    for (sbk::clhep_engine *other : {&from_vector, &from_text, &from_file, &copy})
        assert_true(other->flat() == next);
}

// The first text is a state as release 1.1 saves it.
void other_text_is_refused_and_changes_nothing(void **) {
    const std::string sound = "SeedbankEngine-begin 1396853553 0 0 0 0 1 0 SeedbankEngine-end";
    for (const std::string &given : {sound, "\xEF\xBB\xBF" + sound + "\r\n"}) {
        sbk::clhep_engine engine(4);
        std::istringstream text(given);
        assert_true(static_cast<bool>(engine.get(text)));
        assert_int_equal(static_cast<unsigned>(engine), 0xE169C58D);
    }
    std::vector<std::string> texts = {
        "MixMaxRng-begin 1 2", "SeedbankEngine-begin 1396853553 0 0 0 0 -1 0 SeedbankEngine-end",
        "SeedbankEngine-begin 1396853553 0 0 0 0 4294967296 0 SeedbankEngine-end"};
    for (size_t length = 0; length < sound.size(); length++)
        texts.push_back(sound.substr(0, length));
    sbk::clhep_engine engine(4);
    for (const std::string &given : texts) {
        std::istringstream text(given);
        assert_true(!engine.get(text) && engine.put() == sbk::clhep_engine(4).put());
    }
    bool has_thrown = false;
    try {
        engine.restoreStatus("no-such-file.conf");
    } catch (const std::runtime_error &) {
        has_thrown = true;
    }
    assert_true(has_thrown);
}

} // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(its_words_are_philoxs),
        cmocka_unit_test(an_event_is_the_same_on_any_thread),
        cmocka_unit_test(every_seed_of_a_list_counts),
        cmocka_unit_test(a_seed_of_0_does_not_end_a_counted_list),
        cmocka_unit_test(lists_that_release_1_1_took_whole_keep_their_words),
        cmocka_unit_test(an_event_follows_from_every_seed_however_they_came),
        cmocka_unit_test(a_run_past_32_bits_is_refused),
        cmocka_unit_test(its_state_restores_from_a_vector_a_stream_and_a_file),
        cmocka_unit_test(other_text_is_refused_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
