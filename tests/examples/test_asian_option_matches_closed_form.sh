source "$(dirname "$0")/support.sh"

price() { run "$bin/asian_option" "$@" --paths 4096 --runs 32; }
ini=$examples/asian_option/asian_option.ini

# The exact price and the payoff's deviation of 8.11 come from numerical quadrature.
exact=5.841672
price seed=2026 "device=$device"
expect_estimate price $exact 0.0224

for generator in sobol32 sobol64; do
    price "$ini" generator=$generator device=cpu
    on_cpu=$(field hash)
    price "$ini" generator=$generator "device=$device"
    expect_equal "$generator's hash" "$(field hash)" "$on_cpu"
    grep '^price: ' out
    field price | awk -v exact=$exact '{ exit !(($1 - exact)^2 <= 9 * $3^2 && $3 < 0.0224 / 20) }' ||
        fail "$generator: expected $exact, with a twentieth of Philox's error"
done

expect_refusal "scramble = owen" "$bin/asian_option" generator=sobol32 dimensions=16
expect_refusal "dimensions = 16" "$bin/asian_option" "$ini" dimensions=15
expect_refusal "past the last point" "$bin/asian_option" "$ini" offset=4294967295
