/* The ways of docs/mpi.md to resume a job, with ranks played in turn and every byte counted. */
#include "tests/checkpoint/helpers.h"

enum { PER_RANK = 2000, MOST_RANKS = 64, WORDS_DRAWN = 5 };

typedef struct saved_job {
    uint32_t ranks;
    blob files[MOST_RANKS];
    sbk_source sources[MOST_RANKS];
    uint64_t streams, bytes;
} saved_job;

static uint64_t bytes_read;

static int32_t read_and_count(void *file, uint64_t offset, void *data, uint64_t bytes) {
    memcpy(data, ((const blob *)file)->bytes + offset, bytes);
    bytes_read += bytes;
    return 0;
}

static sbk_settings settings_for(const saved_job *job, uint32_t rank, uint32_t ranks) {
    sbk_settings settings = usual_settings(SBK_PHILOX, job->streams);
    settings.rank = rank, settings.ranks = ranks;
    return settings;
}

/* Explicit ids are well mixed, as those of particles that have moved for long. */
static void save_job(saved_job *job, uint32_t ranks, bool is_explicit) {
    *job =
        (saved_job){.ranks = ranks, .streams = (uint64_t)ranks * PER_RANK + (is_explicit ? 0 : 5)};
    uint64_t cases = ranks, *ids = host_alloc(job->streams * sizeof *ids);
    for (uint64_t id = 0; id < job->streams; id++) ids[id] = id;
    shuffle(ids, job->streams, &cases);
    for (uint32_t rank = 0; rank < ranks; rank++) {
        sbk_settings settings = settings_for(job, rank, ranks);
        sbk_stream_ids own = sbk_explicit_ids(PER_RANK, ids + (size_t)rank * PER_RANK);
        blob *file = &job->files[rank];
        *file = saved_after(&settings, is_explicit ? &own : NULL, WORDS_DRAWN, 0);
        job->sources[rank] = sbk_from_callback(read_and_count, file, file->size);
        job->bytes += file->size;
    }
    free(ids);
}

/* Takes the streams out of the bank, as a rank does to send them to their owners. */
static void tick_off_streams(sbk_bank *bank, uint8_t *seen) {
    blob records = records_of(bank);
    for (const uint8_t *at = records.bytes; at < records.bytes + records.size; at += 16) {
        seen[get_number(at, 8)]++;
        assert_int_equal(get_number(at + 8, 8), WORDS_DRAWN);
    }
    free(records.bytes);
    api->destroy(bank);
}

static void resume_particles(const saved_job *job, uint32_t rank, uint32_t ranks, uint8_t *seen) {
    uint32_t first = job->ranks * rank / ranks, end = job->ranks * (rank + 1) / ranks;
    if (first == end) return;
    uint64_t streams = 0;
    for (uint32_t file = first; file < end; file++) {
        sbk_checkpoint_info info = sbk_default_checkpoint_info();
        assert_ok(api->inspect(&job->sources[file], 0, &info, NULL, &test_error));
        streams += info.streams;
    }
    sbk_settings settings = settings_for(job, rank, ranks);
    sbk_stream_ids vacant = sbk_explicit_ids(streams, NULL);
    sbk_bank *bank = create_bank(&settings, &vacant);
    sbk_restore_options options = sbk_restore_from(job->sources + first, end - first);
    options.wanted = SBK_RESTORE_SAVED_IDS;
    assert_ok(api->restore(bank, &options, NULL, NULL, &test_error));
    tick_off_streams(bank, seen);
}

static void resume_share(const saved_job *job, uint32_t rank, uint32_t ranks, uint8_t *seen) {
    uint32_t first = job->ranks * rank / ranks, end = (job->ranks * (rank + 1) + ranks - 1) / ranks;
    sbk_settings settings = settings_for(job, rank, ranks);
    sbk_bank *bank = create_bank(&settings, NULL);
    sbk_restore_options options = sbk_restore_from(job->sources + first, end - first);
    assert_ok(api->restore(bank, &options, NULL, NULL, &test_error));
    tick_off_streams(bank, seen);
}

/* Returns how many times over the job read its checkpoints. */
static double times_read(uint32_t saved_ranks, uint32_t ranks, bool is_explicit) {
    saved_job job;
    save_job(&job, saved_ranks, is_explicit);
    uint8_t *seen = host_alloc(job.streams);
    bytes_read = 0;
    for (uint32_t rank = 0; rank < ranks; rank++)
        (is_explicit ? resume_particles : resume_share)(&job, rank, ranks, seen);
    for (uint64_t id = 0; id < job.streams; id++) assert_int_equal(seen[id], 1);
    free(seen);
    free_blobs(job.files, saved_ranks);
    double times = (double)bytes_read / (double)job.bytes;
    print_message("%u ranks to %u: %.2f times\n", saved_ranks, ranks, times);
    return times;
}

static const uint32_t splits[][2] = {{4, 4}, {64, 64}, {4, 3}, {64, 48}, {3, 4}, {48, 64}, {64, 1}};

TEST(job_reads_moving_particles_twice_whatever_its_ranks) {
    for (size_t i = 0; i < COUNT_OF(splits); i++)
        assert_true(times_read(splits[i][0], splits[i][1], true) <= 2);
}

/* Each file is one chunk here, which a rank reads twice even if it needs only a part. */
TEST(job_reads_shares_a_few_times_whatever_its_ranks) {
    for (size_t i = 0; i < COUNT_OF(splits); i++) {
        double ranks_per_file = splits[i][0] % splits[i][1] == 0 ? 1 : 2;
        assert_true(times_read(splits[i][0], splits[i][1], false) <= 2.5 * ranks_per_file);
    }
}

int main(int argc, char **argv) {
    start_tests(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(job_reads_moving_particles_twice_whatever_its_ranks),
        cmocka_unit_test(job_reads_shares_a_few_times_whatever_its_ranks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
