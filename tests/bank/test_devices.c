/* A GPU bank gives a CPU bank's bits, whichever way its kernels share out the work. */
#include "tests/bank/cases.h"

#include <stdlib.h>

static sbk_table *tables[2];
static const uint32_t devices[2] = {SBK_DEVICE_CPU, SBK_DEVICE_CUDA};

static void compare_devices(uint32_t generator, size_t index, uint64_t slots, uint64_t values,
                            bool has_vacancies, uint64_t *seed) {
    sbk_settings settings = test_settings(generator, SBK_MODE_PORTABLE, next_case(seed), slots);
    settings.threads = 8;
    /* The last makes Philox's counter carry into its second word. */
    const uint64_t offsets[] = {0, 0, next_case(seed) % 7, (UINT64_C(1) << 34) - 40};
    settings.offset = offsets[next_case(seed) % (generator == SBK_PHILOX ? 4 : 3)];
    settings.fill_offset = next_case(seed) % 2 && !has_vacancies ? next_case(seed) % 100000 : 0;
    uint64_t *list = host_alloc(slots * sizeof *list);
    for (uint64_t i = 0; i < slots; i++) list[i] = i % 5 == 1 ? SBK_VACANT : 3 * i;
    sbk_stream_ids ids = sbk_explicit_ids(slots, list);
    sbk_bank *banks[2];
    for (int d = 0; d < 2; d++) {
        settings.device = devices[d];
        banks[d] = ready_bank(&settings, has_vacancies ? &ids : NULL);
    }
    free(list);
    /* Fill, fill, draw, fill: each starts where an odd length left the one before. */
    for (int call = 0; call < 4; call++) {
        bool is_fill = call != 2;
        uint64_t count = count_for(array_case_at(index, NULL),
                                   (is_fill ? values : values / slots) + next_case(seed) % 9);
        size_t offset = call ? next_case(seed) % 4 : 0;
        void *arrays[2];
        sbk_distribution distribution;
        for (int d = 0; d < 2; d++) {
            distribution = array_case_at(index, tables[d]).distribution;
            arrays[d] = write_to_host(banks[d], distribution, count, is_fill, offset);
        }
        assert_same_and_free(arrays[0], arrays[1],
                             count * (is_fill ? 1 : slots) * type_bytes(distribution.type));
    }
    assert_same_streams(banks[0], banks[1]);
    api->destroy(banks[0]);
    api->destroy(banks[1]);
}

static void every_distribution_agrees(void **state) {
    (void)state;
    uint64_t seed = 1;
    const uint64_t shapes[] = {1, 3, 37};
    FOR_EACH_GENERATOR(g) {
        for (size_t index = 0; index < ARRAY_CASE_COUNT; index++) {
            array_case c = array_case_at(index, NULL);
            if (c.mode != SBK_MODE_PORTABLE) continue;
            for (size_t s = 0; s < COUNT_OF(shapes); s++)
                compare_devices(g, index, shapes[s], shapes[s] * (c.words ? 2500 : 100), false,
                                &seed);
        }
    }
}

static size_t first_of(uint32_t kind) {
    size_t index = 0;
    while (array_case_at(index, NULL).distribution.kind != kind) index++;
    return index;
}

static void every_bank_shape_agrees(void **state) {
    (void)state;
    uint64_t seed = 2;
    const uint64_t shapes[] = {1, 2, 5, 7, 8, 31, 64, 200, 257, 1000, 4096, 65536, 300001};
    const size_t words_and_normals[] = {first_of(SBK_DIST_BITS), first_of(SBK_DIST_NORMAL)};
    FOR_EACH_GENERATOR(g) {
        for (size_t s = 0; s < COUNT_OF(shapes) && (g != SBK_MTGP32 || shapes[s] <= 200); s++) {
            uint64_t values = shapes[s] == 4096 ? 5000000 : shapes[s] > 4096 ? 3000000 : 1200000;
            compare_devices(g, words_and_normals[s % 2], shapes[s], values, false, &seed);
            compare_devices(g, words_and_normals[1 - s % 2], shapes[s], shapes[s] * 3, false,
                            &seed);
        }
    }
}

/* Teams of every size, the shared kernels' stretches, and skewed stores of doubles and tables. */
static void wide_banks_agree_with_and_without_vacancies(void **state) {
    (void)state;
    uint64_t seed = 3;
    const uint64_t shapes[][2] = {{2, 100000}, {300, 600000}, {4096, 3000000}, {65536, 9000000}};
    FOR_EACH_RNG_GENERATOR(g) {
        for (size_t index = 0; index < ARRAY_CASE_COUNT; index++) {
            array_case c = array_case_at(index, NULL);
            uint32_t kind = c.distribution.kind;
            bool is_chosen = kind == SBK_DIST_BELOW || kind == SBK_DIST_NORMAL ||
                             (type_bytes(c.distribution.type) == 8
                                  ? kind == SBK_DIST_POISSON
                                  : kind == SBK_DIST_GAMMA || kind == SBK_DIST_TABLE ||
                                        kind == SBK_DIST_EXPONENTIAL);
            if (c.mode != SBK_MODE_PORTABLE || !is_chosen) continue;
            for (size_t s = 0; s < COUNT_OF(shapes); s++)
                compare_devices(g, index, shapes[s][0], shapes[s][1], (s + g) % 2, &seed);
        }
    }
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    for (int d = 0; d < 2; d++) {
        test_device = devices[d];
        tables[d] = make_test_table();
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_distribution_agrees),
        cmocka_unit_test(every_bank_shape_agrees),
        cmocka_unit_test(wide_banks_agree_with_and_without_vacancies),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    api->destroy_table(tables[0]);
    api->destroy_table(tables[1]);
    return failures;
}
