/* A restored bank goes on as the straight run does. */
#include "tests/checkpoint/helpers.h"

#include <limits.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define NORMALS sbk_dist(SBK_DIST_NORMAL, SBK_F32, 0, 1)
#define WORDS sbk_dist_bits(SBK_U32)

extern char **environ;
static char program[PATH_MAX];

static const uint64_t gappy_ids[] = {41, SBK_VACANT, 7, 19, SBK_VACANT, 0, SBK_VACANT};

static void assert_go_on_alike(sbk_bank *a, sbk_bank *b, sbk_distribution distribution) {
    assert_same_blob(filled(a, distribution, 777), filled(b, distribution, 777));
    assert_same_blob(drawn(a, WORDS, 5), drawn(b, WORDS, 5));
}

static void check_fill_across_restart(const sbk_settings *settings, sbk_distribution distribution,
                                      uint64_t before) {
    const uint64_t total = 1500;
    sbk_bank *straight = ready_bank(settings, NULL), *first = ready_bank(settings, NULL);
    sbk_bank *second = create_bank(settings, NULL);
    blob whole = filled(straight, distribution, total), start = filled(first, distribution, before);
    blob saved = save_blob(first, 0);
    assert_ok(restore_blob(second, saved));
    blob rest = filled(second, distribution, total - before);
    assert_memory_equal(rest.bytes, whole.bytes + start.size, rest.size);
    assert_same_blob(save_blob(second, 1), save_blob(straight, 1));
    free_blobs((blob[]){whole, start, saved, rest}, 4);
    api->destroy(straight), api->destroy(first), api->destroy(second);
}

TEST(fill_goes_on_from_any_count) {
    const sbk_distribution distributions[] = {
        WORDS, NORMALS, sbk_dist(SBK_DIST_NORMAL, SBK_F64, 1, 2),
        sbk_dist(SBK_DIST_DIRECTION, SBK_F64, 0, 0), sbk_dist(SBK_DIST_GAMMA, SBK_F32, 0.5, 1)};
    const uint64_t counts[] = {0, 1, 2, 7, 12, 1001};
    FOR_EACH_GENERATOR(generator) {
        for (size_t d = 0; d < COUNT_OF(distributions); d++) {
            for (size_t c = 0; c < COUNT_OF(counts); c++) {
                sbk_settings settings = usual_settings(generator, 3);
                settings.mode = d < 3 && c % 2 ? CURAND_MODE_IF_ANY(generator) : SBK_MODE_PORTABLE;
                settings.fill_offset = c % 3 ? 0 : 6;
                settings.offset = c;
                check_fill_across_restart(&settings, distributions[d], counts[c]);
            }
        }
    }
}

static void take_steps(sbk_bank *bank, int steps) {
    for (int step = 0; step < steps; step++) {
        free(draw_to_host(bank, NORMALS, 3));
        free(fill_to_host(bank, NORMALS, step == 0 ? 6 : 5));
    }
}

/* What the new process does. It knows only the file. */
static int resume(void) {
    sbk_source source = sbk_from_file("run.sbk");
    sbk_settings settings = sbk_default_settings();
    assert_ok(api->inspect(&source, 0, NULL, &settings, &test_error));
    settings.device = test_device;
    sbk_bank *bank = create_bank(&settings, NULL);
    uint64_t step = 0;
    assert_ok(restore_file(bank, "run.sbk", &step));
    take_steps(bank, 50);
    assert_ok(save_file(bank, step + 50, "run.sbk"));
    api->destroy(bank);
    return EXIT_SUCCESS;
}

TEST(new_process_goes_on_after_odd_count_of_normals) {
    FOR_EACH_GENERATOR(generator) {
        sbk_settings settings = usual_settings(generator, 11);
        sbk_bank *straight = ready_bank(&settings, NULL), *resumed = create_bank(&settings, NULL);
        take_steps(straight, 50);
        assert_ok(save_file(straight, 50, "run.sbk"));
        take_steps(straight, 50);

        char *arguments[] = {program, test_device == SBK_DEVICE_CUDA ? "cuda" : "cpu", "resume",
                             NULL};
        pid_t child;
        int outcome = -1;
        assert_int_equal(posix_spawn(&child, program, NULL, NULL, arguments, environ), 0);
        assert_int_equal(waitpid(child, &outcome, 0), child);
        assert_int_equal(outcome, 0);

        uint64_t step = 0;
        assert_ok(restore_file(resumed, "run.sbk", &step));
        assert_int_equal(step, 100);
        assert_go_on_alike(straight, resumed, NORMALS);
        api->destroy(straight), api->destroy(resumed);
    }
}

/* Under the CPU back end, the two sides still differ in their threads. */
TEST(every_device_saves_the_same_bytes_and_resumes_the_other) {
    const sbk_stream_ids kinds[] = {sbk_strided_ids(9, 2, 3),
                                    sbk_explicit_ids(COUNT_OF(gappy_ids), gappy_ids)};
    FOR_EACH_GENERATOR(generator) {
        for (size_t k = 0; k < COUNT_OF(kinds); k++) {
            sbk_settings here = usual_settings(generator, 64), on_cpu = here;
            on_cpu.device = SBK_DEVICE_CPU, on_cpu.threads = 2;
            sbk_bank *a = ready_bank(&here, &kinds[k]), *b = ready_bank(&on_cpu, &kinds[k]);
            take_steps(a, 2), take_steps(b, 2);
            blob from_a = save_blob(a, 2), from_b = save_blob(b, 2);
            sbk_bank *a_to_cpu = ready_bank(&on_cpu, &kinds[k]);
            sbk_bank *b_to_here = ready_bank(&here, &kinds[k]);
            assert_ok(restore_blob(a_to_cpu, from_a));
            assert_ok(restore_blob(b_to_here, from_b));
            assert_same_blob(from_a, from_b);
            assert_go_on_alike(a, a_to_cpu, NORMALS);
            assert_go_on_alike(b, b_to_here, NORMALS);

            sbk_settings kept = sbk_default_settings();
            assert_ok(api->describe(a_to_cpu, NULL, &kept, NULL, &test_error));
            assert_int_equal(kept.device, SBK_DEVICE_CPU);
            assert_int_equal(kept.threads, 2);
            api->destroy(a), api->destroy(b), api->destroy(a_to_cpu), api->destroy(b_to_here);
        }
    }
}

TEST(fill_goes_on_with_vacant_slots_in_every_way_of_naming_the_ids) {
    sbk_stream_ids ids = sbk_explicit_ids(COUNT_OF(gappy_ids), gappy_ids);
    sbk_stream_ids without_last = sbk_explicit_ids(ids.slots - 1, gappy_ids);
    const uint32_t ways[] = {SBK_RESTORE_BANK_IDS, SBK_RESTORE_LISTED_IDS, SBK_RESTORE_SAVED_SLOTS};
    FOR_EACH_GENERATOR(generator) {
        /* Some of these stop inside a vacant slot's turn. */
        for (uint64_t count = 1; count < 18; count += 2) {
            uint32_t way = ways[count / 2 % 3];
            uint64_t values = generator == SBK_MTGP32 ? 101 * count : count;
            sbk_settings settings = usual_settings(generator, 64);
            sbk_bank *straight = ready_bank(&settings, &ids);
            sbk_bank *resumed = (way ? create_bank : ready_bank)(&settings, &ids);
            free(fill_to_host(straight, NORMALS, values));
            blob saved = save_blob(straight, 0);
            assert_ok(restore_blobs(resumed, &saved, 1, way,
                                    way == SBK_RESTORE_LISTED_IDS ? &without_last : NULL));
            assert_go_on_alike(straight, resumed, NORMALS);
            free(saved.bytes);
            api->destroy(straight), api->destroy(resumed);
        }
    }
}

TEST(fill_goes_on_between_strided_and_explicit_banks_with_the_same_ids) {
    const uint64_t list[] = {5, 7, 9, 11};
    const sbk_stream_ids kinds[] = {sbk_strided_ids(4, 5, 2), sbk_explicit_ids(4, list)};
    sbk_settings settings = usual_settings(SBK_XORWOW, 64);
    for (int from = 0; from < 2; from++) {
        sbk_bank *straight = ready_bank(&settings, &kinds[from]);
        sbk_bank *resumed = ready_bank(&settings, &kinds[!from]);
        free(fill_to_host(straight, NORMALS, 5));
        blob saved = save_blob(straight, 0);
        assert_ok(restore_blob(resumed, saved));
        assert_go_on_alike(straight, resumed, NORMALS);
        free(saved.bytes);
        api->destroy(straight), api->destroy(resumed);
    }
}

TEST(fill_starts_a_new_turn_when_the_slots_differ) {
    const uint64_t reordered[] = {0, 2, 1, 3}, with_gap[] = {0, 1, 2, 3, SBK_VACANT};
    const sbk_stream_ids others[] = {sbk_strided_ids(3, 0, 1), sbk_explicit_ids(4, reordered),
                                     sbk_explicit_ids(5, with_gap)};
    sbk_settings settings = usual_settings(SBK_PHILOX, 4);
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        sbk_bank *straight = ready_bank(&settings, NULL);
        sbk_bank *resumed = ready_bank(&settings, &others[i]);
        free(fill_to_host(straight, WORDS, 5));
        free(fill_to_host(resumed, WORDS, 6));
        blob saved = save_blob(straight, 0);
        assert_ok(restore_blob(resumed, saved));
        uint32_t *turn = fill_to_host(resumed, WORDS, 4), *rows = draw_to_host(straight, WORDS, 4);
        for (size_t row = 0; row < 4; row++) assert_int_equal(turn[row], rows[row * 4]);
        free(turn), free(rows), free(saved.bytes);
        api->destroy(straight), api->destroy(resumed);
    }
}

TEST(random_seed_adopts_the_saved_one) {
    FOR_EACH_GENERATOR(generator) {
        sbk_settings settings = usual_settings(generator, 5), other = settings;
        other.seed = 99, other.seed_is_random = 1;
        sbk_bank *straight = ready_bank(&settings, NULL), *resumed = create_bank(&other, NULL);
        blob start = save_blob(straight, 0);
        take_steps(straight, 1);
        blob saved = save_blob(straight, 1);
        assert_ok(restore_blob(resumed, saved));
        assert_go_on_alike(straight, resumed, NORMALS);

        assert_ok(api->describe(resumed, NULL, &other, NULL, &test_error));
        assert_int_equal(other.seed, settings.seed);
        assert_int_equal(other.seed_is_random, 1);
        assert_int_equal(bank_info(resumed).effective_seed, bank_info(straight).effective_seed);
        assert_ok(api->init(resumed, NULL, NULL, NULL, &test_error));
        assert_same_blob(save_blob(resumed, 0), start);
        free(saved.bytes);
        api->destroy(straight), api->destroy(resumed);
    }
}

enum { PARTICLES = 50 };

static sbk_settings rank_settings(uint32_t generator, uint32_t rank, uint32_t ranks) {
    sbk_settings settings = usual_settings(generator, PARTICLES);
    settings.rank = rank, settings.ranks = ranks;
    return settings;
}

TEST(four_ranks_save_and_three_resume) {
    FOR_EACH_GENERATOR(generator) {
        blob saved[4];
        for (uint32_t rank = 0; rank < 4; rank++) {
            sbk_settings settings = rank_settings(generator, rank, 4);
            saved[3 - rank] = saved_after(&settings, NULL, 13, 1);
        }
        sbk_settings whole = rank_settings(generator, 0, 1);
        sbk_bank *straight = ready_bank(&whole, NULL);
        uint32_t *rows = draw_to_host(straight, WORDS, 14);
        for (uint32_t rank = 0; rank < 3; rank++) {
            sbk_settings settings = rank_settings(generator, rank, 3);
            sbk_bank *bank = create_bank(&settings, NULL);
            assert_ok(restore_blobs(bank, saved, 4, SBK_RESTORE_BANK_IDS, NULL));
            blob next = drawn(bank, WORDS, 1);
            assert_memory_equal(next.bytes, &rows[13 * PARTICLES + PARTICLES * rank / 3],
                                next.size);
            assert_ok(api->describe(bank, NULL, &settings, NULL, &test_error));
            assert_int_equal(settings.rank, rank);
            assert_int_equal(settings.ranks, 3);
            free(next.bytes);
            api->destroy(bank);
        }
        free(rows), free_blobs(saved, 4);
        api->destroy(straight);
    }
}

/* Particle i starts in slot i of rank i mod 4, and always moves to slot i of another rank. */
static void move_particles(sbk_bank **ranks, uint64_t *cases) {
    uint64_t *record = host_alloc(bank_info(ranks[0]).record_bytes);
    for (int move = 0; move < 100; move++) {
        uint64_t slot = next_case(cases) % PARTICLES, from = next_case(cases) % 4;
        assert_ok(api->gather(ranks[from], &slot, 1, record, SBK_MOVE_HOST | SBK_MOVE_VACATE, NULL,
                              &test_error));
        if (record[0] == SBK_VACANT) continue;
        assert_ok(api->scatter(ranks[next_case(cases) % 4], &slot, 1, record, SBK_MOVE_HOST, NULL,
                               &test_error));
    }
    free(record);
}

TEST(particles_that_moved_among_four_ranks_resume_on_three) {
    uint64_t cases = 1, list[PARTICLES];
    sbk_stream_ids ids = sbk_explicit_ids(PARTICLES, list);
    /* Rejection leaves each stream at a word of its own. */
    sbk_distribution gammas = sbk_dist(SBK_DIST_GAMMA, SBK_F32, 1, 1);
    FOR_EACH_GENERATOR(generator) {
        sbk_settings settings = usual_settings(generator, PARTICLES);
        sbk_bank *straight = ready_bank(&settings, NULL), *ranks[4];
        for (uint64_t rank = 0; rank < 4; rank++) {
            for (uint64_t i = 0; i < PARTICLES; i++) list[i] = i % 4 == rank ? i : SBK_VACANT;
            ranks[rank] = ready_bank(&settings, &ids);
        }
        for (int step = 0; step < 3; step++) {
            free(draw_to_host(straight, gammas, 40));
            for (int rank = 0; rank < 4; rank++) free(draw_to_host(ranks[rank], gammas, 40));
            move_particles(ranks, &cases);
        }
        blob saved[4];
        for (int rank = 0; rank < 4; rank++) saved[rank] = save_blob(ranks[rank], 3);

        uint32_t *right = draw_to_host(straight, WORDS, 1);
        for (uint64_t i = 0; i < PARTICLES; i++) list[i] = i;
        shuffle(list, PARTICLES, &cases);
        for (uint64_t rank = 0; rank < 3; rank++) {
            sbk_stream_ids share = sbk_explicit_ids(rank < 2 ? 17 : 16, list + 17 * rank);
            assert_ok(restore_blobs(ranks[rank], saved, 4, SBK_RESTORE_LISTED_IDS, &share));
            uint32_t *next = draw_to_host(ranks[rank], WORDS, 1);
            for (uint64_t i = 0; i < PARTICLES; i++) {
                assert_int_equal(next[i],
                                 i < share.slots ? right[share.list[i]] : UNWRITTEN * 0x01010101U);
            }
            free(next);
        }
        free(right), free_blobs(saved, 4);
        for (int rank = 0; rank < 4; rank++) api->destroy(ranks[rank]);
        api->destroy(straight);
    }
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    if (argc == 3) return resume();
    if (!realpath("/proc/self/exe", program)) return EXIT_FAILURE;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fill_goes_on_from_any_count),
        test_in_folder(new_process_goes_on_after_odd_count_of_normals),
        cmocka_unit_test(every_device_saves_the_same_bytes_and_resumes_the_other),
        cmocka_unit_test(fill_goes_on_with_vacant_slots_in_every_way_of_naming_the_ids),
        cmocka_unit_test(fill_goes_on_between_strided_and_explicit_banks_with_the_same_ids),
        cmocka_unit_test(fill_starts_a_new_turn_when_the_slots_differ),
        cmocka_unit_test(random_seed_adopts_the_saved_one),
        cmocka_unit_test(four_ranks_save_and_three_resume),
        cmocka_unit_test(particles_that_moved_among_four_ranks_resume_on_three),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
