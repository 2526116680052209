/* Compiled with release 1.0's headers, which estimate nothing. */
#include "attempts.h"

#ifdef SBK_ESTIMATE_ROUNDING
#error "these are today's headers"
#endif

uint64_t released_poisson(double mean, sbk_u32x4 proposal, uint64_t test_uniform) {
    return attempt_poisson(mean, proposal, test_uniform);
}

uint64_t released_gamma_f32(double shape, sbk_u32x4 proposal, uint64_t test_uniform) {
    return attempt_gamma_f32(shape, proposal, test_uniform);
}

uint64_t released_gamma_f64(double shape, sbk_u32x4 proposal, uint64_t test_uniform) {
    return attempt_gamma_f64(shape, proposal, test_uniform);
}
