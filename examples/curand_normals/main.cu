/* Rebuilds curandGenerateNormal from two kernels of the caller's own, and compares every bit. */
#include "common/device.h"
#include "common/options.h"

#include <seedbank/random.h>

#include <curand.h>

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

static std::vector<float> take_from_device(void *array, uint64_t count) {
    std::vector<float> values(count);
    device_copy(values.data(), array, count * sizeof(float));
    device_free(array);
    return values;
}

static std::vector<float> from_seedbank(const sbk_settings &settings, uint64_t pairs) {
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

int main(int argc, char **argv) {
    uint64_t pairs = 25000;
    const example_option options[] = {
        {"pairs", "pairs of normals to draw (25000)", &pairs, 1, 1U << 28, nullptr}, {}};
    load_plugin();
    sbk_settings settings =
        read_command_line(argc, argv, "XORWOW normals, compared with cuRAND's.", options);

    std::vector<float> ours = from_seedbank(settings, pairs), theirs = from_curand(settings, pairs);
    size_t equal = 0;
    for (size_t i = 0; i < ours.size(); i++) {
        equal += sbk_pattern_of_f32(ours[i]) == sbk_pattern_of_f32(theirs[i]);
    }
    printf("first pair: %.9g %.9g (cuRAND %.9g %.9g)\n", ours[0], ours[1], theirs[0], theirs[1]);
    printf("equal bit for bit: %zu of %zu\n", equal, ours.size());
    if (equal != ours.size())
        fail("cuRAND's values need mode = curand, and no run, name or offset");
}
