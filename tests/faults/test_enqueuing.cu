/* Every function that api.h says enqueues: it returns while a long kernel holds up its queue, and a
 * graph that captures it does the same work. */
/* Before cmocka, whose macro `fail` would break it. */
#include <fstream>

#include "tests/bank/cases.h"

#include <seedbank/keyed.h>

#include <stdlib.h>

#include <set>
#include <string>
#include <vector>

namespace {

#define CHECK(call) assert_int_equal(call, 0)

constexpr uint64_t slots = 240, long_order = 5000, out_bytes = slots * long_order * 4;
constexpr sbk_key key = {0x5EED};
const sbk_distribution bits = sbk_dist_bits(SBK_U32);
sbk_error *const e = &test_error;
cudaStream_t queue;
int *released;

/* It gives up in the end, so a call that waits for it fails the test and does not hang. */
__global__ void spin(const volatile int *released) {
    for (long long start = clock64(); !*released && clock64() - start < 1LL << 32;) {
    }
}

__global__ void count_step(uint64_t *step) { ++*step; }

/* All that any of the calls reads or changes. */
struct Scene {
    const sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, slots);
    const sbk_tile tile = {2, 0, {100, 100}, {-1, 90}, {12, 20}};
    sbk_bank *bank, *sobol;
    sbk_table *table = nullptr;
    uint64_t *list, *step;
    double *reals;
    void *records, *out = device_alloc(test_device, out_bytes);
    /* For the calls that write arrays. */
    sbk_distribution distribution = bits;
    sbk_stream_ids ids = sbk_strided_ids(slots, 5, 3);
    uint64_t count = 12;

    Scene() {
        uint64_t numbers[2 * slots];
        double weights[slots];
        for (size_t i = 0; i < 2 * slots; i++) numbers[i] = 7 * i + 2, weights[i / 2] = 1.0 + i;
        list = static_cast<uint64_t *>(device_clone(test_device, numbers, sizeof numbers));
        step = static_cast<uint64_t *>(device_clone(test_device, numbers, sizeof *step));
        reals = static_cast<double *>(device_clone(test_device, weights, sizeof weights));
        const sbk_stream_ids own = sbk_explicit_ids(slots, numbers);
        const sbk_settings of_points = test_settings(SBK_SOBOL32, SBK_MODE_PORTABLE, 0, 0);
        bank = ready_bank(&settings, &own), sobol = ready_bank(&of_points, nullptr);
        records = device_alloc(test_device, slots * bank_info(bank).record_bytes);
        assert_ok(api->gather(bank, nullptr, slots, records, 0, nullptr, e));
        assert_ok(api->skip(bank, 8, nullptr, e));
        assert_ok(api->update_table(bank, &table, reals + 1, SBK_F64, 9, nullptr, e));
        CHECK(cudaMemset(out, UNWRITTEN, out_bytes));
        CHECK(cudaMemcpy(out, numbers, sizeof numbers, cudaMemcpyHostToDevice));
        CHECK(cudaDeviceSynchronize());
    }
    Scene(const Scene &) = delete;
    ~Scene() {
        api->destroy_table(table), api->destroy(bank), api->destroy(sobol);
        for (void *memory : {(void *)list, (void *)step, (void *)reals, records, out})
            device_free(test_device, memory);
    }

    std::vector<char> array() const {
        CHECK(cudaDeviceSynchronize());
        std::vector<char> found(slots * count * sizeof(uint32_t));
        device_copy(test_device, found.data(), out, found.size());
        return found;
    }

    /* The array, and then draws that show the state of the bank and of the table. */
    std::vector<char> outcome() const {
        std::vector<char> found = array();
        sbk_distribution choice = sbk_dist(SBK_DIST_CATEGORICAL, SBK_U32, 0, 0);
        choice.table = table;
        char *next = static_cast<char *>(fill_to_host(bank, choice, slots));
        found.insert(found.end(), next, next + slots * sizeof(uint32_t));
        free(next);
        return found;
    }

    sbk_status start_curand_states() const {
        sbk_bank_options options = sbk_default_bank_options(test_device);
        options.curand_states = out;
        const sbk_settings as_curand = test_settings(SBK_XORWOW, SBK_MODE_CURAND, 1, slots);
        return api->init_curand_states(&as_curand, &options, queue, e);
    }
};

struct Call {
    const char *name;
    sbk_status (*run)(Scene &s);
};

#define CALL(function, ...)                                                                        \
    {                                                                                              \
#function, [](Scene & s) { return api->function(__VA_ARGS__, queue, e); }                  \
    }

const Call calls[] = {
    CALL(init, s.bank, nullptr, nullptr),
    CALL(draw, s.bank, &s.distribution, s.out, s.count),
    CALL(fill, s.bank, &s.distribution, s.out, slots *s.count),
    CALL(skip, s.bank, 5),
    CALL(gather, s.bank, nullptr, slots, s.out, 0),
    CALL(scatter, s.bank, nullptr, slots, s.records, 0),
    CALL(points, s.sobol, &bits, s.out, 0, s.count),
    CALL(shuffle, s.bank, s.out, 2 * slots, sizeof(uint64_t)),
    CALL(count_bad_draws, s.bank, static_cast<uint64_t *>(s.out)),
    CALL(draw_keyed, s.bank, &key, &s.ids, 2, &s.distribution, s.out, s.count),
    CALL(fill_keyed, s.bank, &key, &s.ids, 2, &s.distribution, s.out, slots *s.count),
    {"init_curand_states", [](Scene &s) { return s.start_curand_states(); }},
    CALL(seek_fill, s.bank, 40),
    CALL(update_table, s.bank, &s.table, s.reals, SBK_F64, 9),
    CALL(draw_keyed_indirect, s.bank, &key, &s.ids, s.step, &s.distribution, s.out, s.count),
    CALL(fill_keyed_indirect, s.bank, &key, &s.ids, s.step, &s.distribution, s.out, slots *s.count),
};

/* A function's comment is the last that opens before it. */
void the_list_has_every_function_said_to_enqueue(void **) {
    std::set<std::string> said, listed;
    std::ifstream header(API_HEADER);
    bool enqueues = false;
    for (std::string line; std::getline(header, line);) {
        if (line.find("/**") != line.npos) enqueues = false;
        enqueues |= line.find("enqueue") != line.npos;
        const size_t open = line.find(" (*");
        if (enqueues && open != line.npos)
            said.insert(line.substr(open + 3, line.find(')', open) - open - 3));
    }
    for (const Call &call : calls) listed.insert(call.name);
    for (const std::string &name : said) {
        if (!listed.count(name)) fail_msg("api.h says that %s enqueues; list it", name.c_str());
    }
    assert_int_equal(said.size(), listed.size());
}

class Graph {
    cudaGraph_t graph;
    cudaGraphExec_t ready;

  public:
    template <typename Work>
    explicit Graph(Work work) {
        CHECK(cudaStreamBeginCapture(queue, cudaStreamCaptureModeGlobal));
        const sbk_status status = work();
        const cudaError_t ended = cudaStreamEndCapture(queue, &graph);
        assert_ok(status);
        CHECK(ended);
        CHECK(cudaGraphInstantiate(&ready, graph, 0));
    }
    Graph(const Graph &) = delete;
    ~Graph() { cudaGraphExecDestroy(ready), cudaGraphDestroy(graph); }

    void replay() const { CHECK(cudaGraphLaunch(ready, queue)); }

    bool borrows() const {
        cudaGraphNode_t nodes[64];
        size_t count = COUNT_OF(nodes);
        CHECK(cudaGraphGetNodes(graph, nodes, &count));
        for (cudaGraphNodeType type; count-- != 0;) {
            CHECK(cudaGraphNodeGetType(nodes[count], &type));
            if (type == cudaGraphNodeTypeMemAlloc) return true;
        }
        return false;
    }
};

template <typename Prepare>
void check_call(const Call &call, bool may_borrow, Prepare prepare) {
    Scene idle, plain, held_up, captured;
    for (Scene *scene : {&idle, &plain, &held_up, &captured}) prepare(*scene);
    /* This also loads its kernels, for which CUDA may wait. */
    assert_ok(call.run(plain));
    const std::vector<char> expected = plain.outcome();
    if (expected == idle.outcome()) fail_msg("%s has no effect to look for", call.name);

    /* NVIDIA's checkers run one kernel at a time. */
    *released = getenv("SEEDBANK_UNDER_CHECKER") != nullptr;
    cudaEvent_t spun;
    CHECK(cudaEventCreate(&spun));
    spin<<<1, 1, 0, queue>>>(released);
    CHECK(cudaEventRecord(spun, queue));
    assert_ok(call.run(held_up));
    if (!*released && cudaEventQuery(spun) != cudaErrorNotReady) fail_msg("%s waited", call.name);
    *released = 1;
    CHECK(cudaEventDestroy(spun));
    if (held_up.outcome() != expected) fail_msg("%s differs behind a kernel", call.name);

    const Graph graph([&] { return call.run(captured); });
    if (graph.borrows() && !may_borrow) fail_msg("%s borrows memory", call.name);
    graph.replay();
    if (captured.outcome() != expected) fail_msg("%s differs in a graph", call.name);
}

void every_call_returns_at_once_and_survives_a_capture(void **) {
    for (const Call &call : calls) check_call(call, !strcmp(call.name, "shuffle"), [](Scene &) {});
}

/* A distribution for each family of kernels. */
void so_do_arrays_of_every_family_and_kind_of_ids(void **) {
    const sbk_distribution kinds[] = {
        sbk_dist_normal(SBK_F32, 0, 1), sbk_dist_laplace(SBK_F32, 0, 1),
        sbk_dist_gamma(SBK_F32, 2, 1),  sbk_dist_bernoulli(SBK_U32, 0.5),
        sbk_dist_rotation(SBK_F32),     sbk_dist_rayleigh(SBK_F32, 1),
        sbk_dist_chisquare(SBK_F32, 1), sbk_dist_permutation(SBK_U32, long_order)};
    size_t variant = 0;
    for (const Call &call : calls) {
        if (strncmp(call.name, "draw", 4) && strncmp(call.name, "fill", 4)) continue;
        for (const sbk_distribution &d : kinds) {
            const bool is_long = d.kind == SBK_DIST_PERMUTATION;
            check_call(call, is_long, [&](Scene &s) {
                s.distribution = d;
                if (is_long) s.count = long_order;
                if (d.kind == SBK_DIST_RAYLEIGH || d.kind == SBK_DIST_CHISQUARE)
                    s.distribution.each[0] = {s.reals, 0, 0, SBK_F64, 0};
                const sbk_stream_ids ids[] = {s.ids, sbk_explicit_ids(slots, s.list),
                                              sbk_tile_ids(&s.tile), sbk_pair_ids(slots, s.list)};
                s.ids = ids[(variant + variant / COUNT_OF(kinds)) % COUNT_OF(ids)];
            });
            variant++;
        }
    }
}

void each_replay_draws_at_the_step_that_the_device_holds(void **) {
    Scene s;
    s.count = 1;
    const Graph graph([&] {
        count_step<<<1, 1, 0, queue>>>(s.step);
        return api->draw_keyed_indirect(s.bank, &key, &s.ids, s.step, &bits, s.out, 1, queue, e);
    });
    for (uint64_t step = 3; step < 6; step++) {
        graph.replay();
        uint32_t expected[slots];
        for (uint64_t i = 0; i < slots; i++) {
            sbk_rng rng = sbk_keyed(key, s.ids.first + i * s.ids.stride, step);
            expected[i] = sbk_bits_u32(&rng);
        }
        assert_memory_equal(s.array().data(), expected, sizeof expected);
    }
}

int make_queue(void **) {
    CHECK(cudaMallocHost(&released, sizeof *released));
    CHECK(cudaStreamCreateWithFlags(&queue, cudaStreamNonBlocking));
    return 0;
}

} // namespace

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest of_list[] = {
        cmocka_unit_test(the_list_has_every_function_said_to_enqueue),
    };
    const struct CMUnitTest of_calls[] = {
        cmocka_unit_test(every_call_returns_at_once_and_survives_a_capture),
        cmocka_unit_test(so_do_arrays_of_every_family_and_kind_of_ids),
        cmocka_unit_test(each_replay_draws_at_the_step_that_the_device_holds),
    };
    return test_device == SBK_DEVICE_CPU ? cmocka_run_group_tests(of_list, nullptr, nullptr)
                                         : cmocka_run_group_tests(of_calls, make_queue, nullptr);
}
