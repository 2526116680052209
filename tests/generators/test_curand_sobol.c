/* With mode = curand, Sobol points equal the live cuRAND host API on the same kind of device. */
#include "tests/generators/points.h"
#include "tests/support/curand_peer.h"

#include <math.h>

#define CURAND_DIMENSIONS 20000

static sbk_bank *curand_bank(uint32_t generator, uint32_t dimensions, uint64_t fill_offset) {
    sbk_settings settings = sobol_settings(generator, dimensions, 0);
    settings.mode = SBK_MODE_CURAND;
    settings.fill_offset = fill_offset;
    return ready_bank(&settings, NULL);
}

static void *peer_points(curandRngType_t type, uint32_t dimensions, sbk_distribution d,
                         uint64_t first, size_t count) {
    curandGenerator_t peer;
    bool on_cpu = test_device == SBK_DEVICE_CPU;
    assert_false((on_cpu ? curandCreateGeneratorHost : curandCreateGenerator)(&peer, type));
    assert_false(curandSetQuasiRandomGeneratorDimensions(peer, dimensions));
    assert_false(curandSetGeneratorOffset(peer, first));
    size_t values = count * dimensions, bytes = values * type_bytes(d.type);
    void *array = device_alloc(test_device, bytes), *result = host_alloc(bytes);
    assert_false(d.type == SBK_U64 ? curandGenerateLongLong(peer, array, values)
                                   : curand_fill(peer, d, array, values));
    device_copy(test_device, result, array, bytes);
    device_free(test_device, array);
    assert_false(curandDestroyGenerator(peer));
    return result;
}

static sbk_distribution bits_of(uint32_t generator) {
    return sbk_dist_bits(generator == SBK_SOBOL32 ? SBK_U32 : SBK_U64);
}

/* Point 2^(k+1) - 1 is direction vector k alone. */
static void all_direction_vectors_equal_curands(void **state) {
    (void)state;
    curandDirectionVectors32_t *narrow;
    curandDirectionVectors64_t *wide;
    assert_false(curandGetDirectionVectors32(&narrow, CURAND_DIRECTION_VECTORS_32_JOEKUO6));
    assert_false(curandGetDirectionVectors64(&wide, CURAND_DIRECTION_VECTORS_64_JOEKUO6));
    FOR_EACH_SOBOL(g) {
        sbk_bank *bank = curand_bank(g, CURAND_DIMENSIONS, 0);
        for (int k = 0; k < (g == SBK_SOBOL32 ? 32 : 64); k++) {
            void *x = points_to_host(bank, bits_of(g), UINT64_MAX >> (63 - k), 1);
            for (size_t d = 0; d < CURAND_DIMENSIONS; d++) {
                assert_true(g == SBK_SOBOL32 ? ((uint32_t *)x)[d] == narrow[d][k]
                                             : ((uint64_t *)x)[d] == wide[d][k]);
            }
            free(x);
        }
        api->destroy(bank);
    }
}

static void bits_equal_curands_in_its_layout(void **state) {
    (void)state;
    static const uint32_t shapes[][3] = {
        {1, 0, 100003}, {5, 1234567, 20001}, {CURAND_DIMENSIONS, 1000, 33}};
    FOR_EACH_SOBOL(g) {
        for (size_t i = 0; i < COUNT_OF(shapes); i++) {
            uint32_t dimensions = shapes[i][0], offset = shapes[i][1], count = shapes[i][2];
            sbk_bank *bank = curand_bank(g, dimensions, offset);
            assert_same_and_free(
                points_to_host(bank, bits_of(g), 0, count),
                peer_points(curand_type_of(g), dimensions, bits_of(g), offset, count),
                type_bytes(bits_of(g).type) * count * dimensions);
            api->destroy(bank);
        }
    }
}

/* cuRAND's own normals differ between a CPU and a GPU. */
static void uniforms_normals_and_lognormals_equal_curands(void **state) {
    (void)state;
    enum { DIMENSIONS = 4, COUNT = 5000 };
    static const uint32_t kinds[] = {SBK_DIST_UNIFORM, SBK_DIST_NORMAL, SBK_DIST_LOGNORMAL};
    FOR_EACH_SOBOL(g) {
        sbk_bank *bank = curand_bank(g, DIMENSIONS, 0);
        for (size_t k = 0; k < 2 * COUNT_OF(kinds); k++) {
            bool is_uniform = k < 2;
            sbk_distribution d = sbk_dist(kinds[k / 2], k % 2 ? SBK_F64 : SBK_F32,
                                          is_uniform ? 0 : 0.25, is_uniform ? 1 : 1.5);
            double limit = is_uniform || test_device == SBK_DEVICE_CUDA ? 0 : k % 2 ? 1e-14 : 1e-5;
            void *ours = points_to_host(bank, d, 0, COUNT);
            void *theirs = peer_points(curand_type_of(g), DIMENSIONS, d, 0, COUNT);
            for (size_t i = 0; i < (size_t)DIMENSIONS * COUNT; i++) {
                double a = real_at(ours, d.type, i), b = real_at(theirs, d.type, i);
                if (!(fabs(a - b) <= limit * (1 + fabs(b))))
                    fail_msg("generator %u, case %zu, value %zu: %a, not %a", g, k, i, a, b);
            }
            free(ours), free(theirs);
        }
        api->destroy(bank);
    }
}

static void curands_vectors_and_constants_give_its_scrambled_points(void **state) {
    (void)state;
    enum { DIMENSIONS = 1500, COUNT = 50 };
    curandDirectionVectors32_t *vectors32 = NULL;
    curandDirectionVectors64_t *vectors64 = NULL;
    unsigned *constants32 = NULL;
    unsigned long long *constants64 = NULL;
    assert_false(
        curandGetDirectionVectors32(&vectors32, CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6) ||
        curandGetDirectionVectors64(&vectors64, CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6) ||
        curandGetScrambleConstants32(&constants32) || curandGetScrambleConstants64(&constants64));
    FOR_EACH_SOBOL(g) {
        bool is_wide = g == SBK_SOBOL64;
        sbk_bank *bank = curand_bank(g, DIMENSIONS, 0);
        assert_ok(api->set_sobol_directions(bank, is_wide ? (void *)vectors64 : (void *)vectors32,
                                            is_wide ? (void *)constants64 : (void *)constants32,
                                            DIMENSIONS, is_wide ? 64 : 32, NULL, &test_error));
        curandRngType_t type =
            is_wide ? CURAND_RNG_QUASI_SCRAMBLED_SOBOL64 : CURAND_RNG_QUASI_SCRAMBLED_SOBOL32;
        assert_same_and_free(points_to_host(bank, bits_of(g), 99, COUNT),
                             peer_points(type, DIMENSIONS, bits_of(g), 99, COUNT),
                             type_bytes(bits_of(g).type) * DIMENSIONS * COUNT);
        api->destroy(bank);
    }
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_direction_vectors_equal_curands),
        cmocka_unit_test(bits_equal_curands_in_its_layout),
        cmocka_unit_test(uniforms_normals_and_lognormals_equal_curands),
        cmocka_unit_test(curands_vectors_and_constants_give_its_scrambled_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
