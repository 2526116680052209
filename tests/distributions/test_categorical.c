/* Weights that change: on the device, in a table from the host, and in a thread's own array. */
#include "tests/support/examples.h"

#include <float.h>
#include <math.h>
#include <seedbank/random.h>
#include <stdlib.h>

enum { DRAWS = 64 };

static sbk_bank *new_bank(void) {
    sbk_settings settings = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, DRAWS);
    return ready_bank(&settings, NULL);
}

static sbk_status update(sbk_bank *bank, sbk_table **table, const void *weights, uint32_t type,
                         uint64_t count) {
    void *on_device = device_clone(test_device, weights, count * type_bytes(type));
    const sbk_status status =
        api->update_table(bank, table, on_device, type, count, NULL, &test_error);
    device_free(test_device, on_device);
    return status;
}

/* A third are 0, and the others spread over many powers of two. */
static void make_weights(float *narrow, double *wide, uint64_t count, uint64_t *seed) {
    for (uint64_t i = 0; i < count; i++) {
        const uint64_t bits = next_case(seed);
        wide[i] = narrow[i] = bits % 3 == 0 && i != count / 2
                                  ? 0
                                  : ldexpf((float)(bits >> 40), -(int)(bits >> 8 & 63));
    }
}

/* By sums in long double, which no draw here comes near enough to an edge to fault. */
static uint64_t inverse_cdf(const long double *sums, uint64_t count, uint64_t words) {
    const long double place = ldexpl((long double)words, -64) * sums[count - 1];
    uint64_t i = 0;
    for (uint64_t step = 1 << 22; step != 0; step /= 2)
        i += i + step < count && sums[i + step - 1] <= place ? step : 0;
    return i;
}

static void every_way_inverts_the_cdf_of_the_latest_weights(void **state) {
    (void)state;
    const uint64_t counts[] = {1, 2, 255, 257, 2048, 70001, (1 << 21) + 3};
    uint64_t seed = 1;
    for (size_t c = 0; c < COUNT_OF(counts); c++) {
        const uint64_t count = counts[c];
        float *narrow = host_alloc(count * sizeof *narrow);
        double *wide = host_alloc(count * sizeof *wide);
        long double *sums = host_alloc(count * sizeof *sums);
        sbk_bank *bank = new_bank();
        sbk_table *table = NULL;
        for (uint64_t round = 0; round < 3; round++) {
            make_weights(narrow, wide, count, &seed);
            for (uint64_t i = 0; i < count; i++) sums[i] = (i ? sums[i - 1] : 0) + wide[i];
            if (round == 0 && c % 2) {
                assert_ok(api->prepare_table(bank, SBK_DIST_CATEGORICAL, wide, count, NULL, 0,
                                             &table, &test_error));
            } else {
                assert_ok(round == 1 ? update(bank, &table, narrow, SBK_F32, count)
                                     : update(bank, &table, wide, SBK_F64, count));
            }
            uint64_t *drawn = draw_to_host(bank, sbk_dist_categorical(SBK_U64, table), 1);
            for (uint64_t slot = 0; slot < DRAWS; slot++) {
                sbk_rng rng = sbk_init(SBK_PHILOX, bank_info(bank).effective_seed, slot, 2 * round);
                sbk_rng for_floats = rng, for_doubles = rng;
                assert_int_equal(drawn[slot], inverse_cdf(sums, count, sbk_bits_u64(&rng)));
                if (slot > 1 && count > 2048) continue;
                assert_int_equal(sbk_categorical_f32(&for_floats, narrow, count), drawn[slot]);
                assert_int_equal(sbk_categorical_f64(&for_doubles, wide, count), drawn[slot]);
            }
            free(drawn);
        }
        free(narrow), free(wide), free(sums), api->destroy_table(table), api->destroy(bank);
    }
}

static void the_first_and_last_words_pass_over_weights_of_zero(void **state) {
    (void)state;
    const double scales[] = {DBL_TRUE_MIN, DBL_MIN, 1, DBL_MAX / 3.5};
    for (size_t s = 0; s < COUNT_OF(scales); s++) {
        const double weights[] = {0, -0.0, scales[s], 0, 3 * scales[s] * (1 - DBL_EPSILON), 0, 0};
        for (uint32_t word = 0; word < 2; word++) {
            sbk_rng rng = sbk_init(SBK_PHILOX, 0, 0, 1);
            rng.state.philox.queue[0] = rng.state.philox.queue[1] = 0 - word;
            assert_int_equal(sbk_categorical_f64(&rng, weights, COUNT_OF(weights)), word ? 4 : 2);
        }
    }
}

static void bad_weights_are_refused_or_on_a_gpu_marked(void **state) {
    (void)state;
    const double bad[][2] = {{1, -1e-300}, {NAN, 1}, {1, INFINITY}, {0, 0}}, good[] = {0, 1};
    sbk_bank *bank = new_bank();
    sbk_table *table = NULL;
    for (uint64_t b = 0; b < COUNT_OF(bad); b++) {
        sbk_rng rng = sbk_init(SBK_PHILOX, 0, 0, 0), before = rng;
        assert_int_equal(sbk_categorical_f64(&rng, bad[b], 2), SBK_NO_COUNT);
        assert_int_equal(sbk_bits_u64(&rng), sbk_bits_u64(&before));
        assert_ok(update(bank, &table, good, SBK_F64, 2));
        const bool is_gpu = test_device == SBK_DEVICE_CUDA;
        assert_int_equal(update(bank, &table, bad[b], SBK_F64, 2),
                         is_gpu ? SBK_OK : SBK_ERROR_ARGUMENT);
        uint64_t *drawn = draw_to_host(bank, sbk_dist_categorical(SBK_I64, table), 1), marked;
        assert_int_equal(drawn[DRAWS - 1], is_gpu ? SBK_NO_COUNT : 1);
        assert_ok(api->count_bad_draws(bank, &marked, NULL, &test_error));
        assert_int_equal(marked, is_gpu ? b + 1 : 0);
        free(drawn);
    }
    assert_refused(update(bank, &table, good, SBK_F64, 1), SBK_ERROR_ARGUMENT, "has 2 weights");
    assert_refused(update(bank, &table, good, SBK_U64, 2), SBK_ERROR_ARGUMENT, "f32 or f64");
    api->destroy_table(table);
    assert_ok(api->create_table(bank, good, 2, &table, &test_error));
    assert_refused(update(bank, &table, good, SBK_F64, 2), SBK_ERROR_ARGUMENT,
                   "not for categorical");
    api->destroy_table(table), api->destroy(bank);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_inverts_the_cdf_of_the_latest_weights),
        cmocka_unit_test(the_first_and_last_words_pass_over_weights_of_zero),
        cmocka_unit_test(bad_weights_are_refused_or_on_a_gpu_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
