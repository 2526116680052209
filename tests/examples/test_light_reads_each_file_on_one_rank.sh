source "$(dirname "$0")/support.sh"
source "$tests/mpi.sh"

job=(streams=20011 generator=xorwow "device=$device" --every 1000)
run light 1 "${job[@]}"
straight=$(outcome)
run light 3 "${job[@]}" --checkpoint saved --steps 3

# Resumes with one argument for each rank: the saved ranks whose files it can see.
resume_apart() {
    local ranks=() rank=0 folder saved
    for files in "$@"; do
        folder=$#-ranks/$((rank++))
        mkdir -p "$folder"
        cp saved/latest "$folder"
        for saved in $files; do cp saved/step-3.rank"$saved".* "$folder"; done
        ranks+=(: -n 1 "$bin/light_slab" "$examples/light_slab/light_slab.ini" "${job[@]}"
            --checkpoint "$folder")
    done
    run mpirun --oversubscribe --bind-to none "${ranks[@]:1}"
    grep "resumed at step 3" out || fail "it started again"
    expect_equal "resumed on $# ranks" "$(outcome)" "$straight"
}

resume_apart 0 1 2
resume_apart 0 "1 2"
resume_apart "" 0 1 2
