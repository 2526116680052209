/* With mode = curand, fill equals the live cuRAND host API in its LEGACY and DEFAULT orders: its
 * CPU generator for a CPU bank, and its GPU generator for a GPU bank. */
#include "tests/bank/cases.h"
#include "tests/support/curand_peer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void assert_curand(curandStatus_t status) {
    assert_int_equal(status, CURAND_STATUS_SUCCESS);
}

typedef struct subject {
    uint32_t generator;
    bool is_legacy;
} subject;

/* LEGACY leaves the count unset. DEFAULT is asked for as a user would, by an override. */
static sbk_settings settings_of(const subject *s, uint64_t seed) {
    sbk_settings base = test_settings(s->generator, SBK_MODE_CURAND, seed, 0), settings = base;
    const char *order = "streams=curand_default";
    sbk_settings_source source = {
        .size = sizeof source, .base = &base, .overrides = &order, .override_count = 1};
    assert_ok(api->read_settings(&source, &settings, &test_error));
    assert_int_equal(settings.streams, sbk_curand_default_streams(s->generator));
    return s->is_legacy ? base : settings;
}

static curandGenerator_t make_peer(const sbk_settings *settings) {
    curandGenerator_t peer;
    assert_curand((test_device == SBK_DEVICE_CPU
                       ? curandCreateGeneratorHost
                       : curandCreateGenerator)(&peer, curand_type_of(settings->generator)));
    if (settings->streams == 0)
        assert_curand(curandSetGeneratorOrdering(peer, CURAND_ORDERING_PSEUDO_LEGACY));
    assert_curand(curandSetPseudoRandomGeneratorSeed(peer, settings->seed));
    if (settings->fill_offset) assert_curand(curandSetGeneratorOffset(peer, settings->fill_offset));
    return peer;
}

/* cuRAND's own normals differ this much between a CPU and a GPU. */
static double tolerance(uint32_t generator, sbk_distribution d) {
    if (d.kind == SBK_DIST_BITS || d.kind == SBK_DIST_UNIFORM) return 0;
    if (d.type == SBK_F64 && generator == SBK_MTGP32) return 1e-5;
    return test_device == SBK_DEVICE_CUDA ? 0 : d.type == SBK_F32 ? 1e-5 : 1e-14;
}

static void assert_close(const char *ours, const char *theirs, size_t count, sbk_distribution d,
                         double limit) {
    size_t width = type_bytes(d.type);
    for (size_t i = 0; i < count; i++, ours += width, theirs += width) {
        if (memcmp(ours, theirs, width) == 0) continue;
        double a = width == 4 ? *(const float *)ours : *(const double *)ours;
        double b = width == 4 ? *(const float *)theirs : *(const double *)theirs;
        if (limit == 0 || !(fabs(a - b) <= limit * (1 + fabs(b))))
            fail_msg("kind %u, type %u, value %zu of %zu: %a, but cuRAND gives %a", d.kind, d.type,
                     i, count, a, b);
    }
}

static void compare_calls(const sbk_settings *settings, const sbk_distribution *distributions,
                          const size_t *counts, size_t calls) {
    sbk_bank *bank = ready_bank(settings, NULL);
    curandGenerator_t peer = make_peer(settings);
    for (size_t call = 0; call < calls; call++) {
        sbk_distribution d = distributions[call];
        size_t bytes = counts[call] * type_bytes(d.type);
        void *array = device_alloc(test_device, bytes), *theirs = host_alloc(bytes),
             *ours = fill_to_host(bank, d, counts[call]);
        assert_curand(curand_fill(peer, d, array, counts[call]));
        device_copy(test_device, theirs, array, bytes);
        assert_close(ours, theirs, counts[call], d, tolerance(settings->generator, d));
        device_free(test_device, array);
        free(theirs);
        free(ours);
    }
    assert_curand(curandDestroyGenerator(peer));
    api->destroy(bank);
}

static sbk_distribution distribution_at(size_t index) {
    static const uint32_t kinds[] = {SBK_DIST_UNIFORM, SBK_DIST_NORMAL, SBK_DIST_LOGNORMAL};
    if (index == 6) return sbk_dist_bits(SBK_U32);
    return sbk_dist(kinds[index / 2], index % 2 ? SBK_F64 : SBK_F32, index < 2 ? 0 : 0.3,
                    index < 2 ? 1 : 0.7);
}

static void consecutive_calls_match_for_any_seed_and_offset(void **state) {
    uint32_t generator = ((const subject *)*state)->generator;
    uint64_t seed = generator;
    for (size_t index = 0; index < 7; index++) {
        sbk_distribution d = distribution_at(index), same[] = {d, d, d, d};
        size_t odd = d.kind == SBK_DIST_BITS || d.kind == SBK_DIST_UNIFORM;
        size_t counts[] = {2 - odd, 1026 + odd, 300002, 6 + odd};
        for (int trial = 0; trial < (test_device == SBK_DEVICE_CUDA ? 4 : 2); trial++) {
            sbk_settings settings = settings_of(*state, next_case(&seed));
            /* cuRAND has no offset for MTGP32. */
            if (trial && generator != SBK_MTGP32)
                settings.fill_offset = next_case(&seed) >> next_case(&seed) % 63;
            compare_calls(&settings, same, counts, COUNT_OF(counts));
        }
    }
}

static void distributions_may_follow_each_other_at_whole_turns(void **state) {
    sbk_distribution distributions[7];
    size_t counts[7];
    for (size_t i = 0; i < 7; i++)
        distributions[i] = distribution_at(i), counts[i] = 256 * (20 + 97 * i);
    sbk_settings settings = settings_of(*state, 0);
    compare_calls(&settings, distributions, counts, 7);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    int failures = 0;
    FOR_EACH_GENERATOR(g) {
        if (sbk_curand_default_streams(g) == 0) continue;
        for (int is_legacy = 0; is_legacy < 2; is_legacy++) {
            subject s = {g, is_legacy};
            const struct CMUnitTest tests[] = {
                cmocka_unit_test_prestate(consecutive_calls_match_for_any_seed_and_offset, &s),
                cmocka_unit_test_prestate(distributions_may_follow_each_other_at_whole_turns, &s),
            };
            print_message("generator %u, %s order\n", g, is_legacy ? "LEGACY" : "DEFAULT");
            failures += cmocka_run_group_tests(tests, NULL, NULL);
        }
    }
    return failures;
}
