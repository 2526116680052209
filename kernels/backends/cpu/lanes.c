#include "kernels/backends/cpu/lanes.h"

#include <pthread.h>
#include <string.h>

#define DIGIT_BITS 4
#define DIGITS (1U << DIGIT_BITS)
#define PLACES (64 / DIGIT_BITS)

/* For each unit, the jump over digit * DIGITS^place of them. */
typedef struct jump_table {
    sbk_jump of[2][PLACES][DIGITS];
} jump_table;

static jump_table tables[SBK_GENERATOR_COUNT];

static sbk_jump jump_sum(uint32_t generator, sbk_jump a, sbk_jump b) {
    return sbk_jump_sum(generator, a, b);
}

static void compute_table(uint32_t generator) {
    for (int unit = SBK_CPU_WORDS; unit <= SBK_CPU_STREAMS; unit++) {
        sbk_jump step =
            unit == SBK_CPU_WORDS ? sbk_jump_unit(generator, 1) : sbk_jump_one_stream(generator);
        for (size_t place = 0; place < PLACES; place++) {
            sbk_jump jump = sbk_jump_unit(generator, 0);
            for (size_t digit = 0; digit < DIGITS; digit++) {
                tables[generator].of[unit][place][digit] = jump;
                jump = jump_sum(generator, jump, step);
            }
            step = jump;
        }
    }
}

/* pthread_once passes no argument. */
#define DEFINE_COMPUTE(constant, number, name, ...)                                                \
    static void compute_##name##_table(void) { compute_table(constant); }
SBK_RECURRENCE_ROWS(DEFINE_COMPUTE)

#define COMPUTE_ONCE(constant, number, name, ...)                                                  \
    static pthread_once_t name##_once = PTHREAD_ONCE_INIT;                                         \
    if (generator == (constant)) pthread_once(&name##_once, compute_##name##_table);

static const jump_table *table_of(uint32_t generator) {
    SBK_RECURRENCE_ROWS(COMPUTE_ONCE)
    return &tables[generator];
}

static size_t digit_of(uint64_t distance, size_t place) {
    return distance >> place * DIGIT_BITS & (DIGITS - 1);
}

sbk_jump sbk_cpu_jump_over(uint32_t generator, sbk_cpu_unit unit, uint64_t distance) {
    const jump_table *table = table_of(generator);
    sbk_jump jump = table->of[unit][0][digit_of(distance, 0)];
    for (size_t place = 1; place < PLACES; place++) {
        size_t digit = digit_of(distance, place);
        if (digit != 0) jump = jump_sum(generator, jump, table->of[unit][place][digit]);
    }
    return jump;
}

sbk_cpu_move sbk_cpu_move_of(uint32_t generator, uint64_t words) {
    sbk_cpu_move move = {words, {{0}}};
    if (!sbk_is_counter(generator) && words != 0) {
        move.jump = sbk_cpu_jump_over(generator, SBK_CPU_WORDS, words);
    }
    return move;
}

void sbk_cpu_move_all(const sbk_cpu_lanes *lanes, const sbk_cpu_move *move) {
    if (move->words == 0) return;
    if (sbk_is_counter(lanes->generator)) {
        sbk_cpu_chosen_path()->skip_counters(lanes, move->words);
    } else {
        sbk_cpu_chosen_path()->jump_all(lanes, &move->jump);
    }
}

static void jump_group(const sbk_cpu_lanes *group, sbk_cpu_unit unit, const uint64_t *distances) {
    const jump_table *table = table_of(group->generator);
    sbk_cpu_jumps jumps = {{{0}}};
    uint64_t any = 0;
    for (size_t lane = 0; lane < group->count; lane++) any |= distances[lane];
    for (size_t place = 0; place < PLACES; place++) {
        if (digit_of(any, place) == 0) continue;
        for (size_t lane = 0; lane < group->count; lane++) {
            const sbk_jump *jump = &table->of[unit][place][digit_of(distances[lane], place)];
            for (size_t i = 0; i < SBK_RECURRENCE_WORDS; i++) jumps.row[i][lane] = jump->word[i];
        }
        sbk_cpu_chosen_path()->jump_each(group, &jumps);
    }
}

void sbk_cpu_move_each(const sbk_cpu_lanes *lanes, sbk_cpu_unit unit, const uint64_t *distances) {
    if (sbk_is_counter(lanes->generator)) {
        uint64_t *positions = lanes->states;
        for (size_t lane = 0; lane < lanes->count; lane++) positions[lane] += distances[lane];
        return;
    }
    for (size_t lane = 0; lane < lanes->count; lane += SBK_CPU_GROUP) {
        sbk_cpu_lanes group =
            sbk_cpu_slice(*lanes, lane, sbk_cpu_min(SBK_CPU_GROUP, lanes->count - lane));
        jump_group(&group, unit, distances + lane);
    }
}

void sbk_cpu_copy_states(const sbk_cpu_lanes *to, const sbk_cpu_lanes *from) {
    const sbk_generator *generator = sbk_find_generator(from->generator);
    for (size_t i = 0; i < generator->columns; i++) {
        memmove((uint32_t *)to->states + i * to->pitch, (uint32_t *)from->states + i * from->pitch,
                sizeof(uint32_t) * from->count * generator->column_words);
    }
}

static void pad_group(sbk_cpu_tile *tile, const sbk_cpu_lanes *lanes) {
    size_t end = lanes->count, padding = (SBK_CPU_TILE - end) % SBK_CPU_GROUP;
    if (padding == 0) return;
    memset(tile->ids + end, 0, padding * sizeof(uint64_t));
    if (lanes->keys) memset(tile->states.keys + end, 0, padding * sizeof(uint64_t));
    if (sbk_is_counter(lanes->generator)) {
        memset(tile->states.positions + end, 0, padding * sizeof(uint64_t));
        return;
    }
    for (size_t i = 0; i < SBK_RECURRENCE_WORDS; i++) {
        memset(tile->states.columns[i] + end, 0, padding * sizeof(uint32_t));
    }
}

sbk_cpu_lanes sbk_cpu_load_tile(sbk_cpu_tile *tile, const sbk_cpu_lanes *from) {
    sbk_cpu_lanes lanes = *from;
    lanes.states = &tile->states, lanes.pitch = SBK_CPU_TILE, lanes.ids = tile->ids;
    sbk_cpu_copy_states(&lanes, from);
    if (from->keys)
        lanes.keys = memcpy(tile->states.keys, from->keys, lanes.count * sizeof *tile->states.keys);
    for (size_t i = 0; i < lanes.count; i++) {
        tile->ids[i] =
            from->ids ? from->ids[i] : lanes.origin.first_id + i * lanes.origin.id_stride;
    }
    pad_group(tile, &lanes);
    return lanes;
}

sbk_cpu_lanes sbk_cpu_gather_tile(sbk_cpu_tile *tile, const sbk_view *bank, const uint64_t *slots,
                                  size_t count) {
    const sbk_cpu_lanes from = sbk_cpu_bank_lanes(bank, 0, 0);
    if (sbk_is_counter(from.generator)) {
        for (size_t i = 0; i < count; i++) {
            uint64_t slot = slots[i];
            tile->states.positions[i] = ((const uint64_t *)from.states)[slot];
            tile->ids[i] =
                from.ids ? from.ids[slot] : from.origin.first_id + slot * from.origin.id_stride;
        }
        for (size_t i = 0; from.keys && i < count; i++) tile->states.keys[i] = from.keys[slots[i]];
    } else {
        for (size_t word = 0; word < (size_t)sbk_recurrence_words(from.generator); word++) {
            const uint32_t *column = (const uint32_t *)from.states + word * from.pitch;
            for (size_t i = 0; i < count; i++) tile->states.columns[word][i] = column[slots[i]];
        }
    }
    sbk_cpu_lanes lanes = {from.generator,
                           (uint32_t)count,
                           &tile->states,
                           SBK_CPU_TILE,
                           tile->ids,
                           from.origin,
                           from.keys ? tile->states.keys : NULL,
                           {0}};
    pad_group(tile, &lanes);
    return lanes;
}

void sbk_cpu_scatter_tile(const sbk_cpu_tile *tile, const sbk_view *bank, const uint64_t *slots,
                          size_t count) {
    const sbk_view to = *bank;
    if (sbk_is_counter(to.generator)) {
        for (size_t i = 0; i < count; i++)
            ((uint64_t *)to.states)[slots[i]] = tile->states.positions[i];
        return;
    }
    for (size_t word = 0; word < (size_t)sbk_recurrence_words(to.generator); word++) {
        uint32_t *column = (uint32_t *)to.states + word * to.pitch;
        for (size_t i = 0; i < count; i++) column[slots[i]] = tile->states.columns[word][i];
    }
}

sbk_cpu_lanes sbk_cpu_repeat_tile(sbk_cpu_tile *tile, sbk_cpu_lanes lanes, uint32_t copies) {
    uint32_t total = lanes.count * copies;
    while (lanes.count < total) {
        uint64_t more = sbk_cpu_min(lanes.count, total - lanes.count);
        sbk_cpu_lanes from = sbk_cpu_slice(lanes, 0, more);
        sbk_cpu_lanes to = sbk_cpu_slice(lanes, lanes.count, more);
        sbk_cpu_copy_states(&to, &from);
        memcpy(tile->ids + lanes.count, tile->ids, more * sizeof *tile->ids);
        if (lanes.keys)
            memcpy(tile->states.keys + lanes.count, tile->states.keys,
                   more * sizeof *tile->states.keys);
        lanes.count += from.count;
    }
    pad_group(tile, &lanes);
    return lanes;
}
