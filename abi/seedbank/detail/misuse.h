/* An inline call has no error to return. One that cannot be right touches no memory, and stops the
 * program if its target has a way. */
#ifndef SEEDBANK_DETAIL_MISUSE_H
#define SEEDBANK_DETAIL_MISUSE_H

#include "../view.h"

/* Whether a condition holds, if the program is still running. The plugin checks its own arguments,
 * and never exits. */
#ifdef SBK_IN_PLUGIN
#define SBK_INSIST_SAYING(condition, text) ((void)sizeof(condition), true)
#else
#define SBK_INSIST_SAYING(condition, text) (SBK_LIKELY(condition) || (SBK_STOP(text), false))
#endif
#define SBK_INSIST(condition, message) SBK_INSIST_SAYING(condition, "seedbank: " message)

#define SBK_TEXT_FOR_GENERATOR                                                                     \
    "seedbank: this code draws from another generator than the bank's; set `generator` in the "    \
    "settings to the one that the code names"
#define SBK_TEXT_FOR_SLOT                                                                          \
    "seedbank: a slot is past the bank's end; set `streams` in the settings to the number of "     \
    "particles, and test an index against bank.slots"

SBK_HOT bool sbk_insist_on_generator(sbk_view bank, uint32_t generator) {
    return SBK_INSIST_SAYING(bank.generator == generator, SBK_TEXT_FOR_GENERATOR);
}

/* One branch for both, since a second would slow a short kernel. */
SBK_HOT bool sbk_insist_on_slot(sbk_view bank, uint32_t generator, uint64_t slot) {
    /* NOLINTNEXTLINE(clang-analyzer-deadcode.DeadStores): the plugin tests neither. */
    const bool is_banks = bank.generator == generator, is_inside = slot < bank.slots;
    return SBK_INSIST_SAYING(is_banks & is_inside,
                             is_banks ? SBK_TEXT_FOR_SLOT : SBK_TEXT_FOR_GENERATOR);
}

SBK_HOT bool sbk_insist_on_rng(uint32_t generator) {
    return SBK_INSIST(
        generator < SBK_GENERATOR_COUNT && (SBK_ONLY(generator) & SBK_ALL_RNG_GENERATORS) != 0,
        "this generator does not fit in an sbk_rng; choose another, or use mtgp32.h or sobol.h");
}

#endif
