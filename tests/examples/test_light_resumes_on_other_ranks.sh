source "$(dirname "$0")/support.sh"
source "$tests/mpi.sh"

job=(streams=20011 generator=xorwow device=cpu --checkpoint saved --every 3)
run light 4 "${job[@]}" "device=$device" --steps 3
echo "saved on 4 ranks on $device, after $(field "moves between ranks") moves: $(field tallies)"

if [[ $device == cpu ]]; then
    expect_refusal "was saved with streams = 20011" light 1 "${job[@]}" streams=20010
    expect_refusal "seed = 2026" light 1 "${job[@]}" seed=1

    # One rank cannot write its part of step 6, and the job dies with the others' parts on disk.
    mkdir saved/step-6.rank1.photons.draft
    expect_refusal "Is a directory" light 2 "${job[@]}"
    rmdir saved/step-6.rank1.photons.draft
fi

run light 3 "${job[@]}" "device=$device" --every 1000
grep "resumed at step 3" out || fail "it started again"
resumed=$(outcome)
run light 1 streams=20011 generator=xorwow device=cpu
expect_equal "resumed on 3 ranks" "$resumed" "$(outcome)"
