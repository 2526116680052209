/* A simulator's own kernels, queues and graphs beside the plugin. */
#include <seedbank/random.h>

#include <dlfcn.h>
#include <vector>

#include "tests/bank/cases.h"

namespace {

constexpr uint64_t slots = 3001;

void assert_cuda(cudaError_t code) { assert_int_equal(code, cudaSuccess); }

sbk_view view_of(sbk_bank *bank) {
    sbk_view view;
    assert_ok(api->view(bank, SBK_VIEW_LAYOUT, SBK_ALL_RNG_GENERATORS, &view, &test_error));
    return view;
}

/* Everything that a particle can do to its rng, boiled down to one word. */
__host__ __device__ uint32_t live(sbk_view bank, sbk_key key, uint64_t slot, uint64_t step) {
    uint64_t id = sbk_stream_id(bank, slot);
    if (id == SBK_VACANT) id = slot + (step << 40);
    sbk_rng rng = sbk_is_vacant(bank, slot) ? sbk_occupy(bank, bank.generator, slot, id)
                                            : sbk_load(bank, bank.generator, slot);
    sbk_rng child = sbk_branch(&rng), keyed = sbk_keyed(key, id, step);
    uint32_t fate = sbk_bits_u32(&rng);
    sbk_skip(&rng, fate % 1000);
    sbk_store(bank, &rng);
    sbk_store(bank, &child); /* came from no slot, so this does nothing */
    if (fate % 3 == 0) sbk_vacate(bank, slot);
    return fate ^ sbk_bits_u32(&child) ^ sbk_bits_u32(&keyed);
}

__global__ void __launch_bounds__(1024)
    live_kernel(sbk_view bank, sbk_key key, uint64_t step, uint32_t *out) {
    for (uint64_t slot = blockIdx.x * blockDim.x + threadIdx.x; slot < bank.slots;
         slot += gridDim.x * blockDim.x) {
        out[slot] = live(bank, key, slot, step);
    }
}

void kernels_of_any_shape_equal_a_cpu_loop(void **) {
    FOR_EACH_RNG_GENERATOR(g) {
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 1, slots);
        settings.offset = 3;
        sbk_key key;
        assert_ok(api->derive_key(&settings, "test", &key, &test_error));
        sbk_stream_ids ids = sbk_explicit_ids(slots, nullptr);
        sbk_bank *gpu = ready_bank(&settings, &ids);
        settings.device = SBK_DEVICE_CPU;
        sbk_bank *cpu = ready_bank(&settings, &ids);

        auto *out = static_cast<uint32_t *>(device_alloc(test_device, slots * sizeof(uint32_t)));
        std::vector<uint32_t> found(slots);
        uint64_t step = 0;
        for (uint32_t threads : {32, 77, 256, 1024}) {
            step++;
            live_kernel<<<step * 2, threads>>>(view_of(gpu), key, step, out);
            device_copy(test_device, found.data(), out, slots * sizeof(uint32_t));
            for (uint64_t slot = 0; slot < slots; slot++)
                assert_int_equal(found[slot], live(view_of(cpu), key, slot, step));
            assert_same_streams(gpu, cpu);
        }
        device_free(test_device, out);
        api->destroy(gpu);
        api->destroy(cpu);
    }
}

/* Calls that cover one kernel and two, an unfinished turn, and a view taken long before. */
struct Timestep {
    static constexpr uint64_t short_fill = 7, long_fill = 400001, draws = 3, bank_slots = 37;
    static constexpr uint64_t values = short_fill + long_fill + (draws + 1) * bank_slots;
    sbk_bank *bank;
    sbk_view view = {};
    float *out = static_cast<float *>(device_alloc(test_device, values * sizeof(float)));

    explicit Timestep(const sbk_settings &settings) : bank(ready_bank(&settings, nullptr)) {
        if (SBK_ONLY(settings.generator) & SBK_ALL_RNG_GENERATORS) view = view_of(bank);
        assert_cuda(cudaMemset(out, 0, values * sizeof(float)));
        assert_cuda(cudaDeviceSynchronize());
    }
    ~Timestep() {
        device_free(test_device, out);
        api->destroy(bank);
    }

    void enqueue(cudaStream_t queue) const {
        sbk_distribution normal = sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1);
        assert_ok(api->fill(bank, &normal, out, short_fill, queue, &test_error));
        assert_ok(api->skip(bank, 3, queue, &test_error));
        assert_ok(
            api->draw(bank, &normal, out + short_fill + long_fill, draws, queue, &test_error));
        assert_ok(api->fill(bank, &normal, out + short_fill, long_fill, queue, &test_error));
        live_kernel<<<1, 64, 0, queue>>>(view, sbk_key{1}, 0,
                                         reinterpret_cast<uint32_t *>(out + values - bank_slots));
    }

    void *result() const {
        assert_cuda(cudaDeviceSynchronize());
        void *host = host_alloc(values * sizeof(float));
        device_copy(test_device, host, out, values * sizeof(float));
        return host;
    }
};

template <typename Work>
cudaGraphExec_t capture(cudaStream_t queue, Work work) {
    cudaGraph_t graph;
    cudaGraphExec_t replay;
    assert_cuda(cudaStreamBeginCapture(queue, cudaStreamCaptureModeGlobal));
    work();
    assert_cuda(cudaStreamEndCapture(queue, &graph));
    assert_cuda(cudaGraphInstantiate(&replay, graph, 0));
    assert_cuda(cudaGraphDestroy(graph));
    return replay;
}

/* The shuffle borrows memory, and one mean in each call is bad. */
void shuffles_and_bad_draws_need_no_wait(void **) {
    constexpr size_t count = 5000;
    cudaStream_t queue;
    assert_cuda(cudaStreamCreateWithFlags(&queue, cudaStreamNonBlocking));
    std::vector<float> means(count, 40), found[2] = {means, means};
    means[7] = -1;
    sbk_distribution poisson = sbk_dist(SBK_DIST_POISSON, SBK_U32, 0, 0);
    void *on_device = device_clone(test_device, means.data(), count * sizeof(float));
    poisson.each[0] = sbk_each(on_device, SBK_F32);
    auto *out = static_cast<uint32_t *>(device_alloc(test_device, count * sizeof(uint32_t)));
    uint64_t *bad = nullptr;
    assert_cuda(cudaMallocHost(&bad, sizeof *bad));
    for (bool replays : {false, true}) {
        sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 2, 300);
        sbk_bank *bank = ready_bank(&settings, nullptr);
        assert_cuda(cudaDeviceSynchronize());
        auto enqueue = [&] {
            assert_ok(api->fill(bank, &poisson, out, count, queue, &test_error));
            assert_ok(api->shuffle(bank, out, count, sizeof *out, queue, &test_error));
            assert_ok(api->count_bad_draws(bank, bad, queue, &test_error));
        };
        cudaGraphExec_t step = capture(queue, enqueue);
        *bad = 0;
        for (int i = 0; i < 3; i++) {
            if (replays) assert_cuda(cudaGraphLaunch(step, queue));
            if (!replays) enqueue();
        }
        assert_cuda(cudaStreamSynchronize(queue));
        assert_int_equal(*bad, 3);
        device_copy(test_device, found[replays].data(), out, count * sizeof *out);
        assert_cuda(cudaGraphExecDestroy(step));
        api->destroy(bank);
    }
    assert_memory_equal(found[0].data(), found[1].data(), count * sizeof *out);
    assert_cuda(cudaFreeHost(bad));
    device_free(test_device, out), device_free(test_device, on_device);
    assert_cuda(cudaStreamDestroy(queue));
}

void graph_replays_equal_ordinary_calls_across_init_and_restore(void **) {
    cudaStream_t queue;
    assert_cuda(cudaStreamCreateWithFlags(&queue, cudaStreamNonBlocking));
    FOR_EACH_GENERATOR(g) {
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 2, Timestep::bank_slots);
        Timestep replayed(settings), called(settings);
        cudaGraphExec_t step = capture(queue, [&] { replayed.enqueue(queue); });
        auto compare_three_steps = [&] {
            for (int i = 0; i < 3; i++) {
                assert_cuda(cudaGraphLaunch(step, queue));
                called.enqueue(queue);
                assert_same_and_free(replayed.result(), called.result(),
                                     Timestep::values * sizeof(float));
            }
        };
        compare_three_steps();

        settings.seed = 3;
        settings.first_stream = 40;
        cudaGraphExec_t init = capture(queue, [&] {
            assert_ok(api->init(replayed.bank, &settings, nullptr, queue, &test_error));
        });
        assert_cuda(cudaGraphLaunch(init, queue));
        assert_ok(api->init(called.bank, &settings, nullptr, queue, &test_error));
        compare_three_steps();

        uint64_t bytes = 0;
        called.enqueue(queue);
        assert_ok(api->checkpoint_bytes(called.bank, &bytes, queue, &test_error));
        std::vector<char> saved(bytes);
        sbk_sink sink = sbk_to_memory(saved.data(), bytes);
        sbk_source source = sbk_from_memory(saved.data(), bytes);
        sbk_restore_options options = sbk_restore_from(&source, 1);
        assert_ok(api->save(called.bank, 0, &sink, queue, &test_error));
        assert_ok(api->restore(replayed.bank, &options, nullptr, queue, &test_error));
        compare_three_steps();
        assert_cuda(cudaGraphExecDestroy(step));
        assert_cuda(cudaGraphExecDestroy(init));
    }
    assert_cuda(cudaStreamDestroy(queue));
}

void a_graph_may_allocate_the_array(void **) {
    cudaStream_t queue;
    assert_cuda(cudaStreamCreateWithFlags(&queue, cudaStreamNonBlocking));
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 4, 0);
    sbk_bank *replayed = ready_bank(&settings, nullptr), *called = ready_bank(&settings, nullptr);
    sbk_distribution bits = sbk_dist_bits(SBK_U32);
    constexpr size_t count = 100, bytes = count * sizeof(uint32_t);
    void *kept = device_alloc(test_device, bytes), *found = host_alloc(bytes);
    assert_cuda(cudaDeviceSynchronize());
    cudaGraphExec_t graph = capture(queue, [&] {
        void *array;
        assert_cuda(cudaMallocAsync(&array, bytes, queue));
        assert_ok(api->fill(replayed, &bits, array, count, queue, &test_error));
        assert_cuda(cudaMemcpyAsync(kept, array, bytes, cudaMemcpyDeviceToDevice, queue));
        assert_cuda(cudaFreeAsync(array, queue));
    });
    assert_cuda(cudaGraphLaunch(graph, queue));
    assert_cuda(cudaStreamSynchronize(queue));
    device_copy(test_device, found, kept, bytes);
    assert_same_and_free(found, fill_to_host(called, bits, count), bytes);
    assert_cuda(cudaGraphExecDestroy(graph));
    assert_cuda(cudaStreamDestroy(queue));
    device_free(test_device, kept);
    api->destroy(replayed);
    api->destroy(called);
}

void a_thread_with_no_context_is_left_with_none(void **) {
    int (*get_context)(void **), (*set_context)(void *);
    void *driver = dlopen("libcuda.so.1", RTLD_LAZY), *own = nullptr, *found = nullptr;
    get_context = reinterpret_cast<decltype(get_context)>(dlsym(driver, "cuCtxGetCurrent"));
    set_context = reinterpret_cast<decltype(set_context)>(dlsym(driver, "cuCtxSetCurrent"));
    void *out = device_alloc(test_device, 64);
    get_context(&own);
    for (void *before : {static_cast<void *>(nullptr), own}) {
        set_context(before);
        sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 5, 0);
        sbk_distribution bits = sbk_dist_bits(SBK_U32);
        sbk_bank *bank = ready_bank(&settings, nullptr);
        assert_ok(api->fill(bank, &bits, out, 1, nullptr, &test_error));
        api->destroy(bank);
        get_context(&found);
        assert_ptr_equal(found, before);
    }
    device_free(test_device, out);
}

} // namespace

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const CMUnitTest tests[] = {
        cmocka_unit_test(kernels_of_any_shape_equal_a_cpu_loop),
        cmocka_unit_test(graph_replays_equal_ordinary_calls_across_init_and_restore),
        cmocka_unit_test(shuffles_and_bad_draws_need_no_wait),
        cmocka_unit_test(a_thread_with_no_context_is_left_with_none),
        cmocka_unit_test(a_graph_may_allocate_the_array),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
