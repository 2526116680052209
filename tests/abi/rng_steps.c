/* Compiled once with each release's headers, as the function STEPS. */
#include <seedbank/rng.h>

#include <string.h>

/* Starts an rng if `step` is 0, and otherwise moves on the one whose bytes these are. */
uint64_t STEPS(void *bytes, uint32_t generator, uint64_t step) {
    sbk_rng rng;
    _Static_assert(sizeof rng == 56, "users keep these bytes in their files");
    memcpy(&rng, bytes, sizeof rng);
    if (step == 0) rng = sbk_init(generator, 0x0123456789ABCDEFU, 0xFEDCBA9876543210U, 5);
    uint64_t drawn = step % 5 == 1   ? sbk_bits_u32(&rng)
                     : step % 5 == 2 ? sbk_bits_u64(&rng)
                     : step % 5 == 3 ? sbk_bits4_u32(&rng).w
                                     : 0;
    if (step % 5 == 4) sbk_skip(&rng, step);
    memcpy(bytes, &rng, sizeof rng);
    return drawn;
}
