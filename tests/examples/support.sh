# Every test starts by reading this. Its arguments are the folder of programs and cpu or cuda.
set -euo pipefail
shopt -s inherit_errexit
export LC_ALL=C

bin=$(realpath "$1")
device=$2
tests=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
examples=$tests/../../examples
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill -KILL; rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Runs a command, and keeps what it prints in the file `out`. A missing GPU skips the test.
run() {
    "$@" >out 2>errors && return
    cat out errors >&2
    if grep -Eq 'cannot use a GPU|declared only the CPU' errors; then exit 77; fi
    fail "$*"
}

# The rest of the last run's line that starts with "$1: ".
field() {
    sed -n "s/^$1: //p" out | grep . || fail "no $1 in: $(cat out)"
}

expect_equal() {
    printf '%-36s %s\n' "$1" "$2"
    [[ -n $2 && $2 == "$3" ]] || fail "$1: expected $3"
}

# The last run's estimate $1 lies within three standard errors of $2, which it also prints as exact.
# Its standard error lies within 30% of $3, so a wide error bar cannot pass.
expect_estimate() {
    grep "^$1: " out
    field "$1" | tr -d , | awk -v exact="$2" -v error="$3" '
        function near(a, b, distance) { return (a - b)^2 <= distance^2 }
        { exit !(near($1, exact, 3 * $3) && near($3, error, 0.3 * error) &&
                 near($5, exact, 1e-6 + 1e-6 * exact * (exact > 0))) }' ||
        fail "$1: expected $2 +- $3"
}

# The command after $1 fails, with $1 in its message.
expect_refusal() {
    local status=0
    "${@:2}" >out 2>errors || status=$?
    [[ $status == 1 ]] && grep -qF -- "$1" errors ||
        fail "${*:2}: expected \"$1\", but got status $status and: $(cat errors)"
    grep -F -m1 -- "$1" errors
}

# Starts the endless command after $1, and sends it SIGKILL once it has replaced the file $1.
kill_after_saving() {
    local before status=0
    before=$(cksum "$1" 2>&1 || true)
    "${@:2}" >out 2>errors &
    while [[ $(cksum "$1" 2>&1 || true) == "$before" && -n $(jobs -rp) ]]; do sleep 0.01; done
    kill -KILL $! 2>/dev/null || true
    wait $! 2>/dev/null || status=$?
    [[ $status == 137 ]] || fail "${*:2}: ended by itself, with: $(cat errors)"
}

# Changes the byte at offset $2 of the file $1.
damage() {
    dd if="$1" bs=1 skip="$2" count=1 status=none | tr '\000-\377' '\001-\377\000' >byte
    dd if=byte of="$1" bs=1 seek="$2" conv=notrunc status=none
}
