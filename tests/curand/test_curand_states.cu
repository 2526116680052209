/* A program's own array of cuRAND's structs. The oracle is NVIDIA's header, compiled for the host.
 */
#define QUALIFIERS static inline __host__ __device__
#include <curand_kernel.h>

#include <seedbank_curand.hpp>

#include <cstring>
#include <vector>

extern "C" {
#include "tests/checkpoint/helpers.h"
}

namespace {

template <typename State>
constexpr uint32_t generator_of = sbk::detail::generator_of(static_cast<State *>(nullptr));

template <typename State>
State started(uint64_t seed, uint64_t stream, uint64_t offset) {
    State state;
    memset(&state, 0, sizeof state);
    curand_init(seed, stream, offset, &state);
    return state;
}

/* On the device under test, with a guard at each end. Its start is aligned to 8 bytes only. */
template <typename State>
struct Array {
    static constexpr size_t guard = 72;
    uint64_t count;
    char *memory;

    explicit Array(uint64_t count) : count(count) {
        std::vector<char> unwritten(2 * guard + count * sizeof(State),
                                    static_cast<char>(UNWRITTEN));
        memory = static_cast<char *>(device_clone(test_device, unwritten.data(), unwritten.size()));
    }
    Array(const Array &) = delete;
    ~Array() { device_free(test_device, memory); }

    State *states() const { return reinterpret_cast<State *>(memory + guard); }
    void write(const std::vector<State> &from) {
        device_copy(test_device, states(), from.data(), count * sizeof(State));
    }

    std::vector<State> read() const {
        std::vector<unsigned char> all(2 * guard + count * sizeof(State));
        device_copy(test_device, all.data(), memory, all.size());
        for (size_t i = 0; i < guard; i++)
            assert_true(all[i] == UNWRITTEN && all[all.size() - 1 - i] == UNWRITTEN);
        std::vector<State> found(count);
        memcpy(found.data(), &all[guard], count * sizeof(State));
        return found;
    }

    sbk_bank_options options(const sbk_stream_ids *ids = nullptr) const {
        sbk_bank_options made = sbk_default_bank_options(test_device);
        made.ids = ids, made.curand_states = states();
        return made;
    }

    sbk_bank *bank(const sbk_settings &settings, const sbk_stream_ids *ids = nullptr) const {
        const sbk_bank_options given = options(ids);
        sbk_bank *made = nullptr;
        assert_ok(api->create(&settings, &given, &made, &test_error));
        return made;
    }
};

template <typename State>
sbk_settings settings_for(uint64_t seed, uint64_t streams) {
    return test_settings(generator_of<State>, SBK_MODE_CURAND, seed, streams);
}

template <typename State>
void assert_started(const Array<State> &array, const sbk_settings &settings,
                    const sbk_stream_ids &ids) {
    const std::vector<State> found = array.read();
    for (uint64_t i = ids.slots; i-- != 0; i -= std::min(i, ids.slots / 300)) {
        uint64_t id = ids.list ? ids.list[i] : ids.first + i * ids.stride;
        const State expected = started<State>(settings.seed, id, settings.offset);
        assert_memory_equal(&found[i], &expected, sizeof expected);
    }
}

template <typename State>
void one_call_gives_the_bytes_of_curand_init(void **) {
    uint64_t cases = generator_of<State>;
    for (uint64_t count : {0, 1, 31, 33, 257, 5000, 300007}) {
        sbk_settings settings = settings_for<State>(next_case(&cases), 0);
        settings.offset = count == 1 ? 0 : next_case(&cases) >> next_case(&cases) % 63;
        const sbk_stream_ids ids = sbk_strided_ids(count, next_case(&cases) >> 20, count % 3 + 1);
        const Array<State> array(count);
        const sbk_bank_options options = array.options(&ids);
        assert_ok(api->init_curand_states(&settings, &options, nullptr, &test_error));
        assert_started(array, settings, ids);
    }
}

template <typename State>
void a_bank_starts_explicit_ids_and_moves_whole_structs(void **) {
    const uint64_t list[] = {900, 4, 1ULL << 40}, from = 2, to = 0;
    const sbk_stream_ids ids = sbk_explicit_ids(COUNT_OF(list), list);
    const sbk_settings settings = settings_for<State>(5, 0);
    const Array<State> array(ids.slots);
    sbk_bank *bank = array.bank(settings, &ids);
    assert_ok(api->init(bank, nullptr, nullptr, nullptr, &test_error));
    assert_started(array, settings, ids);

    uint64_t bytes[1 + sizeof(State) / 8];
    assert_ok(
        api->gather(bank, &from, 1, bytes, SBK_MOVE_HOST | SBK_MOVE_VACATE, nullptr, &test_error));
    assert_int_equal(bytes[0], list[from]);
    assert_ok(api->scatter(bank, &to, 1, bytes, SBK_MOVE_HOST, nullptr, &test_error));
    const State expected = started<State>(5, list[from], 0);
    assert_memory_equal(&array.read()[to], &expected, sizeof expected);
    api->destroy(bank);
}

/* Some are left with one spare, some with both and some inside a Philox block. */
template <typename State>
State used(uint64_t stream) {
    State state = started<State>(77, stream, 0);
    for (uint64_t i = 0; i < stream % 3; i++) curand_normal(&state);
    for (uint64_t i = 0; i < stream % 4; i++) curand_normal_double(&state);
    for (uint64_t i = 0; i < stream % 5; i++) curand(&state);
    return state;
}

template <typename State>
blob saved_share(uint64_t streams, uint32_t rank, uint32_t ranks) {
    sbk_settings settings = settings_for<State>(77, streams);
    settings.rank = rank, settings.ranks = ranks;
    std::vector<State> states;
    for (uint64_t id = streams * rank / ranks; id < streams * (rank + 1) / ranks; id++)
        states.push_back(used<State>(id));
    Array<State> array(states.size());
    array.write(states);
    sbk_bank *bank = array.bank(settings);
    blob saved = save_blob(bank, 9);
    api->destroy(bank);
    return saved;
}

template <typename State>
void spares_and_all_resume_on_another_number_of_ranks(void **) {
    constexpr uint64_t streams = 1000;
    blob saved[] = {saved_share<State>(streams, 0, 3), saved_share<State>(streams, 1, 3),
                    saved_share<State>(streams, 2, 3)};
    for (uint32_t rank = 0; rank < 2; rank++) {
        sbk_settings settings = settings_for<State>(77, streams);
        settings.rank = rank, settings.ranks = 2;
        const Array<State> array(streams / 2);
        sbk_bank *bank = array.bank(settings);
        assert_ok(restore_blobs(bank, saved, COUNT_OF(saved), SBK_RESTORE_BANK_IDS, nullptr));
        uint64_t id = rank * streams / 2;
        for (State state : array.read()) {
            State expected = used<State>(id++);
            assert_true(curand_normal(&state) == curand_normal(&expected));
            assert_true(curand_normal_double(&state) == curand_normal_double(&expected));
            assert_int_equal(curand(&state), curand(&expected));
        }
        api->destroy(bank);
    }
    free_blobs(saved, COUNT_OF(saved));
}

template <typename State>
void the_checkpoint_is_as_the_manual_says(void **) {
    blob saved = saved_share<State>(7, 0, 1);
    assert_int_equal(get_number(saved.bytes + AT_FORMAT, 4), 1);
    assert_int_equal(get_number(saved.bytes + AT_MODE, 4), 256 + SBK_MODE_CURAND);
    assert_int_equal(get_number(saved.bytes + AT_STATE_WORDS, 4), sizeof(State) / 4);
    const State last = used<State>(6);
    assert_memory_equal(saved.bytes + PLAIN_HEADER_BYTES + 6 * sizeof last, &last,
                        offsetof(State, boxmuller_extra));

    sbk_source source = sbk_from_memory(saved.bytes, saved.size);
    sbk_checkpoint_info info = sbk_default_checkpoint_info();
    sbk_settings settings = sbk_default_settings();
    assert_ok(api->inspect(&source, 1, &info, &settings, &test_error));
    assert_true(info.has_curand_states == 1 && settings.mode == SBK_MODE_CURAND);

    memset(saved.bytes + PLAIN_HEADER_BYTES, 0, sizeof(State));
    reseal(saved);
    assert_refused(verify_blob(saved), SBK_ERROR_DAMAGED, "state");
    put_number(saved.bytes + AT_GENERATOR, 4, SBK_XOSHIRO128);
    put_number(saved.bytes + AT_MODE, 4, 256);
    reseal(saved);
    assert_refused(verify_blob(saved), SBK_ERROR_DAMAGED, "state size");
    free_blobs(&saved, 1);
}

template <typename State>
void what_needs_our_own_states_is_refused(void **) {
    sbk_settings settings = settings_for<State>(77, 7);
    Array<State> array(7);
    array.write(std::vector<State>(7, State{}));
    sbk_bank *bank = array.bank(settings), *plain = ready_bank(&settings, nullptr),
             *other = nullptr;
    char memory[2048];
    const sbk_sink sink = sbk_to_memory(memory, sizeof memory);
    assert_refused(api->save(bank, 0, &sink, nullptr, &test_error), SBK_ERROR_ARGUMENT,
                   "curand_init");

    const sbk_distribution bits = sbk_dist_bits(SBK_U32);
    sbk_view view;
    const char *words = "cuRAND's structs";
    assert_refused(api->fill(bank, &bits, array.states(), 1, nullptr, &test_error),
                   SBK_ERROR_UNSUPPORTED, words);
    assert_refused(api->skip(bank, 1, nullptr, &test_error), SBK_ERROR_UNSUPPORTED, words);
    assert_refused(api->view(bank, SBK_VIEW_LAYOUT, ~0U, &view, &test_error), SBK_ERROR_UNSUPPORTED,
                   words);
    assert_refused(api->clone(bank, &other, nullptr, &test_error), SBK_ERROR_UNSUPPORTED, words);
    assert_refused(api->set_memory(bank, memory, sizeof memory, nullptr, &test_error),
                   SBK_ERROR_UNSUPPORTED, words);

    blob saved[] = {saved_share<State>(7, 0, 1), save_blob(plain, 9)};
    assert_refused(restore_blob(plain, saved[0]), SBK_ERROR_MISMATCH, "with curand_states");
    assert_refused(restore_blob(bank, saved[1]), SBK_ERROR_MISMATCH, "without curand_states");
    free_blobs(saved, COUNT_OF(saved));

    sbk_bank_options options = array.options();
    settings.fill_offset = 3;
    assert_refused(api->init(bank, &settings, nullptr, nullptr, &test_error), SBK_ERROR_SETTINGS,
                   "fill_offset");
    assert_refused(api->init_curand_states(&settings, &options, nullptr, &test_error),
                   SBK_ERROR_SETTINGS, "fill_offset");
    settings.fill_offset = 0, options.curand_states = array.memory + 4;
    assert_refused(api->init_curand_states(&settings, &options, nullptr, &test_error),
                   SBK_ERROR_ARGUMENT, "aligned");
    options.curand_states = nullptr;
    assert_refused(api->init_curand_states(&settings, &options, nullptr, &test_error),
                   SBK_ERROR_ARGUMENT, "curand_states");
    settings.generator = SBK_MTGP32, options.curand_states = array.states();
    assert_refused(api->create(&settings, &options, &other, &test_error), SBK_ERROR_UNSUPPORTED,
                   "mtgp32");
    api->destroy(plain);
    api->destroy(bank);
}

template <typename State>
__global__ void add_normals(State *states, float *sums) {
    sums[threadIdx.x] += curand_normal(&states[threadIdx.x]);
}

template <typename State>
__global__ void add_from_the_start(float *sums) {
    State state;
    curand_init(3, 10 + threadIdx.x, 5, &state);
    for (int i = 0; i < 3; i++) sums[threadIdx.x] += curand_normal(&state);
}

template <typename State>
void the_cpp_calls_start_in_a_graph_and_resume(void **) {
    constexpr uint32_t count = 100;
    State *states, *resumed;
    float *sums;
    assert_true(cudaMalloc(&states, count * sizeof(State)) == cudaSuccess);
    assert_true(cudaMalloc(&resumed, count * sizeof(State)) == cudaSuccess);
    assert_true(cudaMallocManaged(&sums, 2 * count * sizeof(float)) == cudaSuccess);
    memset(sums, 0, 2 * count * sizeof(float));

    cudaGraph_t graph;
    cudaGraphExec_t runnable;
    cudaStreamBeginCapture(cudaStreamPerThread, cudaStreamCaptureModeGlobal);
    sbk::init_curand_states(states, count, 3, 10, 5, cudaStreamPerThread);
    assert_int_equal(cudaStreamEndCapture(cudaStreamPerThread, &graph), cudaSuccess);
    cudaGraphInstantiate(&runnable, graph);
    cudaGraphLaunch(runnable, nullptr);
    add_normals<<<1, count>>>(states, sums);

    const std::vector<unsigned char> saved =
        sbk::curand_states_bank(states, count, 3, 10, 5).checkpoint(8);
    assert_int_equal(sbk::curand_states_bank(resumed, count, 3, 10, 5)
                         .restore(sbk_from_memory(saved.data(), saved.size())),
                     8);
    for (int i = 0; i < 2; i++) add_normals<<<1, count>>>(resumed, sums);
    add_from_the_start<State><<<1, count>>>(sums + count);
    assert_int_equal(cudaDeviceSynchronize(), cudaSuccess);
    for (uint32_t i = 0; i < count; i++)
        assert_true(sums[i] != 0 && fabsf(sums[i] - sums[count + i]) < 1e-6F);
    cudaGraphExecDestroy(runnable), cudaGraphDestroy(graph);
    cudaFree(states), cudaFree(resumed), cudaFree(sums);
}

template <typename State>
int test_with() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(one_call_gives_the_bytes_of_curand_init<State>),
        cmocka_unit_test(a_bank_starts_explicit_ids_and_moves_whole_structs<State>),
        cmocka_unit_test(spares_and_all_resume_on_another_number_of_ranks<State>),
        cmocka_unit_test(the_checkpoint_is_as_the_manual_says<State>),
        cmocka_unit_test(what_needs_our_own_states_is_refused<State>),
    };
    const CMUnitTest on_gpu[] = {
        cmocka_unit_test(the_cpp_calls_start_in_a_graph_and_resume<State>)};
    return cmocka_run_group_tests(tests, nullptr, nullptr) +
           (test_device == SBK_DEVICE_CUDA ? cmocka_run_group_tests(on_gpu, nullptr, nullptr) : 0);
}

} // namespace

int main(int argc, char **argv) {
    start_tests(argc, argv);
    return test_with<curandStateXORWOW_t>() + test_with<curandStateMRG32k3a_t>() +
           test_with<curandStatePhilox4_32_10_t>();
}
