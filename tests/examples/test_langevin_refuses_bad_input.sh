source "$(dirname "$0")/support.sh"

langevin=("$bin/langevin" "$examples/langevin/langevin.ini" streams=100 device=cpu)
expect_refusal 'did you mean "seed"' "${langevin[@]}" sead=1
expect_refusal "absent.ini: cannot open" "$bin/langevin" absent.ini
expect_refusal "name one INI file" "${langevin[@]}" second.ini
expect_refusal "unrecognized option" "${langevin[@]}" --stpes 3
for block in 0 1025 -1 3x "" 18446744073709551617; do
    expect_refusal "from 1 to 1024" "${langevin[@]}" --block "$block"
done
expect_refusal "No such file" "${langevin[@]}" --checkpoint absent/restart
expect_refusal "set generator = philox" "$bin/langevin" generator=sobol32
expect_refusal "no particles" "${langevin[@]}" streams=1 rank=0 ranks=2

cp "$examples/langevin/langevin.ini" T=1.ini
mkdir device=cpu
expect_refusal "not this program's restart file" "$bin/langevin" T=1.ini device=cpu --checkpoint T=1.ini
cmp T=1.ini "$examples/langevin/langevin.ini"

langevin+=(--checkpoint restart)
run "${langevin[@]}" --steps 10
cp restart whole
expect_refusal "seed" "${langevin[@]}" seed=1
expect_refusal "xorwow" "${langevin[@]}" generator=xorwow
expect_refusal "holds 100 particles" "${langevin[@]}" streams=99
cmp restart whole

for offset in 7 100 $(($(wc -c <whole) - 1)); do
    cp whole restart
    damage restart $offset
    expect_refusal "restart: damaged" "${langevin[@]}"
done
head -c 1000 whole >restart
expect_refusal "restart: damaged" "${langevin[@]}"
