/* Philox across lanes. Each word of a counter sits in the low half of a 64-bit element, where the
 * multiplier reads it, so a round never has to pack its products. */
#ifndef SEEDBANK_KERNELS_GENERATORS_PHILOX_VECTOR_H
#define SEEDBANK_KERNELS_GENERATORS_PHILOX_VECTOR_H

#include "kernels/backends/cpu/vector/types.h"

/* So many vectors go through the rounds together, to hide the multiplier's latency. */
#define PHILOX_LANES (PHILOX_VECTORS * LANES_64)

#define LAST_ROUND (SBK_PHILOX_ROUNDS - 1)

/* A function of rounds stands alone, or its first round would be hoisted out of loops that mostly
 * run once. GCC must also keep their order, which just fits the registers. */
#ifdef __clang__
#define ROUNDS_FUNCTION static __attribute__((noinline))
#else
#define ROUNDS_FUNCTION static __attribute__((noinline, optimize("no-tree-ter")))
#endif

typedef struct round_keys {
    u64v of[SBK_PHILOX_ROUNDS][2];
} round_keys;

typedef struct counters {
    u64v word[PHILOX_VECTORS][4];
} counters;

SBK_INLINE void expand_key(round_keys *keys, uint64_t seed) {
    u32v key[2] = {all_u32((uint32_t)seed), all_u32((uint32_t)(seed >> 32))};
    UNROLLED(round, SBK_PHILOX_ROUNDS) {
        keys->of[round][0] = (u64v)key[0], key[0] += SBK_PHILOX_KEY_STEP_0;
        keys->of[round][1] = (u64v)key[1], key[1] += SBK_PHILOX_KEY_STEP_1;
    }
}

/* Shuffles compete with the multiplies, so in the middle rounds one of the two products goes
 * through memory instead, where its low word also waits without taking a register. */
SBK_INLINE void run_rounds(const round_keys *keys, size_t first, size_t end, counters *blocks) {
    const size_t first_stored = 2;
    u64v stored[2][PHILOX_VECTORS];
    UNROLLED(r, end - first) {
        size_t round = first + r;
        bool stores = round >= first_stored && round < LAST_ROUND;
        u64v key_0 = keys->of[round][0], key_1 = keys->of[round][1];
        UNROLLED(v, PHILOX_VECTORS) {
            u64v *c = blocks->word[v];
            u64v p = multiply_low_words(c[0], all_u64(SBK_PHILOX_MULTIPLIER_0));
            u64v q = multiply_low_words(c[2], all_u64(SBK_PHILOX_MULTIPLIER_1));
            if (stores && round > first_stored) c[1] = stored[(round - 1) % 2][v];
            u64v q_high = stores ? store_and_lower(&stored[round % 2][v], q) : lower_high_words(q);
            c[0] = q_high ^ (c[1] ^ key_0), c[1] = q;
            c[2] = lower_high_words(p) ^ (c[3] ^ key_1), c[3] = p;
        }
    }
}

SBK_INLINE void store_as_rows(const counters *blocks, uint32_t *words) {
    UNROLLED(v, PHILOX_VECTORS / 2) {
        UNROLLED(i, 4) {
            store(words + i * SBK_CPU_TILE + v * LANES_32,
                  pack_low_words(blocks->word[2 * v][i], blocks->word[2 * v + 1][i]));
        }
    }
}

SBK_INLINE void start_counter(u64v *c, u64v block, u64v stream) {
    c[0] = block, c[1] = lower_high_words(block), c[2] = stream, c[3] = lower_high_words(stream);
}

ROUNDS_FUNCTION void philox_block(const round_keys *keys, const u64v *block, const u64v *stream,
                                  uint32_t *words) {
    counters blocks;
    UNROLLED(v, PHILOX_VECTORS) { start_counter(blocks.word[v], block[v], stream[v]); }
    run_rounds(keys, 0, SBK_PHILOX_ROUNDS, &blocks);
    store_as_rows(&blocks, words);
}

/* The same where each lane has a key of its own. */
ROUNDS_FUNCTION void philox_block_by_keys(const uint64_t *keys, const u64v *block,
                                          const u64v *stream, uint32_t *words) {
    counters blocks;
    u32v key[PHILOX_VECTORS];
    UNROLLED(v, PHILOX_VECTORS) {
        start_counter(blocks.word[v], block[v], stream[v]);
        key[v] = load(keys + v * LANES_64);
    }
    UNROLLED(round, SBK_PHILOX_ROUNDS) {
        UNROLLED(v, PHILOX_VECTORS) {
            u64v *c = blocks.word[v];
            u64v p = multiply_low_words(c[0], all_u64(SBK_PHILOX_MULTIPLIER_0));
            u64v q = multiply_low_words(c[2], all_u64(SBK_PHILOX_MULTIPLIER_1));
            c[0] = lower_high_words(q) ^ (c[1] ^ (u64v)key[v]), c[1] = q;
            c[2] = lower_high_words(p ^ (u64v)key[v]) ^ c[3], c[3] = p;
            key[v] += (u32v)all_u64(sbk_join_words(SBK_PHILOX_KEY_STEP_0, SBK_PHILOX_KEY_STEP_1));
        }
    }
    store_as_rows(&blocks, words);
}

/* Moves each lane's words up by as many rows as its position lies inside a block. */
SBK_INLINE void drop_used_words(u32v position, uint32_t count, uint32_t *words) {
    for (uint32_t j = 0; j < count; j++, words += SBK_CPU_TILE) {
        f32v w[4];
        UNROLLED(i, 4) { w[i] = (f32v)load(words + i * SBK_CPU_TILE); }
        store(words, (u32v)choose_f32(position << 30, choose_f32(position << 31, w[3], w[2]),
                                      choose_f32(position << 31, w[1], w[0])));
    }
}

SBK_INLINE void copy_rows(uint32_t *to, size_t to_pitch, const uint32_t *from, size_t from_pitch,
                          size_t rows) {
    for (size_t i = 0; i < rows; i++) {
        UNROLLED(v, PHILOX_VECTORS / 2) {
            store(to + i * to_pitch + v * LANES_32, load(from + i * from_pitch + v * LANES_32));
        }
    }
}

SBK_INLINE bool are_kept(const uint64_t *numbers, const u64v *block) {
    u64v differences = {0};
    UNROLLED(v, PHILOX_VECTORS) { differences |= block[v] ^ (u64v)load(numbers + v * LANES_64); }
    return !has_any_bit(differences, differences);
}

/* Writes rows `row` up to `end` of the lanes from `lane` on, and moves their blocks on. */
SBK_INLINE void make_blocks(const sbk_cpu_lanes *lanes, size_t lane, const round_keys *keys,
                            u64v *block, const u64v *stream, size_t row, size_t end,
                            uint32_t *words) {
    for (; row < end; row += 4) {
        uint32_t *to = words + row * SBK_CPU_TILE;
        lanes->keys ? philox_block_by_keys(lanes->keys + lane, block, stream, to)
                    : philox_block(keys, block, stream, to);
        UNROLLED(v, PHILOX_VECTORS) { block[v] += 1; }
    }
}

/* The same from row 0, for lanes that start or stop inside a block. */
SBK_INLINE void make_with_kept(const sbk_cpu_lanes *lanes, size_t lane, const round_keys *keys,
                               u64v *block, const u64v *stream, size_t end, uint32_t *words) {
    const sbk_cpu_kept kept = sbk_cpu_kept_from(lanes->kept, lane);
    size_t row = 0;
    if (are_kept(kept.numbers, block)) {
        copy_rows(words, SBK_CPU_TILE, kept.words, kept.pitch, 4);
        if (end <= 4) return;
        UNROLLED(v, PHILOX_VECTORS) { block[v] += 1; }
        row = 4;
    }
    make_blocks(lanes, lane, keys, block, stream, row, end, words);
    UNROLLED(v, PHILOX_VECTORS) { store(kept.numbers + v * LANES_64, (u32v)(block[v] - 1)); }
    copy_rows(kept.words, kept.pitch, words + (end - 1) / 4 * 4 * SBK_CPU_TILE, SBK_CPU_TILE, 4);
}

/* Lanes that all stand at one word of their kept blocks, and stay inside them, need only those
 * rows.
 */
SBK_INLINE bool take_from_kept(sbk_cpu_kept kept, const u64v *position, const u64v *block,
                               uint32_t count, uint32_t *words) {
    const uint64_t word = position[0][0] % 4;
    u64v differences = {0};
    UNROLLED(v, PHILOX_VECTORS) { differences |= position[v] ^ word; }
    if (word + count > 4 || has_any_bit(differences, all_u64(3)) || !are_kept(kept.numbers, block))
        return false;
    copy_rows(words, SBK_CPU_TILE, kept.words + word * kept.pitch, kept.pitch, count);
    return true;
}

static void generate_philox(const sbk_cpu_lanes *shared, uint32_t count, uint32_t *words) {
    const sbk_cpu_lanes lanes = *shared;
    round_keys keys;
    expand_key(&keys, lanes.origin.seed);
    u64v strided;
    UNROLLED(i, LANES_64) { strided[i] = lanes.origin.first_id + i * lanes.origin.id_stride; }

    for (size_t lane = 0; lane < lanes.count; lane += PHILOX_LANES) {
        uint64_t *positions = (uint64_t *)lanes.states + lane;
        u64v position[PHILOX_VECTORS], block[PHILOX_VECTORS], stream[PHILOX_VECTORS],
            any_position = {0};
        UNROLLED(v, PHILOX_VECTORS) {
            any_position |= position[v] = (u64v)load(positions + v * LANES_64);
            store(positions + v * LANES_64, (u32v)(position[v] + count));
            block[v] = position[v] >> 2;
            if (lanes.origin.offset != 0) {
                block[v] |= (u64v)(position[v] < lanes.origin.offset) & 1ULL << 62;
            }
            stream[v] = lanes.ids ? (u64v)load(lanes.ids + lane + v * LANES_64) : strided;
            strided += LANES_64 * lanes.origin.id_stride;
        }
        const bool is_inside_block = has_any_bit(any_position, all_u64(3));
        if (!is_inside_block && (count % 4 == 0 || !lanes.kept.numbers)) {
            make_blocks(&lanes, lane, &keys, block, stream, 0, count, words + lane);
            continue;
        }
        if (is_inside_block && count < 4 && lanes.kept.numbers &&
            take_from_kept(sbk_cpu_kept_from(lanes.kept, lane), position, block, count,
                           words + lane))
            continue;
        const bool spills = has_any_bit((any_position & 3) + (count - 1) % 4, all_u64(4));
        const size_t rows = count + (spills ? 4 : 0);
        if (lanes.kept.numbers) {
            make_with_kept(&lanes, lane, &keys, block, stream, rows, words + lane);
        } else {
            make_blocks(&lanes, lane, &keys, block, stream, 0, rows, words + lane);
        }
        if (!is_inside_block) continue;
        UNROLLED(v, PHILOX_VECTORS / 2) {
            drop_used_words(pack_low_words(position[2 * v], position[2 * v + 1]), count,
                            words + lane + v * LANES_32);
        }
    }
}

static void name_pairs(sbk_key key, const uint64_t *restrict list, size_t pairs,
                       uint64_t *restrict keys, uint64_t *restrict ids) {
    for (size_t i = 0; i < pairs; i++) {
        const sbk_philox pair = sbk_keyed_pair(key, list[2 * i], list[2 * i + 1], 0).state.philox;
        keys[i] = pair.key, ids[i] = pair.stream;
    }
}

static void skip_counters(const sbk_cpu_lanes *lanes, uint64_t words) {
    uint64_t *positions = lanes->states;
    for (size_t lane = 0, count = lanes->count; lane < count; lane += LANES_64) {
        store(positions + lane, (u32v)((u64v)load(positions + lane) + words));
    }
}

#endif
