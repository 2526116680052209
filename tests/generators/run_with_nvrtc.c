/* Builds own_kernels.h at run time, as CuPy would, and launches it. */
#include "tests/generators/own_kernels.h"
#include "tests/support/support.h"

#include <cuda_runtime_api.h>
#include <nvrtc.h>
#include <stdlib.h>

char *compile_own_kernels(void) {
    const char *flags[] = {"-I" SOURCE_ROOT, "-I" SOURCE_ROOT "/abi", "--use_fast_math"};
    nvrtcProgram program;
    assert_false(nvrtcCreateProgram(&program, "#include \"tests/generators/own_kernels.h\"\n", NULL,
                                    0, NULL, NULL));
    nvrtcCompileProgram(program, COUNT_OF(flags), flags);
    size_t log_bytes = 0, ptx_bytes = 0;
    assert_false(nvrtcGetProgramLogSize(program, &log_bytes) ||
                 nvrtcGetPTXSize(program, &ptx_bytes));
    char *text = host_alloc(log_bytes + ptx_bytes);
    assert_false(nvrtcGetProgramLog(program, text));
    assert_string_equal(text, "");
    assert_false(nvrtcGetPTX(program, text) || nvrtcDestroyProgram(&program));
    return text;
}

void run_on_gpu(task t, uint32_t blocks, uint32_t threads) {
    static cudaKernel_t kernel;
    if (!kernel) {
        static char *ptx;
        cudaLibrary_t library = NULL;
        ptx = compile_own_kernels();
        assert_false(cudaLibraryLoadData(&library, ptx, NULL, NULL, 0, NULL, NULL, 0));
        assert_false(cudaLibraryGetKernel(&kernel, library, "run_blocks"));
    }
    /* Some blocks have two dimensions. */
    uint32_t height = threads % 3 == 0 ? 3 : 1;
    dim3 grid = {blocks, 1, 1}, block = {threads / height, height, 1};
    void *arguments[] = {&t};
    assert_int_equal(cudaLaunchKernel(kernel, grid, block, arguments, 0, NULL), cudaSuccess);
}
