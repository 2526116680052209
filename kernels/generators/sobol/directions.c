#include "kernels/generators/sobol/directions.h"

/* tools/pack_sobol_directions.py makes this file and describes its format. */
__asm__(".pushsection .rodata\n"
        "sbk_joe_kuo:\n"
        ".incbin \"" SBK_JOE_KUO_PATH "\"\n"
        ".popsection");
extern const uint8_t sbk_joe_kuo[] __attribute__((visibility("hidden")));

static uint64_t read_bits(sbk_direction_reader *reader, uint32_t count) {
    uint64_t value = 0;
    for (uint32_t i = 0; i < count; i++, reader->bit++)
        value |= (uint64_t)(sbk_joe_kuo[reader->bit / 8] >> reader->bit % 8 & 1) << i;
    return value;
}

void sbk_read_directions(sbk_direction_reader *reader, uint64_t *direction, uint32_t count) {
    uint32_t degree = (uint32_t)read_bits(reader, 5);
    if (degree == 0) {
        for (uint32_t k = 0; k < count; k++) direction[k] = UINT64_C(1) << (63 - k);
        return;
    }
    uint64_t lower_terms = read_bits(reader, degree - 1) << 1 | 1;
    for (uint32_t k = 0; k < degree; k++)
        direction[k] = (read_bits(reader, k) << 1 | 1) << (63 - k);
    for (uint32_t k = degree; k < count; k++) {
        const uint64_t *earlier = &direction[k - degree];
        uint64_t next = earlier[0] >> degree;
        for (uint64_t terms = lower_terms; terms != 0; terms &= terms - 1)
            next ^= earlier[__builtin_ctzll(terms)];
        direction[k] = next;
    }
}
