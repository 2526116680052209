/* Arrays from keyed rngs, against the inline calls. */
#include "tests/bank/cases.h"
#include "tests/distributions/calls.h"
#include "tests/support/examples.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { IDS = 70 };
static const sbk_key key = {0x0123456789ABCDEF};

/* Its generator and mode must not matter, and it needs no init. */
static sbk_bank *new_bank(void) {
    sbk_settings settings = test_settings(SBK_XORWOW, SBK_MODE_CURAND, 1, 1);
    settings.threads = 3;
    sbk_bank_options options = sbk_default_bank_options(test_device);
    sbk_bank *bank;
    assert_ok(api->create(&settings, &options, &bank, &test_error));
    return bank;
}

/* Into host memory, which the caller frees. It checks that nothing is written past the end. */
static void *keyed_to_host(sbk_bank *bank, sbk_stream_ids ids, uint64_t step, sbk_distribution d,
                           uint64_t count, bool is_fill) {
    const size_t bytes = (is_fill ? 1 : ids.slots) * count * type_bytes(d.type), guard = 64;
    unsigned char *found = memset(host_alloc(bytes + guard), UNWRITTEN, bytes + guard);
    void *out = device_clone(test_device, found, bytes + guard);
    assert_ok((is_fill ? api->fill_keyed : api->draw_keyed)(bank, &key, &ids, step, &d, out, count,
                                                            NULL, &test_error));
    device_copy(test_device, found, out, bytes + guard);
    for (size_t i = 0; i < guard; i++) assert_int_equal(found[bytes + i], UNWRITTEN);
    device_free(test_device, out);
    return found;
}

static uint64_t first_bits(sbk_rng rng) { return sbk_bits_u64(&rng); }

static void every_distribution_gives_the_inline_calls(void **state) {
    (void)state;
    sbk_settings on_cpu = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 1);
    on_cpu.device = SBK_DEVICE_CPU;
    sbk_bank *bank = new_bank(), *host = ready_bank(&on_cpu, NULL);
    uint64_t list[2 * IDS], seed = 1;
    for (size_t i = 0; i < COUNT_OF(list); i++) list[i] = i == 9 ? list[0] : next_case(&seed);
    uint64_t *on_device = device_clone(test_device, list, sizeof list);
    const sbk_tile tile = {2, 0, {100, IDS / 2}, {7, 0}, {2, IDS / 2}};
    const sbk_stream_ids kinds[] = {sbk_strided_ids(IDS, 1000, 3), sbk_explicit_ids(IDS, on_device),
                                    sbk_tile_ids(&tile), sbk_pair_ids(IDS, on_device)};
    sbk_distribution d;
    for (size_t index = 0; example_at(index, &d); index++) {
        const uint64_t step = index % 3 == 0 ? SBK_KEYED_ARRAY_STEPS - 1 : index;
        sbk_table *table = example_table(bank, d.kind), *own = example_table(host, d.kind);
        d.table = table;
        const size_t values = draw_values_of(d), width = type_bytes(d.type);
        const flat_case q = flatten(d);
        uint64_t *expected = calloc(values + 1, sizeof *expected);
        for (size_t k = 0; k < COUNT_OF(kinds); k++) {
            char *found = keyed_to_host(bank, kinds[k], step, d, values, false);
            for (size_t i = 0; i < IDS; i++) {
                const uint64_t ids[] = {1000 + 3 * i, list[i], 7 * IDS / 2 + i};
                sbk_rng rng = k == SBK_IDS_PAIRS
                                  ? sbk_keyed_pair(key, list[2 * i], list[2 * i + 1], step)
                                  : sbk_keyed(key, ids[k], step);
                draw_inline(&q, view_of(own), &rng, expected);
                for (size_t v = 0; v < values; v++)
                    assert_memory_equal(found + (v * IDS + i) * width, &expected[v], width);
            }
            free(found);
        }
        free(expected), api->destroy_table(table), api->destroy_table(own);
    }
    device_free(test_device, on_device), api->destroy(bank), api->destroy(host);
}

/* At step 0, keyed rngs are the streams of a bank in curand mode, whose seed is as written. That
 * mode has no forms of its own for these distributions. */
static void draws_and_fills_are_those_of_a_new_bank(void **state) {
    (void)state;
    enum { SHAPES = 40000 };
    sbk_bank *bank = new_bank();
    float *shapes = host_alloc(SHAPES * sizeof *shapes);
    for (size_t i = 0; i < SHAPES; i++) shapes[i] = 0.5F + (float)(i % 7);
    float *on_device = device_clone(test_device, shapes, SHAPES * sizeof *shapes);
    sbk_distribution cases[] = {sbk_dist_bits(SBK_U32),
                                sbk_dist(SBK_DIST_GAMMA, SBK_F32, 0, 1),
                                sbk_dist(SBK_DIST_GAMMA, SBK_F32, 2, 1),
                                sbk_dist(SBK_DIST_LAPLACE, SBK_F64, 0, 1),
                                sbk_dist_below(SBK_U32, 3U << 30),
                                sbk_dist(SBK_DIST_DIRECTION, SBK_F32, 0, 0),
                                sbk_dist(SBK_DIST_BERNOULLI, SBK_U32, 0.3, 0)};
    cases[1].each[0] = sbk_each(on_device, SBK_F32);
    const uint64_t slots[] = {1, 3, IDS, 1300};
    uint64_t counts[] = {1, 5, 17, 161, 2603, 5501, 0};
    for (size_t c = 0; c < COUNT_OF(cases) * COUNT_OF(slots); c++) {
        const sbk_distribution d = cases[c / COUNT_OF(slots)];
        const sbk_stream_ids ids = sbk_strided_ids(slots[c % COUNT_OF(slots)], 11, 2);
        const sbk_settings settings =
            test_settings(SBK_PHILOX, SBK_MODE_CURAND, key.bits, ids.slots);
        /* The last count is enough for threads. The first two cases stand for all there. */
        counts[COUNT_OF(counts) - 1] = c < COUNT_OF(slots) ? 600001 : 33001;
        for (size_t k = 0; k < 2 * (COUNT_OF(counts) - (c >= 2 * COUNT_OF(slots))); k++) {
            const bool is_fill = k % 2;
            const uint64_t count = is_fill ? counts[k / 2] : counts[k / 2] / ids.slots + 1;
            sbk_bank *stored = ready_bank(&settings, &ids);
            assert_same_and_free(keyed_to_host(bank, ids, 0, d, count, is_fill),
                                 write_to_host(stored, d, count, is_fill, 0),
                                 (is_fill ? 1 : ids.slots) * count * type_bytes(d.type));
            api->destroy(stored);
        }
    }
    free(shapes), device_free(test_device, on_device), api->destroy(bank);
}

static void arrays_that_stand_for_numbers_give_those_numbers_values(void **state) {
    (void)state;
    enum { COUNT = 5 };
    sbk_bank *bank = new_bank();
    const sbk_stream_ids ids = sbk_strided_ids(IDS, 3, 1);
    sbk_distribution d;
    for (size_t index = 0; example_at(index, &d); index++) {
        sbk_parameter_info first = sbk_default_parameter_info();
        if (api->describe_parameter(d.kind, 0, &first, NULL) != SBK_OK ||
            first.field != SBK_FIELD_A)
            continue;
        const uint64_t count = COUNT * draw_values_of(d);
        void *expected = keyed_to_host(bank, ids, 9, d, count, false);
        double *number = device_clone(test_device, &d.a, sizeof d.a);
        d.a = 0, d.each[0] = (sbk_parameter_array){number, .type = SBK_F64 | SBK_AS_NUMBER};
        assert_same_and_free(keyed_to_host(bank, ids, 9, d, count, false), expected,
                             IDS * count * type_bytes(d.type));
        assert_refused(api->fill_keyed(bank, &key, &ids, 9, &d, number, 1, NULL, &test_error),
                       SBK_ERROR_ARGUMENT, "needs a draw");
        device_free(test_device, number);
    }
    api->destroy(bank);
}

static void a_vacant_id_leaves_its_places_alone(void **state) {
    (void)state;
    sbk_bank *bank = new_bank();
    uint64_t list[IDS], unwritten;
    memset(&unwritten, UNWRITTEN, sizeof unwritten);
    for (size_t i = 0; i < IDS; i++) list[i] = i % 9 == 4 ? SBK_VACANT : i;
    uint64_t *on_device = device_clone(test_device, list, sizeof list);
    uint64_t *found =
        keyed_to_host(bank, sbk_explicit_ids(IDS, on_device), 2, sbk_dist_bits(SBK_U64), 1, false);
    for (size_t i = 0; i < IDS; i++)
        assert_int_equal(found[i], i % 9 == 4 ? unwritten : first_bits(sbk_keyed(key, i, 2)));
    free(found), device_free(test_device, on_device), api->destroy(bank);
}

/* Horner's rule over the wrapped coordinates, which shares nothing with sbk_tile_id. */
static uint64_t row_major_index(const sbk_tile *tile, uint64_t place) {
    __extension__ typedef __int128 wide;
    uint64_t index = 0, inner = sbk_tile_sites(tile);
    for (uint32_t d = 0; d < tile->dimensions; d++) {
        inner /= tile->size[d];
        const wide length = tile->shape[d], x = (wide)tile->start[d] + place / inner;
        index = index * tile->shape[d] + (uint64_t)((x % length + length) % length);
        place %= inner;
    }
    return index;
}

static void assert_sites_have_their_indices(sbk_bank *bank, const sbk_tile *tile) {
    const sbk_stream_ids ids = sbk_tile_ids(tile);
    uint64_t *found = keyed_to_host(bank, ids, 5, sbk_dist_bits(SBK_U64), 1, false);
    for (uint64_t place = 0; place < ids.slots; place++)
        assert_int_equal(found[place], first_bits(sbk_keyed(key, row_major_index(tile, place), 5)));
    free(found);
}

/* Boxes start on either side of the grid, and some go round it more than once. */
static void tiles_of_every_dimension_wrap_round_their_grids(void **state) {
    (void)state;
    static const uint64_t longest[SBK_MAX_TILE_DIMENSIONS] = {1500, 60, 16, 8, 6, 5};
    sbk_bank *bank = new_bank();
    uint64_t seed = 2;
    for (uint32_t round = 0; round < 20 * SBK_MAX_TILE_DIMENSIONS; round++) {
        sbk_tile tile = {.dimensions = 1 + round % SBK_MAX_TILE_DIMENSIONS};
        const uint64_t most = longest[tile.dimensions - 1];
        for (uint32_t d = 0; d < tile.dimensions; d++) {
            tile.shape[d] = 1 + next_case(&seed) % (round % 5 == 0 ? 1000 : most);
            tile.start[d] = (int64_t)(next_case(&seed) % (4 * most)) - (int64_t)(2 * most);
            tile.size[d] = 1 + next_case(&seed) % most;
        }
        assert_sites_have_their_indices(bank, &tile);
    }
    assert_sites_have_their_indices(bank,
                                    &(sbk_tile){2, 0, {7, 9}, {INT64_MIN, INT64_MAX}, {9, 9}});
    api->destroy(bank);
}

static void any_decomposition_gives_the_same_values_in_halos_too(void **state) {
    (void)state;
    enum { ROWS = 24, COLUMNS = 60, SITES = ROWS * COLUMNS };
    sbk_bank *bank = new_bank();
    const sbk_distribution gamma = sbk_dist(SBK_DIST_GAMMA, SBK_F64, 1.5, 1);
    const sbk_tile grid = {2, 0, {ROWS, COLUMNS}, {0, 0}, {ROWS, COLUMNS}};
    uint64_t *whole = keyed_to_host(bank, sbk_tile_ids(&grid), 9, gamma, 2, false);
    const int64_t splits[][2] = {{1, 1}, {2, 1}, {1, 5}, {3, 2}};
    for (size_t s = 0; s < COUNT_OF(splits); s++) {
        const int64_t high = ROWS / splits[s][0], wide = COLUMNS / splits[s][1];
        for (int64_t rank = 0; rank < splits[s][0] * splits[s][1]; rank++) {
            const int64_t top = rank / splits[s][1] * high - 1,
                          left = rank % splits[s][1] * wide - 1;
            const sbk_tile box = {
                2, 0, {ROWS, COLUMNS}, {top, left}, {(uint64_t)high + 2, (uint64_t)wide + 2}};
            uint64_t *part = keyed_to_host(bank, sbk_tile_ids(&box), 9, gamma, 2, false),
                     *at = part;
            for (int64_t draw = 0; draw < 2; draw++) {
                for (int64_t y = top + ROWS; y < top + ROWS + high + 2; y++) {
                    for (int64_t x = left + COLUMNS; x < left + COLUMNS + wide + 2; x++, at++)
                        assert_int_equal(*at,
                                         whole[draw * SITES + y % ROWS * COLUMNS + x % COLUMNS]);
                }
            }
            free(part);
        }
    }
    free(whole), api->destroy(bank);
}

static sbk_status draw_one(sbk_bank *bank, sbk_stream_ids ids, uint64_t step, void *out) {
    const sbk_distribution bits = sbk_dist_bits(SBK_U64);
    return api->draw_keyed(bank, &key, &ids, step, &bits, out, 1, NULL, &test_error);
}

/* The last site's id has the bits of SBK_VACANT, and a stream all the same. */
static void a_grid_has_up_to_2_to_the_64_sites(void **state) {
    (void)state;
    const uint64_t half = UINT64_C(1) << 32;
    sbk_bank *bank = new_bank();
    sbk_tile tile = {3, 0, {1, half, half}, {0, -2, -40}, {1, 4, 80}};
    assert_int_equal(row_major_index(&tile, 119), UINT64_MAX);
    assert_sites_have_their_indices(bank, &tile);
    for (uint32_t d = 0; d < tile.dimensions; tile.shape[d++]--) {
        tile.shape[d]++;
        assert_refused(draw_one(bank, sbk_tile_ids(&tile), 0, NULL), SBK_ERROR_ARGUMENT,
                       "more than 2^64 sites");
    }
    api->destroy(bank);
}

static void a_pair_is_the_same_from_either_end(void **state) {
    (void)state;
    enum { PAIRS = 700, DRAWS = 3 };
    sbk_bank *bank = new_bank();
    uint64_t list[2 * PAIRS] = {0, 0, SBK_VACANT, 1, SBK_VACANT, SBK_VACANT}, seed = 3;
    for (size_t i = 6; i < COUNT_OF(list); i++) list[i] = next_case(&seed) >> i % 64;
    const uint64_t bound = UINT64_C(3) << 62, slots[] = {1, 3, 40, PAIRS};
    for (size_t round = 0; round < 2 * COUNT_OF(slots); round++) {
        const uint64_t pairs = slots[round / 2], draws = (uint64_t)DRAWS * PAIRS / pairs;
        uint64_t given[2 * PAIRS];
        for (size_t i = 0; i < COUNT_OF(list); i++) given[i] = list[i ^ round % 2];
        uint64_t *on_device = device_clone(test_device, given, sizeof given);
        const sbk_stream_ids ids = sbk_pair_ids(pairs, on_device);
        uint64_t *bits = keyed_to_host(bank, ids, 4, sbk_dist_bits(SBK_U64), draws, false),
                 *below = keyed_to_host(bank, ids, 4, sbk_dist_below(SBK_U64, bound), draws, false),
                 *filled =
                     keyed_to_host(bank, ids, 4, sbk_dist_bits(SBK_U64), 4 * pairs * draws, true);
        for (size_t i = 0; i < pairs; i++) {
            sbk_rng rng = sbk_keyed_pair(key, list[2 * i], list[2 * i + 1], 4), same = rng;
            for (size_t k = 0; k < 4 * draws; k++) {
                const uint64_t expected = sbk_bits_u64(&rng);
                assert_int_equal(filled[(k / 4 * pairs + i) * 4 + k % 4], expected);
                if (k >= draws) continue;
                assert_int_equal(bits[k * pairs + i], expected);
                assert_int_equal(below[k * pairs + i], sbk_below_u64(&same, bound));
            }
        }
        free(bits), free(below), free(filled), device_free(test_device, on_device);
    }
    api->destroy(bank);
}

static void an_indirect_step_is_read_from_the_device(void **state) {
    (void)state;
    sbk_bank *bank = new_bank();
    const sbk_stream_ids ids = sbk_strided_ids(IDS, 4, 1);
    const sbk_distribution d = sbk_dist(SBK_DIST_NORMAL, SBK_F64, 0, 1);
    const uint64_t steps[] = {0, 77, SBK_KEYED_ARRAY_STEPS - 1};
    uint64_t *on_device = device_clone(test_device, steps, sizeof steps);
    double found[IDS], *out = device_alloc(test_device, sizeof found);
    for (size_t k = 0; k < 2 * COUNT_OF(steps); k++) {
        const bool is_fill = k % 2;
        const uint64_t count = is_fill ? IDS : 1;
        assert_ok((is_fill ? api->fill_keyed_indirect : api->draw_keyed_indirect)(
            bank, &key, &ids, on_device + k / 2, &d, out, count, NULL, &test_error));
        device_copy(test_device, found, out, sizeof found);
        void *expected = keyed_to_host(bank, ids, steps[k / 2], d, count, is_fill);
        assert_memory_equal(found, expected, sizeof found);
        free(expected);
    }
    assert_refused(api->draw_keyed_indirect(bank, &key, &ids, NULL, &d, out, 1, NULL, &test_error),
                   SBK_ERROR_ARGUMENT, "step is NULL");
    device_free(test_device, on_device), device_free(test_device, out), api->destroy(bank);
}

/* A GPU sees an indirect one too late to refuse it, so it marks and counts the draws. */
static void assert_bad_steps_give_no_numbers(sbk_distribution d, uint64_t count) {
    sbk_bank *bank = new_bank();
    const bool is_gpu = test_device == SBK_DEVICE_CUDA;
    const sbk_stream_ids ids = sbk_strided_ids(count, 0, 1);
    const uint64_t steps[] = {SBK_KEYED_ARRAY_STEPS, (uint64_t)-1};
    const char *const messages[] = {"274877906944, but must be below 2^38", "step is -1"};
    uint64_t *on_device = device_clone(test_device, steps, sizeof steps), bad_draws;
    const size_t bytes = count * sizeof(double);
    for (size_t k = 0; k < COUNT_OF(steps); k++) {
        double *found = memset(host_alloc(bytes), 0, bytes),
               *out = device_clone(test_device, found, bytes);
        assert_refused(draw_one(bank, ids, steps[k], out), SBK_ERROR_ARGUMENT, messages[k]);
        assert_refused(api->draw_keyed_indirect(bank, &key, &ids, on_device + k, &d, out, 1, NULL,
                                                &test_error),
                       is_gpu ? SBK_OK : SBK_ERROR_ARGUMENT, is_gpu ? NULL : messages[k]);
        device_copy(test_device, found, out, bytes);
        for (size_t i = 0; i < count; i++) assert_true(is_gpu ? isnan(found[i]) : found[i] == 0);
        assert_ok(api->count_bad_draws(bank, &bad_draws, NULL, &test_error));
        assert_int_equal(bad_draws, is_gpu * (k + 1) * count);
        device_free(test_device, out), free(found);
    }
    device_free(test_device, on_device), api->destroy(bank);
}

/* On a GPU, each of these takes another kernel. */
static void a_step_past_the_limit_gives_no_numbers(void **state) {
    (void)state;
    assert_bad_steps_give_no_numbers(sbk_dist_normal(SBK_F64, 0, 1), IDS);
    assert_bad_steps_give_no_numbers(sbk_dist_normal(SBK_F64, 0, 1), (1 << 21) + 5);
    assert_bad_steps_give_no_numbers(sbk_dist_gamma(SBK_F64, 2, 1), IDS);
}

static void bad_ids_are_refused_and_empty_ones_write_nothing(void **state) {
    (void)state;
    sbk_bank *bank = new_bank();
    const uint64_t many = 1 << 25;
    const struct {
        sbk_tile tile;
        const char *message;
    } tiles[] = {{{0, 0, {4}, {0}, {2}}, "has 0 dimensions"},
                 {{7, 0, {4}, {0}, {2}}, "has 7 dimensions"},
                 {{1, 1, {4}, {0}, {2}}, "reserved"},
                 {{2, 0, {4, 0}, {0}, {2, 2}}, "shape[1] is 0"},
                 {{2, 0, {4, 4}, {0}, {many, many}}, "at most 2^48"},
                 {{3, 0, {4, 4, 4}, {0}, {many, many, many}}, "at most 2^48"}};
    for (size_t i = 0; i < COUNT_OF(tiles); i++)
        assert_refused(draw_one(bank, sbk_tile_ids(&tiles[i].tile), 0, NULL), SBK_ERROR_ARGUMENT,
                       tiles[i].message);

    sbk_tile tile = {2, 0, {4, 4}, {0}, {2, 2}};
    sbk_stream_ids stale = sbk_tile_ids(&tile), no_tile = stale, unknown = stale;
    tile.size[1] = 0, no_tile.tile = NULL, unknown.kind = SBK_IDS_PAIRS + 1;
    const struct {
        sbk_stream_ids ids;
        const char *message;
    } others[] = {{stale, "changed its size"},
                  {no_tile, "tile is NULL"},
                  {unknown, "unknown kind"},
                  {sbk_pair_ids(2, NULL), "list of ids is NULL"},
                  {sbk_pair_ids(UINT64_MAX, &many), "2^48"},
                  {sbk_strided_ids(2, 0, 0), "stride of 0"},
                  {sbk_strided_ids(2, UINT64_MAX, 1), "overflow"}};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_refused(draw_one(bank, others[i].ids, 0, NULL), SBK_ERROR_ARGUMENT,
                       others[i].message);
    assert_refused(draw_one(NULL, sbk_tile_ids(&tile), 0, NULL), SBK_ERROR_ARGUMENT,
                   "bank is NULL");
    assert_ok(draw_one(bank, sbk_tile_ids(&tile), 0, NULL));
    assert_ok(draw_one(bank, sbk_pair_ids(0, NULL), 0, NULL));
    api->destroy(bank);
}

static void bad_arguments_are_refused_and_bad_elements_counted(void **state) {
    (void)state;
    sbk_bank *bank = new_bank();
    double *means = device_clone(test_device, (double[]){1, -1}, 2 * sizeof(double));
    sbk_stream_ids ids = sbk_strided_ids(2, 0, 1), no_list = sbk_explicit_ids(2, NULL),
                   too_many = sbk_strided_ids(UINT64_MAX, 0, 1);
    sbk_distribution d = sbk_dist(SBK_DIST_POISSON, SBK_U64, 0, 0);
    assert_refused(api->draw_keyed(bank, NULL, &ids, 0, &d, means, 1, NULL, &test_error),
                   SBK_ERROR_ARGUMENT, "key");
    assert_refused(api->draw_keyed(bank, &key, NULL, 0, &d, means, 1, NULL, &test_error),
                   SBK_ERROR_ARGUMENT, "ids is NULL");
    assert_refused(api->draw_keyed(bank, &key, &no_list, 0, &d, means, 1, NULL, &test_error),
                   SBK_ERROR_ARGUMENT, "list of ids");
    assert_refused(api->draw_keyed(bank, &key, &too_many, 0, &d, means, 1, NULL, &test_error),
                   SBK_ERROR_ARGUMENT, "2^48");
    d.each[0] = sbk_each(means, SBK_F64);
    const bool is_gpu = test_device == SBK_DEVICE_CUDA;
    assert_int_equal(api->draw_keyed(bank, &key, &ids, 0, &d, means, 1, NULL, &test_error),
                     is_gpu ? SBK_OK : SBK_ERROR_ARGUMENT);
    uint64_t count;
    assert_ok(api->count_bad_draws(bank, &count, NULL, &test_error));
    assert_int_equal(count, is_gpu);
    device_free(test_device, means), api->destroy(bank);
}

/* With no array, a call that the limit lets through is refused next, and so takes no time. */
static bool fits_a_step(sbk_bank *bank, sbk_distribution d, uint64_t slots, uint64_t count,
                        bool is_fill) {
    const sbk_stream_ids ids = sbk_strided_ids(slots, 0, 1);
    assert_int_equal((is_fill ? api->fill_keyed : api->draw_keyed)(bank, &key, &ids, 3, &d, NULL,
                                                                   count, NULL, &test_error),
                     SBK_ERROR_ARGUMENT);
    if (strstr(test_error.message, "2^26 words a step")) return false;
    assert_non_null(strstr(test_error.message, "out is NULL"));
    return true;
}

static void fixed_words_are_taken_to_the_last_of_a_step(void **state) {
    (void)state;
    sbk_bank *bank = new_bank();
    sbk_distribution each_normal = sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1);
    each_normal.each[0] = sbk_each(&key, SBK_F64);
    const struct {
        sbk_distribution d;
        uint64_t most;
    } cases[] = {{sbk_dist_bits(SBK_U32), 1 << 26},
                 {sbk_dist(SBK_DIST_NORMAL, SBK_F64, 0, 1), 1 << 25},
                 {sbk_dist(SBK_DIST_DIRECTION, SBK_F64, 0, 0), 3 << 24},
                 {each_normal, 1 << 25}};
    for (size_t c = 0; c < COUNT_OF(cases); c++) {
        for (uint64_t extra = 0; extra <= 1; extra++) {
            const uint64_t most = cases[c].most;
            assert_int_equal(fits_a_step(bank, cases[c].d, 5, most + extra, false), !extra);
            assert_int_equal(fits_a_step(bank, cases[c].d, 5, 5 * most + extra, true), !extra);
        }
        assert_false(fits_a_step(bank, cases[c].d, 5, UINT64_MAX, true));
    }
    api->destroy(bank);
}

/* The inline calls say how many draws a step's words give. */
static void no_distribution_reaches_the_next_step(void **state) {
    (void)state;
    enum { CALLS = 4000 };
    sbk_settings on_cpu = test_settings(SBK_PHILOX, SBK_MODE_PORTABLE, 1, 1);
    on_cpu.device = SBK_DEVICE_CPU;
    sbk_bank *bank = new_bank(), *host = ready_bank(&on_cpu, NULL);
    sbk_distribution d;
    for (size_t index = 0; example_at(index, &d); index++) {
        sbk_table *table = example_table(bank, d.kind), *own = example_table(host, d.kind);
        d.table = table;
        const size_t values = draw_values_of(d);
        const flat_case q = flatten(d);
        uint64_t *scratch = calloc(values + 1, sizeof *scratch), made = 0, words = 0;
        sbk_rng rng = sbk_keyed(key, 0, 0), counter = rng;
        for (size_t i = 0; i < CALLS / values + 1; i++)
            made += draw_inline(&q, view_of(own), &rng, scratch);
        const uint64_t next = sbk_bits_u64(&rng);
        uint64_t pair = sbk_bits_u64(&counter);
        do {
            pair = pair >> 32 | (uint64_t)sbk_bits_u32(&counter) << 32;
            words++;
        } while (pair != next);

        const uint64_t draws = SBK_KEYED_WORDS * made / words / values;
        const bool is_of_categories = d.kind == SBK_DIST_DIRICHLET ||
                                      d.kind == SBK_DIST_MULTINOMIAL ||
                                      d.kind == SBK_DIST_MULTIVARIATE_HYPERGEOMETRIC;
        const uint64_t safe = is_of_categories ? draws / 8 : draws * 5 / 6;
        assert_true(fits_a_step(bank, d, 1, safe * values, false));
        assert_false(fits_a_step(bank, d, 1, draws * 21 / 20 * values, false));
        free(scratch), api->destroy_table(table), api->destroy_table(own);
    }
    api->destroy(bank), api->destroy(host);
}

/* Half the attempts at this bound fail, and an array of bounds could hold any. */
static void rejections_count_against_a_step(void **state) {
    (void)state;
    sbk_bank *bank = new_bank();
    sbk_distribution below = sbk_dist_below(SBK_U32, (1U << 31) + 1);
    assert_true(fits_a_step(bank, below, 1, 30 << 20, false));
    assert_false(fits_a_step(bank, below, 1, 32 << 20, false));
    below.each[0] = sbk_each(&key, SBK_U64);
    assert_true(fits_a_step(bank, below, 1, 16 << 20, false));
    assert_false(fits_a_step(bank, below, 1, 32 << 20, false));
    api->destroy(bank);
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_distribution_gives_the_inline_calls),
        cmocka_unit_test(draws_and_fills_are_those_of_a_new_bank),
        cmocka_unit_test(arrays_that_stand_for_numbers_give_those_numbers_values),
        cmocka_unit_test(a_vacant_id_leaves_its_places_alone),
        cmocka_unit_test(tiles_of_every_dimension_wrap_round_their_grids),
        cmocka_unit_test(any_decomposition_gives_the_same_values_in_halos_too),
        cmocka_unit_test(a_grid_has_up_to_2_to_the_64_sites),
        cmocka_unit_test(a_pair_is_the_same_from_either_end),
        cmocka_unit_test(an_indirect_step_is_read_from_the_device),
        cmocka_unit_test(a_step_past_the_limit_gives_no_numbers),
        cmocka_unit_test(bad_ids_are_refused_and_empty_ones_write_nothing),
        cmocka_unit_test(bad_arguments_are_refused_and_bad_elements_counted),
        cmocka_unit_test(fixed_words_are_taken_to_the_last_of_a_step),
        cmocka_unit_test(no_distribution_reaches_the_next_step),
        cmocka_unit_test(rejections_count_against_a_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
