source "$(dirname "$0")/support.sh"

# A neutron has 3 or 4 children with a chance of 1 / 3.24, so their number has a deviation of 1.5.
# The expected error is that over the root of all the parents.
neutrons=30000 error=0.00087
[[ $device == cpu ]] || neutrons=1000000 error=0.00015
run "$bin/critical_slab" "$examples/critical_slab/critical_slab.ini" "device=$device" \
    streams=$neutrons
expect_estimate k 1 $error

expect_refusal "no error bar" "$bin/critical_slab" seed=3 streams=1 device="$device" --generations 2 --warm-up 0
