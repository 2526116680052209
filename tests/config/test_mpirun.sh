#!/usr/bin/env bash
# The sample files under a real mpirun, alone and in a Slurm batch script. $1 is the command.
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

seedbank=$1
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
draw() {
    mpirun --oversubscribe --bind-to none -n 3 "$seedbank" draw --config "$root/config/minimal.ini" \
        streams=3 --dist bits -n 1 "$@"
}
refused() {
    if draw "${@:2}" >"$folder/log" 2>&1; then exit 1; fi
    grep -F "$1" "$folder/log"
}
refused 'add the lines "rank = auto"'
refused "seed = random would differ" seed=random
refused "put the rank in the file's name" rank=auto ranks=auto --save "$folder/all.sbk"
test "$(draw ranks=1 | wc -l)" = 9
