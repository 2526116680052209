/* Sobol banks and their points, for tests. */
#ifndef SEEDBANK_TESTS_GENERATORS_POINTS_H
#define SEEDBANK_TESTS_GENERATORS_POINTS_H

#include "tests/bank/cases.h"

#include <stdlib.h>
#include <string.h>

#define FOR_EACH_SOBOL(g) for (uint32_t g = SBK_SOBOL32; (g) <= SBK_SOBOL64; (g)++)

/* A seed of 0 leaves the points unscrambled. */
static inline sbk_settings sobol_settings(uint32_t generator, uint32_t dimensions, uint64_t seed) {
    sbk_settings settings = test_settings(generator, SBK_MODE_PORTABLE, seed, 0);
    settings.dimensions = dimensions;
    settings.scramble = seed ? SBK_SCRAMBLE_OWEN : SBK_SCRAMBLE_NONE;
    return settings;
}

/* Checks that the `margin` elements on each side of the array are left alone. The caller frees the
 * result. */
static inline void *points_within(sbk_bank *bank, sbk_distribution distribution, uint64_t first,
                                  uint64_t count, size_t margin) {
    sbk_settings settings = sbk_default_settings();
    sbk_bank_info info = sbk_default_bank_info();
    assert_ok(api->describe(bank, &info, &settings, NULL, &test_error));
    size_t width = type_bytes(distribution.type), guard = margin * width;
    size_t bytes = count * settings.dimensions * width, total = bytes + 2 * guard;
    unsigned char *host = memset(host_alloc(total), UNWRITTEN, total);
    unsigned char *array = device_clone(info.device, host, total);
    assert_ok(api->points(bank, &distribution, array + guard, first, count, NULL, &test_error));
    device_copy(info.device, host, array, total);
    device_free(info.device, array);
    for (size_t i = 0; i < guard; i++)
        assert_true(host[i] == UNWRITTEN && host[total - 1 - i] == UNWRITTEN);
    return memmove(host, host + guard, bytes);
}

static inline void *points_to_host(sbk_bank *bank, sbk_distribution distribution, uint64_t first,
                                   uint64_t count) {
    return points_within(bank, distribution, first, count, 16);
}

static inline double real_at(const void *array, uint32_t type, size_t i) {
    return type == SBK_F32 ? ((const float *)array)[i] : ((const double *)array)[i];
}

#endif
