#include "tests/checkpoint/step_files.h"

#include <dirent.h>

sbk_bank *step_bank;

void make_step_bank(void) {
    sbk_settings settings = usual_settings(SBK_PHILOX, 140000);
    step_bank = ready_bank(&settings, NULL);
}

sbk_status save_step(uint64_t step, const char *path) {
    if (api->init(step_bank, NULL, NULL, NULL, NULL) != SBK_OK) return SBK_ERROR_DEVICE;
    if (api->skip(step_bank, step, NULL, NULL) != SBK_OK) return SBK_ERROR_DEVICE;
    return save_file(step_bank, step, path);
}

uint64_t step_in(const char *path) {
    uint64_t step = 0, wrong = 0;
    sbk_view view;
    assert_ok(restore_file(step_bank, path, &step));
    assert_ok(api->view(step_bank, SBK_VIEW_LAYOUT, SBK_ONLY(SBK_PHILOX), &view, &test_error));
    for (uint64_t slot = 0; slot < view.slots; slot++)
        wrong += ((const uint64_t *)view.states)[slot] != step;
    assert_int_equal(wrong, 0);
    return step;
}

int files_in(const char *folder) {
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, NULL);
    assert_true(count >= 2);
    for (int i = 0; i < count; i++) free(entries[i]);
    free((void *)entries);
    return count - 2;
}
