/* The three generators of sbk_rng beside cuRANDDx, a second implementation by NVIDIA. */
#include <seedbank/rng.h>

#include <curanddx.hpp>

#include "tests/bank/cases.h"

namespace {

template <curanddx::generator kind>
using Peer = decltype(curanddx::Generator<kind>() + curanddx::SM<900>() + curanddx::Thread());

template <uint32_t generator, curanddx::generator kind>
__global__ void count_equal_words(uint64_t seed, uint32_t *equal) {
    uint64_t stream = threadIdx.x * 1000003ULL, offset = blockIdx.x * 12345ULL;
    Peer<kind> peer(seed, stream, offset);
    curanddx::uniform_bits<uint32_t> bits;
    if constexpr (generator == SBK_PHILOX) {
        /* Its Philox offset counts blocks. */
        sbk_rng rng = sbk_init(generator, seed, stream, 4 * offset);
        uint4 theirs = bits.generate4(peer);
        for (uint32_t word : {theirs.x, theirs.y, theirs.z, theirs.w})
            atomicAdd(equal, word == sbk_bits_u32(&rng));
    } else {
        sbk_rng rng = sbk_init(generator, seed, stream, offset);
        for (int i = 0; i < 4; i++) atomicAdd(equal, bits.generate(peer) == sbk_bits_u32(&rng));
    }
}

template <uint32_t generator, curanddx::generator kind>
void words_match(void **) {
    uint32_t equal = 0;
    auto *on_device = static_cast<uint32_t *>(device_clone(test_device, &equal, sizeof equal));
    count_equal_words<generator, kind><<<8, 64>>>(0x123456789ABCDEF, on_device);
    device_copy(test_device, &equal, on_device, sizeof equal);
    device_free(test_device, on_device);
    assert_int_equal(equal, 8 * 64 * 4);
}

} // namespace

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const CMUnitTest tests[] = {
        cmocka_unit_test((words_match<SBK_PHILOX, curanddx::philox4_32>)),
        cmocka_unit_test((words_match<SBK_XORWOW, curanddx::xorwow>)),
        cmocka_unit_test((words_match<SBK_MRG32K3A, curanddx::mrg32k3a>)),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
