/* A bank's calls keep their order across queues, and those that block miss no work. The earlier
 * queue is held up, so that work which is free to overtake it does. */
#include "tests/bank/cases.h"

#include <seedbank.hpp>

#include <stdlib.h>

#include <functional>
#include <thread>
#include <vector>

namespace {

#define CHECK(call) assert_int_equal(call, 0)

constexpr size_t slots = 256, values = 1000, bytes = values * sizeof(uint32_t);
const sbk_distribution bits = sbk_dist_bits(SBK_U32);
sbk_error *const e = &test_error;
cudaStream_t one, other;
int *released;

/* It gives up in the end, so a call that waits for it fails the test and does not hang. */
__global__ void spin(const volatile int *released, long long cycles) {
    for (long long start = clock64(); !*released && clock64() - start < cycles;) {
    }
}

__global__ void take_a_word(sbk_view view) {
    sbk_rng rng = sbk_load(view, SBK_PHILOX, threadIdx.x);
    sbk_bits_u32(&rng);
    sbk_store(view, &rng);
}

void hold_up(cudaStream_t queue, long long cycles = 1 << 24) {
    *released = 0;
    spin<<<1, 1, 0, queue>>>(released, cycles);
}

sbk_settings settings_for(uint32_t generator) {
    sbk_settings settings = sbk_default_settings();
    settings.generator = generator, settings.device = SBK_DEVICE_CUDA;
    return settings;
}

sbk_bank *bank_on(uint32_t device, uint32_t generator = SBK_PHILOX) {
    uint64_t list[slots];
    for (size_t i = 0; i < slots; i++) list[i] = 3 * i;
    const sbk_stream_ids ids = sbk_explicit_ids(slots, list);
    sbk_settings settings = settings_for(generator);
    settings.device = device;
    sbk_bank *bank = ready_bank(&settings, generator == SBK_SOBOL32 ? nullptr : &ids);
    CHECK(cudaDeviceSynchronize());
    return bank;
}

sbk_view lend(sbk_bank *bank) {
    sbk_view view;
    assert_ok(api->view(bank, SBK_VIEW_LAYOUT, ~0U, &view, e));
    return view;
}

/* A bank, and an array for each of two calls. */
struct Pair {
    const uint32_t device;
    sbk_bank *const bank = bank_on(device);
    void *out[2];

    explicit Pair(uint32_t device = SBK_DEVICE_CUDA) : device(device) {
        uint64_t records[slots * 2];
        assert_ok(api->gather(bank, nullptr, slots, records, SBK_MOVE_HOST, nullptr, e));
        for (void *&array : out) array = device_clone(device, records, sizeof records);
        assert_ok(api->skip(bank, 8, nullptr, e));
        CHECK(cudaDeviceSynchronize());
    }
    Pair(const Pair &) = delete;
    ~Pair() {
        api->destroy(bank);
        for (void *array : out) device_free(device, array);
    }

    void fill(size_t call, cudaStream_t queue) const {
        assert_ok(api->fill(bank, &bits, out[call], values, queue, e));
    }

    void assert_equals(const Pair &expected) const {
        CHECK(cudaDeviceSynchronize());
        for (size_t call = 0; call < 2; call++) {
            char found[bytes];
            device_copy(device, found, out[call], bytes);
            assert_memory_equal(found, expected.out[call], bytes);
        }
        assert_same_streams(bank, expected.bank);
    }

    void assert_is_filled_in_order() const {
        const Pair expected(SBK_DEVICE_CPU);
        expected.fill(0, nullptr), expected.fill(1, nullptr);
        assert_equals(expected);
    }
};

using Call = sbk_status (*)(sbk_bank *bank, void *array, void *queue);
#define CALL(text) [](sbk_bank *bank, [[maybe_unused]] void *array, void *queue) { return text; }

/* Each changes what a fill after it gives, or gives what a fill before it changes. */
const Call enqueuing[] = {CALL(api->init(bank, nullptr, nullptr, queue, e)),
                          CALL(api->draw(bank, &bits, array, 3, queue, e)),
                          CALL(api->fill(bank, &bits, array, values, queue, e)),
                          CALL(api->skip(bank, 5, queue, e)),
                          CALL(api->seek_fill(bank, 40, queue, e)),
                          CALL(api->shuffle(bank, array, 200, sizeof(uint64_t), queue, e)),
                          CALL(api->gather(bank, nullptr, 100, array, SBK_MOVE_VACATE, queue, e)),
                          CALL(api->scatter(bank, nullptr, 100, array, 0, queue, e))};

void compare_two_calls(Call first, cudaStream_t early, Call second, cudaStream_t late) {
    const Pair found, expected(SBK_DEVICE_CPU);
    hold_up(early);
    for (const Pair *pair : {&found, &expected}) {
        assert_ok(first(pair->bank, pair->out[0], early));
        assert_ok(second(pair->bank, pair->out[1], late));
    }
    found.assert_equals(expected);
}

void every_call_that_enqueues_keeps_its_place(void **) {
    const Call fill = enqueuing[2];
    for (Call call : enqueuing) {
        compare_two_calls(call, one, fill, other);
        compare_two_calls(fill, one, call, other);
    }
}

void the_order_holds_between_all_kinds_of_queue(void **) {
    const cudaStream_t queues[] = {nullptr, cudaStreamLegacy, cudaStreamPerThread, one, other};
    for (cudaStream_t early : queues) {
        for (cudaStream_t late : queues) compare_two_calls(enqueuing[2], early, enqueuing[2], late);
    }
}

void points_wait_for_an_init_in_another_queue(void **) {
    sbk_bank *bank = bank_on(SBK_DEVICE_CUDA, SBK_SOBOL32);
    sbk_settings settings = settings_for(SBK_SOBOL32);
    settings.offset = 1;
    auto *out = static_cast<uint32_t *>(device_alloc(test_device, sizeof(uint32_t)));
    uint32_t expected = 0, found = 0;
    assert_ok(api->points(bank, &bits, out, 1, 1, nullptr, e));
    device_copy(test_device, &expected, out, sizeof expected);
    hold_up(one);
    assert_ok(api->init(bank, &settings, nullptr, one, e));
    assert_ok(api->points(bank, &bits, out, 0, 1, other, e));
    CHECK(cudaDeviceSynchronize());
    device_copy(test_device, &found, out, sizeof found);
    assert_int_equal(found, expected);
    device_free(test_device, out), api->destroy(bank);
}

void the_earlier_queue_may_be_gone(void **) {
    const Pair pair;
    for (size_t call = 0; call < 2; call++) {
        cudaStream_t brief;
        CHECK(cudaStreamCreateWithFlags(&brief, cudaStreamNonBlocking));
        if (call == 0) hold_up(brief);
        pair.fill(call, brief);
        CHECK(cudaStreamDestroy(brief));
    }
    pair.assert_is_filled_in_order();
}

void each_thread_has_a_default_queue_of_its_own(void **) {
    const Pair pair;
    hold_up(cudaStreamPerThread);
    pair.fill(0, cudaStreamPerThread);
    sbk_status status = SBK_ERROR_DEVICE;
    std::thread([&] {
        status = api->fill(pair.bank, &bits, pair.out[1], values, cudaStreamPerThread, e);
    }).join();
    assert_ok(status);
    pair.assert_is_filled_in_order();
}

void a_change_of_queue_waits_for_nothing(void **) {
    /* NVIDIA's checkers run one kernel at a time. */
    if (getenv("SEEDBANK_UNDER_CHECKER")) _skip(__FILE__, __LINE__);
    for (cudaStream_t early : {cudaStream_t{}, one}) {
        const Pair pair;
        hold_up(early, 1LL << 32);
        pair.fill(0, early), pair.fill(1, other);
        assert_int_equal(cudaStreamQuery(early), cudaErrorNotReady);
        *released = 1;
        pair.assert_is_filled_in_order();
    }
}

void a_skip_of_nothing_puts_a_kernel_in_the_order(void **) {
    for (cudaStream_t queue : {cudaStream_t{}, one}) {
        const Pair found, expected(SBK_DEVICE_CPU);
        hold_up(queue);
        take_a_word<<<1, slots, 0, queue>>>(lend(found.bank));
        assert_ok(api->skip(found.bank, 0, queue, e));
        assert_ok(api->skip(expected.bank, 1, nullptr, e));
        found.fill(0, other), expected.fill(0, nullptr);
        found.assert_equals(expected);
    }
}

void calls_in_two_branches_of_a_capture_keep_their_order(void **) {
    const Pair pair;
    cudaEvent_t fork;
    cudaGraph_t graph;
    cudaGraphExec_t replay;
    size_t nodes = 0;
    CHECK(cudaEventCreate(&fork));
    assert_ok(api->skip(pair.bank, 0, cudaStreamPerThread, e));
    CHECK(cudaStreamBeginCapture(one, cudaStreamCaptureModeGlobal));
    CHECK(cudaEventRecord(fork, one));
    CHECK(cudaStreamWaitEvent(other, fork));
    hold_up(one);
    pair.fill(0, one), pair.fill(1, other);
    CHECK(cudaEventRecord(fork, other));
    CHECK(cudaStreamWaitEvent(one, fork));
    CHECK(cudaStreamEndCapture(one, &graph));
    CHECK(cudaGraphGetNodes(graph, nullptr, &nodes));
    assert_int_equal(nodes, 3);
    CHECK(cudaGraphInstantiate(&replay, graph, 0));
    CHECK(cudaGraphLaunch(replay, one));
    pair.assert_is_filled_in_order();
    CHECK(cudaGraphExecDestroy(replay));
    CHECK(cudaGraphDestroy(graph));
    CHECK(cudaEventDestroy(fork));
}

/* The capture is in the very stream that the bank used last, or else in a blocking one while the
 * bank leaves the legacy stream. */
void another_threads_capture_survives(void **) {
    cudaStream_t blocking;
    CHECK(cudaStreamCreate(&blocking));
    for (cudaStream_t early : {one, cudaStream_t{}}) {
        const Pair pair;
        sbk_bank *doomed = bank_on(SBK_DEVICE_CUDA);
        const cudaStream_t captured = early ? early : blocking;
        hold_up(early);
        pair.fill(0, early);
        assert_ok(api->skip(doomed, 1, early, e));
        CHECK(cudaStreamBeginCapture(captured, cudaStreamCaptureModeGlobal));
        hold_up(captured);
        sbk_status status = SBK_ERROR_DEVICE;
        std::thread([&] {
            status = api->fill(pair.bank, &bits, pair.out[1], values, other, e);
            api->destroy(doomed);
        }).join();
        cudaGraph_t graph;
        CHECK(cudaStreamEndCapture(captured, &graph));
        CHECK(cudaGraphDestroy(graph));
        assert_ok(status);
        pair.assert_is_filled_in_order();
    }
    CHECK(cudaStreamDestroy(blocking));
}

std::vector<char> checkpoint_of(sbk_bank *bank, void *queue) {
    std::vector<char> saved(1 << 16);
    const sbk_sink sink = sbk_to_memory(saved.data(), saved.size());
    assert_ok(api->save(bank, 0, &sink, queue, e));
    return saved;
}

void a_save_with_no_queue_holds_a_kernels_draws(void **) {
    const Pair found, expected(SBK_DEVICE_CPU);
    hold_up(one);
    take_a_word<<<1, slots, 0, one>>>(lend(found.bank));
    assert_ok(api->skip(expected.bank, 1, nullptr, e));
    assert_true(checkpoint_of(found.bank, nullptr) == checkpoint_of(expected.bank, nullptr));
}

/* Runs `before` and then each call that blocks, which must outlast what that puts in `one`. */
void assert_blocking_calls_wait(const std::function<void(sbk_bank *)> &before, void *queue) {
    sbk_bank *bank = bank_on(SBK_DEVICE_CUDA), *ring = bank_on(SBK_DEVICE_CUDA, SBK_MTGP32),
             *sobol = bank_on(SBK_DEVICE_CUDA, SBK_SOBOL32), *copy = nullptr;
    uint64_t length = 0, size = 0, records[slots * 2];
    static sbk_mtgp32_parameters sets[slots];
    void *memory = nullptr;
    assert_ok(api->get_memory(bank, SBK_VIEW_LAYOUT, ~0U, &memory, &size, e));
    const auto assert_waits = [&](sbk_bank *used, const std::function<sbk_status()> &call) {
        hold_up(one, 1 << 26);
        before(used);
        assert_ok(call());
        CHECK(cudaStreamQuery(one));
    };
#define WAITS(function, used, ...)                                                                 \
    assert_waits(used, [&] { return api->function(used, __VA_ARGS__, queue, e); })
    WAITS(checkpoint_bytes, bank, &length);
    std::vector<char> saved(length);
    const sbk_sink sink = sbk_to_memory(saved.data(), length);
    const sbk_source source = sbk_from_memory(saved.data(), length);
    const sbk_restore_options options = sbk_restore_from(&source, 1);
    WAITS(save, bank, 0, &sink);
    WAITS(restore, bank, &options, nullptr);
    WAITS(clone, bank, &copy);
    WAITS(gather, bank, nullptr, slots, records, SBK_MOVE_HOST);
    WAITS(scatter, bank, nullptr, slots, records, SBK_MOVE_HOST);
    WAITS(set_memory, bank, memory, size);
    WAITS(count_bad_draws, bank, &length);
    WAITS(get_mtgp32_parameters, ring, sets, slots);
    WAITS(set_mtgp32_parameters, ring, sets, slots);
    WAITS(set_sobol_directions, sobol, nullptr, nullptr, 1, 32);
    for (sbk_bank *done : {bank, ring, sobol, copy}) api->destroy(done);
}

void with_no_queue_blocking_calls_wait_for_kernels_anywhere(void **) {
    assert_blocking_calls_wait(lend, nullptr);
}

void blocking_calls_wait_for_the_banks_earlier_calls(void **) {
    assert_blocking_calls_wait(
        [](sbk_bank *bank) { assert_ok(api->init(bank, nullptr, nullptr, one, e)); }, other);
}

void a_save_waits_for_no_stranger_if_no_kernel_can_have_the_bank(void **) {
    if (getenv("SEEDBANK_UNDER_CHECKER")) _skip(__FILE__, __LINE__);
    const Pair pair;
    hold_up(one, 1LL << 32);
    checkpoint_of(pair.bank, nullptr);
    lend(pair.bank);
    checkpoint_of(pair.bank, cudaStreamLegacy);
    assert_int_equal(cudaStreamQuery(one), cudaErrorNotReady);
    *released = 1;
    CHECK(cudaDeviceSynchronize());
}

void destroying_waits_for_kernels_anywhere(void **) {
    sbk_bank *bank = bank_on(SBK_DEVICE_CUDA);
    sbk_table *table = nullptr;
    assert_ok(api->create_poisson_table(bank, 3, &table, e));
    hold_up(one, 1 << 26);
    api->destroy_table(table);
    CHECK(cudaStreamQuery(one));
    hold_up(one, 1 << 26);
    take_a_word<<<1, slots, 0, one>>>(lend(bank));
    api->destroy(bank);
    CHECK(cudaStreamQuery(one));
}

void the_callers_memory_is_at_rest_when_it_changes_hands(void **) {
    const sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, slots);
    sbk_bank_options options = sbk_default_bank_options(test_device);
    options.memory = device_alloc(test_device, options.memory_bytes = 1 << 16);
    sbk_bank *bank = nullptr;
    hold_up(one, 1 << 26);
    assert_ok(api->create(&settings, &options, &bank, e));
    CHECK(cudaStreamQuery(one));
    hold_up(one, 1 << 26);
    assert_ok(api->init(bank, nullptr, nullptr, one, e));
    api->destroy(bank);
    CHECK(cudaStreamQuery(one));
    device_free(test_device, options.memory);
}

void a_pinned_list_is_checked_once_its_queue_has_written_it(void **) {
    const Pair pair;
    uint64_t *list = nullptr;
    CHECK(cudaMallocHost(&list, slots * sizeof *list));
    for (size_t i = 0; i < slots; i++) list[i] = i;
    const sbk_stream_ids ids = sbk_explicit_ids(slots, list);
    hold_up(one);
    CHECK(cudaMemcpyAsync(list + 7, pair.out[0], sizeof *list, cudaMemcpyDeviceToHost, one));
    assert_refused(api->init(pair.bank, nullptr, &ids, one, e), SBK_ERROR_ARGUMENT,
                   "as list[0] and list[7]");
    CHECK(cudaFreeHost(list));
}

void in_cpp_a_kernel_on_any_stream_may_follow_an_init_with_no_queue(void **) {
    sbk::bank bank(sbk::plugin(PLUGIN_PATH), test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, slots),
                   sbk_default_bank_options(test_device));
    bank.init(); /* loads its kernel */
    hold_up(nullptr, 1 << 26);
    bank.init();
    CHECK(cudaStreamQuery(nullptr));
}

/* A kernel's first launch may wait for the device, which would hide a race. */
int warm_up(void **) {
    CHECK(cudaMallocHost(&released, sizeof *released));
    CHECK(cudaStreamCreateWithFlags(&one, cudaStreamNonBlocking));
    CHECK(cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking));
    for (Call call : enqueuing) compare_two_calls(call, one, enqueuing[2], one);
    const Pair pair;
    take_a_word<<<1, slots>>>(lend(pair.bank));
    return 0;
}

} // namespace

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_call_that_enqueues_keeps_its_place),
        cmocka_unit_test(the_order_holds_between_all_kinds_of_queue),
        cmocka_unit_test(points_wait_for_an_init_in_another_queue),
        cmocka_unit_test(the_earlier_queue_may_be_gone),
        cmocka_unit_test(each_thread_has_a_default_queue_of_its_own),
        cmocka_unit_test(a_change_of_queue_waits_for_nothing),
        cmocka_unit_test(a_skip_of_nothing_puts_a_kernel_in_the_order),
        cmocka_unit_test(calls_in_two_branches_of_a_capture_keep_their_order),
        cmocka_unit_test(another_threads_capture_survives),
        cmocka_unit_test(a_save_with_no_queue_holds_a_kernels_draws),
        cmocka_unit_test(with_no_queue_blocking_calls_wait_for_kernels_anywhere),
        cmocka_unit_test(blocking_calls_wait_for_the_banks_earlier_calls),
        cmocka_unit_test(a_save_waits_for_no_stranger_if_no_kernel_can_have_the_bank),
        cmocka_unit_test(destroying_waits_for_kernels_anywhere),
        cmocka_unit_test(the_callers_memory_is_at_rest_when_it_changes_hands),
        cmocka_unit_test(a_pinned_list_is_checked_once_its_queue_has_written_it),
        cmocka_unit_test(in_cpp_a_kernel_on_any_stream_may_follow_an_init_with_no_queue),
    };
    return cmocka_run_group_tests(tests, warm_up, nullptr);
}
