/* A process inherits the variables of every launcher above it, and they do not say which came last.
 * So each launcher's are read apart, and a nest that could give two processes one rank is refused.
 */
#include "config/launcher.h"

#include <seedbank/detail/text/error.h>
#include <seedbank/detail/text/number.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define REFUSE(format, ...)                                                                        \
    SBK_FAIL(error, SBK_ERROR_SETTINGS,                                                            \
             "cannot tell the rank: " format "; set rank and ranks yourself", __VA_ARGS__)

typedef struct launcher {
    const char *rank_variable;
    uint32_t rank;
    uint32_t ranks;         /* 0 if it is not above this process */
    uint32_t ranks_on_node; /* 0 if it does not say */
} launcher;

/* 0 if it is not set to a number. */
static uint32_t hint(const char *variable) {
    const char *text = getenv(variable);
    uint64_t number = 0;
    bool is_number = text && sbk_parse_number(text, &number) == SBK_NUMBER_OK;
    return is_number && number <= UINT32_MAX ? (uint32_t)number : 0;
}

static sbk_status read_launcher(const char *rank_variable, const char *ranks_variable,
                                launcher *found, sbk_error *error) {
    const char *text = getenv(rank_variable);
    if (!text) return SBK_OK;
    uint32_t ranks = hint(ranks_variable);
    uint64_t rank = 0;
    if (ranks == 0) {
        return REFUSE("%s is set, but %s is not a count of ranks", rank_variable, ranks_variable);
    }
    if (sbk_parse_number(text, &rank) != SBK_NUMBER_OK || rank >= ranks) {
        return REFUSE("%s is \"%.40s\", but %s is %u", rank_variable, text, ranks_variable, ranks);
    }
    *found = (launcher){rank_variable, (uint32_t)rank, ranks, 0};
    return SBK_OK;
}

static sbk_status read_srun(launcher *srun, sbk_error *error) {
    if (getenv("SLURM_STEP_NUM_TASKS")) {
        return read_launcher("SLURM_PROCID", "SLURM_STEP_NUM_TASKS", srun, error);
    }
    /* A batch script is one process, though it is called task 0 of all that the job may start. */
    const char *environment = getenv("ENVIRONMENT");
    bool is_script = environment && strcmp(environment, "BATCH") == 0;
    if (hint("SLURM_PROCID") == 0 && (is_script || !getenv("SLURM_NTASKS"))) return SBK_OK;
    return read_launcher("SLURM_PROCID", "SLURM_NTASKS", srun, error);
}

static sbk_status refuse_nest(const launcher *a, const launcher *b, sbk_error *error) {
    return REFUSE("one launcher runs copies of another, since %s is %u of %u and %s is %u of %u",
                  a->rank_variable, a->rank, a->ranks, b->rank_variable, b->rank, b->ranks);
}

/* Of two launchers that cannot serve one job, the one that starts several processes. */
static sbk_status take_wider(launcher *chosen, const launcher *other, sbk_error *error) {
    if (chosen->ranks > 1 && other->ranks > 1) return refuse_nest(chosen, other, error);
    if (other->ranks > chosen->ranks) *chosen = *other;
    return SBK_OK;
}

static bool is_echo(const launcher *pmi, const launcher *scheduler) {
    return !pmi->ranks_on_node && pmi->rank == scheduler->rank && pmi->ranks == scheduler->ranks;
}

/* Open MPI's mpirun, the PMI variables of MPICH and Intel MPI, or flux run. */
static sbk_status read_mpirun(const launcher *srun, launcher *mpirun, sbk_error *error) {
    launcher pmi = {0}, flux = {0};
    SBK_TRY(read_launcher("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE", mpirun, error));
    SBK_TRY(read_launcher("PMI_RANK", "PMI_SIZE", &pmi, error));
    SBK_TRY(read_launcher("FLUX_TASK_RANK", "FLUX_JOB_SIZE", &flux, error));
    mpirun->ranks_on_node = hint("OMPI_COMM_WORLD_LOCAL_SIZE");
    pmi.ranks_on_node = hint("MPI_LOCALNRANKS");

    /* srun --mpi=pmi2 and Flux write their own rank into them, over that of an mpiexec above. */
    if (pmi.ranks && pmi.ranks_on_node > pmi.ranks) {
        return REFUSE("one launcher runs copies of another, since MPI_LOCALNRANKS is %u and "
                      "PMI_SIZE is %u",
                      pmi.ranks_on_node, pmi.ranks);
    }
    if (!is_echo(&pmi, srun) && !is_echo(&pmi, &flux)) SBK_TRY(take_wider(mpirun, &pmi, error));
    return take_wider(mpirun, &flux, error);
}

static bool is_at_terminal(const launcher *task) {
    return task->rank == 0 && getenv("SLURM_PTY_PORT");
}

/* Whether several tasks of a step can belong to one mpirun. They do if it started them itself, as
 * one daemon a node, or if only the first has a terminal, at which someone typed mpirun. A job
 * that lies wholly on a later task's node is taken for that task's own. */
static bool step_serves_one_mpirun(const launcher *srun, const launcher *mpirun) {
    if (is_at_terminal(srun)) return true;
    uint32_t nodes = hint("SLURM_STEP_NUM_NODES");
    bool shares_nodes = nodes != 0 && srun->ranks > nodes;
    bool is_all_here = mpirun->ranks == 1 || mpirun->ranks_on_node == mpirun->ranks;
    return !shares_nodes && (srun->rank == 0 || !is_all_here);
}

static sbk_status choose(const launcher *srun, const launcher *mpirun, launcher *chosen,
                         sbk_error *error) {
    bool srun_is_innermost = hint("SLURM_TASK_PID") == (uint32_t)getpid();
    if (mpirun->ranks == 0 || (srun_is_innermost && mpirun->ranks == 1)) {
        *chosen = *srun;
    } else if (srun->ranks <= 1 || (!srun_is_innermost && step_serves_one_mpirun(srun, mpirun))) {
        *chosen = *mpirun;
    } else {
        return refuse_nest(srun, mpirun, error);
    }
    return SBK_OK;
}

/* Another launcher may start the torchruns of one job, one on each node. Programs that imitate
 * torchrun give no count of them, and their plain names may be anybody's, so they come last. */
static sbk_status add_torchrun(launcher *chosen, sbk_error *error) {
    uint32_t torchruns = hint("GROUP_WORLD_SIZE");
    if (!getenv("WORLD_SIZE") || (torchruns == 0 && chosen->ranks > 1)) return SBK_OK;
    launcher torchrun = {0};
    SBK_TRY(read_launcher("RANK", "WORLD_SIZE", &torchrun, error));
    if (torchrun.ranks > 1 && (torchruns == chosen->ranks || is_at_terminal(chosen)))
        *chosen = (launcher){0};
    return take_wider(chosen, &torchrun, error);
}

/* These launchers give a rank but no count. To take every rank for the only one would be silent. */
static const char *const uncounted_ranks[] = {"PMIX_RANK", "PMI_ID", "PALS_RANKID", "ALPS_APP_PE",
                                              NULL};

/* In a program that no launcher started, Open MPI 4's MPI_Init sets PMIX_RANK itself. */
static bool is_set_by_mpi_init(const char *variable) {
    const char *start = getenv("OMPI_MCA_ess");
    return strcmp(variable, "PMIX_RANK") == 0 && start && strcmp(start, "singleton") == 0;
}

static sbk_status check_process_is_alone(const launcher *chosen, sbk_error *error) {
    for (const char *const *variable = uncounted_ranks; *variable; variable++) {
        bool is_explained =
            hint(*variable) == 0 && (chosen->ranks || is_set_by_mpi_init(*variable));
        if (!getenv(*variable) || is_explained) continue;
        return REFUSE("%s is set, but the launcher gives no count of ranks", *variable);
    }
    return SBK_OK;
}

static sbk_status find_launcher(launcher *chosen, sbk_error *error) {
    launcher srun = {0}, mpirun = {0};
    SBK_TRY(read_srun(&srun, error));
    SBK_TRY(read_mpirun(&srun, &mpirun, error));
    SBK_TRY(choose(&srun, &mpirun, chosen, error));
    SBK_TRY(add_torchrun(chosen, error));
    return chosen->ranks > 1 ? SBK_OK : check_process_is_alone(chosen, error);
}

sbk_status sbk_take_launchers_rank(sbk_settings *settings, sbk_error *error) {
    launcher chosen = {0};
    SBK_TRY(find_launcher(&chosen, error));
    settings->rank = chosen.rank;
    settings->ranks = chosen.ranks ? chosen.ranks : 1;
    return SBK_OK;
}

bool sbk_may_have_other_ranks(void) {
    launcher chosen = {0};
    return find_launcher(&chosen, NULL) != SBK_OK || chosen.ranks > 1;
}

static const char *first_above_zero(const char *const *variables) {
    while (*variables && hint(*variables) == 0) variables++;
    return *variables;
}

const char *sbk_sign_of_later_rank(void) {
    static const char *const counted_ranks[] = {
        "RANK", "OMPI_COMM_WORLD_RANK", "PMI_RANK", "FLUX_TASK_RANK", "SLURM_PROCID", NULL};
    launcher chosen = {0};
    if (find_launcher(&chosen, NULL) == SBK_OK) return chosen.rank ? chosen.rank_variable : NULL;
    const char *variable = first_above_zero(counted_ranks);
    return variable ? variable : first_above_zero(uncounted_ranks);
}
