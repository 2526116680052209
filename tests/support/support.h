/* What tests of the plugin share: the table, the back end under test and memory on it. */
#ifndef SEEDBANK_TESTS_SUPPORT_H
#define SEEDBANK_TESTS_SUPPORT_H

#include <seedbank/api.h>

#include <setjmp.h>
#include <stdarg.h>

#ifdef __cplusplus
extern "C" {
#endif

#include <cmocka.h>

/* It would hide the table's slot, and ctest would count such a skip as a pass. */
#undef skip

#define TEST_SKIPPED 77
#define PORTABLE_WARM_UP(generator) ((generator) == SBK_XORWOW ? 256U : 0U)
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Loops over the catalogue, so that a new row is tested as it comes. */
#define FOR_EACH_IN(g, mask)                                                                       \
    for (uint32_t g = 0; (g) < SBK_GENERATOR_COUNT; (g)++)                                         \
        if (SBK_ONLY(g) & (mask))
#define FOR_EACH_GENERATOR(g) FOR_EACH_IN(g, SBK_ALL_RNG_GENERATORS | SBK_ONLY(SBK_MTGP32))
#define FOR_EACH_RNG_GENERATOR(g) FOR_EACH_IN(g, SBK_ALL_RNG_GENERATORS)
#define FOR_EACH_RECURRENCE(g) FOR_EACH_IN(g, 0U SBK_RECURRENCE_ROWS(SBK_ROW_BIT))

/* Only cuRAND's generators have its mode. */
#define HAS_MODE(generator, mode)                                                                  \
    ((mode) == SBK_MODE_PORTABLE || sbk_curand_default_streams(generator) != 0)
#define CURAND_MODE_IF_ANY(generator)                                                              \
    (HAS_MODE(generator, SBK_MODE_CURAND) ? SBK_MODE_CURAND : SBK_MODE_PORTABLE)

extern const sbk_api *api;
extern uint32_t test_device; /* SBK_DEVICE_CPU or SBK_DEVICE_CUDA */

/* Pass it to the calls inside assert_ok and assert_refused. */
extern sbk_error test_error;

/* Loads the plugin for the back end named by argv[1], by default the CPU. Exits as skipped if that
 * is a GPU and there is none. A pattern in SEEDBANK_TEST_FILTER picks the functions to run. */
void start_tests(int argc, char **argv);

/* The same, where the argument is cuda or a CPU path to force. Exits as skipped if the CPU lacks
 * it. */
void start_tests_on_path(int argc, char **argv);
void reload_plugin(void);

void check_status(sbk_status status, sbk_status expected, const char *words, const char *file,
                  int line);
#define assert_ok(call) check_status(call, SBK_OK, NULL, __FILE__, __LINE__)

/* The call fails with `status` and a message that holds `words`. */
#define assert_refused(call, status, words) check_status(call, status, words, __FILE__, __LINE__)

/* Settings for the back end under test. */
sbk_settings test_settings(uint32_t generator, uint32_t mode, uint64_t seed, uint64_t streams);

/* Not yet initialised. `ids` may be NULL. */
sbk_bank *create_bank(const sbk_settings *settings, const sbk_stream_ids *ids);

/* Initialised. A list of ids is in host memory. */
sbk_bank *ready_bank(const sbk_settings *settings, const sbk_stream_ids *ids);

/* Memory on a back end, and blocking copies to, from or within it. */
void *device_alloc(uint32_t device, size_t bytes);
void device_free(uint32_t device, void *memory);
void device_copy(uint32_t device, void *to, const void *from, size_t bytes);
void *device_clone(uint32_t device, const void *host, size_t bytes);
size_t device_free_bytes(void); /* on the GPU */

/* Never NULL, and zeroed. */
void *host_alloc(size_t bytes);

/* The plugin's header text and then `source`, for free(). */
char *after_header_text(const char *source);

size_t type_bytes(uint32_t type);
sbk_bank_info bank_info(sbk_bank *bank);

sbk_distribution triangular(uint32_t type, double left, double mode, double right);

/* Draw and fill into host memory, which the caller frees. They check guard bytes on both sides, and
 * places that the call leaves alone hold UNWRITTEN in every byte. */
#define UNWRITTEN 0xA5
void *draw_to_host(sbk_bank *bank, sbk_distribution distribution, uint64_t count);
void *fill_to_host(sbk_bank *bank, sbk_distribution distribution, uint64_t count);

/* The same, with the array `element_offset` elements past an aligned address. */
void *write_to_host(sbk_bank *bank, sbk_distribution distribution, uint64_t count, bool is_fill,
                    size_t element_offset);

/* Seeded numbers for choosing test cases, from a generator that is not under test. */
uint64_t next_case(uint64_t *state);

#ifdef __cplusplus
}
#endif

#endif
