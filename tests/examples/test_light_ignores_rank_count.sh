source "$(dirname "$0")/support.sh"
source "$tests/mpi.sh"

# This photon scatters many times, through several layers.
photon=45
flights() { grep "^flight " out | sort -k2n; }

run light 1 streams=20011 device=cpu --trace $photon
expected=$(outcome) path=$(flights)
echo "1 rank on the CPU: $expected"
(($(wc -l <<<"$path") > 5)) || fail "photon $photon is too short-lived to test anything"

for ranks in 1 2 3 4; do
    run light $ranks streams=20011 "device=$device" --trace $photon
    moves=$(field "moves between ranks")
    expect_equal "$ranks on $device, $moves moves" "$(outcome)" "$expected"
    [[ $(flights) == "$path" ]] || fail "photon $photon took another path"
    ((ranks == 1 || moves > 10000)) || fail "too few photons moved"
done

run light 2 device=cpu --replay $photon
[[ $(flights) == "$path" ]] || fail "alone, photon $photon took another path"
echo "photon $photon alone repeats its $(wc -l <<<"$path") flights"
