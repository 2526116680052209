#!/bin/sh
# Cross-compiles for AArch64, and runs the known answers and the vector path's tests under qemu.
# On Debian it needs gcc-aarch64-linux-gnu, g++-aarch64-linux-gnu, qemu-user, libinih-dev:arm64 and
# libcmocka-dev:arm64.
# Arguments go to CMake.
set -eu
cd "$(dirname "$0")/../.."

cmake -B build-aarch64 -G Ninja -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
    -DCMAKE_Fortran_COMPILER=OFF -DCMAKE_CROSSCOMPILING_EMULATOR=qemu-aarch64 \
    -DSEEDBANK_WERROR=ON -DSEEDBANK_CUDA=OFF -DSEEDBANK_EXAMPLES=OFF -DGSL_ARCHIVE=unused \
    -Dgcc_PROGRAM="$(command -v aarch64-linux-gnu-gcc)" -Dclang_PROGRAM=OFF "$@"
cmake --build build-aarch64 --target test_plugin_answers test_host_answers test_checkpoint_frozen \
    test_cpu_paths test_cpu_rejection test_cpu_sequences test_whole_draws
ctest --test-dir build-aarch64 --parallel "$(nproc)" --output-on-failure \
    -R '\.portable$|^host_answers$|^checkpoint_frozen.cpu$'
