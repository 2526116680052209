#!/bin/sh
# Installs what is missing, builds the plugin for this machine alone, and runs the Langevin example,
# which gets the arguments. It keeps to build-example, so it and tools/test.sh never meet.
. "$(dirname "$0")/setup.sh"

# -O1 gives the same numbers as a release's -O3, and compiles in less than half the time.
# Without --fresh, CMake would not try the CUDA compiler on a new GPU.
configure() {
    cmake --fresh -B build-example -G Ninja -DSEEDBANK_TESTS=OFF \
        -DCMAKE_C_FLAGS_RELEASE="-O1 -DNDEBUG" "$@"
}

# The first GPU's architecture, such as 90, or nothing.
gpu=$(nvidia-smi --query-gpu=compute_cap --format=csv,noheader 2>/dev/null |
    sed -nE '1s/^([0-9]+)\.([0-9])$/\1\2/p')

{
    need $build_packages
    if [ -z "$gpu" ]; then
        echo "No NVIDIA GPU was found, so this build is for the CPU alone."
        configure -DSEEDBANK_CUDA=OFF
    elif ! configure -DSEEDBANK_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES="$gpu"; then
        echo "CUDA cannot build for this GPU (sm_$gpu), so this build is for the CPU alone."
        configure -DSEEDBANK_CUDA=OFF
    fi
    cmake --build build-example --target langevin seedbank_cli
} >&2
build-example/bin/langevin examples/langevin/langevin.ini "$@"
