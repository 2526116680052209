#!/usr/bin/env bash
# config/cluster.ini under a real mpirun, alone and in a Slurm batch script. $1 is the command.
set -euo pipefail
root=$(dirname "$0")/../..
. "$root/tests/examples/mpi.sh"

if [[ $(mpirun --version 2>&1) != *"Open MPI"* ]]; then
    echo "needs Open MPI"
    exit 77
fi

for job in "" "ENVIRONMENT=BATCH SLURM_PROCID=0 SLURM_NTASKS=4 SLURM_ARRAY_TASK_ID=7"; do
    # shellcheck disable=SC2086
    env $job mpirun --oversubscribe --bind-to none -n 3 "$1" config --config "$root/config/cluster.ini" |
        grep ^rank | LC_ALL=C sort |
        diff - <(printf 'rank = %d\n' 0 1 2 && printf 'ranks = %d\n' 3 3 3)
done
