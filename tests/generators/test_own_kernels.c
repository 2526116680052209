/* The inline calls of MTGP32 and Sobol give what the table's arrays give. */
#include "tests/generators/own_kernels.h"
#include "tests/generators/points.h"

static sbk_view view_of(sbk_bank *bank) {
    sbk_view view;
    assert_ok(api->view(bank, SBK_VIEW_LAYOUT, SBK_ONLY(SBK_MTGP32) | SBK_SOBOL_GENERATORS, &view,
                        &test_error));
    return view;
}

/* Returns the output, to free. */
static void *run(sbk_view view, uint32_t kind, uint64_t count, uint32_t blocks, uint32_t threads) {
    size_t width = kind == DRAW_WORDS || kind == SOBOL_WORDS || kind == SOBOL_FLOATS ? 4 : 8;
    size_t bytes = count * blocks * width;
    task t = {view, device_alloc(test_device, bytes), count, kind};
#ifdef WITH_NVRTC
    if (test_device == SBK_DEVICE_CUDA) run_on_gpu(t, blocks, threads);
#endif
    for (uint32_t block = 0; test_device == SBK_DEVICE_CPU && block < blocks; block++) {
        sbk_mtgp32_memory memory = {0};
        run_thread(t, block, 0, 1, &memory);
    }
    (void)threads;
    void *result = host_alloc(bytes);
    device_copy(test_device, result, t.out, bytes);
    device_free(test_device, t.out);
    return result;
}

static void every_block_size_draws_the_same_stream(void **state) {
    (void)state;
    enum { SLOTS = 3 };
    const sbk_distribution same_as[] = {sbk_dist_bits(SBK_U32), sbk_dist_bits(SBK_U64),
                                        sbk_dist(SBK_DIST_NORMAL_ICDF, SBK_F64, 0, 1)};
    sbk_settings settings = test_settings(SBK_MTGP32, SBK_MODE_PORTABLE, 9, SLOTS);
    sbk_bank *bank = ready_bank(&settings, NULL), *twin = ready_bank(&settings, NULL);
    for (uint32_t threads = 1; threads <= 1024; threads += threads < 256 ? 1 : 128) {
        for (uint32_t kind = DRAW_WORDS; kind <= DRAW_NORMALS; kind++) {
            uint64_t count = (uint64_t)threads * (1100 / threads + 1);
            assert_same_and_free(run(view_of(bank), kind, count, SLOTS, threads),
                                 draw_to_host(twin, same_as[kind], count),
                                 count * SLOTS * type_bytes(same_as[kind].type));
        }
    }
    assert_same_streams(bank, twin);
    api->destroy(bank);
    api->destroy(twin);
}

static void a_copied_state_goes_on_as_the_original(void **state) {
    (void)state;
    enum { SLOTS = 4, COUNT = 1000 };
    sbk_settings settings = test_settings(SBK_MTGP32, SBK_MODE_PORTABLE, 9, SLOTS);
    sbk_bank *bank = ready_bank(&settings, NULL);
    settings.streams = 1, settings.offset = 123;
    sbk_bank *original = ready_bank(&settings, NULL);
    assert_ok(api->skip(bank, 123, NULL, &test_error));
    free(run(view_of(bank), COPY_SLOT, 0, SLOTS - 1, 100));
    uint32_t *copies = draw_to_host(bank, sbk_dist_bits(SBK_U32), COUNT);
    uint32_t *expected = draw_to_host(original, sbk_dist_bits(SBK_U32), COUNT);
    for (size_t i = 0; i < (size_t)SLOTS * COUNT; i++)
        assert_int_equal(copies[i], expected[i / SLOTS]);
    free(copies), free(expected);
    api->destroy(bank);
    api->destroy(original);
}

static void assert_inline_equals_points(sbk_bank *bank, sbk_view view) {
    enum { COUNT = 500 };
    uint32_t dimensions = sbk_sobol_dimensions(view);
    size_t values = (size_t)dimensions * COUNT;
    assert_same_and_free(run(view, SOBOL_WORDS, COUNT, dimensions, 64),
                         points_to_host(bank, sbk_dist_bits(SBK_U32), 0, COUNT), 4 * values);
    for (uint32_t type = SBK_F32; type <= SBK_F64; type++) {
        void *ours =
            run(view, type == SBK_F32 ? SOBOL_FLOATS : SOBOL_DOUBLES, COUNT, dimensions, 64);
        void *uniforms = points_to_host(bank, sbk_dist(SBK_DIST_UNIFORM, type, 0, 1), 0, COUNT);
        void *normals = points_to_host(bank, sbk_dist(SBK_DIST_NORMAL, type, 0, 1), 0, COUNT);
        for (size_t i = 0; i < values; i++)
            assert_true(real_at(ours, type, i) == real_at(i % 2 ? normals : uniforms, type, i));
        free(ours), free(uniforms), free(normals);
    }
}

static void an_old_view_gives_the_points_of_the_last_init(void **state) {
    (void)state;
    for (uint32_t variant = 0; variant < 4; variant++) {
        sbk_settings settings = sobol_settings(SBK_SOBOL32 + variant % 2, 7, variant / 2);
        sbk_bank *bank = ready_bank(&settings, NULL);
        sbk_view view = view_of(bank);
        assert_int_equal(sbk_sobol_dimensions(view), 7);
        assert_inline_equals_points(bank, view);
        settings.offset = 123456789, settings.run = variant / 2;
        assert_ok(api->init(bank, &settings, NULL, NULL, &test_error));
        assert_inline_equals_points(bank, view);
        api->destroy(bank);
    }
}

#ifdef WITH_NVRTC
static void nvrtc_keeps_the_handle_in_registers_and_the_state_shared(void **state) {
    (void)state;
    char *ptx = compile_own_kernels();
    assert_non_null(strstr(ptx, "ld.shared"));
    assert_null(strstr(ptx, ".local"));
    free(ptx);
}
#endif

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_block_size_draws_the_same_stream),
        cmocka_unit_test(a_copied_state_goes_on_as_the_original),
        cmocka_unit_test(an_old_view_gives_the_points_of_the_last_init),
#ifdef WITH_NVRTC
        cmocka_unit_test(nvrtc_keeps_the_handle_in_registers_and_the_state_shared),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
