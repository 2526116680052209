#!/bin/sh
# Installs what is missing, builds the plugin and runs the Langevin example, which gets the arguments.
. "$(dirname "$0")/setup.sh"

need $build_packages
[ -f build/build.ninja ] || cmake -B build -G Ninja -DSEEDBANK_TESTS=OFF
cmake --build build --target seedbank langevin seedbank_cli
build/bin/langevin examples/langevin/langevin.ini "$@"
