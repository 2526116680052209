source "$(dirname "$0")/support.sh"

# Enough particles for the bank to span several of the dataset's chunks.
settings=("$examples/langevin/langevin.ini" streams=10007 generator=mrg32k3a device=cpu)
run "$bin/langevin_hdf5" "${settings[@]}" "device=$device" --checkpoint run.h5 --steps 51
[[ $(head -c 4 run.h5 | tail -c 3) == HDF ]] || fail "run.h5 is not an HDF5 file"
cp run.h5 damaged.h5

run "$bin/langevin" "${settings[@]}"
straight=$(field hash)
run "$bin/langevin_hdf5" "${settings[@]}" --checkpoint run.h5
grep -q "resumed at step 51" out || fail "it started again"
expect_equal "saved on $device, resumed on cpu" "$(field hash)" "$straight"
expect_estimate "mean square displacement" 78.0683 0.780

expect_refusal "seed = 2026" "$bin/langevin_hdf5" "${settings[@]}" --checkpoint run.h5 seed=1
damage damaged.h5 100000
expect_refusal "damaged.h5: " "$bin/langevin_hdf5" "${settings[@]}" --checkpoint damaged.h5
