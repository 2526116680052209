/* Quick checks that things numbered 1, 2, 3 get unrelated numbers. dieharder.sh goes further. */
#include "tests/generators/points.h"

#include <seedbank/keyed.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLES = 2048, WORDS = 4 };

/* Some thousands of scores are taken, so chance passes this about once in 10^4 runs. */
static const double limit_in_sigmas = 5.8;

static uint32_t first_words[SAMPLES][WORDS];

static double centred(uint32_t word) { return ((double)word / 0x1p32 - 0.5) * sqrt(12); }

/* The worst score among each bit's bias, its agreement with the next sample's, and the correlation
 * of each word with each word of the next sample. */
static double worst_score(void) {
    double worst = 0;
    for (int w = 0; w < WORDS; w++) {
        double sums[32 + 32 + WORDS] = {0};
        for (int i = 0; i + 1 < SAMPLES; i++) {
            uint32_t word = first_words[i][w], changed = word ^ first_words[i + 1][w];
            for (int bit = 0; bit < 32; bit++) {
                sums[bit] += word >> bit & 1 ? 1 : -1;
                sums[32 + bit] += changed >> bit & 1 ? 1 : -1;
            }
            for (int v = 0; v < WORDS; v++)
                sums[64 + v] += centred(word) * centred(first_words[i + 1][v]);
        }
        for (size_t s = 0; s < COUNT_OF(sums); s++)
            worst = fmax(worst, fabs(sums[s]) / sqrt(SAMPLES - 1));
    }
    return worst;
}

enum { BY_SEED, BY_HIGH_SEED, BY_RUN, BY_NAME };

static double score_of_banks(uint32_t generator, uint32_t mode, int varied) {
    bool is_sobol = generator == SBK_SOBOL32 || generator == SBK_SOBOL64;
    sbk_settings settings =
        is_sobol ? sobol_settings(generator, WORDS, 1) : test_settings(generator, mode, 1, 1);
    sbk_bank *bank = create_bank(&settings, NULL);
    sbk_distribution bits = sbk_dist_bits(SBK_U32);
    for (uint64_t i = 0; i < SAMPLES; i++) {
        if (varied == BY_SEED) settings.seed = i + 1;
        if (varied == BY_HIGH_SEED) settings.seed = i << 53;
        if (varied == BY_RUN) settings.run = i;
        if (varied == BY_NAME) snprintf(settings.name, sizeof settings.name, "bank%u", (unsigned)i);
        assert_ok(api->init(bank, &settings, NULL, NULL, &test_error));
        assert_ok(is_sobol ? api->points(bank, &bits, first_words[i], 0, 1, NULL, &test_error)
                           : api->draw(bank, &bits, first_words[i], WORDS, NULL, &test_error));
    }
    api->destroy(bank);
    return worst_score();
}

static void nearby_seeds_runs_and_names_are_unrelated(void **state) {
    (void)state;
    for (uint32_t g = 0; g < SBK_GENERATOR_COUNT; g++) {
        for (int varied = BY_SEED; varied <= BY_NAME; varied++)
            assert_true(score_of_banks(g, SBK_MODE_PORTABLE, varied) < limit_in_sigmas);
    }
}

static void the_score_sees_curands_correlated_seeds(void **state) {
    (void)state;
    assert_true(score_of_banks(SBK_XORWOW, SBK_MODE_CURAND, BY_SEED) > 2 * limit_in_sigmas);
    assert_true(score_of_banks(SBK_MRG32K3A, SBK_MODE_CURAND, BY_SEED) > 2 * limit_in_sigmas);
}

static sbk_key key_for(uint64_t seed, const char *purpose) {
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, seed, 1);
    sbk_key key;
    assert_ok(api->derive_key(&settings, purpose, &key, &test_error));
    return key;
}

static void keyed_neighbours_siblings_and_descendants_are_unrelated(void **state) {
    (void)state;
    sbk_key key = key_for(1, "noise");
    for (int varied = 0; varied < 6; varied++) {
        sbk_rng parent = sbk_init(SBK_XORWOW, 1, 0, 0), rng = parent;
        for (uint64_t i = 0; i < SAMPLES; i++) {
            if (varied == 0) rng = sbk_keyed(key, i, 7);
            if (varied == 1) rng = sbk_keyed(key, 7, i);
            if (varied == 2) rng = sbk_keyed(key, i << 53, SBK_KEYED_STEPS - 1);
            if (varied == 3) rng = sbk_keyed(key_for(i, "noise"), 0, 0);
            if (varied == 4) rng = sbk_branch(&parent);
            if (varied == 5) rng = sbk_branch(&rng);
            sbk_rng copy = rng;
            for (int w = 0; w < WORDS; w++) first_words[i][w] = sbk_bits_u32(&copy);
        }
        assert_true(worst_score() < limit_in_sigmas);
    }
}

static void pairs_are_unrelated_to_their_neighbours_and_to_keyed_rngs(void **state) {
    (void)state;
    sbk_key key = key_for(1, "noise");
    for (int varied = 0; varied < 7; varied++) {
        for (uint64_t i = 0; i < SAMPLES; i++) {
            sbk_rng rng = sbk_keyed_pair(key, i, i + 1, 7);
            if (varied == 1) rng = sbk_keyed_pair(key, SAMPLES / 2, i, 7);
            if (varied == 2) rng = sbk_keyed_pair(key, 3, 4, i);
            if (varied == 3) rng = sbk_keyed_pair(key, i << 53, UINT64_MAX, SBK_KEYED_STEPS - 1);
            if (varied == 4) rng = sbk_keyed_pair((sbk_key){i}, 0, 1, 0);
            /* A pair lies between the keyed rngs of its two ends, or is of one id twice. */
            if (varied == 5) rng = sbk_keyed_pair(key, i / 2, i / 2 + 1, 7);
            if (varied == 6) rng = sbk_keyed_pair(key, i / 2, i / 2, 7);
            if (varied >= 5 && i % 2 == 0) rng = sbk_keyed(key, i / 2, 7);
            for (int w = 0; w < WORDS; w++) first_words[i][w] = sbk_bits_u32(&rng);
        }
        assert_true(worst_score() < limit_in_sigmas);
    }
}

static int compare_words(const void *a, const void *b) { return memcmp(a, b, sizeof(uint64_t)); }

/* The ids differ in their low bits and in their high ones, so that sums and XORs of them collide.
 */
static void a_pair_is_the_same_from_either_end_and_like_no_other(void **state) {
    (void)state;
    enum { IDS = 64, STEPS = 3 };
    static uint64_t words[STEPS * IDS * (IDS + 3) / 2];
    const sbk_key key = key_for(1, "noise");
    size_t count = 0;
    for (uint64_t step = 0; step < STEPS; step++) {
        for (uint64_t a = 0; a < IDS; a++) {
            const uint64_t i = a % 16 | a / 16 << 62;
            sbk_rng alone = sbk_keyed(key, i, step);
            words[count++] = sbk_bits_u64(&alone);
            for (uint64_t b = 0; b <= a; b++) {
                const uint64_t j = b % 16 | b / 16 << 62;
                sbk_rng there = sbk_keyed_pair(key, i, j, step),
                        back = sbk_keyed_pair(key, j, i, step);
                words[count] = sbk_bits_u64(&there);
                assert_int_equal(words[count++], sbk_bits_u64(&back));
            }
        }
    }
    assert_int_equal(count, COUNT_OF(words));
    qsort(words, count, sizeof *words, compare_words);
    for (size_t i = 1; i < count; i++) assert_int_not_equal(words[i - 1], words[i]);
}

static void steps_lie_end_to_end_and_a_branch_takes_four_words(void **state) {
    (void)state;
    sbk_key key = key_for(1, "noise");
    sbk_rng earlier = sbk_keyed(key, 5, SBK_KEYED_STEPS - 2),
            later = sbk_keyed(key, 5, SBK_KEYED_STEPS - 1);
    sbk_skip(&earlier, SBK_KEYED_WORDS + 4);
    sbk_branch(&later);
    assert_int_equal(sbk_bits_u64(&earlier), sbk_bits_u64(&later));
    assert_int_not_equal(key.bits, key_for(1, "other").bits);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nearby_seeds_runs_and_names_are_unrelated),
        cmocka_unit_test(the_score_sees_curands_correlated_seeds),
        cmocka_unit_test(keyed_neighbours_siblings_and_descendants_are_unrelated),
        cmocka_unit_test(pairs_are_unrelated_to_their_neighbours_and_to_keyed_rngs),
        cmocka_unit_test(a_pair_is_the_same_from_either_end_and_like_no_other),
        cmocka_unit_test(steps_lie_end_to_end_and_a_branch_takes_four_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
