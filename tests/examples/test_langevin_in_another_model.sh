# The third argument is the model. With cuda, it and the native program both run on a GPU.
source "$(dirname "$0")/support.sh"

settings=("$examples/langevin/langevin.ini" streams=1031)
native() { run "$bin/langevin" "${settings[@]}" "device=$device" "$@"; }
model=("$bin/langevin_$3" "${settings[@]}")
[[ $device == cuda ]] || model+=(device=cpu)

native --steps 1
run "${model[@]}" --steps 1
head -1 out
if [[ $device == cuda ]] && grep -Eq 'CPU|Serial|OpenMP,|Threads' out; then exit 77; fi

for generator in philox xorwow mrg32k3a xoshiro128; do
    native generator=$generator device=cpu
    straight=$(field hash)
    run "${model[@]}" generator=$generator
    expect_equal "$generator in $3" "$(field hash)" "$straight"

    native generator=$generator --checkpoint $generator --steps 51
    run "${model[@]}" generator=$generator --checkpoint $generator --steps 233
    grep -q "resumed at step 51" out || fail "it started again"
    native generator=$generator --checkpoint $generator
    grep -q "resumed at step 233" out || fail "it started again"
    expect_equal "  from $device and back" "$(field hash)" "$straight"
done
