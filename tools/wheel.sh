#!/bin/sh
# Builds a manylinux_2_28 wheel with CUDA inside, in dist/. It needs micromamba and a static inih.
# CUDAARCHS, such as 90, limits it to some GPUs.
. "$(dirname "$0")/setup.sh"

toolchain=$PWD/build/wheel-toolchain
machine=$(uname -m)
platform=$([ "$machine" = x86_64 ] && echo linux-64 || echo "linux-$machine")
[ -x "$toolchain/bin/auditwheel" ] || micromamba create -q -y -p "$toolchain" -c conda-forge \
    python=3.10 pip scikit-build-core cmake ninja auditwheel patchelf xxhash \
    "gxx_impl_$platform=12" "sysroot_$platform=2.28" cuda-version=13.0 cuda-nvcc-impl cuda-cudart-static
lend_inih "$toolchain"

# The C++ runtime goes inside too, since the toolchain's is newer than the tag allows.
export PATH="$toolchain/bin:$toolchain/nvvm/bin:$PATH" CPATH="$toolchain/include"
export CC="$toolchain/bin/$machine-conda-linux-gnu-gcc" CXX="$toolchain/bin/$machine-conda-linux-gnu-g++"
export CUDACXX="$toolchain/bin/nvcc" CUDAHOSTCXX="$CXX" LDFLAGS="-static-libstdc++ -static-libgcc"
export CMAKE_ARGS="-DCUDAToolkit_ROOT=$toolchain -DCMAKE_REQUIRE_FIND_PACKAGE_CUDAToolkit=ON -DXXHASH_INCLUDE_DIR=$toolchain/include"
CMAKE_ARGS="$CMAKE_ARGS -DINIH_INCLUDE_DIR=$toolchain/include -DINIH_LIBRARY=$toolchain/lib/libinih.a"
rm -rf build/wheel
pip wheel --no-build-isolation --no-deps --wheel-dir build/wheel .
auditwheel repair --plat "manylinux_2_28_$machine" --only-plat --wheel-dir dist build/wheel/*.whl
