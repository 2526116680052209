/* The gamma's estimate by the GPU's own logarithm, against the toolkit's in double. */
#include <seedbank/random.h>

#include "tests/support/support.h"

namespace {

struct Tally {
    unsigned settled, too_far, wrong;
};

/* Shapes are even in their logarithm, and reach past every float. */
__global__ void tally_estimates(Tally *tally) {
#ifdef SBK_HAS_ROUGH_LOG
    const uint32_t i = blockIdx.x * blockDim.x + threadIdx.x;
    sbk_rng rng = sbk_keyed({1}, i, 0);
    const sbk_gamma gamma = sbk_prepare_gamma(exp2((i % 16 ? 20 : 200) * sbk_uniform_f64(&rng)), 1);
    const double z = sbk_between_f64(&rng, -8.6, 8.6) * exp2(-(double)(i / 16 % 8)),
                 t = gamma.c * z;
    const double of_root = 6 * gamma.d * (log1p(t) - t * (1 - t * (0.5 - t / 3)));
    /* Half of the uniforms lie next to the boundary, at every scale of distance. */
    const double near = exp(of_root / 2 + sbk_normal_f64(&rng) * exp2(-(double)(i / 256 % 30)));
    const double u = i / 128 % 2 && near > 0x1p-53 && near < 1 ? near : sbk_uniform_f64(&rng);

    const sbk_estimate guess = sbk_estimate_gamma_roughly(gamma.d, 1 + t, u);
    if (!sbk_estimate_settles(guess)) return;
    atomicAdd(&tally->settled, 1);
    if (!(4 * fabs(guess.margin - (of_root - 2 * log(u))) < guess.error))
        atomicAdd(&tally->too_far, 1);
    if ((guess.margin > 0) != sbk_gamma_accepts(gamma.d, z, t, u)) atomicAdd(&tally->wrong, 1);
#endif
}

void it_keeps_its_bound_and_changes_no_attempt(void **) {
    constexpr unsigned attempts = 1 << 26;
    Tally tally = {};
    void *on_device = device_clone(test_device, &tally, sizeof tally);
    tally_estimates<<<attempts / 256, 256>>>(static_cast<Tally *>(on_device));
    device_copy(test_device, &tally, on_device, sizeof tally);
    device_free(test_device, on_device);
    assert_true(tally.settled > attempts / 3);
    assert_int_equal(tally.too_far, 0);
    assert_int_equal(tally.wrong, 0);
}

} // namespace

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const CMUnitTest tests[] = {cmocka_unit_test(it_keeps_its_bound_and_changes_no_attempt)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
