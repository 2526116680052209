source "$(dirname "$0")/support.sh"

# The expected errors are the scatter between runs, scaled to this many lattices and sweeps.
ising=("$bin/ising" "$examples/ising/ising.ini")
size=(--sweeps 4000) errors=(0.0019 0.015)
[[ $device == cpu ]] || size=(streams=6400 --sweeps 40000) errors=(0.000060 0.00049)
run "${ising[@]}" "device=$device" "${size[@]}"
expect_estimate energy -1.4530648528 "${errors[0]}"
expect_estimate "specific heat" 1.4987049594 "${errors[1]}"

# Lattices 0 to 7 together, and on the CPU in two jobs.
run "${ising[@]}" --sweeps 500 streams=8 "device=$device"
together=$(field tallies) energy=0 squared=0
for rank in 0 1; do
    run "${ising[@]}" --sweeps 500 streams=8 device=cpu rank=$rank ranks=2
    read -r sum _ squares _ < <(field tallies)
    energy=$((energy + sum)) squared=$((squared + squares))
done
expect_equal "on $device, and in halves on cpu" "$together" "$energy energy, $squared squared"
