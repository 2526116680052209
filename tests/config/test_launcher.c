/* config/cluster.ini in the environments that launchers give. They were recorded from Slurm 22.05,
 * Open MPI 4.1, MPICH 4.0 and Intel MPI, and cut down to the variables that bear on ranks.
 * Those of torchrun follow its source, and those of Flux its manual. */
#include "config/config.h"
#include "expect.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

extern char **environ;

#define STEP(task, tasks, nodes)                                                                   \
    " SLURM_PROCID=" #task " SLURM_NTASKS=" #tasks " SLURM_STEP_NUM_TASKS=" #tasks                 \
    " SLURM_STEP_NUM_NODES=" #nodes
#define BATCH " ENVIRONMENT=BATCH SLURM_PROCID=0 SLURM_NTASKS=4"
#define OPEN_MPI(rank, ranks, on_node)                                                             \
    " OMPI_COMM_WORLD_RANK=" #rank " OMPI_COMM_WORLD_SIZE=" #ranks                                 \
    " OMPI_COMM_WORLD_LOCAL_SIZE=" #on_node " PMIX_RANK=" #rank
#define PMI(rank, ranks) " PMI_RANK=" #rank " PMI_SIZE=" #ranks
#define HYDRA(rank, ranks, on_node) PMI(rank, ranks) " MPI_LOCALNRANKS=" #on_node
#define FLUX(rank, ranks) " FLUX_TASK_RANK=" #rank " FLUX_JOB_SIZE=" #ranks
#define LIKE_TORCHRUN(rank, ranks) " RANK=" #rank " WORLD_SIZE=" #ranks
#define TORCHRUN(rank, ranks, nodes) LIKE_TORCHRUN(rank, ranks) " GROUP_WORLD_SIZE=" #nodes
#define MPI_INIT_ALONE " OMPI_MCA_ess=singleton PMIX_RANK=0"
/* The process is the very one that srun started. */
#define IS_TASK " SLURM_TASK_PID=%d"

static sbk_status read_in(const char *environment, const char *const overrides[2],
                          sbk_settings *settings, sbk_error *error) {
    char text[512], *variables[32] = {NULL}, *rest = NULL;
    (void)snprintf(text, sizeof text, "%s", environment);
    char *pid = strstr(text, "%d");
    if (pid) (void)snprintf(pid, 16, "%d", (int)getpid());
    size_t count = 0;
    while ((variables[count] = strtok_r(count ? NULL : text, " ", &rest)) != NULL) count++;

    sbk_settings_source source = sbk_default_settings_source();
    source.path = SAMPLES "/cluster.ini";
    source.overrides = overrides;
    source.override_count = overrides ? 2 : 0;
    char **own = environ;
    environ = variables;
    sbk_status status = sbk_config_read(&source, settings, error);
    environ = own;
    return status;
}

static void the_rank_is_that_of_the_launcher_that_shares_out_the_work(void **state) {
    (void)state;
    static const struct {
        const char *command, *environment;
        uint32_t rank, ranks;
    } cases[] = {
        {"no launcher", "", 0, 1},
        {"a batch script itself", BATCH, 0, 1},
        {"srun", STEP(1, 2, 1) IS_TASK, 1, 2},
        {"srun in a batch script", " ENVIRONMENT=BATCH" STEP(0, 2, 1), 0, 2},
        {"srun --preserve-env", " SLURM_PROCID=1 SLURM_NTASKS=4 SLURM_STEP_NUM_TASKS=2", 1, 2},
        {"srun, with the step's variables left out", " SLURM_PROCID=0 SLURM_NTASKS=4", 0, 4},
        {"srun --mpi=pmi2", STEP(1, 2, 1) PMI(1, 2) IS_TASK, 1, 2},
        {"srun --mpi=pmi2 of a script", STEP(1, 2, 1) PMI(1, 2), 1, 2},
        {"srun --mpi=pmix", STEP(1, 2, 1) " PMIX_RANK=1" IS_TASK, 1, 2},
        {"mpirun", OPEN_MPI(2, 3, 3), 2, 3},
        {"mpiexec", HYDRA(1, 2, 2), 1, 2},
        {"mpirun in a batch script", BATCH OPEN_MPI(2, 3, 3), 2, 3},
        {"mpirun -n 1 in a batch script", BATCH OPEN_MPI(0, 1, 1), 0, 1},
        {"mpiexec in a batch script", BATCH HYDRA(3, 4, 4), 3, 4},
        {"mpirun, on the first of two nodes", STEP(0, 2, 2) OPEN_MPI(2, 3, 2), 2, 3},
        {"mpirun, on the second", STEP(1, 2, 2) OPEN_MPI(1, 3, 1), 1, 3},
        {"mpiexec, on the second", STEP(1, 2, 2) HYDRA(3, 4, 1), 3, 4},
        {"srun --mpi=pmi2 -n 1 mpirun", STEP(0, 1, 1) PMI(0, 1) OPEN_MPI(1, 2, 2), 1, 2},
        {"mpirun, where pmi2 is the default", STEP(1, 2, 2) PMI(1, 2) OPEN_MPI(3, 4, 2), 3, 4},
        {"mpirun at srun --pty", STEP(0, 4, 1) " SLURM_PTY_PORT=39891" OPEN_MPI(1, 2, 2), 1, 2},
        {"mpirun -n 1 srun", OPEN_MPI(0, 1, 1) STEP(1, 2, 1) IS_TASK, 1, 2},
        {"mpirun srun -n 1", OPEN_MPI(1, 2, 2) STEP(0, 1, 1) IS_TASK, 1, 2},
        {"mpirun -n 1 mpiexec", OPEN_MPI(0, 1, 1) HYDRA(1, 2, 2), 1, 2},
        {"no launcher, after MPI_Init", MPI_INIT_ALONE, 0, 1},
        {"flux run", FLUX(2, 3) PMI(2, 3), 2, 3},
        {"flux run -o pmi=off", FLUX(2, 3), 2, 3},
        {"flux run, with PALS", FLUX(2, 3) " PALS_RANKID=2", 2, 3},
        {"flux run -n 1 mpirun", FLUX(0, 1) PMI(0, 1) OPEN_MPI(1, 2, 2), 1, 2},
        {"torchrun", TORCHRUN(2, 3, 1), 2, 3},
        {"torchrun in a batch script", BATCH TORCHRUN(2, 3, 1), 2, 3},
        {"srun torchrun, on two nodes", STEP(1, 2, 2) TORCHRUN(5, 8, 2), 5, 8},
        {"mpirun torchrun, on two nodes", OPEN_MPI(1, 2, 1) TORCHRUN(5, 8, 2), 5, 8},
        {"torchrun at srun --pty", STEP(0, 4, 1) " SLURM_PTY_PORT=1" TORCHRUN(1, 2, 1), 1, 2},
        {"srun torchrun --nproc-per-node 1", STEP(1, 2, 2) TORCHRUN(0, 1, 1), 1, 2},
        {"a launcher like torchrun", LIKE_TORCHRUN(1, 2), 1, 2},
        {"srun, in a script that exports RANK", STEP(1, 2, 1) LIKE_TORCHRUN(0, 2), 1, 2},
        {"a variable that happens to be called RANK", " RANK=captain", 0, 1}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        sbk_settings s;
        sbk_error error;
        if (read_in(cases[i].environment, NULL, &s, &error) != SBK_OK) {
            fail_msg("%s: %s", cases[i].command, error.message);
        }
        if (s.rank != cases[i].rank || s.ranks != cases[i].ranks || s.run != 0) {
            fail_msg("%s: rank %u of %u", cases[i].command, s.rank, s.ranks);
        }
    }
}

static void a_doubtful_rank_is_refused_unless_it_is_overridden(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {STEP(0, 2, 1) OPEN_MPI(1, 2, 2), "SLURM_PROCID is 0 of 2 and OMPI_COMM_WORLD_RANK is 1"},
        {STEP(1, 2, 2) OPEN_MPI(0, 2, 2), "runs copies of another"},
        {STEP(1, 2, 2) PMI(0, 1), "SLURM_PROCID is 1 of 2 and PMI_RANK is 0 of 1"},
        {OPEN_MPI(1, 2, 1) STEP(0, 2, 2) IS_TASK, "runs copies of another"},
        {HYDRA(0, 1, 2) STEP(0, 1, 1) IS_TASK, "MPI_LOCALNRANKS is 2 and PMI_SIZE is 1"},
        {OPEN_MPI(1, 2, 2) HYDRA(1, 2, 2), "OMPI_COMM_WORLD_RANK is 1 of 2 and PMI_RANK is 1"},
        {BATCH " PMI_RANK=1", "PMI_RANK is set, but PMI_SIZE is not"},
        {" OMPI_COMM_WORLD_RANK=1" PMI(1, 2), "OMPI_COMM_WORLD_SIZE is not"},
        {PMI(2, 2), "PMI_RANK is \"2\", but PMI_SIZE is 2"},
        {PMI(x, 2), "PMI_RANK is \"x\""},
        {BATCH " PMIX_RANK=1", "PMIX_RANK is set, but the launcher gives no count"},
        {" PMI_ID=1", "PMI_ID is set"},
        {" PMIX_RANK=0", "PMIX_RANK is set"},
        {" PALS_RANKID=0", "PALS_RANKID is set, but the launcher gives no count"},
        {MPI_INIT_ALONE " PALS_RANKID=1", "PALS_RANKID is set"},
        {STEP(0, 1, 1) " ALPS_APP_PE=3", "ALPS_APP_PE is set, but the launcher gives no count"},
        {FLUX(1, 2) OPEN_MPI(0, 2, 2), "FLUX_TASK_RANK is 1 of 2"},
        {STEP(1, 2, 2) TORCHRUN(1, 4, 1), "SLURM_PROCID is 1 of 2 and RANK is 1 of 4"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        sbk_settings s;
        sbk_error error;
        assert_int_equal(read_in(cases[i][0], NULL, &s, &error), SBK_ERROR_SETTINGS);
        assert_contains(error.message, "cluster.ini:6: cannot tell the rank");
        assert_contains(error.message, cases[i][1]);
        assert_int_equal(read_in(cases[i][0], (const char *[]){"rank=4", "ranks=5"}, &s, NULL),
                         SBK_OK);
        assert_true(s.rank == 4 && s.ranks == 5);
    }
}

static void a_task_of_an_array_is_a_run_and_ranks_need_one_seed(void **state) {
    (void)state;
    sbk_settings s;
    sbk_error error;
    assert_int_equal(read_in(" SLURM_ARRAY_TASK_ID=7" STEP(2, 4, 1), NULL, &s, NULL), SBK_OK);
    assert_true(s.run == 7 && s.rank == 2 && s.ranks == 4 && s.streams == 100000000);
    const char *random[] = {"seed=random", "rank=Auto"};
    assert_int_equal(read_in(STEP(2, 4, 1), random, &s, &error), SBK_ERROR_SETTINGS);
    assert_contains(error.message, "would differ between the 4 ranks");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rank_is_that_of_the_launcher_that_shares_out_the_work),
        cmocka_unit_test(a_doubtful_rank_is_refused_unless_it_is_overridden),
        cmocka_unit_test(a_task_of_an_array_is_a_run_and_ranks_need_one_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
