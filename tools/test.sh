#!/bin/sh
# Installs what is missing, builds everything and runs the tests. Arguments go to CMake.
. "$(dirname "$0")/setup.sh"

need $build_packages libcmocka-dev libgsl-dev clang gfortran libopenmpi-dev openmpi-bin libhdf5-dev \
    python3-numpy python3-venv python3-pip ca-certificates git make pkg-config dpkg-dev file
cmake -B build -G Ninja -DSEEDBANK_TESTS=ON -DSEEDBANK_EXAMPLES=ON \
    -DSEEDBANK_PYTHON=/usr/bin/python3 "$@"
cmake --build build
ctest --test-dir build --parallel "$(nproc)" --output-on-failure
