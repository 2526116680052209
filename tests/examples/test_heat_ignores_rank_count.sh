source "$(dirname "$0")/support.sh"
source "$tests/mpi.sh"

# No number of ranks divides 13, so the boxes differ in size.
job=(--side 13 --steps 12)
run heat 1 "${job[@]}" device=cpu
expected=$(field hash)

for ranks in 1 2 4 6; do
    run heat $ranks "${job[@]}" "device=$device"
    expect_equal "$ranks on $device" "$(field hash)" "$expected"
done

run heat 2 "${job[@]}" "device=$device" --steps 5 --checkpoint saved
[[ $(field hash) != "$expected" ]] || fail "the hash does not follow the temperatures"
expect_equal "bytes saved" "$(wc -c <saved)" $((2 * 16 + 8 + 4 * 13 ** 3))
expect_refusal "--side 12" heat 1 --side 12 device=cpu --checkpoint saved
run heat 3 "${job[@]}" device=cpu --checkpoint saved
grep "resumed at step 5" out || fail "it started again"
expect_equal "resumed on 3 ranks" "$(field hash)" "$expected"
