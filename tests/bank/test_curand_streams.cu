/* With mode = curand, a stream is curand_init and curand word for word. The oracle is cuRAND's
 * device API, compiled for the host so that it also runs with no GPU. */
#define QUALIFIERS static inline __host__ __device__
#include <curand_kernel.h>

#include <seedbank/random.h>

#include <vector>

#include "tests/bank/cases.h"

namespace {

constexpr size_t words = 11;

template <typename State>
std::vector<uint32_t> words_of(uint64_t seed, uint64_t stream, uint64_t offset) {
    State state;
    curand_init(seed, stream, offset, &state);
    std::vector<uint32_t> found(2 * words);
    for (uint32_t &word : found) word = curand(&state);
    return found;
}

std::vector<uint32_t> curand_words(const sbk_settings &settings, uint64_t stream) {
    auto oracle = settings.generator == SBK_PHILOX   ? words_of<curandStatePhilox4_32_10_t>
                  : settings.generator == SBK_XORWOW ? words_of<curandStateXORWOW_t>
                                                     : words_of<curandStateMRG32k3a_t>;
    return oracle(settings.seed, stream, settings.offset);
}

/* Two draws, so that the states are stored and loaded between them. */
void assert_bank_matches(const sbk_settings &settings, sbk_stream_ids ids) {
    sbk_bank *bank = ready_bank(&settings, &ids);
    uint32_t *draws[2];
    for (uint32_t *&draw : draws)
        draw = static_cast<uint32_t *>(draw_to_host(bank, sbk_dist_bits(SBK_U32), words));
    for (uint64_t slot = ids.slots; slot-- != 0; slot -= std::min(slot, ids.slots / 40)) {
        uint64_t stream = ids.list ? ids.list[slot] : ids.first + slot * ids.stride;
        std::vector<uint32_t> expected = curand_words(settings, stream);
        sbk_rng rng = sbk_init(settings.generator, settings.seed, stream, settings.offset);
        for (size_t j = 0; j < 2 * words; j++) {
            assert_int_equal(draws[j / words][j % words * ids.slots + slot], expected[j]);
            assert_int_equal(sbk_bits_u32(&rng), expected[j]);
        }
    }
    for (uint32_t *draw : draws) free(draw);
    api->destroy(bank);
}

/* cuRAND's table of MRG32k3a jumps ends at stream 2^51. */
uint64_t last_stream(uint32_t generator) {
    return generator == SBK_MRG32K3A ? UINT64_MAX >> 13 : UINT64_MAX;
}

void any_seed_first_stream_and_offset_match(void **) {
    uint64_t seed = 1;
    FOR_EACH_IN(g, SBK_RNG_GENERATORS) {
        for (uint64_t slots : {1, 2, 33, 257, 1000, 200001}) {
            sbk_settings settings = test_settings(g, SBK_MODE_CURAND, next_case(&seed), 0);
            settings.offset = next_case(&seed) >> next_case(&seed) % 64;
            uint64_t stride = slots % 2 ? 1 : next_case(&seed) >> 25;
            assert_bank_matches(
                settings, sbk_strided_ids(slots, next_case(&seed) % (last_stream(g) / 2), stride));
        }
    }
}

void the_extreme_seeds_streams_and_offsets_match(void **) {
    FOR_EACH_IN(g, SBK_RNG_GENERATORS) {
        for (uint64_t extreme : {uint64_t{0}, uint64_t{UINT32_MAX}, UINT64_MAX - 13, UINT64_MAX}) {
            sbk_settings settings = test_settings(g, SBK_MODE_CURAND, extreme, 0);
            settings.offset = extreme;
            assert_bank_matches(settings, sbk_strided_ids(3, last_stream(g) - 2, 1));
            assert_bank_matches(settings, sbk_strided_ids(3, 0, 1));
        }
    }
}

void listed_ids_match(void **) {
    uint64_t seed = 2;
    FOR_EACH_IN(g, SBK_RNG_GENERATORS) {
        std::vector<uint64_t> list(39);
        for (uint64_t &id : list) id = (next_case(&seed) >> next_case(&seed) % 50) % last_stream(g);
        assert_bank_matches(test_settings(g, SBK_MODE_CURAND, 1234, 0),
                            sbk_explicit_ids(list.size(), list.data()));
    }
}

/* cuRAND reaches these streams correctly in steps of 2^50, though not in one. */
void mrg_streams_past_curands_table_are_right(void **) {
    curandStateMRG32k3a_t state;
    curand_init(9, 5, 0, &state);
    sbk_settings settings = test_settings(SBK_MRG32K3A, SBK_MODE_CURAND, 9, 0);
    sbk_stream_ids ids = sbk_strided_ids(1 << 14, 5, uint64_t{1} << 50);
    sbk_bank *bank = ready_bank(&settings, &ids);
    uint32_t *found = static_cast<uint32_t *>(draw_to_host(bank, sbk_dist_bits(SBK_U32), 1));
    for (uint64_t slot = 0; slot < ids.slots; slot++, skipahead_subsequence(ids.stride, &state)) {
        curandStateMRG32k3a_t copy = state;
        assert_int_equal(found[slot], curand(&copy));
    }
    free(found);
    api->destroy(bank);
}

} // namespace

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const CMUnitTest tests[] = {
        cmocka_unit_test(any_seed_first_stream_and_offset_match),
        cmocka_unit_test(the_extreme_seeds_streams_and_offsets_match),
        cmocka_unit_test(listed_ids_match),
        cmocka_unit_test(mrg_streams_past_curands_table_are_right),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
