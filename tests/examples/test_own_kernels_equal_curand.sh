source "$(dirname "$0")/support.sh"

run "$bin/curand_normals" "$examples/curand_normals/curand_normals.ini"
cat out
[[ $(field "equal bit for bit") == "50000 of 50000" ]] || fail "the ported values differ"
[[ $(field "equal with one line changed") == "50000 of 50000" ]] || fail "the values differ"
