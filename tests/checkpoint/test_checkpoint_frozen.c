/* Checkpoints in format 1, which every later plugin must go on from. Never save them again: the
 * values are those that the saving banks went on to give, with no restore. */
#include "tests/checkpoint/helpers.h"

#include <stdio.h>

/* Each stopped one value before the end of a turn of float normals. */
static const struct {
    const char *path;
    float normals[3];  /* from fill */
    uint32_t words[3]; /* and then from draw */
} frozen[] = {
    {FROZEN "/philox.sbk",
     {0x1.a4e326p-3F, 0x1.1727cap-2F, -0x1.4dfcc2p+0F},
     {0x8054D8D9, 0x6ED09BD1, 0x4097F5D8}},
    {FROZEN "/xorwow.sbk",
     {0x1.a7bfep-1F, -0x1.ab8b9ep-1F, 0x1.00aecp-2F},
     {0xE4A8394A, 0x57E8AC1B, 0xFD094340}},
    {FROZEN "/mrg32k3a.sbk",
     {-0x1.1a191cp-1F, 0x1.15f294p-2F, 0x1.c2dcbcp-1F},
     {0x54A04CA4, 0x99AAB516, 0x9B5F9C4A}},
    {FROZEN "/mtgp32.sbk",
     {0x1.4cb1fep+0F, -0x1.d0bc7ap-1F, 0x1.5ad81ap-3F},
     {0xA837095D, 0x12A2DFB6, 0xD1C61F32}},
    {FROZEN "/explicit.sbk",
     {-0x1.5ff21ap+0F, -0x1.0ae86ep+0F, 0x1.e16718p-3F},
     {0xF026BC42, UNWRITTEN * 0x01010101U, 0x56372DFA}},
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

TEST(frozen_checkpoints_go_on_with_their_values) {
    for (size_t i = 0; i < COUNT_OF(frozen); i++) {
        sbk_bank *bank = open_frozen(frozen[i].path);
        float *normals = fill_to_host(bank, sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1), 3);
        uint32_t *words = draw_to_host(bank, sbk_dist_bits(SBK_U32), 1);
        assert_memory_equal(normals, frozen[i].normals, sizeof frozen[i].normals);
        assert_memory_equal(words, frozen[i].words, sizeof frozen[i].words);
        free(normals), free(words);
        api->destroy(bank);
    }
}

TEST(save_still_writes_the_frozen_bytes) {
    for (size_t i = 0; i < COUNT_OF(frozen); i++) {
        sbk_bank *bank = open_frozen(frozen[i].path);
        blob on_disk = {host_alloc(MEBIBYTE), 0};
        FILE *file = fopen(frozen[i].path, "rb");
        assert_non_null(file);
        on_disk.size = fread(on_disk.bytes, 1, MEBIBYTE, file);
        fclose(file);
        assert_same_blob(save_blob(bank, 400), on_disk);
        api->destroy(bank);
    }
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frozen_checkpoints_go_on_with_their_values),
        cmocka_unit_test(save_still_writes_the_frozen_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
