#!/bin/sh
# Pipes each pattern into dieharder, shows each verdict on stderr, and prints a table of them.
#   dieharder.sh BUILD_FOLDER [subset|whole]     by default both; the whole battery takes two hours
# Each pattern's full report is left in BUILD_FOLDER/dieharder.
set -eu
build=$1 part=${2:-both}
reports=$build/dieharder
mkdir -p "$reports"

# Birthdays, 6x8 rank, bitstream, count the ones, parking lot, minimum distance, runs, and the NIST
# monobit and runs tests.
subset='0 3 4 8 10 11 15 100 101'

# battery TESTS PATTERN [KEY=VALUE...]; a weak result is run longer until it passes or fails.
battery() {
    tests=$1
    shift
    report=$reports/$(echo "$tests" "$@" | tr -cs 'a-z0-9\n' '-').txt
    echo "Testing $*" >&2
    for test in $(if [ "$tests" = whole ]; then echo -a; else printf -- '-d%s ' $subset; fi); do
        "$build/tests/bin/patterns" "$@" | stdbuf -oL dieharder -g 200 -k 2 -Y 1 "$test"
    done | tee "$report" | grep --line-buffered -E 'PASSED|WEAK|FAILED' >&2
    awk -F '|' -v label="$*" -v tests="$tests" '
        /PASSED|WEAK|FAILED/ {
            # A longer run of a test replaces its earlier verdicts.
            test = $1 $2
            if ($4 != samples[test]) {
                passed -= passes[test]; failed -= failures[test]
                samples[test] = $4; passes[test] = failures[test] = 0
            }
            passes[test] += /PASSED/; failures[test] += /FAILED/
            passed += /PASSED/; weak += /WEAK/; failed += /FAILED/
        }
        END { printf "| `%s` | %s | %d | %d | %d |\n", label, tests, passed, weak, failed }' "$report"
}

echo '| pattern | tests | passed | weak, so run longer | failed |'
echo '| --- | --- | --- | --- | --- |'
if [ "$part" != whole ]; then
    for generator in philox xorwow mrg32k3a mtgp32; do
        battery subset stream generator=$generator
        battery subset neighbours generator=$generator
    done
    for generator in philox xorwow mrg32k3a; do
        battery subset seeds generator=$generator
        battery subset runs generator=$generator
    done
    for pattern in keyed-ids keyed-steps branches; do battery subset $pattern; done
    # These should fail: they show what hashing the seed prevents, and that the subset has teeth.
    battery subset seeds generator=xorwow mode=curand
    battery subset seeds generator=mrg32k3a mode=curand
fi
if [ "$part" != subset ]; then battery whole neighbours generator=philox; fi
