/// @file
/// C++11 generators for the host and for kernels. They need neither the plugin nor a C++ library.
#ifndef SEEDBANK_ENGINES_HPP
#define SEEDBANK_ENGINES_HPP

// Qt makes a macro of `slots`, which is a field of sbk_view.
#pragma push_macro("slots")
#undef slots
#include <seedbank/random.h>
#pragma pop_macro("slots")

// Random123 has a macro of our engine's name.
#pragma push_macro("philox4x32")
#undef philox4x32

namespace sbk {

/// Any stream as a UniformRandomBitGenerator.
class rng {
  public:
    /// A word.
    using result_type = uint32_t;

    /// Goes on from a copy of `state`.
    SBK_MEMBER explicit rng(sbk_rng state) : state_(state) {}

    /// Loads a slot that is not vacant.
    SBK_MEMBER rng(sbk_view bank, uint64_t slot) : state_(sbk_load(bank, bank.generator, slot)) {}

    /// Words run from `min`, 0, to `max`, 2^32 - 1.
    SBK_MEMBER static constexpr result_type(min)() { return 0; }
    SBK_MEMBER static constexpr result_type(max)() { return 0xFFFFFFFFU; }

    /// The next word.
    SBK_MEMBER result_type operator()() { return sbk_bits_u32(&state_); }

    /// Passes over words, as sbk_skip does.
    SBK_MEMBER void discard(uint64_t words) { sbk_skip(&state_, words); }

    /// Writes the state back to the slot that it came from.
    SBK_MEMBER void store(sbk_view bank) const { sbk_store(bank, &state_); }

    /// The state, for the inline functions.
    SBK_MEMBER sbk_rng *get() { return &state_; }

  private:
    sbk_rng state_;
};

/// C++26's `std::philox4x32`: a RandomNumberEngine with the same words, seeding and text. Seeding
/// from a sequence and the stream operators are for the host.
class philox4x32 {
    template <class Sequence>
    using if_sequence = decltype(static_cast<Sequence *>(nullptr)->generate(
        static_cast<uint32_t *>(nullptr), static_cast<uint32_t *>(nullptr)));

  public:
    /// A word.
    using result_type = uint32_t;

    /// `word_size`, `word_count` and `round_count` are the standard's w, n and r.
    static constexpr unsigned long word_size = 32, word_count = 4, round_count = 10;

    /// The standard's seed.
    static constexpr result_type default_seed = 20111115;

    /// Stream 0 of a key of 32 bits, which is `default_seed` if none is given.
    SBK_MEMBER philox4x32() : philox4x32(default_seed) {}
    SBK_MEMBER explicit philox4x32(result_type value) : philox4x32(value, 0, 0) {}

    /// The stream of `sbk_init(SBK_PHILOX, key, stream, offset)`.
    SBK_MEMBER philox4x32(uint64_t key, uint64_t stream, uint64_t offset = 0)
        : rng_(sbk_init(SBK_PHILOX, key, stream, offset)) {}

    /// Stream 0 of a key of two words from a SeedSequence.
    template <class Sequence, class = if_sequence<Sequence>>
    explicit philox4x32(Sequence &sequence) : philox4x32() {
        uint32_t key[2];
        sequence.generate(key + 0, key + 2);
        state().key = sbk_join_words(key[0], key[1]);
    }

    /// Starts again, as the constructor with the same argument does.
    SBK_MEMBER void seed(result_type value = default_seed) { *this = philox4x32(value); }

    template <class Sequence, class = if_sequence<Sequence>>
    void seed(Sequence &sequence) {
        *this = philox4x32(sequence);
    }

    /// Goes to the start of a block. The counter is four words, the highest first: the stream's id
    /// and then the block.
    template <class Words = result_type[4]>
    SBK_MEMBER void set_counter(const Words &c) {
        state() = sbk_philox_at(state().key, join(c[1], c[0]), join(c[3], c[2]), 0);
    }

    /// Words run from `min`, 0, to `max`, 2^32 - 1.
    SBK_MEMBER static constexpr result_type(min)() { return 0; }
    SBK_MEMBER static constexpr result_type(max)() { return 0xFFFFFFFFU; }

    /// The next word. The standard's counter has 128 bits, so a stream's last block leads into the
    /// next stream.
    SBK_MEMBER result_type operator()() {
        bool ends_stream = state().waiting == 0 && state().next_block + 1 == 0;
        uint32_t word = sbk_philox_next(&state());
        state().stream += ends_stream;
        return word;
    }

    /// Passes over words in constant time.
    SBK_MEMBER void discard(unsigned long long words) {
        for (; words != 0 && state().waiting != 0; words--) (*this)();
        state().next_block += words / 4;
        state().stream += state().next_block < words / 4;
        for (words %= 4; words != 0; words--) (*this)();
    }

    /// The state, for the inline functions.
    SBK_MEMBER sbk_rng *get() { return &rng_; }

    /// Whether two engines will give the same words; `operator!=` is the opposite.
    SBK_MEMBER friend bool operator==(const philox4x32 &left, const philox4x32 &right) {
        const sbk_philox &a = left.rng_.state.philox, &b = right.rng_.state.philox;
        return a.key == b.key && a.stream == b.stream && a.next_block == b.next_block &&
               a.waiting == b.waiting;
    }

    SBK_MEMBER friend bool operator!=(const philox4x32 &a, const philox4x32 &b) {
        return !(a == b);
    }

    /// Writes the state as the standard's text.
    template <class Stream>
    friend Stream &operator<<(Stream &out, const philox4x32 &engine) {
        const sbk_philox &s = engine.rng_.state.philox;
        const uint64_t pairs[] = {s.key, s.next_block, s.stream};
        auto flags = out.flags(Stream::dec | Stream::left);
        auto filler = out.fill(out.widen(' '));
        for (uint64_t pair : pairs)
            out << static_cast<uint32_t>(pair) << ' ' << (pair >> 32) << ' ';
        out << 3 - s.waiting;
        out.flags(flags), out.fill(filler);
        return out;
    }

    /// Reads such text. Any other fails the stream, and leaves the engine as it was.
    template <class Stream>
    friend Stream &operator>>(Stream &in, philox4x32 &engine) {
        uint32_t w[7] = {};
        auto flags = in.flags(Stream::dec | Stream::skipws);
        for (uint32_t &word : w) in >> word;
        in.flags(flags);
        if (w[6] > 3) in.setstate(Stream::failbit);
        if (!in) return in;
        // The counter is past the block that is in use, so that block is made again.
        uint64_t block = join(w[2], w[3]), stream = join(w[4], w[5]) - (block == 0);
        engine.state() = sbk_philox_at(join(w[0], w[1]), stream, block - 1, 0);
        engine.discard(w[6] + 1);
        return in;
    }

  private:
    SBK_MEMBER static uint64_t join(uint64_t low, uint64_t high) {
        return sbk_join_words(static_cast<uint32_t>(low), static_cast<uint32_t>(high));
    }

    SBK_MEMBER sbk_philox &state() { return rng_.state.philox; }

    sbk_rng rng_;
};

} // namespace sbk

#pragma pop_macro("philox4x32")

#endif
