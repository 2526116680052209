/// @file
/// A CLHEP engine, which is how Geant4 takes its numbers. It needs C++11, and no plugin.
#ifndef SEEDBANK_CLHEP_HPP
#define SEEDBANK_CLHEP_HPP

// Qt makes a macro of `slots`, which is a field of sbk_view.
#pragma push_macro("slots")
#undef slots
#include <seedbank/random.h>
#pragma pop_macro("slots")

#include <CLHEP/Random/RandomEngine.h>

#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

namespace sbk {

/// One Philox stream of a key. Give each thread an engine of its own.
class clhep_engine : public CLHEP::HepRandomEngine {
  public:
    /// Stream 0, with the seed as its key.
    explicit clhep_engine(long seed = 0) { start(static_cast<uint64_t>(seed), 0); }

    /// Stream 0 of a key. One from derive_key follows the settings' seed, run and name.
    explicit clhep_engine(sbk_key key) { start(key.bits, 0); }

    /// A copy, from this or from `operator=`, goes on as `other` does.
    clhep_engine(const clhep_engine &other) : CLHEP::HepRandomEngine(other) { *this = other; }

    clhep_engine &operator=(const clhep_engine &other) {
        const sbk_philox from = other.rng_.state.philox;
        if (this != &other) start(from.key, from.stream, other.position(), other.stream_is_seed());
        return *this;
    }

    /// Goes to the start of an event's own stream, which follows from every seed and not from what
    /// has been drawn. Events are below 2^40 and runs below 2^24, or it throws `std::out_of_range`.
    void start_event(uint64_t event, uint64_t run = 0) {
        if (event >> 40 != 0 || run >> 24 != 0)
            throw std::out_of_range("seedbank: events must be below 2^40, and runs below 2^24");
        uint64_t key = rng_.state.philox.key, id = rng_.state.philox.stream;
        if (stream_is_seed()) hash_in(0, key, id);
        start(key, run << 40 | event);
    }

    /// The state, for inline distributions such as `sbk_watt_f64(engine.stream(), a, b)`.
    sbk_rng *stream() { return &rng_; }

    /// A uniform strictly inside (0, 1), from two words.
    double flat() override { return sbk_uniform_f64(philox()); }

    /// Writes `size` such uniforms.
    void flatArray(const int size, double *values) override {
        for (int i = 0; i < size; i++) values[i] = sbk_uniform_f64(philox());
    }

    /// The same as `flat`.
    operator double() override { return flat(); }

    /// A uniform strictly inside (0, 1), from one word.
    operator float() override { return sbk_uniform_f32(philox()); }

    /// The next word.
    operator unsigned int() override { return sbk_bits_u32(philox()); }

    /// Starts stream 0, with the seed as its key.
    void setSeed(long seed, int = 0) override { start(static_cast<uint64_t>(seed), 0); }

    /// The first seed is the key, the second the stream, and any more are hashed into both. With a
    /// `count` of 2 or more the list has that many seeds, of which zeros at the end change nothing.
    /// Otherwise it ends at a 0 after the first.
    void setSeeds(const long *seeds, int count = 0) override {
        if (!seeds) return start(0, 0);
        if (count < 2) {
            for (count = 1; seeds[count] != 0;) count++;
        }
        while (count > 1 && seeds[count - 1] == 0) count--;
        uint64_t key = static_cast<uint64_t>(seeds[0]);
        uint64_t id = count > 1 ? static_cast<uint64_t>(seeds[1]) : 0;
        if (count == 3 && seeds[2] == whole_key_mark) return start(key, id);
        for (int i = 2; i < count; i++) hash_in(static_cast<uint64_t>(seeds[i]), key, id);
        start(key, id, 0, count == 2);
    }

    /// "SeedbankEngine".
    static std::string engineName() { return "SeedbankEngine"; }

    /// The first word of a state's text.
    static std::string beginTag() { return engineName() + "-begin"; }

    /// The same as `engineName`.
    std::string name() const override { return engineName(); }

    /// The state: a mark, and then the key, the stream and the words drawn, as halves, low first.
    std::vector<unsigned long> put() const override {
        std::vector<unsigned long> state{stream_is_seed() ? seeded_state_mark : state_mark};
        for (uint64_t part : {rng_.state.philox.key, rng_.state.philox.stream, position()})
            state.insert(state.end(), {part & 0xFFFFFFFFU, part >> 32});
        return state;
    }

    /// This and `getState` take such a state. For any other they return false, and change nothing.
    bool get(const std::vector<unsigned long> &state) override { return getState(state); }

    bool getState(const std::vector<unsigned long> &state) override {
        if (state.size() != state_size || (state[0] != state_mark && state[0] != seeded_state_mark))
            return false;
        for (unsigned long word : state) {
            if (word > 0xFFFFFFFFU) return false;
        }
        start(state[1] | state[2] << 32, state[3] | state[4] << 32, state[5] | state[6] << 32,
              state[0] == seeded_state_mark);
        return true;
    }

    /// Writes the state as text. Neither a stream's base nor its locale changes it.
    std::ostream &put(std::ostream &out) const override {
        std::string text = beginTag();
        for (unsigned long word : put()) text += " " + std::to_string(word);
        return out << text + " " + end_tag() + "\n";
    }

    /// Reads such text. Any other fails the stream, and leaves the engine as it was.
    std::istream &get(std::istream &in) override {
        std::string tag;
        if (in >> tag && tag != beginTag() && tag != "\xEF\xBB\xBF" + beginTag())
            in.setstate(std::ios::failbit);
        return getState(in);
    }

    /// As `get`, once the first word has been read.
    std::istream &getState(std::istream &in) override {
        std::vector<unsigned long> state;
        std::string word;
        while (in >> word && state.size() <= state_size && word.size() <= 10 &&
               word.find_first_not_of("0123456789") == std::string::npos)
            state.push_back(std::stoul(word));
        if (!in || word != end_tag() || !getState(state)) in.setstate(std::ios::failbit);
        return in;
    }

    /// Writes the state's text to a file, or throws `std::runtime_error`.
    void saveStatus(const char *path = "Seedbank.conf") const override {
        std::ofstream file(path);
        if (!put(file).flush())
            throw std::runtime_error(std::string("seedbank: cannot write ") + path);
    }

    /// Reads such a file, or throws `std::runtime_error`, since a run that went on would have other
    /// numbers.
    void restoreStatus(const char *path = "Seedbank.conf") override {
        std::ifstream file(path);
        if (!file) throw std::runtime_error(std::string("seedbank: cannot read ") + path);
        if (!get(file))
            throw std::runtime_error(std::string("seedbank: ") + path +
                                     " holds no whole state of a " + engineName());
    }

    /// Prints the key, the stream and the words drawn to `std::cout`.
    void showStatus() const override {
        std::cout << engineName() << ": key " << rng_.state.philox.key << ", stream "
                  << rng_.state.philox.stream << ", " << position() << " words drawn\n";
    }

  private:
    // "SBK1", or "SBK2" where the stream is a seed, which start_event has yet to hash into the key.
    enum : unsigned long {
        state_mark = 0x53424B31,
        seeded_state_mark = 0x53424B32,
        state_size = 7
    };

    // "Seedbank". It follows a stream that is no seed in getSeeds, so that setSeeds can tell.
    enum : long { whole_key_mark = 0x5365656462616E6B };

    static std::string end_tag() { return engineName() + "-end"; }

    static void hash_in(uint64_t seed, uint64_t &key, uint64_t &id) {
        const sbk_u32x4 w = sbk_philox_block(key, id, seed);
        key = sbk_join_words(w.x, w.y), id = sbk_join_words(w.z, w.w);
    }

    void start(uint64_t key, uint64_t id, uint64_t words = 0, bool id_is_seed = false) {
        rng_ = sbk_init(SBK_PHILOX, key, id, words);
        theSeed = seeds_[0] = static_cast<long>(key), seeds_[1] = static_cast<long>(id);
        seeds_[2] = id == 0 || id_is_seed ? 0L : whole_key_mark;
        theSeeds = seeds_;
    }

    bool stream_is_seed() const { return seeds_[1] != 0 && seeds_[2] == 0; }

    uint64_t position() const { return sbk_philox_position(&rng_.state.philox); }

    // Lets the compiler drop the other generators.
    sbk_rng *philox() { return rng_.generator = SBK_PHILOX, &rng_; }

    sbk_rng rng_{};
    long seeds_[4] = {};
};

} // namespace sbk

#endif
