/* An inline call that cannot be right stops the program, says why, and touches no bank. */
#define _DEFAULT_SOURCE
#include "tests/support/support.h"

#include <seedbank/mtgp32.h>
#include <seedbank/random.h>
#include <seedbank/sobol.h>
#include <seedbank/tile.h>

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SLOTS = 8, MEMORY_BYTES = 1 << 16 };

typedef void use(sbk_view bank);

/* A child makes the call, on a bank whose memory the parent shares. */
static void assert_stops(uint32_t generator, use *call, const char *words) {
    void *memory =
        mmap(NULL, MEMORY_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    sbk_settings settings = test_settings(generator, SBK_MODE_PORTABLE, 1, SLOTS);
    if (SBK_ONLY(generator) & SBK_SOBOL_GENERATORS)
        settings.streams = 0, settings.seed = 0, settings.offset = 5;
    sbk_bank_options options = sbk_default_bank_options(SBK_DEVICE_CPU);
    options.memory = memory, options.memory_bytes = MEMORY_BYTES;
    sbk_bank *bank;
    sbk_view view = {.size = sizeof view};
    assert_ok(api->create(&settings, &options, &bank, &test_error));
    assert_ok(api->init(bank, NULL, NULL, NULL, &test_error));
    assert_ok(api->view(bank, SBK_VIEW_LAYOUT, SBK_ONLY(generator), &view, &test_error));
    void *before = device_clone(SBK_DEVICE_CPU, memory, MEMORY_BYTES);

    int ends[2], status;
    assert_int_equal(pipe(ends), 0);
    const pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        dup2(ends[1], STDERR_FILENO), call(view), _exit(0);
    }
    close(ends[1]);
    char message[512] = "";
    assert_true(read(ends[0], message, sizeof message - 1) >= 0);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
    if (!strstr(message, words)) fail_msg("\"%s\" lacks \"%s\"", message, words);
    assert_memory_equal(memory, before, MEMORY_BYTES);
    close(ends[0]), device_free(SBK_DEVICE_CPU, before), api->destroy(bank),
        munmap(memory, MEMORY_BYTES);
}

static uint32_t named;
static uint64_t slot;

static void step(sbk_view bank) {
    sbk_rng rng = sbk_load(bank, named, slot);
    sbk_bits_u32(&rng), sbk_store(bank, &rng);
}

static void occupy(sbk_view bank) {
    sbk_rng rng = sbk_occupy(bank, named, slot, slot);
    sbk_store(bank, &rng);
}

static void store_another_banks(sbk_view bank) {
    sbk_rng rng = sbk_init(named, 1, 2, 3);
    rng.slot = slot, sbk_store(bank, &rng);
}

static void step_a_block(sbk_view bank) {
    static sbk_mtgp32_memory memory;
    sbk_mtgp32 rng = sbk_mtgp32_load(bank, slot, &memory);
    sbk_mtgp32_bits_u32(&rng), sbk_mtgp32_store(bank, &rng);
}

static void copy_a_block(sbk_view bank) { sbk_mtgp32_copy(bank, slot, bank, 0); }
static void take_a_point(sbk_view bank) { sbk_sobol_bits_u32(bank, slot, named); }

static void another_generator_than_the_banks(void **state) {
    (void)state, slot = 0;
    for (uint32_t generator = 0; generator < SBK_GENERATOR_COUNT; generator++) {
        FOR_EACH_IN(other, SBK_ALL_RNG_GENERATORS & ~SBK_ONLY(generator)) {
            named = other;
            assert_stops(generator, step, "another generator");
            assert_stops(generator, occupy, "another generator");
        }
    }
    named = SBK_XORWOW, assert_stops(SBK_PHILOX, store_another_banks, "another generator");
    assert_stops(SBK_PHILOX, step_a_block, "another generator");
    assert_stops(SBK_PHILOX, copy_a_block, "another generator");
    named = 0, assert_stops(SBK_PHILOX, take_a_point, "another generator");
}

static void init(sbk_view bank) { (void)bank, sbk_init(named, 1, 2, 3); }

static void a_generator_that_is_no_rng(void **state) {
    (void)state, slot = 0;
    named = SBK_MTGP32, assert_stops(SBK_MTGP32, step, "does not fit in an sbk_rng");
    const uint32_t others[] = {SBK_MTGP32,          SBK_SOBOL32, SBK_SOBOL64,
                               SBK_GENERATOR_COUNT, 32,          UINT32_MAX};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        named = others[i], assert_stops(SBK_PHILOX, init, "does not fit in an sbk_rng");
}

static void a_slot_past_the_end(void **state) {
    (void)state, slot = SLOTS;
    FOR_EACH_RNG_GENERATOR(generator) {
        named = generator;
        assert_stops(generator, step, "past the bank's end");
        assert_stops(generator, occupy, "past the bank's end");
    }
    assert_stops(SBK_MTGP32, step_a_block, "past the bank's end");
    assert_stops(SBK_MTGP32, copy_a_block, "past the bank's end");
}

static void a_coordinate_that_sobol_lacks(void **state) {
    (void)state;
    slot = 0, named = 1, assert_stops(SBK_SOBOL32, take_a_point, "dimension");
    slot = UINT32_MAX - 4, named = 0, assert_stops(SBK_SOBOL32, take_a_point, "index");
    slot = UINT64_MAX - 4, assert_stops(SBK_SOBOL64, take_a_point, "index");
}

static void key_a_step(sbk_view bank) { (void)bank, sbk_keyed((sbk_key){1}, 2, slot); }
static void key_a_pair(sbk_view bank) { (void)bank, sbk_keyed_pair((sbk_key){1}, 2, 3, slot); }

static void a_step_that_would_wrap_round(void **state) {
    (void)state;
    slot = SBK_KEYED_STEPS, assert_stops(SBK_PHILOX, key_a_step, "2^40");
    slot = (uint64_t)-1, assert_stops(SBK_PHILOX, key_a_pair, "negative");
}

static sbk_tile tile;
static void find_a_site(sbk_view bank) { (void)bank, sbk_tile_id(&tile, slot); }

static void a_site_that_the_tile_lacks(void **state) {
    (void)state, slot = 0;
    tile = (sbk_tile){.shape = {6, 8}, .size = {2, 2}};
    assert_stops(SBK_PHILOX, find_a_site, "`dimensions`");
    tile.dimensions = 2, slot = 4, assert_stops(SBK_PHILOX, find_a_site, "outside the tile");
    tile.shape[0] = 0, slot = 3, assert_stops(SBK_PHILOX, find_a_site, "`shape`");
}

static double chance;

static void make_a_trial(sbk_view bank) {
    sbk_rng rng = sbk_load(bank, SBK_PHILOX, 0);
    sbk_bernoulli(&rng, chance), sbk_store(bank, &rng);
}

static void a_chance_that_is_none(void **state) {
    (void)state;
    const double chances[] = {-1e-17, 1 + 0x1p-52, NAN, INFINITY};
    for (size_t i = 0; i < COUNT_OF(chances); i++)
        chance = chances[i], assert_stops(SBK_PHILOX, make_a_trial, "not from 0 to 1");
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_generator_than_the_banks),
        cmocka_unit_test(a_generator_that_is_no_rng),
        cmocka_unit_test(a_slot_past_the_end),
        cmocka_unit_test(a_coordinate_that_sobol_lacks),
        cmocka_unit_test(a_step_that_would_wrap_round),
        cmocka_unit_test(a_site_that_the_tile_lacks),
        cmocka_unit_test(a_chance_that_is_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
