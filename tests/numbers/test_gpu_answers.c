/* Inline calls give the known answers under nvcc and NVRTC, with and without --use_fast_math.
 * On the CPU back end, this checks only that NVRTC compiles the header. */
#include "tests/numbers/answer_file.h"

#include <cuda_runtime_api.h>
#include <nvrtc.h>
#include <stdio.h>
#include <stdlib.h>

static void launch(const void *kernel, answer_job *job, size_t bytes) {
    void *copy = device_clone(test_device, job, bytes), *arguments[] = {&copy};
    dim3 grid = {ANSWER_STREAMS, 1, 1}, block = {1, 1, 1};
    assert_int_equal(cudaLaunchKernel(kernel, grid, block, arguments, 0, NULL), cudaSuccess);
    device_copy(test_device, job, copy, bytes);
    device_free(test_device, copy);
}

static void assert_kernel_gives_known_answers(cudaLibrary_t library) {
    cudaKernel_t kernel = NULL;
    assert_int_equal(cudaLibraryGetKernel(&kernel, library, "answer_kernel"), cudaSuccess);
    assert_build_gives_known_answers(launch, kernel);
    assert_int_equal(cudaLibraryUnload(library), cudaSuccess);
}

/* The state is the path of its PTX. */
static void nvcc_gives_the_known_answers(void **state) {
    cudaLibrary_t library = NULL;
    assert_int_equal(cudaLibraryLoadFromFile(&library, *state, NULL, NULL, 0, NULL, NULL, 0),
                     cudaSuccess);
    assert_kernel_gives_known_answers(library);
}

/* Returns PTX to free. */
static char *compile(const char *source, const char *flag) {
    const char *options[] = {"-I" NUMBERS_FOLDER, "-I" NUMBERS_FOLDER "/../../abi",
                             "-DBUILD=answer_kernel", flag};
    nvrtcProgram program;
    assert_int_equal(nvrtcCreateProgram(&program, source, "kernel.cu", 0, NULL, NULL),
                     NVRTC_SUCCESS);
    nvrtcResult result = nvrtcCompileProgram(program, COUNT_OF(options), options);
    size_t bytes = 0;
    assert_int_equal(nvrtcGetProgramLogSize(program, &bytes), NVRTC_SUCCESS);
    char *log = host_alloc(bytes);
    assert_int_equal(nvrtcGetProgramLog(program, log), NVRTC_SUCCESS);
    assert_string_equal(log, "");
    free(log);
    assert_int_equal(result, NVRTC_SUCCESS);
    assert_int_equal(nvrtcGetPTXSize(program, &bytes), NVRTC_SUCCESS);
    char *ptx = host_alloc(bytes);
    assert_int_equal(nvrtcGetPTX(program, ptx), NVRTC_SUCCESS);
    assert_int_equal(nvrtcDestroyProgram(&program), NVRTC_SUCCESS);
    return ptx;
}

/* The state is a flag. */
static void nvrtc_gives_the_known_answers(void **state) {
    char *ptx = compile("#include \"answer_build.c\"\n", *state);
    cudaLibrary_t library = NULL;
    assert_int_equal(cudaLibraryLoadData(&library, ptx, NULL, NULL, 0, NULL, NULL, 0), cudaSuccess);
    assert_kernel_gives_known_answers(library);
    free(ptx);
}

static void nvrtc_compiles_the_header_text_without_warnings(void **state) {
    (void)state;
    char *source = after_header_text(
        "__global__ void kick(sbk_rng rng, float *z) { *z = sbk_normal_f32(&rng); }");
    assert_true(source && strstr(source, "#include \"") == NULL);
    char *ptx = compile(source, "--use_fast_math");
    free(source);
    assert_non_null(strstr(ptx, "fma.rn.f32"));
    assert_null(strstr(ptx, "fma.rn.ftz"));
    free(ptx);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest on_cpu[] = {
        cmocka_unit_test(nvrtc_compiles_the_header_text_without_warnings)};
    const struct CMUnitTest on_gpu[] = {
        cmocka_unit_test_prestate(nvcc_gives_the_known_answers, BUILDS_FOLDER "/default.ptx"),
        cmocka_unit_test_prestate(nvcc_gives_the_known_answers, BUILDS_FOLDER "/fast_math.ptx"),
        cmocka_unit_test_prestate(nvrtc_gives_the_known_answers, "--fmad=true"),
        cmocka_unit_test_prestate(nvrtc_gives_the_known_answers, "--use_fast_math"),
    };
    if (test_device == SBK_DEVICE_CPU) return cmocka_run_group_tests(on_cpu, NULL, NULL);
    return cmocka_run_group_tests(on_gpu, NULL, NULL);
}
