/* Walks a block of a rejection sampler one stream at a time, which suits few slots. */
#include "kernels/backends/cpu/block.h"
#include "kernels/backends/cpu/packer.h"
#include "kernels/backends/cpu/scalar.h"

/* Every slot gives this many values before any gives more, so that writes stay in the cache. */
#define SWEEP_VALUES 2048

/* Fewer of Philox's words come sooner one at a time. */
#define WORDS_WORTH_VECTORS 32

SBK_INLINE void step_generator(uint32_t generator, const sbk_cpu_block *slot, uint32_t count,
                               uint32_t *restrict words) {
    sbk_rng rng = sbk_load(*slot->view, generator, slot->first);
    for (size_t i = 0; i < count; i++) {
        words[i] = sbk_cpu_sampler_word(&slot->job->sampler, generator, sbk_output(&rng));
    }
    sbk_store(*slot->view, &rng);
}

#define STEP_CASE(constant, ...)                                                                   \
    case constant:                                                                                 \
        step_generator(constant, slot, count, words);                                              \
        break;

static void take_singly(const sbk_cpu_block *slot, uint32_t count, uint32_t *words) {
    switch (slot->view->generator) {
        SBK_RNG_ROWS(STEP_CASE)
    default:
        break;
    }
}

/* From a counter, a block for each lane. It may write on to the end of a group of them. Its frame
 * is large, so it must not stay on the stack while the words are packed. */
static __attribute__((noinline)) void take_blocks(const sbk_cpu_block *slot, uint32_t count,
                                                  uint32_t *words) {
    const sbk_cpu_path *path = sbk_cpu_chosen_path();
    uint64_t *position = (uint64_t *)slot->view->states + slot->first, positions[SBK_CPU_TILE];
    sbk_cpu_lanes lanes = {SBK_PHILOX, 0, positions, 0, NULL, *slot->view->origin, NULL, {0}};
    lanes.origin.first_id = sbk_stream_id(*slot->view, slot->first), lanes.origin.id_stride = 0;
    sbk_cpu_words rows;
    for (uint32_t done = 0; done < count; done += 4 * SBK_CPU_TILE) {
        lanes.count = (uint32_t)sbk_cpu_min(SBK_CPU_TILE, (count - done + 3) / 4);
        uint64_t first = *position + done;
        for (size_t group = 0; group < lanes.count; group += SBK_CPU_GROUP) {
            for (size_t i = group; i < group + SBK_CPU_GROUP; i++) positions[i] = first + 4 * i;
        }
        path->generate(&lanes, 4, false, &rows);
        path->samplers[SBK_SAMPLER_bits_u32].many(NULL, (uint32_t *)&rows, lanes.count,
                                                  &(sbk_cpu_target){words + done, 0, 4, 4, 0});
    }
    *position += count;
}

static void take_words(const sbk_cpu_block *slot, uint32_t count, uint32_t *words) {
    uint32_t head = count;
    if (sbk_is_counter(slot->view->generator) && count >= WORDS_WORTH_VECTORS) {
        head = (0 - ((const uint64_t *)slot->view->states)[slot->first]) % 4;
    }
    if (head != 0) take_singly(slot, head, words);
    if (head != count) take_blocks(slot, count - head, words + head);
}

void sbk_cpu_walk_streams(const sbk_cpu_block *block) {
    sbk_cpu_weights weights;
    sbk_cpu_prepare_weights(&weights, &block->job->sampler);
    _Alignas(64) uint32_t words[SBK_CPU_STREAM_WORDS + 3];
    uint64_t sweep = block->slots == 1 ? block->values : SWEEP_VALUES;
    for (uint64_t done = 0; done < block->values; done += sweep) {
        sbk_cpu_block part =
            sbk_cpu_some_values(*block, done, sbk_cpu_min(done + sweep, block->values));
        for (uint64_t i = 0; i < block->slots; i++) {
            sbk_cpu_block slot = sbk_cpu_some_slots(part, i, i + 1);
            if (sbk_is_vacant(*slot.view, slot.first)) continue;
            sbk_origin origin;
            const sbk_view view = sbk_cpu_view_for_slot(slot.view, slot.first, &origin);
            slot.view = &view;
            sbk_cpu_packer packer = {slot.job,    &weights,         slot.index, slot.view->slots,
                                     slot.values, SBK_MAX_ATTEMPTS, 0};
            while (packer.owed != 0) {
                uint32_t count = sbk_cpu_words_wanted(&packer);
                take_words(&slot, count, words);
                sbk_cpu_pack(&packer, words, count);
            }
        }
    }
}
