/* Rebuilds curandGenerateNormal from kernels of the caller's own, and compares every bit: once with
 * cuRAND's states and one line changed, and once ported to a bank. */
#include "common/device.h"
#include "common/options.h"

#include <seedbank/random.h>
#include <seedbank_curand.hpp>

#include <curand.h>
#include <curand_kernel.h>

#include <cstdio>
#include <vector>

constexpr unsigned STREAMS = 4096, BLOCK = 256;
constexpr float MEAN = 0, DEVIATION = 2;

/* In cuRAND's LEGACY order the streams take turns, and an offset passes over that many turns of one
 * word each. Thread t takes the stream whose turn comes t after the offset. */
static __global__ void start_streams(sbk_view bank, uint64_t offset) {
    uint64_t t = thread_index(), turn = offset + t;
    sbk_rng rng = sbk_occupy(bank, SBK_XORWOW, t, turn % STREAMS);
    sbk_skip(&rng, turn / STREAMS);
    sbk_store(bank, &rng);
}

static __global__ void draw_normals(sbk_view bank, sbk_f32x2 *pairs, uint64_t count) {
    uint64_t t = thread_index();
    sbk_rng rng = sbk_load(bank, SBK_XORWOW, t);
    for (uint64_t i = t; i < count; i += STREAMS) {
        pairs[i] = sbk_scale_pair_f32(sbk_curand_normal2_f32(&rng), MEAN, DEVIATION);
    }
    sbk_store(bank, &rng);
}

/* The same with NVIDIA's header. Streams whose turn the offset has passed are a word further on. */
static __global__ void draw_normals(curandState *states, uint64_t offset, float2 *pairs,
                                    uint64_t count) {
    uint64_t t = thread_index(), turn = offset % STREAMS + t;
    curandState state = states[turn % STREAMS];
    if (turn >= STREAMS) curand(&state);
    for (uint64_t i = t; i < count; i += STREAMS) {
        float2 z = curand_normal2(&state);
        pairs[i] = {z.x * DEVIATION + MEAN, z.y * DEVIATION + MEAN};
    }
}

static std::vector<float> take_from_device(void *array, uint64_t count) {
    std::vector<float> values(count);
    device_copy(values.data(), array, count * sizeof(float));
    device_free(array);
    return values;
}

static std::vector<float> from_one_line(const sbk_settings &settings, uint64_t pairs) {
    auto *states = static_cast<curandState *>(device_array(STREAMS, sizeof(curandState)));
    auto *out = static_cast<float2 *>(device_array(pairs, sizeof(float2)));
    const uint64_t offset = settings.fill_offset / STREAMS;

    /* The one line. It takes the place of a kernel of curand_init(seed, i, offset, &states[i]). */
    sbk::init_curand_states(states, STREAMS, settings.seed, 0, offset);

    draw_normals<<<STREAMS / BLOCK, BLOCK>>>(states, settings.fill_offset, out, pairs);
    check_launch();
    std::vector<float> values = take_from_device(out, 2 * pairs);
    device_free(states);
    return values;
}

static std::vector<float> from_port(const sbk_settings &settings, uint64_t pairs) {
    sbk_stream_ids vacant = sbk_explicit_ids(STREAMS, nullptr);
    sbk_bank *bank = create_bank(&settings, &vacant, NATIVE_DEVICES);
    if (!ON_GPU) fail("cannot use a GPU, and this example has no CPU form; set device = cuda");
    check(api->init(bank, nullptr, nullptr, nullptr, &last_error));
    sbk_view view;
    check(api->view(bank, SBK_VIEW_LAYOUT, SBK_ONLY(SBK_XORWOW), &view, &last_error));

    auto *out = static_cast<sbk_f32x2 *>(device_array(pairs, sizeof(sbk_f32x2)));
    start_streams<<<STREAMS / BLOCK, BLOCK>>>(view, settings.fill_offset);
    draw_normals<<<STREAMS / BLOCK, BLOCK>>>(view, out, pairs);
    check_launch();
    std::vector<float> values = take_from_device(out, 2 * pairs);
    api->destroy(bank);
    return values;
}

static void check_curand(curandStatus_t status) {
    if (status != CURAND_STATUS_SUCCESS) fail("cuRAND failed with status %d", status);
}

static std::vector<float> from_curand(const sbk_settings &settings, uint64_t pairs) {
    auto *out = static_cast<float *>(device_array(2 * pairs, sizeof(float)));
    curandGenerator_t generator;
    check_curand(curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_XORWOW));
    check_curand(curandSetGeneratorOrdering(generator, CURAND_ORDERING_PSEUDO_LEGACY));
    check_curand(curandSetPseudoRandomGeneratorSeed(generator, settings.seed));
    check_curand(curandSetGeneratorOffset(generator, settings.fill_offset));
    check_curand(curandGenerateNormal(generator, out, 2 * pairs, MEAN, DEVIATION));
    std::vector<float> values = take_from_device(out, 2 * pairs);
    check_curand(curandDestroyGenerator(generator));
    return values;
}

static void compare(const char *label, const std::vector<float> &ours,
                    const std::vector<float> &theirs) {
    size_t equal = 0;
    for (size_t i = 0; i < ours.size(); i++) {
        equal += sbk_pattern_of_f32(ours[i]) == sbk_pattern_of_f32(theirs[i]);
    }
    printf("%s: %zu of %zu\n", label, equal, ours.size());
    if (equal != ours.size())
        fail("cuRAND's values need mode = curand, and no run, name or offset");
}

int main(int argc, char **argv) {
    uint64_t pairs = 25000;
    const example_option options[] = {
        {"pairs", "pairs of normals to draw (25000)", &pairs, 1, 1U << 28, nullptr}, {}};
    load_plugin();
    sbk_settings settings =
        read_command_line(argc, argv, "XORWOW normals, compared with cuRAND's.", options);

    std::vector<float> ported = from_port(settings, pairs), theirs = from_curand(settings, pairs);
    printf("first pair: %.9g %.9g (cuRAND %.9g %.9g)\n", ported[0], ported[1], theirs[0],
           theirs[1]);
    compare("equal with one line changed", from_one_line(settings, pairs), theirs);
    compare("equal bit for bit", ported, theirs);
}
