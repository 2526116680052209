#include "kernels/backends/cpu/engines.h"
#include "kernels/generators/curand_struct.h"

static bool struct_is_sound(const uint32_t *w) {
    sbk_u32x4 block = sbk_philox_block(sbk_join_words(w[8], w[9]), sbk_join_words(w[2], w[3]),
                                       sbk_join_words(w[0], w[1]));
    return w[SBK_CURAND_WORDS_USED_AT] < 4 && block.x == w[4] && block.y == w[5] &&
           block.z == w[6] && block.w == w[7];
}

static const sbk_generator as_curand_struct = {
    .columns = 1,
    .column_words = SBK_CURAND_COUNTER_WORDS,
    .offset_turn_words = 4,
    .state_is_sound = struct_is_sound,
    .is_curand_struct = true,
};

const sbk_generator sbk_philox_generator = {
    .columns = 1,
    .column_words = 2,
    .offset_turn_words = 4,
    .curand_use = SBK_FOR_CURAND_WORDS,
    .cpu_engine = &sbk_cpu_rng_engine,
    .as_curand_struct = &as_curand_struct,
};
