/* The plugin as a guest of a CUDA program: its other streams, its contexts, its kinds of memory and
 * its forks. It is built with per-thread default streams. */
#include "tests/bank/cases.h"

#include <cuda.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

#define CHECK(call) assert_int_equal(call, 0)
#define DRIVER(name) reinterpret_cast<decltype(&name)>(find_in_driver(#name))

/* The test must start on machines without the driver. */
void *find_in_driver(const char *name) { return dlsym(dlopen("libcuda.so.1", RTLD_LAZY), name); }

constexpr size_t slots = 1000, values = 1 << 22, bytes = values * sizeof(uint32_t);
const sbk_distribution bits = sbk_dist_bits(SBK_U32);

sbk_settings settings_on(uint32_t device) {
    sbk_settings settings = test_settings(SBK_XORWOW, SBK_MODE_PORTABLE, 1, slots);
    settings.device = device;
    return settings;
}

sbk_bank *bank_on(uint32_t device, const sbk_stream_ids *ids = nullptr) {
    sbk_settings settings = settings_on(device);
    return ready_bank(&settings, ids);
}

void assert_holds_the_first_values(const void *array) {
    sbk_bank *on_cpu = bank_on(SBK_DEVICE_CPU);
    void *found = host_alloc(bytes);
    device_copy(SBK_DEVICE_CUDA, found, array, bytes);
    assert_same_and_free(found, fill_to_host(on_cpu, bits, values), bytes);
    api->destroy(on_cpu);
}

/* It gives up after some seconds, so a call that waits for it fails the test and does not hang. */
__global__ void spin(const volatile int *released, long long cycles) {
    for (long long start = clock64(); !*released && clock64() - start < cycles;) {
    }
}

void blocking_calls_wait_for_their_own_queue_alone(void **) {
    /* NVIDIA's checkers run one kernel at a time. */
    if (getenv("SEEDBANK_UNDER_CHECKER")) _skip(__FILE__, __LINE__);
    static uint64_t list[slots], buffer[slots * 16];
    for (size_t i = 0; i < slots; i++) list[i] = slots - 1 - i;
    sbk_stream_ids ids = sbk_explicit_ids(slots, list);
    sbk_bank *bank = bank_on(SBK_DEVICE_CUDA, &ids);
    int *released = nullptr;
    cudaStream_t own, other;
    CHECK(cudaMallocHost(&released, sizeof *released));
    CHECK(cudaStreamCreate(&own));
    CHECK(cudaStreamCreate(&other));
    CHECK(cudaDeviceSynchronize());
    *released = 0;
    spin<<<1, 1, 0, other>>>(released, 1LL << 32);

    uint64_t length = 0;
    sbk_sink sink = sbk_to_memory(buffer, sizeof buffer);
    assert_ok(api->checkpoint_bytes(bank, &length, own, &test_error));
    assert_ok(api->save(bank, 1, &sink, own, &test_error));
    assert_int_equal(cudaStreamQuery(other), cudaErrorNotReady);
    sbk_source source = sbk_from_memory(buffer, length);
    sbk_restore_options options = sbk_restore_from(&source, 1);
    assert_ok(api->restore(bank, &options, nullptr, own, &test_error));
    assert_int_equal(cudaStreamQuery(other), cudaErrorNotReady);
    assert_ok(api->gather(bank, list, slots, buffer, SBK_MOVE_HOST, own, &test_error));
    assert_ok(api->scatter(bank, list, slots, buffer, SBK_MOVE_HOST, own, &test_error));
    assert_int_equal(cudaStreamQuery(other), cudaErrorNotReady);

    *released = 1;
    CHECK(cudaFreeHost(released));
    CHECK(cudaStreamDestroy(own));
    CHECK(cudaStreamDestroy(other));
    api->destroy(bank);
}

bool report(bool passed) {
    fprintf(stderr, "the child's last error: %s\n", test_error.message);
    return passed;
}

/* Runs `part`, which makes no cmocka call, in a child. */
template <typename Part>
void assert_in_child(Part part) {
    pid_t child = fork();
    if (child == 0) _exit(!report(part()));
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

bool says(sbk_status status, sbk_status expected, const char *words) {
    return status == expected && strstr(test_error.message, words);
}

bool cuda_is_refused_and_auto_takes_the_cpu(const char *words) {
    sbk_bank_options options = sbk_default_bank_options(SBK_DEVICE_CPU | SBK_DEVICE_CUDA);
    sbk_settings cuda = settings_on(SBK_DEVICE_CUDA), any = settings_on(SBK_DEVICE_AUTO);
    sbk_bank_info info = sbk_default_bank_info();
    sbk_bank *bank = nullptr;
    return says(api->create(&cuda, &options, &bank, &test_error), SBK_ERROR_NO_DEVICE, words) &&
           api->create(&any, &options, &bank, &test_error) == SBK_OK &&
           api->init(bank, nullptr, nullptr, nullptr, &test_error) == SBK_OK &&
           api->describe(bank, &info, nullptr, nullptr, &test_error) == SBK_OK &&
           info.device == SBK_DEVICE_CPU;
}

void after_a_fork_a_gpu_bank_names_the_cause(void **) {
    sbk_bank *bank = bank_on(SBK_DEVICE_CUDA);
    assert_in_child([=] {
        bool named = says(api->skip(bank, 1, nullptr, &test_error), SBK_ERROR_DEVICE, "forked");
        api->destroy(bank);
        return named;
    });
    assert_ok(api->skip(bank, 1, nullptr, &test_error));
    api->destroy(bank);
}

void after_a_fork_auto_takes_the_cpu(void **) {
    assert_in_child([] { return cuda_is_refused_and_auto_takes_the_cpu("forked"); });
}

/* The driver, told to pass over native code and not to compile PTX, finds none that it can run. */
void auto_passes_over_a_gpu_without_code(void **) {
    assert_in_child([] {
        setenv("CUDA_FORCE_PTX_JIT", "1", 1);
        setenv("CUDA_DISABLE_PTX_JIT", "1", 1);
        setenv("CUDA_CACHE_DISABLE", "1", 1);
        return execl("/proc/self/exe", "test_cuda_host", "without-code", nullptr) == 0;
    });
}

CUcontext current_context() {
    CUcontext context = nullptr;
    CHECK(DRIVER(cuCtxGetCurrent)(&context));
    return context;
}

CUcontext make_context() {
    CUcontext context = nullptr;
    using Create = CUresult (*)(CUcontext *, unsigned, CUdevice);
    CHECK(reinterpret_cast<Create>(find_in_driver("cuCtxCreate_v2"))(&context, 0, 0));
    return context;
}

bool has_primary_context() {
    unsigned flags = 0;
    int is_active = 0;
    CHECK(DRIVER(cuDevicePrimaryCtxGetState)(0, &flags, &is_active));
    return is_active != 0;
}

/* It runs first, while there is no primary context. */
void a_context_of_the_drivers_is_used_and_kept(void **) {
    CUcontext own = make_context(), owner = nullptr;
    sbk_bank *bank = bank_on(SBK_DEVICE_CUDA), *outlives = bank_on(SBK_DEVICE_CUDA),
             *copy = nullptr;
    sbk_view view;
    assert_ok(api->view(bank, SBK_VIEW_LAYOUT, SBK_RNG_GENERATORS, &view, &test_error));
    CHECK(DRIVER(cuPointerGetAttribute)(&owner, CU_POINTER_ATTRIBUTE_CONTEXT,
                                        reinterpret_cast<CUdeviceptr>(view.states)));
    assert_ptr_equal(owner, own);
    assert_ptr_equal(current_context(), own);
    void *out = device_alloc(SBK_DEVICE_CUDA, bytes);

    /* Such hosts make their context current only while they need it. */
    CHECK(DRIVER(cuCtxSetCurrent)(nullptr));
    static uint64_t records[slots * 4];
    assert_ok(api->clone(bank, &copy, nullptr, &test_error));
    assert_ok(api->gather(copy, nullptr, slots, records, SBK_MOVE_HOST, nullptr, &test_error));
    assert_ok(api->fill(copy, &bits, out, values, nullptr, &test_error));
    api->destroy(bank);
    assert_null(current_context());
    assert_false(has_primary_context());

    CHECK(DRIVER(cuCtxSetCurrent)(own));
    assert_holds_the_first_values(out);
    api->destroy(copy);
    assert_ptr_equal(current_context(), own);
    CHECK(DRIVER(cuCtxDestroy_v2)(own));
    api->destroy(outlives);
    assert_null(current_context());
}

void a_bank_serves_another_context_on_its_gpu(void **) {
    sbk_bank *bank = bank_on(SBK_DEVICE_CUDA);
    CHECK(cudaDeviceSynchronize());
    CUcontext own = make_context();
    void *out = device_alloc(SBK_DEVICE_CUDA, bytes);
    assert_ok(api->fill(bank, &bits, out, values, nullptr, &test_error));
    assert_holds_the_first_values(out);
    api->destroy(bank);
    assert_ptr_equal(current_context(), own);
    CHECK(DRIVER(cuCtxDestroy_v2)(own));
}

/* The first half holds a bank, and the second its values. */
void assert_serves_as_bank_and_array(void *memory) {
    sbk_settings settings = settings_on(SBK_DEVICE_CUDA);
    sbk_bank_options options = sbk_default_bank_options(SBK_DEVICE_CUDA);
    options.memory = memory, options.memory_bytes = bytes;
    char *out = static_cast<char *>(memory) + bytes;
    sbk_bank *bank = nullptr;
    assert_ok(api->create(&settings, &options, &bank, &test_error));
    assert_ok(api->init(bank, nullptr, nullptr, nullptr, &test_error));
    assert_ok(api->fill(bank, &bits, out, values, nullptr, &test_error));
    CHECK(cudaDeviceSynchronize());
    assert_holds_the_first_values(out);
    api->destroy(bank);
}

void pinned_memory_is_accepted(void **) {
    void *pinned = nullptr, *registered = host_alloc(2 * bytes);
    CHECK(cudaMallocHost(&pinned, 2 * bytes));
    assert_serves_as_bank_and_array(pinned);
    CHECK(cudaFreeHost(pinned));
    CHECK(cudaHostRegister(registered, 2 * bytes, cudaHostRegisterMapped));
    assert_serves_as_bank_and_array(registered);
    CHECK(cudaHostUnregister(registered));
    free(registered);
}

void managed_memory_is_accepted(void **) {
    void *managed = nullptr;
    CHECK(cudaMallocManaged(&managed, 2 * bytes));
    assert_serves_as_bank_and_array(managed);
    CHECK(cudaFree(managed));
}

/* The legacy stream waits for every thread's default stream, and the per-thread one only for its
 * own.
 */
void a_null_queue_is_the_legacy_stream(void **) {
    sbk_bank *bank = bank_on(SBK_DEVICE_CUDA);
    int *released = nullptr;
    cudaStream_t other;
    CHECK(cudaMallocHost(&released, sizeof *released));
    CHECK(cudaStreamCreate(&other));
    CHECK(cudaDeviceSynchronize());
    *released = 0;
    spin<<<1, 1, 0, other>>>(released, 1LL << 30);
    assert_ok(api->describe(bank, nullptr, nullptr, cudaStreamPerThread, &test_error));
    assert_int_equal(cudaStreamQuery(other), cudaErrorNotReady);
    assert_ok(api->describe(bank, nullptr, nullptr, nullptr, &test_error));
    CHECK(cudaStreamQuery(other));

    spin<<<1, 1, 0, cudaStreamPerThread>>>(released, 1LL << 28);
    assert_ok(api->describe(bank, nullptr, nullptr, nullptr, &test_error));
    CHECK(cudaStreamQuery(cudaStreamPerThread));
    CHECK(cudaFreeHost(released));
    CHECK(cudaStreamDestroy(other));
    api->destroy(bank);
}

} // namespace

int main(int argc, char **argv) {
    start_tests(argc, argv);
    if (test_device != SBK_DEVICE_CUDA)
        return !report(cuda_is_refused_and_auto_takes_the_cpu("no code"));
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_context_of_the_drivers_is_used_and_kept),
        cmocka_unit_test(blocking_calls_wait_for_their_own_queue_alone),
        cmocka_unit_test(after_a_fork_a_gpu_bank_names_the_cause),
        cmocka_unit_test(after_a_fork_auto_takes_the_cpu),
        cmocka_unit_test(auto_passes_over_a_gpu_without_code),
        cmocka_unit_test(pinned_memory_is_accepted),
        cmocka_unit_test(managed_memory_is_accepted),
        cmocka_unit_test(a_null_queue_is_the_legacy_stream),
        cmocka_unit_test(a_bank_serves_another_context_on_its_gpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
