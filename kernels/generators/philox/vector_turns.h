/* Fill from Philox, where the blocks in a row differ in one word of their counters alone: from
 * slots that stand in step, or from one stream. That saves half of the first two rounds. And since
 * the words are put in the order of the output, samplers write one plain row. */
#ifndef SEEDBANK_KERNELS_GENERATORS_PHILOX_VECTOR_TURNS_H
#define SEEDBANK_KERNELS_GENERATORS_PHILOX_VECTOR_TURNS_H

#include "kernels/backends/cpu/vector/loops.h"
#include "kernels/generators/philox/vector.h"

/* Blocks made before they are sampled. So few that the processor overlaps the two steps. */
#define CHUNK_BLOCKS 128
#define FETCH_AHEAD_BYTES 4096

/* Rows for samplers of so many words, or finished floats, which cost less than a second step. */
typedef enum ending { UNIT_UNIFORMS, ONE_ROW = 1, TWO_ROWS = 2, FOUR_ROWS = 4 } ending;

typedef struct chunk {
    round_keys keys;
    u64v block, stream; /* of its first vector */
    u64v step;          /* of the one that changes, from each vector to the next */
} chunk;

/* The last round, on two words at once. Gives words 0 and 2 of each block, and words 1 and 3. */
SBK_INLINE vector_pair finish_joined(const round_keys *keys, const u64v *c) {
    const u64v *key = keys->of[LAST_ROUND];
    u64v p = multiply_low_words(c[0], all_u64(SBK_PHILOX_MULTIPLIER_0));
    u64v q = multiply_low_words(c[2], all_u64(SBK_PHILOX_MULTIPLIER_1));
    return (vector_pair){join_high_words(q, p) ^ join_low_words(c[1], c[3]) ^
                             join_low_words(key[0], key[1]),
                         join_low_words(q, p)};
}

/* Ends the blocks from `first` on, and puts word k of the chunk's sample i in row k, at i. */
SBK_INLINE void finish_as_samples(const round_keys *keys, counters *blocks, size_t first,
                                  ending end, uint32_t *words) {
    if (end == FOUR_ROWS) {
        run_rounds(keys, LAST_ROUND, SBK_PHILOX_ROUNDS, blocks);
        store_as_rows(blocks, words + first);
    } else if (end == TWO_ROWS) {
        UNROLLED(v, PHILOX_VECTORS) {
            vector_pair rows = finish_joined(keys, blocks->word[v]);
            uint32_t *to = words + 2 * first + v * LANES_32;
            store(to, rows.first), store(to + SBK_CPU_TILE, rows.second);
        }
    } else {
        UNROLLED(v, PHILOX_VECTORS) {
            vector_pair rows = finish_joined(keys, blocks->word[v]);
            vector_pair whole = zip(rows.first, rows.second, sizeof *words);
            uint32_t *to = words + 4 * first + 2 * v * LANES_32;
            if (end == ONE_ROW) {
                store(to, whole.first), store(to + LANES_32, whole.second);
            } else {
                put((char *)to, 0, (u32v)uniform_f32(whole.first), FETCH_AHEAD_BYTES);
                put((char *)to, 1, (u32v)uniform_f32(whole.second), FETCH_AHEAD_BYTES);
            }
        }
    }
}

/* The compiler shares the work on the words that do not change. */
SBK_INLINE void make_chunk(const chunk *from, bool is_one_stream, ending end, uint32_t *words) {
    u64v block = from->block, stream = from->stream;
    u64v block_high = lower_high_words(block), stream_high = lower_high_words(stream);
    SBK_NO_UNROLL
    for (size_t first = 0; first < CHUNK_BLOCKS; first += PHILOX_LANES) {
        counters blocks;
        UNROLLED(v, PHILOX_VECTORS) {
            u64v *c = blocks.word[v];
            c[0] = block, c[1] = block_high, c[2] = stream, c[3] = stream_high;
            if (is_one_stream) {
                block += from->step;
            } else {
                stream += from->step;
            }
        }
        run_rounds(&from->keys, 0, LAST_ROUND, &blocks);
        finish_as_samples(&from->keys, &blocks, first, end, words);
    }
}

SBK_INLINE void make_any_chunk(const chunk *from, bool is_one_stream, ending end, uint32_t *words) {
    if (end == UNIT_UNIFORMS) {
        make_chunk(from, is_one_stream, UNIT_UNIFORMS, words);
    } else if (end == ONE_ROW) {
        make_chunk(from, is_one_stream, ONE_ROW, words);
    } else if (end == TWO_ROWS) {
        make_chunk(from, is_one_stream, TWO_ROWS, words);
    } else {
        make_chunk(from, is_one_stream, FOUR_ROWS, words);
    }
}

ROUNDS_FUNCTION void chunk_of_slots(const chunk *from, ending end, uint32_t *words) {
    make_any_chunk(from, false, end, words);
}

ROUNDS_FUNCTION void chunk_of_stream(const chunk *from, ending end, uint32_t *words) {
    make_any_chunk(from, true, end, words);
}

/* Moves `count` slots on by `words` if all are at `position`. */
SBK_INLINE bool advance_in_step(uint64_t *positions, size_t count, uint64_t position,
                                uint64_t words) {
    u64v differences = {0};
    for (size_t i = 0; i < count; i += 4 * LANES_64) {
        UNROLLED(v, 4) { differences |= (u64v)load(positions + i + v * LANES_64) ^ position; }
    }
    if (has_any_bit(differences, differences)) return false;
    for (size_t i = 0; i < count; i += 4 * LANES_64) {
        UNROLLED(v, 4) {
            uint64_t *at = positions + i + v * LANES_64;
            if (v * LANES_64 % 8 == 0) __builtin_prefetch((char *)at + FETCH_AHEAD_BYTES / 2);
            store(at, (u32v)all_u64(position + words));
        }
    }
    return true;
}

static uint64_t take_turns(const sbk_cpu_lanes *lanes, uint64_t turns, const sbk_sampler *sampler,
                           void *out) {
    uint64_t *positions = lanes->states, position = positions[0], stride = lanes->origin.id_stride;
    uint32_t turn_words = sbk_turn_samples(SBK_PHILOX, sampler) * sampler->words;
    size_t is_two_blocks = turn_words == 8, chunk_turns = (size_t)CHUNK_BLOCKS >> is_two_blocks;
    if (turn_words > 8 || position % 4 != 0 || stride > UINT32_MAX || turns < chunk_turns) return 0;

    bool is_one_stream = lanes->count == 1;
    uint64_t block = position >> 2 | (uint64_t)(position < lanes->origin.offset) << 62;
    uint64_t stream = lanes->ids ? lanes->ids[0] : lanes->origin.first_id;
    uint64_t changing = is_one_stream ? block : stream;
    uint64_t chunk_step = is_one_stream ? CHUNK_BLOCKS : chunk_turns * stride;
    chunk next;
    expand_key(&next.keys, lanes->origin.seed);
    u64v index;
    UNROLLED(i, LANES_64) { index[i] = i; }
    next.block = block + (is_one_stream ? index : index & is_two_blocks);
    next.stream =
        stream + multiply_low_words(index >> is_two_blocks, all_u64(is_one_stream ? 0 : stride));
    next.step = all_u64(is_one_stream ? LANES_64 : (LANES_64 >> is_two_blocks) * stride);

    ending end = sbk_cpu_is_unit_uniform(sampler) ? UNIT_UNIFORMS : (ending)sampler->words;
    uint32_t samples = 4 * CHUNK_BLOCKS / sampler->words;
    size_t chunk_bytes = (size_t)samples * sampler->values * sampler->value_bytes;
    sbk_cpu_target target = {out, 0, sampler->values, sampler->values, FETCH_AHEAD_BYTES};
    sbk_cpu_words words;
    uint64_t done = 0;
    for (; done + chunk_turns <= turns; done += chunk_turns, changing += chunk_step) {
        /* A carry would change a second word. */
        if ((uint32_t)changing + chunk_step > 1ULL << 32) break;
        if (is_one_stream) {
            chunk_of_stream(&next, end, end == UNIT_UNIFORMS ? target.out : (void *)&words);
            next.block += chunk_step, positions[0] += 4ULL * CHUNK_BLOCKS;
        } else {
            if (!advance_in_step(positions + done, chunk_turns, position, turn_words)) break;
            chunk_of_slots(&next, end, end == UNIT_UNIFORMS ? target.out : (void *)&words);
            next.stream += chunk_step;
        }
        if (end != UNIT_UNIFORMS) {
            THIS_PATH.samplers[sampler->id].many(&sampler->parameters, (uint32_t *)&words, samples,
                                                 &target);
        }
        target.out = (char *)target.out + chunk_bytes;
    }
    return done;
}

#endif
