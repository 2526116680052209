/* What rests on the GPU itself: the toolkit's mathematics, and the hardware's rsqrt. */
#include "tests/support/support.h"

#include <seedbank/random.h>

#include <curand_kernel.h>

namespace {

constexpr unsigned threads = 256, blocks = 256;

__device__ bool same(float a, float b) { return __float_as_uint(a) == __float_as_uint(b); }
__device__ bool same(double a, double b) {
    return __double_as_longlong(a) == __double_as_longlong(b);
}

template <typename Ours, typename Theirs>
__device__ bool same_pair(Ours ours, Theirs theirs) {
    return same(ours.x, theirs.x) && same(ours.y, theirs.y);
}

/* Sets bit `check` of `failed` unless `holds`. */
__device__ void expect(unsigned *failed, int check, bool holds) {
    if (!holds) atomicOr(failed, 1U << check);
}

/* A round takes an odd number of Philox words, so every call meets every alignment. */
template <typename State, uint32_t generator>
__global__ void compare_calls(unsigned *failed) {
    uint64_t stream = blockIdx.x * threads + threadIdx.x;
    State theirs;
    curand_init(1234, stream, stream % 5, &theirs);
    sbk_rng ours = sbk_init(generator, 1234, stream, stream % 5);
    for (int round = 0; round < 64; round++) {
        expect(failed, 0, sbk_bits_u32(&ours) == curand(&theirs));
        expect(failed, 1, same(sbk_curand_uniform_f32(&ours), curand_uniform(&theirs)));
        expect(failed, 2, same(sbk_curand_uniform_f64(&ours), curand_uniform_double(&theirs)));
        expect(failed, 3, same_pair(sbk_curand_normal2_f32(&ours), curand_normal2(&theirs)));
        expect(failed, 4, same_pair(sbk_curand_normal2_f64(&ours), curand_normal2_double(&theirs)));
        expect(failed, 5,
               same_pair(sbk_curand_lognormal2_f32(&ours, 0.3F, 1.7F),
                         curand_log_normal2(&theirs, 0.3F, 1.7F)));
        expect(failed, 6,
               same_pair(sbk_curand_lognormal2_f64(&ours, 0.3, 1.7),
                         curand_log_normal2_double(&theirs, 0.3, 1.7)));
        if constexpr (generator == SBK_PHILOX) {
            double2 pair = curand_uniform2_double(&theirs);
            expect(failed, 7, same(sbk_curand_host_uniform_f64(&ours), pair.x));
            expect(failed, 7, same(sbk_curand_host_uniform_f64(&ours), pair.y));
        }
    }
}

/* Single normals and log-normals of both widths in any order, with parameters that change, and
 * other draws between the halves of a pair. */
template <typename State, uint32_t generator>
__global__ void compare_spares(unsigned *failed) {
    uint32_t stream = blockIdx.x * threads + threadIdx.x, choice = stream;
    State theirs;
    curand_init(1234, stream, stream % 5, &theirs);
    sbk_rng ours = sbk_init(generator, 1234, stream, stream % 5);
    sbk_spare_f32 narrow = SBK_NO_SPARE;
    sbk_spare_f64 wide = SBK_NO_SPARE;
    for (int call = 0; call < 256; call++) {
        choice = choice * 1664525U + 1013904223U;
        int kind = (choice >> 16) % 5;
        float mu = call / 100.0F, sigma = 1.7F - mu / 2;
        expect(failed, kind,
               kind == 0 ? same(sbk_curand_normal_f32(&ours, &narrow), curand_normal(&theirs))
               : kind == 1
                   ? same(sbk_curand_normal_f64(&ours, &wide), curand_normal_double(&theirs))
               : kind == 2 ? same(sbk_curand_lognormal_f32(&ours, &narrow, mu, sigma),
                                  curand_log_normal(&theirs, mu, sigma))
               : kind == 3 ? same(sbk_curand_lognormal_f64(&ours, &wide, mu, sigma),
                                  curand_log_normal_double(&theirs, mu, sigma))
                           : sbk_bits_u32(&ours) == curand(&theirs));
    }
}

/* Seeds, streams and offsets of every length. cuRAND's MRG32k3a ends at stream 2^51. */
template <typename State, uint32_t generator>
__global__ void compare_starts(unsigned *failed) {
    uint64_t i = blockIdx.x * threads + threadIdx.x, seed = i * 0x9E3779B97F4A7C15U;
    uint64_t stream = seed * seed >> i % 64 >> (generator == SBK_MRG32K3A ? 13 : 0);
    uint64_t offset = ~seed * seed >> i / 64 % 64;
    State theirs;
    curand_init(seed, stream, offset, &theirs);
    sbk_rng ours = sbk_init(generator, seed, stream, offset);
    for (int word = 0; word < 6; word++) expect(failed, 0, sbk_bits_u32(&ours) == curand(&theirs));
}

/* A Sobol state gives its x as the next word, so it can feed cuRAND any word that we choose. */
template <typename State, typename Word>
__device__ State *about_to_give(State *state, Word word) {
    state->i = 0, state->x = word, state->direction_vectors[0] = 0;
    return state;
}

/* Tries the ends and the middle of the range, and words in between. */
__global__ void compare_one_word_forms(unsigned *failed) {
    uint32_t i = blockIdx.x * threads + threadIdx.x;
    uint64_t wide = i < 64 ? ((uint64_t)(i & 1) << 63) + (uint64_t)(i / 2 - 16LL) * 1024
                           : i * 0x9E3779B97F4A7C15U;
    uint32_t word = i < 64 ? (i << 31) + i / 2 - 16 : (uint32_t)(wide >> 32);
    curandStateSobol32_t s;
    curandStateSobol64_t l;
    expect(failed, 0,
           same(sbk_curand_uniform_from_word_f64(word),
                curand_uniform_double(about_to_give(&s, word))));
    expect(failed, 1,
           same(sbk_curand_normal_from_word_f32(word), curand_normal(about_to_give(&s, word))));
    expect(
        failed, 2,
        same(sbk_curand_normal_from_word_f64(word), curand_normal_double(about_to_give(&s, word))));
    expect(failed, 3,
           same(sbk_curand_uniform_from_u64_f64(wide),
                curand_uniform_double(about_to_give(&l, wide))));
    expect(
        failed, 4,
        same(sbk_curand_normal_from_u64_f64(wide), curand_normal_double(about_to_give(&l, wide))));
}

__global__ void compare_square_roots(unsigned *failed) {
    uint32_t first = __float_as_uint(0x1p-31F) + blockIdx.x * threads + threadIdx.x;
    for (uint32_t i = first; i < __float_as_uint(0x1p9F); i += blocks * threads) {
        float x = __uint_as_float(i);
        expect(failed, 0, same(sbk_moderate_sqrt_f32(x), __fsqrt_rn(x)));
    }
}

void assert_no_check_fails(void (*kernel)(unsigned *)) {
    unsigned failed = 0;
    auto *on_device = static_cast<unsigned *>(device_clone(test_device, &failed, sizeof failed));
    kernel<<<blocks, threads>>>(on_device);
    assert_int_equal(cudaGetLastError(), cudaSuccess);
    device_copy(test_device, &failed, on_device, sizeof failed);
    device_free(test_device, on_device);
    assert_int_equal(failed, 0);
}

void philox_calls_equal_curands(void **) {
    assert_no_check_fails(compare_calls<curandStatePhilox4_32_10_t, SBK_PHILOX>);
}

void xorwow_calls_equal_curands(void **) {
    assert_no_check_fails(compare_calls<curandStateXORWOW_t, SBK_XORWOW>);
}

void mrg32k3a_calls_equal_curands(void **) {
    assert_no_check_fails(compare_calls<curandStateMRG32k3a_t, SBK_MRG32K3A>);
}

void spares_equal_those_in_curands_states(void **) {
    assert_no_check_fails(compare_spares<curandStatePhilox4_32_10_t, SBK_PHILOX>);
    assert_no_check_fails(compare_spares<curandStateXORWOW_t, SBK_XORWOW>);
    assert_no_check_fails(compare_spares<curandStateMRG32k3a_t, SBK_MRG32K3A>);
}

void init_equals_curands_at_any_distance(void **) {
    assert_no_check_fails(compare_starts<curandStateXORWOW_t, SBK_XORWOW>);
    assert_no_check_fails(compare_starts<curandStateMRG32k3a_t, SBK_MRG32K3A>);
}

void one_word_forms_equal_curands(void **) { assert_no_check_fails(compare_one_word_forms); }

void the_short_square_root_is_exact_on_every_float_of_its_range(void **) {
    assert_no_check_fails(compare_square_roots);
}

} // namespace

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const CMUnitTest tests[] = {
        cmocka_unit_test(philox_calls_equal_curands),
        cmocka_unit_test(xorwow_calls_equal_curands),
        cmocka_unit_test(mrg32k3a_calls_equal_curands),
        cmocka_unit_test(spares_equal_those_in_curands_states),
        cmocka_unit_test(init_equals_curands_at_any_distance),
        cmocka_unit_test(one_word_forms_equal_curands),
        cmocka_unit_test(the_short_square_root_is_exact_on_every_float_of_its_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
