/* Walks a block in tiles: a batch of words for every lane, which stays in the first-level cache,
 * and then the values made of them. */
#include "kernels/backends/cpu/block.h"

/* Every slot gives this many batches before any gives more, so that writes stay on few pages. */
#define SWEEP_BATCHES 4

/* Unit uniforms go so many rows at once, since all may fall in one set of the first-level cache,
 * from so many lanes that their states stay there for a sweep. */
enum { UNIFORM_ROWS = 8, UNIFORM_LANES = 512, UNIFORM_SWEEP = 64 };

/* Stretches of a recurrence pay for their jumps from this many words in a slot. */
#define WORDS_WORTH_A_JUMP 512

/* How lanes go through their values. Places and pitches count elements of the output. */
typedef struct walk {
    const sbk_cpu_path *path;
    const sbk_sampler *sampler;
    char *out;
    uint64_t values;
    uint32_t run, batch_values;
    uint64_t run_pitch, batch_pitch;
    ptrdiff_t next_walk;    /* bytes from `out` to where the caller goes on */
    uint64_t gap;           /* words that Philox passes over between batches */
    const uint64_t *places; /* of each lane's first value; NULL if the lanes' runs adjoin */
    bool has_explicit_ids;
} walk;

static walk walk_of(const sbk_cpu_block *block) {
    const sbk_sampler *sampler = &block->job->sampler;
    uint32_t batch_values = SBK_CPU_BATCH / sampler->words * sampler->values;
    return (walk){.path = sbk_cpu_chosen_path(),
                  .sampler = sampler,
                  .out = (char *)block->job->out + block->index * sampler->value_bytes,
                  .values = block->values,
                  .run = block->run,
                  .batch_values = batch_values,
                  .run_pitch = block->run * block->view->slots,
                  .batch_pitch = batch_values * block->view->slots,
                  .has_explicit_ids = block->view->ids != NULL};
}

/* A bit for each lane of the group at `first` that has a stream. */
static uint64_t present_lanes(const walk *w, const sbk_cpu_lanes *lanes, uint32_t first) {
    uint64_t present = sbk_cpu_first_lanes(sbk_cpu_min(SBK_CPU_GROUP, lanes->count - first));
    return w->has_explicit_ids ? present & ~w->path->find_vacant(lanes->ids + first) : present;
}

/* Samples a group with gaps into spare memory, and copies its other lanes from there. */
static void write_with_gaps(const walk *w, const uint32_t *words, uint64_t present,
                            const sbk_cpu_target *target) {
    sbk_cpu_values spare;
    uint32_t bytes = w->sampler->value_bytes;
    sbk_cpu_target rows = {&spare, (uint64_t)SBK_CPU_GROUP * w->run, w->run, target->values, 0};
    w->path->samplers[w->sampler->id].many(
        &w->sampler->parameters, words, SBK_CPU_GROUP - (uint32_t)__builtin_clzll(present), &rows);
    w->path->put_rows(&spare, present, w->run * bytes, target->values / w->run, target->out,
                      target->pitch * bytes);
}

/* Samples up to a group into spare memory, and puts each value in its place from there. */
static void scatter_group(const walk *w, const sbk_cpu_lanes *lanes, uint32_t first,
                          const sbk_cpu_words *words, const sbk_cpu_target *target) {
    sbk_cpu_values spare;
    size_t count = sbk_cpu_min(SBK_CPU_GROUP, lanes->count - first), values = target->values;
    sbk_cpu_target rows = {&spare, SBK_CPU_GROUP, 1, target->values, 0};
    w->path->samplers[w->sampler->id].many(&w->sampler->parameters, (const uint32_t *)words + first,
                                           (uint32_t)count, &rows);
    uint64_t offsets[2 * SBK_CPU_BATCH];
    for (size_t j = 0, start = 0; j < values; start += target->pitch) {
        for (size_t k = 0; k < target->run && j < values; k++) offsets[j++] = start + k;
    }
    for (size_t i = 0, lane = first; i < count; i++, lane++) {
        if (w->has_explicit_ids && lanes->ids[lane] == SBK_VACANT) continue;
        uint64_t place = w->places ? w->places[lane] : lane * w->run;
        if (w->sampler->value_bytes == sizeof(uint32_t)) {
            uint32_t *to = (uint32_t *)target->out + place;
            SBK_UNROLL
            for (size_t j = 0; j < values; j++)
                to[offsets[j]] = spare.narrow[j * SBK_CPU_GROUP + i];
        } else {
            uint64_t *to = (uint64_t *)target->out + place;
            SBK_UNROLL
            for (size_t j = 0; j < values; j++) to[offsets[j]] = spare.wide[j * SBK_CPU_GROUP + i];
        }
    }
}

static void write_batch(const walk *w, const sbk_cpu_lanes *lanes, const uint64_t *present,
                        const sbk_cpu_words *words, const sbk_cpu_target *target) {
    for (uint32_t lane = 0, end; lane < lanes->count; lane = end) {
        const uint32_t *own_words = (const uint32_t *)words + lane;
        sbk_cpu_target own = *target;
        own.out = (char *)own.out + (size_t)lane * w->run * w->sampler->value_bytes;
        uint64_t group = present[lane / SBK_CPU_GROUP];
        end = lane + SBK_CPU_GROUP;
        if (w->places || own.values % w->run != 0) {
            scatter_group(w, lanes, lane, words, target);
        } else if (group == UINT64_MAX) {
            while (end < lanes->count && present[end / SBK_CPU_GROUP] == UINT64_MAX)
                end += SBK_CPU_GROUP;
            w->path->samplers[w->sampler->id].many(&w->sampler->parameters, own_words, end - lane,
                                                   &own);
        } else if (group != 0) {
            write_with_gaps(w, own_words, group, &own);
        }
    }
}

static void walk_lanes(const walk *w, const sbk_cpu_lanes *lanes) {
    const sbk_sampler *sampler = w->sampler;
    uint64_t present[SBK_CPU_TILE / SBK_CPU_GROUP] = {0};
    for (uint32_t lane = 0; lane < lanes->count; lane += SBK_CPU_GROUP) {
        present[lane / SBK_CPU_GROUP] = present_lanes(w, lanes, lane);
    }
    sbk_cpu_words words;
    for (uint64_t done = 0, place = 0; done < w->values;
         done += w->batch_values, place += w->batch_pitch) {
        sbk_cpu_target target = {w->out + place * sampler->value_bytes, w->run_pitch, w->run,
                                 (uint32_t)sbk_cpu_min(w->batch_values, w->values - done),
                                 (ptrdiff_t)(w->batch_pitch * sampler->value_bytes)};
        if (done + w->batch_values >= w->values) {
            target.ahead = w->next_walk - (ptrdiff_t)(place * sampler->value_bytes);
        }
        if (w->gap != 0 && done != 0) w->path->skip_counters(lanes, w->gap);
        w->path->generate(lanes, (uint32_t)sbk_cpu_words_of(sampler, target.values),
                          sampler->takes_outputs, &words);
        write_batch(w, lanes, present, &words, &target);
    }
}

/* Gives a few slots more lanes each, which start further along their streams, and returns how many
 * values of each slot that has written: 0 if it does not pay.
 *
 * Philox jumps for free, so its lanes take turns in rotation and write one after another. A
 * recurrence's lanes take a long stretch each. The last one ends with the last whole turn, so it
 * may repeat some of the one before. */
static uint64_t walk_stretches(const sbk_cpu_block *block, sbk_cpu_tile *tile,
                               const sbk_cpu_lanes *slots) {
    walk w = walk_of(block);
    bool rotates = sbk_is_counter(slots->generator);
    uint32_t turn_values = sbk_turn_samples(slots->generator, w.sampler) * w.sampler->values;
    uint64_t turn_words = sbk_cpu_words_of(w.sampler, turn_values);
    uint64_t turn_pitch = turn_values * block->view->slots, turns = block->values / turn_values;
    uint64_t stretches =
        sbk_cpu_min(turns, (rotates ? SBK_CPU_TILE : SBK_CPU_GROUP) / slots->count);
    if (stretches < 2 || (!rotates && turns * turn_words < WORDS_WORTH_A_JUMP)) return 0;

    uint64_t length = (rotates ? turns : turns + stretches - 1) / stretches;
    uint64_t distances[SBK_CPU_TILE], places[SBK_CPU_TILE];
    for (uint64_t k = 0, lane = 0; k < stretches; k++) {
        uint64_t start = rotates ? k : sbk_cpu_min(k * length, turns - length);
        for (uint64_t i = 0; i < slots->count; i++, lane++) {
            distances[lane] = start * turn_words;
            places[lane] = start * turn_pitch + i * w.run;
        }
    }
    w.values = length * turn_values, w.places = places;
    if (rotates) {
        w.batch_values = turn_values, w.batch_pitch = stretches * turn_pitch;
        w.gap = (stretches - 1) * turn_words;
        if (w.run == turn_values && slots->count == block->view->slots) w.places = NULL;
    }

    sbk_cpu_lanes lanes = sbk_cpu_repeat_tile(tile, *slots, (uint32_t)stretches);
    sbk_cpu_move_each(&lanes, SBK_CPU_WORDS, distances);
    walk_lanes(&w, &lanes);
    sbk_cpu_lanes last = sbk_cpu_slice(lanes, lanes.count - slots->count, slots->count);
    sbk_cpu_copy_states(slots, &last);
    return (rotates ? length * stretches : turns) * turn_values;
}

/* Whether the block's runs are turns of Philox, as a path's take_turns writes them. */
static bool is_in_counter_turns(const sbk_cpu_block *block) {
    return sbk_is_counter(block->view->generator) && block->run != 1;
}

/* For up to a tile of slots that cannot be worked on in the bank. */
static void walk_copy(sbk_cpu_block block, const sbk_cpu_move *ahead) {
    sbk_cpu_tile tile;
    sbk_cpu_lanes in_bank = sbk_cpu_bank_lanes(block.view, block.first, block.slots);
    sbk_cpu_lanes copy = sbk_cpu_load_tile(&tile, &in_bank);
    sbk_cpu_move_all(&copy, ahead);
    if (is_in_counter_turns(&block) && block.view->slots == 1 && !sbk_is_vacant(*block.view, 0)) {
        walk w = walk_of(&block);
        uint64_t turns = w.path->take_turns(&copy, block.values / w.run, w.sampler, w.out);
        block = sbk_cpu_some_values(block, turns * w.run, block.values);
    }
    while (block.slots < SBK_CPU_GROUP) {
        uint64_t done = walk_stretches(&block, &tile, &copy);
        if (done == 0) break;
        block = sbk_cpu_some_values(block, done, block.values);
    }
    if (block.values != 0) {
        walk w = walk_of(&block);
        walk_lanes(&w, &copy);
    }
    if (!block.is_shared) sbk_cpu_copy_states(&in_bank, &copy);
}

/* For whole groups of slots. */
static void walk_in_bank(const sbk_cpu_block *block) {
    walk w = walk_of(block);
    uint64_t sweep = (uint64_t)SWEEP_BATCHES * w.batch_values;
    char *out = w.out;
    w.next_walk = (ptrdiff_t)SBK_CPU_TILE * w.run * w.sampler->value_bytes;
    for (uint64_t done = 0; done < block->values; done += sweep) {
        w.values = sbk_cpu_min(sweep, block->values - done);
        for (uint64_t i = 0; i < block->slots; i += SBK_CPU_TILE) {
            sbk_cpu_lanes lanes = sbk_cpu_bank_lanes(block->view, block->first + i,
                                                     sbk_cpu_min(SBK_CPU_TILE, block->slots - i));
            lanes.kept = sbk_cpu_kept_from(block->kept, block->first + i);
            w.out = out + (done * block->view->slots + i * w.run) * w.sampler->value_bytes;
            walk_lanes(&w, &lanes);
        }
    }
}

/* Walks as many of the first slots as stand in step, and returns that number. They stay in step,
 * so the first round settles it. */
static uint64_t walk_in_step(const sbk_cpu_block *block) {
    if (!is_in_counter_turns(block) || block->view->ids) return 0;
    walk w = walk_of(block);
    sbk_cpu_lanes lanes = sbk_cpu_bank_lanes(block->view, block->first, SBK_CPU_GROUP);
    uint64_t slots = block->slots / SBK_CPU_GROUP * SBK_CPU_GROUP;
    for (uint64_t done = 0; done < block->values && slots != 0; done += w.run) {
        slots = w.path->take_turns(&lanes, slots, w.sampler, w.out);
        w.out += w.run_pitch * w.sampler->value_bytes;
    }
    return slots;
}

/* Walks a recurrence's whole groups if they give unit uniforms, and returns how many slots that is.
 */
static uint64_t walk_unit_uniforms(const sbk_cpu_block *block) {
    if (!sbk_cpu_is_unit_uniform(&block->job->sampler) || block->view->ids) return 0;
    const sbk_cpu_path *path = sbk_cpu_chosen_path();
    const uint64_t slots = block->slots / SBK_CPU_GROUP * SBK_CPU_GROUP, pitch = block->view->slots;
    float *out = (float *)block->job->out + block->index;
    for (uint64_t done = 0; done < block->values; done += UNIFORM_SWEEP) {
        uint64_t end = sbk_cpu_min(done + UNIFORM_SWEEP, block->values);
        for (uint64_t i = 0; i < slots; i += UNIFORM_LANES) {
            sbk_cpu_lanes lanes = sbk_cpu_bank_lanes(block->view, block->first + i,
                                                     sbk_cpu_min(UNIFORM_LANES, slots - i));
            for (uint64_t row = done; row < end; row += UNIFORM_ROWS) {
                path->unit_uniforms(&lanes, (uint32_t)sbk_cpu_min(UNIFORM_ROWS, end - row),
                                    out + row * pitch + i, pitch);
            }
        }
    }
    return slots;
}

void sbk_cpu_walk_vectors(const sbk_cpu_block *block) {
    uint64_t i = 0;
    if (!block->is_shared && block->slots >= SBK_CPU_GROUP) {
        i = sbk_is_counter(block->view->generator) ? walk_in_step(block)
                                                   : walk_unit_uniforms(block);
        uint64_t end = block->slots - (block->slots - i) % SBK_CPU_GROUP;
        sbk_cpu_block groups = sbk_cpu_some_slots(*block, i, end);
        if (groups.slots != 0) walk_in_bank(&groups);
        i = end;
    }
    sbk_cpu_move ahead = sbk_cpu_move_of(block->view->generator, block->ahead);
    for (; i < block->slots; i += SBK_CPU_TILE) {
        uint64_t end = sbk_cpu_min(i + SBK_CPU_TILE, block->slots);
        walk_copy(sbk_cpu_some_slots(*block, i, end), &ahead);
    }
}
