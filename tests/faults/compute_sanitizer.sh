#!/bin/sh
# compute_sanitizer.sh BUILD_FOLDER [TOOL...] runs the GPU test programs under NVIDIA's checkers, and
# leaves their reports in BUILD_FOLDER/sanitizer. TESTS names the programs, if not all.
set -eu
cd "$1"
shift
mkdir -p sanitizer
export SEEDBANK_UNDER_CHECKER=1

# Left out: huge and checkpoint_large, which take the same kernels through tens of gigabytes;
# misuse_in_kernel, which stops its kernel on purpose; and the tests that are scripts.
: "${TESTS:=$(ctest -N -L cuda | sed -n 's/.*: \([a-z0-9_]*\)\.cuda$/\1/p' |
    grep -vxE 'huge|checkpoint_large|misuse_in_kernel' |
    while read -r t; do [ ! -x "tests/bin/test_$t" ] || echo "$t"; done)}"

# Some tests ask CUDA for the impossible on purpose, so a failed API call is not a finding.
for tool in ${*:-memcheck racecheck initcheck}; do
    for test in $TESTS; do echo "$tool $test"; done
done | xargs -P "$(nproc)" -L 1 sh -c '
    report=sanitizer/$0-$1.txt
    compute-sanitizer --tool "$0" --report-api-errors no --error-exitcode 1 \
        "tests/bin/test_$1" cuda >"$report" 2>&1
    status=$?
    echo "$0 $1: exit $status, $(grep -m 1 SUMMARY "$report" | tr -d =)"
    exit $status'
