/* Making, copying, describing and freeing banks. */
#include "kernels/backends/cpu/kept_blocks.h"
#include "plugin/functions.h"
#include "plugin/init.h"
#include "plugin/order.h"

#include <inttypes.h>
#include <seedbank/detail/generators/sobol_digits.h>
#include <stdlib.h>

/* Every part of a bank starts on a GPU cache line, and the states as cudaMalloc would start them.
 */
#define PART_ALIGNMENT 128U
#define STATES_ALIGNMENT 256U

static uint64_t aligned(uint64_t bytes, uint64_t alignment) {
    return (bytes + alignment - 1) / alignment * alignment;
}

static sbk_memory_head lay_out(const sbk_bank *bank) {
    const sbk_generator *generator = bank->storage.generator;
    uint64_t slots = bank->ids.slots;
    sbk_memory_head head = {.mark = SBK_MEMORY_MARK,
                            .layout = SBK_VIEW_LAYOUT,
                            .generator = bank->settings.generator,
                            .slots = slots,
                            .states = aligned(sizeof(sbk_control), STATES_ALIGNMENT)};
    if (generator->point_bits != 0) {
        head.pitch = bank->settings.dimensions;
        head.bytes = head.states + head.pitch * sizeof(sbk_sobol_dimension);
    } else if (generator->is_curand_struct) {
        head.bytes = head.states;
    } else {
        uint64_t column_bytes =
            aligned(slots * generator->column_words * sizeof(uint32_t), PART_ALIGNMENT);
        head.pitch = column_bytes / sizeof(uint32_t);
        head.bytes = head.states + generator->columns * column_bytes;
    }
    if (bank->ids.kind == SBK_IDS_EXPLICIT) {
        head.ids = head.bytes;
        head.bytes += slots * sizeof(uint64_t);
    }
    return head;
}

static void attach_memory(sbk_bank *bank, void *memory) {
    bank->storage.device.memory = memory;
    bank->storage.control = memory;
    bank->bad_draws = &bank->storage.control->bad_draws;
    bank->storage.view = sbk_view_by_head(lay_out(bank), memory);
    if (bank->curand_states) bank->storage.view.states = bank->curand_states;
    if (bank->backend->kind == SBK_DEVICE_CPU)
        bank->storage.kept_blocks = sbk_cpu_new_kept_blocks(&bank->storage);
}

static sbk_status take_curand_states(sbk_bank *bank, void *states, sbk_error *error) {
    bank->curand_states = states;
    bank->is_initialised = true;
    bank->storage.generator = bank->storage.generator->as_curand_struct;
    if (bank->storage.generator) return sbk_check_fill_offset(bank, &bank->settings, error);
    return SBK_FAIL(error, SBK_ERROR_UNSUPPORTED,
                    "curand_states is for xorwow, mrg32k3a and philox, but the settings say "
                    "generator = %s",
                    sbk_generator_name(bank->settings.generator));
}

/* All of a bank that needs no device. */
static sbk_status plan_bank(sbk_bank *bank, sbk_bank_options *our_options,
                            const sbk_settings *settings, const sbk_bank_options *options,
                            sbk_error *error) {
    *bank = (sbk_bank){0};
    SBK_TRY(sbk_take_settings(&bank->settings, settings, error));
    SBK_TRY(SBK_TAKE(our_options, options, error));
    bank->storage.generator = sbk_find_generator(bank->settings.generator);
    if (our_options->curand_states)
        SBK_TRY(take_curand_states(bank, our_options->curand_states, error));
    SBK_TRY(sbk_take_ids(&bank->ids, our_options->ids, &bank->settings, error));
    bank->ids_follow_settings = !our_options->ids;
    SBK_TRY(sbk_check_slots(bank->ids.slots, error));
    bank->memory_bytes = lay_out(bank).bytes;
    return SBK_OK;
}

static sbk_status choose_device(sbk_bank *bank, const sbk_bank_options *options, sbk_error *error) {
    const sbk_settings *settings = &bank->settings;
    uint32_t declared = options->devices & (SBK_DEVICE_CPU | SBK_DEVICE_CUDA);
    if (declared == 0) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "options declares no device; pass SBK_DEVICE_CPU, SBK_DEVICE_CUDA or both");
    }
    uint32_t allowed = settings->device == SBK_DEVICE_AUTO ? declared : declared & settings->device;
    if (allowed == 0) {
        bool wants_gpu = settings->device == SBK_DEVICE_CUDA;
        return SBK_FAIL(error, SBK_ERROR_UNSUPPORTED,
                        "the settings say device = %s, but this program declared only the %s; set "
                        "device = auto",
                        wants_gpu ? "cuda" : "cpu", wants_gpu ? "CPU" : "GPU");
    }

    if (allowed & SBK_DEVICE_CUDA) {
        char reason[256];
        int code = sbk_open_gpu(settings->device_index, &bank->backend, &bank->storage.device,
                                reason, sizeof reason);
        bank->storage.device.memory = options->memory ? options->memory : options->curand_states;
        if (code == 0) code = sbk_load_gpu_code(bank->storage.device, reason, sizeof reason);
        if (code == 0) return SBK_OK;
        if (!(allowed & SBK_DEVICE_CPU)) {
            return SBK_FAIL_NATIVE(error, SBK_ERROR_NO_DEVICE, code, "cannot use a GPU: %s",
                                   reason);
        }
    }
    bank->backend = &sbk_cpu_backend;
    bank->storage.device = (sbk_device){.processors = settings->threads};
    return SBK_OK;
}

static sbk_status check_callers_memory(const sbk_bank *bank, const sbk_bank_options *options,
                                       sbk_error *error) {
    if (options->memory_bytes < bank->memory_bytes) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the bank needs %" PRIu64 " bytes, but its memory has %" PRIu64
                        "; ask bank_bytes",
                        bank->memory_bytes, options->memory_bytes);
    }
    return sbk_check_array(bank, options->memory, bank->memory_bytes, 1, SBK_MEMORY_ALIGNMENT,
                           "the bank's memory", NULL, error);
}

static sbk_status check_callers_states(const sbk_bank *bank, void *queue, sbk_error *error) {
    if (!bank->curand_states || bank->ids.slots == 0) return SBK_OK;
    return sbk_check_array(bank, bank->curand_states, bank->ids.slots,
                           sbk_state_words(bank->storage.generator) * sizeof(uint32_t),
                           sizeof(double), "curand_states", queue, error);
}

/* Create names no queue, so any may still be writing the list, or using the memory for its last
 * purpose. */
static sbk_status wait_for_callers_arrays(const sbk_bank *bank, const void *memory,
                                          sbk_error *error) {
    const sbk_backend *backend = bank->backend;
    const uint64_t *list = bank->ids.list;
    if (backend->wait_for_device &&
        (memory || (list && backend->reaches(bank->storage.device, list, NULL))))
        SBK_TRY_ON_BANK(bank, backend->wait_for_device(), "wait for the caller's arrays", error);
    return SBK_OK;
}

static sbk_status check_callers_ids(const sbk_bank *bank, sbk_error *error) {
    sbk_stream_ids ids = bank->ids;
    if (!ids.list || ids.slots == 0) return SBK_OK;
    if (bank->backend->is_on_host(bank->storage.device, ids.list))
        return sbk_check_host_ids(&ids, error);
    uint64_t *copy = malloc(ids.slots * sizeof *copy);
    if (!copy) return SBK_FAIL(error, SBK_ERROR_NO_MEMORY, "no host memory to check the ids");
    sbk_status status = sbk_copy(bank, copy, ids.list, ids.slots * sizeof *copy, NULL, error);
    ids.list = copy;
    if (status == SBK_OK) status = sbk_check_host_ids(&ids, error);
    free(copy);
    return status;
}

static sbk_status hand_over(sbk_status status, sbk_bank *built, sbk_bank **result) {
    if (status == SBK_OK) {
        *result = built;
    } else {
        sbk_api_destroy(built);
    }
    return status;
}

/* A bank like `plan`, in `memory` or else in its own. */
static sbk_status build_bank(const sbk_bank *plan, void *memory, sbk_bank **built,
                             sbk_error *error) {
    sbk_bank *bank = malloc(sizeof *bank);
    if (!bank) return SBK_FAIL(error, SBK_ERROR_NO_MEMORY, "out of host memory");
    *bank = *plan;
    bank->order = NULL;
    bank->owns_memory = !memory;
    sbk_status status = memory ? SBK_OK
                               : sbk_allocate(bank->backend, bank->storage.device,
                                              bank->memory_bytes, &memory, error);
    if (status != SBK_OK) {
        free(bank);
        return status;
    }
    attach_memory(bank, memory);
    status = sbk_open_order(bank, error);
    if (!bank->owns_memory || bank->curand_states) sbk_note_unseen_work(bank);
    return hand_over(status, bank, built);
}

/* Leaves no byte unset that a later call might read before it writes it. */
static sbk_status clear_bank(sbk_bank *bank, const sbk_control *control, const uint64_t *list,
                             sbk_error *error) {
    const sbk_storage *storage = &bank->storage;
    uint64_t before_ids = control->head.ids != 0 ? control->head.ids : control->head.bytes;
    SBK_TRY_ON_BANK(
        bank, bank->backend->set(storage->control, storage->generator->idle_byte, before_ids, NULL),
        "clear the bank", error);
    uint64_t id_bytes = storage->view.slots * sizeof *list;
    if (list) {
        SBK_TRY(sbk_copy(bank, storage->view.ids, list, id_bytes, NULL, error));
    } else if (storage->view.ids) {
        SBK_TRY_ON_BANK(bank, bank->backend->set(storage->view.ids, 0xFF, id_bytes, NULL),
                        "vacate the slots", error);
    }
    if (storage->generator->point_bits != 0) {
        SBK_TRY(sbk_api_set_sobol_directions(bank, NULL, NULL, bank->settings.dimensions,
                                             storage->generator->point_bits, NULL, error));
    }
    return sbk_copy(bank, storage->control, control, sizeof *control, NULL, error);
}

sbk_status sbk_api_bank_bytes(const sbk_settings *settings, const sbk_bank_options *options,
                              uint64_t *bytes, sbk_error *error) {
    sbk_bank plan;
    sbk_bank_options our_options;
    SBK_REQUIRE(bytes, error);
    SBK_TRY(plan_bank(&plan, &our_options, settings, options, error));
    *bytes = plan.memory_bytes;
    return SBK_OK;
}

sbk_status sbk_api_create(const sbk_settings *settings, const sbk_bank_options *options,
                          sbk_bank **bank, sbk_error *error) {
    sbk_bank plan, *built = NULL;
    sbk_bank_options our_options;
    SBK_REQUIRE(bank, error);
    SBK_TRY(plan_bank(&plan, &our_options, settings, options, error));
    sbk_control control = {.head = lay_out(&plan), .settings = plan.settings};
    SBK_TRY(sbk_find_origin(&plan.settings, &plan.ids, &control.origin, error));
    SBK_TRY(choose_device(&plan, &our_options, error));
    if (our_options.memory) SBK_TRY(check_callers_memory(&plan, &our_options, error));
    SBK_TRY(check_callers_states(&plan, NULL, error));
    SBK_TRY(wait_for_callers_arrays(&plan, our_options.memory, error));
    SBK_TRY(check_callers_ids(&plan, error));
    SBK_TRY(build_bank(&plan, our_options.memory, &built, error));
    built->ids.list = NULL;
    return hand_over(clear_bank(built, &control, plan.ids.list, error), built, bank);
}

sbk_status sbk_api_init_curand_states(const sbk_settings *settings, const sbk_bank_options *options,
                                      void *queue, sbk_error *error) {
    sbk_bank plan;
    sbk_bank_options our_options;
    SBK_TRY(plan_bank(&plan, &our_options, settings, options, error));
    if (plan.ids.kind != SBK_IDS_STRIDED) {
        return SBK_FAIL(error, SBK_ERROR_UNSUPPORTED,
                        "explicit ids need a bank to keep them; call create and init");
    }
    if (plan.ids.slots == 0) return SBK_OK;
    SBK_REQUIRE(our_options.curand_states, error);
    SBK_TRY(choose_device(&plan, &our_options, error));
    SBK_TRY(check_callers_states(&plan, queue, error));
    plan.storage.view = (sbk_view){.generator = plan.settings.generator,
                                   .slots = plan.ids.slots,
                                   .states = plan.curand_states};
    return sbk_api_init(&plan, NULL, NULL, queue, error);
}

sbk_status sbk_api_clone(sbk_bank *bank, sbk_bank **copy, void *queue, sbk_error *error) {
    sbk_bank *built = NULL;
    SBK_TRY(sbk_check_own_states(bank, "clone", error));
    SBK_REQUIRE(copy, error);
    SBK_TRY(build_bank(bank, NULL, &built, error));
    return hand_over(sbk_copy(bank, built->storage.control, bank->storage.control,
                              bank->memory_bytes, queue, error),
                     built, copy);
}

void sbk_api_destroy(sbk_bank *bank) {
    sbk_close_order(bank);
    if (bank && bank->owns_memory)
        sbk_release(bank->backend, bank->storage.device, bank->storage.control);
    if (bank) free(bank->storage.kept_blocks);
    free(bank);
}

sbk_status sbk_api_describe(sbk_bank *bank, sbk_bank_info *info, sbk_settings *settings,
                            void *queue, sbk_error *error) {
    SBK_REQUIRE(bank, error);
    if (info) SBK_TRY(SBK_CHECK_RESULT(info, error));
    if (settings) SBK_TRY(SBK_CHECK_RESULT(settings, error));
    /* No kernel of the caller's changes what this reads. */
    SBK_TRY(sbk_wait_for_calls(bank, queue, error));
    sbk_control control;
    SBK_TRY(sbk_copy(bank, &control, bank->storage.control, sizeof control, queue, error));
    sbk_bank_info ours = {
        .device = bank->backend->kind,
        .device_index = bank->storage.device.index,
        .id_kind = bank->ids.kind,
        .slots = bank->ids.slots,
        .first_id = control.origin.first_id,
        .id_stride = control.origin.id_stride,
        .effective_seed = control.origin.seed,
        .memory_bytes = bank->memory_bytes,
        .record_bytes = sbk_record_bytes(bank),
        .is_initialised = bank->is_initialised,
    };
    if (info) SBK_GIVE(info, &ours);
    if (settings) SBK_GIVE(settings, &control.settings);
    return SBK_OK;
}
