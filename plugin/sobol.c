/* The functions that only Sobol banks have. */
#include "plugin/sobol.h"

#include "kernels/generators/sobol/directions.h"
#include "plugin/distributions/prepare.h"
#include "plugin/functions.h"

#include <inttypes.h>
#include <seedbank/sobol.h>
#include <stdlib.h>

/* Dimensions that pass through host memory at a time. */
#define BATCH 1024U

static uint32_t point_bits(const sbk_settings *settings) {
    return sbk_find_generator(settings->generator)->point_bits;
}

static uint64_t last_point(const sbk_settings *settings) {
    return UINT64_MAX >> (64 - point_bits(settings));
}

sbk_status sbk_check_point_offsets(const sbk_settings *settings, sbk_error *error) {
    uint64_t last = last_point(settings);
    if (settings->offset <= last && settings->fill_offset <= last - settings->offset) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_SETTINGS,
                    "offset = %" PRIu64 " and fill_offset = %" PRIu64
                    " lead past the last point of %s, 2^%u-1",
                    settings->offset, settings->fill_offset,
                    sbk_generator_name(settings->generator), point_bits(settings));
}

static sbk_status check_is_sobol(const sbk_bank *bank, const char *call, sbk_error *error) {
    SBK_REQUIRE(bank, error);
    if (bank->storage.generator->point_bits != 0) return SBK_OK;
    return SBK_FAIL(error, SBK_ERROR_UNSUPPORTED,
                    "%s is for sobol32 and sobol64, but the bank holds %s streams", call,
                    sbk_generator_name(bank->settings.generator));
}

static sbk_status take_normals(const sbk_bank *bank, uint32_t type, sbk_sampler *sampler,
                               sbk_error *error) {
    if (sampler->values != bank->settings.dimensions) {
        return SBK_FAIL(
            error, SBK_ERROR_ARGUMENT,
            "a draw has %u values, but the points have %u dimensions; set dimensions = %u",
            sampler->values, bank->settings.dimensions, sampler->values);
    }
    sbk_distribution normal = sbk_dist(SBK_DIST_NORMAL_ICDF, type, 0, 1);
    return sbk_prepare_sampler(bank, &normal, sampler, error);
}

sbk_status sbk_api_points(sbk_bank *bank, const sbk_distribution *distribution, void *out,
                          uint64_t first_index, uint64_t count, void *queue, sbk_error *error) {
    SBK_TRY(check_is_sobol(bank, "points", error));
    SBK_TRY(sbk_check_ready(bank, error));
    const sbk_settings *settings = &bank->settings;
    sbk_points_job job = {.out = out, .first_index = first_index, .count = count};
    SBK_TRY(sbk_prepare_sampler(bank, distribution, &job.sampler, error));
    if (job.sampler.id == SBK_SAMPLER_bits_u64 && point_bits(settings) == 32) {
        return SBK_FAIL(error, SBK_ERROR_UNSUPPORTED,
                        "sobol32 has 32 bits a coordinate; ask for u32, or use sobol64");
    }
    /* A draw of several values is made of a whole point's normals. */
    const sbk_points_job shaping = job;
    if (shaping.sampler.words == 0)
        SBK_TRY(take_normals(bank, distribution->type, &job.sampler, error));
    if (count == 0) return SBK_OK;

    uint64_t offsets = settings->offset + settings->fill_offset;
    uint64_t last_index = last_point(settings) - offsets;
    if (first_index > last_index || count - 1 > last_index - first_index) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "%" PRIu64 " points from index %" PRIu64 ", after an offset of %" PRIu64
                        ", run past the last point of %s, 2^%u-1",
                        count, first_index, offsets, sbk_generator_name(settings->generator),
                        point_bits(settings));
    }
    uint32_t width = job.sampler.value_bytes;
    SBK_TRY(sbk_check_array(bank, out, count, (uint64_t)settings->dimensions * width, width, "out",
                            queue, error));
    SBK_TRY_ON_BANK(bank, sbk_engine_of(bank)->points(&bank->storage, &job, queue),
                    "write the points", error);
    if (shaping.sampler.words != 0) return SBK_OK;
    SBK_TRY_ON_BANK(bank, bank->backend->slot_engine->points(&bank->storage, &shaping, queue),
                    "write the points", error);
    return SBK_OK;
}

/* Element i of the caller's array, as a binary fraction. */
static uint64_t fraction_at(const void *array, size_t i, uint32_t bits) {
    return bits == 32 ? (uint64_t)((const uint32_t *)array)[i] << 32 : ((const uint64_t *)array)[i];
}

/* The scramble's keys are init's, so each batch is read before it is changed. */
static sbk_status write_directions(const sbk_bank *bank, const void *vectors, const void *constants,
                                   sbk_sobol_dimension *batch, void *queue, sbk_error *error) {
    uint32_t dimensions = bank->settings.dimensions, bits = point_bits(&bank->settings);
    sbk_direction_reader standard = {0};
    for (size_t first = 0; first < dimensions; first += BATCH) {
        size_t count = dimensions - first < BATCH ? dimensions - first : BATCH;
        sbk_sobol_dimension *in_bank = (sbk_sobol_dimension *)bank->storage.view.states + first;
        SBK_TRY(sbk_copy(bank, batch, in_bank, count * sizeof *batch, queue, error));
        for (size_t i = 0; i < count; i++) {
            if (!vectors) sbk_read_directions(&standard, batch[i].direction, bits);
            for (size_t k = 0; vectors && k < bits; k++)
                batch[i].direction[k] = fraction_at(vectors, (first + i) * bits + k, bits);
            batch[i].scramble.shift = constants ? fraction_at(constants, first + i, bits) : 0;
        }
        SBK_TRY(sbk_copy(bank, in_bank, batch, count * sizeof *batch, queue, error));
    }
    return SBK_OK;
}

sbk_status sbk_api_set_sobol_directions(sbk_bank *bank, const void *vectors, const void *constants,
                                        uint32_t dimensions, uint32_t bits, void *queue,
                                        sbk_error *error) {
    SBK_TRY(check_is_sobol(bank, "set_sobol_directions", error));
    if (dimensions != bank->settings.dimensions || bits != point_bits(&bank->settings)) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "the vectors are for %u dimensions of %u bits, but the bank has %u of %u",
                        dimensions, bits, bank->settings.dimensions, point_bits(&bank->settings));
    }
    if (((uintptr_t)vectors | (uintptr_t)constants) % (bits / 8) != 0) {
        return SBK_FAIL(error, SBK_ERROR_ARGUMENT,
                        "vectors or constants is not aligned to %u bytes", bits / 8);
    }
    sbk_sobol_dimension *batch = malloc(BATCH * sizeof *batch);
    if (!batch) return SBK_FAIL(error, SBK_ERROR_NO_MEMORY, "out of host memory");
    sbk_status status = write_directions(bank, vectors, constants, batch, queue, error);
    free(batch);
    return status;
}
