/* The calls of a kernel, but for the distributions. gpu.py puts the headers before this text, and
 * says what each argument is. */
#define CALL extern "C" __device__ void

CALL sbk_numba_insist_on_latest(void *slot, uint64_t serial) {
    (void)SBK_INSIST(*(uint64_t *)((sbk_rng *)slot + 1) == serial,
                     "an rng was used after the call that made it had run again; in a kernel, each "
                     "call of keyed, load or branch holds only its latest rng");
}

CALL sbk_numba_insist_on_three(uint64_t length) {
    (void)SBK_INSIST(length == 3, "the vector and the axis must each have three components");
}

CALL sbk_numba_keyed(void *made, uint64_t key, uint64_t id, uint64_t step) {
    *(sbk_rng *)made = sbk_keyed({key}, id, step);
}

CALL sbk_numba_keyed_pair(void *made, uint64_t key, uint64_t i, uint64_t j, uint64_t step) {
    *(sbk_rng *)made = sbk_keyed_pair({key}, i, j, step);
}

CALL sbk_numba_branch(void *made, void *parent) {
    *(sbk_rng *)made = sbk_branch((sbk_rng *)parent);
}

CALL sbk_numba_load(void *made, void *bank, uint64_t generator, uint64_t slot) {
    *(sbk_rng *)made = sbk_load(*(sbk_view *)bank, (uint32_t)generator, slot);
}

CALL sbk_numba_store(void *bank, uint64_t, void *rng) {
    sbk_store(*(sbk_view *)bank, (sbk_rng *)rng);
}

CALL sbk_numba_tile_id(void *id, void *tile, uint64_t place) {
    *(uint64_t *)id = sbk_tile_id((sbk_tile *)tile, place);
}

CALL sbk_numba_metropolis(void *is_accepted, void *rng, double log_ratio) {
    *(bool *)is_accepted = sbk_metropolis((sbk_rng *)rng, log_ratio);
}

CALL sbk_numba_turn_to_axis(void *turned, double x, double y, double z, double axis_x,
                            double axis_y, double axis_z) {
    *(sbk_f64x3 *)turned = sbk_turn_to_axis_f64({x, y, z}, {axis_x, axis_y, axis_z});
}

CALL sbk_numba_categorical(void *index, void *rng, void *weights, uint64_t count, uint64_t bits) {
    const uint64_t chosen = bits == 32
                                ? sbk_categorical_f32((sbk_rng *)rng, (float *)weights, count)
                                : sbk_categorical_f64((sbk_rng *)rng, (double *)weights, count);
    (void)SBK_INSIST(chosen != SBK_NO_COUNT,
                     "the weights must be finite and not negative, and not all 0");
    *(uint64_t *)index = chosen;
}
