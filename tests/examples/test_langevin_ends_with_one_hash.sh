source "$(dirname "$0")/support.sh"

# A prime count leaves the last block part full.
langevin=("$bin/langevin" "$examples/langevin/langevin.ini" streams=1031 "device=$device")
run "${langevin[@]}" --steps 1

# With a save at every step, most kills land in the middle of one.
kills=10
[[ $device == cpu ]] || kills=2
for _ in $(seq $kills); do
    kill_after_saving killed "${langevin[@]}" --checkpoint killed --every 1 --steps 1000000000
done
expect_refusal "is at step" "${langevin[@]}" device=cpu --checkpoint killed --steps 1
steps=$(($(grep -o '[0-9]*' errors) + 101))
langevin+=(--steps $steps)

run "${langevin[@]}" device=cpu
straight=$(field hash)
echo "$steps steps straight on the CPU: $straight"

run "${langevin[@]}" --checkpoint killed
expect_equal "killed $kills times, $(head -1 out)" "$(field hash)" "$straight"

if [[ $device == cuda ]]; then
    for block in 32 256 1024; do
        run "${langevin[@]}" --block $block
        expect_equal "straight on the GPU, block $block" "$(field hash)" "$straight"
    done
fi

for generator in philox xorwow mrg32k3a xoshiro128; do
    run "${langevin[@]}" generator=$generator device=cpu
    straight=$(field hash)
    run "${langevin[@]}" generator=$generator --checkpoint $generator --steps 51 --block 1024
    run "${langevin[@]}" generator=$generator --checkpoint $generator device=cpu
    grep -q "resumed at step 51" out || fail "it started again"
    expect_equal "$generator on $device, resumed on cpu" "$(field hash)" "$straight"
done

run "${langevin[@]}" device=cpu seed=random --checkpoint random --steps 51
seed=$(sed -n 's/.*seed //p' out)
run "${langevin[@]}" device=cpu seed=random --checkpoint random
resumed=$(field hash)
run "${langevin[@]}" device=cpu "seed=$seed"
expect_equal "a random seed, resumed and replayed" "$(field hash)" "$resumed"
[[ $resumed != "$straight" ]] || fail "the hash ignores the seed"
