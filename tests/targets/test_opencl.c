/* OpenCL kernels give the host's bits. The argument is cpu or gpu. */
#include "tests/numbers/answer_file.h"
#include "tests/targets/opencl_device.h"

#include <seedbank/random.h>
#include <stdio.h>
#include <stdlib.h>

#define FOLDERS "-I " NUMBERS_FOLDER " -I " NUMBERS_FOLDER "/../../abi "

enum { ITEMS = 1 << 16 };

static bool is_nvidia;

static void build(const char *source, const char *flags) {
    if (!build_opencl(source, flags)) fail_msg("%s", opencl_log);
}

static void build_around_header_text(const char *before, const char *kernel, const char *flags) {
    char *rest = after_header_text(kernel), *source = host_alloc(strlen(before) + strlen(rest) + 1);
    stpcpy(stpcpy(source, before), rest);
    build(source, flags);
    free(source), free(rest);
}

static void launch(const void *unused, answer_job *job, size_t bytes) {
    (void)unused;
    run_opencl(job, bytes, ANSWER_STREAMS);
}

/* -cl-mad-enable allows all the contraction that the default does, and more. NVIDIA's optimiser
 * does not finish a kernel that holds every call. */
static void kernels_give_the_known_answers(void **state) {
    (void)state;
    build("#include \"answers.h\"\n"
          "__kernel void run(__global answer_job *job) {\n"
          "    sbk_mtgp32_memory memory;\n"
          "    answer_column(job, get_global_id(0), &memory);\n"
          "}\n",
          is_nvidia ? FOLDERS "-cl-opt-disable" : FOLDERS "-cl-std=CL1.2 -Werror -cl-mad-enable");
    assert_build_gives_known_answers(launch, NULL);
}

static void header_text_needs_no_include_path_and_no_doubles(void **state) {
    (void)state;
    static float z[ITEMS];
    build_around_header_text("#undef cl_khr_fp64\n#undef __opencl_c_fp64\n#define double nothing\n",
                             "__kernel void run(__global float *z) {\n"
                             "    sbk_key key = {7};\n"
                             "    sbk_rng parent = sbk_keyed(key, get_global_id(0), 3);\n"
                             "    sbk_rng rng = sbk_branch(&parent);\n"
                             "    z[get_global_id(0)] = sbk_lognormal_f32(&rng, 0, 2);\n"
                             "}\n",
                             "-cl-std=CL1.2 -Werror");
    run_opencl(z, sizeof z, ITEMS);
    for (uint64_t i = 0; i < ITEMS; i++) {
        sbk_rng parent = sbk_keyed((sbk_key){7}, i, 3), rng = sbk_branch(&parent);
        assert_int_equal(sbk_pattern_of_f32(z[i]),
                         sbk_pattern_of_f32(sbk_lognormal_f32(&rng, 0, 2)));
    }
}

/* OpenCL has no way to stop. */
static void another_generator_than_the_banks_touches_nothing(void **state) {
    (void)state;
    uint64_t memory[16], before[COUNT_OF(memory)];
    for (size_t i = 0; i < COUNT_OF(memory); i++) memory[i] = before[i] = i + 1;
    build_around_header_text("",
                             "__kernel void run(__global ulong *memory) {\n"
                             "    sbk_view bank = {sizeof bank, SBK_PHILOX, 2, 0, memory, 4, 0};\n"
                             "    sbk_rng rng = sbk_load(bank, SBK_XORWOW, get_global_id(0));\n"
                             "    sbk_bits_u32(&rng), sbk_store(bank, &rng);\n"
                             "}\n",
                             "");
    run_opencl(memory, sizeof memory, 2);
    assert_memory_equal(memory, before, sizeof memory);
}

static bool are_same(float a, float b) {
    return sbk_pattern_of_f32(a) == sbk_pattern_of_f32(b) || (isnan(a) && isnan(b));
}

static void quotients_and_roots_of_any_floats_are_the_hosts(void **state) {
    (void)state;
    static sbk_f32x4 cases[ITEMS];
    build_around_header_text("",
                             "__kernel void run(__global sbk_f32x4 *cases) {\n"
                             "    __global sbk_f32x4 *c = cases + get_global_id(0);\n"
                             "    c->z = sbk_div_f32(c->x, c->y), c->w = sbk_sqrt_f32(c->x);\n"
                             "}\n",
                             "");
    uint64_t seed = 1;
    for (int round = 0; round < 16; round++) {
        for (size_t i = 0; i < ITEMS; i++) {
            cases[i].x = sbk_f32_of_pattern((uint32_t)next_case(&seed));
            cases[i].y = sbk_f32_of_pattern((uint32_t)next_case(&seed));
        }
        run_opencl(cases, sizeof cases, ITEMS);
        for (sbk_f32x4 *c = cases; c < cases + ITEMS; c++)
            assert_true(are_same(c->z, c->x / c->y) && are_same(c->w, sqrtf(c->x)));
    }
}

static void flags_that_change_bits_are_refused(void **state) {
    (void)state;
    char *source = after_header_text("__kernel void run(__global float *z) {}\n");
    assert_false(build_opencl(source, "-cl-fast-relaxed-math"));
    assert_non_null(strstr(opencl_log, "cannot survive fast-math"));
    if (!is_nvidia) assert_false(build_opencl(source, "-cl-finite-math-only"));
    assert_false(build_opencl(source, "-cl-single-precision-constant"));
    assert_non_null(strstr(opencl_log, "cannot_survive_single_precision"));
    free(source);
}

int main(int argc, char **argv) {
    const char *device = open_opencl(argc == 2 && strcmp(argv[1], "gpu") == 0);
    printf("device: %s\n", device ? device : "none");
    if (!device) return TEST_SKIPPED;
    is_nvidia = strstr(device, "NVIDIA") != NULL;
    start_tests(1, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kernels_give_the_known_answers),
        cmocka_unit_test(header_text_needs_no_include_path_and_no_doubles),
        cmocka_unit_test(another_generator_than_the_banks_touches_nothing),
        cmocka_unit_test(quotients_and_roots_of_any_floats_are_the_hosts),
        cmocka_unit_test(flags_that_change_bits_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
