#!/bin/sh
# Installs what is missing, builds everything and runs the tests. Arguments go to CMake.
. "$(dirname "$0")/setup.sh"

need $build_packages ccache libcmocka-dev libgsl-dev clang gfortran libopenmpi-dev openmpi-bin libhdf5-dev librandom123-dev \
    libclhep-dev python3-dev python3-numpy python3-venv python3-pip ca-certificates git make pkg-config dpkg-dev file
cmake -B build -G Ninja -DSEEDBANK_TESTS=ON -DSEEDBANK_EXAMPLES=ON \
    -DSEEDBANK_PYTHON=/usr/bin/python3 -DCMAKE_CUDA_ARCHITECTURES="${CUDAARCHS:-90}" \
    -DCMAKE_C_COMPILER_LAUNCHER=ccache -DCMAKE_CXX_COMPILER_LAUNCHER=ccache \
    -DCMAKE_CUDA_COMPILER_LAUNCHER=ccache "$@"
cmake --build build
ctest --test-dir build --parallel "$(nproc)" --output-on-failure
