/* Every call returns, whatever bytes a state holds. An alarm ends the test if one does not. */
#include "tests/bank/cases.h"

#include <seedbank/random.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const uint8_t fillers[] = {0x00, 0xFF, 0x80};

static sbk_view view_of(sbk_bank *bank) {
    sbk_view view;
    assert_ok(api->view(bank, SBK_VIEW_LAYOUT, UINT32_MAX, &view, &test_error));
    return view;
}

static void draw_with_every_rejection_sampler(sbk_rng *rng) {
    assert_true(sbk_below_u32(rng, 0xA0000001U) < 0xA0000001U);
    assert_true(sbk_below_u64(rng, 0xA000000000000001U) < 0xA000000000000001U);
    assert_false(sbk_gamma_f32(rng, 2.5F, 1) <= 0);
    assert_false(sbk_gamma_f64(rng, 0.5, 1) <= 0);
    assert_false(sbk_beta_f32(rng, 2.5F, 0.5F) >= 1);
    assert_false(sbk_beta_f64(rng, 0.5, 2.5) <= 0);
    const uint64_t counts[] = {sbk_poisson(rng, 3), sbk_poisson(rng, 30),
                               sbk_binomial(rng, 100, 0.3)};
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        assert_true(counts[i] <= 100 || counts[i] == SBK_NO_COUNT);
}

static void inline_calls_return_on_any_bytes(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (uint32_t generator = 0; generator <= SBK_GENERATOR_COUNT; generator++) {
        for (size_t pattern = 0; pattern < 100; pattern++) {
            sbk_rng rng;
            for (size_t byte = 0; byte < sizeof rng; byte++) {
                size_t filler =
                    pattern < COUNT_OF(fillers) ? pattern : next_case(&seed) % COUNT_OF(fillers);
                ((uint8_t *)&rng)[byte] = fillers[filler];
            }
            rng.generator = generator;
            draw_with_every_rejection_sampler(&rng);
        }
    }
}

static void a_stuck_count_is_marked(void **state) {
    (void)state;
    sbk_rng rng = sbk_init(SBK_MRG32K3A, 1, 0, 0);
    memset(&rng.state, 0, sizeof rng.state);
    assert_int_equal(sbk_poisson(&rng, 30), SBK_NO_COUNT);
}

static void prepared_forms_mark_parameters_out_of_range(void **state) {
    (void)state;
    sbk_rng rng = sbk_init(SBK_PHILOX, 1, 2, 0);
    const double bad[] = {-1, -1e300, 1e300, NAN, INFINITY, -INFINITY};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        const sbk_counts counts[] = {sbk_prepare_poisson(bad[i]), sbk_prepare_binomial(100, bad[i]),
                                     sbk_prepare_binomial(UINT64_MAX >> i, 0.5)};
        for (size_t k = 0; k < COUNT_OF(counts); k++)
            assert_int_equal(sbk_count(&rng, &counts[k]), SBK_NO_COUNT);
        if (bad[i] == 1e300) continue;

        /* A caller's own loop of attempts must end too. */
        const sbk_gamma gammas[] = {sbk_prepare_gamma(bad[i], 1), sbk_prepare_gamma(1, bad[i])};
        for (size_t k = 0; k < COUNT_OF(gammas); k++) {
            float value = 0;
            assert_true(sbk_attempt_gamma_f32(&gammas[k], sbk_bits4_u32(&rng), &value));
            assert_true(isnan(value));
        }
    }
}

static void array_calls_return_on_any_bytes(void **state) {
    (void)state;
    sbk_table *table = make_test_table();
    FOR_EACH_GENERATOR(g) {
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 1, g == SBK_MTGP32 ? 2 : 67);
        for (size_t index = 0; index < ARRAY_CASE_COUNT * COUNT_OF(fillers); index++) {
            array_case c = array_case_at(index / COUNT_OF(fillers), table);
            if (c.words != 0) continue;
            sbk_bank *bank = ready_bank(&settings, NULL);
            sbk_view view = view_of(bank);
            void *memory = NULL;
            uint64_t bytes = 0;
            assert_ok(api->get_memory(bank, SBK_VIEW_LAYOUT, ~0U, &memory, &bytes, &test_error));
            bytes -= (uint64_t)((char *)view.states - (char *)memory);
            void *junk = memset(host_alloc(bytes), fillers[index % COUNT_OF(fillers)], bytes);
            device_copy(test_device, view.states, junk, bytes);
            free(draw_to_host(bank, c.distribution, count_for(c, 3)));
            free(fill_to_host(bank, c.distribution, count_for(c, 201)));
            free(junk);
            api->destroy(bank);
        }
    }
    api->destroy_table(table);
}

/* The README's loop draws from every slot, vacant or not. */
static void a_restored_vacant_slot_can_be_drawn_from(void **state) {
    (void)state;
    FOR_EACH_RNG_GENERATOR(g) {
        sbk_settings settings = test_settings(g, SBK_MODE_PORTABLE, 1, 3);
        settings.device = SBK_DEVICE_CPU;
        sbk_stream_ids ids = sbk_explicit_ids(3, (uint64_t[]){7, 8, SBK_VACANT}),
                       none = sbk_explicit_ids(3, NULL);
        sbk_bank *saved = ready_bank(&settings, &ids), *resumed = create_bank(&settings, &none);
        char bytes[1024];
        sbk_sink sink = sbk_to_memory(bytes, sizeof bytes);
        sbk_source source = sbk_from_memory(bytes, 0);
        assert_ok(api->checkpoint_bytes(saved, &source.bytes, NULL, &test_error));
        assert_ok(api->save(saved, 1, &sink, NULL, &test_error));
        sbk_restore_options options = sbk_restore_from(&source, 1);
        options.wanted = SBK_RESTORE_SAVED_SLOTS;
        assert_ok(api->restore(resumed, &options, NULL, NULL, &test_error));

        assert_true(sbk_is_vacant(view_of(resumed), 2));
        sbk_rng rng = sbk_load(view_of(resumed), g, 2);
        for (int i = 0; i < 100; i++) assert_in_range(sbk_poisson(&rng, 30), 1, 100);
        api->destroy(saved), api->destroy(resumed);
    }
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    alarm(300);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(inline_calls_return_on_any_bytes),
        cmocka_unit_test(a_stuck_count_is_marked),
        cmocka_unit_test(prepared_forms_mark_parameters_out_of_range),
        cmocka_unit_test(array_calls_return_on_any_bytes),
        cmocka_unit_test(a_restored_vacant_slot_can_be_drawn_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
