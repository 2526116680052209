source "$(dirname "$0")/support.sh"

# Each axis of each particle is Gaussian, so the standard error is 78.0683 / sqrt(particles).
particles=4096 error=1.22
[[ $device == cpu ]] || particles=16777216 error=0.0191

for generator in philox xorwow mrg32k3a xoshiro128; do
    run "$bin/langevin" "$examples/langevin/langevin.ini" "device=$device" \
        generator=$generator streams=$particles
    echo "$generator: $(head -1 out)"
    expect_estimate "mean square displacement" 78.0683 $error
    [[ ! -s errors ]] || fail "progress went to a file"
done
