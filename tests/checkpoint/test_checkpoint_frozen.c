/* Checkpoints in format 1, which every later plugin must go on from. Never save them again: the
 * values are those that the saving banks went on to give, with no restore. */
#include "tests/checkpoint/helpers.h"

#include <stdio.h>

/* Each stopped one value before the end of a turn of floats. */
static const struct {
    const char *path;
    uint32_t kind;
    float values[3];   /* from fill */
    uint32_t words[3]; /* and then from draw */
} frozen[] = {
    {FROZEN "/philox.sbk",
     SBK_DIST_NORMAL,
     {0x1.a4e326p-3F, 0x1.1727cap-2F, -0x1.4dfcc2p+0F},
     {0x8054D8D9, 0x6ED09BD1, 0x4097F5D8}},
    {FROZEN "/xorwow.sbk",
     SBK_DIST_NORMAL,
     {0x1.a7bfep-1F, -0x1.ab8b9ep-1F, 0x1.00aecp-2F},
     {0xE4A8394A, 0x57E8AC1B, 0xFD094340}},
    {FROZEN "/mrg32k3a.sbk",
     SBK_DIST_NORMAL,
     {-0x1.1a191cp-1F, 0x1.15f294p-2F, 0x1.c2dcbcp-1F},
     {0x54A04CA4, 0x99AAB516, 0x9B5F9C4A}},
    {FROZEN "/mtgp32.sbk",
     SBK_DIST_NORMAL,
     {0x1.4cb1fep+0F, -0x1.d0bc7ap-1F, 0x1.5ad81ap-3F},
     {0xA837095D, 0x12A2DFB6, 0xD1C61F32}},
    {FROZEN "/explicit.sbk",
     SBK_DIST_NORMAL,
     {-0x1.5ff21ap+0F, -0x1.0ae86ep+0F, 0x1.e16718p-3F},
     {0xF026BC42, UNWRITTEN * 0x01010101U, 0x56372DFA}},
    /* Since 1.1. */
    {FROZEN "/xoshiro128.sbk",
     SBK_DIST_NORMAL,
     {-0x1.9a92d6p-1F, 0x1.a1ad5ep-3F, -0x1.be3aep-2F},
     {0xBADE5213, 0x2F8B5B52, 0xB4B6DD77}},
    {FROZEN "/laplace.sbk",
     SBK_DIST_LAPLACE,
     {0x1.221d84p+1F, -0x1.de49d2p+0F, 0x1.793d6cp-8F},
     {0xCDB98693, 0xD8672CD7, 0x8D0BC74C}},
    /* Since 1.2. */
    {FROZEN "/power_law.sbk",
     SBK_DIST_POWER_LAW,
     {0x1.f2bae2p+0F, 0x1.13c2d8p+0F, 0x1.80bc14p+0F},
     {0xCDB98693, 0xD8672CD7, 0x8D0BC74C}},
};

/* Since 1.1. Each has two of cuRAND's structs, with both spares. NVIDIA's header left these words
 * in the second, after curand_init(20110512, 1, 5), curand_normal and curand_normal_double. */
static const struct {
    const char *path;
    size_t count;
    uint32_t words[16];
} frozen_structs[] = {
    {FROZEN "/curand_xorwow.sbk",
     12,
     {0x4A2991BC, 0xA09342E6, 0x37510D14, 0xA850F49B, 0x7B52FEC3, 0x6D6A6BE1, 1, 1, 0x3E13DED8, 0,
      0x89F6FAD2, 0xBFB15651}},
    {FROZEN "/curand_mrg32k3a.sbk",
     12,
     {0x9A628BB9, 0xC3C3F841, 0x98879026, 0xBA71E857, 0xD2F4FEB2, 0x379056FA, 1, 1, 0x3F6B3BF0, 0,
      0xA977D300, 0xBFD03344}},
    {FROZEN "/curand_philox.sbk",
     16,
     {2, 0, 1, 0, 0x471AD54B, 0x1707F313, 0x49986AA8, 0xA6433A0A, 20110512, 0, 3, 1, 1, 0x3F55489D,
      0x3A3E1F35, 0xBFD7E72D}},
};

static sbk_bank *open_frozen(const char *path) {
    sbk_source source = sbk_from_file(path);
    sbk_checkpoint_info info = sbk_default_checkpoint_info();
    sbk_settings settings = sbk_default_settings();
    assert_ok(api->inspect(&source, 1, &info, &settings, &test_error));
    assert_int_equal(info.format_version, 1);
    assert_string_equal(settings.name, "frozen");
    settings.device = test_device;

    bool is_explicit = info.id_kind == SBK_IDS_EXPLICIT;
    sbk_stream_ids ids = sbk_explicit_ids(info.slots, NULL);
    sbk_bank *bank = create_bank(&settings, is_explicit ? &ids : NULL);
    sbk_restore_options options = sbk_restore_from(&source, 1);
    if (is_explicit) options.wanted = SBK_RESTORE_SAVED_SLOTS;
    uint64_t step = 0;
    assert_ok(api->restore(bank, &options, &step, NULL, &test_error));
    assert_int_equal(step, 400);
    return bank;
}

static void assert_saves_as(sbk_bank *bank, const char *path) {
    blob on_disk = {host_alloc(MEBIBYTE), 0};
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    on_disk.size = fread(on_disk.bytes, 1, MEBIBYTE, file);
    fclose(file);
    assert_same_blob(save_blob(bank, 400), on_disk);
}

TEST(frozen_checkpoints_go_on_with_their_values) {
    for (size_t i = 0; i < COUNT_OF(frozen); i++) {
        sbk_bank *bank = open_frozen(frozen[i].path);
        sbk_distribution distribution = frozen[i].kind == SBK_DIST_POWER_LAW
                                            ? sbk_dist_power_law(SBK_F32, 0, 1, 2)
                                            : sbk_dist(frozen[i].kind, SBK_F32, 0, 1);
        float *values = fill_to_host(bank, distribution, 3);
        uint32_t *words = draw_to_host(bank, sbk_dist_bits(SBK_U32), 1);
        assert_memory_equal(values, frozen[i].values, sizeof frozen[i].values);
        assert_memory_equal(words, frozen[i].words, sizeof frozen[i].words);
        free(values), free(words);
        api->destroy(bank);
    }
}

TEST(save_still_writes_the_frozen_bytes) {
    for (size_t i = 0; i < COUNT_OF(frozen); i++) {
        sbk_bank *bank = open_frozen(frozen[i].path);
        assert_saves_as(bank, frozen[i].path);
        api->destroy(bank);
    }
}

TEST(frozen_curand_structs_come_back_and_save_as_they_were) {
    for (size_t i = 0; i < COUNT_OF(frozen_structs); i++) {
        const char *path = frozen_structs[i].path;
        size_t bytes = frozen_structs[i].count * sizeof(uint32_t);
        sbk_source source = sbk_from_file(path);
        sbk_checkpoint_info info = sbk_default_checkpoint_info();
        sbk_settings settings = sbk_default_settings();
        assert_ok(api->inspect(&source, 1, &info, &settings, &test_error));
        assert_true(info.format_version == 1 && info.has_curand_states == 1);

        char *states = device_alloc(test_device, 2 * bytes);
        sbk_bank_options options = sbk_default_bank_options(test_device);
        options.curand_states = states;
        sbk_bank *bank = NULL;
        assert_ok(api->create(&settings, &options, &bank, &test_error));
        assert_ok(restore_file(bank, path, NULL));
        uint32_t second[COUNT_OF(frozen_structs->words)];
        device_copy(test_device, second, states + bytes, bytes);
        assert_memory_equal(second, frozen_structs[i].words, bytes);
        assert_saves_as(bank, path);
        api->destroy(bank);
        device_free(test_device, states);
    }
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frozen_checkpoints_go_on_with_their_values),
        cmocka_unit_test(save_still_writes_the_frozen_bytes),
        cmocka_unit_test(frozen_curand_structs_come_back_and_save_as_they_were),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
