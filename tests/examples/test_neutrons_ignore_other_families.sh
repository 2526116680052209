source "$(dirname "$0")/support.sh"

# With two thirds of the first neutrons gone, the others and their descendants sit at other places
# in the array, among other births and deaths. A GPU also shuffles each generation. The tallies and
# the hash are sums over neutrons, so the parts add up only if no neutron's draws have changed.
slab=("$bin/critical_slab" "$examples/critical_slab/critical_slab.ini" streams=9001)
slab+=(generator=mrg32k3a --generations 30)
run "${slab[@]}" "device=$device"
together="$(field tallies), hash $(field hash)"

born=0 alive=0 hash=0
for rank in 0 1 2; do
    run "${slab[@]}" device=cpu rank=$rank ranks=3
    read -r part_born _ part_alive _ < <(field tallies)
    born=$((born + part_born)) alive=$((alive + part_alive)) hash=$((hash + 0x$(field hash)))
done
expect_equal "on $device, and in thirds on cpu" "$together" \
    "$(printf '%d born, %d alive, hash %016x' $born $alive $hash)"
